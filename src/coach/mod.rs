//! Hints and reviews for the puzzle modes. `docs/coach.md` explains the method.

mod any_size;
mod beam;
mod bits;
mod cpu;
mod engine;
mod fixed_size;
mod judge;
mod plan;
mod prices;
mod reason;
mod review;
mod row;
mod search;
#[cfg(test)]
mod tests;
mod tuned;
mod weights;

pub use engine::Engine;
pub(crate) use engine::hint;
pub(crate) use plan::{Hint, Plan};
pub(crate) use reason::{Aspect, Reason};
pub(crate) use review::{Grade, Review, Reviewing, Verdict};
pub use weights::BoardWeights;
