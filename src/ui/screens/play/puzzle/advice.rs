//! The hint on show, and the search for it.

use egui::Context;

use crate::coach::{self, Hint};
use crate::puzzle::{Move, Position};
use crate::ui::task::Task;

#[derive(Default)]
pub(super) struct Advice {
    pub hint: Option<Hint>,
    search: Option<Task<Option<Hint>>>,
}

impl Advice {
    pub(super) fn request(&mut self, ctx: &Context, position: Position) {
        self.search = Some(Task::spawn(ctx, move |_| coach::hint(&position)));
    }

    /// Returns a hint in the frame that it arrives.
    pub(super) fn poll(&mut self) -> Option<Hint> {
        self.hint = Task::finished(&mut self.search)?;
        self.hint
    }

    /// A hint outlives the turns that it asks for. Any other change, `None` for undo and redo, outdates it.
    pub(super) fn follow(&mut self, made: Option<Move>) {
        let hint = self.hint.filter(|hint| hint.turns > 0 && made == Some(Move::Rotate(hint.slot)));
        *self = Self { hint: hint.map(|hint| Hint { turns: hint.turns - 1, ..hint }), search: None };
    }
}
