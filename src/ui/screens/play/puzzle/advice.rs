//! The hint on show, and the search for it.

use crate::coach::{self, Hint};
use crate::play::Action;
use crate::puzzle::{Move, Position};
use crate::ui::task::{Runner, Task};

#[derive(Default)]
pub(super) struct Advice {
    pub hint: Option<Hint>,
    search: Option<Task<Option<Hint>>>,
}

impl Advice {
    pub(super) fn request(&mut self, runner: Runner<'_>, position: Position) {
        self.search = Some(runner.call(move || coach::hint(&position)));
    }

    /// Returns a hint in the frame that it arrives.
    pub(super) fn poll(&mut self) -> Option<Hint> {
        self.hint = Task::finished(&mut self.search)?;
        self.hint
    }

    /// A hint outlives the turns that it asks for. Any other action outdates it.
    pub(super) fn follow(&mut self, action: Action) {
        let followed = self.hint.filter(|hint| hint.turns > 0 && action == Action::Puzzle(Move::Rotate(hint.slot)));
        self.hint = followed.map(|hint| Hint { turns: hint.turns - 1, ..hint });
        self.search = None;
    }
}
