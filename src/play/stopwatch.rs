//! Turns readings of a steady clock into match time.

use std::time::Duration;

/// A running match is read at least once a second, so a longer silence means that the machine slept.
const LONGEST_GAP: Duration = Duration::from_secs(4);

/// Match time, which stops during pauses. It is handed the time and reads no clock itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopwatch {
    elapsed: Duration,
    /// The last reading; `None` while paused.
    last: Option<Duration>,
}

impl Stopwatch {
    /// A paused stopwatch that shows `elapsed_ms`.
    pub(crate) fn paused_at(elapsed_ms: u64) -> Self {
        Self { elapsed: Duration::from_millis(elapsed_ms), last: None }
    }

    /// Whether it stands still.
    pub(crate) fn is_paused(&self) -> bool {
        self.last.is_none()
    }

    /// Stops it at its last reading.
    pub(crate) fn pause(&mut self) {
        self.last = None;
    }

    /// Runs it from `now`.
    pub(crate) fn resume(&mut self, now: Duration) {
        self.last = Some(now);
    }

    /// The match time at `now`. A long gap since the last reading is not counted, and pauses the stopwatch.
    pub(crate) fn read(&mut self, now: Duration) -> u64 {
        match self.last.map(|last| now.saturating_sub(last)) {
            Some(gap) if gap <= LONGEST_GAP => {
                self.elapsed += gap;
                self.last = Some(now);
            }
            _ => self.pause(),
        }
        self.elapsed.as_millis() as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_and_sleep_are_not_counted() {
        let seconds = Duration::from_secs;
        let mut stopwatch = Stopwatch::paused_at(500);
        stopwatch.resume(seconds(10));
        assert_eq!(stopwatch.read(seconds(11)), 1500);
        stopwatch.pause();
        assert_eq!(stopwatch.read(seconds(12)), 1500);
        stopwatch.resume(seconds(20));
        assert_eq!(stopwatch.read(seconds(22)), 3500);
        assert_eq!((stopwatch.read(seconds(3600)), stopwatch.is_paused()), (3500, true));
    }
}
