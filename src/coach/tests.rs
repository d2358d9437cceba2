use proptest::prelude::*;

use super::judge::{Judge, Place, Places};
use super::narrow::Narrow;
use super::wide::Wide;
use super::*;
use crate::deal::Stream;
use crate::puzzle::{Board, Game, Move, Options, Piece, Position, Variant};
use crate::testing::{padded, seeded};

const DOT: &str = "#../.../...";
const BLOCK: &str = "###/###/###";

fn piece(picture: &str) -> Piece {
    Piece::from_picture(&picture.split('/').collect::<Vec<_>>()).unwrap()
}

fn small() -> Options {
    Options { board_size: 8, ..Options::default() }
}

fn game_from(variant: Variant, rows: &[&str], tray: &[&str]) -> Game {
    let rules = variant.rules();
    let mut game = Game::new(rules, 1);
    let board = Board::from_picture(&padded(rows, rules.board_size), rules.board_size).unwrap();
    game.load(board, &tray.iter().map(|picture| Some(piece(picture))).collect::<Vec<_>>());
    game
}

/// Rows of `width` cells, each filled with a chance of `percent`.
fn scatter(stream: &mut Stream, height: u32, width: u32, percent: u32) -> Vec<String> {
    // One word serves a row, since drawing words is slow in a debug build.
    let mut row = |_| {
        let mut word = stream.word();
        let mut cell = |_| {
            word = word.wrapping_mul(747_796_405).wrapping_add(1);
            if (word >> 16) % 100 < percent { '#' } else { '.' }
        };
        (0..width).map(&mut cell).collect()
    };
    (0..height).map(&mut row).collect()
}

/// What `load` allows and play never gives: full lines, used slots, and pieces of up to 5×5 with empty margins.
fn loaded(variant: Variant, seed: u32, percent: u32) -> Game {
    let (rules, stream) = (variant.rules(), &mut Stream::new(seed));
    let size = rules.board_size;
    let mut rows = scatter(stream, size.into(), size.into(), percent);
    if seed.is_multiple_of(4) {
        rows[stream.below(size.into()) as usize] = "#".repeat(size.into());
    }
    let slot = |_| {
        let (height, width) = (1 + stream.below(5), 1 + stream.below(5));
        Piece::from_picture(&scatter(stream, height, width, 40)).ok()
    };
    let tray: Vec<_> = (0..rules.tray_size).map(slot).collect();
    let mut game = Game::new(rules, seed);
    game.load(Board::from_picture(&rows, size).unwrap(), &tray);
    game
}

/// The engine of the rules with a narrow beam, which a debug build can afford.
fn hasty(position: &Position) -> Engine {
    Engine { width: 2, ..Engine::new(&position.rules) }
}

fn follow(game: &mut Game, hint: Hint) {
    for action in hint.moves() {
        assert_eq!(game.apply(action).err(), None, "{hint:?}");
    }
}

fn variants() -> impl Strategy<Value = Variant> {
    let points = || prop::sample::select(&[0, 1, 5, 10, 10_000][..]);
    let options = (Options::BOARD_SIZE, Options::TRAY_SIZE, any::<bool>(), [points(), points(), points(), points()]);
    let standard = options.prop_map(|(board_size, tray_size, connected, [line, cell, rotate, swap])| {
        Variant::Standard(Options {
            line_points: line,
            cell_points: cell,
            rotate_cost: rotate,
            swap_cost: swap,
            tray_size,
            board_size,
            connected,
            ..Options::default()
        })
    });
    prop_oneof![4 => standard, 1 => Just(Variant::Ten), 1 => Just(Variant::Boxes)]
}

/// Whether some order and places use the whole tray, by the rules' own code.
fn can_place_all(board: Board, pieces: &[Piece], boxes: bool) -> bool {
    pieces.is_empty()
        || (0..pieces.len()).any(|index| {
            let rest = [&pieces[..index], &pieces[index + 1..]].concat();
            board.places(pieces[index]).any(|(row, col)| {
                let filled = board.with(pieces[index], row, col);
                can_place_all(filled.without(filled.full_lines(boxes)), &rest, boxes)
            })
        })
}

/// Checks each listed place against the rules' own board and a value computed from scratch.
fn check_places(judge: &impl Judge, position: &Position) {
    let (board, mut places): (_, Places) = (position.board, [Place::default(); _]);
    for piece in position.tray().iter().flatten().map(|piece| piece.trimmed()) {
        let (grid, shape) = (judge.grid(&board), judge.shape(piece));
        let found = judge.places(&grid, &shape, &mut places);
        assert_eq!(found > 0, board.has_room_for(piece));
        for place in &places[..found] {
            let (row, col) = judge.cell(place.spot);
            assert!(board.fits(piece, row, col) && judge.spot(row, col) == place.spot);
            let lines = position.would_clear(piece, row, col);
            let after = judge.grid(&board.with(piece, row, col).without(lines));
            assert!(judge.put(&grid, &shape, place.spot) == (after, lines.count() as u16));
            assert_eq!((place.value, u32::from(place.lines)), (judge.value(&after), lines.count()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn fast_boards_agree_with_the_rules(variant in variants(), seed: u32, percent in 40..95u32) {
        let position = *loaded(variant, seed, percent).position();
        match variant {
            Variant::Standard(_) => check_places(&Wide::new(&position.board, &tuned::STANDARD), &position),
            Variant::Ten => check_places(&Narrow::<10>::new(&tuned::TEN), &position),
            Variant::Boxes => check_places(&Narrow::<9>::new(&tuned::BOXES), &position),
        }
    }

    #[test]
    fn every_hint_is_legal_and_swaps_end(variant in variants(), seed: u32, percent in 30..90u32) {
        let mut game = loaded(variant, seed, percent);
        for _ in 0..500 {
            let Some(hint) = hasty(game.position()).hint(game.position()) else { break };
            follow(&mut game, hint);
            if game.tally().pieces == 2 {
                break;
            }
        }
        prop_assert!(game.tally().pieces == 2 || game.is_over());
    }
}

#[test]
fn the_seed_does_not_change_a_hint() {
    for variant in [Variant::Standard(Options { swap_cost: 0, ..small() }), Variant::Ten, Variant::Boxes] {
        let first = loaded(variant, 5, 45);
        let mut second = Game::new(variant.rules(), 99);
        second.load(first.position().board, first.position().tray());
        assert!(hint(first.position()).is_some());
        assert_eq!(hint(first.position()), hint(second.position()));
    }
}

#[test]
fn the_whole_tray_is_placed_whenever_exhaustive_search_can() {
    for variant in [Variant::Ten, Variant::Boxes] {
        let mut outcomes = [0; 2];
        for seed in 0..120 {
            let mut game = Game::new(variant.rules(), seed);
            let tray = game.position().slots;
            game.load(loaded(variant, seed, 45 + seed % 20).position().board, &tray);
            let pieces: Vec<_> = tray.into_iter().flatten().collect();
            let possible = can_place_all(game.position().board, &pieces, variant.rules().boxes);
            // With no beam and no budget to speak of, the promise rests on the fallback alone.
            let engine = Engine { width: 1, positions: 0, ..Engine::new(&variant.rules()) };
            for _ in 0..3 {
                let Some(hint) = engine.hint(game.position()) else { break };
                follow(&mut game, hint);
            }
            assert_eq!(game.tally().pieces == 3, possible, "{variant} {seed}");
            outcomes[usize::from(possible)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count >= 20), "{outcomes:?}");
    }
}

/// A board on which a flat bar of three fits only once it is turned.
const UPRIGHT_GAP: [&str; 8] =
    [".####.##", ".#####.#", ".######.", "#.##.###", "##.##.##", "###.##.#", "#.##.###", "##.####."];

#[test]
fn the_costs_decide_between_turning_and_swapping() {
    let choice = |rotate_cost, swap_cost| {
        let options = Options { rotate_cost, swap_cost, tray_size: 1, ..small() };
        hint(game_from(Variant::Standard(options), &UPRIGHT_GAP, &["###/.../..."]).position()).unwrap()
    };
    assert_eq!(choice(1, 5), Hint { slot: 0, turns: 1, place: Some((0, -2)) });
    assert_eq!(choice(1000, 5).moves(), [Move::Swap(0)]);
}

#[test]
fn there_is_no_hint_where_nothing_can_ever_be_placed() {
    assert_eq!(hint(game_from(Variant::Standard(small()), &["########"; 8], &[DOT]).position()), None);
    assert_eq!(hint(game_from(Variant::Ten, &["..#..#..#."; 10], &[BLOCK]).position()), None);
}

/// The engine's match, up to its placing of `pieces`.
fn played(variant: Variant, pieces: u32) -> (Game, Vec<Move>) {
    let (mut game, mut moves) = (Game::new(variant.rules(), 7), Vec::new());
    while game.tally().pieces < pieces {
        let hint = hint(game.position()).unwrap();
        follow(&mut game, hint);
        moves.extend(hint.moves());
    }
    (game, moves)
}

fn reviewed(variant: Variant, moves: &[Move]) -> Review {
    review(variant.rules(), 7, moves, &mut |_| true).unwrap()
}

fn one_slot() -> Variant {
    Variant::Standard(Options { tray_size: 1, ..small() })
}

#[test]
fn the_engines_own_match_is_flawless() {
    let (game, moves) = played(one_slot(), 30);
    let review = reviewed(one_slot(), &moves);
    assert_eq!(review.grades.len(), moves.iter().filter(|action| !matches!(action, Move::Rotate(_))).count());
    assert!(review.grades.iter().all(|grade| grade.verdict == Verdict::Best && grade.loss == 0.0));
    assert_eq!((review.engine_score, review.engine_pieces), (game.tally().score(), game.tally().pieces));
    assert!(review.costliest().is_empty());
}

#[test]
fn wasted_turns_and_swaps_are_graded_with_their_decision() {
    let (_, mut moves) = played(one_slot(), 1);
    moves.splice(0..0, [Move::Rotate(0); 4]);
    moves.extend([Move::Swap(0), Move::Rotate(0)]);
    let review = reviewed(one_slot(), &moves);
    let [turns, swap] = &review.grades[..] else { panic!("a last rotation is no decision: {review:?}") };
    assert_eq!((turns.first_move, turns.last_move, turns.loss), (0, 4, 4.0));
    assert_eq!(turns.reason, "Your move spends four turns where the better move needs none.");
    assert_eq!((swap.first_move, swap.last_move), (5, 5));
    assert_eq!(swap.reason, "Your swap was not needed: the better move places a piece.");
    assert_eq!(review.costliest(), [1, 0]);
}

#[test]
fn a_review_reports_progress_and_can_be_cancelled() {
    let (_, moves) = played(one_slot(), 4);
    let mut shares = Vec::new();
    let finished = review(one_slot().rules(), 7, &moves, &mut |share| {
        shares.push(share);
        true
    });
    assert!(finished.is_some() && shares.is_sorted() && shares[0] == 0.0 && shares.last() == Some(&1.0));
    assert_eq!(review(one_slot().rules(), 7, &moves, &mut |share| share < 0.5), None);
    assert!(reviewed(one_slot(), &[Move::Swap(4)]).grades.is_empty());
}

/// The grade of putting slot 0 at (row, col).
fn graded(game: &Game, row: i8, col: i8) -> Grade {
    let position = game.position();
    let engine = Engine::new(&position.rules);
    let played = reason::Choice::new(&engine, *position, 0, 0, Some((row, col))).unwrap();
    review::grade(&engine, position, &played, 0).unwrap()
}

#[test]
fn reasons_name_the_missed_line_and_the_holes() {
    let mut rows = ["......#..."; 10];
    rows[0] = "";
    assert_eq!(
        graded(&game_from(Variant::Ten, &rows, &["#"]), 4, 2).reason,
        "The better move would have cleared column 7."
    );

    let game = game_from(Variant::Ten, &[".#.#"], &["###"]);
    assert_eq!(graded(&game, 1, 0).reason, "Your move leaves two single holes.");
}

#[test]
fn a_move_that_dooms_the_tray_is_a_blunder() {
    let mut rows = ["..#..#..#."; 10];
    rows[..3].fill("...#..#..#");
    let grade = graded(&game_from(Variant::Ten, &rows, &["#", BLOCK]), 1, 1);
    assert_eq!(
        (grade.verdict, &*grade.reason),
        (Verdict::Blunder, "Your move leaves no room for the rest of the tray.")
    );
}
