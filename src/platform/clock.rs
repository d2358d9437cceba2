//! The time.

use std::cell::Cell;
use std::time::Duration;

use jiff::ZonedDateTime;
use web_time::{Instant, SystemTime};

use crate::ui::host::Clock;

/// The wall clock getting this far ahead of the steady one means that the machine has slept. It is longer than the
/// gap that pauses a match, so setting the wall clock can pause a match but never takes time from it.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
struct ClockReading {
    steady: Instant,
    wall: SystemTime,
    total: Duration,
}

impl ClockReading {
    /// On Linux and macOS an `Instant` stands still while the machine sleeps, so sleep is told by the wall clock.
    fn next(self, steady: Instant, wall: SystemTime) -> Self {
        let awake = steady.duration_since(self.steady);
        let passed = wall.duration_since(self.wall).unwrap_or_default();
        let gap = if passed >= awake + SHORTEST_SLEEP { passed } else { awake };
        Self { steady, wall, total: self.total + gap }
    }
}

pub(crate) struct SystemClock {
    last: Cell<ClockReading>,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self {
            last: Cell::new(ClockReading { steady: Instant::now(), wall: SystemTime::now(), total: Duration::ZERO }),
        }
    }
}

impl Clock for SystemClock {
    fn steady(&self) -> Duration {
        self.last.set(self.last.get().next(Instant::now(), SystemTime::now()));
        self.last.get().total
    }

    fn local(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_as_time_and_a_corrected_wall_clock_does_not() {
        let seconds = Duration::from_secs;
        let start = SystemClock::default().last.get();
        let after = |wall| start.next(start.steady + seconds(1), wall).total;
        assert_eq!(after(start.wall + seconds(3600)), seconds(3600));
        assert_eq!(after(start.wall + seconds(3)), seconds(1));
        assert_eq!(after(start.wall - seconds(3600)), seconds(1));
    }
}
