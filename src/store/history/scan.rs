//! One pass over the history's files, which loading and verifying share.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use super::Entry;
use super::bookmark::{Bookmark, Tail};
use super::classifier::{Classified, Classifier};
use crate::store::frame::{Frame, Reader};
use crate::store::payload::Body;
use crate::store::storage::Readable;
use crate::store::{Cause, Error, Name, Opened, Operation, Storage};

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
    tails: Vec<Tail>,
    reader: Option<Reader<io::Take<Box<dyn Readable>>>>,
    classifier: Classifier,
    unreadable_copies: Vec<Error>,
}

impl Scan {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            names: Vec::new(),
            total_bytes: 0,
            tails: Vec::new(),
            reader: None,
            classifier: Classifier::default(),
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
        let file = self.tails.len() - 1;
        let read = self.classifier.read(reader, file as u32, chunks, &mut visit);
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
        let Some(name) = self.names.get(self.tails.len()) else { return Ok(false) };
        let open = || -> Result<(Opened, Tail), Cause> {
            let mut opened = self.storage.open_between_appends(name)?;
            let tail = Tail::at_end_of(&mut opened)?;
            opened.bytes.rewind()?;
            Ok((opened, tail))
        };
        match open() {
            Ok((Opened { bytes, length }, tail)) => {
                self.tails.push(tail);
                self.classifier.expect((length / USUAL_MATCH_BYTES).min(MOST_IDS_RESERVED) as usize);
                self.reader = Some(Reader::new(bytes.take(length)));
            }
            Err(cause) if cause.is_not_found() => self.tails.push(Tail::default()),
            Err(cause) => {
                self.tails.push(Tail::default());
                return self.give_up_on(self.tails.len() - 1, cause);
            }
        }
        Ok(true)
    }

    /// Without the main file there is no history to show, but a copy that cannot be read must not hide the rest.
    fn give_up_on(&mut self, file: usize, cause: Cause) -> Result<bool, Error> {
        let error = self.storage.failure(Operation::Read, &self.names[file])(cause);
        if file == 0 {
            return Err(error);
        }
        self.unreadable_copies.push(error);
        Ok(true)
    }

    /// How much of all the files has been read, from 0 to 1.
    pub(super) fn fraction(&self) -> f32 {
        let opened: u64 = self.tails.iter().map(|tail| tail.length).sum();
        let unread = match (&self.reader, self.tails.last()) {
            (Some(reader), Some(tail)) => tail.length - reader.offset(),
            _ => 0,
        };
        (opened - unread) as f32 / self.total_bytes.max(opened).max(1) as f32
    }

    /// Takes out what was found, once [`advance`](Self::advance) has said that nothing is left.
    pub(super) fn conclude(&mut self) -> (Classified, Skipped, Bookmark) {
        let mut sorted = std::mem::take(&mut self.classifier).conclude();
        let torn = std::mem::take(&mut sorted.torn);
        let damage = torn.damage(&self.names);
        let files = self.names.drain(..).zip(self.tails.drain(..)).collect();
        let skipped = Skipped { damage, newer: sorted.newer, copies: std::mem::take(&mut self.unreadable_copies) };
        (sorted, skipped, Bookmark::new(files, torn))
    }
}
