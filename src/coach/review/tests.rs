use super::*;
use crate::cell::Cell;
use crate::coach::hint;
use crate::puzzle::{Board, Lines, Options, Piece};
use crate::testing::padded;

const BLOCK: &str = "###/###/###";

fn game_from(rules: Rules, rows: &[&str], tray: &[&str]) -> Game {
    let piece = |picture: &&str| Piece::from_picture(&picture.split('/').collect::<Vec<_>>()).ok();
    let mut game = Game::new(rules, 1);
    let board = Board::from_picture(&padded(rows, rules.board_size), rules.board_size).unwrap();
    game.load(board, &tray.iter().map(piece).collect::<Vec<_>>());
    game
}

/// The engine's match, up to its placing of `pieces`.
fn engines_match(rules: Rules, pieces: u32) -> (Game, Vec<Move>) {
    let mut game = Game::new(rules, 7);
    let mut moves = Vec::new();
    while game.tally().pieces < pieces {
        let hint = hint(game.position()).unwrap();
        for made in hint.moves() {
            game.apply(made).unwrap();
        }
        moves.extend(hint.moves());
    }
    (game, moves)
}

fn reviewed(rules: Rules, moves: &[Move]) -> Review {
    Reviewing::new(rules, 7, moves.to_vec()).finish()
}

fn one_slot() -> Rules {
    Options { tray_size: 1, board_size: 8, ..Options::default() }.rules()
}

#[test]
fn the_engines_own_match_is_flawless() {
    let (game, moves) = engines_match(one_slot(), 30);
    let review = reviewed(one_slot(), &moves);
    assert_eq!(review.grades.len(), moves.iter().filter(|action| !matches!(action, Move::Rotate(_))).count());
    assert!(review.grades.iter().all(|grade| grade.verdict == Verdict::Best && grade.loss == 0.0));
    assert_eq!((review.engine_score, review.engine_pieces), (game.tally().score(), game.tally().pieces));
    assert!(review.costliest().is_empty());
}

#[test]
fn wasted_turns_and_swaps_are_graded_with_their_decision() {
    let (_, mut moves) = engines_match(one_slot(), 1);
    moves.splice(0..0, [Move::Rotate(0); 4]);
    moves.extend([Move::Swap(0), Move::Rotate(0)]);
    let review = reviewed(one_slot(), &moves);
    let [turns, swap] = &review.grades[..] else { panic!("a last rotation is no decision: {review:?}") };
    assert_eq!((turns.first_move, turns.last_move, turns.loss), (0, 4, 4.0));
    assert_eq!(turns.reason, Reason::NeedlessTurns { spent: 4 });
    assert_eq!((swap.first_move, swap.last_move), (5, 5));
    assert_eq!(swap.reason, Reason::NeedlessSwap);
    assert_eq!(review.costliest(), [1, 0]);
}

#[test]
fn a_review_reports_progress_a_decision_at_a_time() {
    let (_, moves) = engines_match(one_slot(), 4);
    let mut reviewing = Reviewing::new(one_slot(), 7, moves);
    let mut fractions = Vec::new();
    while let Step::Going(fraction) = reviewing.step() {
        fractions.push(fraction);
    }
    assert!(fractions.len() >= 8 && fractions.is_sorted() && fractions.last() == Some(&1.0));
    assert!(reviewed(one_slot(), &[Move::Swap(4)]).grades.is_empty());
}

/// The grade of putting slot 0 at (row, col).
fn graded(game: &Game, row: i8, col: i8) -> Grade {
    let position = game.position();
    let engine = Engine::new(&position.rules);
    let own = Choice::new(&engine, *position, 0, 0, Some(Cell::new(row, col))).unwrap();
    grade(&engine, position, &own, 0).unwrap()
}

#[test]
fn reasons_name_the_missed_line_and_the_holes() {
    let mut rows = ["......#..."; 10];
    rows[0] = "";
    assert_eq!(
        graded(&game_from(Rules::TEN, &rows, &["#"]), 4, 2).reason,
        Reason::MissedClear(Lines { cols: 1 << 6, ..Lines::default() })
    );

    let game = game_from(Rules::TEN, &[".#.#"], &["###"]);
    assert_eq!(graded(&game, 1, 0).reason, Reason::LeavesHoles { count: 2 });
}

#[test]
fn a_move_that_dooms_the_tray_is_a_blunder() {
    let mut rows = ["..#..#..#."; 10];
    rows[..3].fill("...#..#..#");
    let grade = graded(&game_from(Rules::TEN, &rows, &["#", BLOCK]), 1, 1);
    assert_eq!((grade.verdict, grade.reason), (Verdict::Blunder, Reason::NoRoom));
}
