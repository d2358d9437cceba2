//! Unfinished matches. Each has a journal: a file of its own, claimed by the program that is playing it.

mod journal;
mod resuming;
mod survey;
mod transcript;

pub(crate) use journal::Journal;
pub(crate) use resuming::{CannotResume, Resumed, Resuming};
pub(crate) use survey::{JournalWarning, Leftovers, Survey, Unfinished};
pub(super) use transcript::Transcript;

use super::frame::{Chunk, Reader};
use super::payload::{Decoder, Item};
use super::{Directory, Error, Name, Operation, Storage};
use crate::play::{MatchMeta, Setup};

const PREFIX: &str = "unfinished-";
const ENDING: &str = ".bin";
/// Far more than a day of play writes.
const MAX_JOURNAL_KIB: u64 = 256 << 10;

/// Every journal, including the copies that sync tools make under names of their own.
fn journals(storage: &dyn Storage) -> Vec<Name> {
    let mut names = storage.list(Directory::Data);
    names.retain(|name| name.file.starts_with(PREFIX) && name.file.ends_with(ENDING));
    names.sort();
    names
}

/// Which matches have begun and have a journal, whoever is playing them.
pub(super) fn openings(storage: &dyn Storage) -> Vec<(MatchMeta, Setup)> {
    let mut decoder = Decoder::default();
    journals(storage).iter().filter_map(|name| opening(storage, &mut decoder, name)).collect()
}

fn opening(storage: &dyn Storage, decoder: &mut Decoder, name: &Name) -> Option<(MatchMeta, Setup)> {
    let mut reader = Reader::new(storage.open(name).ok()?.bytes);
    let Ok(Some(Chunk::Frame(frame))) = reader.next_chunk() else { return None };
    let Ok(Item::Opening(meta, setup)) = decoder.decode(frame) else { return None };
    Some((meta, setup))
}

/// Every journal that can be read, end to end, for a backup.
pub(super) fn all_as_bytes(storage: &dyn Storage) -> Vec<u8> {
    let read = |name: &Name| Transcript::read(&storage.read(name, MAX_JOURNAL_KIB).ok()?).ok();
    journals(storage).iter().filter_map(read).flat_map(|transcript| transcript.to_bytes()).collect()
}

/// Writes a journal from a backup, for any window to resume.
pub(super) fn restore(storage: &dyn Storage, transcript: &Transcript) -> Result<(), Error> {
    let name = unused_name(storage, &transcript.meta);
    storage.replace(&name, &transcript.to_bytes()).map_err(storage.failure(Operation::Write, &name))
}

fn unused_name(storage: &dyn Storage, meta: &MatchMeta) -> Name {
    storage.unused_name(Directory::Data, &format!("{PREFIX}{:016x}", meta.id), ENDING)
}

/// Removes the journal `name` if it holds no play that `whole` lacks. Otherwise, or on any failure, it stays.
pub(super) fn discard_if_part_of(storage: &dyn Storage, name: &Name, whole: &Transcript) {
    let Ok(mut claim) = storage.claim(name) else { return };
    let Ok(bytes) = claim.read() else { return };
    if Transcript::read(&bytes).is_ok_and(|transcript| transcript.is_part_of(whole)) {
        let _ = claim.remove();
    }
}
