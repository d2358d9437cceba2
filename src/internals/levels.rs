//! The day's puzzle, the journey, and a hint in a level.

use std::fmt::Display;

use jiff::civil::Date;

use crate::coach::LevelHint;
use crate::levels::{self, LevelId};
use crate::puzzle::{Game, Move};
use crate::work::{Step, Work};

/// Makes the puzzle of a day.
pub fn days_puzzle(date: Date) -> impl Display {
    LevelId::Day(date).level()
}

/// Each level of the journey at its start, with its stored solution.
pub fn journey() -> impl Iterator<Item = (Game, Vec<Move>)> {
    (1..=levels::journey::LENGTH).map(levels::journey::level).map(|level| {
        let solution = level.solution.clone();
        (Game::new(level.into_rules(), 0), solution)
    })
}

/// Returns a function that takes one step towards a hint in a level, and says whether it was the last.
///
/// The first step includes setting the search up.
pub fn level_hint(game: &Game) -> impl FnMut() -> bool {
    let mut hint = None;
    move || matches!(hint.get_or_insert_with(|| LevelHint::new(game)).step(), Step::Done(_))
}
