//! A storage that counts what is done through it, and cannot open a file with "forbidden" in its name.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::platform::Disk;
use crate::store::{Cause, Claim, Directory, Name, Opened, Storage};

#[derive(Default)]
pub(super) struct Counts {
    pub bytes_read: AtomicUsize,
    pub opened: AtomicUsize,
    pub open_now: AtomicUsize,
    pub most_open: AtomicUsize,
}

pub(super) struct Watched {
    disk: Disk,
    pub counts: Arc<Counts>,
}

/// An open file, or a claim.
struct Counted<T> {
    inner: T,
    presence: Presence,
}

/// Counts as one open file until it is dropped.
struct Presence(Arc<Counts>);

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.open_now.fetch_sub(1, Relaxed);
    }
}

impl Watched {
    pub(super) fn new(disk: &Disk) -> Arc<Self> {
        Arc::new(Self { disk: disk.clone(), counts: Arc::default() })
    }

    fn count<T>(&self, inner: T) -> Box<Counted<T>> {
        self.counts.opened.fetch_add(1, Relaxed);
        let open_now = self.counts.open_now.fetch_add(1, Relaxed) + 1;
        self.counts.most_open.fetch_max(open_now, Relaxed);
        Box::new(Counted { inner, presence: Presence(self.counts.clone()) })
    }

    fn watch(&self, opened: Opened) -> Opened {
        Opened { bytes: self.count(opened.bytes), length: opened.length }
    }
}

impl<T: Read> Read for Counted<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.presence.0.bytes_read.fetch_add(count, Relaxed);
        Ok(count)
    }
}

impl<T: Seek> Seek for Counted<T> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

impl Claim for Counted<Box<dyn Claim>> {
    fn read(&mut self) -> Result<Vec<u8>, Cause> {
        self.inner.read()
    }

    fn append(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        self.inner.append(bytes)
    }

    fn sync(&mut self) -> Result<(), Cause> {
        self.inner.sync()
    }

    fn is_intact(&self) -> bool {
        self.inner.is_intact()
    }

    fn remove(self: Box<Self>) -> Result<(), Cause> {
        self.inner.remove()
    }
}

impl Storage for Watched {
    fn list(&self, directory: Directory) -> Vec<Name> {
        self.disk.list(directory)
    }

    fn prepare(&self, directory: Directory) -> Result<(), Cause> {
        self.disk.prepare(directory)
    }

    fn exists(&self, name: &Name) -> bool {
        self.disk.exists(name)
    }

    fn open(&self, name: &Name) -> Result<Opened, Cause> {
        Ok(self.watch(self.disk.open(name)?))
    }

    fn open_between_appends(&self, name: &Name) -> Result<Opened, Cause> {
        if name.file.contains("forbidden") {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        Ok(self.watch(self.disk.open_between_appends(name)?))
    }

    fn append(&self, name: &Name, bytes: &[u8]) -> Result<u64, Cause> {
        self.disk.append(name, bytes)
    }

    fn replace(&self, name: &Name, bytes: &[u8]) -> Result<(), Cause> {
        self.disk.replace(name, bytes)
    }

    fn rename(&self, name: &Name, new_name: &Name) -> Result<(), Cause> {
        self.disk.rename(name, new_name)
    }

    fn remove(&self, name: &Name) -> Result<(), Cause> {
        self.disk.remove(name)
    }

    fn is_claimed(&self, name: &Name) -> bool {
        self.disk.is_claimed(name)
    }

    fn claim(&self, name: &Name) -> Result<Box<dyn Claim>, Cause> {
        Ok(self.count(self.disk.claim(name)?))
    }

    fn create_claimed(&self, name: &Name, bytes: &[u8]) -> Result<Box<dyn Claim>, Cause> {
        Ok(self.count(self.disk.create_claimed(name, bytes)?))
    }

    fn locate(&self, name: &Name) -> String {
        self.disk.locate(name)
    }
}
