//! The rules of falling blocks. Here x counts from the left and y from the bottom.

mod bag;
mod field;
mod game;
mod kicks;
mod rules;
mod scoring;
#[cfg(test)]
mod tests;
mod tetromino;

pub use field::Field;
pub use game::{Ending, Game, Input, Lock, Refusal};
pub use rules::{Goal, Rules};
pub use tetromino::{Kind, Tetromino};
