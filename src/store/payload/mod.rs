//! What is inside frames: their kinds, their versions, and what each holds.

mod occasion;
mod reading;
mod stored;
mod writing;

pub(super) use reading::{Body, Decoder};
pub(crate) use writing::match_frame;
pub(super) use writing::{assignment_frames, challenge_frame, opening_frame, profile_frame, removal_frame, step_frame};

use super::history::{Assignment, Profile, Renaming};
use crate::play::{MatchMeta, Setup, Summary, Timed};

/// Every frame is written in this version.
const VERSION: u8 = 4;
/// In the first version an unknown mode is damage, and in any later one a newer mode.
const FIRST_VERSION: u8 = 1;
/// The first version that stores a match's occasion.
const OCCASION_VERSION: u8 = 4;

/// The kinds of frame.
const MATCH: u8 = 1;
const REMOVAL: u8 = 2;
const OPENING: u8 = 3;
const STEP: u8 = 4;
const RENAMING: u8 = 5;
const CHALLENGE: u8 = 6;
const ASSIGNMENT: u8 = 7;
const PROFILE: u8 = 8;

/// What an unfinished match did since it was last saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct JournalStep {
    /// How many earlier actions the step follows. Storing the count makes a frame that is written twice harmless.
    pub after: usize,
    pub actions: Vec<Timed>,
    pub elapsed_ms: u64,
    pub ended: bool,
}

/// What a frame holds.
pub(super) enum Item<'a> {
    /// A finished match. Its actions are decoded only on request.
    Match(Summary, Body<'a>),
    /// A match to leave out of the lists. The checksum of its frame tells it from another with its id.
    Removal {
        id: u64,
        checksum: Option<u32>,
    },
    Renaming(Renaming),
    Assignment(Assignment),
    /// Ends the history in a backup. The unfinished matches follow it.
    Profile(Profile),
    /// The start of an unfinished match.
    Opening(MatchMeta, Setup),
    JournalStep(JournalStep),
    /// The bytes of the challenge that an unfinished match answers, or of a duel's latest link.
    Challenge(&'a [u8]),
}

/// Why an intact frame was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// The frame's kind, version, mode or rules version is unknown to this release.
    Newer,
    /// The payload is not what the frame's kind and version promise.
    Malformed,
}
