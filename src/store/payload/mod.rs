//! What is inside frames: their kinds, their versions, and what each holds.

mod reading;
mod stored;
mod writing;

pub(super) use reading::{Body, Decoder};
pub(super) use writing::{challenge_frame, match_frame, opening_frame, removal_frame, renaming_frame, step_frame};

use super::history::Renaming;
use crate::play::{Setup, Summary, Ticket, Timed};

const VERSION: u8 = 1;
/// The same layout, for a match or an opening of a mode that the first release lacks. That release takes an unknown
/// mode in a frame of [`VERSION`] for damage; in a frame of this version, an unknown mode is a newer one.
const LATER_MODE_VERSION: u8 = 2;
/// The same layout again, for a match or a step that holds a half turn. Earlier releases take that input for damage.
const FLIP_VERSION: u8 = 3;

/// The kinds of frame.
const MATCH: u8 = 1;
const REMOVAL: u8 = 2;
const OPENING: u8 = 3;
const STEP: u8 = 4;
const RENAMING: u8 = 5;
const CHALLENGE: u8 = 6;

/// What an unfinished match did since it was last saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stretch {
    /// How many earlier actions these follow. Stating it makes a frame that is written twice harmless.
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
    /// The start of an unfinished match.
    Opening(Ticket, Setup),
    Stretch(Stretch),
    /// The bytes of the challenge that an unfinished match answers.
    Challenge(&'a [u8]),
}

/// Why an intact frame was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// Its kind, version, mode or rules version is unknown here.
    Newer,
    /// Its payload is not what its kind and version promise.
    Malformed,
}
