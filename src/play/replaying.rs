//! Rebuilds a match from its actions, in steps.

use super::{Match, ReplayError, Setup, Timed};
use crate::work::{Step, Work};

/// A step of this many actions takes about a millisecond where every tray must be solved before it is dealt.
pub(super) const ACTIONS_A_STEP: usize = 300;

/// [`Match::replayed`], for a list of actions that may be long.
pub(crate) struct Replaying {
    current: Match,
    actions: Vec<Timed>,
    applied: usize,
    elapsed_ms: u64,
}

impl Replaying {
    /// Will give the match after `actions`, with its clock at `elapsed_ms`.
    pub(crate) fn new(setup: Setup, actions: Vec<Timed>, elapsed_ms: u64) -> Self {
        Self { current: Match::new(setup), actions, applied: 0, elapsed_ms }
    }
}

impl Work for Replaying {
    type Output = Result<Match, ReplayError>;

    fn step(&mut self) -> Step<Self::Output> {
        for &timed in self.actions[self.applied..].iter().take(ACTIONS_A_STEP) {
            if let Err(error) = self.current.replay_one(timed) {
                return Step::Done(Err(error));
            }
            self.applied += 1;
        }
        if self.applied < self.actions.len() {
            return Step::Going(self.applied as f32 / self.actions.len() as f32);
        }
        self.current.advance_to(self.elapsed_ms);
        let blank = Match::new(self.current.setup().clone());
        Step::Done(Ok(std::mem::replace(&mut self.current, blank)))
    }
}
