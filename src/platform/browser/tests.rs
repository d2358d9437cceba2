//! The real store over several tabs' mirrors, with a database in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::mirror::{Change, Edit, Mirror};
use super::syncer::{Database, OtherTabsChanges, PATIENCE, Round, Syncer};
use crate::play::tests::{STANDARD, meta, play_randomly, sample_setups};
use crate::play::{Match, MatchMeta, Record};
use crate::store::history::{self, Loading};
use crate::store::unfinished::{CannotResume, Journal, Leftovers, Resuming, Survey};
use crate::store::{Cause, Directory, History, Job, Name, Outbox, Report, Storage};
use crate::words;
use crate::work::{Step, Work};

#[derive(Default)]
struct Browser {
    /// Each with its number, and the tab that wrote it.
    chunks: RefCell<Vec<(u32, u32, Change)>>,
    locks: RefCell<BTreeMap<Name, u32>>,
    numbers: Cell<u32>,
    /// A write to a file whose name starts so fails.
    full_for: Cell<Option<&'static str>>,
}

impl Browser {
    fn next_number(&self) -> u32 {
        self.numbers.update(|number| number + 1);
        self.numbers.get()
    }
}

struct Connection {
    browser: Rc<Browser>,
    tab: u32,
    seen: Cell<u32>,
}

impl Database for Connection {
    async fn write(&self, change: &Change) -> Result<(), Cause> {
        if self.browser.full_for.get().is_some_and(|start| change.name.file.starts_with(start)) {
            return Err(Cause::Full);
        }
        let mut chunks = self.browser.chunks.borrow_mut();
        if !matches!(change.edit, Edit::Append(_)) {
            chunks.retain(|(.., chunk)| chunk.name != change.name);
        }
        if change.edit != Edit::Remove {
            chunks.push((self.browser.next_number(), self.tab, change.clone()));
        }
        Ok(())
    }

    fn may_have_news(&self) -> bool {
        true
    }

    async fn read(&self) -> Result<OtherTabsChanges, Cause> {
        let chunks = self.browser.chunks.borrow();
        let seen = self.seen.replace(self.browser.numbers.get());
        let unseen = chunks.iter().filter(|(number, tab, _)| *number > seen && *tab != self.tab);
        let locks = self.browser.locks.borrow();
        Ok(OtherTabsChanges {
            changes: unseen.map(|(.., chunk)| chunk.clone()).collect(),
            files: chunks.iter().map(|(.., chunk)| chunk.name.clone()).collect(),
            locked: locks.iter().filter(|(_, tab)| **tab != self.tab).map(|(name, _)| name.clone()).collect(),
        })
    }

    async fn lock(&self, name: &Name) -> bool {
        *self.browser.locks.borrow_mut().entry(name.clone()).or_insert(self.tab) == self.tab
    }

    fn unlock(&self, name: &Name) {
        self.browser.locks.borrow_mut().remove(name);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.browser.locks.borrow_mut().retain(|_, tab| *tab != self.tab);
    }
}

/// Dropping it is a kill: whatever no round has written is gone.
struct Tab {
    storage: Arc<dyn Storage>,
    syncer: Syncer<Connection>,
    outbox: Outbox,
    playing: Option<(MatchMeta, Match)>,
}

impl Tab {
    fn open(browser: &Rc<Browser>) -> Self {
        let mirror = Mirror::new(|| {});
        let connection = Connection { browser: browser.clone(), tab: browser.next_number(), seen: Cell::new(0) };
        let storage: Arc<dyn Storage> = Arc::new(mirror.clone());
        let outbox = Outbox::new(storage.clone(), words::setting_comment);
        let mut tab = Self { storage, syncer: Syncer::new(mirror, connection), outbox, playing: None };
        tab.round();
        tab
    }

    fn round(&mut self) -> Round {
        pollster::block_on(self.syncer.round(Duration::ZERO))
    }

    fn save(&mut self, job: Job) {
        self.outbox.accept(job, Duration::ZERO);
        assert_eq!(self.outbox.run(Duration::ZERO).problems, []);
    }

    fn begin(&mut self, id: u64) {
        let current = Match::new(sample_setups()[STANDARD].clone());
        self.save(Job::Begin(Box::new(Journal::new(meta(id), current.setup().clone()))));
        self.playing = Some((meta(id), current));
    }

    /// Returns how many actions the match now has.
    fn play(&mut self) -> usize {
        let (_, current) = self.playing.as_mut().unwrap();
        let before = current.log().len();
        play_randomly(current, 2, 7);
        let new_actions = current.log()[before..].to_vec();
        let count = current.log().len();
        let report = Report { new_actions, elapsed_ms: current.elapsed_ms(), running: false };
        self.save(Job::Report(report));
        count
    }

    fn put_aside(&mut self) {
        self.playing = None;
        self.save(Job::PutAside);
    }

    fn finish(&mut self) {
        let (meta, mut current) = self.playing.take().unwrap();
        current.finish();
        self.save(Job::Finish(Box::new(Record::of(meta, &current))));
    }

    fn history(&self) -> History {
        Loading::new(self.storage.clone()).finish().unwrap().history
    }

    fn recorded(&self) -> Vec<u64> {
        let history = self.history();
        assert_eq!(history.skipped.damaged_bytes(), 0);
        history.entries.iter().map(|entry| entry.summary.meta.id).collect()
    }

    fn survey(&self) -> Leftovers {
        Survey::new(self.storage.clone(), Arc::new(self.history())).finish()
    }

    fn offers(&self) -> Vec<Name> {
        self.survey().unfinished.into_iter().map(|unfinished| unfinished.journal).collect()
    }

    /// Returns how many actions the match has.
    fn resume(&mut self, journal: Name) -> Result<usize, CannotResume> {
        let mut resuming = Resuming::new(self.storage.clone(), journal);
        let resumed = loop {
            match resuming.step() {
                Step::Going(_) => _ = self.round(),
                Step::Done(resumed) => break resumed?,
            }
        };
        let count = resumed.current.log().len();
        self.save(Job::Begin(Box::new(resumed.journal)));
        self.playing = Some((resumed.meta, resumed.current));
        Ok(count)
    }

    /// The id of every match that is recorded or in a journal, with how many actions it has.
    fn every_match(mut self) -> Vec<(u64, usize)> {
        let leftovers = self.survey();
        assert_eq!(leftovers.warnings, []);
        let history = self.history();
        let mut records: Vec<_> = leftovers.unrecorded.into_iter().map(|(record, _)| record).collect();
        records.extend(history.entries.iter().map(|entry| history.locate(entry).read(&*self.storage).unwrap()));
        let mut found: Vec<_> = records.iter().map(|record| (record.summary.meta.id, record.actions.len())).collect();
        for offer in leftovers.unfinished {
            found.push((offer.so_far.meta.id, self.resume(offer.journal).unwrap()));
        }
        found
    }
}

/// A browser in which a tab has put a match aside.
fn with_match_aside() -> (Rc<Browser>, Name) {
    let browser = Rc::default();
    let mut tab = Tab::open(&browser);
    tab.begin(1);
    tab.play();
    tab.put_aside();
    tab.round();
    (browser, tab.offers().remove(0))
}

#[test]
fn a_match_is_offered_only_once_its_tab_has_died() {
    let browser = Rc::default();
    let mut first = Tab::open(&browser);
    first.begin(1);
    let actions = first.play();
    first.round();
    let mut second = Tab::open(&browser);
    assert_eq!(second.offers(), []);
    drop(first);
    assert!(second.round().has_news);
    assert_eq!(second.resume(second.offers().remove(0)), Ok(actions));
}

#[test]
fn of_two_tabs_that_offer_a_match_only_one_gets_it_and_the_other_later_gets_all_of_it() {
    let (browser, journal) = with_match_aside();
    let [mut first, mut second, mut third] = [(); 3].map(|()| Tab::open(&browser));
    first.resume(journal.clone()).unwrap();
    assert_eq!(second.resume(journal.clone()), Err(CannotResume::Taken));
    let actions = first.play();
    first.put_aside();
    first.round();
    assert_eq!(third.resume(journal), Ok(actions));
}

#[test]
fn a_result_that_the_history_has_no_room_for_is_reported_and_stays_in_its_journal() {
    let browser = Rc::<Browser>::default();
    browser.full_for.set(Some(history::MAIN_FILE));
    let mut tab = Tab::open(&browser);
    tab.begin(1);
    tab.play();
    tab.finish();
    assert_eq!(tab.round(), Round { failure: Some(Cause::Full), has_news: false, is_waiting: true });
    assert_eq!(tab.recorded(), [1]);
    drop(tab);
    assert_eq!(Tab::open(&browser).survey().unrecorded.len(), 1);
}

#[test]
fn all_that_was_held_up_is_written_when_there_is_room_again() {
    let browser = Rc::<Browser>::default();
    browser.full_for.set(Some(""));
    let mut tab = Tab::open(&browser);
    for id in [1, 2] {
        tab.begin(id);
        tab.round();
        tab.finish();
    }
    browser.full_for.set(None);
    assert_eq!(tab.round(), Round::default());
    let later = Tab::open(&browser);
    assert_eq!((later.recorded(), later.storage.list(Directory::Data).len()), (vec![1, 2], 1));
    assert!(browser.locks.borrow().is_empty());
}

#[test]
fn a_claim_that_nobody_comes_back_for_is_let_go() {
    let (browser, journal) = with_match_aside();
    let mut tab = Tab::open(&browser);
    assert_eq!(tab.storage.claim(&journal).err(), Some(Cause::NotYet));
    assert!(tab.round().is_waiting && Tab::open(&browser).offers().is_empty());
    pollster::block_on(tab.syncer.round(PATIENCE));
    assert_eq!(Tab::open(&browser).offers(), [journal]);
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Begin,
    Play,
    PutAside,
    Finish,
    Resume,
    Round,
    Kill,
    ToggleFull,
}

fn deed() -> impl Strategy<Value = Deed> {
    use Deed::*;
    prop::sample::select(
        &[Begin, Play, Play, PutAside, Finish, Resume, Resume, Round, Round, Round, Kill, ToggleFull][..],
    )
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn two_tabs_never_play_one_match_and_lose_nothing_that_a_round_has_written(
        deeds in prop::collection::vec((0..2usize, deed()), 0..60),
    ) {
        let browser = Rc::<Browser>::default();
        let mut tabs = [(); 2].map(|()| Tab::open(&browser));
        // For each match, how many actions it has: in each tab since its last good round, and for good.
        let mut unsaved = [(); 2].map(|()| BTreeMap::<u64, usize>::new());
        let mut saved = BTreeMap::<u64, usize>::new();
        for (id, (index, deed)) in (0..).zip(deeds) {
            let tab = &mut tabs[index];
            match (deed, tab.playing.is_some()) {
                (Deed::Begin, false) => tab.begin(id),
                (Deed::Play, true) => _ = tab.play(),
                (Deed::PutAside, true) => tab.put_aside(),
                (Deed::Finish, true) => tab.finish(),
                (Deed::Resume, false) => _ = tab.offers().pop().map(|journal| tab.resume(journal)),
                (Deed::Round, _) if tab.round().failure.is_none() => {
                    for (id, actions) in std::mem::take(&mut unsaved[index]) {
                        saved.entry(id).and_modify(|most| *most = actions.max(*most)).or_insert(actions);
                    }
                }
                (Deed::Kill, _) => {
                    *tab = Tab::open(&browser);
                    unsaved[index].clear();
                }
                (Deed::ToggleFull, _) => browser.full_for.update(|full| full.xor(Some(""))),
                _ => {}
            }
            unsaved[index].extend(tab.playing.iter().map(|(meta, current)| (meta.id, current.log().len())));
            let playing = tabs.each_ref().map(|tab| tab.playing.as_ref().map(|(meta, _)| meta.id));
            prop_assert!(playing[0].is_none() || playing[0] != playing[1]);
        }

        drop(tabs);
        browser.full_for.set(None);
        let found = Tab::open(&browser).every_match();
        for (id, actions) in saved {
            let lengths: Vec<_> = found.iter().filter(|(other, _)| *other == id).map(|(_, length)| *length).collect();
            prop_assert!(lengths.len() == 1 && lengths[0] >= actions, "match {id} had {actions}: {lengths:?}");
        }
    }
}
