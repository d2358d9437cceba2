//! What the tests run in. Each test has a desktop of its own, and shares nothing with the machine's.

mod desktop;
mod process;
mod reader;
mod window;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub(crate) use desktop::Desktop;
pub(crate) use process::Process;
pub(crate) use window::Window;

/// Long enough that only a fault runs it out, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(30);

/// Repeats `attempt` until it gives a value, or patience runs out.
fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(value) = attempt() {
            return Some(value);
        }
        sleep(Duration::from_millis(30));
    }
    None
}

#[track_caller]
pub(crate) fn eventually<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    let Some(value) = poll(attempt) else { panic!("gave up waiting for {what}") };
    value
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    eventually(what, || is_so().then_some(()));
}
