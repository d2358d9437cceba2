//! Positions in which the blame is easy to put in the wrong place.

use super::*;
use crate::puzzle::Lines;
use crate::puzzle::tests::game_from;

const BLOCK: &str = "###/###/###";
const FIRST_ROW: Lines = Lines { rows: 1, cols: 0, boxes: 0 };

fn reviewed(game: &Game, moves: &[Move]) -> Review {
    let review = Reviewing::starting_at(Engine::new(&game.position().rules), game.clone(), moves.to_vec()).finish();
    assert_eq!(review.entries.len(), moves.len());
    review
}

fn grades(game: &Game, moves: &[Move]) -> Vec<Grade> {
    reviewed(game, moves).entries.into_iter().map(|entry| entry.grade).collect()
}

/// A game, the move by which slot 0 finishes the first row, and a snug move of slot 1 that can come before it.
fn clears_in_waiting() -> [(Game, Move, Move); 2] {
    let mut rows = [""; 10];
    rows[0] = "#######";
    // On a nearly empty board a clear hardly changes the risk of a loss, so this one has a corner filled.
    let mut crowded = rows;
    crowded[6..].fill("......####");
    let ten = game_from(Rules::TEN, &crowded, &["###", "##/##"]);
    let standard = Options { board_size: 10, tray_size: 2, ..small() }.rules();
    rows[9] = "..#####";
    let standard = game_from(standard, &rows, &["###/.../...", "##./.../..."]);
    [(ten, place(0, 0, 7), place(1, 8, 0)), (standard, place(0, 0, 7), place(1, 9, 0))]
}

#[test]
fn a_clear_that_is_put_off_and_then_made_gets_no_blame() {
    for (game, clear, delay) in clears_in_waiting() {
        let grades = grades(&game, &[delay, clear]);
        assert!(matches!(grades[0].verdict, Verdict::Best | Verdict::Good), "{:?}", grades[0]);
        assert_eq!(grades[1].own.first().cleared, FIRST_ROW);
    }
}

#[test]
fn the_blame_for_a_wasted_clear_falls_on_the_move_that_lost_it() {
    for (game, _, delay) in clears_in_waiting() {
        let review = reviewed(&game, &[delay, place(0, 4, 3)]);
        assert_eq!(
            (review.grades().mistakes(), review.entries[1].grade.reason),
            (vec![1], Reason::MissedClear(FIRST_ROW))
        );
    }
}

#[test]
fn a_wasted_clear_is_never_good_however_empty_the_board() {
    let game = game_from(Rules::TEN, &["#######"], &["###"]);
    for grade in [place(0, 9, 0), place(0, 1, 0), place(0, 4, 3)].map(|wasted| grades(&game, &[wasted]).remove(0)) {
        assert_eq!(grade.reason, Reason::MissedClear(FIRST_ROW));
        assert!(!matches!(grade.verdict, Verdict::Best | Verdict::Good), "{grade:?}");
    }
}

#[test]
fn a_clear_that_is_graded_down_has_what_it_won_and_what_it_cost() {
    // The bar finishes five rows only if it stands below the empty one.
    let mut rows = ["#########"; 7];
    rows[1] = "";
    let game = game_from(Rules::TEN, &rows, &["#/#/#/#/#"]);
    let grade = &grades(&game, &[place(0, 0, 9)])[0];
    assert_eq!(grade.reason, Reason::FewerLines { own: 4, better: 5 });
    assert_eq!((grade.own.first().cleared.count(), grade.own.first().points), (4, 105));
}

#[test]
fn holes_are_counted_on_both_boards() {
    let game = game_from(Rules::TEN, &[".#.#"], &["###"]);
    let reason = grades(&game, &[place(0, 1, 0)])[0].reason;
    assert_eq!(reason, Reason::WorseBoard { measure: Measure::Holes, own: 2, better: 0 });
}

/// The only room for a 3×3 block is in the top left corner.
fn one_place_for_a_block(tray: &[&str]) -> Game {
    let mut rows = ["..#..#..#."; 10];
    rows[..3].fill("...#..#..#");
    game_from(Rules::TEN, &rows, tray)
}

#[test]
fn the_fatal_move_is_the_blunder_and_nothing_could_be_done_after_it() {
    let game = one_place_for_a_block(&["#", BLOCK, "#/#"]);
    let moves = [place(0, 1, 1), place(2, 5, 3)];
    let review = reviewed(&game, &moves);
    let verdicts: Vec<_> = review.entries.iter().map(|entry| (entry.grade.verdict, entry.grade.reason)).collect();
    assert_eq!(verdicts, [(Verdict::Blunder, Reason::NoRoom), (Verdict::Hopeless, Reason::LostEarlier { index: 0 })]);
    assert_eq!(
        (review.grades().accuracy(), review.drills(), review.grades().turning_points()),
        (Some(0), vec![0], vec![0])
    );
    assert_eq!(review.entries[0].grade.better.as_ref().unwrap().plays.len(), 3);

    let fatal = &review.entries[0].grade;
    let second_try = |made| Grading::new(Decision::of(*game.position(), &[made]).unwrap()).finish().unwrap();
    assert!(second_try(place(1, 0, 0)).mends(fatal) && !second_try(place(0, 0, 0)).mends(fatal));
}

#[test]
fn a_tray_that_could_never_be_placed_is_nobodys_fault() {
    let game = one_place_for_a_block(&["#/#", "#####", "#####"]);
    let review = reviewed(&game, &[place(0, 5, 3)]);
    let grade = &review.entries[0].grade;
    assert_eq!(
        (grade.verdict, grade.reason, review.grades().accuracy()),
        (Verdict::Hopeless, Reason::LostAsDealt, None)
    );
    assert_eq!(WayOut::find(*game.position(), &[place(0, 5, 3)]), None);
}

#[test]
fn a_way_out_keeps_the_players_moves_up_to_the_fatal_one() {
    let game = one_place_for_a_block(&["#", BLOCK, "#/#"]);
    let way_out = WayOut::find(*game.position(), &[place(2, 5, 3), place(0, 1, 1)]).unwrap();
    let first = way_out.course.first();
    assert_eq!((way_out.kept, first.slot, first.place), (1, 2, Some(Cell::new(5, 3))));
    assert_eq!((way_out.course.end.tray(), way_out.fatal.place), (&[None; 3][..], Some(Cell::new(1, 1))));
    assert_eq!(WayOut::find(*game.position(), &[place(0, 1, 1)]).unwrap().kept, 0);
}
