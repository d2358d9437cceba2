//! One pass over the history's files, which loading and verifying share.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use super::Entry;
use super::bookmark::{Bookmark, Tail};
use super::sorter::{Sorted, Sorter};
use crate::store::frame::{Frame, Reader};
use crate::store::payload::Body;
use crate::store::storage::Readable;
use crate::store::{Cause, Doing, Error, Name, Opened, Storage};

/// About what a match takes in the file.
const USUAL_MATCH_BYTES: u64 = 500;
/// Room for more ids than this is made as they come, since a long file may hold nothing but junk.
const MOST_IDS_RESERVED: u64 = 1 << 18;

/// The damaged byte ranges of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub file: String,
    /// In order, and never empty.
    pub stretches: Vec<Range<u64>>,
    /// The total length of the ranges.
    pub bytes: u64,
}

/// The parts of the history that could not be read. They stay in their files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skipped {
    pub damage: Vec<Damage>,
    /// Intact records that a newer version wrote.
    pub newer: usize,
    /// Why each conflict copy that could not be read was passed over.
    pub copies: Vec<Error>,
}

impl Skipped {
    pub(crate) fn damaged_bytes(&self) -> u64 {
        self.damage.iter().map(|damage| damage.bytes).sum()
    }
}

pub(super) struct Scan {
    storage: Arc<dyn Storage>,
    names: Vec<Name>,
    /// The total length of the files when they were listed.
    total_bytes: u64,
    /// One for each file that has been opened.
    marks: Vec<Tail>,
    reader: Option<Reader<io::Take<Box<dyn Readable>>>>,
    sorter: Sorter,
    unreadable_copies: Vec<Error>,
}

impl Scan {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            names: Vec::new(),
            total_bytes: 0,
            marks: Vec::new(),
            reader: None,
            sorter: Sorter::default(),
            unreadable_copies: Vec::new(),
        }
    }

    /// Reads up to `chunks` frames, and hands `visit` each match that is not a repeat. Returns whether any are left.
    pub(super) fn advance(
        &mut self,
        chunks: usize,
        mut visit: impl FnMut(Entry, Frame<'_>, Body<'_>),
    ) -> Result<bool, Error> {
        if self.names.is_empty() {
            self.names = super::files(&*self.storage);
            let lengths = self.names.iter().filter_map(|name| Some(self.storage.open(name).ok()?.length));
            self.total_bytes = lengths.sum();
        }
        let Some(reader) = &mut self.reader else { return self.open_next_file() };
        let file = self.marks.len() - 1;
        let read = self.sorter.read(reader, file as u32, chunks, &mut visit);
        if !matches!(read, Ok(true)) {
            self.reader = None;
        }
        if let Err(error) = read {
            return self.give_up_on(file, error.into());
        }
        Ok(true)
    }

    /// Returns whether there was a next file.
    fn open_next_file(&mut self) -> Result<bool, Error> {
        let Some(name) = self.names.get(self.marks.len()) else { return Ok(false) };
        let open = || -> Result<(Opened, Tail), Cause> {
            let mut opened = self.storage.open_between_appends(name)?;
            let mark = Tail::at_end_of(&mut opened)?;
            opened.bytes.rewind()?;
            Ok((opened, mark))
        };
        match open() {
            Ok((Opened { bytes, length }, mark)) => {
                self.marks.push(mark);
                self.sorter.expect((length / USUAL_MATCH_BYTES).min(MOST_IDS_RESERVED) as usize);
                self.reader = Some(Reader::new(bytes.take(length)));
            }
            Err(cause) if cause.is_not_found() => self.marks.push(Tail::default()),
            Err(cause) => {
                self.marks.push(Tail::default());
                return self.give_up_on(self.marks.len() - 1, cause);
            }
        }
        Ok(true)
    }

    /// Without the main file there is no history to show, but a copy that cannot be read must not hide the rest.
    fn give_up_on(&mut self, file: usize, cause: Cause) -> Result<bool, Error> {
        let error = self.storage.failure(Doing::Read, &self.names[file])(cause);
        if file == 0 {
            return Err(error);
        }
        self.unreadable_copies.push(error);
        Ok(true)
    }

    /// How much of all the files has been read, from 0 to 1.
    pub(super) fn fraction(&self) -> f32 {
        let opened: u64 = self.marks.iter().map(|mark| mark.length).sum();
        let unread = match (&self.reader, self.marks.last()) {
            (Some(reader), Some(mark)) => mark.length - reader.offset(),
            _ => 0,
        };
        (opened - unread) as f32 / self.total_bytes.max(opened).max(1) as f32
    }

    /// Takes out what was found, once [`advance`](Self::advance) has said that nothing is left.
    pub(super) fn conclude(&mut self) -> (Sorted, Skipped, Bookmark) {
        let mut sorted = std::mem::take(&mut self.sorter).conclude();
        let torn = std::mem::take(&mut sorted.torn);
        let damage = torn.damage(&self.names);
        let files = self.names.drain(..).zip(self.marks.drain(..)).collect();
        let skipped = Skipped { damage, newer: sorted.newer, copies: std::mem::take(&mut self.unreadable_copies) };
        (sorted, skipped, Bookmark::new(files, torn))
    }
}
