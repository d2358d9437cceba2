//! Where levels come from: the journey's files, and the generator and solver. `docs/levels.md` explains the method.
//!
//! The day's puzzle is made from its date alone, so nothing that [`DailyPuzzle`] calls may change what it returns.

mod cells;
mod compose;
mod cut;
mod daily;
mod deal;
mod generator;
mod id;
mod ideas;
pub(crate) mod journey;
mod motif;
mod players;
mod promise;
mod recipe;
mod rng;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use daily::DailyPuzzle;
pub use generator::{CandidateLevel, candidate};
pub(crate) use id::LevelId;
pub use players::Player;
pub use recipe::{Aim, Idea, Recipe};
pub(crate) use search::{LevelSearch, SearchOptions};
pub(crate) use text::parse;

/// The slots in a level's tray.
const SLOTS: usize = 3;
