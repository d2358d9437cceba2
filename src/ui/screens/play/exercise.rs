//! Play from a given position, as in a match. It has no clock, and nothing of it is kept.

use egui::{Align2, Role, Ui};

use super::puzzle::{self, PuzzleView};
use crate::coach::Decision;
use crate::play::{Action, Game, Match, Setup};
use crate::puzzle::Rules;
use crate::ui::look::size;
use crate::ui::widgets::effects::Effects;
use crate::ui::widgets::{self, Grid, Head, Stage};
use crate::ui::{Command, Cx, Opponent};

pub(crate) struct Exercise {
    start: Game,
    current: Match,
    view: PuzzleView,
    pub effects: Effects,
    is_hinted: bool,
}

impl Exercise {
    pub(crate) fn new(setup: Setup, start: Game) -> Self {
        let view = PuzzleView::against(Opponent::in_setup(&setup));
        let current = Match::loaded(setup, start.clone());
        Self { start, current, view, effects: Effects::default(), is_hinted: false }
    }

    /// Its bar has room for a header and a prompt, and its panel is at least `least_height` high.
    pub(crate) fn stage(ui: &Ui, rules: Rules, least_height: f32) -> Stage {
        puzzle::stage_under(ui, Head::Bar, rules, least_height)
    }

    pub(crate) fn game(&self) -> &Game {
        self.current.game()
    }

    /// A header with `tools`, and what is asked beneath it. Returns whether the player wants to leave.
    pub(crate) fn show_bar(
        &self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        stage: &Stage,
        title: String,
        prompt: Option<String>,
        tools: impl FnOnce(&mut Ui),
    ) -> bool {
        let (top, rest) = stage.bar.split_top_bottom_at_y(stage.bar.top() + size::TARGET);
        let is_back = widgets::header(ui, top, title, tools);
        if let Some(prompt) = prompt {
            let font = size::regular(if stage.has_roomy_bar() { size::LARGE } else { size::SMALL });
            let room = rest.with_max_y(rest.bottom() + size::TIGHT).with_min_y(rest.top() + 1.0);
            widgets::announce(&widgets::describe_area(ui, room, Role::Label, &prompt));
            widgets::fitted_text(ui.painter(), room, Align2::LEFT_CENTER, &prompt, font, cx.look.theme.text);
        }
        // With a piece in hand, Escape puts it back.
        is_back && !(Command::Cancel.is_pressed_on_screen(ui) && self.view.is_holding())
    }

    /// Whether the player has asked for a hint. Giving one is left to the caller.
    pub(crate) fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// Returns where the board is.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) -> Grid {
        let shown = self.view.show(ui, cx, stage, &mut self.current, &mut self.effects, None);
        self.effects.paint(ui, cx.look, shown.grid);
        match shown.wants_help {
            Some(Action::Hint) => self.is_hinted = true,
            Some(_) => {
                *self =
                    Self { is_hinted: self.is_hinted, ..Self::new(self.current.setup().clone(), self.start.clone()) }
            }
            None => {}
        }
        if shown.wants_help.is_some() {
            ui.request_repaint();
        }
        shown.grid
    }

    /// The first decision, once it has been made. Several moves can fall within one frame.
    pub(crate) fn decision(&self) -> Option<Decision> {
        let start = *self.start.puzzle()?.position();
        let moves: Vec<_> = self.current.standing_moves().iter().map(|logged| logged.made).collect();
        (1..=moves.len()).find_map(|count| Decision::of(start, &moves[..count]))
    }
}
