//! From a pasted message or a link to the challenge, the duel or the match code in it.

use std::sync::Arc;

use super::{Challenge, ChallengeError, DuelLink, packing, text};
use crate::levels::DailyPuzzle;
use crate::play::Setup;
use crate::play::code;
use crate::puzzle::Level;
use crate::work::{Step, Work};

/// What a friend can send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Invitation {
    Code(Setup),
    Challenge(Arc<Challenge>),
    Duel(Arc<DuelLink>),
}

impl Invitation {
    /// The match that the player is invited to play.
    pub(crate) fn setup(&self) -> &Setup {
        match self {
            Self::Code(setup) => setup,
            Self::Challenge(challenge) => &challenge.summary.setup,
            Self::Duel(link) => &link.setup,
        }
    }
}

/// Bytes that have passed their checksum.
enum Sent {
    Code(Vec<u8>),
    Challenge(Vec<u8>),
    Duel(Vec<u8>),
}

impl Sent {
    fn find(text: &str) -> Result<Self, ChallengeError> {
        match text::find_bytes(text)? {
            Some(bytes) if bytes.len() > text::MAX_BYTES => Err(ChallengeError::Oversized),
            Some(bytes) if bytes.starts_with(&[packing::DUEL_LINK]) => Ok(Self::Duel(bytes)),
            Some(bytes) => Ok(Self::Challenge(bytes)),
            None => code::find_bytes(text).map(Self::Code).map_err(|error| {
                if text::has_marker(text) { ChallengeError::Damaged } else { ChallengeError::Code(error) }
            }),
        }
    }

    fn code(&self) -> Option<&[u8]> {
        match self {
            Self::Code(bytes) => Some(bytes),
            Self::Challenge(bytes) => packing::code_in(bytes),
            Self::Duel(_) => None,
        }
    }

    fn read(&self, level: Option<Level>) -> Result<Invitation, ChallengeError> {
        match self {
            Self::Code(bytes) => code::from_bytes(bytes, level).map(Invitation::Code).map_err(ChallengeError::Code),
            Self::Challenge(bytes) => Ok(Invitation::Challenge(Arc::new(Challenge::from_bytes(bytes, level)?))),
            Self::Duel(bytes) => Ok(Invitation::Duel(Arc::new(DuelLink::from_bytes(bytes)?))),
        }
    }
}

/// Finds the invitation in a text. It works in steps, since a day's puzzle may have to be generated first.
pub(crate) struct Finding {
    sent: Result<Sent, ChallengeError>,
    puzzle: Option<DailyPuzzle>,
}

impl Finding {
    pub(crate) fn new(text: &str) -> Self {
        let sent = Sent::find(text);
        let day = sent.as_ref().ok().and_then(Sent::code).and_then(code::days_puzzle);
        Self { sent, puzzle: day.map(DailyPuzzle::new) }
    }
}

impl Work for Finding {
    type Output = Result<Invitation, ChallengeError>;

    fn step(&mut self) -> Step<Self::Output> {
        let read = |level| self.sent.as_ref().map_err(|&error| error)?.read(level);
        match &mut self.puzzle {
            Some(puzzle) => puzzle.step().map(|level| read(Some(level))),
            None => Step::Done(read(None)),
        }
    }
}
