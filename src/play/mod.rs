//! One match of any mode. A match is its rules, its seed and its timed actions; everything else is replayed.

mod action;
pub mod bests;
mod clock;
pub mod code;
mod controls;
mod game;
mod matches;
mod record;
mod replay;
mod setup;
pub mod stats;
#[cfg(test)]
pub mod tests;
mod undo;

pub use action::{Action, End, Outcome, Refusal, Timed};
pub use clock::Clock;
pub use controls::{Controls, Repeat};
pub use game::Game;
pub use matches::{MAX_ACTIONS, Match};
pub use record::{Origin, Record, Summary, Ticket};
pub use replay::Replay;
pub use setup::{Mode, RULES_VERSION, Rules, Setup};
