//! Standard error: warnings, failures and progress.

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text;
use crate::work::{Step, Work};

/// Work that is over sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(300);
const BAR_STEPS: u64 = 1000;

pub(super) fn note(message: &str) {
    report("note", message);
}

pub(super) fn warn(message: &str) {
    report("warning", message);
}

pub(super) fn error(message: &str) {
    report("error", message);
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn report(level: &str, message: &str) {
    let _ = writeln!(std::io::stderr(), "{level}: {}", text::printable(message));
}

/// Shows how far a long job has come, if standard error is a terminal. Dropping it wipes the line.
pub(super) struct ProgressLine {
    bar: ProgressBar,
    start: Instant,
}

impl ProgressLine {
    pub(super) fn new(doing: &str) -> Self {
        let style = ProgressStyle::with_template(&format!("{doing} {{wide_bar}} {{percent}}%"));
        let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
        Self { bar, start: Instant::now() }
    }

    pub(super) fn show(&self, fraction: f32) {
        if self.start.elapsed() >= QUIET {
            self.bar.set_position((fraction * BAR_STEPS as f32) as u64);
        }
    }

    pub(super) fn follow<W: Work>(self, mut work: W) -> W::Output {
        loop {
            match work.step() {
                Step::Going(fraction) => self.show(fraction),
                Step::Done(output) => return output,
            }
        }
    }
}
