//! Where levels come from: the journey's files, and the generator and solver. `docs/levels.md` explains the method.
//!
//! The day's puzzle is made from its date alone, so nothing that [`DailyPuzzle`] calls may change what it returns.

mod cells;
mod compose;
mod cut;
mod daily;
mod deal;
mod exhaustive;
mod generator;
mod id;
mod ideas;
pub(crate) mod journey;
mod motif;
pub(crate) mod packing;
mod players;
mod promise;
mod rated;
mod recipe;
mod rng;
mod rush;
mod search;
mod small_recipes;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use daily::DailyPuzzle;
pub(crate) use exhaustive::LossProof;
pub use generator::{CandidateLevel, candidate};
pub(crate) use id::LevelId;
pub(crate) use ideas::idea_of;
pub use players::Player;
pub(crate) use rated::{RATINGS, RatedPuzzle, RatedPuzzleMaker};
pub use recipe::{Aim, Idea, Recipe};
pub(crate) use rush::Rush;
pub(crate) use search::{LevelSearch, SearchOptions};
pub(crate) use text::parse;

/// The slots in a level's tray.
const SLOTS: usize = 3;
