//! A challenge's bytes as letters and digits, and finding them in whatever a chat program has made of a message.

use std::sync::Arc;

use super::{Challenge, ChallengeError};
use crate::play::symbols::{BASE32, simplified};
use crate::play::{Setup, code};

/// The longest text that is searched: room for a message that is quoted, and has its link twice.
pub(crate) const MAX_CHARS: usize = 8000;
/// They make 1,759 characters, which leaves the rest of a message within 2,000.
pub(super) const MAX_BYTES: usize = 1090;
/// No match code has a U.
const MARKER: &str = "BPUZ";
/// These hold the number of bytes, so that nothing after the challenge is taken for part of it.
const LENGTH_SYMBOLS: usize = 4;
const CHECKSUM_BYTES: usize = 4;

/// What a friend can send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shared {
    Code(Setup),
    Challenge(Arc<Challenge>),
}

impl Shared {
    /// The match that it asks the player to play.
    pub(crate) fn setup(&self) -> Setup {
        match self {
            Self::Code(setup) => *setup,
            Self::Challenge(challenge) => challenge.summary.setup,
        }
    }
}

pub(super) fn encode(bytes: &[u8]) -> String {
    let length = BASE32.encode(&(bytes.len() as u16).to_be_bytes());
    let body = BASE32.encode(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat());
    [MARKER, &length, &body].concat()
}

/// Finds the challenge in a text, such as a pasted message or a link, or else the match code.
///
/// Only letters and digits count, so no wrapping, quoting or punctuation can harm a challenge.
pub(crate) fn find(text: &str) -> Result<Shared, ChallengeError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(ChallengeError::Oversized);
    }
    let symbols: String = text.chars().map(simplified).filter(char::is_ascii_alphanumeric).collect();
    let attempts: Vec<_> = symbols.match_indices(MARKER).map(|(at, _)| decode(&symbols[at + MARKER.len()..])).collect();
    // A preview may repeat the start of a link, so a damaged copy beside a sound one is no fault.
    let mut sound: Vec<_> = attempts.iter().flatten().collect();
    sound.dedup();
    match (&sound[..], code::decode(text)) {
        ([bytes], _) => Ok(Shared::Challenge(Arc::new(Challenge::from_bytes(bytes)?))),
        ([_, _, ..], _) => Err(ChallengeError::Several),
        ([], Ok(setup)) => Ok(Shared::Code(setup)),
        ([], Err(error)) if attempts.is_empty() => Err(ChallengeError::Code(error)),
        ([], Err(_)) => Err(ChallengeError::Damaged),
    }
}

/// The bytes that `symbols` begin with, if their checksum holds.
fn decode(symbols: &str) -> Option<Vec<u8>> {
    let (length, rest) = symbols.split_at_checked(LENGTH_SYMBOLS)?;
    let length = usize::from(u16::from_be_bytes(BASE32.decode(length.as_bytes()).ok()?.try_into().ok()?));
    let body = rest.get(..BASE32.encode_len(length + CHECKSUM_BYTES))?;
    let mut bytes = BASE32.decode(body.as_bytes()).ok()?;
    let checksum = bytes.split_off(length);
    (checksum == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
}
