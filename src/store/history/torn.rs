//! Tells damage from the remains of a write that failed and was then made again.
//!
//! A full disk leaves the first part of a frame in the file. If that frame follows whole, nothing has been lost.

use std::collections::{BTreeSet, HashMap};

use super::Damage;
use super::classifier::FilePosition;
use crate::store::Name;
use crate::store::frame::{self, Frame};

/// Enough of a frame to hold its length and its match's id, so that no two frames begin alike.
const KEY_BYTES: usize = 24;

#[derive(Debug)]
struct Junk {
    place: FilePosition,
    length: usize,
    /// How many of the junk's first bytes must match a frame, and their checksum.
    compared: usize,
    checksum: u32,
    is_torn_copy: bool,
}

/// The junk that a scan has met.
#[derive(Debug, Default)]
pub(super) struct JunkLog {
    junk: Vec<Junk>,
    /// The indices of junk that may yet prove to be a torn copy, by its first bytes.
    suspects: HashMap<Box<[u8]>, Vec<usize>>,
    /// How long the keys of `suspects` can be.
    key_lengths: BTreeSet<usize>,
}

impl JunkLog {
    pub(super) fn add_junk(&mut self, place: FilePosition, bytes: &[u8]) {
        // A retry that was torn inside its marker is joined to this junk, so strip such stubs from the end.
        let mut copy = bytes;
        while let Some(stub) = frame::marker_stub(copy) {
            copy = &copy[..copy.len() - stub];
        }
        if !frame::begins_like_a_frame(copy) {
            return self.add_damage(place, bytes.len());
        }
        let key = &copy[..copy.len().min(KEY_BYTES)];
        self.key_lengths.insert(key.len());
        self.suspects.entry(key.into()).or_default().push(self.junk.len());
        let checksum = crc32fast::hash(copy);
        self.junk.push(Junk { place, length: bytes.len(), compared: copy.len(), checksum, is_torn_copy: false });
    }

    /// Notes bytes that cannot be a torn copy of anything.
    pub(super) fn add_damage(&mut self, place: FilePosition, length: usize) {
        self.junk.push(Junk { place, length, compared: 0, checksum: 0, is_torn_copy: false });
    }

    /// Whether some junk may be a torn copy of `frame`.
    pub(super) fn awaits(&self, frame: Frame<'_>) -> bool {
        let mut keys = self.key_lengths.iter().filter_map(|&length| frame.bytes.get(..length));
        keys.any(|key| self.suspects.contains_key(key))
    }

    /// Marks junk that is a torn copy of `frame`. Each suspect is compared once at most, which keeps the work linear.
    #[inline]
    pub(super) fn mark_torn_copies_of(&mut self, frame: Frame<'_>) {
        if self.suspects.is_empty() {
            return;
        }
        for key in self.key_lengths.iter().filter_map(|&length| frame.bytes.get(..length)) {
            for index in self.suspects.remove(key).unwrap_or_default() {
                let junk = &mut self.junk[index];
                junk.is_torn_copy = frame.bytes.get(..junk.compared).map(crc32fast::hash) == Some(junk.checksum);
            }
        }
    }

    /// A lower bound on the records lost: one for each frame that begins in damage, or else one for each damaged range.
    pub(super) fn lost_records(&self) -> usize {
        let mut lost = 0;
        let mut end_of_last = None;
        for junk in self.junk.iter().filter(|junk| !junk.is_torn_copy) {
            let begins_a_frame = junk.compared > 0;
            lost += usize::from(begins_a_frame || end_of_last != Some(junk.place.offset));
            end_of_last = Some(junk.place.offset + junk.length as u64);
        }
        lost
    }

    /// The junk that is no torn copy, for each of the files `names`.
    pub(super) fn damage(&self, names: &[Name]) -> Vec<Damage> {
        let mut damages = Vec::new();
        for in_one_file in self.junk.chunk_by(|one, next| one.place.file == next.place.file) {
            let file = names[in_one_file[0].place.file as usize].file.clone();
            let mut damage = Damage { file, stretches: Vec::new(), bytes: 0 };
            for junk in in_one_file.iter().filter(|junk| !junk.is_torn_copy) {
                let stretch = junk.place.offset..junk.place.offset + junk.length as u64;
                damage.bytes += junk.length as u64;
                match damage.stretches.last_mut() {
                    Some(last) if last.end == stretch.start => last.end = stretch.end,
                    _ => damage.stretches.push(stretch),
                }
            }
            if damage.bytes > 0 {
                damages.push(damage);
            }
        }
        damages
    }
}
