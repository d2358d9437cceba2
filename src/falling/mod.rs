//! The rules of falling blocks.
//!
//! Inside this module x counts from the left and y from the bottom, as in the published kick tables. What leaves it is
//! a [`Cell`](crate::cell::Cell), with row 0 the top visible row and negative rows above that.

mod bag;
mod clears;
mod field;
mod finesse;
mod game;
mod kicks;
mod rules;
mod scoring;
#[cfg(test)]
mod tests;
mod tetromino;

pub(crate) use clears::Clears;
pub(crate) use field::Field;
pub(crate) use finesse::{Turns, fewest_keys};
pub(crate) use game::{Ending, Game, Input, Lock, Refusal};
pub(crate) use rules::{Goal, Rules};
pub(crate) use scoring::{Award, Spin};
pub(crate) use tetromino::{Kind, Tetromino};
