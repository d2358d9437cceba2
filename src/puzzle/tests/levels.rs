//! The rules of a level.

use crate::cell::Cell;
use crate::levels::parse;
use crate::puzzle::{Game, Move, Piece, Refusal};

/// The first piece fills the top row, and the last one the bottom row. The full grid fits nowhere.
fn game(goal: &str) -> Game {
    let text = format!(
        "goal: {goal}\npar: 44\nsolution: swap 0
*..#
....
....
#.#*
##. ### #.. #.. #..
... ### #.. .#. ...
... ### ... ... ..."
    );
    parse(&text).unwrap().start()
}

fn place(game: &mut Game, slot: u8, row: i8, col: i8) -> i64 {
    game.apply(Move::Place { slot, at: Cell::new(row, col) }).unwrap().points
}

#[test]
fn a_slot_refills_from_the_list_and_the_goal_pays_for_unused_pieces() {
    let mut game = game("gems");
    assert_eq!((game.upcoming().len(), game.gems().cells().count()), (2, 2));
    assert_eq!(place(&mut game, 0, 0, 1), 10);
    assert_eq!(game.position().piece(0).unwrap().picture(), ["#..", ".#.", "..."]);
    assert_eq!((game.gems().cells().collect::<Vec<_>>(), game.stars()), (vec![Cell::new(3, 3)], 0));
    assert_eq!(place(&mut game, 2, 2, 1), 10 + 3 * 10);
    assert!(game.is_solved() && game.is_over());
    assert_eq!((game.tally().score(), game.stars()), (50, 3));
}

#[test]
fn stars_are_one_for_the_goal_two_within_ten_of_par_and_three_at_par() {
    let level = game("gems").level().unwrap().clone();
    assert_eq!([i64::MIN, 33, 34, 43, 44, 99].map(|score| level.stars(score)), [1, 1, 2, 2, 3, 3]);
}

#[test]
fn a_swap_throws_the_piece_away_and_is_refused_once_the_list_is_empty() {
    let mut game = game("gems");
    for _ in 0..2 {
        assert_eq!(game.apply(Move::Swap(1)).unwrap().points, -5);
    }
    assert_eq!((game.position().piece(1).unwrap().trimmed(), game.pieces_left().count()), (Piece::SINGLE, 3));
    let before = game.clone();
    assert_eq!((game.apply(Move::Swap(1)), &game), (Err(Refusal::ListEmpty), &before));
}

#[test]
fn lines_are_counted_and_an_empty_board_must_be_wholly_empty() {
    let mut one_line = game("lines 1");
    place(&mut one_line, 0, 0, 1);
    assert_eq!((one_line.is_solved(), one_line.tally().score()), (true, 50));

    for (slot, row, is_solved) in [(2, 2, false), (1, 3, true)] {
        let mut game = game("empty");
        place(&mut game, 0, 0, 1);
        game.apply(Move::Swap(1)).unwrap();
        place(&mut game, slot, row, 1);
        assert_eq!((game.tally().lines, game.is_solved()), (2, is_solved));
    }
}

#[test]
fn it_is_over_only_when_no_piece_of_tray_or_list_fits_in_any_turn() {
    let is_over = |pieces: &str| {
        let text = format!("goal: empty\npar: 0\nsolution: swap 0\n.###\n.#.#\n##.#\n###.\n{pieces}");
        parse(&text).unwrap().start().is_over()
    };
    assert!(is_over("### ### ### ###\n... ... ... ...\n... ... ... ..."));
    assert!(!is_over("### ### ### ##.\n... ... ... ...\n... ... ... ..."));
}
