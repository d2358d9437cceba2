//! Hints, reviews and rivals. `docs/coach.md` explains the method of the puzzle modes, and `falling` has its own.

mod any_size;
mod beam;
mod bits;
mod counts;
mod cpu;
mod duel;
mod engine;
mod evaluator;
pub(crate) mod falling;
mod fixed_size;
mod level_hint;
mod network;
mod outline;
mod plan;
mod prices;
mod prospects;
mod review;
mod rival;
mod room;
mod row;
mod score_report;
mod search;
pub(crate) mod technique;
#[cfg(test)]
mod tests;
mod tuned;

pub use counts::{FeatureNames, Features};
pub(crate) use duel::{DuelLesson, DuelRival, DuelSearch, play_rivals_turn, warns_against};
pub use engine::Engine;
pub(crate) use engine::hint;
pub(crate) use level_hint::LevelHint;
pub use network::{HIDDEN, LEAK, Network};
pub(crate) use plan::{Hint, Plan};
pub(crate) use review::{
    Course, Decision, DuelGrading, DuelReason, DuelReviewing, Grade, GradedMove, Grades, Grading, Habit, MatchSnapshot,
    Measure, Play, Reason, Review, Reviewing, Verdict, WayOut,
};
pub(crate) use rival::{RivalTurn, advance_with_rival, usual_turn_ms};
pub(crate) use score_report::{Improvement, ScoreLevel, ScoreReport};
pub use search::Effort;
pub use tuned::Tuned;
