//! The rules of the drag-and-drop puzzle: its modes are values of [`Rules`].

mod board;
mod deck;
mod game;
mod piece;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Lines, MAX_SIZE};
pub(crate) use deck::Deck;
pub use game::Game;
pub(crate) use game::{MAX_TRAY, Move, Outcome, Position, Refusal};
pub(crate) use piece::Piece;
pub use rules::{Options, Rules};
pub(crate) use scoring::{Bonus, Placed, Streak};
pub(crate) use solve::Placement;
