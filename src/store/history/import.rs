//! Adding the matches of another history file to this one. It only appends, and only once the whole file has been read.

use std::io::{self, Read};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::scan::Scan;
use super::sorter::{Place, Sorter};
use super::{Entry, Fingerprint, MAX_IMPORT_KIB, Renaming};
use crate::store::frame::{Chunk, Reader};
use crate::store::storage::Readable;
use crate::store::{Cause, Chosen, Doing, Error, Storage, payload};
use crate::work::{Step, Work};

const KNOWN_MATCHES_A_STEP: usize = 4096;
/// Each new match is replayed, so a step takes few.
const INCOMING_BYTES_A_STEP: u64 = 8 << 10;
const BYTES_AN_APPEND: usize = 1 << 20;

/// What a file held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub new: usize,
    pub already_there: usize,
    /// Records that are damaged, do not replay to their own result, or are [`newer`](Self::newer).
    pub unreadable: usize,
    /// Records that only a later release can read.
    pub newer: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    NoRecord { place: String },
    File(Error),
}

/// What the history holds already.
#[derive(Default)]
struct Known {
    /// The removed ones too, so that an old backup does not bring them back.
    matches: FxHashSet<Fingerprint>,
    renamings: Vec<Renaming>,
}

enum Stage {
    ReadingOurs(Box<Scan>),
    ReadingTheirs,
    /// The frames that are left to append, the next one last.
    Writing(Vec<Vec<u8>>),
}

pub(crate) struct Importing {
    storage: Arc<dyn Storage>,
    place: String,
    reader: Reader<io::Take<Box<dyn Readable>>>,
    length: u64,
    stage: Stage,
    known: Known,
    sorter: Sorter,
    new_matches: Vec<(Fingerprint, Vec<u8>)>,
    imported: Imported,
}

impl Importing {
    pub(crate) fn new(storage: Arc<dyn Storage>, Chosen { place, opened }: Chosen) -> Result<Self, ImportError> {
        let opened = match opened.and_then(|opened| opened.within(MAX_IMPORT_KIB)) {
            Ok(opened) => opened,
            Err(cause) => return Err(unreadable(place, cause)),
        };
        Ok(Self {
            stage: Stage::ReadingOurs(Box::new(Scan::new(storage.clone()))),
            storage,
            place,
            length: opened.length,
            reader: Reader::new(opened.bytes.take(opened.length)),
            known: Known::default(),
            sorter: Sorter::default(),
            new_matches: Vec::new(),
            imported: Imported::default(),
        })
    }

    /// Returns whether there is more to do.
    fn advance(&mut self) -> Result<bool, ImportError> {
        match &mut self.stage {
            Stage::ReadingOurs(scan) => {
                let note = |entry: Entry, _: payload::Body<'_>| _ = self.known.matches.insert(entry.fingerprint());
                if !scan.advance(KNOWN_MATCHES_A_STEP, note).map_err(ImportError::File)? {
                    self.known.renamings = scan.conclude().renamings;
                    self.stage = Stage::ReadingTheirs;
                }
            }
            Stage::ReadingTheirs => {
                let has_more = self.read_some().map_err(|error| unreadable(self.place.clone(), error.into()))?;
                if !has_more {
                    self.stage = Stage::Writing(self.frames_to_append()?);
                }
            }
            Stage::Writing(frames) if frames.is_empty() => return Ok(false),
            Stage::Writing(frames) => {
                let mut batch = Vec::new();
                while let Some(frame) = frames.pop_if(|_| batch.len() < BYTES_AN_APPEND) {
                    batch.extend(frame);
                }
                super::append(&*self.storage, &batch).map_err(ImportError::File)?;
            }
        }
        Ok(true)
    }

    /// Returns whether the file has more.
    fn read_some(&mut self) -> io::Result<bool> {
        let stop = self.reader.offset() + INCOMING_BYTES_A_STEP;
        while self.reader.offset() < stop {
            let place = Place { file: 0, offset: self.reader.offset() };
            match self.reader.next_chunk()? {
                None => return Ok(false),
                Some(Chunk::Junk(bytes)) => self.sorter.take_junk(place, bytes),
                Some(Chunk::Frame(frame)) => self.sorter.take_frame(place, frame, &mut |entry, body| {
                    let fingerprint = entry.fingerprint();
                    if self.known.matches.contains(&fingerprint) {
                        self.imported.already_there += 1;
                    } else if body.into_record(entry.summary).is_ok_and(|record| record.verify().is_ok()) {
                        self.new_matches.push((fingerprint, frame.bytes.to_vec()));
                    } else {
                        self.imported.unreadable += 1;
                    }
                }),
            }
        }
        Ok(true)
    }

    /// The next one last. Removals are written first, so that an import that is cut short can simply be repeated.
    fn frames_to_append(&mut self) -> Result<Vec<Vec<u8>>, ImportError> {
        let sorted = std::mem::take(&mut self.sorter).conclude();
        let matches = self.new_matches.len() + self.imported.already_there + self.imported.unreadable;
        if matches + sorted.newer + sorted.removed.len() + sorted.renamings.len() == 0 {
            return Err(ImportError::NoRecord { place: self.place.clone() });
        }
        self.imported.new = self.new_matches.len();
        self.imported.newer = sorted.newer;
        self.imported.unreadable += sorted.newer + sorted.torn.lost_records();

        let mut frames = Vec::new();
        // A match that was removed there arrives removed. One that is here already stays as it is.
        for (fingerprint, _) in &self.new_matches {
            if sorted.removed.contains(fingerprint) {
                frames.push(super::removal_of(*fingerprint));
            }
        }
        for renaming in sorted.renamings {
            if !self.known.renamings.contains(&renaming) {
                frames.push(payload::renaming_frame(&renaming));
                self.known.renamings.push(renaming);
            }
        }
        frames.extend(self.new_matches.drain(..).map(|(_, frame)| frame));
        frames.reverse();
        Ok(frames)
    }
}

fn unreadable(place: String, cause: Cause) -> ImportError {
    ImportError::File(Error { doing: Doing::Read, place, cause })
}

impl Work for Importing {
    type Output = Result<Imported, ImportError>;

    fn step(&mut self) -> Step<Self::Output> {
        match self.advance() {
            Ok(true) => Step::Going(self.reader.offset() as f32 / self.length.max(1) as f32),
            Ok(false) => Step::Done(Ok(self.imported)),
            Err(error) => Step::Done(Err(error)),
        }
    }
}
