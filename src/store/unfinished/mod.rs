//! Unfinished matches. Each has a journal: a file of its own, claimed by the program that is playing it.

mod journal;
mod resuming;
mod survey;
mod transcript;

pub(crate) use journal::Journal;
pub(crate) use resuming::{CannotResume, Resumed, Resuming};
pub(crate) use survey::{Leftovers, Survey, Unfinished, Warning};
pub(super) use transcript::Transcript;

use super::frame::{Chunk, Reader};
use super::payload::{Decoder, Item};
use super::{Name, Shelf, Storage};
use crate::play::{Setup, Ticket};

const PREFIX: &str = "unfinished-";
const ENDING: &str = ".bin";

/// Every journal, including the copies that sync tools make under names of their own.
fn journals(storage: &dyn Storage) -> Vec<Name> {
    let mut names = storage.list(Shelf::Data);
    names.retain(|name| name.file.starts_with(PREFIX) && name.file.ends_with(ENDING));
    names.sort();
    names
}

/// Which matches have begun and have a journal, whoever is playing them.
pub(super) fn openings(storage: &dyn Storage) -> Vec<(Ticket, Setup)> {
    let mut decoder = Decoder::default();
    let read_opening = |name: &Name| {
        let mut reader = Reader::new(storage.open(name).ok()?.bytes);
        let Ok(Some(Chunk::Frame(frame))) = reader.next_chunk() else { return None };
        let Ok(Item::Opening(ticket, setup)) = decoder.decode(frame) else { return None };
        Some((ticket, setup))
    };
    journals(storage).iter().filter_map(read_opening).collect()
}

/// Removes the journal `name` if it holds no play that `whole` lacks. Otherwise, or on any failure, it stays.
pub(super) fn discard_if_part_of(storage: &dyn Storage, name: &Name, whole: &Transcript) {
    let Ok(mut claim) = storage.claim(name) else { return };
    let Ok(bytes) = claim.read() else { return };
    if Transcript::read(&bytes).is_ok_and(|transcript| transcript.is_part_of(whole)) {
        let _ = claim.remove();
    }
}
