//! Rush: puzzles that start trivial and rise, until three are missed. The seed decides them all.
//!
//! A stored Rush holds only its seed, so nothing that this calls may change its results.

use std::sync::Arc;

use super::Idea;
use super::compose::compose;
use super::cut::{Takes, cut};
use super::generator::assemble;
use super::rng::LevelRng;
use super::small_recipes::small_recipe;
use crate::puzzle::{Game, Level, Move, Outcome, Refusal, Rules};
use crate::stream::Stream;

/// A puzzle has one piece, and one more from each of these puzzles on, counted from 0.
const ONE_MORE_PIECE: [u32; 4] = [2, 7, 14, 22];
/// The same for pieces that are dealt turned, of which there are none at first.
const ONE_MORE_TURNED: [u32; 3] = [6, 13, 20];

/// A Rush in progress. The next puzzle is on the board as soon as one is solved or missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rush {
    seeds: Stream,
    current: Game,
    pub solved: u32,
    pub missed: Vec<Arc<Level>>,
    /// These two count over all the puzzles.
    pub lines: u32,
    pub pieces: u32,
}

impl Rush {
    pub(crate) const MOST_MISSES: usize = 3;

    pub(crate) fn new(seed: u32) -> Self {
        let mut seeds = Stream::new(seed);
        let current = puzzle(0, seeds.word());
        Self { seeds, current, solved: 0, missed: Vec::new(), lines: 0, pieces: 0 }
    }

    /// The puzzle on the board.
    pub(crate) fn current(&self) -> &Game {
        &self.current
    }

    pub(crate) fn is_over(&self) -> bool {
        self.missed.len() >= Self::MOST_MISSES
    }

    /// A puzzle in which no piece is left, or none fits, is missed.
    pub(crate) fn apply(&mut self, made: Move) -> Result<Outcome, Refusal> {
        if let Move::Swap(_) = made {
            return Err(Refusal::NoSwap);
        }
        let Outcome { cleared, .. } = self.current.apply(made)?;
        self.lines += cleared.count();
        self.pieces += u32::from(matches!(made, Move::Place { .. }));
        let is_solved = self.current.is_solved();
        if is_solved {
            self.solved += 1;
            self.go_on();
        } else if self.current.is_over() {
            self.skip();
        }
        Ok(Outcome { cleared, points: is_solved.into() })
    }

    /// Gives the puzzle up, as a miss.
    pub(crate) fn skip(&mut self) {
        self.missed.extend(self.current.level().cloned());
        if !self.is_over() {
            self.go_on();
        }
    }

    fn go_on(&mut self) {
        self.current = puzzle(self.solved + self.missed.len() as u32, self.seeds.word());
    }
}

/// It is built from its solution and never searched, so that it is ready within the frame.
fn puzzle(index: u32, seed: u32) -> Game {
    let rng = &mut LevelRng::new(seed);
    let reached = |steps: &[u32]| steps.iter().filter(|&&from| index >= from).count();
    let pieces = 1 + reached(&ONE_MORE_PIECE);
    let turned = reached(&ONE_MORE_TURNED) as u8;
    let ideas: &[Idea] = match (pieces, turned) {
        (1, _) => &[Idea::Lines],
        (_, 0) => &[Idea::Lines, Idea::Gaps, Idea::Crossings],
        _ => &[Idea::Gaps, Idea::Rotating, Idea::Crossings],
    };
    // The pieces interlock a little more with each puzzle. From three on they seldom spill beside the lines, since one
    // that does could stand in for another.
    let takes = Takes { hole: 90 - index.min(25) as u8, spill: if pieces < 3 { Takes::USUAL.spill } else { 5 } };
    let mut attempt = || {
        let recipe = small_recipe(rng.pick(ideas)?, Rules::RUSH.board_size, pieces, turned, rng)?;
        let composition = compose(&recipe, rng)?;
        let cuts = cut(&recipe, takes, &composition, rng).filter(|cuts| cuts.len() == pieces)?;
        assemble(&recipe, &composition, &cuts, rng)
    };
    loop {
        if let Some(level) = attempt() {
            return Game::of_level(Arc::new(level));
        }
    }
}
