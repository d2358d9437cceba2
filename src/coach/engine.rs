//! Chooses a move: the weights and effort for each board, and when to swap instead of placing.

use super::any_size::AnySize;
use super::fixed_size::FixedSize;
use super::judge::{Aspects, Judge};
use super::plan::{Hint, Plan};
use super::prices::Prices;
use super::search::Search;
use super::tuned;
use super::weights::{BoardWeights, PlanWeights};
use crate::cell::Cell;
use crate::puzzle::{Board, Piece, Position, Rules};

/// The budget of boards to evaluate for one hint.
const POSITIONS: usize = 30_000;
/// How many pieces of the deck stand for a fresh one.
const SAMPLES: usize = 15;
/// The cells in a median piece of either `standard` deck, rounded up.
const TYPICAL_CELLS: i64 = 5;
/// A prime, which scatters a sample over a deck that is sorted by its cells.
const SAMPLE_STRIDE: usize = 157;
/// The beam's width for each evaluation.
const ANY_SIZE_WIDTH: usize = 48;
const TEN_WIDTH: usize = 96;
const BOXES_WIDTH: usize = 128;

/// The engine's choice; `None` if no piece can ever be placed again.
pub(crate) fn hint(position: &Position) -> Option<Hint> {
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
            BoardWeights::AnySize(weights) => {
                let $judge = AnySize::new(&$position.board, weights);
                $body
            }
            BoardWeights::FixedSize(weights) if $position.rules.boxes => {
                let $judge = FixedSize::<9>::new(weights);
                $body
            }
            BoardWeights::FixedSize(weights) => {
                let $judge = FixedSize::<10>::new(weights);
                $body
            }
        }
    };
}

impl Engine {
    /// The engine that gives hints under `rules`.
    pub fn new(rules: &Rules) -> Self {
        let has_swaps = rules.swap_cost.is_some();
        let (board, width) = match (rules.board_size, rules.boxes) {
            (9, true) => (BoardWeights::FixedSize(tuned::BOXES), BOXES_WIDTH),
            // These weights are tuned for survival, which is not at stake where a piece can be swapped.
            (10, false) if !has_swaps => (BoardWeights::FixedSize(tuned::TEN), TEN_WIDTH),
            _ => (BoardWeights::AnySize(tuned::STANDARD), ANY_SIZE_WIDTH),
        };
        let plan = if has_swaps { tuned::STANDARD_PLAN } else { tuned::TRAY_PLAN };
        Self { board, plan, width, positions: POSITIONS }
    }

    /// This engine's choice.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        self.plan(position).map(|plan| plan.steps[0])
    }

    /// The whole plan that begins with [`hint`](Self::hint).
    pub fn plan(&self, position: &Position) -> Option<Plan> {
        with_judge!(self, position, |judge| choose(&mut Search::new(judge, position, self), position))
    }

    /// The best plan that begins with `slot`, as it is turned now, put at `place` or swapped.
    pub(super) fn appraise(&self, position: &Position, slot: u8, place: Option<Cell>) -> Option<Plan> {
        with_judge!(self, position, |judge| {
            let mut search = Search::new(judge, position, self);
            match place {
                Some(at) => search.plan_after(slot, at),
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

fn choose<J: Judge>(search: &mut Search<J>, position: &Position) -> Option<Plan> {
    let placing = search.best_plan();
    let Some(price) = search.prices.swap else { return placing };

    let pieces = (0..).zip(position.tray()).filter_map(|(slot, piece)| Some((slot, (*piece)?)));
    if placing.is_none() {
        // Every deck holds a single cell, so swapping finds a fit unless a loaded board has no empty cell at all.
        let size = position.board.size();
        if (0..size).all(|row| position.board.row_fill(row) as usize == size) {
            return None;
        }
        let (largest, _) = pieces.max_by_key(|(_, piece)| piece.cell_count())?;
        return plan_swap(search, position, largest);
    }
    let worths = pieces.map(|(slot, piece)| (worth(search, piece, search.best_gains[usize::from(slot)]), slot));
    let (own, slot) = worths.min()?;
    // Sampling the deck is slow, and no use unless a piece of typical size that did no harm would be worth the price.
    let hopeful = swap_gain(own, TYPICAL_CELLS * search.prices.cell) > price;
    if hopeful && swap_gain(own, fresh_worth(search, position)) > price {
        plan_swap(search, position, slot)
    } else {
        placing
    }
}

/// What holding a piece with this best gain is worth.
fn worth<J: Judge>(search: &Search<J>, piece: Piece, best_gain: i64) -> i64 {
    best_gain + i64::from(piece.cell_count()) * search.prices.cell
}

/// The median worth of a fixed sample of the deck, so that about half of all fresh pieces end a run of swaps.
fn fresh_worth<J: Judge>(search: &mut Search<J>, position: &Position) -> i64 {
    let deck = position.rules.deck.pieces();
    let mut sample: [i64; SAMPLES] = std::array::from_fn(|index| {
        let piece = deck[(index + 1) * SAMPLE_STRIDE % deck.len()];
        let best_gain = search.best_gain(piece);
        // A piece with no place earns nothing for its cells, or the engine would swap for ever in hope of large ones.
        if best_gain > -search.prices.stranded { worth(search, piece, best_gain) } else { best_gain }
    });
    sample.sort_unstable();
    sample[SAMPLES / 2]
}

/// A piece that is kept can wait in the tray for a better moment, so only part of the difference is real.
fn swap_gain(own: i64, fresh: i64) -> i64 {
    (fresh - own) / 2
}

fn plan_swap<J: Judge>(search: &mut Search<J>, position: &Position, slot: u8) -> Option<Plan> {
    let own = worth(search, position.piece(slot).ok()?, search.best_gains[usize::from(slot)]);
    let kept = search.best_plan().map_or(search.idle_value(), |plan| plan.value);
    let value = kept + swap_gain(own, fresh_worth(search, position)) - search.prices.swap?;
    Some(Plan::swapping(position, slot, value))
}
