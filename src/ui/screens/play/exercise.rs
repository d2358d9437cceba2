//! One decision from a given position, made as in a match. It has no clock, and nothing of it is kept.

use egui::Ui;

use super::puzzle::{self, PuzzleView};
use crate::coach::Decision;
use crate::play::{Action, Match, Setup};
use crate::puzzle::{Game, Rules};
use crate::ui::Cx;
use crate::ui::widgets::effects::Effects;
use crate::ui::widgets::{Grid, Stage};

pub(crate) struct Exercise {
    start: Game,
    current: Match,
    view: PuzzleView,
    effects: Effects,
    is_hinted: bool,
}

impl Exercise {
    pub(crate) fn new(setup: Setup, start: Game) -> Self {
        let current = Match::loaded(setup, start.clone());
        Self { start, current, view: PuzzleView::default(), effects: Effects::default(), is_hinted: false }
    }

    /// What the tray needs when it is under the board.
    pub(crate) fn panel_height(ui: &Ui, rules: Rules) -> f32 {
        puzzle::panel_height(ui, rules)
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.view.is_holding()
    }

    /// Whether the player has asked for a hint. Giving one is left to the caller.
    pub(crate) fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// Returns where the board is, and the decision once it has been made.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) -> (Grid, Option<Decision>) {
        let shown = self.view.show(ui, cx, stage, &mut self.current, &mut self.effects, None);
        self.effects.paint(ui, cx.look, shown.grid);
        match shown.wants_help {
            Some(Action::Hint) => self.is_hinted = true,
            Some(_) => self.current = Match::loaded(self.current.setup().clone(), self.start.clone()),
            None => {}
        }
        if shown.wants_help.is_some() {
            ui.request_repaint();
        }
        // Several moves can fall within one frame, and only those up to the first place or swap count.
        let moves: Vec<_> = self.current.standing_moves().iter().map(|logged| logged.made).collect();
        (shown.grid, (1..=moves.len()).find_map(|count| Decision::of(*self.start.position(), &moves[..count])))
    }
}
