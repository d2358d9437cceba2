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

pub(crate) use field::Field;
pub(crate) use game::{Ending, Game, Input, Lock, Refusal};
pub(crate) use rules::{Goal, Rules};
pub(crate) use tetromino::{Kind, Tetromino};
