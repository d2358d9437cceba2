//! The rules of the drag-and-drop puzzle: its modes are values of [`Rules`].

mod board;
mod deck;
mod game;
mod level;
mod mosaic;
mod piece;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
mod tests;

pub use board::Board;
pub(crate) use board::{Lines, MAX_SIZE};
pub(crate) use deck::Deck;
pub use game::{Game, Move, Position};
pub(crate) use game::{MAX_TRAY, Outcome, Refusal};
pub(crate) use level::{Goal, Level, MOST_STARS, NEAR_PAR, UNUSED_PIECE_POINTS};
pub(crate) use mosaic::{Mosaic, Tile};
pub use piece::Piece;
pub use rules::{Options, Rules};
pub(crate) use scoring::Placed;
pub use scoring::{Bonus, Streak};
pub(crate) use solve::Placement;
