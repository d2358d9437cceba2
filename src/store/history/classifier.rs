//! Sorts a history's frames into matches (each once), removals, changes of owner and damage.

use std::io::{self, Read};

use rustc_hash::{FxHashMap, FxHashSet};

use super::torn::JunkLog;
use super::{Assignment, Entry, Fingerprint, Owners, Profile, Renaming};
use crate::store::frame::{Chunk, Frame, Reader};
use crate::store::payload::{Body, Decoder, Item, Unreadable};

/// Where a chunk begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FilePosition {
    pub file: u32,
    pub offset: u64,
}

#[derive(Default)]
pub(super) struct Classifier {
    decoder: Decoder,
    /// For each id, the checksum of the latest match with that id.
    checksums: FxHashMap<u64, u32>,
    /// Every match that shares its id with another.
    shared_ids: FxHashSet<Fingerprint>,
    /// Ids whose removal came before any match with that id.
    removed_ahead: Vec<u64>,
    renamings: Vec<Renaming>,
    assignments: Vec<Assignment>,
    sorted: Classified,
}

/// What the frames held, apart from the matches.
#[derive(Default)]
pub(super) struct Classified {
    pub removed: FxHashSet<Fingerprint>,
    /// Whether two matches have one id.
    pub has_shared_ids: bool,
    pub owners: Owners,
    /// The position of each renaming and assignment, in order.
    pub owner_changes: Vec<FilePosition>,
    /// The end of the last backup among the frames.
    pub backup: Option<BackupEnd>,
    pub newer: usize,
    pub torn: JunkLog,
}

/// What a backup has after its history.
pub(super) struct BackupEnd {
    pub profile: Profile,
    /// The bytes of each unfinished match's journal.
    pub journals: Vec<Vec<u8>>,
}

impl Classifier {
    pub(super) fn expect(&mut self, matches: usize) {
        self.checksums.reserve(matches);
    }

    /// Reads up to `chunks` frames of a file, and hands `visit` each match that is not a repeat. Returns whether the
    /// file has more.
    pub(super) fn read(
        &mut self,
        reader: &mut Reader<impl Read>,
        file: u32,
        chunks: usize,
        visit: &mut impl FnMut(Entry, Frame<'_>, Body<'_>),
    ) -> io::Result<bool> {
        for _ in 0..chunks {
            let place = FilePosition { file, offset: reader.offset() };
            match reader.next_chunk()? {
                Some(Chunk::Frame(frame)) => self.take_frame(place, frame, visit),
                Some(Chunk::Junk(bytes)) => self.sorted.torn.add_junk(place, bytes),
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    fn take_frame(
        &mut self,
        place: FilePosition,
        frame: Frame<'_>,
        visit: &mut impl FnMut(Entry, Frame<'_>, Body<'_>),
    ) {
        self.sorted.torn.mark_torn_copies_of(frame);
        match self.decoder.decode(frame) {
            Ok(Item::Match(summary, body)) => {
                let entry = Entry { summary, offset: place.offset, checksum: frame.checksum(), file: place.file };
                if self.is_new(entry.fingerprint()) {
                    visit(entry, frame, body);
                }
            }
            // A removal with no checksum means the nearest match before it, which is from the same computer.
            Ok(Item::Removal { id, checksum }) => match checksum.or(self.checksums.get(&id).copied()) {
                Some(checksum) => _ = self.sorted.removed.insert(Fingerprint { id, checksum }),
                None => self.removed_ahead.push(id),
            },
            Ok(Item::Renaming(renaming)) => {
                self.renamings.push(renaming);
                self.sorted.owner_changes.push(place);
            }
            Ok(Item::Assignment(assignment)) => {
                self.assignments.push(assignment);
                self.sorted.owner_changes.push(place);
            }
            Ok(Item::Profile(profile)) => self.sorted.backup = Some(BackupEnd { profile, journals: Vec::new() }),
            Ok(Item::Opening(..)) if let Some(backup) = &mut self.sorted.backup => {
                backup.journals.push(frame.bytes.into())
            }
            Ok(Item::JournalStep(_) | Item::Challenge(_))
                if let Some(journal) = self.sorted.backup.as_mut().and_then(|backup| backup.journals.last_mut()) =>
            {
                journal.extend(frame.bytes);
            }
            Err(Unreadable::Newer) => self.sorted.newer += 1,
            Ok(Item::Opening(..) | Item::JournalStep(_) | Item::Challenge(_)) | Err(Unreadable::Malformed) => {
                self.sorted.torn.add_damage(place, frame.bytes.len());
            }
        }
    }

    pub(super) fn conclude(mut self) -> Classified {
        for id in self.removed_ahead {
            self.sorted.removed.extend(self.checksums.get(&id).map(|&checksum| Fingerprint { id, checksum }));
        }
        let owners = Owners::new(self.assignments, self.renamings);
        Classified { has_shared_ids: !self.shared_ids.is_empty(), owners, ..self.sorted }
    }

    fn is_new(&mut self, fingerprint: Fingerprint) -> bool {
        match self.checksums.insert(fingerprint.id, fingerprint.checksum) {
            None => true,
            Some(earlier) if earlier == fingerprint.checksum => false,
            Some(earlier) => {
                self.shared_ids.insert(Fingerprint { checksum: earlier, ..fingerprint });
                self.shared_ids.insert(fingerprint)
            }
        }
    }
}
