//! What the window has to write. A job that fails stays here and is tried again.
//!
//! The outbox is handed the time and says when it is next due, so the platform may run it wherever it likes.

use std::sync::Arc;
use std::time::Duration;

use super::history::{self, Assignment, Fingerprint, Tail};
use super::settings::{self, SettingKey, Settings};
use super::unfinished::{self, Journal, Transcript};
use super::{Error, Name, Remembered, Storage, payload};
use crate::play::{Record, Timed};

/// Fast play reports many times a second. Each report is written at once, but those within this time share one sync.
const SYNC_DELAY: Duration = Duration::from_millis(100);
/// An idle match reports once a second. Saving its clock in between means that a crash loses under a second.
const HALF_TICK: Duration = Duration::from_millis(500);
/// How often a failed job is tried again, and what has been written is checked to be still there.
const ROUND: Duration = Duration::from_secs(2);

/// Runs an [`Outbox`] so that no frame waits for a disk or a lock.
pub(crate) trait Saver {
    /// Queues a job and returns at once.
    fn send(&self, job: Job);

    /// The status after the last try.
    fn status(&self) -> Status;

    /// Waits up to `patience` for one try at everything queued. Returns whether the try was made in that time.
    fn flush(&self, patience: Duration) -> bool;
}

/// What the running match has done since it was last reported.
pub(crate) struct Report {
    pub new_actions: Vec<Timed>,
    pub elapsed_ms: u64,
    /// The match's clock is running, so the outbox moves it on between reports.
    pub running: bool,
}

pub(crate) enum Job {
    /// Makes this the journal of the running match.
    Begin(Box<Journal>),
    Report(Report),
    /// Leaves the running match unfinished, for any window to resume.
    PutAside,
    /// Removes the journal of the running match, and records nothing.
    Abandon,
    /// Records the running match, and removes its journal.
    Finish(Box<Record>),
    /// Records a match that an earlier run ended, and removes the named journal.
    Recover(Box<Record>, Name),
    /// Takes a match off the lists.
    Remove(Fingerprint),
    Assign(Assignment),
    /// Writes only the listed keys.
    Settings(Box<Settings>, Vec<SettingKey>),
    Remember(Remembered),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsaved {
    Match,
    Result,
    Removal,
    Assignment,
    Settings,
    /// Nothing can be saved: a browser's storage fails as a whole.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "it arises only in a browser"))]
    Anything,
}

/// Something that is not saved yet, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub unsaved: Unsaved,
    pub error: Error,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// At most one of each kind.
    pub problems: Vec<Problem>,
    /// Where each settings file that could not be read was put, oldest first. The list only grows.
    pub backups: Vec<String>,
    /// How many times the history or the unfinished matches on offer are known to have changed.
    pub changes: u64,
    /// The browser has not promised to keep what is saved.
    pub may_be_wiped: bool,
}

impl Status {
    /// Whether the browser refuses every write.
    pub(crate) fn is_storage_failing(&self) -> bool {
        self.problems.iter().any(|problem| problem.unsaved == Unsaved::Anything)
    }

    /// Notes a failure. Returns the value of a success.
    fn check<T>(&mut self, unsaved: Unsaved, result: Result<T, Error>) -> Option<T> {
        let known = self.problems.iter().any(|problem| problem.unsaved == unsaved);
        match result {
            Ok(value) => return Some(value),
            Err(_) if known => {}
            Err(error) => self.problems.push(Problem { unsaved, error }),
        }
        None
    }
}

/// A frame to append to the history.
struct Addition {
    frame: Vec<u8>,
    what: Unsaved,
    /// The journal that holds the result until the frame is written.
    journal: Option<BackingJournal>,
}

enum BackingJournal {
    Own(Box<Journal>),
    Inherited(Name, Box<Transcript>),
}

/// The jobs not yet done.
pub(crate) struct Outbox {
    storage: Arc<dyn Storage>,
    comment: settings::Comment,
    running: Option<Journal>,
    /// When to move the running match's clock on, and to what.
    half_tick: Option<(Duration, u64)>,
    put_aside: Vec<Journal>,
    additions: Vec<Addition>,
    /// What this run has added to the history. If a backup or a sync tool takes any out, they are added again.
    added: Vec<Addition>,
    /// The history's tail just after the last of `added`.
    tail: Option<Tail>,
    settings: Option<(Box<Settings>, Vec<SettingKey>)>,
    remembered: Option<Remembered>,
    due: Option<Duration>,
    status: Status,
}

impl Outbox {
    pub(crate) fn new(storage: Arc<dyn Storage>, comment: settings::Comment) -> Self {
        Self {
            storage,
            comment,
            running: None,
            half_tick: None,
            put_aside: Vec::new(),
            additions: Vec::new(),
            added: Vec::new(),
            tail: None,
            settings: None,
            remembered: None,
            due: None,
            status: Status::default(),
        }
    }

    /// When [`run`](Self::run) should next be called.
    pub(crate) fn due(&self) -> Option<Duration> {
        self.due.into_iter().chain(self.half_tick.map(|(at, _)| at)).min()
    }

    pub(crate) fn accept(&mut self, job: Job, now: Duration) {
        let can_wait = matches!(job, Job::Report(_) | Job::Settings(..) | Job::Remember(_));
        let due = if can_wait { now + SYNC_DELAY } else { now };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
        match job {
            Job::Begin(journal) => {
                self.put_running_aside();
                self.running = Some(*journal);
            }
            Job::Report(report) => self.note_report(report, now),
            Job::PutAside => self.put_running_aside(),
            Job::Abandon => {
                self.half_tick = None;
                if let Some(journal) = self.running.take() {
                    journal.discard();
                }
            }
            Job::Finish(record) => {
                self.half_tick = None;
                let mut journal = self.running.take();
                if let Some(journal) = &mut journal {
                    journal.note_end(&record);
                }
                self.add(
                    history::match_frame(&record),
                    Unsaved::Result,
                    journal.map(Box::new).map(BackingJournal::Own),
                );
            }
            Job::Recover(record, journal) => {
                let frame = history::match_frame(&record);
                let transcript = Box::new(Transcript::of_record(*record));
                self.add(frame, Unsaved::Result, Some(BackingJournal::Inherited(journal, transcript)));
            }
            Job::Remove(fingerprint) => self.add(payload::removal_frame(fingerprint), Unsaved::Removal, None),
            Job::Assign(assignment) => self.add(payload::assignment_frames(&assignment), Unsaved::Assignment, None),
            Job::Settings(settings, mut keys) => {
                let earlier = self.settings.take().map(|(_, keys)| keys).unwrap_or_default();
                keys.retain(|key| !earlier.contains(key));
                self.settings = Some((settings, [earlier, keys].concat()));
            }
            Job::Remember(remembered) => self.remembered = Some(remembered),
        }
    }

    fn note_report(&mut self, report: Report, now: Duration) {
        let Some(journal) = &mut self.running else { return };
        journal.note(&report.new_actions, report.elapsed_ms);
        let later_ms = report.elapsed_ms + HALF_TICK.as_millis() as u64;
        self.half_tick = report.running.then_some((now + HALF_TICK, later_ms));
        if self.status.problems.is_empty() {
            // A failure shows again, and is reported, at the next run.
            let _ = journal.write(&*self.storage);
        }
    }

    fn put_running_aside(&mut self) {
        self.half_tick = None;
        self.put_aside.extend(self.running.take());
    }

    fn add(&mut self, frame: Vec<u8>, what: Unsaved, journal: Option<BackingJournal>) {
        self.additions.push(Addition { frame, what, journal });
    }

    /// Tries every job once.
    pub(crate) fn run(&mut self, now: Duration) -> &Status {
        self.status.problems.clear();
        self.save_journals(now);
        self.restore_lost_additions();
        self.write_additions();
        self.save_settings();
        if let Some(remembered) = self.remembered.take() {
            // The window's size is not worth a warning or a second try.
            let _ = remembered.save(&*self.storage);
        }
        let is_watching = self.running.is_some() || self.tail.is_some();
        self.due = (is_watching || !self.status.problems.is_empty()).then_some(now + ROUND);
        &self.status
    }

    fn save_journals(&mut self, now: Duration) {
        let half_tick = self.half_tick.take_if(|(at, _)| *at <= now);
        if let Some(journal) = &mut self.running {
            if let Some((_, elapsed_ms)) = half_tick {
                journal.note(&[], elapsed_ms);
            }
            self.status.check(Unsaved::Match, journal.save(&*self.storage));
        }
        for mut journal in std::mem::take(&mut self.put_aside) {
            match self.status.check(Unsaved::Match, journal.save(&*self.storage)) {
                Some(()) => self.status.changes += 1,
                None => self.put_aside.push(journal),
            }
        }
    }

    fn restore_lost_additions(&mut self) {
        let Some(tail) = &self.tail else { return };
        let holds = self.storage.open(&history::main_file()).and_then(|mut opened| tail.holds_in(&mut opened));
        let is_lost = holds.map_or_else(|cause| cause.is_not_found(), |holds| !holds);
        if is_lost {
            self.tail = None;
            self.additions.splice(..0, self.added.drain(..));
        }
    }

    fn write_additions(&mut self) {
        let mut failure = None;
        for mut addition in std::mem::take(&mut self.additions) {
            if let Some(BackingJournal::Own(journal)) = &mut addition.journal {
                // The journal is only a fallback, so its failure is ignored. The history's is reported below.
                let _ = journal.save(&*self.storage);
            }
            // After one failure the rest are not tried, since each could wait for a lock.
            let appended = failure.clone().map_or_else(|| history::append(&*self.storage, &addition.frame), Err);
            failure = appended.clone().err();
            let Some(length) = self.status.check(addition.what, appended) else {
                self.additions.push(addition);
                continue;
            };
            match addition.journal.take() {
                Some(BackingJournal::Own(journal)) => journal.discard(),
                Some(BackingJournal::Inherited(name, whole)) => {
                    unfinished::discard_if_part_of(&*self.storage, &name, &whole)
                }
                None => {}
            }
            self.tail = Some(Tail::after(&addition.frame, length));
            self.added.push(addition);
            self.status.changes += 1;
        }
    }

    fn save_settings(&mut self) {
        let Some((settings, keys)) = &self.settings else { return };
        let saved = settings::save(&*self.storage, settings, keys, self.comment, &mut self.status.backups);
        if self.status.check(Unsaved::Settings, saved).is_some() {
            self.settings = None;
        }
    }
}
