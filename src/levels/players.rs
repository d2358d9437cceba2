//! How hard a level is: the weakest of four players that solves it.

use super::rng::LevelRng;
use super::state::SearchSpace;
use super::{LevelSearch, SearchOptions};
use crate::puzzle::Level;

/// Random play counts as solving a level if it reaches the goal in one of so many tries.
const RANDOM_TRIES: usize = 20;
const GREEDY: SearchOptions = SearchOptions { width: 1, may_rotate: false };
const SHALLOW: SearchOptions = SearchOptions::wide(3);

/// The model players that grade a level, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    /// Makes any legal move. It need only reach the goal; the others must reach par.
    Random,
    /// Makes the move that looks best at once, and never rotates.
    Greedy,
    /// Keeps three lines of play in mind.
    Shallow,
    /// Needs the whole solver.
    Deep,
}

/// The weakest player that solves the level. Adds the number of positions judged to `positions`.
pub(super) fn grade(level: &Level, rng: &mut LevelRng, positions: &mut u32) -> Player {
    let table = SearchSpace::of_level(level);
    if (0..RANDOM_TRIES).any(|_| wins_at_random(&table, rng)) {
        Player::Random
    } else if reaches_par(level, GREEDY, positions) {
        Player::Greedy
    } else if reaches_par(level, SHALLOW, positions) {
        Player::Shallow
    } else {
        Player::Deep
    }
}

pub(super) fn reaches_par(level: &Level, style: SearchOptions, positions: &mut u32) -> bool {
    LevelSearch::from_start(level, style).finish_counting(positions).is_some_and(|found| found.score >= level.par)
}

fn wins_at_random(table: &SearchSpace, rng: &mut LevelRng) -> bool {
    let mut state = table.start;
    while let Some(choice) = rng.pick(&table.choices(&state)) {
        state = table.after(&state, choice);
        if table.final_score(&state).is_some() {
            return true;
        }
    }
    false
}
