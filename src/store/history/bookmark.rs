//! Reading only what is new, so that recording a match costs the same however long the history is.

use std::io::{Read, Seek, SeekFrom};
use std::sync::Arc;

use super::Entry;
use super::torn::JunkLog;
use crate::store::frame::{Chunk, MAX_PAYLOAD, Reader};
use crate::store::payload::{Decoder, Item};
use crate::store::{Cause, Name, Opened, Storage};

/// How many bytes a [`Tail`] keeps. A frame's last bytes are its checksum, so few are needed.
const TAIL_BYTES: usize = 32;
/// With more new matches than this, the history is reloaded instead.
const MOST_NEW_MATCHES: usize = 256;

/// A file's length and last bytes at some moment. While those bytes stay in place, it has only been appended to.
#[derive(Clone, Debug, Default)]
pub(in crate::store) struct Tail {
    pub length: u64,
    tail: Vec<u8>,
}

impl Tail {
    /// The tail of a file that is `length` long and ends with `frame`.
    pub(in crate::store) fn after(frame: &[u8], length: u64) -> Self {
        Self { length, tail: frame[frame.len().saturating_sub(TAIL_BYTES)..].to_vec() }
    }

    pub(super) fn at_end_of(opened: &mut Opened) -> Result<Self, Cause> {
        let length = opened.length;
        let tail = bytes_before(opened, length, length.min(TAIL_BYTES as u64) as usize)?;
        Ok(Self { length, tail })
    }

    /// Whether the tail's bytes are still in their place. If so, `opened` is left just after them.
    pub(in crate::store) fn holds_in(&self, opened: &mut Opened) -> Result<bool, Cause> {
        Ok(opened.length >= self.length && bytes_before(opened, self.length, self.tail.len())? == self.tail)
    }
}

fn bytes_before(opened: &mut Opened, end: u64, count: usize) -> Result<Vec<u8>, Cause> {
    let mut bytes = vec![0; count];
    opened.bytes.seek(SeekFrom::Start(end - count as u64))?;
    opened.bytes.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// How far each of the history's files has been read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bookmark {
    files: Vec<(Name, Tail)>,
    torn: Arc<JunkLog>,
}

/// The matches that were appended after a [`Bookmark`].
pub(crate) struct Appended {
    pub(super) entries: Vec<Entry>,
    pub(super) bookmark: Bookmark,
}

impl Appended {
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl Bookmark {
    pub(super) fn new(files: Vec<(Name, Tail)>, torn: JunkLog) -> Self {
        Self { files, torn: Arc::new(torn) }
    }

    pub(super) fn file(&self, index: u32) -> &Name {
        &self.files[index as usize].0
    }

    /// `None` if anything has happened but the appending of a few matches. The history must then be loaded afresh.
    pub(crate) fn news(&self, storage: &dyn Storage) -> Option<Appended> {
        if !super::files(storage).iter().eq(self.files.iter().map(|(name, _)| name)) {
            return None;
        }
        let mut news = Appended { entries: Vec::new(), bookmark: self.clone() };
        for (file, (name, tail)) in (0..).zip(&mut news.bookmark.files) {
            let mut opened = match storage.open_between_appends(name) {
                // A missing file or unreadable copy that gave nothing last time either is no change.
                Err(cause) if tail.length == 0 && (cause.is_not_found() || file > 0) => continue,
                opened => opened.ok()?,
            };
            let old_tail = std::mem::replace(tail, Tail::at_end_of(&mut opened).ok()?);
            if !old_tail.holds_in(&mut opened).ok()? {
                return None;
            }
            news.entries.extend(self.read_matches(opened, file, old_tail.length)?);
        }
        Some(news)
    }

    /// Reads the matches from `start` on. `opened` must already be at `start`.
    fn read_matches(&self, opened: Opened, file: u32, start: u64) -> Option<Vec<Entry>> {
        let new_bytes = opened.length - start;
        if new_bytes > MAX_PAYLOAD as u64 {
            return None;
        }
        let mut reader = Reader::new(opened.bytes.take(new_bytes));
        let mut decoder = Decoder::default();
        let mut entries = Vec::new();
        while reader.offset() < new_bytes {
            let offset = start + reader.offset();
            let Ok(Some(Chunk::Frame(frame))) = reader.next_chunk() else { return None };
            let Ok(Item::Match(summary, _)) = decoder.decode(frame) else { return None };
            // A frame that makes up for a torn copy changes what counts as damage.
            if self.torn.awaits(frame) || entries.len() == MOST_NEW_MATCHES {
                return None;
            }
            entries.push(Entry { summary, offset, checksum: frame.checksum(), file });
        }
        Some(entries)
    }
}
