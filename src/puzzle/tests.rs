use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::deal::Stream;
use crate::testing::{padded, seeded};

const DOT: &str = "#../.../...";

fn piece(picture: &str) -> Piece {
    Piece::from_picture(&picture.split('/').collect::<Vec<_>>()).unwrap()
}

fn small() -> Variant {
    Variant::Standard(Options { board_size: 8, ..Options::default() })
}

fn game_from(variant: Variant, rows: &[&str], tray: &[&str]) -> Game {
    let rules = variant.rules();
    let mut game = Game::new(rules, 1);
    let board = Board::from_picture(&padded(rows, rules.board_size), rules.board_size).unwrap();
    game.load(board, &tray.iter().map(|picture| Some(piece(picture))).collect::<Vec<_>>());
    game
}

fn place(slot: u8, row: i8, col: i8) -> Move {
    Move::Place { slot, row, col }
}

fn filled(game: &Game) -> u32 {
    game.position().board.rows().iter().map(|row| row.count_ones()).sum()
}

/// A full `ten` board but for two diagonals of single holes, so that no one cell completes a line.
fn crowded() -> Vec<String> {
    let cell = |row: usize, col: usize| if col == row || col == (row + 5) % 10 { '.' } else { '#' };
    (0..10).map(|row| (0..10).map(|col| cell(row, col)).collect()).collect()
}

#[test]
fn crossing_row_and_column_both_clear() {
    let mut game = game_from(small(), &[".#######", "#", "#", "#..#", "#", "#", "#", "#"], &[DOT]);
    let outcome = game.apply(place(0, 0, 0)).unwrap();
    assert_eq!((outcome.points, game.tally().lines), (20, 2));
    assert_eq!(outcome.cleared.describe(), "row 1 and column 1");
    assert!(game.position().board.is_filled(3, 3), "nothing falls");
    assert_eq!(filled(&game), 1);
}

#[test]
fn empty_cells_may_hang_over_the_border_and_filled_cells() {
    let mut game = game_from(small(), &["", ".#"], &[".../.#./...", "##./#../..."]);
    assert_eq!(game.apply(place(1, -1, 3)), Err(Refusal::OffBoard));
    assert_eq!(game.apply(place(1, 1, 0)), Err(Refusal::Overlap));
    game.apply(place(1, 0, 0)).unwrap();
    game.apply(place(0, -1, 6)).unwrap();
    assert!(game.position().board.is_filled(0, 7));
}

#[test]
fn rotation_is_clockwise_and_the_score_may_go_negative() {
    let mut game = game_from(small(), &[], &["##./.../..#", ".#./###/.#."]);
    game.apply(Move::Rotate(0)).unwrap();
    assert_eq!(game.position().piece(0), Ok(piece("..#/..#/#..")));
    assert_eq!(game.apply(Move::Rotate(1)), Err(Refusal::Symmetric));
    game.apply(Move::Swap(1)).unwrap();
    assert_eq!(game.tally().score(), -6);
}

#[test]
fn standard_scores_by_its_options() {
    let options = Options { board_size: 8, line_points: 7, cell_points: 2, ..Options::default() };
    let mut game = game_from(Variant::Standard(options), &["#######", "#######"], &["#../#../..."]);
    assert_eq!(game.apply(place(0, 0, 7)).unwrap().points, 2 * 7 + 2 * 2);
}

#[test]
fn ten_pays_five_n_times_n_plus_one() {
    for lines in 0..=5 {
        let mut game = game_from(Variant::Ten, &vec!["#########"; lines], &["#/#/#/#/#"]);
        let lines = lines as i64;
        assert_eq!(game.apply(place(0, 0, 9)).unwrap().points, 5 + 5 * lines * (lines + 1));
    }
}

#[test]
fn boxes_clear_with_rows_and_build_a_streak() {
    let rows = [".########", "###", "###", "", ".########", "", ".########"];
    let mut game = game_from(Variant::Boxes, &rows, &["#", "#", "#"]);
    let points: Vec<_> =
        [(0, 0), (1, 4), (2, 6)].map(|(slot, row)| game.apply(place(slot, row, 0)).unwrap().points).into();
    assert_eq!(points, [1 + 36, 1 + 18 + 9, 1 + 18 + 18]);
    assert_eq!((game.tally().lines, filled(&game)), (4, 0));
    game.apply(place(0, 0, 0)).unwrap();
    assert_eq!(game.position().streak, 0);
}

#[test]
fn ten_and_boxes_refuse_rotate_and_swap_and_refill_only_when_empty() {
    for variant in [Variant::Ten, Variant::Boxes] {
        let mut game = game_from(variant, &[], &["##", "#", "#"]);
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
    let mut game = game_from(Variant::Ten, &rows, &["#", "#####"]);
    assert!(!game.position().board.has_room_for(piece("#####")));
    game.apply(place(0, 0, 0)).unwrap();
    assert!(!game.is_over());
}

#[test]
fn game_over_is_not_missed_with_used_slots_or_after_a_refill() {
    let rows = crowded();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let mut game = game_from(Variant::Ten, &rows, &["#", "##"]);
    assert!(!game.is_over());
    game.apply(place(0, 0, 0)).unwrap();
    assert!(game.is_over());

    // Only a dot fits here, so each fresh tray is fatal exactly when it has none.
    let mut verdicts = [0, 0];
    for seed in 0..60 {
        let mut game = Game::new(Variant::Ten.rules(), seed);
        game.load(Board::from_picture(&rows, 10).unwrap(), &[Some(piece("#"))]);
        game.apply(place(0, 0, 0)).unwrap();
        assert_eq!(game.is_over(), !game.position().tray().contains(&Some(piece("#"))));
        verdicts[usize::from(game.is_over())] += 1;
    }
    assert!(verdicts[0] > 0 && verdicts[1] > 0);
}

#[test]
fn a_jammed_standard_game_goes_on() {
    let game = game_from(small(), &["#.#.#.#.", ".#.#.#.#"].repeat(4), &["##./.../..."]);
    assert!(game.position().nothing_fits() && !game.is_over());
}

#[test]
fn decks_have_the_sizes_that_the_rules_state() {
    let sets = [PieceSet::Any, PieceSet::Connected, PieceSet::Ten, PieceSet::Boxes];
    assert_eq!(sets.map(|set| set.deck().len()), [511, 511 - 293, 42, 63]);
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
    let cases: [(_, _, Weight, _); 4] = [
        (PieceSet::Ten, 19, ten_weight, 42.3),
        (PieceSet::Boxes, 63, |_| 1.0 / 63.0, 102.2),
        (PieceSet::Connected, 218, |_| 1.0 / 218.0, 287.1),
        (PieceSet::Any, 511, |_| 1.0 / 511.0, 614.4),
    ];
    for (set, shapes, chance, limit) in cases {
        let (mut stream, mut counts) = (Stream::new(7), HashMap::new());
        for _ in 0..20_000 {
            *counts.entry(set.deal(&mut stream)).or_insert(0.0) += 1.0;
        }
        let term =
            |(&piece, &count): (&Piece, &f64)| (count - 20_000.0 * chance(piece)).powi(2) / (20_000.0 * chance(piece));
        let chi_squared: f64 = counts.iter().map(term).sum();
        assert_eq!(counts.len(), shapes);
        assert!(chi_squared < limit, "{set:?}: {chi_squared}");
    }
}

#[test]
fn the_first_pieces_of_a_seed_never_change() {
    let warm_up = Variant::Standard(Options::default().warm_up());
    let first = |variant: Variant, seed| {
        let tray = Game::new(variant.rules(), seed).position().tray().to_vec();
        tray.iter().flatten().map(|piece| piece.picture().join("/")).collect::<Vec<_>>().join(" ")
    };
    let deals = [
        first(small(), 1),
        first(small(), 20_261_225),
        first(warm_up, 2),
        first(Variant::Ten, 3),
        first(Variant::Boxes, u32::MAX),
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
    for &piece in PieceSet::Any.deck() {
        assert_eq!(piece.turned(4), piece);
        assert_eq!((piece.rotated().cell_count(), piece.rotated().family()), (piece.cell_count(), piece.family()));
    }
}

fn any_variant() -> impl Strategy<Value = Variant> {
    prop_oneof![Just(small()), Just(Variant::Ten), Just(Variant::Boxes)]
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
    fn a_refusal_changes_nothing_and_points_add_up(variant in any_variant(), seed: u32, moves in any_moves()) {
        let mut game = Game::new(variant.rules(), seed);
        for action in moves {
            let before = game.clone();
            match game.apply(action) {
                Ok(outcome) => prop_assert_eq!(game.tally().score(), before.tally().score() + outcome.points),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            prop_assert_eq!(game.position().board.full_lines(variant.rules().boxes).count(), 0);
        }
    }

    #[test]
    fn listed_places_and_the_legality_check_agree(variant in any_variant(), seed: u32, moves in any_moves()) {
        let mut game = Game::new(variant.rules(), seed);
        for action in moves {
            let _ = game.apply(action);
        }
        for slot in 0..3 {
            let Ok(piece) = game.position().piece(slot) else { continue };
            let legal: Vec<_> = (-5..12)
                .flat_map(|row| (-5..12).map(move |col| (row, col)))
                .filter(|&(row, col)| game.clone().apply(place(slot, row as i8, col as i8)).is_ok())
                .collect();
            prop_assert_eq!(game.position().board.places(piece).collect::<Vec<_>>(), legal);
        }
    }
}
