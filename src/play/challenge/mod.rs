//! What friends send each other as text: a finished match as a challenge, or a turn of a duel. `docs/files.md` gives the
//! layouts.

mod duel_link;
mod finding;
mod pace;
mod packing;
mod picture;
#[cfg(test)]
pub(crate) mod tests;
mod text;

use std::sync::Arc;

pub(crate) use self::duel_link::{DuelLink, LinkFit, LinkedDuel, awaits_a_link, has_a_turn_to_send};
pub(crate) use self::finding::{Finding, Invitation};
pub(crate) use self::pace::{Pace, ScoreSoFar};
use self::packing::Unpacked;
pub(crate) use self::picture::picture;
pub(crate) use self::text::MAX_CHARS;
use super::code::CodeError;
use super::{Action, ContestOutcome, Match, Summary, Timed};
use crate::puzzle::Level;

/// Why a text is neither a challenge nor a match code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChallengeError {
    /// The text holds no challenge and has this error as a match code, or a challenge carries a bad level.
    Code(CodeError),
    /// The challenge is cut short, or fails its checksum.
    Damaged,
    /// The checksum holds, but the actions do not lead to the claimed result.
    Altered,
    /// The checksum of a duel's link holds, but its moves break the rules or stop within a turn.
    AlteredDuel,
    /// The layout or the rules are unknown to this release.
    Newer,
    /// The text, or the challenge in it, is longer than any that the game writes.
    Oversized,
    /// The text holds two or more different challenges.
    Several,
    /// The text holds a whole challenge, and part of another.
    OneCutOff,
}

/// A challenge, ready to be sent.
pub(crate) struct ChallengeText {
    /// Capital letters, digits and dashes only.
    pub text: String,
    /// The actions fitted in. If not, the result cannot be checked.
    pub is_whole: bool,
}

/// The challenge to beat a finished match. Its actions are left out if they would take more than `room` characters.
pub(crate) fn write(summary: &Summary, finished: &Match, room: usize) -> ChallengeText {
    // Every action takes a bit at least, so a very long match need not be packed to be found too long.
    let most_actions = 8 * text::MAX_BYTES;
    // The inputs of falling blocks leave no code for a hint, which the result's mark stands for.
    let has_a_code = |timed: &Timed| timed.action != Action::Hint || finished.game().falling().is_none();
    let actions: Vec<_> = finished.own_actions().filter(has_a_code).take(most_actions + 1).collect();
    let whole = (actions.len() <= most_actions).then(|| packing::pack(summary, Some(&actions)));
    let whole = whole.filter(|bytes| bytes.len() <= text::MAX_BYTES).map(|bytes| text::encode(&bytes));
    match whole.filter(|text| text.len() <= room) {
        Some(text) => ChallengeText { text, is_whole: true },
        None => ChallengeText { text: text::encode(&packing::pack(summary, None)), is_whole: false },
    }
}

/// A friend's match that has been replayed, and came to the result that it claims.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Checked {
    pub finished: Arc<Match>,
    pub pace: Pace,
}

/// A challenge that has been received.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// The friend's result. Of its metadata only the name is real, and that has no control characters.
    pub summary: Summary,
    /// `None` if the match was too long to send.
    pub checked: Option<Checked>,
    bytes: Vec<u8>,
}

impl Challenge {
    /// Reads and replays a challenge. The limit on its length keeps that to a few milliseconds. `level` is the level
    /// that the challenge names, if the caller has it already.
    pub(crate) fn from_bytes(bytes: &[u8], level: Option<Level>) -> Result<Self, ChallengeError> {
        if bytes.len() > text::MAX_BYTES {
            return Err(ChallengeError::Oversized);
        }
        let Unpacked { summary, actions } = packing::unpack(bytes, level)?;
        let checked = match actions {
            None => None,
            Some(actions) => {
                let (finished, pace) = Pace::replay(summary.setup.clone(), &actions, summary.played_ms)
                    .map_err(|_| ChallengeError::Altered)?;
                if Summary::of(summary.meta.clone(), &finished) != summary {
                    return Err(ChallengeError::Altered);
                }
                Some(Checked { finished: Arc::new(finished), pace })
            }
        };
        Ok(Self { summary, checked, bytes: bytes.into() })
    }

    /// The bytes that the challenge was read from.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The challenge as the text that is sent.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has an address to keep it in"))]
    pub(crate) fn text(&self) -> String {
        text::encode(&self.bytes)
    }

    pub(crate) fn name(&self) -> &str {
        &self.summary.meta.player
    }

    /// How the player's own result compares. Two matches that both fell short of their goal are a draw.
    pub(crate) fn verdict(&self, own: &Summary) -> ContestOutcome {
        ContestOutcome::of(own.merit(), self.summary.merit())
    }
}
