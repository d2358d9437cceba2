//! Rebuilds a match from its actions, in steps.

use super::{Action, Match, ReplayError, Setup, Timed};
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
        let blank = Match::new(self.current.setup());
        Step::Done(Ok(std::mem::replace(&mut self.current, blank)))
    }
}

/// Makes an assisted copy of the beginning of a match, to play on from.
pub(crate) struct Practising {
    /// `None` if the match has fewer actions than were asked for.
    replaying: Option<Replaying>,
}

impl Practising {
    /// Will give the match after its first `actions`, with the clock at the last of them, if it can go on from there.
    /// `setup` is the original's, as it counts today.
    pub(crate) fn new(original: &Match, actions: usize, setup: Setup) -> Self {
        let beginning = original.log().get(..actions);
        Self { replaying: beginning.map(|actions| Replaying::new(setup, actions.to_vec(), 0)) }
    }
}

impl Work for Practising {
    type Output = Option<Match>;

    fn step(&mut self) -> Step<Self::Output> {
        let Some(replaying) = &mut self.replaying else { return Step::Done(None) };
        replaying.step().map(|replayed| replayed.ok().and_then(assisted))
    }
}

/// Marks a match as assisted, which only a puzzle that has not ended accepts.
fn assisted(mut practice: Match) -> Option<Match> {
    practice.apply(Action::Hint).ok()?;
    Some(practice)
}
