//! Resuming an unfinished match.

use std::sync::Arc;

use super::{Journal, Transcript};
use crate::play::challenge::{Challenge, DuelLink};
use crate::play::{Match, MatchMeta, Replaying};
use crate::store::{Cause, Claim, Error, Name, Operation, Storage};
use crate::work::{Step, Work};

pub(crate) struct Resumed {
    pub meta: MatchMeta,
    pub current: Match,
    /// The challenge that the match answers. If it is unreadable, the match resumes without it.
    pub challenge: Option<Challenge>,
    /// The latest link of a duel with a distant friend.
    pub link: Option<DuelLink>,
    /// Claimed by this program.
    pub journal: Journal,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum CannotResume {
    /// Another window is playing the match, or has finished it.
    Taken,
    Failed(Error),
}

struct Claimed {
    claim: Box<dyn Claim>,
    transcript: Transcript,
    replaying: Replaying,
}

/// Claims a journal and replays it.
pub(crate) struct Resuming {
    storage: Arc<dyn Storage>,
    name: Name,
    claimed: Option<Claimed>,
}

impl Resuming {
    pub(crate) fn new(storage: Arc<dyn Storage>, name: Name) -> Self {
        Self { storage, name, claimed: None }
    }

    fn claim(&self) -> Result<Claimed, Cause> {
        let mut claim = self.storage.claim(&self.name)?;
        let transcript = Transcript::read(&claim.read()?).map_err(|_| Cause::Changed)?;
        Ok(Claimed { claim, replaying: transcript.replaying(), transcript })
    }

    fn refusal(&self, cause: Cause) -> CannotResume {
        if cause == Cause::Locked || cause.is_not_found() {
            return CannotResume::Taken;
        }
        CannotResume::Failed(self.storage.failure(Operation::Read, &self.name)(cause))
    }
}

impl Work for Resuming {
    type Output = Result<Resumed, CannotResume>;

    fn step(&mut self) -> Step<Self::Output> {
        let mut claimed = match self.claimed.take().map_or_else(|| self.claim(), Ok) {
            Ok(claimed) => claimed,
            Err(Cause::NotYet) => return Step::Going(0.0),
            Err(cause) => return Step::Done(Err(self.refusal(cause))),
        };
        match claimed.replaying.step() {
            Step::Going(fraction) => {
                self.claimed = Some(claimed);
                Step::Going(fraction)
            }
            Step::Done(Ok(replayed)) => Step::Done(Ok(Resumed {
                meta: claimed.transcript.meta.clone(),
                current: claimed.transcript.conclude(replayed),
                challenge: claimed.transcript.read_challenge(),
                link: claimed.transcript.read_link(),
                journal: Journal::adopt(claimed.transcript, self.name.clone(), claimed.claim),
            })),
            Step::Done(Err(_)) => Step::Done(Err(self.refusal(Cause::Changed))),
        }
    }
}
