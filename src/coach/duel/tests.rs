//! The duel's engine against the rules, its ladder, its lessons and its reasons.

use super::node::Node;
use super::*;
use crate::cell::Cell;
use crate::coach::{DuelReason, DuelReviewing, Grade, Hint, Reason, Verdict};
use crate::internals::{Duellist, duel_scores};
use crate::play::tests::duels::after_turns;
use crate::play::{Action, Game, Match, Rival, Setup};
use crate::puzzle::tests::duel::{any_move, duel_from};
use crate::puzzle::{Duel, DuelPosition, Lines, Move, Position, Rules};
use crate::stream::Stream;
use crate::work::Work;

/// Every decision that places a piece, turned no more than it need be, with the duel after it.
fn placements(duel: &Duel) -> Vec<(Hint, Duel)> {
    let position = duel.position().mover;
    let mut all = Vec::new();
    for (slot, turns) in (0..3).flat_map(|slot| (0..4).map(move |turns| (slot, turns))) {
        let piece = position.piece(slot).unwrap();
        let is_new = (0..turns).all(|fewer| piece.turned(fewer).trimmed() != piece.turned(turns).trimmed());
        for at in position.board.places(piece.turned(turns)).filter(|_| is_new) {
            let hint = Hint { slot, turns, place: Some(at) };
            all.push((hint, after(duel, hint)));
        }
    }
    all
}

fn after(duel: &Duel, hint: Hint) -> Duel {
    let mut after = duel.clone();
    hint.moves().into_iter().for_each(|made| _ = after.apply(made).unwrap());
    after
}

/// The positions of a duel that is played at random.
fn course_of(seed: u32) -> Vec<Duel> {
    let (mut duel, mut dice) = (Duel::new(Rules::DUEL, seed), Stream::new(seed));
    let mut duels = Vec::new();
    while !duel.is_over() {
        duels.push(duel.clone());
        duel.apply(any_move(&duel, &mut dice)).unwrap();
    }
    duels
}

#[test]
fn the_search_sees_the_placements_boards_and_gains_that_the_rules_give() {
    let mut clears = 0;
    for duel in (0..3).flat_map(course_of) {
        let (position, mover) = (duel.position(), duel.mover().index());
        let node = Node::of(&position);
        let expected = placements(&duel);
        assert_eq!(node.placements().len(), expected.len());
        let mut best = 0;
        for (placement, (hint, after)) in node.placements().into_iter().zip(expected) {
            let (gain, next) = node.after(placement, &[]);
            let points = after.scores()[mover] - duel.scores()[mover];
            assert_eq!((placement.as_hint(&position), gain), (Some(hint), points as f32));
            assert_eq!(next.board.0, Node::of(&after.position()).board.0);
            assert_eq!(node::Placement::of_hint(&position, hint).unwrap().cells(), placement.cells());
            best = best.max(points);
        }
        assert_eq!(node.best_clear(), best as f32);
        clears += u32::from(best > 0);
    }
    assert!(clears > 10);
}

#[test]
fn the_coach_pays_to_steal_a_line_and_swaps_when_nothing_fits() {
    let trays = [["#../#../...", "##./##./...", "###/.#./..."], ["##./.../...", "##./.##/...", "###/#../..."]];
    let duel = duel_from(1, &["######..", "......##"], trays);
    assert_eq!(after(&duel, DuelSearch::new(duel.position()).finish().unwrap()).scores(), [9, 0]);
    let jammed = duel_from(1, &["#.#.#.#.", ".#.#.#.#"].repeat(4), trays);
    for rival in Rival::all() {
        assert_eq!(DuelRival::new(rival, jammed.position()).finish().unwrap().place, None);
    }
}

fn wins(first: Duellist, second: Duellist, duels: u32) -> u32 {
    (1..=duels).map(|seed| duel_scores([first, second], seed)).filter(|[first, second]| first > second).count() as u32
}

#[test]
#[ignore = "exhaustive"]
fn each_duel_rival_beats_the_one_below_and_the_ends_of_the_ladder_are_far_apart() {
    for number in 2..=8 {
        let won = wins(Duellist::Rival(number), Duellist::Rival(number - 1), 400);
        assert!(won >= 232, "rival {number} won {won}");
    }
    assert!(wins(Duellist::OneReplyAhead, Duellist::Rival(1), 400) >= 360);
    assert!(wins(Duellist::Rival(8), Duellist::OneReplyAhead, 400) >= 320);
}

/// The lesson's verdict after this first move, if the player then takes any line that there is.
fn verdict_after(lesson: DuelLesson, first: &Duel) -> bool {
    let mut current = Match::loaded(DuelLesson::setup(), Game::Duel(Box::new(first.clone())));
    loop {
        let duel = current.game().duel().unwrap();
        if let Some(verdict) = lesson.verdict(duel) {
            return verdict;
        }
        if current.is_opponents_turn() {
            play_rivals_turn(&mut current);
        } else {
            let (best, _) = placements(duel).into_iter().max_by_key(|(_, after)| after.scores()[0]).unwrap();
            best.moves().into_iter().for_each(|made| _ = current.apply(Action::Puzzle(made)).unwrap());
        }
    }
}

#[test]
fn a_lesson_is_passed_by_its_answer_and_by_no_move_that_misses_its_point() {
    for lesson in DuelLesson::ALL {
        let (start, (slot, at)) = (lesson.start(), lesson.answer());
        assert!(verdict_after(lesson, &after(&start, Hint { slot, turns: 0, place: Some(at) })), "{lesson:?}");
        let mut passed = 0;
        let tries = placements(&start);
        for (hint, first) in &tries {
            let is_passed = verdict_after(lesson, first);
            let has_cleared = first.scores()[0] > 0;
            let leaves_a_line = !first.position().mover.lines_within_reach().is_empty();
            match lesson {
                DuelLesson::TakeALine => assert_eq!(is_passed, has_cleared, "{hint:?}"),
                DuelLesson::LeaveNone => assert_eq!((is_passed, has_cleared), (!leaves_a_line, false), "{hint:?}"),
                DuelLesson::SetATrap => assert!(!(has_cleared || (is_passed && leaves_a_line)), "{hint:?}"),
            }
            passed += usize::from(is_passed);
        }
        assert!(4 * passed < tries.len(), "{lesson:?} is passed by {passed} of {}", tries.len());
    }
}

/// The lines that a tray can clear, found by trying every cell.
fn reach(position: Position) -> Lines {
    let mut lines = Lines::default();
    for (piece, turns) in position.slots.into_iter().flatten().flat_map(|piece| (0..4).map(move |turns| (piece, turns)))
    {
        for at in Cell::all(10, 10).map(|cell| cell - Cell::new(2, 2)) {
            if position.board.fits(piece.turned(turns), at) {
                lines = lines | position.would_clear(piece.turned(turns), at);
            }
        }
    }
    lines
}

fn assert_is_true(grade: &Grade, reason: DuelReason) {
    let DuelPosition { other, .. } = grade.duel.unwrap();
    let own = &grade.own;
    let better = grade.better.as_ref().unwrap_or(own);
    let theirs = Position { board: own.end.board, ..other };
    let theirs_after_the_coach = Position { board: better.end.board, ..other };
    let none = Lines::default();
    match reason {
        DuelReason::MissedLine(lines) => {
            assert!(own.first().place.is_some() && better.first().cleared == lines && own.lines() < lines.count())
        }
        DuelReason::GaveAway(lines) => assert_eq!((reach(theirs), reach(theirs_after_the_coach)), (lines, none)),
        DuelReason::MissedTrap(lines) => assert_eq!((reach(better.end), reach(theirs_after_the_coach)), (lines, none)),
        DuelReason::MissedJam => assert!(theirs_after_the_coach.is_jammed() && !theirs.is_jammed()),
        DuelReason::SmallPiece { own: small, better: large } => {
            assert_eq!([own, better].map(|course| course.first().piece.cell_count()), [small, large]);
            assert!(small < large && better.end.piece(own.first().slot).is_ok());
        }
        DuelReason::SetTrap(lines) => assert_eq!((reach(own.end), reach(theirs)), (lines, none)),
        DuelReason::Jammed => assert!(theirs.is_jammed()),
        DuelReason::Blocked(lines) => assert_eq!((reach(other), reach(theirs)), (lines, none)),
    }
}

/// Reviews duels in which the player chooses as these rivals do. Returns how many kinds of reason were given.
fn check_reviews(duels: impl Iterator<Item = (u32, u8)>) -> usize {
    let mut kinds = std::collections::HashSet::new();
    for (seed, like) in duels {
        let mut played = Match::new(Setup::duel(seed).against(Rival::new(5)));
        play_rivals_turn(&mut played);
        while let Some(duel) = played.game().duel().filter(|duel| !duel.is_over()) {
            for made in Duellist::Rival(like).decide(duel.position(), &mut Stream::new(0)) {
                played.apply(Action::Puzzle(made)).unwrap();
            }
            play_rivals_turn(&mut played);
        }
        let review = DuelReviewing::new(&played).unwrap().finish();
        let own = played.standing_moves().iter().filter(|logged| played.is_played_here(**logged));
        assert_eq!(review.entries.len(), own.filter(|logged| !matches!(logged.made, Move::Rotate(_))).count());
        assert_eq!(like == 8, review.grades().count(Verdict::Best) == review.entries.len());
        for grade in review.entries.iter().map(|entry| &entry.grade) {
            if let Reason::Duel(reason) = grade.reason {
                assert_is_true(grade, reason);
                kinds.insert(std::mem::discriminant(&reason));
            }
        }
    }
    kinds.len()
}

#[test]
fn a_review_gives_true_reasons() {
    assert!(check_reviews([(1, 2)].into_iter()) >= 2);
}

#[test]
#[ignore = "exhaustive"]
fn forty_duels_get_varied_and_true_reasons_and_the_coachs_own_play_is_faultless() {
    assert!(check_reviews((0..40).zip((1..=8).cycle())) >= 7);
}

#[test]
fn two_peoples_review_grades_both_seats() {
    let review = DuelReviewing::new(&after_turns(Setup::duel(1), 2)).unwrap().finish();
    let seats = [review.entries.first(), review.entries.last()].map(|entry| entry.unwrap().seat.index());
    assert_eq!(seats, [1, 0]);
}
