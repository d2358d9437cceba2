//! The day's puzzle, rated ones, the journey, and a hint or a proof in a level.

use std::fmt::Display;

use jiff::civil::Date;

use crate::coach::LevelHint;
use crate::levels::{self, LevelId, LossProof, RatedPuzzleMaker};
use crate::play::{End, Match, MatchMeta, Origin, PuzzleRating, Setup, Summary};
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
        (level.start(), solution)
    })
}

/// Returns a function that takes one step towards a hint in a level, and says whether it was the last.
///
/// The first step includes setting the search up.
pub fn level_hint(game: &Game) -> impl FnMut() -> bool {
    let mut hint = None;
    move || matches!(hint.get_or_insert_with(|| LevelHint::new(game)).step(), Step::Done(_))
}

/// Makes a rated puzzle, and returns its start with its own rating.
pub fn rated_puzzle(rating: u16, seed: u32) -> (Game, u16) {
    let puzzle = RatedPuzzleMaker::new(rating, seed).finish();
    (puzzle.level.start(), puzzle.rating)
}

/// Whether the game would tell the player that this try is lost.
pub fn proves_lost(game: &Game) -> bool {
    LossProof::new(game).finish()
}

/// A newcomer's rating, as they play rated puzzles.
#[derive(Default)]
pub struct Climb(PuzzleRating);

impl Climb {
    /// Makes a puzzle at the present rating, asks whether the player `passes` it, and returns the new rating.
    pub fn play(&mut self, seed: u32, passes: impl FnOnce(&Game) -> bool) -> i16 {
        let puzzle = RatedPuzzleMaker::new(self.0.rating().max(0) as u16, seed).finish();
        let end = if passes(&puzzle.level.start()) { End::Goal } else { End::Stuck };
        let meta =
            MatchMeta { id: 0, player: "".into(), started_at_ms: self.0.curve().len() as i64, origin: Origin::Window };
        self.0.add(&Summary { end, ..Summary::of(meta, &Match::new(Setup::rated(puzzle))) });
        self.0.rating()
    }
}
