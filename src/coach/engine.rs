//! Chooses a move: the search for each kind of board, and when to swap instead of placing.

use super::any_size::AnySize;
use super::counts::{FeatureNames, Features};
use super::evaluator::Evaluator;
use super::fixed_size::FixedSize;
use super::network::Network;
use super::plan::{Hint, Plan};
use super::search::{Effort, Search};
use super::tuned::{Danger, Tuned};
use crate::cell::Cell;
use crate::puzzle::{Piece, Position, Rules};

/// See [`Engine::first_gain_percent`].
const FIRST_GAIN_PERCENT: i64 = 31;
/// How many pieces of the deck stand for a fresh one.
const SAMPLES: usize = 15;
/// The cells in a median piece of either `standard` deck, rounded up.
const TYPICAL_CELLS: i64 = 5;
/// A prime, which scatters a sample over a deck that is sorted by its cells.
const SAMPLE_STRIDE: usize = 157;

/// The engine's choice; `None` if no piece can ever be placed again.
pub(crate) fn hint(position: &Position) -> Option<Hint> {
    Engine::new(&position.rules).hint(position)
}

/// An evaluation, and a limit on the work for one hint.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// The evaluation of a board.
    pub network: Network,
    /// The search that every position gets.
    pub effort: Effort,
    /// The wider search that follows if the first finds no safe plan.
    pub danger: Option<Danger>,
    /// How much extra the gain of a plan's first placement counts. Where a slot refills at once, only that one is sure
    /// to be played.
    pub first_gain_percent: i64,
}

/// Evaluates `$body` with `$judge` bound to the engine's judge for a position; their types differ.
macro_rules! with_judge {
    ($engine:expr, $position:expr, |$evaluator:ident| $body:expr) => {
        match (Tuned::of(&$position.rules).prospects(), $position.rules.board_size) {
            (Some(prospects), 8) => {
                let $evaluator = FixedSize::<8>::new(&$engine.network, prospects, &$position.rules);
                $body
            }
            (Some(prospects), 9) => {
                let $evaluator = FixedSize::<9>::new(&$engine.network, prospects, &$position.rules);
                $body
            }
            (Some(prospects), 10) => {
                let $evaluator = FixedSize::<10>::new(&$engine.network, prospects, &$position.rules);
                $body
            }
            _ => {
                let $evaluator = AnySize::new(&$position.board, &$engine.network, $engine.effort.shortlist);
                $body
            }
        }
    };
}

impl Engine {
    /// The engine that gives hints under `rules`.
    pub fn new(rules: &Rules) -> Self {
        let tuned = Tuned::of(rules);
        let first_gain_percent = if rules.refill_at_once { FIRST_GAIN_PERCENT } else { 0 };
        Self { network: *tuned.network(), effort: tuned.effort(), danger: tuned.danger(), first_gain_percent }
    }

    /// The same engine with one search of this effort.
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, danger: None, ..self }
    }

    /// This engine's choice.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        self.plan(position).map(|plan| plan.steps[0])
    }

    /// The whole plan that begins with [`hint`](Self::hint).
    pub fn plan(&self, position: &Position) -> Option<Plan> {
        with_judge!(self, position, |evaluator| choose(&mut Search::new(evaluator, position, self), position))
    }

    /// The best plan that begins with `slot`, as it is turned now, put at `place` or swapped.
    pub(super) fn appraise(&self, position: &Position, slot: u8, place: Option<Cell>) -> Option<Plan> {
        with_judge!(self, position, |evaluator| {
            let mut search = Search::new(evaluator, position, self);
            match place {
                Some(at) => search.plan_after(slot, at),
                None => {
                    let placing = search.best_plan();
                    plan_swap(&mut search, position, slot, placing.as_ref())
                }
            }
        })
    }

    /// What the network is given in `position`.
    pub fn features(&self, position: &Position) -> Features {
        with_judge!(self, position, |evaluator| evaluator.features(position))
    }

    /// The names of the [`features`](Self::features).
    pub fn feature_names(&self, position: &Position) -> FeatureNames {
        with_judge!(self, position, |evaluator| evaluator.feature_names())
    }
}

fn choose<J: Evaluator>(search: &mut Search<J>, position: &Position) -> Option<Plan> {
    let placing = search.best_plan();
    let Some(price) = search.prices.swap else { return placing };

    let pieces = (0..).zip(position.tray()).filter_map(|(slot, piece)| Some((slot, (*piece)?)));
    if placing.is_none() {
        // Every deck holds a single cell, so swapping finds a fit unless a loaded board has no empty cell at all.
        if position.board.free_count() == 0 {
            return None;
        }
        let (largest, _) = pieces.max_by_key(|(_, piece)| piece.cell_count())?;
        return plan_swap(search, position, largest, None);
    }
    let worths = pieces.map(|(slot, piece)| (worth(search, piece, search.best_gains[usize::from(slot)]), slot));
    let (own, slot) = worths.min()?;
    // Sampling the deck is slow, and no use unless a piece of typical size that did no harm would be worth the price.
    let hopeful = swap_gain(own, TYPICAL_CELLS * search.prices.cell) > price;
    if hopeful && swap_gain(own, fresh_worth(search, position)) > price {
        plan_swap(search, position, slot, placing.as_ref())
    } else {
        placing
    }
}

/// What holding a piece with this best gain is worth.
fn worth<J: Evaluator>(search: &Search<J>, piece: Piece, best_gain: i64) -> i64 {
    best_gain + i64::from(piece.cell_count()) * search.prices.cell
}

/// The median worth of a fixed sample of the deck, so that about half of all fresh pieces end a run of swaps.
fn fresh_worth<J: Evaluator>(search: &mut Search<J>, position: &Position) -> i64 {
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

/// A swap is worth the best plan without it, plus what the fresh piece should gain, less its price.
fn plan_swap<J: Evaluator>(
    search: &mut Search<J>,
    position: &Position,
    slot: u8,
    placing: Option<&Plan>,
) -> Option<Plan> {
    let own = worth(search, position.piece(slot).ok()?, search.best_gains[usize::from(slot)]);
    let kept = placing.map_or(search.idle_value(), |plan| plan.value);
    let value = kept + swap_gain(own, fresh_worth(search, position)) - search.prices.swap?;
    Some(Plan::swapping(position, slot, value))
}
