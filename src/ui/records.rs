//! The window's view of the store: the history as last read, the matches on offer, and the saver.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::legacy::History;
use super::task::Task;
use crate::play::bests::Bests;
use crate::play::{Match, Ticket};
use crate::store::history::{Loaded, Loading};
use crate::store::unfinished::{Leftovers, Resumed, Resuming, Survey};
use crate::store::{Error, Job, Remembered, Saver, Storage};
use crate::words;
use crate::work::Work;

struct Startup {
    history: History,
    bests: Bests,
    error: Option<Error>,
    leftovers: Leftovers,
    resumed: Vec<Resumed>,
}

fn read(storage: Arc<dyn Storage>, is_first: bool) -> Startup {
    let loaded = Loading::new(storage.clone()).finish();
    let error = loaded.as_ref().err().cloned();
    let Loaded { history, bests } = loaded.unwrap_or_default();
    let history = History { read: Arc::new(history), stars: bests.stars() };
    let leftovers =
        if is_first { Survey::new(storage.clone(), history.read.clone()).finish() } else { Leftovers::default() };
    let journals = leftovers.unfinished.iter().map(|unfinished| unfinished.journal.clone());
    let resumed = journals.filter_map(|name| Resuming::new(storage.clone(), name).finish().ok()).collect();
    Startup { history, bests, error, leftovers, resumed }
}

pub(super) struct Records {
    pub folders: Arc<dyn Storage>,
    pub saver: Box<dyn Saver>,
    /// `None` until it has been read once.
    pub history: Option<Arc<History>>,
    pub bests: Option<Bests>,
    /// Matches that earlier runs left unfinished, newest first.
    pub saved: Vec<Resumed>,
    /// What is not saved yet, and why.
    pub problems: Vec<String>,
    loading: Option<Task<Startup>>,
    /// The file has changed since the reading in progress, if any, began.
    stale: bool,
    writes_seen: u64,
    notices_seen: usize,
}

impl Records {
    pub(super) fn open(ctx: &Context, folders: Arc<dyn Storage>, saver: Box<dyn Saver>) -> Self {
        let theirs = folders.clone();
        Self {
            saver,
            loading: Some(Task::spawn(ctx, move |_| read(theirs, true))),
            folders,
            history: None,
            bests: None,
            saved: Vec::new(),
            problems: Vec::new(),
            stale: false,
            writes_seen: 0,
            notices_seen: 0,
        }
    }

    /// Reads the history again; other programs may have added to it.
    pub(super) fn refresh(&mut self) {
        self.stale = true;
    }

    /// The fraction of the history read, while it is being read.
    pub(super) fn progress(&self) -> Option<f32> {
        self.loading.as_ref().map(Task::progress)
    }

    pub(super) fn save(&mut self, job: Job) {
        // A result counts towards the bests at once, even if writing it takes several tries.
        if let (Job::Finish(record), Some(bests)) = (&job, &mut self.bests) {
            bests.add(&record.summary);
        }
        self.saver.send(job);
    }

    /// Tries to write everything, and says what is still not saved.
    pub(super) fn flush(&self, patience: Duration) -> Vec<String> {
        if !self.saver.flush(patience) {
            return vec!["The disk does not answer.".into()];
        }
        self.saver.status().problems.iter().map(words::problem).collect()
    }

    /// Hands a saved match's journal to the saver. Returns the match.
    pub(super) fn adopt(&mut self, Resumed { ticket, current, journal }: Resumed) -> (Ticket, Match) {
        self.saver.send(Job::Begin(Box::new(journal)));
        (ticket, current)
    }

    /// Takes in what the background threads have done, and returns what to tell the player.
    pub(super) fn poll(&mut self, ctx: &Context, remembered: &mut Remembered) -> Vec<String> {
        let status = self.saver.status();
        let backups = status.backups[self.notices_seen..].iter();
        let mut notices: Vec<_> = backups.map(|place| format!("The old settings file is kept as {place}.")).collect();
        self.stale |= status.changes != self.writes_seen;
        self.problems = status.problems.iter().map(words::problem).collect();
        self.writes_seen = status.changes;
        self.notices_seen = status.backups.len();

        if let Some(Startup { history, bests, error, leftovers, resumed }) = Task::finished(&mut self.loading) {
            notices.extend(leftovers.warnings.iter().map(words::journal_warning));
            notices.extend(error.map(|error| format!("Past matches cannot be shown: {}", words::file_error(&error))));
            if (remembered.damage_told, remembered.newer_told)
                != (history.skipped.damaged_bytes(), history.skipped.newer)
            {
                notices.extend(words::skipped(&history.skipped));
            }
            remembered.damage_told = history.skipped.damaged_bytes();
            remembered.newer_told = history.skipped.newer;
            self.history = Some(Arc::new(history));
            self.bests = Some(bests);
            self.saved.extend(resumed);
            for (record, journal) in leftovers.unrecorded {
                self.save(Job::Recover(Box::new(record), journal));
            }
        }
        if self.loading.is_none() && std::mem::take(&mut self.stale) {
            let storage = self.folders.clone();
            self.loading = Some(Task::spawn(ctx, move |_| read(storage, false)));
        }
        notices
    }
}
