//! The rules of the drag-and-drop puzzle: its modes are values of [`Rules`].

mod board;
mod dealer;
mod deck;
mod duel;
mod game;
mod level;
mod mosaic;
mod moves;
mod piece;
mod position;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

pub use board::Board;
pub(crate) use board::{Lines, MAX_SIZE};
pub(crate) use deck::Deck;
pub(crate) use duel::{Duel, DuelPosition, Seat};
pub use game::Game;
pub(crate) use level::{Goal, Level, LevelRules, MOST_STARS, NEAR_PAR, UNUSED_PIECE_POINTS};
pub(crate) use mosaic::{Mosaic, Tile};
pub use moves::Move;
pub(crate) use moves::{Outcome, Refusal};
pub use piece::Piece;
pub(crate) use position::MAX_TRAY;
pub use position::Position;
pub use rules::{Options, Rules};
pub(crate) use scoring::Placed;
pub use scoring::{Bonus, Streak};
pub(crate) use solve::Placement;
