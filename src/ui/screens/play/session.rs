//! The match being played, with its clock and its saving. Nothing here draws.

use std::time::Duration;

use crate::play::{Match, Record, Stopwatch, Ticket};
use crate::store::{Job, Progress};

pub(super) struct Session {
    pub ticket: Ticket,
    pub played: Match,
    pub clock: Stopwatch,
    /// What the saver was last told: the count of actions, the second on the clock, and whether it was paused.
    reported: (usize, Option<(u64, bool)>),
}

impl Session {
    /// A paused session. If `saved`, the saver has all the match's actions already.
    pub(super) fn new(ticket: Ticket, played: Match, saved: bool) -> Self {
        let reported = (if saved { played.log().len() } else { 0 }, None);
        Self { ticket, clock: Stopwatch::paused_at(played.elapsed_ms()), played, reported }
    }

    pub(super) fn record(&self) -> Record {
        Record::of(self.ticket.clone(), &self.played)
    }

    /// A job for the saver, if anything has changed since the last one.
    pub(super) fn progress(&mut self) -> Option<Job> {
        let paused = self.clock.is_paused();
        let now = (self.played.log().len(), Some((self.played.elapsed_ms() / 1000, paused)));
        let (actions, clock) = std::mem::replace(&mut self.reported, now);
        ((actions, clock) != now).then(|| {
            Job::Progress(Progress {
                new_actions: self.played.log()[actions..].to_vec(),
                elapsed_ms: self.played.elapsed_ms(),
                running: !paused,
            })
        })
    }

    /// Whole seconds on the countdown, rounded up so that it shows zero only at the end.
    pub(super) fn seconds_left(&self) -> Option<u64> {
        Some((self.played.setup().rules.duration_ms()? - self.played.elapsed_ms()).div_ceil(1000))
    }

    /// The wait until `at_ms` or the clock's next second, whichever is first.
    pub(super) fn wait_for(&self, at_ms: Option<u64>) -> Duration {
        let now_ms = self.played.elapsed_ms();
        let next_second_ms = (now_ms / 1000 + 1) * 1000;
        Duration::from_millis(at_ms.map_or(next_second_ms, |at_ms| at_ms.min(next_second_ms)).saturating_sub(now_ms))
    }
}
