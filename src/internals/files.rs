//! The store's operations on a data folder.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use super::matches::{crowded, meta, record, untimed};
use crate::levels::{RATINGS, RatedPuzzleMaker};
use crate::platform::{Disk, Folders};
use crate::play::{Match, MatchMeta, Record, Setup};
use crate::store::history::{self, Loaded, Loading};
use crate::store::settings::{DEFAULT_PLAYER, Settings};
use crate::store::textures;
use crate::store::unfinished::{Journal, Resuming, Survey};
use crate::work::Work;

fn disk(folder: &Path) -> Disk {
    Disk::new(Folders::at(folder))
}

fn load(folder: &Path) -> Loaded {
    Loading::new(Arc::new(disk(folder))).finish().expect("a readable folder")
}

/// Writes a history of `count` matches into `folder`, without a sync for each.
pub fn write_history(folder: &Path, count: u32) -> std::io::Result<()> {
    let mut file = BufWriter::new(File::create(folder.join(history::MAIN_FILE))?);
    for number in 0..count {
        file.write_all(&history::match_frame(&record(number)))?;
    }
    file.into_inner()?.sync_all()
}

/// Writes a history of `count` rated puzzles from all over the range, each solved, into `folder`.
pub fn write_rated_history(folder: &Path, count: u32) -> std::io::Result<()> {
    let frame = |(number, rating)| {
        let setup = Setup::rated(RatedPuzzleMaker::new(rating, number).finish());
        let solved = Match::solution_of(&setup, 1000).expect("a level's solution is legal");
        let mut record = Record::of(MatchMeta { player: DEFAULT_PLAYER.into(), ..meta(number) }, &solved);
        record.summary.setup = setup;
        history::match_frame(&record)
    };
    let frames = (0..count).zip(RATINGS.step_by(200).cycle()).flat_map(frame);
    std::fs::write(folder.join(history::MAIN_FILE), Vec::from_iter(frames))
}

/// The width of the texture that one of the pictures in `folder`'s `textures` becomes, if it can be used.
pub fn load_texture(folder: &Path, name: &str) -> Option<u32> {
    textures::load(&disk(folder), name).ok().map(|square| square.width())
}

/// Returns a function that appends one match, as the game does.
pub fn append_match() -> impl Fn(&Path) {
    let record = record(3);
    move |folder| {
        history::append(&disk(folder), &history::match_frame(&record)).expect("a writable folder");
    }
}

/// A loaded history, to which matches are added as the window adds them.
pub struct Recorder {
    disk: Disk,
    loaded: Loaded,
    /// Every appended match is a copy of this record, with new metadata and a new seed.
    model: Record,
}

impl Recorder {
    /// Loads the history in `folder`.
    pub fn open(folder: &Path) -> Self {
        Self { disk: disk(folder), loaded: load(folder), model: record(3) }
    }

    /// Appends a new match, reads what is new in the file, and counts it in the list and the bests.
    pub fn record_match(&mut self) {
        let Loaded { history, achievements } = &mut self.loaded;
        let number = history.entries.len() as u32 + 1_000;
        self.model.summary.meta = meta(number);
        self.model.summary.setup.seed = number;
        history::append(&self.disk, &history::match_frame(&self.model)).expect("a writable folder");
        let news = history.bookmark().news(&self.disk).expect("the file has only grown");
        let added = history.extend(news);
        assert_eq!(added.len(), 1, "the match is a new one");
        achievements.add(&added[0]);
    }
}

/// Loads a history as the window does. Returns the count of matches, and what holds them in memory.
pub fn load_history(folder: &Path) -> (usize, impl Sized + use<>) {
    let loaded = load(folder);
    (loaded.history.entries.len(), loaded)
}

/// How many actions each journal in a folder holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Journals {
    /// The counts for matches that can be resumed.
    pub unfinished: Vec<usize>,
    /// The counts for matches that have ended, and only need recording.
    pub unrecorded: Vec<usize>,
}

/// What a window would find in `folder`.
pub fn journals(folder: &Path) -> Journals {
    let storage = Arc::new(disk(folder));
    let found = Survey::new(storage.clone(), Arc::new(load(folder).history)).finish();
    let unfinished = found.unfinished.into_iter().map(|offer| {
        let resumed = Resuming::new(storage.clone(), offer.journal).finish().expect("nobody else is playing it");
        resumed.current.log().len()
    });
    let unrecorded = found.unrecorded.iter().map(|(record, _)| record.actions.len());
    Journals { unfinished: unfinished.collect(), unrecorded: unrecorded.collect() }
}

/// Leaves an unfinished `standard` match in `folder`, with its board nearly full.
pub fn save_crowded_match(folder: &Path) {
    let current = crowded();
    let mut journal = Journal::new(meta(1), current.setup().clone());
    journal.follow(&current);
    journal.save(&disk(folder)).expect("a writable folder");
}

/// Gives the default player a best of one point under the rules of the largest clear, so that it beats a record too.
pub fn save_lowest_best(folder: &Path) {
    let meta = MatchMeta { player: Settings::default().player.into(), ..meta(0) };
    let mut record = Record::of(meta, &Match::new(untimed().setup().with_seed(2)));
    record.summary.score = 1;
    history::append(&disk(folder), &history::match_frame(&record)).expect("a writable folder");
}
