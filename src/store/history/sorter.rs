//! What the frames of a history come to: each match once, and what has been removed, given to another player or damaged.

use rustc_hash::{FxHashMap, FxHashSet};

use super::torn::Torn;
use super::{Assignment, Entry, Fingerprint, Owners, Profile, Renaming};
use crate::store::frame::Frame;
use crate::store::payload::{Body, Decoder, Item, Unreadable};

/// Where a chunk begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub file: u32,
    pub offset: u64,
}

/// Sorts frames by what they hold.
#[derive(Default)]
pub(super) struct Sorter {
    decoder: Decoder,
    /// For each id, the checksum of the latest match that bore it.
    checksums: FxHashMap<u64, u32>,
    /// Every match of the few ids that more than one bears.
    twins: FxHashSet<Fingerprint>,
    removed: FxHashSet<Fingerprint>,
    /// Ids that were removed before any match bore them.
    removed_ahead: Vec<u64>,
    renamings: Vec<Renaming>,
    assignments: Vec<Assignment>,
    owner_changes: Vec<Place>,
    backup: Option<BackupEnd>,
    newer: usize,
    torn: Torn,
}

/// What the frames held, apart from the matches.
pub(super) struct Sorted {
    pub removed: FxHashSet<Fingerprint>,
    /// Whether two matches have one id.
    pub has_twins: bool,
    pub owners: Owners,
    /// Where each renaming and assignment stands, in order.
    pub owner_changes: Vec<Place>,
    /// Of the last backup among the frames.
    pub backup: Option<BackupEnd>,
    pub newer: usize,
    pub torn: Torn,
}

/// What a backup has after its history.
pub(super) struct BackupEnd {
    pub profile: Profile,
    /// The bytes of each unfinished match's journal.
    pub journals: Vec<Vec<u8>>,
}

impl Sorter {
    /// Makes room for so many more matches.
    pub(super) fn expect(&mut self, matches: usize) {
        self.checksums.reserve(matches);
    }

    pub(super) fn take_junk(&mut self, place: Place, bytes: &[u8]) {
        self.torn.add_junk(place, bytes);
    }

    /// Hands `visit` a match that is not a repeat.
    pub(super) fn take_frame(&mut self, place: Place, frame: Frame<'_>, visit: &mut impl FnMut(Entry, Body<'_>)) {
        self.torn.forgive_copies_of(frame);
        match self.decoder.decode(frame) {
            Ok(Item::Match(summary, body)) => {
                let entry = Entry { summary, offset: place.offset, checksum: frame.checksum(), file: place.file };
                if self.is_new(entry.fingerprint()) {
                    visit(entry, body);
                }
            }
            // A removal with no checksum means the nearest match before it, which is from the same computer.
            Ok(Item::Removal { id, checksum }) => match checksum.or(self.checksums.get(&id).copied()) {
                Some(checksum) => _ = self.removed.insert(Fingerprint { id, checksum }),
                None => self.removed_ahead.push(id),
            },
            Ok(Item::Renaming(renaming)) => {
                self.renamings.push(renaming);
                self.owner_changes.push(place);
            }
            Ok(Item::Assignment(assignment)) => {
                self.assignments.push(assignment);
                self.owner_changes.push(place);
            }
            Ok(Item::Profile(profile)) => self.backup = Some(BackupEnd { profile, journals: Vec::new() }),
            Ok(Item::Opening(..)) if let Some(backup) = &mut self.backup => backup.journals.push(frame.bytes.into()),
            Ok(Item::Stretch(_) | Item::Challenge(_))
                if let Some(journal) = self.backup.as_mut().and_then(|backup| backup.journals.last_mut()) =>
            {
                journal.extend(frame.bytes);
            }
            Err(Unreadable::Newer) => self.newer += 1,
            Ok(Item::Opening(..) | Item::Stretch(_) | Item::Challenge(_)) | Err(Unreadable::Malformed) => {
                self.torn.add_damage(place, frame.bytes.len());
            }
        }
    }

    pub(super) fn conclude(self) -> Sorted {
        let Self { torn, newer, mut removed, checksums, owner_changes, backup, .. } = self;
        for id in self.removed_ahead {
            removed.extend(checksums.get(&id).map(|&checksum| Fingerprint { id, checksum }));
        }
        let owners = Owners::new(self.assignments, self.renamings);
        Sorted { removed, has_twins: !self.twins.is_empty(), owners, owner_changes, backup, newer, torn }
    }

    fn is_new(&mut self, fingerprint: Fingerprint) -> bool {
        match self.checksums.insert(fingerprint.id, fingerprint.checksum) {
            None => true,
            Some(earlier) if earlier == fingerprint.checksum => false,
            Some(earlier) => {
                self.twins.insert(Fingerprint { checksum: earlier, ..fingerprint });
                self.twins.insert(fingerprint)
            }
        }
    }
}
