//! Hints in a level, where every piece is known and so a whole solution can be found.

use super::Hint;
use crate::levels::{LevelSearch, SearchOptions};
use crate::puzzle::{Game, Move};
use crate::work::{Step, Work};

const SOLVER_WIDTH: usize = 150;

/// Finds the next decision of the best solution from here, if there is one.
pub(crate) enum LevelHint {
    /// There is nothing to search for.
    Known(Option<Hint>),
    Searching(Box<LevelSearch>),
}

impl LevelHint {
    pub(crate) fn new(game: &Game) -> Self {
        if let Some(hint) = on_the_way_to_par(game) {
            return Self::Known(Some(hint));
        }
        match LevelSearch::from_game(game, SearchOptions::wide(SOLVER_WIDTH)) {
            Some(search) => Self::Searching(Box::new(search)),
            None => Self::Known(None),
        }
    }
}

impl Work for LevelHint {
    type Output = Option<Hint>;

    fn step(&mut self) -> Step<Self::Output> {
        match self {
            Self::Known(hint) => Step::Done(*hint),
            Self::Searching(search) => search.step().map(|solution| first_decision(&solution?.moves)),
        }
    }
}

/// The next decision of the level's stored solution, if that solution passes through this position.
///
/// The stored solution came from a far wider search than a hint can wait for, so hints from the start reach par.
fn on_the_way_to_par(game: &Game) -> Option<Hint> {
    let solution = &game.level()?.solution;
    let mut followed = game.level()?.start();
    for (index, &made) in solution.iter().enumerate() {
        if followed.has_same_position(game) {
            return first_decision(&solution[index..]);
        }
        followed.apply(made).ok()?;
    }
    None
}

/// A solution turns a piece only just before it places it.
fn first_decision(moves: &[Move]) -> Option<Hint> {
    let turns = moves.iter().take_while(|made| matches!(made, Move::Rotate(_))).count();
    match *moves.get(turns)? {
        Move::Place { slot, at } => Some(Hint { slot, turns: turns as u8, place: Some(at) }),
        Move::Swap(slot) | Move::Rotate(slot) => Some(Hint { slot, turns: 0, place: None }),
    }
}
