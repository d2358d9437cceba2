//! Keeps a tab's [`Mirror`] and the browser's storage in step, a round at a time.

use std::collections::BTreeSet;
use std::time::Duration;

use super::mirror::{Change, ClaimState, Edit, Mirror};
use crate::store::{Cause, Name};

/// How soon a failure is retried, and how long a granted claim is kept if nobody takes it.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

/// What other tabs have done since the last reading.
#[derive(Debug, Default)]
pub(super) struct OtherTabsChanges {
    /// Appends and replacements, oldest first.
    pub changes: Vec<Change>,
    /// Every file that exists now.
    pub files: BTreeSet<Name>,
    pub locked: BTreeSet<Name>,
}

/// The browser's storage and locks, which all the site's tabs share.
pub(super) trait Database {
    /// Makes the whole change, or none of it.
    async fn write(&self, change: &Change) -> Result<(), Cause>;

    /// Whether something suggests that another tab has been at work.
    fn may_have_news(&self) -> bool;

    async fn read(&self) -> Result<OtherTabsChanges, Cause>;

    /// Returns whether this tab now has the lock. A lock lapses when its tab dies.
    async fn lock(&self, name: &Name) -> bool;

    fn unlock(&self, name: &Name);
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Round {
    pub failure: Option<Cause>,
    /// The history, or the matches that can be resumed, may be different now.
    pub has_news: bool,
    /// Another round is due after [`PATIENCE`], even if nothing happens.
    pub is_waiting: bool,
}

pub(super) struct Syncer<V> {
    mirror: Mirror,
    database: V,
    locks: BTreeSet<Name>,
}

impl<V: Database> Syncer<V> {
    pub(super) fn new(mirror: Mirror, database: V) -> Self {
        Self { mirror, database, locks: BTreeSet::new() }
    }

    /// The game may change the mirror at every `await` in here.
    pub(super) async fn round(&mut self, now: Duration) -> Round {
        // Changes and holds are taken with no `await` between, so that no journal is written before its lock is held.
        let changes = std::mem::take(&mut self.mirror.state().unsaved);
        let holds = self.mirror.state().holds.clone();
        self.mirror.state().is_writing = !changes.is_empty();
        let mut round = Round::default();

        let mut asked = Vec::new();
        for (name, hold) in holds {
            if !self.locks.contains(&name) && self.database.lock(&name).await {
                self.locks.insert(name.clone());
            }
            if hold == ClaimState::Asked {
                asked.push(name);
            }
        }
        round.failure = self.write(changes).await;
        // A claim is granted only after this read, since another tab may have played on until it released the lock.
        if !asked.is_empty() || self.database.may_have_news() {
            match self.database.read().await {
                Ok(news) => round.has_news = self.take_in(news),
                // The storage is unreachable for now. A failed read loses nothing, so it is not reported.
                Err(Cause::System { .. }) => {}
                Err(cause) => _ = round.failure.get_or_insert(cause),
            }
        }
        round.has_news |= !asked.is_empty();
        self.answer(asked, now);
        self.release_locks(now);

        let has_grants = self.mirror.state().holds.values().any(|hold| matches!(hold, ClaimState::Granted { .. }));
        round.is_waiting = round.failure.is_some() || has_grants;
        round
    }

    /// Returns the first failure. What was not written goes back to the head of the queue.
    async fn write(&self, changes: Vec<Change>) -> Option<Cause> {
        let mut failure = None;
        let mut unsaved: Vec<Change> = Vec::new();
        for change in changes {
            // A journal is removed because its play has gone elsewhere, so a removal waits for everything before it.
            let must_wait = unsaved.iter().any(|earlier| earlier.name == change.name || change.edit == Edit::Remove);
            if must_wait {
                unsaved.push(change);
            } else if let Err(cause) = self.database.write(&change).await {
                failure.get_or_insert(cause);
                unsaved.push(change);
            }
        }
        self.mirror.state().unsaved.splice(..0, unsaved);
        self.mirror.state().is_writing = false;
        failure
    }

    /// Returns whether anything was new.
    fn take_in(&self, news: OtherTabsChanges) -> bool {
        let mut state = self.mirror.state();
        let unsaved: BTreeSet<Name> = state.unsaved.iter().map(|change| change.name.clone()).collect();
        let mut has_news = state.locked_elsewhere != news.locked;
        state.locked_elsewhere = news.locked;
        for change in news.changes {
            // Another tab's replacement is skipped if this tab has unsaved changes to the file, which will be later.
            if matches!(change.edit, Edit::Append(_)) || !unsaved.contains(&change.name) {
                state.apply(change);
                has_news = true;
            }
        }
        let count = state.files.len();
        state.files.retain(|name, _| news.files.contains(name) || unsaved.contains(name));
        has_news || state.files.len() != count
    }

    fn answer(&self, asked: Vec<Name>, now: Duration) {
        let mut state = self.mirror.state();
        for name in asked {
            if self.locks.contains(&name) {
                state.locked_elsewhere.remove(&name);
                state.holds.insert(name, ClaimState::Granted { at: now });
            } else {
                // The next claim is refused, unless the read above found the lock free after all.
                state.holds.remove(&name);
            }
        }
    }

    /// A lock outlasts its claim until the file is all written, so that no other tab resumes half a match.
    fn release_locks(&mut self, now: Duration) {
        let mut state = self.mirror.state();
        state.holds.retain(|_, hold| !matches!(*hold, ClaimState::Granted { at } if now >= at + PATIENCE));
        let is_needed = |name: &Name| state.holds.contains_key(name) || state.unsaved.iter().any(|it| it.name == *name);
        for name in self.locks.extract_if(.., |name| !is_needed(name)) {
            self.database.unlock(&name);
        }
    }
}
