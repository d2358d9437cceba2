//! Has the next rated puzzle made in the background, while the one before is played.

use super::host::Random;
use super::task::{Runner, Task};
use crate::levels::{RATINGS, RatedPuzzleMaker};
use crate::play::{PuzzleRating, Setup};
use crate::store::Difficulty;

/// How far below or above the player's rating Easier and Harder aim.
const DIFFICULTY_STEP: i16 = 200;
/// A puzzle is no longer offered once the player's rating has moved this far since it was made.
const MOST_DRIFT: u16 = 100;

struct Made {
    for_rating: u16,
    setup: Setup,
}

#[derive(Default)]
pub(super) struct PuzzleSupply {
    /// The player has asked for a puzzle, and it has not opened yet.
    pub is_awaited: bool,
    /// The puzzles that were missed in the last Rush, while they are being retried.
    pub missed_in_rush: Vec<Setup>,
    /// Oldest first. A puzzle that was only looked at is offered again, while it suits the rating.
    untried: Vec<Made>,
    making: Option<Task<Made>>,
}

impl PuzzleSupply {
    /// The next puzzle, once it is ready. The one after it is then begun.
    pub(super) fn next(
        &mut self,
        runner: Runner<'_>,
        random: &dyn Random,
        rating: &PuzzleRating,
        difficulty: Difficulty,
    ) -> Option<Setup> {
        let wanted = aim(rating.rating(), difficulty);
        self.untried.extend(Task::finished(&mut self.making));
        self.untried.retain(|made| made.for_rating.abs_diff(wanted) <= MOST_DRIFT && !rating.has_seen(&made.setup));
        if self.making.is_none() && self.untried.len() < 2 {
            let maker = RatedPuzzleMaker::new(wanted, random.seed());
            let label = move |puzzle| Made { for_rating: wanted, setup: Setup::rated(puzzle) };
            self.making = Some(runner.start_then(maker, label));
        }
        self.untried.first().map(|next| next.setup.clone())
    }
}

fn aim(rating: i16, difficulty: Difficulty) -> u16 {
    let step = match difficulty {
        Difficulty::Easier => -DIFFICULTY_STEP,
        Difficulty::Normal => 0,
        Difficulty::Harder => DIFFICULTY_STEP,
    };
    u16::try_from(rating.saturating_add(step)).unwrap_or(0).clamp(*RATINGS.start(), *RATINGS.end())
}
