//! Tests of whole matches, and the sample matches that the floors above test with.

use proptest::prelude::*;

use super::*;
use crate::cell::Cell;
use crate::falling::{self, Goal, Input};
use crate::puzzle::{self, Move, Options};
use crate::stream::Stream;
use crate::testing::{counting_moves, seeded};
use crate::work::Work;

pub(crate) fn ticket(id: u64) -> Ticket {
    Ticket { id, player: "Ada".into(), started_at_ms: 1_798_200_000_000 + id as i64 * 1000, origin: Origin::Window }
}

/// A match of `mode` under the default settings.
pub(crate) fn setup_of(mode: Mode, seed: u32) -> Setup {
    Setup::of_mode(mode, Options::default(), falling::Rules::default(), seed, seed)
}

/// One setup of each mode, and one with every `standard` option changed.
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
        Setup::daily(20_261_225),
        Setup::falling(falling, 6),
    ]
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
    let mut played = Match::new(setup);
    for made in casual_moves(setup.rules.puzzle().unwrap(), setup.seed, decisions) {
        played.advance_to(played.elapsed_ms() + 1000);
        played.apply(Action::Puzzle(made)).unwrap();
    }
    played
}

pub(crate) fn sample_record(id: u64, steps: usize) -> Record {
    let mut current = Match::new(sample_setups()[id as usize % 6]);
    play_randomly(&mut current, steps, id as u32);
    Record::of(ticket(id), &current)
}

#[test]
fn the_clock_stops_exactly_at_the_duration_and_the_end_is_final() {
    let mut current = Match::new(sample_setups()[0]);
    current.advance_to(299_999);
    assert_eq!(current.end(), None);
    current.advance_to(u64::MAX);
    current.finish();
    assert_eq!((current.elapsed_ms(), current.end()), (300_000, Some(End::Time)));
    assert_eq!(current.apply(Action::Puzzle(Move::Swap(0))), Err(Refusal::Ended));
}

#[test]
fn a_falling_match_stops_its_clock_at_the_top_out() {
    let setup = Setup::falling(falling::Rules { start_level: 7, ..falling::Rules::default() }, 1);
    let mut whole = Match::new(setup);
    let mut split = Match::new(setup);
    whole.advance_to(u64::MAX);
    for ms in (0..100_000).step_by(17) {
        split.advance_to(ms);
    }
    assert_eq!(whole.end(), Some(End::TopOut));
    assert_eq!(whole, split);
    assert_eq!(Record::of(ticket(1), &whole).verify(), Ok(whole));
}

#[test]
fn undo_goes_all_the_way_back_without_rewinding_the_clock_or_changing_the_deal() {
    let mut current = Match::new(sample_setups()[0]);
    let mut states = vec![current.game().clone()];
    for _ in 0..200 {
        current.apply(first_fit(&current, 0).unwrap_or(Action::Puzzle(Move::Swap(0)))).unwrap();
        states.push(current.game().clone());
    }
    current.advance_to(5000);
    assert!(!current.is_assisted());
    for state in states.iter().rev().skip(1) {
        current.apply(Action::Undo).unwrap();
        assert_eq!(current.game(), state);
    }
    assert_eq!(current.apply(Action::Undo), Err(Refusal::NothingToUndo));
    assert_eq!((current.elapsed_ms(), current.is_assisted()), (5000, true));
    for state in &states[1..100] {
        current.apply(Action::Redo).unwrap();
        assert_eq!(current.game(), state);
    }
    current.apply(Action::Puzzle(Move::Swap(1))).unwrap();
    let dealt = |game: &Game, slot| game.puzzle().unwrap().position().piece(slot);
    assert_eq!(dealt(current.game(), 1), dealt(&states[100], 0));
    assert_eq!(current.apply(Action::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn practice_starts_just_before_the_losing_move() {
    let mut current = Match::new(sample_setups()[2]);
    let mut before = current.game().clone();
    while let Some(action) = (0..3).find_map(|slot| first_fit(&current, slot)) {
        before = current.game().clone();
        current.apply(action).unwrap();
    }
    assert_eq!(current.end(), Some(End::Stuck));
    let practice = Practising::new(&current, current.standing_moves().last().unwrap().log_index).finish().unwrap();
    assert!(!current.can_practise_after(current.log().len()) && current.can_practise_after(current.log().len() - 1));
    assert_eq!((practice.game(), practice.end(), practice.is_assisted()), (&before, None, true));
}

#[test]
fn verify_names_what_differs() {
    let mut record = sample_record(2, 30);
    let score = record.summary.score;
    record.summary.score += 1;
    assert_eq!(
        record.verify().unwrap_err(),
        Mismatch::Differs { field: "score", recorded: (score + 1).to_string(), replayed: score.to_string() }
    );
    record.summary.score = score;
    record.final_board[9] ^= 1;
    assert_eq!(record.verify().unwrap_err(), Mismatch::FinalBoard);
    record.actions[0].action = Action::Redo;
    assert_eq!(
        record.verify().unwrap_err(),
        Mismatch::Refused(ReplayError { number: 1, refusal: Refusal::NothingToRedo })
    );
}

/// Plays `opening` swaps and then `pattern` over and over, and checks both the games and what they cost to reach.
fn check_pattern(opening: usize, pattern: &[Action]) {
    const ACTIONS: usize = 2500;
    let swaps = std::iter::repeat_n(Action::Puzzle(Move::Swap(0)), opening);
    let actions = swaps.chain(pattern.iter().copied().cycle()).take(ACTIONS);
    let mut current = Match::new(sample_setups()[0]);
    // The plainest undo there is: every game kept whole.
    let mut stack = vec![current.game().clone()];
    let mut depth = 0;
    let mut games = stack.clone();
    for action in actions {
        current.apply(action).unwrap();
        match action {
            Action::Undo => depth -= 1,
            Action::Redo => depth += 1,
            _ => {
                stack.truncate(depth + 1);
                stack.push(current.game().clone());
                depth += 1;
            }
        }
        assert_eq!(current.game(), &stack[depth]);
        games.push(current.game().clone());
    }

    let replaying = Replaying::new(current.setup(), current.log().to_vec(), 0);
    let (replayed, moves) = counting_moves(|| replaying.finish());
    assert_eq!(replayed.as_ref(), Ok(&current));
    assert!(moves <= 2 * ACTIONS, "{moves} moves to replay after {opening}");

    let (replay, moves) = counting_moves(|| Replay::of(&current));
    assert!(moves <= 3 * ACTIONS, "{moves} moves to index after {opening}");
    assert!(replay.copies() <= 1 + ACTIONS / 64, "{} copies after {opening}", replay.copies());
    for (count, game) in games.iter().enumerate().step_by(97) {
        let (moment, moves) = counting_moves(|| replay.at(replay.after_actions(count)));
        assert_eq!(&moment.game, game);
        assert!(moves < replay::MAX_MOVES_FROM_COPY);
    }
}

#[test]
fn no_pattern_of_undo_and_redo_is_slow_or_large() {
    let swap = Action::Puzzle(Move::Swap(1));
    for opening in [63, 64, 127, 128] {
        check_pattern(opening, &[Action::Undo, Action::Redo]);
        check_pattern(opening, &[Action::Undo, swap]);
    }
    for run in [2, 65, 200] {
        for forward in [Action::Redo, swap] {
            check_pattern(256, &[vec![Action::Undo; run], vec![forward; run]].concat());
        }
    }
    check_pattern(0, &[swap, swap, Action::Undo]);
}

#[test]
fn long_work_can_move_to_another_thread() {
    fn is_sendable<T: Work + Send + 'static>() {}
    is_sendable::<Replaying>();
    is_sendable::<Indexing>();
    is_sendable::<Practising>();
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn replaying_the_actions_gives_the_same_match(mode in 0..6usize, seed: u32, steps in 0..300usize) {
        let mut current = Match::new(sample_setups()[mode]);
        play_randomly(&mut current, steps, seed);
        current.finish();
        prop_assert_eq!(Record::of(ticket(1), &current).verify(), Ok(current));
    }

    #[test]
    fn seeking_agrees_with_playing_from_the_start(mode in 0..6usize, seed: u32) {
        let mut current = Match::new(sample_setups()[mode]);
        play_randomly(&mut current, 300, seed);
        let replay = Replay::of(&current);
        for show_ms in (0..replay.length_ms()).step_by(replay.length_ms() as usize / 7) {
            let moment = replay.at(show_ms);
            let slow = Match::replayed(current.setup(), &current.log()[..moment.actions], moment.elapsed_ms).unwrap();
            prop_assert_eq!(&moment.game, slow.game());
            let next = replay.step_forward(show_ms);
            prop_assert!(replay.step_back(next) <= show_ms && show_ms < next);
        }
        prop_assert_eq!(&replay.at(replay.length_ms()).game, current.game());
        for &clear in replay.clears() {
            prop_assert!(replay.at(clear).game.lines() > replay.at(clear - 1).game.lines());
        }
    }
}
