//! The history: appended to, never rewritten, and read past any damage.
//!
//! The game writes to `history.bin`. It also reads the copies that sync tools leave beside that file when two
//! computers have both changed it, so that neither computer's matches are hidden.

mod backup;
mod bookmark;
mod classifier;
mod fetching;
mod import;
mod incoming;
mod loading;
mod owners;
mod scan;
mod torn;
mod verify;

use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use backup::Profile;
pub(crate) use backup::{Backup, BackupError, EXTENSION};
pub(super) use bookmark::Tail;
pub(crate) use bookmark::{Appended, Bookmark};
pub(crate) use fetching::{Fetching, Unplayable};
pub(crate) use import::{FileOwner, Imported, Importing};
pub(crate) use incoming::{Examining, ImportError, Incoming};
pub(crate) use loading::{Loaded, Loading};
pub(super) use owners::Renaming;
pub(crate) use owners::{Assignment, Owners};
pub(crate) use scan::{Damage, Skipped};
pub(crate) use verify::{Findings, Flaw, Verifying};

use self::classifier::FilePosition;
use super::frame::{Chunk, Reader};
pub(crate) use super::payload::match_frame;
use super::payload::{Decoder, Item};
use super::{Cause, Directory, Error, Name, Operation, Storage};
use crate::play::{MatchMeta, Record, Summary};

/// The file that the game appends to.
pub(crate) const MAIN_FILE: &str = "history.bin";
/// The largest file that can be imported: about half a million matches.
pub(crate) const MAX_IMPORT_KIB: u64 = 256 << 10;

pub(crate) fn main_file() -> Name {
    Name::new(Directory::Data, MAIN_FILE)
}

/// The main file, whether or not it exists, and then its copies, such as `history (conflicted copy).bin`.
fn files(storage: &dyn Storage) -> Vec<Name> {
    let mut names = storage.list(Directory::Data);
    names.retain(|name| name.file != MAIN_FILE && name.file.starts_with("history") && name.file.ends_with(".bin"));
    names.sort();
    names.insert(0, main_file());
    names
}

/// Tells one recorded match from every other. An id alone does not: a match that was copied to a second computer
/// half played can be finished on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint {
    pub(super) id: u64,
    /// The checksum of the match's frame.
    pub(super) checksum: u32,
}

/// A recorded match, and where its actions are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub summary: Summary,
    offset: u64,
    checksum: u32,
    /// An index into the history's files.
    file: u32,
}

impl Entry {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint { id: self.summary.meta.id, checksum: self.checksum }
    }

    fn started_at_ms(&self) -> i64 {
        self.summary.meta.started_at_ms
    }
}

/// Every match's summary. Actions stay in their file until a [`Location`] is read.
#[derive(Debug, Default)]
pub(crate) struct History {
    /// The matches that have not been removed, oldest first.
    pub entries: Vec<Entry>,
    pub skipped: Skipped,
    /// Already applied to the entries.
    pub owners: Owners,
    /// The position of each renaming and assignment, in order.
    owner_changes: Vec<FilePosition>,
    /// Oldest first.
    removed: Vec<Entry>,
    bookmark: Arc<Bookmark>,
}

impl History {
    pub(crate) fn bookmark(&self) -> Arc<Bookmark> {
        self.bookmark.clone()
    }

    /// Adds the appended matches that are not listed yet, and returns them.
    pub(crate) fn extend(&mut self, news: Appended) -> Vec<Summary> {
        self.bookmark = Arc::new(news.bookmark);
        let mut added = Vec::new();
        for mut entry in news.entries {
            if self.record_like(&entry.summary).is_some() {
                continue;
            }
            self.owners.apply(&mut entry.summary.meta);
            added.push(entry.summary.clone());
            let place = self.entries.partition_point(|other| other.started_at_ms() <= entry.started_at_ms());
            if self.entries.len() == self.entries.capacity() {
                // Doubling would leave half of a long list's memory unused.
                self.entries.reserve_exact(self.entries.len() / 16 + 16);
            }
            self.entries.insert(place, entry);
        }
        added
    }

    /// Every record with this match's id and start time, removed ones included.
    pub(crate) fn records_of<'a>(&'a self, meta: &'a MatchMeta) -> impl Iterator<Item = &'a Entry> {
        let begun_together = |entries: &'a [Entry]| {
            let first = entries.partition_point(|entry| entry.started_at_ms() < meta.started_at_ms);
            entries[first..].iter().take_while(|entry| entry.started_at_ms() == meta.started_at_ms)
        };
        let candidates = begun_together(&self.entries).chain(begun_together(&self.removed));
        candidates.filter(|entry| entry.summary.meta.id == meta.id)
    }

    /// The record of this very match, under any owner. A match that two releases have both recorded has two checksums.
    fn record_like<'a>(&'a self, summary: &'a Summary) -> Option<&'a Entry> {
        self.records_of(&summary.meta)
            .find(|known| known.summary == Summary { meta: known.summary.meta.clone(), ..summary.clone() })
    }

    /// Lists a match that two releases have both recorded once, or not at all if either record was removed.
    fn drop_other_versions(&mut self) {
        self.entries.dedup_by(|one, other| one.summary == other.summary);
        let removed: FxHashMap<_, _> =
            self.removed.iter().map(|entry| (entry.summary.meta.id, &entry.summary)).collect();
        self.entries.retain(|entry| removed.get(&entry.summary.meta.id) != Some(&&entry.summary));
    }

    /// The ids of a player's matches, removed ones included.
    pub(crate) fn matches_of<'a>(&'a self, player: &'a str) -> impl Iterator<Item = u64> {
        let metas = self.entries.iter().chain(&self.removed).map(|entry| &entry.summary.meta);
        metas.filter(move |meta| *meta.player == *player).map(|meta| meta.id)
    }

    /// The ids of the listed matches that came to their owner together with this one: no change of owner stands
    /// between them in the file. That tells what was played here from what an import brought under the same name.
    pub(crate) fn listed_together_with(&self, entry: &Entry) -> Vec<u64> {
        let batch = |entry: &Entry| {
            let place = FilePosition { file: entry.file, offset: entry.offset };
            (entry.file, self.owner_changes.partition_point(|&change| change < place))
        };
        let is_together =
            |other: &&Entry| other.summary.meta.player == entry.summary.meta.player && batch(other) == batch(entry);
        self.entries.iter().filter(is_together).map(|other| other.summary.meta.id).collect()
    }

    pub(crate) fn locate(&self, entry: &Entry) -> Location {
        Location { name: self.bookmark.file(entry.file).clone(), entry: entry.clone() }
    }
}

/// Where to read one match whole, without holding on to the [`History`].
pub(crate) struct Location {
    name: Name,
    entry: Entry,
}

impl Location {
    pub(crate) fn read(&self, storage: &dyn Storage) -> Result<Record, Error> {
        self.read_frame(storage).map_err(storage.failure(Operation::Read, &self.name))
    }

    fn read_frame(&self, storage: &dyn Storage) -> Result<Record, Cause> {
        let mut bytes = storage.open(&self.name)?.bytes;
        bytes.seek(SeekFrom::Start(self.entry.offset))?;
        let mut reader = Reader::new(bytes);
        if let Some(Chunk::Frame(frame)) = reader.next_chunk()?
            && frame.checksum() == self.entry.checksum
            && let Ok(Item::Match(_, body)) = Decoder::default().decode(frame)
        {
            return body.into_record(self.entry.summary.clone()).map_err(|_| Cause::Changed);
        }
        Err(Cause::Changed)
    }
}

/// Appends a frame, and returns the file's new length.
///
/// After an error, all or part of the frame may be in the file. Trying again is safe: readers drop a true repeat,
/// and pass over a torn copy of a frame that follows whole.
pub(crate) fn append(storage: &dyn Storage, frame: &[u8]) -> Result<u64, Error> {
    let name = main_file();
    storage.append(&name, frame).map_err(storage.failure(Operation::Write, &name))
}
