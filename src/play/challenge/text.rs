//! A challenge's bytes as letters and digits, and finding them in whatever a chat program has made of a message.

use super::ChallengeError;
use crate::play::symbols::{self, BASE32};

/// The longest text that is searched: room for a message that is quoted, and has its link twice.
pub(crate) const MAX_CHARS: usize = 8000;
/// This many bytes make a text of 1,759 letters and digits.
pub(super) const MAX_BYTES: usize = 1090;
/// Begins every challenge. No match code has a U, so no code can pass for one.
const MARKER: &str = "BPUZ";
/// The symbols that hold the number of bytes, so that nothing after the challenge is taken for part of it.
const LENGTH_SYMBOLS: usize = 4;
const CHECKSUM_BYTES: usize = 4;
/// iMessage and Signal end a link after about 300 characters with no punctuation, so a dash follows this many.
const SYMBOLS_A_GROUP: usize = 180;

pub(super) fn encode(bytes: &[u8]) -> String {
    let symbols: Vec<char> = as_symbols(bytes).chars().collect();
    symbols.chunks(SYMBOLS_A_GROUP).map(String::from_iter).collect::<Vec<_>>().join("-")
}

fn as_symbols(bytes: &[u8]) -> String {
    let length = BASE32.encode(&(bytes.len() as u16).to_be_bytes());
    let body = BASE32.encode(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat());
    [MARKER, &length, &body].concat()
}

/// The bytes of the challenge in a text, if it has one. Only letters and digits count, so no wrapping, quoting or
/// punctuation can harm a challenge.
pub(super) fn find_bytes(text: &str) -> Result<Option<Vec<u8>>, ChallengeError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(ChallengeError::Oversized);
    }
    let readings = symbols::readings(text);
    let mut sound = Vec::new();
    for symbols in readings.iter().map(|words| words.concat()) {
        sound.extend(symbols.match_indices(MARKER).filter_map(|(at, _)| decode(&symbols[at + MARKER.len()..])));
    }
    sound.sort();
    sound.dedup();
    // "Web puzzle" has the marker too, but not in one word, and not before a length.
    let mut beginnings = readings
        .iter()
        .flatten()
        .filter(|word| word.strip_prefix(MARKER).is_some_and(|rest| rest.starts_with(['0', 'O'])));
    let Some(bytes) = sound.pop() else {
        return if beginnings.next().is_some() { Err(ChallengeError::Damaged) } else { Ok(None) };
    };
    // A preview may repeat the start of a link, and a text may run straight on from the end of one.
    let whole = as_symbols(&bytes);
    let is_of_another = |word: &String| {
        word.replace('O', "0")
            .replace(['I', 'L'], "1")
            .chars()
            .zip(whole.chars())
            .any(|(found, expected)| found != expected)
    };
    match sound.is_empty() {
        false => Err(ChallengeError::Several),
        true if beginnings.any(is_of_another) => Err(ChallengeError::OneCutOff),
        true => Ok(Some(bytes)),
    }
}

/// Whether a word begins as a challenge does, whatever follows.
pub(super) fn has_marker(text: &str) -> bool {
    symbols::readings(text).iter().flatten().any(|word| word.starts_with(MARKER))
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
