//! A backup is a history file: all the history's files, end to end, followed by the settings and the journals.

use std::io::{self, Cursor, Read, Write};
use std::sync::Arc;

use crate::store::settings::{self, Settings};
use crate::store::storage::Readable;
use crate::store::{Cause, Error, Name, Operation, Storage, payload, textures, unfinished};

pub(crate) const EXTENSION: &str = "bin";
const BYTES_A_STEP: u64 = 1 << 20;

/// Who made a backup, and how they had set the game.
#[derive(Debug)]
pub(in crate::store) struct Profile {
    /// In the format of the settings file.
    pub settings: String,
    /// A PNG of the texture in use, if that is one of the player's pictures. Otherwise it is empty.
    pub picture: Vec<u8>,
}

#[derive(Debug)]
pub(crate) enum BackupError {
    Reading(Error),
    Writing(Cause),
}

/// Copies the history, a little at a time.
pub(crate) struct Backup {
    storage: Arc<dyn Storage>,
    /// What is left to copy of each file, the next one last.
    files: Vec<(Name, io::Take<Box<dyn Readable>>)>,
    total_bytes: u64,
}

impl Backup {
    /// Unlike the list of matches, a backup may not pass over a conflict copy that cannot be read.
    pub(crate) fn open(storage: Arc<dyn Storage>, settings: &Settings) -> Result<Self, Error> {
        let picture = textures::as_png(&*storage, &settings.texture).unwrap_or_default();
        let mut end = payload::profile_frame(&Profile { settings: settings::to_text(settings), picture });
        end.extend(unfinished::all_as_bytes(&*storage));
        let length = end.len() as u64;
        let mut files = vec![(super::main_file(), (Box::new(Cursor::new(end)) as Box<dyn Readable>).take(length))];
        for name in super::files(&*storage).into_iter().rev() {
            match storage.open_between_appends(&name) {
                Ok(opened) => files.push((name, opened.bytes.take(opened.length))),
                Err(cause) if cause.is_not_found() => {}
                Err(cause) => return Err(storage.failure(Operation::Read, &name)(cause)),
            }
        }
        let total_bytes = files.iter().map(|(_, rest)| rest.limit()).sum();
        Ok(Self { storage, files, total_bytes })
    }

    /// Returns whether there is more to copy.
    pub(crate) fn copy_some(&mut self, out: &mut impl Write) -> Result<bool, BackupError> {
        let Some((name, rest)) = self.files.last_mut() else { return Ok(false) };
        let mut bytes = Vec::new();
        let read = rest.take(BYTES_A_STEP).read_to_end(&mut bytes).map_err(Cause::from);
        read.map_err(self.storage.failure(Operation::Read, name)).map_err(BackupError::Reading)?;
        out.write_all(&bytes).map_err(|error| BackupError::Writing(error.into()))?;
        if bytes.is_empty() {
            self.files.pop();
        }
        Ok(true)
    }

    /// How much has been copied, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        let left: u64 = self.files.iter().map(|(_, rest)| rest.limit()).sum();
        1.0 - left as f32 / self.total_bytes.max(1) as f32
    }
}
