//! The coach's choice in a duel. Placements compete in rounds, each with fewer of them and a longer look ahead.

use super::lookahead::{self, Future, SWAP_MARGIN};
use super::node::{Node, Placement, SLOTS};
use crate::coach::Hint;
use crate::puzzle::DuelPosition;
use crate::stream::Stream;
use crate::work::{Step, Work};

struct Round {
    placements: usize,
    turns_ahead: usize,
    futures: usize,
}

const ROUNDS: [Round; 3] = [
    Round { placements: 40, turns_ahead: 1, futures: 2 },
    Round { placements: 16, turns_ahead: 2, futures: 4 },
    Round { placements: 5, turns_ahead: 3, futures: 10 },
];

/// One look ahead, for one of the placements that are still in the running.
struct Trial {
    index: usize,
    turns_ahead: usize,
    future: Future,
}

/// Chooses one decision, and the same position always gets the same. `None` if the duel has no move.
pub(crate) struct DuelSearch {
    position: DuelPosition,
    root: Node,
    /// The slots whose swap has yet to be weighed, and the best swap so far with its worth.
    swaps: std::ops::Range<usize>,
    best_swap: Option<(f32, usize)>,
    /// Each with the sum of its trials in this round.
    ranked: Vec<(f32, Placement)>,
    rounds: std::slice::Iter<'static, Round>,
    trials: Vec<Trial>,
    dice: Stream,
}

impl DuelSearch {
    pub(crate) fn new(position: DuelPosition) -> Self {
        let root = Node::of(&position);
        let glance = |placement| (lookahead::at_a_glance(&root, placement, &[]), placement);
        Self {
            position,
            root,
            // The estimate overrates getting rid of a large piece, which must never tempt it from a line.
            swaps: 0..if position.has_swapped || root.best_clear() > 0.0 { 0 } else { SLOTS },
            best_swap: None,
            ranked: root.placements().into_iter().map(glance).collect(),
            rounds: ROUNDS.iter(),
            trials: Vec::new(),
            dice: Stream::new(position.turns_left.into()),
        }
    }

    /// Returns the slot to swap, once all have been weighed and one beats every placement.
    fn weigh_swap(&mut self, slot: usize) -> Option<usize> {
        if !self.root.mover[slot].is_empty() {
            let worth = lookahead::of_a_swap(&self.root, slot);
            self.best_swap = self.best_swap.filter(|&(best, _)| best >= worth).or(Some((worth, slot)));
        }
        let (worth, slot) = self.best_swap.filter(|_| self.swaps.is_empty())?;
        self.ranked.iter().all(|&(placing, _)| worth > placing + SWAP_MARGIN).then_some(slot)
    }

    /// Returns whether there is another round.
    fn begin_round(&mut self) -> bool {
        lookahead::sort_best_first(&mut self.ranked);
        let Some(&Round { placements, turns_ahead, futures }) = self.rounds.next() else { return false };
        self.ranked.truncate(placements);
        self.ranked.iter_mut().for_each(|(sum, _)| *sum = 0.0);
        // All placements meet the same futures, so luck favours none of them.
        for future in (0..futures).map(|_| Future::imagined(&mut self.dice)) {
            self.trials.extend((0..self.ranked.len()).map(|index| Trial { index, turns_ahead, future }));
        }
        self.ranked.len() > 1
    }
}

impl Work for DuelSearch {
    type Output = Option<Hint>;

    fn step(&mut self) -> Step<Option<Hint>> {
        if let Some(slot) = self.swaps.next() {
            if let Some(slot) = self.weigh_swap(slot) {
                return Step::Done(Some(Hint { slot: slot as u8, turns: 0, place: None }));
            }
        } else if let Some(Trial { index, turns_ahead, future }) = self.trials.pop() {
            let (sum, placement) = &mut self.ranked[index];
            *sum += lookahead::looking_ahead(&self.root, *placement, turns_ahead, &future);
        } else if !self.begin_round() {
            return Step::Done(self.ranked.first().and_then(|(_, best)| best.as_hint(&self.position)));
        }
        Step::Going(0.0)
    }
}
