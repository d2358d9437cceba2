//! The few ways in which files are changed. Every write and sync passes through [`Disk`], so tests can fail each one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Something could not be done to a file.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub(crate) struct Error {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl Error {
    /// For `map_err`: says what was being done, and to which file.
    pub(crate) fn on(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { verb, path: path.into(), cause }
    }

    /// Whether the file does not exist.
    pub(crate) fn is_not_found(&self) -> bool {
        self.cause.kind() == io::ErrorKind::NotFound
    }
}

/// Makes changes to files that survive a power cut.
#[derive(Clone, Debug, Default)]
pub(crate) struct Disk {
    #[cfg(test)]
    pub(super) faults: std::sync::Arc<super::tests::Faults>,
}

impl Disk {
    /// Writes at the end of `file` and waits until it is on the disk.
    pub(super) fn append(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        let _start = file.seek(SeekFrom::End(0))?;
        #[cfg(test)]
        self.faults.step(|| file.write_all(&bytes[..bytes.len() / 2]))?;
        file.write_all(bytes)?;
        #[cfg(test)]
        self.faults.step(|| self.faults.lose_unsynced(file, _start))?;
        file.sync_data()
    }

    /// Replaces the file at `path`, or leaves it as it was.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.replace_and(path, bytes, |_| Ok(())).map(drop).map_err(Error::on("write", path))
    }

    /// Like [`replace`](Self::replace), but `prepare` sees the new file before anyone else can, and it stays open.
    pub(super) fn replace_and(
        &self,
        path: &Path,
        bytes: &[u8],
        prepare: fn(&File) -> io::Result<()>,
    ) -> io::Result<File> {
        // Write through a symbolic link, not over it.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        let create = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
        let temporary = tempfile::Builder::new().prefix(".saving-").make_in(folder, create)?;
        if let Ok(old) = fs::metadata(&path) {
            if old.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            temporary.as_file().set_permissions(old.permissions())?;
        }
        prepare(temporary.as_file())?;
        self.append(temporary.as_file(), bytes)?;
        self.checkpoint()?;
        let file = temporary.persist(&path)?;
        self.sync_folder(folder)?;
        Ok(file)
    }

    /// Makes a new name in `folder` durable. Windows cannot open a folder, and does not need to.
    pub(super) fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        self.checkpoint()?;
        if cfg!(unix) {
            match File::open(folder)?.sync_all() {
                // Some network and FUSE file systems cannot; the file's own sync has to do there.
                Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {}
                synced => synced?,
            }
        }
        Ok(())
    }

    pub(super) fn remove(&self, path: &Path) -> io::Result<()> {
        self.checkpoint()?;
        fs::remove_file(path)
    }

    /// A place where a test may inject a failure.
    fn checkpoint(&self) -> io::Result<()> {
        #[cfg(test)]
        self.faults.step(|| Ok(()))?;
        Ok(())
    }
}

/// Tries `lock` until it succeeds or `patience` runs out.
pub(super) fn lock_within(patience: Duration, lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => {
                return Err(io::Error::new(io::ErrorKind::WouldBlock, "another program has it locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Opens a file to read, but not a folder or a pipe: opening a pipe could wait for ever.
pub(super) fn open_plain(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::open(path)
}

/// Reads a whole file, or refuses one of more than `limit_kib`.
pub(super) fn read_limited(path: &Path, limit_kib: u64) -> Result<Vec<u8>, Error> {
    let read = || {
        let mut bytes = Vec::new();
        open_plain(path)?.take(limit_kib * 1024 + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit_kib * 1024 {
            let limit = if limit_kib < 1024 { format!("{limit_kib} KiB") } else { format!("{} MiB", limit_kib / 1024) };
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than the limit of {limit}")));
        }
        Ok(bytes)
    };
    read().map_err(Error::on("read", path))
}

/// The first of `path.suffix`, `path.suffix-2`, … that does not exist.
pub(super) fn unused_name(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.with_added_extension(suffix);
    for number in 2.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = path.with_added_extension(format!("{suffix}-{number}"));
    }
    name
}
