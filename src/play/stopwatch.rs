//! Turns readings of a steady clock into match time.

use std::time::Duration;

/// A running match is read at least once a second, so a longer silence means that the machine slept.
const LONGEST_GAP: Duration = Duration::from_secs(4);

/// Match time while it runs. It is handed the time and reads no clock itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopwatch {
    elapsed: Duration,
    last_reading: Duration,
}

impl Stopwatch {
    /// A stopwatch that shows `elapsed_ms` at `now`.
    pub(crate) fn start(elapsed_ms: u64, now: Duration) -> Self {
        Self { elapsed: Duration::from_millis(elapsed_ms), last_reading: now }
    }

    /// The match time at `now`, or `None` if the machine has slept since the last reading. That time is not counted.
    pub(crate) fn read(&mut self, now: Duration) -> Option<u64> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_reading, now));
        self.elapsed += Some(gap).filter(|&gap| gap <= LONGEST_GAP)?;
        Some(self.elapsed.as_millis() as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_not_counted() {
        let mut stopwatch = Stopwatch::start(500, Duration::from_secs(10));
        assert_eq!(
            [11, 3600, 3602].map(|now| stopwatch.read(Duration::from_secs(now))),
            [Some(1500), None, Some(3500)]
        );
    }
}
