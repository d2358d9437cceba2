//! Background work, on a thread for each job.

use crate::ui::host::{Steps, Workers};

pub(super) struct Threads;

impl Workers for Threads {
    fn run(&self, mut steps: Steps) {
        // If no thread can be had, the steps are dropped, and whoever waits for them is told that they failed.
        let _ = std::thread::Builder::new().spawn(move || while steps().is_continue() {});
    }
}
