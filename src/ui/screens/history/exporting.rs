//! Writing the listed matches to one of the player's files, a batch at a time.

use std::path::PathBuf;
use std::sync::Arc;

use super::listing::Listing;
use crate::store::export::{Exporter, Format};
use crate::store::{Cause, Doing, Error};
use crate::ui::host::{Destination, Files, NewFile};
use crate::work::{Step, Work};

const ROWS_A_STEP: usize = 2000;

/// What to do if a file of that name exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfTaken {
    Stop,
    Replace,
}

/// Why nothing was saved.
pub(super) enum NotSaved {
    Taken(PathBuf),
    NoFolder(PathBuf),
    NoName,
    Failed(Error),
}

pub(super) struct Saved {
    pub path: PathBuf,
    pub matches: usize,
}

struct Output {
    path: PathBuf,
    exporter: Exporter<Box<dyn NewFile>>,
    rows_written: usize,
}

pub(super) struct Exporting {
    files: Arc<dyn Files>,
    listing: Arc<Listing>,
    typed: String,
    format: Format,
    if_taken: IfTaken,
    output: Option<Output>,
}

impl Exporting {
    pub(super) fn new(
        files: Arc<dyn Files>,
        listing: Arc<Listing>,
        typed: String,
        format: Format,
        if_taken: IfTaken,
    ) -> Self {
        Self { files, listing, typed, format, if_taken, output: None }
    }

    fn open(&self) -> Result<Output, NotSaved> {
        let path = match self.files.destination(&self.typed, self.format.extension()) {
            Destination::Taken(path) if self.if_taken == IfTaken::Stop => return Err(NotSaved::Taken(path)),
            Destination::Free(path) | Destination::Taken(path) => path,
            Destination::NoFolder(folder) => return Err(NotSaved::NoFolder(folder)),
            Destination::NoName => return Err(NotSaved::NoName),
        };
        match self.files.create(&path).and_then(|file| Ok(Exporter::to_file(file, self.format)?)) {
            Ok(exporter) => Ok(Output { path, exporter, rows_written: 0 }),
            Err(cause) => Err(failure(&path, cause)),
        }
    }

    /// Returns what was saved, once all of it is.
    fn write_batch(&mut self) -> Result<Option<Saved>, NotSaved> {
        let Output { path, mut exporter, rows_written } = self.output.take().map_or_else(|| self.open(), Ok)?;
        let rows = &self.listing.rows;
        if rows_written == rows.len() {
            exporter.finish().map_err(Cause::from).and_then(NewFile::keep).map_err(|cause| failure(&path, cause))?;
            return Ok(Some(Saved { path, matches: rows.len() }));
        }
        let batch = &rows[rows_written..rows.len().min(rows_written + ROWS_A_STEP)];
        exporter
            .write(batch.iter().map(|&index| self.listing.summary(index)))
            .map_err(|error| failure(&path, error.into()))?;
        self.output = Some(Output { path, exporter, rows_written: rows_written + batch.len() });
        Ok(None)
    }
}

fn failure(path: &std::path::Path, cause: Cause) -> NotSaved {
    NotSaved::Failed(Error { doing: Doing::Write, place: path.display().to_string(), cause })
}

impl Work for Exporting {
    type Output = Result<Saved, NotSaved>;

    fn step(&mut self) -> Step<Self::Output> {
        match self.write_batch().transpose() {
            Some(outcome) => Step::Done(outcome),
            None => {
                let rows_written = self.output.as_ref().map_or(0, |output| output.rows_written);
                Step::Going(rows_written as f32 / self.listing.rows.len() as f32)
            }
        }
    }
}
