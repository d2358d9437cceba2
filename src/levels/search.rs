//! The solver: a beam search, which uses one piece at a time and keeps only the most promising states.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::state::{Choice, SearchSpace, State};
use crate::puzzle::{Game, Level, Move};
use crate::work::{Step, Work};

/// A step of this many positions takes a few milliseconds on a phone.
const POSITIONS_A_STEP: u32 = 3000;
/// Each further piece costs as much as a line earns, so the search goes only this far past its first solution.
const PIECES_PAST_A_SOLUTION: usize = 2;

/// How wide a search is, and whether it may rotate pieces.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    /// How many states the search keeps after each piece.
    pub width: usize,
    pub may_rotate: bool,
}

impl SearchOptions {
    /// A search of this width that may rotate pieces.
    pub(crate) const fn wide(width: usize) -> Self {
        Self { width, may_rotate: true }
    }

    fn allows(self, choice: Choice) -> bool {
        match choice {
            Choice::Place { shape, .. } => shape == 0 || self.may_rotate,
            Choice::Swap(_) => true,
        }
    }
}

/// Moves that reach the goal, and the score that the match then has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub moves: Vec<Move>,
    pub score: i64,
}

struct Path {
    state: State,
    moves: Vec<Move>,
}

/// A choice made at the end of one of the beam's paths.
struct Branch {
    promise: i32,
    path: usize,
    choice: Choice,
}

pub(crate) struct LevelSearch {
    table: SearchSpace,
    style: SearchOptions,
    /// Every path has used the same number of pieces.
    beam: Vec<Path>,
    /// How many paths of `beam` have been branched from.
    branched: usize,
    branches: Vec<Branch>,
    best: Option<Solution>,
    pieces_past_a_solution: usize,
    positions: u32,
}

impl LevelSearch {
    pub(super) fn from_start(level: &Level, style: SearchOptions) -> Self {
        Self::new(SearchSpace::of_level(level), style)
    }

    /// `None` if the game is not a level.
    pub(crate) fn from_game(game: &Game, style: SearchOptions) -> Option<Self> {
        Some(Self::new(SearchSpace::of_game(game.level()?, game), style))
    }

    fn new(table: SearchSpace, style: SearchOptions) -> Self {
        let beam = vec![Path { state: table.start, moves: Vec::new() }];
        let branches = Vec::new();
        Self { table, style, beam, branched: 0, branches, best: None, pieces_past_a_solution: 0, positions: 0 }
    }

    /// Searches to the end, and adds the positions that it judged to `positions`.
    pub(super) fn finish_counting(mut self, positions: &mut u32) -> Option<Solution> {
        loop {
            if let Step::Done(best) = self.step() {
                *positions += self.positions;
                return best;
            }
        }
    }

    fn branch_from(&mut self, index: usize) {
        let path = &self.beam[index];
        for choice in self.table.choices(&path.state).into_iter().filter(|&choice| self.style.allows(choice)) {
            self.positions += 1;
            let state = self.table.after(&path.state, choice);
            match self.table.final_score(&state) {
                None => self.branches.push(Branch { promise: self.table.promise(&state), path: index, choice }),
                Some(score) if self.best.as_ref().is_none_or(|best| score > best.score) => {
                    self.best = Some(Solution { moves: self.moves_on(path, choice), score });
                }
                Some(_) => {}
            }
        }
    }

    fn moves_on(&self, path: &Path, choice: Choice) -> Vec<Move> {
        [path.moves.clone(), self.table.moves(&path.state, choice)].concat()
    }

    /// Makes the most promising distinct branches the new beam.
    fn narrow(&mut self) {
        let mut branches = std::mem::take(&mut self.branches);
        // The sort is stable, so ties fall the same way on every machine.
        branches.sort_by_key(|branch| Reverse(branch.promise));
        let mut seen = FxHashSet::default();
        let mut beam = Vec::new();
        for Branch { path, choice, .. } in branches {
            let path = &self.beam[path];
            let state = self.table.after(&path.state, choice);
            if seen.insert(state.essence()) {
                beam.push(Path { state, moves: self.moves_on(path, choice) });
            }
            if beam.len() == self.style.width {
                break;
            }
        }
        self.beam = beam;
        self.branched = 0;
    }
}

impl Work for LevelSearch {
    type Output = Option<Solution>;

    fn step(&mut self) -> Step<Self::Output> {
        if self.branched == self.beam.len() {
            self.pieces_past_a_solution += usize::from(self.best.is_some());
            if self.branches.is_empty() || self.pieces_past_a_solution > PIECES_PAST_A_SOLUTION {
                return Step::Done(self.best.take());
            }
            self.narrow();
            return Step::Going(0.0);
        }
        let enough = self.positions + POSITIONS_A_STEP;
        while self.branched < self.beam.len() && self.positions < enough {
            self.branch_from(self.branched);
            self.branched += 1;
        }
        Step::Going(0.0)
    }
}
