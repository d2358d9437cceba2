use proptest::prelude::*;

use super::any_size::AnySize;
use super::fixed_size::FixedSize;
use super::judge::{Judge, Place, Places};
use super::*;
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Move, Options, Piece, Position, Rules};
use crate::stream::Stream;
use crate::testing::{padded, seeded};

const DOT: &str = "#../.../...";
const BLOCK: &str = "###/###/###";

fn piece(picture: &str) -> Piece {
    Piece::from_picture(&picture.split('/').collect::<Vec<_>>()).unwrap()
}

fn small() -> Options {
    Options { board_size: 8, ..Options::default() }
}

/// The rules of `ten` on a board of another size.
fn ten_on(board_size: u8) -> Rules {
    Rules { board_size, ..Rules::TEN }
}

fn game_from(rules: Rules, rows: &[&str], tray: &[&str]) -> Game {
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
fn loaded(rules: Rules, seed: u32, percent: u32) -> Game {
    let stream = &mut Stream::new(seed);
    let size = rules.board_size;
    let mut rows = scatter(stream, size.into(), size.into(), percent);
    if seed.is_multiple_of(4) {
        rows[stream.below(size.into()) as usize] = "#".repeat(size.into());
    }
    let slot = |_| {
        let height = 1 + stream.below(5);
        let width = 1 + stream.below(5);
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

fn any_rules() -> impl Strategy<Value = Rules> {
    let points = || prop::sample::select(&[0, 1, 5, 10, 10_000][..]);
    let options = (Options::BOARD_SIZE, Options::TRAY_SIZE, any::<bool>(), [points(), points(), points(), points()]);
    let standard = options.prop_map(|(board_size, tray_size, connected, [line, cell, rotate, swap])| {
        Options {
            line_points: line,
            cell_points: cell,
            rotate_cost: rotate,
            swap_cost: swap,
            tray_size,
            board_size,
            connected,
            ..Options::default()
        }
        .rules()
    });
    let tray_refilled = prop::sample::select(vec![Rules::TEN, Rules::BOXES, ten_on(8), ten_on(12)]);
    prop_oneof![standard, tray_refilled]
}

/// Whether some order and places use the whole tray, by the rules' own code.
fn can_place_all(board: Board, pieces: &[Piece], rules: &Rules) -> bool {
    pieces.is_empty()
        || (0..pieces.len()).any(|index| {
            let rest = [&pieces[..index], &pieces[index + 1..]].concat();
            board.places(pieces[index]).any(|at| {
                let filled = board.with(pieces[index], at);
                can_place_all(filled.without(filled.full_lines(rules)), &rest, rules)
            })
        })
}

/// Checks each listed place against the rules' own board and a value computed from scratch.
fn check_places(judge: &impl Judge, position: &Position) {
    let board = position.board;
    let mut places: Places = [Place::default(); _];
    for piece in position.tray().iter().flatten().map(|piece| piece.trimmed()) {
        let grid = judge.grid(&board);
        let shape = judge.shape(piece);
        assert_eq!(judge.all_places(&grid, &shape, &mut places), board.places(piece).count());
        let found = judge.places(&grid, &shape, &mut places);
        assert_eq!(found > 0, board.has_room_for(piece));
        for place in &places[..found] {
            let at = judge.cell(place.spot);
            assert!(board.fits(piece, at) && judge.spot(at) == place.spot);
            let lines = position.would_clear(piece, at);
            let after = judge.grid(&board.with(piece, at).without(lines));
            assert!(judge.put(&grid, &shape, place.spot) == (after, lines.count() as u16));
            assert_eq!((place.value, u32::from(place.lines)), (judge.value(&after), lines.count()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn fast_boards_agree_with_the_rules(rules in any_rules(), seed: u32, percent in 40..95u32) {
        let position = *loaded(rules, seed, percent).position();
match Engine::new(&rules).board {
BoardWeights::AnySize(weights) => check_places(&AnySize::new(&position.board, &weights), &position),
BoardWeights::FixedSize(weights) if rules.boxes => check_places(&FixedSize::<9>::new(&weights), &position),
BoardWeights::FixedSize(weights) => check_places(&FixedSize::<10>::new(&weights), &position),
}
    }

    #[test]
    fn a_whole_plan_is_legal_and_ends_on_its_board(rules in any_rules(), seed: u32, percent in 30..90u32) {
        let mut game = loaded(rules, seed, percent);
        let Some(plan) = hasty(game.position()).plan(game.position()) else { return Ok(()) };
        for &step in &plan.steps {
            follow(&mut game, step);
        }
        prop_assert_eq!(game.position().board, plan.board);
    }

    #[test]
    fn every_hint_is_legal_and_swaps_end(rules in any_rules(), seed: u32, percent in 30..90u32) {
        let mut game = loaded(rules, seed, percent);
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

/// The tuned weights score 619 here. With the sign of `runs`, `empty`, `filled` or `row_focus` flipped, 584 at most.
#[test]
fn the_standard_coach_plays_well() {
    let mut game = Game::new(Options::default().rules(), 1);
    for _ in 0..300 {
        let hint = hasty(game.position()).hint(game.position()).unwrap();
        follow(&mut game, hint);
    }
    assert!(game.tally().score() >= 595, "{:?}", game.tally());
}

#[test]
fn the_evaluation_follows_the_board() {
    let is_any_size = |rules: Rules| matches!(Engine::new(&rules).board, BoardWeights::AnySize(_));
    assert!(!is_any_size(Rules::TEN) && !is_any_size(Rules::BOXES));
    assert!(!is_any_size(Rules { board_size: 10, boxes: false, ..Rules::BOXES }));
    assert!(is_any_size(ten_on(9)) && is_any_size(Options { board_size: 10, ..small() }.rules()));
}

#[test]
fn the_whole_tray_is_placed_whenever_exhaustive_search_can() {
    for rules in [Rules::TEN, Rules::BOXES, ten_on(8), ten_on(12)] {
        let mut outcomes = [0; 2];
        for seed in 0..120 {
            let mut game = Game::new(rules, seed);
            let tray = game.position().slots;
            game.load(loaded(rules, seed, 45 + seed % 20).position().board, &tray);
            let pieces: Vec<_> = tray.into_iter().flatten().collect();
            let possible = can_place_all(game.position().board, &pieces, &rules);
            // With no beam and no budget to speak of, the promise rests on the fallback alone.
            let engine = Engine { width: 1, positions: 0, ..Engine::new(&rules) };
            for _ in 0..3 {
                let Some(hint) = engine.hint(game.position()) else { break };
                follow(&mut game, hint);
            }
            assert_eq!(game.tally().pieces == 3, possible, "{rules:?} {seed}");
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
        hint(game_from(options.rules(), &UPRIGHT_GAP, &["###/.../..."]).position()).unwrap()
    };
    assert_eq!(choice(1, 5), Hint { slot: 0, turns: 1, place: Some(Cell::new(0, -2)) });
    assert_eq!(choice(1000, 5).moves(), [Move::Swap(0)]);
}

#[test]
fn there_is_no_hint_where_nothing_can_ever_be_placed() {
    assert_eq!(hint(game_from(small().rules(), &["########"; 8], &[DOT]).position()), None);
    assert_eq!(hint(game_from(Rules::TEN, &["..#..#..#."; 10], &[BLOCK]).position()), None);
}
