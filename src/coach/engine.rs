//! Chooses a move: the weights and effort for each mode, and when to swap instead of placing.

use super::judge::{Aspects, Judge};
use super::narrow::Narrow;
use super::prices::Prices;
use super::search::{Plan, Search};
use super::tuned;
use super::weights::{BoardWeights, PlanWeights};
use super::wide::Wide;
use crate::puzzle::{Board, Move, Piece, Position, Rules};

/// The budget of boards to evaluate for one hint.
const POSITIONS: usize = 30_000;
/// How many pieces of the deck stand for a fresh one.
const SAMPLES: usize = 15;
/// The cells in a median piece of either `standard` deck, rounded up.
const TYPICAL_CELLS: i64 = 5;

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
    fn swap(slot: u8) -> Self {
        Self { slot, turns: 0, place: None }
    }

    /// The rotations, then the place or swap.
    pub fn moves(&self) -> Vec<Move> {
        let slot = self.slot;
        let mut moves = vec![Move::Rotate(slot); self.turns.into()];
        moves.push(self.place.map_or(Move::Swap(slot), |(row, col)| Move::Place { slot, row, col }));
        moves
    }
}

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
        let (board, plan, width) = match (rules.refill_at_once, rules.boxes) {
            (true, _) => (BoardWeights::Wide(tuned::STANDARD), tuned::STANDARD_PLAN, 48),
            (false, false) => (BoardWeights::Narrow(tuned::TEN), tuned::TRAY_PLAN, 96),
            (false, true) => (BoardWeights::Narrow(tuned::BOXES), tuned::TRAY_PLAN, 128),
        };
        Self { board, plan, width, positions: POSITIONS }
    }

    /// This engine's choice.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        with_judge!(self, position, |judge| choose(&mut Search::new(judge, position, self), position))
    }

    /// The best plan that begins with `slot`, as it is turned now, put at `place` or swapped; and how that plan ends.
    pub(super) fn appraise(&self, position: &Position, slot: u8, place: Option<(i8, i8)>) -> Option<(Plan, Aspects)> {
        with_judge!(self, position, |judge| {
            let mut search = Search::new(judge, position, self);
            let plan = match place {
                Some((row, col)) => search.plan_after(slot, row, col),
                None => plan_swap(&mut search, position, slot),
            };
            Some((plan?, search.outcome()))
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
    if placing.is_none() {
        // Every deck holds a single cell, so swapping finds a fit unless a loaded board has no empty cell at all.
        let size = position.board.size();
        (0..size).find(|&row| (position.board.row_fill(row) as usize) < size)?;
        return pieces.max_by_key(|(_, piece)| piece.cell_count()).map(|(slot, _)| Hint::swap(slot));
    }
    let (own, slot) = pieces.map(|(slot, piece)| (worth(search, piece, search.pars[usize::from(slot)]), slot)).min()?;
    // Sampling the deck is slow, and no use unless a piece of typical size that did no harm would be worth the price.
    let hopeful = swap_gain(own, TYPICAL_CELLS * search.prices.cell) > price;
    if hopeful && swap_gain(own, fresh_worth(search, position)) > price { Some(Hint::swap(slot)) } else { placing }
}

/// What holding a piece of this par is worth.
fn worth<J: Judge>(search: &Search<J>, piece: Piece, par: i64) -> i64 {
    par + i64::from(piece.cell_count()) * search.prices.cell
}

/// The median worth of a fixed sample of the deck, so that about half of all fresh pieces end a run of swaps.
fn fresh_worth<J: Judge>(search: &mut Search<J>, position: &Position) -> i64 {
    let deck = position.rules.pieces.deck();
    let mut sample: [i64; SAMPLES] = std::array::from_fn(|index| {
        // A prime stride scatters the sample over a deck that is sorted by its cells.
        let piece = deck[(index + 1) * 157 % deck.len()];
        let par = search.par(piece);
        // Crediting the cells of a piece with no place would hold out for ever for pieces that cannot be played.
        if par > -search.prices.stranded { worth(search, piece, par) } else { par }
    });
    sample.sort_unstable();
    sample[SAMPLES / 2]
}

/// A piece that is kept can wait in the tray for a better moment, so only part of the difference is real.
fn swap_gain(own: i64, fresh: i64) -> i64 {
    (fresh - own) / 2
}

fn plan_swap<J: Judge>(search: &mut Search<J>, position: &Position, slot: u8) -> Option<Plan> {
    let own = worth(search, position.piece(slot).ok()?, search.pars[usize::from(slot)]);
    let kept = search.best_plan().map_or(search.idle_value(), |plan| plan.value);
    let value = kept + swap_gain(own, fresh_worth(search, position)) - search.prices.swap?;
    Some(Plan { value, stranded: 0, hint: Hint::swap(slot) })
}
