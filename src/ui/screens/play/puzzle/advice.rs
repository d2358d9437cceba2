//! The hint on show, and the search for it.

use crate::coach::{self, DuelSearch, Hint, LevelHint};
use crate::play::{Action, Game};
use crate::puzzle::Move;
use crate::ui::task::{Runner, Task};

#[derive(Default)]
pub(super) struct Advice {
    pub hint: Option<Hint>,
    search: Option<Task<Option<Hint>>>,
}

impl Advice {
    pub(super) fn request(&mut self, runner: Runner<'_>, game: &Game) {
        self.search = game.puzzle().map(|puzzle| match (game.duel(), puzzle.level(), *puzzle.position()) {
            (Some(duel), ..) => runner.start(DuelSearch::new(duel.position())),
            (_, Some(_), _) => runner.start(LevelHint::new(puzzle)),
            (.., position) => runner.call(move || coach::hint(&position)),
        });
    }

    /// Returns what the search found, in the frame that it ends.
    pub(super) fn poll(&mut self) -> Option<Option<Hint>> {
        self.hint = Task::finished(&mut self.search)?;
        Some(self.hint)
    }

    /// A hint survives the rotations that it asks for. Any other action discards it.
    pub(super) fn follow(&mut self, action: Action) {
        let followed = self.hint.filter(|hint| hint.turns > 0 && action == Action::Puzzle(Move::Rotate(hint.slot)));
        self.hint = followed.map(|hint| Hint { turns: hint.turns - 1, ..hint });
        self.search = None;
    }
}
