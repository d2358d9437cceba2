//! Tests of whole matches, and the sample matches that the floors above test with.

use proptest::prelude::*;

use super::*;
use crate::deal::Stream;
use crate::falling::{self, Goal, Input};
use crate::puzzle::{Move, Options, Variant};
use crate::testing::seeded;

pub(crate) fn ticket(id: u64) -> Ticket {
    Ticket { id, player: "Ada".into(), started_at_ms: 1_798_200_000_000 + id as i64 * 1000, origin: Origin::Window }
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
        Setup::new(Rules::Puzzle(Variant::Standard(Options::default())), 1),
        Setup::new(Rules::Puzzle(Variant::Standard(custom)), u32::MAX),
        Setup::new(Rules::Puzzle(Variant::Ten), 3),
        Setup::new(Rules::Puzzle(Variant::Boxes), 4),
        Setup::daily(20_261_225),
        Setup::new(Rules::Falling(falling), 6),
    ]
}

fn first_fit(played: &Match, slot: u8) -> Option<Action> {
    let position = played.game().puzzle()?.position();
    let (row, col) = position.board.places(position.piece(slot).ok()?).next()?;
    Some(Action::Puzzle(Move::Place { slot, row: row as i8, col: col as i8 }))
}

/// Tries `steps` actions of every kind, some of them refused, with time passing between them.
pub(crate) fn play_randomly(played: &mut Match, steps: usize, seed: u32) {
    use Input::*;
    let mut dice = Stream::new(seed);
    for _ in 0..steps {
        played.advance_to(played.elapsed_ms() + u64::from(dice.below(700)));
        let slot = dice.below(3) as u8;
        let action = match dice.below(16) {
            roll if played.game().falling().is_some() => {
                Action::Falling([Left, Right, Down, Drop, Clockwise, Anticlockwise, Hold][roll as usize % 7])
            }
            0 | 1 => Action::Undo,
            2 => Action::Redo,
            3 => Action::Hint,
            4 | 5 => Action::Puzzle(Move::Rotate(slot)),
            _ => first_fit(played, slot).unwrap_or(Action::Puzzle(Move::Swap(slot))),
        };
        let before = played.clone();
        if played.apply(action).is_err() {
            assert_eq!(*played, before, "a refusal changes nothing");
        }
    }
}

pub(crate) fn sample_record(id: u64, steps: usize) -> Record {
    let mut played = Match::new(sample_setups()[id as usize % 6]);
    play_randomly(&mut played, steps, id as u32);
    Record::of(ticket(id), &played)
}

#[test]
fn the_clock_stops_exactly_at_the_duration_and_the_end_is_final() {
    let mut played = Match::new(sample_setups()[0]);
    played.advance_to(299_999);
    assert_eq!(played.end(), None);
    played.advance_to(u64::MAX);
    played.finish();
    assert_eq!((played.elapsed_ms(), played.end()), (300_000, Some(End::Time)));
    assert_eq!(played.apply(Action::Puzzle(Move::Swap(0))), Err(Refusal::Ended));
}

#[test]
fn a_falling_match_stops_its_clock_at_the_top_out() {
    let setup = Setup::new(Rules::Falling(falling::Rules { start_level: 7, ..falling::Rules::default() }), 1);
    let (mut whole, mut split) = (Match::new(setup), Match::new(setup));
    whole.advance_to(u64::MAX);
    (0..100_000).step_by(17).for_each(|ms| _ = split.advance_to(ms));
    assert_eq!(whole.end(), Some(End::TopOut));
    assert_eq!(whole, split);
    assert_eq!(Record::of(ticket(1), &whole).verify(), Ok(whole));
}

#[test]
fn undo_goes_all_the_way_back_without_rewinding_the_clock_or_changing_the_deal() {
    let mut played = Match::new(sample_setups()[0]);
    let mut states = vec![played.game().clone()];
    for _ in 0..200 {
        played.apply(first_fit(&played, 0).unwrap_or(Action::Puzzle(Move::Swap(0)))).unwrap();
        states.push(played.game().clone());
    }
    played.advance_to(5000);
    assert!(!played.is_assisted());
    for state in states.iter().rev().skip(1) {
        played.apply(Action::Undo).unwrap();
        assert_eq!(played.game(), state);
    }
    assert_eq!(played.apply(Action::Undo), Err(Refusal::NothingToUndo));
    assert_eq!((played.elapsed_ms(), played.is_assisted()), (5000, true));
    for state in &states[1..100] {
        played.apply(Action::Redo).unwrap();
        assert_eq!(played.game(), state);
    }
    played.apply(Action::Puzzle(Move::Swap(1))).unwrap();
    let dealt = |game: &Game, slot| game.puzzle().unwrap().position().piece(slot);
    assert_eq!(dealt(played.game(), 1), dealt(&states[100], 0));
    assert_eq!(played.apply(Action::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn practice_starts_just_before_the_losing_move() {
    let mut played = Match::new(sample_setups()[2]);
    let mut before = played.game().clone();
    while let Some(action) = (0..3).find_map(|slot| first_fit(&played, slot)) {
        before = played.game().clone();
        played.apply(action).unwrap();
    }
    assert_eq!(played.end(), Some(End::Stuck));
    let practice = played.practice_after(played.line().last().unwrap().log_index).unwrap();
    assert!(!played.can_practise_after(played.log().len()) && played.can_practise_after(played.log().len() - 1));
    assert_eq!((practice.game(), practice.end(), practice.is_assisted()), (&before, None, true));
}

#[test]
fn verify_names_what_differs() {
    let mut record = sample_record(2, 30);
    let score = record.summary.score;
    record.summary.score += 1;
    assert_eq!(record.verify().unwrap_err(), format!("score is recorded as {} but replays as {score}", score + 1));
    record.summary.score = score;
    record.final_board[9] ^= 1;
    assert_eq!(record.verify().unwrap_err(), "the final board replays differently");
    record.actions[0].action = Action::Redo;
    assert_eq!(record.verify().unwrap_err(), "action 1 does not replay: there is nothing to redo");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn replaying_the_actions_gives_the_same_match(mode in 0..6usize, seed: u32, steps in 0..300usize) {
        let mut played = Match::new(sample_setups()[mode]);
        play_randomly(&mut played, steps, seed);
        played.finish();
        prop_assert_eq!(Record::of(ticket(1), &played).verify(), Ok(played));
    }

    #[test]
    fn seeking_agrees_with_playing_from_the_start(mode in 0..6usize, seed: u32) {
        let mut played = Match::new(sample_setups()[mode]);
        play_randomly(&mut played, 300, seed);
        let replay = Replay::of(&played);
        for show_ms in (0..replay.length_ms()).step_by(replay.length_ms() as usize / 7) {
            let moment = replay.at(show_ms);
            let slow = Match::replayed(played.setup(), &played.log()[..moment.actions], moment.elapsed_ms).unwrap();
            prop_assert_eq!(&moment.game, slow.game());
            let next = replay.step_forward(show_ms);
            prop_assert!(replay.step_back(next) <= show_ms && show_ms < next);
        }
        prop_assert_eq!(&replay.at(replay.length_ms()).game, played.game());
        for &clear in replay.clears() {
            prop_assert!(replay.at(clear).game.lines() > replay.at(clear - 1).game.lines());
        }
    }
}
