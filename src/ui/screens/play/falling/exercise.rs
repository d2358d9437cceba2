//! One piece of a finished match, played again. It waits for the first key, and nothing of it is kept.

use egui::Ui;

use super::FallingView;
use crate::falling::{self, Placement};
use crate::play::{Game, Match, Setup, Stopwatch};
use crate::ui::Cx;
use crate::ui::screens::play::ClockState;
use crate::ui::widgets::effects::Effects;
use crate::ui::widgets::{Grid, Stage};

pub(crate) struct FallingExercise {
    current: Match,
    view: FallingView,
    stopwatch: Option<Stopwatch>,
    effects: Effects,
}

impl FallingExercise {
    pub(crate) fn new(cx: &Cx<'_>, start: falling::Game) -> Self {
        let current = Match::loaded(Setup::falling(start.rules(), 0), Game::Falling(Box::new(start)));
        let view = FallingView::new(cx.settings.handling, &current);
        Self { current, view, stopwatch: None, effects: Effects::default() }
    }

    pub(crate) fn stage(&self, ui: &Ui, cx: &Cx<'_>) -> Stage {
        super::stage(ui, cx, super::game_of(&self.current).rules())
    }

    /// Where the piece has locked, once it has.
    pub(crate) fn placement(&self) -> Option<Placement> {
        self.view.first_lock.map(|lock| lock.placement())
    }

    /// Whether the match's own clock has run out under the piece.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.current.end().is_some() && self.placement().is_none()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) -> Grid {
        if !self.current.log().is_empty() {
            let stopwatch = self.stopwatch.get_or_insert(Stopwatch::start(self.current.elapsed_ms(), cx.now));
            if let Some(now_ms) = stopwatch.read(cx.now) {
                self.view.advance_to(cx, &mut self.current, &mut self.effects, now_ms);
            }
        }
        cx.keyboard.withhold_from_shortcuts(ui, &cx.settings.bindings);
        let shown = self.view.show(ui, cx, stage, &mut self.current, ClockState::Running, &mut self.effects);
        if !self.current.log().is_empty() {
            let wait_ms =
                self.view.next_change_ms(&self.current).unwrap_or(0).saturating_sub(self.current.elapsed_ms());
            ui.request_repaint_after(std::time::Duration::from_millis(wait_ms + 1));
        }
        shown.grid
    }
}
