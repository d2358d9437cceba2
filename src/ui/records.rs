//! The window's view of the store: the history as last read, the matches on offer, and the saver.

use std::sync::Arc;

use egui::Context;

use super::task::Task;
use crate::play::{Match, Record, Ticket};
use crate::store::{Folders, History, Job, Saver, Startup, Unfinished};

pub(super) struct Records {
    pub folders: Folders,
    pub saver: Saver,
    /// `None` until it has been read once.
    pub history: Option<Arc<History>>,
    /// Matches that earlier runs left unfinished, newest first.
    pub saved: Vec<Unfinished>,
    /// What is not saved yet, and why.
    pub problems: Vec<String>,
    loading: Option<Task<Startup>>,
    /// The file has changed since the reading in progress, if any, began.
    stale: bool,
    writes_seen: u64,
    notices_seen: usize,
}

impl Records {
    pub(super) fn open(ctx: &Context, folders: Folders) -> Self {
        let (wake, theirs) = (ctx.clone(), folders.clone());
        Self {
            saver: Saver::start(folders.clone(), move || wake.request_repaint()),
            loading: Some(Task::spawn(ctx, move |report| Startup::read(&theirs, |fraction| _ = report(fraction)))),
            folders,
            history: None,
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
        if let (Job::Finish(record), Some(history)) = (&job, &mut self.history) {
            Arc::make_mut(history).bests.add(&record.summary, false);
        }
        self.saver.send(job);
    }

    /// Hands a saved match's journal to the saver. Returns the match.
    pub(super) fn adopt(&mut self, Unfinished { ticket, played, journal }: Unfinished) -> (Ticket, Match) {
        self.saver.send(Job::Adopt(ticket.clone(), played.setup(), journal, played.log().len()));
        (ticket, played)
    }

    /// Takes in what the background threads have done, and returns what to tell the player.
    /// `told` holds the warnings about the history that have been given, in this run or an earlier one.
    pub(super) fn poll(&mut self, ctx: &Context, told: &mut Vec<String>) -> Vec<String> {
        let status = self.saver.status();
        let mut notices = status.notices[self.notices_seen..].to_vec();
        self.stale |= status.history_writes != self.writes_seen;
        (self.problems, self.writes_seen, self.notices_seen) =
            (status.problems, status.history_writes, status.notices.len());

        if let Some(Startup { history, unfinished, warnings }) = Task::finished(&mut self.loading) {
            notices.extend(warnings);
            match history {
                Ok(history) => {
                    let warnings = history.skipped.warnings();
                    notices.extend(warnings.iter().filter(|warning| !told.contains(warning)).cloned());
                    (*told, self.history) = (warnings, Some(Arc::new(history)));
                }
                Err(error) => {
                    notices.push(format!("Past matches cannot be shown: {error}."));
                    self.history.get_or_insert_default();
                }
            }
            for unfinished in unfinished {
                if unfinished.played.end().is_some() {
                    let (ticket, played) = self.adopt(unfinished);
                    self.save(Job::Finish(Box::new(Record::of(ticket, &played))));
                } else {
                    self.saved.push(unfinished);
                }
            }
        }
        if self.loading.is_none() && std::mem::take(&mut self.stale) {
            let path = self.folders.history();
            self.loading = Some(Task::spawn(ctx, move |report| {
                let history = History::load(&path, |fraction| _ = report(fraction));
                Startup { history, unfinished: Vec::new(), warnings: Vec::new() }
            }));
        }
        notices
    }
}
