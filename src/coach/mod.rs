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
pub(crate) use review::{
    Course, Decision, Entry, Grade, Grading, Measure, Play, Progress, Reason, Review, Reviewing, Verdict, WayOut,
};
pub use weights::BoardWeights;
