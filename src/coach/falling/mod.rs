//! The engine for falling blocks, with its hints, rivals and review. `docs/falling-engine.md` explains the method.

mod aim;
mod evaluation;
mod grading;
mod hint;
mod reason;
mod review;
mod rival;
mod search;
mod slots;
mod survey;
#[cfg(test)]
pub(crate) mod tests;

pub use aim::Aim;
pub(crate) use aim::TOP_OUT_COST;
pub use evaluation::Evaluation;
pub(crate) use grading::{Grade, Grading};
pub(crate) use hint::first_within_reach;
pub(crate) use reason::Fault;
pub(crate) use review::{GradedPiece, Reviewing, position_on_entering};
pub(crate) use rival::{VersusRival, pause_ms, usual_piece_ms};
pub use search::Beam;
pub(crate) use search::{Choice, Search};
