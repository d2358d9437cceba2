//! The coach and the rivals in a duel. All of it works from a [`DuelPosition`], so none sees a piece to come.
//!
//! [`DuelPosition`]: crate::puzzle::DuelPosition

mod bitboard;
mod lessons;
mod lookahead;
mod node;
mod rivals;
mod search;
mod shortfall;
#[cfg(test)]
mod tests;

pub(crate) use self::lessons::DuelLesson;
pub(crate) use self::rivals::{DuelRival, play_rivals_turn, warns_against};
pub(crate) use self::search::DuelSearch;
pub(super) use self::shortfall::Shortfall;
