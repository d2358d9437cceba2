//! Hints and reviews for the puzzle modes. `docs/coach.md` explains the method.

mod beam;
mod bits;
mod cpu;
mod engine;
mod judge;
mod narrow;
mod prices;
mod reason;
mod review;
mod row;
mod search;
#[cfg(test)]
mod tests;
mod tuned;
mod weights;
mod wide;

pub use engine::Engine;
pub(crate) use engine::{Hint, hint};
pub(crate) use review::{Grade, Review, Verdict, review};
pub use weights::BoardWeights;
