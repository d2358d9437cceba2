//! One match of any mode. A match is its rules, its seed and its timed actions; everything else is replayed.

mod action;
pub(crate) mod bests;
mod clock;
pub(crate) mod code;
mod controls;
mod game;
mod matches;
mod record;
mod replay;
mod setup;
pub(crate) mod stats;
#[cfg(test)]
pub(crate) mod tests;
mod undo;

pub(crate) use action::{Action, End, Outcome, Refusal, Timed};
pub(crate) use clock::Clock;
pub(crate) use controls::{Controls, Repeat};
pub(crate) use game::Game;
pub(crate) use matches::{MAX_ACTIONS, Match};
pub(crate) use record::{Origin, Record, Summary, Ticket};
pub(crate) use replay::Replay;
pub(crate) use setup::{Mode, RULES_VERSION, Rules, Setup};
