mod crashes;
mod damage;
mod exports;
mod golden;
mod images;

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::*;
use crate::play::tests::sample_record;

/// Which of a [`Disk`]'s steps fail.
#[derive(Debug, Default)]
pub(crate) struct Faults {
    failing: std::ops::Range<usize>,
    /// A failed sync also takes back the bytes written before it, as a power cut would.
    power_cut: bool,
    steps: AtomicUsize,
}

impl Faults {
    /// Counts a step. The first failing one does its `harm`; all of them return an error.
    pub(crate) fn step(&self, harm: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let step = self.steps.fetch_add(1, Ordering::Relaxed);
        if !self.failing.contains(&step) {
            return Ok(());
        }
        if step == self.failing.start {
            harm()?;
        }
        Err(io::ErrorKind::StorageFull.into())
    }

    pub(crate) fn lose_unsynced(&self, file: &File, synced_length: u64) -> io::Result<()> {
        if self.power_cut { file.set_len(synced_length) } else { Ok(()) }
    }
}

pub(crate) fn scratch() -> (tempfile::TempDir, Folders) {
    let folder = tempfile::tempdir().unwrap();
    let folders = Folders::at(folder.path());
    (folder, folders)
}

fn ids(history: &History) -> Vec<u64> {
    history.entries.iter().map(|entry| entry.summary.ticket.id).collect()
}

fn load(folders: &Folders) -> History {
    History::load(&folders.history(), |_| {}).unwrap()
}

fn append(folders: &Folders, id: u64) {
    history::append(&Disk::default(), &folders.history(), &sample_record(id, 8), Duration::ZERO).unwrap();
}
