//! Tests of the store on a real disk, and the helpers that the layers above test with.

mod bests;
mod copies;
mod costs;
mod crashes;
mod damage;
mod exports;
mod golden;
mod imports;
mod meddling;
mod owners;
mod pictures;

mod tears;
mod textures;
mod watched;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::history::{self, Findings, Loaded, Loading, MAIN_FILE, Verifying};
use super::unfinished::{Journal, Leftovers, Resumed, Resuming, Survey};
use super::{History, Job, Outbox, Problem, Report, Storage, payload};
use crate::platform::{Disk, Faults, Folders};
use crate::play::tests::{FALLING, STANDARD, TEN, meta, play_randomly, sample_record, sample_setups};
use crate::play::{Match, MatchMeta, Record};
use crate::words;
use crate::work::Work;

/// The journal of the match with `meta(1)`.
const JOURNAL: &str = "unfinished-0000000000000001.bin";

/// A data folder that lasts as long as this value.
pub(crate) struct Scratch {
    folder: tempfile::TempDir,
    pub disk: Disk,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { disk: Disk::new(Folders::at(folder.path())), folder }
    }

    pub(crate) fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(self.disk.clone())
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub(crate) fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    /// Writes in place, as `cp` does.
    pub(crate) fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(file), bytes).unwrap();
    }

    /// The names of everything in the folder, in order.
    pub(crate) fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        files.sort();
        files
    }

    pub(crate) fn append(&self, record: &Record) {
        history::append(&self.disk, &history::match_frame(record)).unwrap();
    }

    /// Appends a renaming by name and time, which only earlier releases write.
    pub(crate) fn rename_as_of_old(&self, old: &str, new: &str, at_ms: i64) {
        let (kind, version) = (5, 1);
        let payload = bincode::encode_to_vec((at_ms, old, new), bincode::config::standard()).unwrap();
        history::append(&self.disk, &super::frame::framed(kind, version, &payload)).unwrap();
    }

    /// Leaves the journal that a killed window would.
    pub(crate) fn leave_unfinished(&self, meta: MatchMeta, current: &Match) {
        let mut journal = Journal::new(meta, current.setup().clone());
        journal.follow(current);
        journal.write(&self.disk).unwrap();
    }

    pub(crate) fn load(&self) -> Loaded {
        Loading::new(self.storage()).finish().unwrap()
    }

    pub(crate) fn history(&self) -> History {
        self.load().history
    }

    /// Every listed match, whole.
    pub(crate) fn records(&self) -> Vec<Record> {
        let history = self.history();
        history.entries.iter().map(|entry| history.locate(entry).read(&self.disk).unwrap()).collect()
    }

    pub(crate) fn verify(&self) -> Findings {
        Verifying::new(self.storage()).finish().unwrap()
    }

    /// Looks through the journals, and tidies them, as a window that opens does.
    pub(crate) fn survey(&self) -> Leftovers {
        Survey::new(self.storage(), Arc::new(self.history())).finish()
    }

    /// Takes up every match that a survey offers.
    pub(crate) fn resume_all(&self) -> Vec<Resumed> {
        let offers = self.survey().unfinished.into_iter();
        offers.map(|offer| Resuming::new(self.storage(), offer.journal).finish().unwrap()).collect()
    }

    fn unfinished(&self) -> Vec<Match> {
        self.resume_all().into_iter().map(|resumed| resumed.current).collect()
    }

    fn outbox(&self) -> Outbox {
        Outbox::new(self.storage(), words::setting_comment)
    }

    fn outbox_with(&self, faults: Arc<Faults>) -> Outbox {
        Outbox::new(Arc::new(self.disk.clone().with_faults(faults)), words::setting_comment)
    }

    /// Removes the match at this place in the list, as the window does.
    fn remove(&self, index: usize) {
        assert!(carry_out(&mut self.outbox(), Job::Remove(self.history().entries[index].fingerprint())));
    }

    /// The history that a file of these bytes holds.
    fn history_of(&self, bytes: &[u8]) -> History {
        self.write(MAIN_FILE, bytes);
        self.history()
    }
}

fn ids(history: &History) -> Vec<u64> {
    history.entries.iter().map(|entry| entry.summary.meta.id).collect()
}

fn sample_frame(id: u64) -> Vec<u8> {
    history::match_frame(&sample_record(id, 8))
}

/// A match on one of the sample setups, at three points of its life.
fn stages(setup: usize) -> Vec<Match> {
    let mut current = Match::new(sample_setups()[setup].clone());
    let stage = |seed| {
        play_randomly(&mut current, 5, seed);
        current.clone()
    };
    (0..3).map(stage).collect()
}

/// The same match, played on from `shared` in a way that none of the [`stages`] is.
fn played_elsewhere(shared: &Match) -> Match {
    let mut other = shared.clone();
    play_randomly(&mut other, 7, 99);
    other
}

/// The bytes of a journal of `current` under `meta(1)`.
fn journal_of(current: &Match) -> Vec<u8> {
    let elsewhere = Scratch::new();
    elsewhere.leave_unfinished(meta(1), current);
    elsewhere.read(JOURNAL)
}

fn problems_after_run(outbox: &mut Outbox) -> Vec<Problem> {
    outbox.run(Duration::ZERO).problems.clone()
}

/// Returns whether everything is saved afterwards.
fn carry_out(outbox: &mut Outbox, job: Job) -> bool {
    outbox.accept(job, Duration::ZERO);
    problems_after_run(outbox).is_empty()
}

/// Reports one stage of a paused match under `meta(1)`. Returns whether it is saved.
fn report(outbox: &mut Outbox, stages: &[Match], stage: usize) -> bool {
    if stage == 0 {
        outbox.accept(Job::Begin(Box::new(Journal::new(meta(1), stages[0].setup().clone()))), Duration::ZERO);
    }
    let reported = stage.checked_sub(1).map_or(0, |earlier| stages[earlier].log().len());
    let new_actions = stages[stage].log()[reported..].to_vec();
    carry_out(outbox, Job::Report(Report { new_actions, elapsed_ms: stages[stage].elapsed_ms(), running: false }))
}

fn finish(outbox: &mut Outbox, current: &Match) -> bool {
    carry_out(outbox, Job::Finish(Box::new(Record::of(meta(1), current))))
}
