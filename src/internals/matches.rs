//! Real matches, played by simple rules of thumb.

use crate::falling::Input;
use crate::play::{Action, Indexing, Match, MatchMeta, Mode, Origin, Record, Setup};
use crate::puzzle::{Board, Move, Options, Piece, Position};
use crate::store::settings::Settings;
use crate::stream::Stream;
use crate::work::Work;

pub(super) fn meta(number: u32) -> MatchMeta {
    MatchMeta {
        id: u64::from(number).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        player: ["Ada", "Bo", "Zoë"][number as usize % 3].into(),
        started_at_ms: 1_700_000_000_000 + i64::from(number) * 600_000,
        origin: Origin::Window,
    }
}

pub(super) fn untimed() -> Match {
    Match::new(Setup::standard(Options { duration_seconds: 0, ..Options::CLASSIC }, 1))
}

/// Every placement of the tray's pieces as they are turned now.
pub fn placements(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for (slot, piece) in (0..).zip(position.tray()) {
        let Some(piece) = *piece else { continue };
        moves.extend(position.board.places(piece).map(|at| Move::Place { slot, at }));
    }
    moves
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
    let mut random = Stream::new(!current.setup().seed);
    while current.end().is_none() && current.elapsed_ms() < until_ms {
        let (gap_ms, action) = match current.game().puzzle() {
            Some(game) => (gap_ms, first_fit(game.position(), true)),
            None => (
                200,
                Action::Falling([Left, Left, Left, Right, Right, Right, Clockwise, Drop][random.below(8) as usize]),
            ),
        };
        current.advance_to(current.elapsed_ms() + u64::from(random.below(2 * gap_ms)));
        let _ = current.apply(action);
    }
}

/// Match `number` of a history: each has its own seed, and the modes but `daily` take turns.
pub(super) fn record(number: u32) -> Record {
    let mode = [Mode::Ten, Mode::Boxes, Mode::Falling, Mode::Standard][number as usize % 4];
    let mut current = Match::new(Settings::default().setup(mode, number, jiff::civil::Date::ZERO));
    play(&mut current, 3000, 600_000);
    Record::of(meta(number), &current)
}

/// A `standard` match with at least 360 of its 400 cells filled.
pub(super) fn crowded() -> Match {
    let mut current = untimed();
    while current.game().board_rows().iter().map(|row| row.count_ones()).sum::<u32>() < 360 {
        let action = first_fit(current.game().puzzle().expect("a puzzle").position(), false);
        current.apply(action).expect("the board fills before the limit on actions");
    }
    current
}

/// What lies on the board besides the lines of a clear.
#[derive(Clone, Copy, Debug)]
pub enum BoardFill {
    /// Every cell that can be filled without completing another line.
    AllThatCan,
    /// Nothing, so the clear empties the board.
    Nothing,
}

/// A `standard` match whose first piece, put in the middle, clears three rows and three columns.
pub(super) fn before_the_largest_clear(besides: BoardFill) -> Match {
    let is_crossed = |index: u8| (9..12).contains(&index);
    let cell = |row, col| match (is_crossed(row), is_crossed(col), besides) {
        (true, true, _) | (false, false, BoardFill::Nothing) => '.',
        _ if row == col => '.',
        _ => '#',
    };
    let picture: Vec<String> = (0..20).map(|row| (0..20).map(|col| cell(row, col)).collect()).collect();
    let mut current = untimed();
    current
        .load_puzzle(Board::from_picture(&picture, 20).expect("a square picture"), &[Piece::from_nine_bits(0x1ff); 3]);
    current
}

/// Returns a function that seeks to a fraction of an hour-long match of ten actions a second, and gives the score there.
pub fn hour_long_replay() -> impl Fn(f64) -> i64 {
    let mut current = untimed();
    play(&mut current, 100, 3_600_000);
    let replay = Indexing::new(current.into()).finish();
    move |fraction| replay.at((replay.length_ms() as f64 * fraction) as u64).game.score()
}

/// What each rival scores on a deal of `standard` that has a clock, from the weakest.
pub fn rivals_scores(options: Options, seed: u32) -> Vec<i64> {
    let score = |rival| {
        let mut current = Match::new(Setup::standard(options, seed).against(Some(rival)));
        crate::coach::advance_with_rival(&mut current, u64::MAX);
        Some(current.rivals_match()?.game().score())
    };
    crate::play::Rival::all().filter_map(score).collect()
}
