//! Writing the listed matches, or a backup, to one of the player's files, a batch at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::listing::Listing;
use crate::store::export::{Exporter, Format};
use crate::store::history::{self, Backup, BackupError};
use crate::store::settings::Settings;
use crate::store::{Cause, Directory, Error, Operation, Storage};
use crate::ui::host::{Destination, Files, Host, NewFile};
use crate::work::{Step, Work};

const ROWS_A_STEP: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents {
    List(Format),
    Backup,
}

impl Contents {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::List(format) => format.extension(),
            Self::Backup => history::EXTENSION,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfTaken {
    Stop,
    Replace,
}

pub(super) struct Request {
    pub contents: Contents,
    pub listing: Arc<Listing>,
    pub typed_path: String,
    pub if_taken: IfTaken,
    pub settings: Settings,
}

pub(super) enum NotSaved {
    Taken(PathBuf),
    /// The path names one of the game's own files.
    OwnFile(PathBuf),
    NoFolder(PathBuf),
    NoName,
    Failed(Error),
}

enum Output {
    List { exporter: Box<Exporter<Box<dyn NewFile>>>, rows_written: usize },
    Backup(Backup, Box<dyn NewFile>),
}

/// An export in progress. Its result is the path of the saved file.
pub(super) struct Exporting {
    files: Arc<dyn Files>,
    storage: Arc<dyn Storage>,
    request: Request,
    output: Option<(PathBuf, Output)>,
}

impl Exporting {
    pub(super) fn new(host: &Host, request: Request) -> Self {
        Self { files: host.files.clone(), storage: host.storage.clone(), request, output: None }
    }

    fn path(&self) -> Result<PathBuf, NotSaved> {
        match self.files.destination(&self.request.typed_path, self.request.contents.extension()) {
            Destination::Taken(path) if self.is_own_file(&path) => Err(NotSaved::OwnFile(path)),
            Destination::Taken(path) if self.request.if_taken == IfTaken::Stop => Err(NotSaved::Taken(path)),
            Destination::Free(path) | Destination::Taken(path) => Ok(path),
            Destination::NoFolder(folder) => Err(NotSaved::NoFolder(folder)),
            Destination::NoName => Err(NotSaved::NoName),
        }
    }

    fn is_own_file(&self, path: &Path) -> bool {
        let is_at_path = |name| self.files.is_same(Path::new(&self.storage.locate(&name)), path);
        self.request.contents == Contents::Backup && self.storage.list(Directory::Data).into_iter().any(is_at_path)
    }

    fn open(&self) -> Result<(PathBuf, Output), NotSaved> {
        let path = self.path()?;
        let file = self.files.create(&path).map_err(|cause| failure(&path, cause))?;
        let output = match self.request.contents {
            Contents::Backup => Output::Backup(
                Backup::open(self.storage.clone(), &self.request.settings).map_err(NotSaved::Failed)?,
                file,
            ),
            Contents::List(format) => {
                let exporter = Exporter::to_file(file, format).map_err(|error| failure(&path, error))?;
                Output::List { exporter: Box::new(exporter), rows_written: 0 }
            }
        };
        Ok((path, output))
    }

    fn write_batch(&mut self) -> Result<Step<PathBuf>, NotSaved> {
        let (path, mut output) = self.output.take().map_or_else(|| self.open(), Ok)?;
        if let Some(fraction) = self.write_some(&path, &mut output)? {
            self.output = Some((path, output));
            return Ok(Step::Going(fraction));
        }
        let file = match output {
            Output::List { exporter, .. } => exporter.finish().map_err(|error| failure(&path, error))?,
            Output::Backup(_, file) => file,
        };
        file.keep().map_err(|cause| failure(&path, cause))?;
        Ok(Step::Done(path))
    }

    /// Returns the fraction that is written, or `None` if nothing was left to write.
    fn write_some(&self, path: &Path, output: &mut Output) -> Result<Option<f32>, NotSaved> {
        let listing = &self.request.listing;
        match output {
            Output::List { rows_written, .. } if *rows_written == listing.sorted.len() => Ok(None),
            Output::List { exporter, rows_written } => {
                let batch = &listing.sorted[*rows_written..listing.sorted.len().min(*rows_written + ROWS_A_STEP)];
                let summaries = batch.iter().map(|&index| listing.summary(index));
                exporter.write(summaries).map_err(|error| failure(path, error))?;
                *rows_written += batch.len();
                Ok(Some(*rows_written as f32 / listing.sorted.len() as f32))
            }
            Output::Backup(backup, file) => match backup.copy_some(file) {
                Ok(has_more) => Ok(has_more.then(|| backup.fraction())),
                Err(BackupError::Reading(error)) => Err(NotSaved::Failed(error)),
                Err(BackupError::Writing(cause)) => Err(failure(path, cause)),
            },
        }
    }
}

fn failure(path: &Path, cause: impl Into<Cause>) -> NotSaved {
    NotSaved::Failed(Error { doing: Operation::Write, place: path.display().to_string(), cause: cause.into() })
}

impl Work for Exporting {
    type Output = Result<PathBuf, NotSaved>;

    fn step(&mut self) -> Step<Self::Output> {
        match self.write_batch() {
            Ok(step) => step.map(Ok),
            Err(why) => Step::Done(Err(why)),
        }
    }
}
