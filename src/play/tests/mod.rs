//! The sample matches that this layer and those above test with.

pub(crate) mod duels;
mod whole_matches;

use jiff::civil::date;

use super::*;
use crate::cell::Cell;
use crate::falling::{self, Goal, Input};
use crate::puzzle::{self, Move, Options};
use crate::stream::Stream;

pub(crate) fn meta(id: u64) -> MatchMeta {
    MatchMeta { id, player: "Ada".into(), started_at_ms: 1_798_200_000_000 + id as i64 * 1000, origin: Origin::Window }
}

/// A match of `mode` under the default settings.
pub(crate) fn setup_of(mode: Mode, seed: u32) -> Setup {
    Setup::of_mode(mode, Options::default(), falling::Rules::default(), seed, date(2026, 12, 25))
}

/// Places in [`sample_setups`].
pub(crate) const STANDARD: usize = 0;
pub(crate) const TEN: usize = 2;
pub(crate) const FALLING: usize = 5;

/// A setup of each mode that the first format holds, and one with every `standard` option changed.
///
/// The golden files of that format were made from these, so they cannot change.
pub(crate) fn sample_setups() -> [Setup; 6] {
    let custom = Options {
        duration_seconds: 86_400,
        line_points: 10_000,
        cell_points: 2,
        rotate_cost: 0,
        swap_cost: 300,
        tray_size: 5,
        board_size: 8,
        connected: true,
    };
    let falling = falling::Rules { width: 6, height: 24, start_level: 3, goal: Goal::TwoMinutes };
    [
        Setup::standard(Options::default(), 1),
        Setup::standard(custom, u32::MAX),
        setup_of(Mode::Ten, 3),
        setup_of(Mode::Boxes, 4),
        Setup::daily(date(2026, 12, 25)),
        Setup::falling(falling, 6),
    ]
}

/// The [`sample_setups`], and one of each mode with a random deal that they lack.
pub(crate) fn setups_of_every_deal() -> Vec<Setup> {
    [&sample_setups()[..], &[setup_of(Mode::Eight, 1), setup_of(Mode::Nine, 1)]].concat()
}

fn first_fit(current: &Match, slot: u8) -> Option<Action> {
    let position = current.game().puzzle()?.position();
    let at = position.board.places(position.piece(slot).ok()?).next()?;
    Some(Action::Puzzle(Move::Place { slot, at }))
}

/// Plays falling blocks until so many lines are cleared, putting each piece where it leaves the fewest holes.
pub(crate) fn clear_lines(current: &mut Match, lines: u32, piece_ms: u64) {
    let mut ways = Vec::new();
    for turns in 0..4 {
        for (shift, count) in (0..8).flat_map(|count| [(Input::Left, count), (Input::Right, count)]) {
            ways.push([vec![Input::Clockwise; turns], vec![shift; count], vec![Input::Drop]].concat());
        }
    }
    while current.game().lines() < lines {
        current.advance_to(current.elapsed_ms() + piece_ms);
        let untidiness_after = |way: &Vec<Input>| {
            let mut game = current.game().falling()?.clone();
            way.iter().try_for_each(|&input| game.apply(input).map(drop)).ok()?;
            Some(untidiness(&game.field().visible_rows()))
        };
        let (_, way) =
            ways.iter().filter_map(|way| Some((untidiness_after(way)?, way))).min_by_key(|way| way.0).unwrap();
        for &input in way {
            current.apply(Action::Falling(input)).unwrap();
        }
    }
}

/// Holes, steps and height, from a field's rows.
fn untidiness(rows: &[u32]) -> u32 {
    let mut covered = 0;
    let mut sum = 0;
    for (height, &row) in (0..rows.len() as u32).rev().zip(rows) {
        covered |= row;
        sum +=
            20 * (covered & !row).count_ones() + 3 * (covered ^ covered >> 1).count_ones() + height * row.count_ones();
    }
    sum
}

/// Tries `steps` actions of every kind, some of them refused, with time passing between them.
pub(crate) fn play_randomly(current: &mut Match, steps: usize, seed: u32) {
    use Input::*;
    let mut dice = Stream::new(seed);
    for _ in 0..steps {
        current.advance_to(current.elapsed_ms() + u64::from(dice.below(700)));
        let slot = dice.below(3) as u8;
        let action = match dice.below(16) {
            roll if current.game().falling().is_some() => {
                Action::Falling([Left, Right, Down, Drop, Clockwise, Anticlockwise, Hold][roll as usize % 7])
            }
            0 | 1 => Action::Undo,
            2 => Action::Redo,
            3 => Action::Hint,
            4 | 5 => Action::Puzzle(Move::Rotate(slot)),
            _ => first_fit(current, slot).unwrap_or(Action::Puzzle(Move::Swap(slot))),
        };
        let before = current.clone();
        if current.apply(action).is_err() {
            assert_eq!(*current, before, "a refusal changes nothing");
        }
    }
}

/// Up to so many `decisions` of a player who takes a clear or a snug place, with slips, idle turns and needless swaps.
pub(crate) fn casual_moves(rules: puzzle::Rules, seed: u32, decisions: usize) -> Vec<Move> {
    let mut game = puzzle::Game::new(rules, seed);
    let mut dice = Stream::new(!seed);
    let mut moves = Vec::new();
    for _ in 0..decisions {
        let slot = dice.below(rules.tray_size.into()) as u8;
        let roll = dice.below(16);
        if roll == 0 && game.apply(Move::Rotate(slot)).is_ok() {
            moves.push(Move::Rotate(slot));
        }
        let position = *game.position();
        let mut options = Vec::new();
        for (slot, piece) in (0..).zip(position.slots).filter_map(|(slot, piece)| Some((slot, piece?))) {
            for at in position.board.places(piece) {
                let sides = piece.cells().flat_map(|cell| Cell::SIDES.map(|side| at + cell + side));
                let contacts = sides.filter(|&side| !position.board.is_free(side)).count() as u32;
                options.push((contacts + 5 * position.would_clear(piece, at).count(), Move::Place { slot, at }));
            }
        }
        options.sort_by_key(|&(appeal, _)| std::cmp::Reverse(appeal));
        let rank = if roll < 4 && !options.is_empty() { dice.below(options.len().min(20) as u32) } else { 0 };
        let placing = options.get(rank as usize).filter(|_| roll != 4 || rules.swap_cost.is_none());
        let made = placing.map_or(Move::Swap(slot), |&(_, made)| made);
        if game.apply(made).is_err() {
            break;
        }
        moves.push(made);
    }
    moves
}

/// The puzzle match that [`casual_moves`] makes.
pub(crate) fn casual_match(setup: Setup, decisions: usize) -> Match {
    let mut played = Match::new(setup.clone());
    for made in casual_moves(setup.rules.puzzle().unwrap(), setup.seed, decisions) {
        played.advance_to(played.elapsed_ms() + 1000);
        played.apply(Action::Puzzle(made)).unwrap();
    }
    played
}

/// A match of so many random steps. Its id decides its setup.
pub(crate) fn sample_record(id: u64, steps: usize) -> Record {
    let mut current = Match::new(sample_setups()[id as usize % 6].clone());
    play_randomly(&mut current, steps, id as u32);
    Record::of(meta(id), &current)
}
