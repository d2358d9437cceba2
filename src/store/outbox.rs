//! What is waiting to be written. A job that fails stays here and is tried again.

use std::collections::BTreeMap;
use std::time::Duration;

use super::record::Step;
use super::settings::{self, Field, Settings};
use super::{Disk, Error, Folders, Journal, State, history};
use crate::play::{Match, Record, Setup, Ticket, Timed};

/// Other writers hold the lock for one sync. A longer wait would delay the saving of the running match.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);

/// What a running match has done since it was last reported.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    ticket: Ticket,
    setup: Setup,
    new_actions: Vec<Timed>,
    pub(super) elapsed_ms: u64,
    /// Its clock is going, so it will be further on by the time of a crash.
    pub(super) running: bool,
}

impl Progress {
    /// The state of a match whose first `reported` actions are known already.
    pub(crate) fn of(ticket: &Ticket, played: &Match, reported: usize, running: bool) -> Self {
        let new_actions = played.log()[reported..].to_vec();
        Self { ticket: ticket.clone(), setup: played.setup(), new_actions, elapsed_ms: played.elapsed_ms(), running }
    }

    /// The same match `by` later, with nothing done.
    pub(super) fn idled(&self, by: Duration) -> Self {
        let elapsed_ms = self.elapsed_ms + by.as_millis() as u64;
        Self { ticket: self.ticket.clone(), setup: self.setup, new_actions: Vec::new(), elapsed_ms, running: false }
    }
}

/// Something to write.
#[derive(Debug)]
pub(crate) enum Job {
    /// Goes on with the journal of a match from an earlier run, which holds so many actions.
    Adopt(Ticket, Setup, Journal, usize),
    /// Saves a running match.
    Progress(Progress),
    /// Records a match, and removes its journal.
    Finish(Box<Record>),
    /// Takes a match off the lists.
    Remove(u64),
    /// Writes these fields of the settings.
    Settings(Box<Settings>, Vec<&'static Field>),
    /// Writes what the window remembers.
    State(State),
}

/// How saving is going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// For each thing that is not saved yet, a sentence that says what and why.
    pub problems: Vec<String>,
    /// Things that were done and that the player should know of, oldest first. The list only grows.
    pub notices: Vec<String>,
    /// How many times this process has added to the history.
    pub history_writes: u64,
}

#[derive(Debug)]
struct Autosave {
    ticket: Ticket,
    setup: Setup,
    journal: Option<Journal>,
    /// Everything since the last write that is known to have reached the disk.
    step: Step,
    dirty: bool,
}

/// The jobs not yet done.
#[derive(Debug)]
pub(super) struct Outbox {
    folders: Folders,
    disk: Disk,
    autosaves: BTreeMap<u64, Autosave>,
    results: Vec<Record>,
    removals: Vec<u64>,
    settings: Option<(Box<Settings>, Vec<&'static Field>)>,
    state: Option<State>,
    status: Status,
}

impl Outbox {
    pub(super) fn new(folders: Folders, disk: Disk) -> Self {
        let (autosaves, results, removals, status) = Default::default();
        Self { folders, disk, autosaves, results, removals, settings: None, state: None, status }
    }

    pub(super) fn accept(&mut self, job: Job) {
        match job {
            Job::Adopt(ticket, setup, journal, after) => {
                let autosave = self.autosave(ticket, setup);
                (autosave.journal, autosave.step.after) = (Some(journal), after);
            }
            Job::Progress(progress) => {
                let autosave = self.autosave(progress.ticket, progress.setup);
                autosave.step.actions.extend(progress.new_actions);
                (autosave.step.elapsed_ms, autosave.dirty) = (progress.elapsed_ms, true);
            }
            Job::Finish(record) => {
                // The journal gets the end first: it keeps the result if the history cannot be written before a crash.
                let autosave = self.autosave(record.summary.ticket.clone(), record.summary.setup);
                let (after, elapsed_ms) = (autosave.step.after, record.summary.played_ms);
                autosave.step = Step { after, actions: record.actions[after..].to_vec(), elapsed_ms, ended: true };
                autosave.dirty = true;
                self.results.push(*record);
            }
            Job::Remove(id) => self.removals.push(id),
            Job::Settings(settings, mut fields) => {
                fields.extend(self.settings.take().into_iter().flat_map(|(_, earlier)| earlier));
                self.settings = Some((settings, fields));
            }
            Job::State(state) => self.state = Some(state),
        }
    }

    /// Tries every job once.
    pub(super) fn flush(&mut self) -> &Status {
        let Self { folders, disk, autosaves, status, .. } = self;
        let mut problems = Vec::new();
        let mut keep_if_failed = |what: &str, result: Result<(), Error>| {
            let problem = result.err().map(|error| format!("{what} not saved yet: {error}."));
            let failed = problem.is_some();
            problems.extend(problem.filter(|problem| !problems.contains(problem)));
            failed
        };
        for autosave in autosaves.values_mut().filter(|autosave| autosave.dirty) {
            let written = autosave.write(disk, folders);
            // For an ended match it is the history that counts, and that is reported below.
            if !autosave.step.ended {
                keep_if_failed("The match in progress is", written);
            }
        }
        self.results.retain(|record| {
            let failed =
                keep_if_failed("The result is", history::append(disk, &folders.history(), record, LOCK_PATIENCE));
            if !failed {
                status.history_writes += 1;
                if let Some(journal) = autosaves.remove(&record.summary.ticket.id).and_then(|autosave| autosave.journal)
                {
                    journal.discard(disk);
                }
            }
            failed
        });
        self.removals.retain(|&id| {
            let failed = keep_if_failed("The removal is", history::remove(disk, &folders.history(), id, LOCK_PATIENCE));
            status.history_writes += u64::from(!failed);
            failed
        });
        self.settings.take_if(|(settings, fields)| {
            !keep_if_failed("The settings are", settings::save(disk, folders, settings, fields, &mut status.notices))
        });
        // The window's size is not worth a warning or a second try.
        if let Some(state) = self.state.take() {
            let _ = state.save(disk, folders);
        }
        status.problems = problems;
        status
    }

    fn autosave(&mut self, ticket: Ticket, setup: Setup) -> &mut Autosave {
        let id = ticket.id;
        self.autosaves.entry(id).or_insert(Autosave {
            ticket,
            setup,
            journal: None,
            step: Step::default(),
            dirty: false,
        })
    }
}

impl Autosave {
    fn write(&mut self, disk: &Disk, folders: &Folders) -> Result<(), Error> {
        match &self.journal {
            Some(journal) => journal.append(disk, &self.step)?,
            None => self.journal = Some(Journal::create(disk, folders, &self.ticket, self.setup, &self.step)?),
        }
        self.step.after += self.step.actions.drain(..).count();
        self.dirty = false;
        Ok(())
    }
}
