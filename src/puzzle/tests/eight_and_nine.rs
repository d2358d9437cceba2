//! What `eight` and `nine` add: their decks, the combo and the fair deal.

use std::collections::HashSet;

use super::*;
use crate::play::tests::casual_moves;

/// A cell that no test here clears, so that the board is never left empty by chance.
const KEEPER: &str = ".....#";

fn points(game: &mut Game, made: Move) -> i64 {
    game.apply(made).unwrap().points
}

#[test]
fn the_decks_share_38_shapes_and_hold_every_turn_of_each_once() {
    let [eight, nine] = [Deck::Eight, Deck::Nine].map(|deck| deck.pieces().iter().copied().collect::<HashSet<_>>());
    assert_eq!([Deck::Eight.pieces().len(), eight.len(), Deck::Nine.pieces().len(), nine.len()], [41, 41, 47, 47]);
    let mut by_size = [0; 5];
    for shape in eight.intersection(&nine) {
        by_size[shape.cell_count() as usize - 1] += 1;
    }
    assert_eq!(by_size, [1, 2 + 2, 2 + 2 + 4, 1 + 2 + 16, 2 + 4]);
    for (deck, own) in [(&eight, &["###/###", "###/###/###"][..]), (&nine, &["###/.#./.#.", "#.#/###", ".#./###/.#."])]
    {
        assert!(own.iter().all(|picture| deck.contains(&piece(picture))));
        assert!(deck.iter().all(|shape| deck.contains(&shape.rotated())));
    }
}

#[test]
fn nine_is_boxes_with_another_deck() {
    assert_eq!(Rules { deck: Deck::Boxes, ..Rules::NINE }, Rules::BOXES);
}

#[test]
fn eight_pays_ten_for_one_line_and_ten_n_times_n_minus_one_for_more() {
    for (lines, expected) in [0, 10, 20, 60, 120, 200].into_iter().enumerate() {
        let mut rows = vec![""; 8];
        rows[..lines].fill("#######");
        rows[7] = KEEPER;
        assert_eq!(points(&mut game_from(Rules::EIGHT, &rows, &["#/#/#/#/#"]), place(0, 0, 7)), 5 + expected);
    }
}

#[test]
fn a_combo_multiplies_and_outlasts_two_quiet_moves_but_not_three() {
    let rows = ["#######", "#######", "#######", "#######", "#######", "", "", KEEPER];
    let mut position = *game_from(Rules::EIGHT, &rows, &["#"]).position();
    let mut play = |picture: &str, row, col| {
        position.slots[0] = Some(piece(picture));
        let (_, points) = position.place(0, Cell::new(row, col)).unwrap();
        (points.total(), position.streak.length, position.streak.moves_left)
    };
    assert_eq!(play("#", 0, 7), (1 + 10, 1, 3));
    assert_eq!([play("#", 6, 0), play("#", 6, 1)], [(1, 1, 2), (1, 1, 1)]);
    assert_eq!(play("#/#", 1, 7), (2 + 2 * 20, 2, 3));
    assert_eq!(play("#", 3, 7), (1 + 3 * 10, 3, 3));
    assert_eq!([play("#", 6, 2), play("#", 6, 3), play("#", 6, 4)], [(1, 3, 2), (1, 3, 1), (1, 0, 0)]);
    assert_eq!(play("#", 4, 7), (1 + 10, 1, 3));
}

#[test]
fn only_eight_pays_for_an_empty_board() {
    let mut game = game_from(Rules::EIGHT, &["#######"], &["#"]);
    assert_eq!((points(&mut game, place(0, 0, 7)), game.tally().score()), (1 + 10 + 300, 311));
    assert_eq!(points(&mut game_from(Rules::NINE, &["########"], &["#"]), place(0, 0, 8)), 1 + 18);
}

/// Whether some order of moves places `count` more pieces, by the game's own moves and with no pruning.
fn can_place(game: &Game, count: u32) -> bool {
    let mut moves = (0..3).flat_map(|slot| Cell::all(8, 8).map(move |at| Move::Place { slot, at }));
    count == 0
        || moves.any(|made| {
            let mut after = game.clone();
            after.apply(made).is_ok() && can_place(&after, count - 1)
        })
}

#[test]
fn every_tray_can_be_placed_and_is_the_same_for_all_who_can_place_it() {
    let mut redrawn = 0;
    for seed in 0..25 {
        let mut game = Game::new(Rules::EIGHT, seed);
        // On an empty board every tray fits, so this player gets the first draw of each.
        let mut unhindered = game.clone();
        for made in casual_moves(Rules::EIGHT, seed, 90) {
            game.apply(made).unwrap();
            if !game.tally().pieces.is_multiple_of(3) {
                continue;
            }
            assert!(can_place(&game, 3), "seed {seed}: {game:?}");
            unhindered.load(Board::empty(8), &[]);
            let mut first_draw = game.clone();
            first_draw.load(game.position().board, unhindered.position().tray());
            let is_kept = first_draw.position().tray() == game.position().tray();
            assert_eq!(is_kept, can_place(&first_draw, 3), "seed {seed}: {game:?}");
            redrawn += u32::from(!is_kept);
        }
    }
    assert!(redrawn >= 10, "{redrawn}");
}

#[test]
fn after_two_hundred_draws_single_cells_are_dealt() {
    let mut game = Game::new(Rules::EIGHT, 1);
    game.load(Board::from_picture(&["########"; 8], 8).unwrap(), &[]);
    assert_eq!(game.position().tray(), [Some(Piece::SINGLE); 3]);
}

#[test]
fn a_solution_uses_clears_and_any_order() {
    let mut rows = ["#.#.#.#.", ".#.#.#.#"].repeat(4);
    rows[0] = "#######.";
    let game = game_from(Rules::EIGHT, &rows, &["#####", "###", "#"]);
    let mut position = *game.position();
    let solution = position.solve().unwrap();
    assert_eq!(solution[0], Placement { slot: 2, at: Cell::new(0, 7) });
    for Placement { slot, at } in solution {
        position.place(slot, at).unwrap();
    }
    assert_eq!(position.tray(), [None; 3]);
    assert_eq!(game_from(Rules::EIGHT, &rows, &["#####", "####", "#"]).position().solve(), None);
}

#[test]
fn mirror_images_differ_in_colour() {
    for [left, right] in [["#./#./##", ".#/.#/##"], [".##/##.", "##./.##"]] {
        assert_ne!(piece(left).family(), piece(right).family());
    }
}
