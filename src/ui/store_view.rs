//! The window's view of the store: the history as last read, the bests, and the matches that can be resumed.
//!
//! A reading takes in the history and then surveys the journals. Both run in the background, one reading at a time.

use std::sync::Arc;

use super::host::Host;
use super::task::{Runner, Task};
use crate::levels::LevelId;
use crate::play::{Achievements, MatchMeta, Setup, Summary};
use crate::store::history::{Appended, Loaded, Loading};
use crate::store::unfinished::{JournalWarning, Leftovers, Survey, Unfinished};
use crate::store::{Entry, Error, History, Job, Name, Problem, Remembered, Status, Unsaved};
use crate::words::{self, Phrase, t};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Refresh {
    /// Only what has been appended.
    CatchUp,
    Whole,
}

#[derive(Default)]
pub(super) struct StoreView {
    /// `None` until the history has been read once.
    history: Option<Arc<History>>,
    achievements: Achievements,
    /// `None` until the journals have been surveyed once.
    unfinished: Option<Vec<Unfinished>>,
    /// The matches that this window or another was playing at the last survey.
    running: Vec<Setup>,
    status: Status,

    wanted: Option<Refresh>,
    loading: Option<Task<Result<Loaded, Error>>>,
    catching_up: Option<Task<Option<Appended>>>,
    surveying: Option<Task<Leftovers>>,

    /// The matches that this run has begun and finished. They count at once, even if writing them takes several tries.
    starts: Vec<(MatchMeta, Setup)>,
    results: Vec<Summary>,
    /// Journals of ended matches that have been handed to the saver.
    recovering: Vec<Name>,
    warned: Vec<JournalWarning>,
}

impl StoreView {
    pub(super) fn open(runner: Runner<'_>, host: &Host) -> Self {
        Self { loading: Some(runner.start(Loading::new(host.storage.clone()))), ..Self::default() }
    }

    pub(super) fn history(&self) -> Option<&Arc<History>> {
        self.history.as_ref()
    }

    pub(super) fn achievements(&self) -> Option<&Achievements> {
        self.history.is_some().then_some(&self.achievements)
    }

    /// Newest first.
    pub(super) fn unfinished(&self) -> &[Unfinished] {
        self.unfinished.as_deref().unwrap_or_default()
    }

    /// The ids of all a player's matches, finished or not. An id may repeat.
    pub(super) fn matches_of<'a>(&'a self, player: &'a str) -> impl Iterator<Item = u64> {
        let waiting = self.unfinished().iter().map(|unfinished| &unfinished.so_far.meta);
        let unrecorded = waiting.chain(self.results.iter().map(|summary| &summary.meta));
        let recorded = self.history.iter().flat_map(move |history| history.matches_of(player));
        recorded.chain(unrecorded.filter(move |meta| *meta.player == *player).map(|meta| meta.id))
    }

    /// Whether a match is recorded, or is unfinished with more pieces placed than `so_far` has.
    pub(super) fn knows_more_of(&self, so_far: &Summary) -> bool {
        let is_further =
            |other: &Unfinished| other.so_far.meta.id == so_far.meta.id && other.so_far.pieces > so_far.pieces;
        self.unfinished().iter().any(is_further)
            || self.history.as_ref().is_some_and(|history| history.records_of(&so_far.meta).next().is_some())
    }

    pub(super) fn knows_the_unfinished(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether every reading that has been asked for is over.
    pub(super) fn is_up_to_date(&self) -> bool {
        self.knows_the_unfinished() && !self.is_reading() && self.wanted.is_none()
    }

    pub(super) fn running(&self) -> &[Setup] {
        &self.running
    }

    pub(super) fn problems(&self) -> &[Problem] {
        &self.status.problems
    }

    /// Whether there are matches to lose, in a browser that has not promised to keep them. Tutorial lessons do not
    /// count.
    pub(super) fn may_be_wiped(&self) -> bool {
        let is_worth_keeping = |entry: &Entry| !entry.summary.setup.level_id().is_some_and(LevelId::is_lesson);
        self.status.may_be_wiped
            && self.history.as_ref().is_some_and(|history| history.entries.iter().any(is_worth_keeping))
    }

    /// The fraction of the history read, while the whole of it is being read.
    pub(super) fn progress(&self) -> Option<f32> {
        self.loading.as_ref().map(Task::progress)
    }

    pub(super) fn is_reading(&self) -> bool {
        self.loading.is_some() || self.catching_up.is_some() || self.surveying.is_some()
    }

    pub(super) fn catch_up(&mut self) {
        self.wanted = self.wanted.max(Some(Refresh::CatchUp));
    }

    /// Reads everything again, in case another program has done more than append.
    pub(super) fn reload(&mut self) {
        if self.loading.is_none() {
            self.wanted = Some(Refresh::Whole);
        }
    }

    pub(super) fn note_start(&mut self, meta: &MatchMeta, setup: &Setup) {
        self.achievements.bests.note_start(meta, setup);
        self.starts.push((meta.clone(), setup.clone()));
    }

    pub(super) fn forget_start(&mut self, meta: &MatchMeta, setup: &Setup) {
        self.achievements.bests.forget_start(meta, setup);
        self.starts.retain(|(other, _)| other.id != meta.id);
    }

    /// Takes a match off the unfinished list, and gives its metadata the player's present name.
    pub(super) fn note_resumed(&mut self, meta: &mut MatchMeta) {
        if let Some(on_offer) = &mut self.unfinished {
            on_offer.retain(|unfinished| unfinished.so_far.meta.id != meta.id);
        }
        if let Some(history) = &self.history {
            history.owners.apply(meta);
        }
        self.catch_up();
    }

    pub(super) fn note_result(&mut self, summary: &Summary) {
        self.achievements.add(summary);
        self.results.push(summary.clone());
    }

    /// Takes in what has been done in the background, and returns what to tell the player.
    pub(super) fn poll(&mut self, runner: Runner<'_>, host: &Host, remembered: &mut Remembered) -> Vec<Phrase> {
        let mut notices = self.take_status(host.saver.status());
        let was_taking_in_history = self.loading.is_some() || self.catching_up.is_some();
        match Task::finished(&mut self.loading) {
            Some(Ok(loaded)) => self.take_loaded(runner, loaded),
            Some(Err(error)) => {
                notices.push(Phrase::new(move || t!("history-unreadable", why = words::file_error(&error))))
            }
            None => {}
        }
        if let Some(news) = Task::finished(&mut self.catching_up) {
            self.take_news(news);
        }
        if was_taking_in_history && !self.is_reading() {
            let history = self.history.get_or_insert_default().clone();
            self.surveying = Some(runner.start(Survey::new(host.storage.clone(), history)));
        }
        if let Some(leftovers) = Task::finished(&mut self.surveying) {
            // Until every result is written, what looks like damage may be a torn copy of one of them.
            let is_unsaved = self.problems().iter().any(|problem| problem.unsaved == Unsaved::Result);
            if leftovers.unrecorded.is_empty() && !is_unsaved && self.wanted.is_none() {
                notices.extend(self.new_warnings_about_history(remembered));
            }
            notices.extend(self.take_leftovers(host, leftovers));
        }
        if !self.is_reading() {
            self.begin_reading(runner, host);
        }
        notices
    }

    fn take_status(&mut self, status: Status) -> Vec<Phrase> {
        if status.changes != self.status.changes {
            self.catch_up();
        }
        let backups = status.backups.iter().skip(self.status.backups.len());
        let notices =
            backups.cloned().map(|place| Phrase::new(move || t!("settings-kept", place = place.as_str()))).collect();
        self.status = status;
        notices
    }

    fn begin_reading(&mut self, runner: Runner<'_>, host: &Host) {
        let storage = host.storage.clone();
        match (self.wanted.take(), &self.history) {
            (None, _) => {}
            (Some(Refresh::CatchUp), Some(history)) => {
                let bookmark = history.bookmark();
                self.catching_up = Some(runner.call(move || bookmark.news(&*storage)));
            }
            (Some(_), _) => self.loading = Some(runner.start(Loading::new(storage))),
        }
    }

    fn take_loaded(&mut self, runner: Runner<'_>, Loaded { history, mut achievements }: Loaded) {
        let is_unrecorded = |meta: &MatchMeta| history.records_of(meta).next().is_none();
        self.starts.retain(|(meta, _)| is_unrecorded(meta));
        self.results.retain(|summary| is_unrecorded(&summary.meta));
        for (meta, setup) in &mut self.starts {
            history.owners.apply(meta);
            achievements.bests.note_start(meta, setup);
        }
        for summary in &mut self.results {
            history.owners.apply(&mut summary.meta);
            achievements.add(summary);
        }
        let old_history = self.history.replace(Arc::new(history));
        let old_achievements = std::mem::replace(&mut self.achievements, achievements);
        if old_history.is_some() {
            runner.dispose_of((old_history, old_achievements));
        }
    }

    fn take_news(&mut self, news: Option<Appended>) {
        let was_outdated = self.achievements.bests.is_outdated();
        // If the history screen shares this `History`, reload instead: cloning it here would hold up a frame.
        match (news, self.history.as_mut().and_then(Arc::get_mut)) {
            (Some(news), _) if news.is_empty() => {}
            (Some(news), Some(history)) => {
                for summary in history.extend(news) {
                    self.achievements.add(&summary);
                }
            }
            _ => self.wanted = Some(Refresh::Whole),
        }
        self.reload_if_newly_outdated(was_outdated);
    }

    fn take_leftovers(&mut self, host: &Host, leftovers: Leftovers) -> Vec<Phrase> {
        let was_outdated = self.achievements.bests.is_outdated();
        for unfinished in &leftovers.unfinished {
            self.achievements.bests.note_start(&unfinished.so_far.meta, &unfinished.so_far.setup);
        }
        self.reload_if_newly_outdated(was_outdated);
        self.unfinished = Some(leftovers.unfinished);
        self.running = leftovers.running;
        for (record, journal) in leftovers.unrecorded {
            if !self.recovering.contains(&journal) {
                self.recovering.push(journal.clone());
                host.saver.send(Job::Recover(Box::new(record), journal));
            }
        }
        let mut notices = Vec::new();
        for warning in leftovers.warnings {
            if !self.warned.contains(&warning) {
                self.warned.push(warning.clone());
                notices.push(Phrase::new(move || words::journal_warning(&warning)));
            }
        }
        notices
    }

    fn reload_if_newly_outdated(&mut self, was_outdated: bool) {
        if self.achievements.bests.is_outdated() && !was_outdated {
            self.wanted = Some(Refresh::Whole);
        }
    }

    /// Each warning is given only once, even across runs.
    fn new_warnings_about_history(&self, remembered: &mut Remembered) -> Vec<Phrase> {
        let Some(History { skipped, .. }) = self.history.as_deref() else { return Vec::new() };
        let mut warnings = Vec::new();
        if skipped.damaged_bytes() != remembered.damage_told {
            warnings.extend(skipped.damage.iter().cloned().map(|damage| Phrase::new(move || words::damage(&damage))));
        }
        if skipped.newer > remembered.newer_told {
            let count = skipped.newer;
            warnings.push(Phrase::new(move || words::newer_records(count)));
        }
        remembered.damage_told = skipped.damaged_bytes();
        remembered.newer_told = skipped.newer;
        warnings
    }
}
