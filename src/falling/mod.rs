//! The rules of falling blocks.
//!
//! Inside this module x counts from the left and y from the bottom, as in the published kick tables. So it is in
//! the coach's searches. What is shown is a [`Cell`](crate::cell::Cell),
//! with row 0 the top visible row and negative rows above that.

mod bag;
mod clears;
mod field;
mod game;
mod garbage;
mod kicks;
mod placements;
mod position;
mod route;
mod rules;
mod scoring;
mod stack;
#[cfg(test)]
pub(crate) mod tests;
mod tetromino;
mod versus;

pub(crate) use clears::Clears;
pub(crate) use field::Field;
pub(crate) use game::{Ending, Game, Input, Lock, Refusal};
pub(crate) use garbage::{DIG_ROWS, Holes};
pub(crate) use placements::Placement;
pub(crate) use position::{Position, Queue};
pub(crate) use route::{Turns, fewest_keys, route};
pub(crate) use rules::{Goal, Rules};
pub(crate) use scoring::{Award, Chains, Spin};
pub(crate) use stack::{MAX_WIDTH, Stack, rows_below, top_of};
pub(crate) use tetromino::{Kind, Tetromino};
pub(crate) use versus::Versus;
