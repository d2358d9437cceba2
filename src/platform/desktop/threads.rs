//! Background work, on a thread for each job.

use crate::ui::host::{Steps, Workers};

pub(super) struct Threads;

impl Workers for Threads {
    fn run(&self, mut steps: Steps) {
        spawn(move || while steps().is_continue() {});
    }
}

/// If no thread can be had, the job is dropped, and whoever waits for it is told that it failed.
pub(super) fn spawn(job: impl FnOnce() + Send + 'static) {
    let _ = std::thread::Builder::new().spawn(job);
}
