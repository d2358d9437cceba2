//! Real matches, played by simple rules of thumb, and the store's operations on them.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use crate::falling::Input;
use crate::play::{Action, Indexing, Match, Mode, Origin, Record, Setup, Ticket};
use crate::puzzle::{Move, Options, Position};
use crate::store::settings::Settings;
use crate::store::{Disk, Folders, History, Job, Progress, Saver, history};
use crate::stream::Stream;

const PATIENCE: Duration = Duration::from_secs(10);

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
        let (row, col) =
            position.board.places(piece).map(crate::words::pair).find(|&(row, col)| {
                may_clear || position.would_clear(piece, crate::words::cell(row, col)).count() == 0
            })?;
        Some(Move::Place { slot, at: crate::words::cell(row, col) })
    });
    Action::Puzzle(fit.unwrap_or(Move::Swap(0)))
}

/// Plays until the match ends or its clock passes `until_ms`: a puzzle move in about `gap_ms`, or five keys a second.
fn play(played: &mut Match, gap_ms: u32, until_ms: u64) {
    use Input::*;
    let mut dice = Stream::new(!played.setup().seed);
    while played.end().is_none() && played.elapsed_ms() < until_ms {
        let (gap_ms, action) = match played.game().puzzle() {
            Some(game) => (gap_ms, first_fit(game.position(), true)),
            None => {
                (200, Action::Falling([Left, Left, Left, Right, Right, Right, Clockwise, Drop][dice.below(8) as usize]))
            }
        };
        played.advance_to(played.elapsed_ms() + u64::from(dice.below(2 * gap_ms)));
        let _ = played.apply(action);
    }
}

/// Match `number` of a history: each has its own seed, and the modes but `daily` take turns.
fn record(number: u32) -> Record {
    let mode = [Mode::Ten, Mode::Boxes, Mode::Falling, Mode::Standard][number as usize % 4];
    let mut played = Match::new(Settings::default().setup(mode, number, 0));
    play(&mut played, 3000, 600_000);
    Record::of(ticket(number), &played)
}

/// Writes a history of `count` matches into `folder`, without a sync for each.
pub fn write_history(folder: &Path, count: u32) -> std::io::Result<()> {
    let mut file = BufWriter::new(File::create(Folders::at(folder).history())?);
    (0..count).try_for_each(|number| file.write_all(&history::frame_of(&record(number))))?;
    file.into_inner()?.sync_all()
}

/// Returns a function that appends one match, as the game does.
pub fn append_match() -> impl Fn(&Path) {
    let record = record(3);
    move |folder| {
        history::append(&Disk::default(), &Folders::at(folder).history(), &record, PATIENCE).expect("a writable folder")
    }
}

/// Loads a history as the window does. Returns the count of matches, and what holds them in memory.
pub fn load_history(folder: &Path) -> (usize, impl Sized + use<>) {
    let history = History::load(&Folders::at(folder).history(), |_| {}).expect("a readable folder");
    (history.entries.len(), history)
}

/// Leaves an unfinished `standard` match in `folder`, with at least 360 of its 400 cells filled.
pub fn save_crowded_match(folder: &Path) {
    let mut played = untimed();
    while played.game().board_rows().iter().map(|row| row.count_ones()).sum::<u32>() < 360 {
        let action = first_fit(played.game().puzzle().expect("a puzzle").position(), false);
        played.apply(action).expect("the board fills before the limit on actions");
    }
    let saver = Saver::start(Folders::at(folder), || {});
    saver.send(Job::Progress(Progress::of(&ticket(1), &played, 0, false)));
    assert!(saver.flush(PATIENCE).is_empty());
}

/// Returns a function that seeks to a fraction of an hour-long match of ten actions a second, and gives the score there.
pub fn hour_long_replay() -> impl Fn(f64) -> i64 {
    let mut played = untimed();
    play(&mut played, 100, 3_600_000);
    let replay = crate::work::Work::finish(Indexing::new(played.into()));
    move |fraction| replay.at((replay.length_ms() as f64 * fraction) as u64).game.score()
}
