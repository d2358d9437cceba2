//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::NamedTempFile;

use super::Faults;
use crate::store::Cause;

/// A new file that takes the place of an old one when it is committed. If it is dropped instead, nothing has changed.
pub(in crate::platform::desktop) struct Replacement {
    temporary: NamedTempFile,
    path: PathBuf,
    folder: PathBuf,
    faults: Arc<Faults>,
}

impl Replacement {
    pub(in crate::platform::desktop) fn begin(path: &Path, faults: Arc<Faults>) -> Result<Self, Cause> {
        // Write through a symbolic link, not over it.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(Cause::NotPlain)?.to_owned();
        let create = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
        let temporary = tempfile::Builder::new().prefix(".saving-").make_in(&folder, create)?;
        if let Ok(old) = fs::metadata(&path) {
            if old.permissions().readonly() {
                return Err(Cause::ReadOnly);
            }
            // Some file systems, such as a memory stick's, have no permissions to set.
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        Ok(Self { temporary, path, folder, faults })
    }

    pub(super) fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Returns the file, still open.
    pub(in crate::platform::desktop) fn commit(self) -> Result<File, Cause> {
        super::sync(self.file(), 0, &self.faults)?;
        self.faults.checkpoint(|| Ok(()))?;
        let file = self.temporary.persist(&self.path).map_err(io::Error::from)?;
        super::sync_folder(&self.folder, &self.faults)?;
        Ok(file)
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        super::write(self.file(), bytes, &self.faults)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
