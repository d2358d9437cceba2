//! The rules of the drag-and-drop puzzle: `standard`, `ten` and `boxes` are values of [`Rules`].

mod board;
mod dealer;
mod game;
mod piece;
mod rules;
#[cfg(test)]
mod tests;

pub use board::{Board, Lines, MAX_SIZE};
pub use dealer::PieceSet;
pub use game::{Game, MAX_TRAY, Move, Outcome, Position, Refusal};
pub use piece::Piece;
pub use rules::{Options, Rules, Variant};
