//! One match of any mode. A match is its rules, its seed and its timed actions; everything else is replayed.

mod achievements;
mod action;
pub(crate) mod bests;
pub(crate) mod bindings;
pub(crate) mod challenge;
mod checkpoints;
pub(crate) mod code;
mod game;
mod held_keys;
mod key_count;
mod matches;
mod mode;
pub(crate) mod numbering;
mod occasion;
pub(crate) mod progress;
mod rating;
mod record;
mod replay;
mod replaying;
mod rival;
mod setup;
mod splits;
pub(crate) mod stats;
mod stopwatch;
mod symbols;
#[cfg(test)]
pub(crate) mod tests;
mod undo;

pub(crate) use achievements::Achievements;
pub(crate) use action::{Action, End, Outcome, Refusal, Timed};
pub(crate) use game::Game;
pub(crate) use held_keys::{Handling, HeldKeys, Landing};
pub(crate) use key_count::KeyCount;
pub(crate) use matches::{MAX_ACTIONS, Match, ReplayError};
pub(crate) use mode::{Mode, Source};
pub(crate) use occasion::{Occasion, Timing};
pub(crate) use rating::PuzzleRating;
pub(crate) use record::{MatchMeta, Mismatch, Origin, Record, Summary};
pub(crate) use replay::{Indexing, Moment, Replay};
pub(crate) use replaying::Replaying;
pub(crate) use rival::{ContestOutcome, Ladder, Rival};
pub(crate) use setup::{Deal, GameRules, Setup};
pub(crate) use splits::LINES_A_SPLIT;
pub(crate) use stopwatch::Stopwatch;
pub(crate) use undo::LoggedMove;
