//! These tests hold for any sensible engine: none depends on the very move that it picks.

mod truth;
mod verdicts;

use super::*;
use crate::cell::Cell;
use crate::coach::hint;
use crate::play::tests::casual_moves;
use crate::puzzle::Options;
use crate::puzzle::tests::{place, small};

fn one_slot() -> Rules {
    Options { tray_size: 1, ..small() }.rules()
}

/// A review by an engine with a narrow beam, which a debug build can afford.
fn hasty_review(rules: Rules, seed: u32, moves: &[Move]) -> Review {
    let engine = crate::coach::tests::hasty(&rules);
    Reviewing::starting_at(engine, Game::new(rules, seed), moves.to_vec()).finish()
}

/// The engine's match, up to its placing of `pieces`.
fn engines_match(rules: Rules, pieces: u32) -> (Game, Vec<Move>) {
    let mut game = Game::new(rules, 7);
    let mut moves = Vec::new();
    while game.tally().pieces < pieces {
        for made in hint(game.position()).unwrap().moves() {
            game.apply(made).unwrap();
            moves.push(made);
        }
    }
    (game, moves)
}

#[test]
fn the_engines_own_match_is_flawless() {
    for rules in [one_slot(), Rules::EIGHT] {
        let (game, moves) = engines_match(rules, 9);
        let review = Reviewing::new(rules, 7, moves.clone()).finish();
        assert_eq!(
            review.grades().count(Verdict::Best),
            moves.iter().filter(|made| !matches!(made, Move::Rotate(_))).count()
        );
        assert_eq!(
            (review.grades().accuracy(), review.grades().mistakes(), review.drills()),
            (Some(100), vec![], vec![])
        );
        assert_eq!((review.coachs_match.len(), review.coachs_match[9]), (10, MatchSnapshot::of(&game)));
    }
}

#[test]
fn wasted_turns_and_swaps_are_graded_with_their_decision() {
    let (_, mut moves) = engines_match(one_slot(), 1);
    let needed = moves.len() - 1;
    moves.splice(0..0, [Move::Rotate(0); 4]);
    moves.extend([Move::Swap(0), Move::Rotate(0)]);
    let review = Reviewing::new(one_slot(), 7, moves).finish();
    let [turns, swap] = &review.entries[..] else { panic!("a last rotation is no decision: {review:?}") };
    assert_eq!((turns.first_move, turns.grade.loss), (0, 4.0));
    assert_eq!(turns.grade.reason, Reason::MoreTurns { own: needed + 4, better: needed });
    assert_eq!((swap.first_move, swap.grade.reason), (needed + 5, Reason::NeedlessSwap));
    assert_eq!(
        (review.grades().accuracy(), review.grades().count(Verdict::Blunder), review.drills()),
        (Some(0), 2, vec![1])
    );
    assert_eq!(review.costliest_habit(), Some((Habit::Spending, 2)));
}

#[test]
fn a_review_takes_a_step_for_each_search_and_stops_at_an_illegal_move() {
    let moves = casual_moves(one_slot(), 7, 6);
    let mut reviewing = Reviewing::new(one_slot(), 7, moves);
    let mut fractions = Vec::new();
    let review = loop {
        match reviewing.step() {
            Step::Going(fraction) => fractions.push(fraction),
            Step::Done(review) => break review,
        }
    };
    let searches_for = |entry: &GradedMove| if entry.grade.reason == Reason::SameChoice { 2 } else { 4 };
    assert!(fractions.len() >= review.entries.iter().map(searches_for).sum::<usize>() + review.coachs_match.len() - 1);
    assert!(fractions.is_sorted() && fractions.last() == Some(&1.0));

    let review = hasty_review(one_slot(), 7, &[Move::Swap(4), Move::Swap(0)]);
    assert_eq!((review.entries.len(), review.grades().accuracy()), (0, None));
}

/// A review whose decisions have these verdicts and losses.
fn review_of(grades: &[(Verdict, f32)]) -> Review {
    let sample = hasty_review(one_slot(), 7, &[Move::Swap(0)]).entries.remove(0);
    let entry = |&(verdict, loss): &(Verdict, f32)| GradedMove {
        grade: Grade { verdict, loss, ..sample.grade.clone() },
        ..sample.clone()
    };
    Review { entries: grades.iter().map(entry).collect(), coachs_match: Vec::new() }
}

#[test]
fn accuracy_is_rounded() {
    let review = review_of(&[(Verdict::Best, 0.0), (Verdict::Best, 0.0), (Verdict::Blunder, 9.0)]);
    assert_eq!(review.grades().accuracy(), Some(67));
}

#[test]
fn any_mistake_gives_a_drill_and_of_neighbours_only_the_costlier_does() {
    assert_eq!(review_of(&[(Verdict::Good, 0.1), (Verdict::Mistake, 0.41)]).drills(), [1]);
    let run = [1.0, 2.0, 1.0, 1.0, 1.5, 1.0].map(|loss| (Verdict::Mistake, loss));
    assert_eq!(review_of(&run).drills(), [1, 4]);
    assert_eq!(review_of(&[(Verdict::Blunder, 2.0); 40]).drills().len(), MOST_DRILLS);
}
