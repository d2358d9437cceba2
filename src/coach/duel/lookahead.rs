//! What a placement or a swap is worth, by looking ahead with imagined pieces in place of those to come.

use super::bitboard::shapes_of;
use super::node::{Node, Placement, SWAP_COST, Slot};
use crate::puzzle::Deck;
use crate::stream::Stream;

/// How many placements are followed further in each turn that is looked ahead.
const BEAM: usize = 4;
const MOST_TURNS_AHEAD: usize = 3;
/// How many fresh pieces a swap is tried with.
const SWAP_SAMPLES: usize = 24;
/// A swap must gain this many points, since its worth is known less well than a placement's.
pub(super) const SWAP_MARGIN: f32 = 2.0;
/// A prime, which scatters a sample over the deck.
const SAMPLE_STRIDE: usize = 157;

/// The pieces that refill the slots in the coming turns, as they might be.
#[derive(Clone, Copy)]
pub(super) struct Future([Slot; MOST_TURNS_AHEAD + 1]);

impl Future {
    /// `dice` has nothing to do with the deal.
    pub(super) fn imagined(dice: &mut Stream) -> Self {
        Self(std::array::from_fn(|_| shapes_of(Deck::Any.deal(dice))))
    }
}

/// What a placement scores, less the estimate of the turn that it leaves.
pub(super) fn at_a_glance(node: &Node, placement: Placement, fresh: Slot) -> f32 {
    let (gain, next) = node.after(placement, fresh);
    gain - next.estimate()
}

/// The worth of a placement if both sides then play their best for so many turns.
pub(super) fn looking_ahead(node: &Node, placement: Placement, turns: usize, future: &Future) -> f32 {
    let (gain, next) = node.after(placement, future.0[0]);
    gain - negamax(&next, &future.0[1..=turns], f32::INFINITY)
}

/// Looks a turn ahead for each of `fresh`. It stops once it has found a value of `enough`.
fn negamax(node: &Node, fresh: &[Slot], enough: f32) -> f32 {
    let Some((&now, later)) = fresh.split_first().filter(|_| node.turns_left > 0) else { return node.estimate() };
    let mut placements = node.placements();
    if !later.is_empty() {
        let mut ranked = Vec::from_iter(placements.iter().map(|&each| (at_a_glance(node, each, now), each)));
        sort_best_first(&mut ranked);
        placements = ranked.into_iter().take(BEAM).map(|(_, placement)| placement).collect();
    }
    let mut best = f32::NEG_INFINITY;
    for &placement in &placements {
        let (gain, next) = node.after(placement, now);
        best = best.max(gain - negamax(&next, later, gain - best));
        if best >= enough {
            break;
        }
    }
    if placements.is_empty() { node.estimate() } else { best }
}

/// Equal values keep their order.
pub(super) fn sort_best_first(ranked: &mut [(f32, Placement)]) {
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
}

/// The best placement [`at_a_glance`], or the pass if there is none.
fn best_at_a_glance(node: &Node) -> f32 {
    let values = node.placements().into_iter().map(|placement| at_a_glance(node, placement, &[]));
    values.reduce(f32::max).unwrap_or_else(|| -node.passed().estimate())
}

/// The worth of swapping a slot and then placing, on the scale of [`at_a_glance`].
pub(super) fn of_a_swap(node: &Node, slot: usize) -> f32 {
    let deck = Deck::Any.pieces();
    let with_sample = |sample: usize| {
        let mut swapped = *node;
        swapped.mover[slot] = shapes_of(deck[sample * SAMPLE_STRIDE % deck.len()]);
        best_at_a_glance(&swapped)
    };
    (1..=SWAP_SAMPLES).map(with_sample).sum::<f32>() / SWAP_SAMPLES as f32 - SWAP_COST
}
