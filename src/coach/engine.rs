//! Chooses a move: the weights and effort for each mode, and when to swap instead of placing.

use super::judge::{Aspects, Judge};
use super::narrow::Narrow;
use super::prices::Prices;
use super::search::{Plan, Search};
use super::tuned;
use super::weights::{BoardWeights, PlanWeights};
use super::wide::Wide;
use crate::puzzle::{Board, Move, Position, Rules};

/// How many pieces of the deck stand for a fresh one.
const SAMPLES: usize = 15;

/// One decision: turn a piece and place it, or swap it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The tray slot, from 0.
    pub slot: u8,
    /// Quarter turns clockwise before placing; 0 for a swap.
    pub turns: u8,
    /// The (row, col) of the turned piece, as in [`Move::Place`]; `None` to swap.
    pub place: Option<(i8, i8)>,
}

impl Hint {
    /// The rotations, then the place or swap.
    pub fn moves(&self) -> Vec<Move> {
        let slot = self.slot;
        let mut moves = vec![Move::Rotate(slot); self.turns.into()];
        moves.push(self.place.map_or(Move::Swap(slot), |(row, col)| Move::Place { slot, row, col }));
        moves
    }
}

/// The engine's choice; `None` if no piece can ever be placed again.
pub fn hint(position: &Position) -> Option<Hint> {
    Engine::new(&position.rules).hint(position)
}

/// Weights, and a limit on the work for one hint.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// The evaluation of a board.
    pub board: BoardWeights,
    /// The evaluation of the moves that lead to it.
    pub plan: PlanWeights,
    /// Partial plans kept after each piece.
    pub width: usize,
    /// The budget of boards to evaluate.
    pub positions: usize,
}

/// Evaluates `$body` with `$judge` bound to the engine's judge for a position; their types differ.
macro_rules! with_judge {
    ($engine:expr, $position:expr, |$judge:ident| $body:expr) => {
        match &$engine.board {
            BoardWeights::Wide(weights) => {
                let $judge = Wide::new(&$position.board, weights);
                $body
            }
            BoardWeights::Narrow(weights) if $position.rules.boxes => {
                let $judge = Narrow::<9>::new(weights);
                $body
            }
            BoardWeights::Narrow(weights) => {
                let $judge = Narrow::<10>::new(weights);
                $body
            }
        }
    };
}

impl Engine {
    /// The engine that gives hints under `rules`.
    pub fn new(rules: &Rules) -> Self {
        if rules.refill_at_once {
            Self {
                board: BoardWeights::Wide(tuned::STANDARD),
                plan: tuned::STANDARD_PLAN,
                width: 64,
                positions: 30_000,
            }
        } else {
            let weights = if rules.boxes { tuned::BOXES } else { tuned::TEN };
            Self { board: BoardWeights::Narrow(weights), plan: tuned::TRAY_PLAN, width: 64, positions: 20_000 }
        }
    }

    /// This engine's choice.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        with_judge!(self, position, |judge| choose(&mut Search::new(judge, position, self), position))
    }

    /// The best plan that begins with `slot`, as it is turned now, put at `place` or swapped.
    pub(super) fn appraise(&self, position: &Position, slot: u8, place: Option<(i8, i8)>) -> Option<Plan> {
        with_judge!(self, position, |judge| {
            let mut search = Search::new(judge, position, self);
            match place {
                Some((row, col)) => search.plan_after(slot, row, col),
                None => plan_swap(&mut search, position, slot),
            }
        })
    }

    /// The parts of the value of a board that follows from `position`.
    pub(super) fn aspects(&self, position: &Position, board: &Board) -> Aspects {
        with_judge!(self, position, |judge| judge.aspects(&judge.grid(board)))
    }

    /// What moves earn and cost under `rules`.
    pub(super) fn prices(&self, rules: Rules) -> Prices {
        Prices::new(rules, &self.plan)
    }
}

fn choose<J: Judge>(search: &mut Search<J>, position: &Position) -> Option<Hint> {
    let placing = search.best_plan().map(|plan| plan.hint);
    let Some(price) = search.prices.swap else { return placing };

    let pieces = (0..).zip(position.tray()).filter_map(|(slot, piece)| Some((slot, (*piece)?)));
    let stranded = -search.prices.stranded;
    let (worst, _, slot) =
        pieces.map(|(slot, piece)| (search.par(piece).unwrap_or(stranded), !piece.cell_count(), slot)).min()?;
    let swapping = Hint { slot, turns: 0, place: None };
    if placing.is_none() {
        // Every deck holds a single cell, so swapping finds a fit unless a loaded board has no empty cell at all.
        let size = position.board.size();
        return (0..size).any(|row| (position.board.row_fill(row) as usize) < size).then_some(swapping);
    }
    // A piece that does less harm than a swap costs is never swapped, which usually saves sampling the deck.
    if worst + price < 0 && swap_gain(search, position, worst) > price { Some(swapping) } else { placing }
}

/// What a fresh piece gains over one of this par.
///
/// It is measured from the median of a fixed sample, so about half of all fresh pieces end a run of swaps.
fn swap_gain<J: Judge>(search: &mut Search<J>, position: &Position, par: i64) -> i64 {
    let deck = position.rules.pieces.deck();
    let stranded = -search.prices.stranded;
    // A prime stride scatters the sample over a deck that is sorted by its cells.
    let mut pars: [i64; SAMPLES] =
        std::array::from_fn(|index| search.par(deck[(index + 1) * 157 % deck.len()]).unwrap_or(stranded));
    pars.sort_unstable();
    // A piece that is kept can wait in the tray for a better moment, so only part of the difference is real.
    (pars[SAMPLES / 2] - par) / 2
}

fn plan_swap<J: Judge>(search: &mut Search<J>, position: &Position, slot: u8) -> Option<Plan> {
    let par = search.par(position.piece(slot).ok()?).unwrap_or(-search.prices.stranded);
    let (value, stranded) = search.best_plan().map_or((0, 0), |plan| (plan.value, plan.stranded));
    let value = value + swap_gain(search, position, par) - search.prices.swap?;
    Some(Plan { hint: Hint { slot, turns: 0, place: None }, value, stranded })
}
