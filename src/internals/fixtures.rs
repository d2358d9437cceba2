//! Real matches, played by simple rules of thumb, and the store's operations on them.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use crate::falling::Input;
use crate::platform::{Disk, Folders};
use crate::play::{Action, Indexing, Match, Mode, Origin, Record, Setup, Ticket};
use crate::puzzle::{Board, Move, Options, Piece, Position};
use crate::store::history::{self, Loaded, Loading};
use crate::store::settings::Settings;
use crate::store::textures;
use crate::store::unfinished::{Journal, Resuming, Survey};
use crate::stream::Stream;
use crate::work::Work;

fn disk(folder: &Path) -> Disk {
    Disk::new(Folders::at(folder))
}

fn load(folder: &Path) -> Loaded {
    Loading::new(Arc::new(disk(folder))).finish().expect("a readable folder")
}

fn ticket(number: u32) -> Ticket {
    Ticket {
        id: u64::from(number).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        player: ["Ada", "Bo", "Zoë"][number as usize % 3].into(),
        started_at_ms: 1_700_000_000_000 + i64::from(number) * 600_000,
        origin: Origin::Window,
    }
}

fn untimed() -> Match {
    Match::new(Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1))
}

/// The first place where a piece fits, clearing a line or not as `may_clear` allows; failing that, a swap.
fn first_fit(position: &Position, may_clear: bool) -> Action {
    let fit = (0..position.rules.tray_size).find_map(|slot| {
        let piece = position.piece(slot).ok()?;
        let at = position.board.places(piece).find(|&at| may_clear || position.would_clear(piece, at).count() == 0)?;
        Some(Move::Place { slot, at })
    });
    Action::Puzzle(fit.unwrap_or(Move::Swap(0)))
}

/// Plays until the match ends or its clock passes `until_ms`: a puzzle move in about `gap_ms`, or five keys a second.
fn play(current: &mut Match, gap_ms: u32, until_ms: u64) {
    use Input::*;
    let mut dice = Stream::new(!current.setup().seed);
    while current.end().is_none() && current.elapsed_ms() < until_ms {
        let (gap_ms, action) = match current.game().puzzle() {
            Some(game) => (gap_ms, first_fit(game.position(), true)),
            None => {
                (200, Action::Falling([Left, Left, Left, Right, Right, Right, Clockwise, Drop][dice.below(8) as usize]))
            }
        };
        current.advance_to(current.elapsed_ms() + u64::from(dice.below(2 * gap_ms)));
        let _ = current.apply(action);
    }
}

/// Match `number` of a history: each has its own seed, and the modes but `daily` take turns.
fn record(number: u32) -> Record {
    let mode = [Mode::Ten, Mode::Boxes, Mode::Falling, Mode::Standard][number as usize % 4];
    let mut current = Match::new(Settings::default().setup(mode, number, 0));
    play(&mut current, 3000, 600_000);
    Record::of(ticket(number), &current)
}

/// Writes a history of `count` matches into `folder`, without a sync for each.
pub fn write_history(folder: &Path, count: u32) -> std::io::Result<()> {
    let mut file = BufWriter::new(File::create(folder.join(history::MAIN_FILE))?);
    for number in 0..count {
        file.write_all(&history::frame_of(&record(number)))?;
    }
    file.into_inner()?.sync_all()
}

/// The width of the texture that one of the pictures in `folder`'s `textures` becomes, if it can be used.
pub fn load_texture(folder: &Path, name: &str) -> Option<u32> {
    textures::load(&disk(folder), name).ok().map(|square| square.width())
}

/// Returns a function that appends one match, as the game does.
pub fn append_match() -> impl Fn(&Path) {
    let record = record(3);
    move |folder| {
        history::append(&disk(folder), &history::frame_of(&record)).expect("a writable folder");
    }
}

/// A loaded history, to which matches are added as the window adds them.
pub struct Recorder {
    disk: Disk,
    loaded: Loaded,
    /// Every match is this one, under a new ticket and seed.
    model: Record,
}

impl Recorder {
    /// Loads the history in `folder`.
    pub fn open(folder: &Path) -> Self {
        Self { disk: disk(folder), loaded: load(folder), model: record(3) }
    }

    /// Appends a new match, reads what is new in the file, and counts it in the list and the bests.
    pub fn record_match(&mut self) {
        let Loaded { history, bests } = &mut self.loaded;
        let number = history.entries.len() as u32 + 1_000;
        self.model.summary.ticket = ticket(number);
        self.model.summary.setup.seed = number;
        history::append(&self.disk, &history::frame_of(&self.model)).expect("a writable folder");
        let news = history.bookmark().news(&self.disk).expect("the file has only grown");
        let added = history.extend(news);
        assert_eq!(added.len(), 1, "the match is a new one");
        bests.add(&added[0]);
    }
}

/// Loads a history as the window does. Returns the count of matches, and what holds them in memory.
pub fn load_history(folder: &Path) -> (usize, impl Sized + use<>) {
    let loaded = load(folder);
    (loaded.history.entries.len(), loaded)
}

/// What a window would find in `folder`: the actions in each unfinished match, then in each that only needs recording.
pub fn leftovers(folder: &Path) -> [Vec<usize>; 2] {
    let storage = Arc::new(disk(folder));
    let found = Survey::new(storage.clone(), Arc::new(load(folder).history)).finish();
    let unfinished = found.unfinished.into_iter().map(|offer| {
        let resumed = Resuming::new(storage.clone(), offer.journal).finish().expect("nobody else is playing it");
        resumed.current.log().len()
    });
    [unfinished.collect(), found.unrecorded.iter().map(|(record, _)| record.actions.len()).collect()]
}

/// Leaves an unfinished `standard` match in `folder`, with at least 360 of its 400 cells filled.
pub fn save_crowded_match(folder: &Path) {
    let mut current = untimed();
    while current.game().board_rows().iter().map(|row| row.count_ones()).sum::<u32>() < 360 {
        let action = first_fit(current.game().puzzle().expect("a puzzle").position(), false);
        current.apply(action).expect("the board fills before the limit on actions");
    }
    let mut journal = Journal::new(ticket(1), current.setup());
    journal.follow(&current);
    journal.save(&disk(folder)).expect("a writable folder");
}

/// What lies on the board besides the lines of a clear.
#[derive(Clone, Copy, Debug)]
pub enum Besides {
    /// All that can, short of filling another line.
    AllThatCan,
    /// Nothing, so the clear empties the board.
    Nothing,
}

/// A `standard` match whose first piece, put in the middle, clears three rows and three columns.
pub(super) fn before_the_largest_clear(besides: Besides) -> Match {
    let is_crossed = |index: u8| (9..12).contains(&index);
    let cell = |row, col| match (is_crossed(row), is_crossed(col), besides) {
        (true, true, _) | (false, false, Besides::Nothing) => '.',
        _ if row == col => '.',
        _ => '#',
    };
    let picture: Vec<String> = (0..20).map(|row| (0..20).map(|col| cell(row, col)).collect()).collect();
    let mut current = untimed();
    current
        .load_puzzle(Board::from_picture(&picture, 20).expect("a square picture"), &[Piece::from_nine_bits(0x1ff); 3]);
    current
}

/// Gives the default player a best of no points under the rules of that match, so that its clear beats a record too.
pub fn save_lowest_best(folder: &Path) {
    let ticket = Ticket { player: Settings::default().player.into(), ..ticket(0) };
    let record = Record::of(ticket, &Match::new(untimed().setup().with_seed(2)));
    history::append(&disk(folder), &history::frame_of(&record)).expect("a writable folder");
}

/// Returns a function that seeks to a fraction of an hour-long match of ten actions a second, and gives the score there.
pub fn hour_long_replay() -> impl Fn(f64) -> i64 {
    let mut current = untimed();
    play(&mut current, 100, 3_600_000);
    let replay = Indexing::new(current.into()).finish();
    move |fraction| replay.at((replay.length_ms() as f64 * fraction) as u64).game.score()
}
