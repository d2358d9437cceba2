//! A match's clock, undo, practice, verification and replay.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::{counting_moves, seeded};
use crate::work::Work;

#[test]
fn the_clock_stops_exactly_at_the_duration_and_the_end_is_final() {
    let mut current = Match::new(sample_setups()[STANDARD].clone());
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
    let mut whole = Match::new(setup.clone());
    let mut split = Match::new(setup);
    whole.advance_to(u64::MAX);
    for ms in (0..100_000).step_by(17) {
        split.advance_to(ms);
    }
    assert_eq!(whole.end(), Some(End::TopOut));
    assert_eq!(whole, split);
    assert_eq!(Record::of(meta(1), &whole).verify(), Ok(whole));
}

#[test]
fn undo_goes_all_the_way_back_without_rewinding_the_clock_or_changing_the_deal() {
    let mut current = Match::new(sample_setups()[STANDARD].clone());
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
    let mut current = Match::new(sample_setups()[TEN].clone());
    let mut before = current.game().clone();
    while let Some(action) = (0..3).find_map(|slot| first_fit(&current, slot)) {
        before = current.game().clone();
        current.apply(action).unwrap();
    }
    assert_eq!(current.end(), Some(End::Stuck));
    let beginning = &current.log()[..current.standing_moves().last().unwrap().log_index];
    let practice = Match::replayed(current.setup().clone(), beginning, 0).unwrap().into_practice().unwrap();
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
    let mut current = Match::new(sample_setups()[STANDARD].clone());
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

    let replaying = Replaying::new(current.setup().clone(), current.log().to_vec(), 0);
    let (replayed, moves) = counting_moves(|| replaying.finish());
    assert_eq!(replayed.as_ref(), Ok(&current));
    assert!(moves <= 2 * ACTIONS, "{moves} moves to replay after {opening}");

    let (replay, moves) = counting_moves(|| Replay::of(&current));
    assert!(moves <= 3 * ACTIONS, "{moves} moves to index after {opening}");
    assert!(current.checkpoints.count() <= 1 + ACTIONS / 64, "after {opening}");
    for (count, game) in games.iter().enumerate().step_by(97) {
        let (moment, moves) = counting_moves(|| replay.at(replay.after_actions(count)));
        assert_eq!(&moment.game, game);
        assert!(moves < checkpoints::MAX_MOVES_FROM_CHECKPOINT);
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

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn replaying_the_actions_gives_the_same_match(setup in select(setups_of_every_deal()), seed: u32, steps in 0..300usize) {
        let mut current = Match::new(setup);
        play_randomly(&mut current, steps, seed);
        current.finish();
        prop_assert_eq!(Record::of(meta(1), &current).verify(), Ok(current));
    }

    #[test]
    fn seeking_agrees_with_playing_from_the_start(setup in select(setups_of_every_deal()), seed: u32) {
        let mut current = Match::new(setup);
        play_randomly(&mut current, 300, seed);
        let replay = Replay::of(&current);
        for show_ms in (0..replay.length_ms()).step_by(replay.length_ms() as usize / 7) {
            let moment = replay.at(show_ms);
            let slow = Match::replayed(current.setup().clone(), &current.log()[..moment.actions], moment.elapsed_ms).unwrap();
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
