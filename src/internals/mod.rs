//! What the benchmarks, the tests in `tests/` and the programs in `examples/` need. None of it is a promise.

mod duels;
pub mod falling;
mod files;
mod levels;
mod matches;
mod offscreen;
mod solvers;

pub use duels::{Duellist, duel_scores};
pub use files::{
    Journals, Recorder, append_match, journals, load_history, load_texture, save_crowded_match, save_lowest_best,
    write_history, write_rated_history,
};
pub use levels::{Climb, days_puzzle, journey, level_hint, proves_lost, rated_puzzle};
pub use matches::{BoardFill, hour_long_replay, placements, rivals_scores};
pub use offscreen::Offscreen;
pub use solvers::Solver;

pub use crate::cli::command;
pub use crate::coach::{Effort, Engine, FeatureNames, Features, HIDDEN, LEAK, Network, Tuned};
pub use crate::levels::{Aim, CandidateLevel, Idea, Player, Recipe, candidate};
pub use crate::puzzle::{Board, Bonus, Game, Move, Options, Piece, Position, Rules, Streak};
pub use crate::stream::Stream;
