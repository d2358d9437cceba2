//! By how many points one decision is worse than another. What could be the luck of the imagined pieces is taken off.

use super::lookahead::{self, Future, SWAP_MARGIN};
use super::node::{Node, Placement, ROTATE_COST};
use crate::coach::Hint;
use crate::puzzle::DuelPosition;
use crate::stream::Stream;
use crate::work::{Step, Work};

const FUTURES: usize = 16;
const TURNS_AHEAD: usize = 2;
/// So many standard errors count as luck.
const DOUBT: f32 = 2.0;

/// A decision, in the position after any rotations that it does not itself include.
struct Side {
    node: Node,
    slot: usize,
    /// `None` for a swap.
    placement: Option<Placement>,
}

impl Side {
    fn of(position: &DuelPosition, decision: Hint) -> Self {
        Self { node: Node::of(position), slot: decision.slot.into(), placement: Placement::of_hint(position, decision) }
    }

    fn at_a_glance(&self) -> f32 {
        match self.placement {
            Some(placement) => lookahead::at_a_glance(&self.node, placement, &[]),
            None => lookahead::of_a_swap(&self.node, self.slot),
        }
    }

    fn looking_ahead(&self, future: &Future) -> Option<f32> {
        Some(lookahead::looking_ahead(&self.node, self.placement?, TURNS_AHEAD, future))
    }
}

pub(in crate::coach) struct Shortfall {
    own: Side,
    better: Side,
    /// What the player paid for rotations.
    price: f32,
    differences: Vec<f32>,
    dice: Stream,
}

impl Shortfall {
    /// The player rotated so many `times` to come from `start` to `turned`, and then made `own`.
    pub(in crate::coach) fn new(
        start: &DuelPosition,
        better: Hint,
        turned: &DuelPosition,
        times: usize,
        own: Hint,
    ) -> Self {
        Self {
            own: Side::of(turned, own),
            better: Side::of(start, better),
            price: times as f32 * ROTATE_COST,
            differences: Vec::new(),
            // The search chose `better` on other futures, which would flatter it.
            dice: Stream::new(start.turns_left.into()).following(),
        }
    }
}

impl Work for Shortfall {
    type Output = f32;

    fn step(&mut self) -> Step<f32> {
        let future = Future::imagined(&mut self.dice);
        let Some((better, own)) = self.better.looking_ahead(&future).zip(self.own.looking_ahead(&future)) else {
            return Step::Done(self.better.at_a_glance() - self.own.at_a_glance() + self.price - SWAP_MARGIN);
        };
        self.differences.push(better - own);
        if self.differences.len() < FUTURES {
            return Step::Going(0.0);
        }
        let count = FUTURES as f32;
        let mean = self.differences.iter().sum::<f32>() / count;
        let squares: f32 = self.differences.iter().map(|difference| (difference - mean) * (difference - mean)).sum();
        Step::Done(mean + self.price - DOUBT * (squares / (count - 1.0) / count).sqrt())
    }
}
