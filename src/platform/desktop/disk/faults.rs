//! Failures that tests inject. The game itself uses the default, which has none.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Debug, Default)]
pub(crate) struct Faults {
    /// Which checkpoints fail, counting from 0.
    pub failing: Range<usize>,
    /// A failed sync also takes back the bytes written before it, as a power cut would.
    pub power_cut: bool,
    /// The file system has no locks.
    pub no_locks: bool,
    pub checkpoints_passed: AtomicUsize,
}

impl Faults {
    /// The first failing checkpoint does its `harm`; all of them return an error.
    pub(super) fn checkpoint(&self, harm: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let number = self.checkpoints_passed.fetch_add(1, Ordering::Relaxed);
        if !self.failing.contains(&number) {
            return Ok(());
        }
        if number == self.failing.start {
            harm()?;
        }
        Err(io::ErrorKind::StorageFull.into())
    }

    pub(super) fn lose_unsynced(&self, file: &File, synced_length: u64) -> io::Result<()> {
        if self.power_cut { file.set_len(synced_length) } else { Ok(()) }
    }
}
