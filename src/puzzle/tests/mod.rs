//! The rules of the puzzle, and the helpers with which the layers above set up a position.

pub(crate) mod duel;
mod eight_and_nine;
mod levels;

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::cell::Cell;
use crate::stream::Stream;
use crate::testing::seeded;

const DOT: &str = "#../.../...";

/// A piece from its rows, with a `/` between them.
pub(crate) fn piece(picture: &str) -> Piece {
    Piece::from_picture(&picture.split('/').collect::<Vec<_>>()).unwrap()
}

pub(crate) fn small() -> Options {
    Options { board_size: 8, ..Options::default() }
}

/// A game with `rows` at the top-left of an otherwise empty board.
pub(crate) fn game_from(rules: Rules, rows: &[&str], tray: &[&str]) -> Game {
    let mut game = Game::new(rules, 1);
    let size = usize::from(rules.board_size);
    let padded: Vec<_> = (0..size).map(|row| format!("{:.<size$}", rows.get(row).unwrap_or(&""))).collect();
    let board = Board::from_picture(&padded, rules.board_size).unwrap();
    game.load(board, &tray.iter().map(|picture| Some(piece(picture))).collect::<Vec<_>>());
    game
}

pub(crate) fn place(slot: u8, row: i8, col: i8) -> Move {
    Move::Place { slot, at: Cell::new(row, col) }
}

/// A full `ten` board but for two diagonals of single holes, so that no one cell completes a line.
fn crowded() -> Vec<String> {
    let cell = |row: usize, col: usize| if col == row || col == (row + 5) % 10 { '.' } else { '#' };
    (0..10).map(|row| (0..10).map(|col| cell(row, col)).collect()).collect()
}

#[test]
fn crossing_row_and_column_both_clear() {
    let mut game = game_from(small().rules(), &[".#######", "#", "#", "#..#", "#", "#", "#", "#"], &[DOT]);
    let outcome = game.apply(place(0, 0, 0)).unwrap();
    assert_eq!((outcome.points, game.tally().lines), (20, 2));
    assert!(outcome.cleared.row_numbers().eq([0]) && outcome.cleared.col_numbers().eq([0]));
    assert!(game.position().board.is_filled(Cell::new(3, 3)), "nothing falls");
    assert_eq!(game.position().board.filled_count(), 1);
}

#[test]
fn empty_cells_may_hang_over_the_border_and_filled_cells() {
    let mut game = game_from(small().rules(), &["", ".#"], &[".../.#./...", "##./#../..."]);
    assert_eq!(game.apply(place(1, -1, 3)), Err(Refusal::OffBoard));
    assert_eq!(game.apply(place(1, 1, 0)), Err(Refusal::Overlap));
    game.apply(place(1, 0, 0)).unwrap();
    game.apply(place(0, -1, 6)).unwrap();
    assert!(game.position().board.is_filled(Cell::new(0, 7)));
}

#[test]
fn rotation_is_clockwise_and_the_score_may_go_negative() {
    let mut game = game_from(small().rules(), &[], &["##./.../..#", ".#./###/.#."]);
    game.apply(Move::Rotate(0)).unwrap();
    assert_eq!(game.position().piece(0), Ok(piece("..#/..#/#..")));
    assert_eq!(game.apply(Move::Rotate(1)), Err(Refusal::Symmetric));
    game.apply(Move::Swap(1)).unwrap();
    assert_eq!(game.tally().score(), -6);
}

#[test]
fn a_turn_that_only_shifts_the_shape_is_idle_but_accepted() {
    let mut game = game_from(small().rules(), &[], &[DOT, "##./.../..."]);
    assert_eq!([0, 1, 2].map(|slot| game.position().is_idle_turn(slot)), [true, false, false]);
    assert!(game.apply(Move::Rotate(0)).is_ok());
    assert!(!game_from(Rules::TEN, &[], &["#"]).position().is_idle_turn(0));
}

#[test]
fn standard_scores_by_its_options() {
    let options = Options { line_points: 7, cell_points: 2, ..small() };
    let mut game = game_from(options.rules(), &["#######", "#######"], &["#../#../..."]);
    assert_eq!(game.apply(place(0, 0, 7)).unwrap().points, 2 * 7 + 2 * 2);
}

#[test]
fn ten_pays_five_n_times_n_plus_one() {
    for lines in 0..=5 {
        let mut game = game_from(Rules::TEN, &vec!["#########"; lines], &["#/#/#/#/#"]);
        let lines = lines as i64;
        assert_eq!(game.apply(place(0, 0, 9)).unwrap().points, 5 + 5 * lines * (lines + 1));
    }
}

#[test]
fn boxes_clear_with_rows_and_build_a_streak() {
    let rows = [".########", "###", "###", "", ".########", "", ".########"];
    let mut game = game_from(Rules::BOXES, &rows, &["#", "#", "#"]);
    let points: Vec<_> =
        [(0, 0), (1, 4), (2, 6)].map(|(slot, row)| game.apply(place(slot, row, 0)).unwrap().points).into();
    assert_eq!(points, [1 + 36, 1 + 18 + 9, 1 + 18 + 18]);
    assert_eq!((game.tally().lines, game.position().board.filled_count()), (4, 0));
    game.apply(place(0, 0, 0)).unwrap();
    assert_eq!(game.position().streak, Streak::default());
}

#[test]
fn modes_with_solid_pieces_refuse_rotate_and_swap_and_refill_only_when_empty() {
    for rules in [Rules::TEN, Rules::BOXES, Rules::EIGHT, Rules::NINE] {
        let mut game = game_from(rules, &[], &["##", "#", "#"]);
        assert_eq!(game.apply(Move::Rotate(0)), Err(Refusal::NoRotation));
        assert_eq!(game.apply(Move::Swap(0)), Err(Refusal::NoSwap));
        for (slot, left) in [(0, 2), (1, 1), (2, 3)] {
            game.apply(place(slot, slot as i8, 0)).unwrap();
            assert_eq!(game.position().tray().iter().flatten().count(), left);
        }
    }
}

#[test]
fn game_over_is_judged_after_the_clear_frees_room() {
    let mut rows = crowded();
    rows[0] = ".#########".into();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let mut game = game_from(Rules::TEN, &rows, &["#", "#####"]);
    assert!(!game.position().board.has_room_for(piece("#####")));
    game.apply(place(0, 0, 0)).unwrap();
    assert!(!game.is_over());
}

#[test]
fn game_over_is_not_missed_with_used_slots_or_after_a_refill() {
    let rows = crowded();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let mut game = game_from(Rules::TEN, &rows, &["#", "##"]);
    assert!(!game.is_over());
    game.apply(place(0, 0, 0)).unwrap();
    assert!(game.is_over());

    // Only a dot fits here, so each fresh tray is fatal exactly when it has none.
    let mut verdicts = [0, 0];
    for seed in 0..60 {
        let mut game = Game::new(Rules::TEN, seed);
        game.load(Board::from_picture(&rows, 10).unwrap(), &[Some(piece("#"))]);
        game.apply(place(0, 0, 0)).unwrap();
        assert_eq!(game.is_over(), !game.position().tray().contains(&Some(piece("#"))));
        verdicts[usize::from(game.is_over())] += 1;
    }
    assert!(verdicts[0] > 0 && verdicts[1] > 0);
}

#[test]
fn a_jammed_standard_game_goes_on() {
    let game = game_from(small().rules(), &["#.#.#.#.", ".#.#.#.#"].repeat(4), &["##./.../..."]);
    assert!(game.position().nothing_fits() && !game.is_over());
}

#[test]
fn decks_have_the_sizes_that_the_rules_state() {
    let decks = [Deck::Any, Deck::Connected, Deck::Ten, Deck::Boxes];
    assert_eq!(decks.map(|deck| deck.pieces().len()), [511, 511 - 293, 42, 63]);
}

#[test]
fn deals_follow_their_weights() {
    let ten_weight = |piece: Piece| match (piece.cell_count(), piece.height().min(piece.width())) {
        (4, 2) => 6.0 / 42.0,
        (2 | 3, 1) => 3.0 / 42.0,
        (5, 3) => 1.0 / 42.0,
        _ => 2.0 / 42.0,
    };
    // The last figure is the 99.9th percentile of chi-squared with one degree fewer than there are shapes.
    type Weight = fn(Piece) -> f64;
    let cases: [(_, _, Weight, _); 6] = [
        (Deck::Eight, 41, |_| 1.0 / 41.0, 73.4),
        (Deck::Nine, 47, |_| 1.0 / 47.0, 81.4),
        (Deck::Ten, 19, ten_weight, 42.3),
        (Deck::Boxes, 63, |_| 1.0 / 63.0, 102.2),
        (Deck::Connected, 218, |_| 1.0 / 218.0, 287.1),
        (Deck::Any, 511, |_| 1.0 / 511.0, 614.4),
    ];
    for (deck, shapes, chance, limit) in cases {
        let mut stream = Stream::new(7);
        let mut counts = HashMap::new();
        for _ in 0..20_000 {
            *counts.entry(deck.deal(&mut stream)).or_insert(0.0) += 1.0;
        }
        let term =
            |(&piece, &count): (&Piece, &f64)| (count - 20_000.0 * chance(piece)).powi(2) / (20_000.0 * chance(piece));
        let chi_squared: f64 = counts.iter().map(term).sum();
        assert_eq!(counts.len(), shapes);
        assert!(chi_squared < limit, "{deck:?}: {chi_squared}");
    }
}

#[test]
fn the_first_pieces_of_a_seed_never_change() {
    let warm_up = Options { connected: true, ..Options::default().warm_up() }.rules();
    let first = |rules: Rules, seed| {
        let tray = Game::new(rules, seed).position().tray().to_vec();
        tray.iter().flatten().map(|piece| piece.picture().join("/")).collect::<Vec<_>>().join(" ")
    };
    let deals = [
        first(small().rules(), 1),
        first(small().rules(), 20_261_225),
        first(warm_up, 2),
        first(Rules::TEN, 3),
        first(Rules::BOXES, u32::MAX),
    ];
    assert_eq!(
        deals,
        [
            "#.#/#../### #.#/..#/#.# ..#/.#./#.#",
            ".#./.##/#.# ..#/..#/... ###/##./#.#",
            "###/.#./.#. ##./.##/... ###/###/###",
            "#/#/# #/# #",
            "#./##/#. ##/##/#. ..#/###/..#"
        ]
    );
}

#[test]
fn four_rotations_are_the_identity() {
    for &piece in Deck::Any.pieces() {
        assert_eq!(piece.turned(4), piece);
        assert_eq!((piece.rotated().cell_count(), piece.rotated().family()), (piece.cell_count(), piece.family()));
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(small().rules()), Just(Rules::TEN), Just(Rules::BOXES), Just(Rules::EIGHT), Just(Rules::NINE)]
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let any_move = prop_oneof![
        8 => (0..4u8, -3..11i8, -3..11i8).prop_map(|(slot, row, col)| place(slot, row, col)),
        1 => (0..6u8).prop_map(Move::Rotate),
        1 => (0..6u8).prop_map(Move::Swap),
    ];
    prop::collection::vec(any_move, 0..150)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_refusal_changes_nothing_and_points_add_up(rules in any_rules(), seed: u32, moves in any_moves()) {
        let mut game = Game::new(rules, seed);
        for made in moves {
            let before = game.clone();
            match game.apply(made) {
                Ok(outcome) => prop_assert_eq!(game.tally().score(), before.tally().score() + outcome.points),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            prop_assert_eq!(game.position().board.full_lines(&rules).count(), 0);
        }
    }

    #[test]
    fn listed_places_and_the_legality_check_agree(rules in any_rules(), seed: u32, moves in any_moves()) {
        let mut game = Game::new(rules, seed);
        for made in moves {
            let _ = game.apply(made);
        }
        for slot in 0..3 {
            let Ok(piece) = game.position().piece(slot) else { continue };
            let legal: Vec<_> = (-5..12)
                .flat_map(|row| (-5..12).map(move |col| Cell::new(row, col)))
                .filter(|&at| game.clone().apply(Move::Place { slot, at }).is_ok())
                .collect();
            prop_assert_eq!(game.position().board.places(piece).collect::<Vec<_>>(), legal);
        }
    }
}
