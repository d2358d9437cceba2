//! What the benchmarks and the tuner of Falling's engine need.

mod games;
mod referee;
mod training;

pub use games::{grades_of_a_wider_search, pieces_for_a_hundred_rows, rivals_game};
pub use referee::Refereed;
pub use training::{Lesson, Training};

pub use crate::cli::bot::messages::{Move, Reply, Request};
pub use crate::coach::falling::{Aim, Beam, Evaluation};
