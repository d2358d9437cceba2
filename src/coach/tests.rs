//! The engine's hints, held to the real rules.

use proptest::prelude::*;

use super::any_size::AnySize;
use super::evaluator::{Evaluator, Place, Places};
use super::fixed_size::FixedSize;
use super::prospects::{ProspectCounts, Prospects};
use super::*;
use crate::cell::Cell;
use crate::puzzle::tests::{game_from, small};
use crate::puzzle::{Board, Game, Move, Options, Piece, Position, Rules, Streak};
use crate::stream::Stream;
use crate::testing::seeded;

const DOT: &str = "#../.../...";
const BLOCK: &str = "###/###/###";

/// The rules of `ten` on a board of another size.
fn ten_on(board_size: u8) -> Rules {
    Rules { board_size, ..Rules::TEN }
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
pub(super) fn hasty(rules: &Rules) -> Engine {
    Engine::new(rules).with_effort(Effort { width: 2, shortlist: 4, boards: 2_000 })
}

fn follow(game: &mut Game, hint: Hint) {
    for made in hint.moves() {
        assert_eq!(game.apply(made).err(), None, "{hint:?}");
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
    let tray_refilled = prop::sample::select(vec![Rules::TEN, Rules::BOXES, Rules::NINE, Rules::EIGHT, ten_on(12)]);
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
fn check_places(evaluator: &impl Evaluator, position: &Position) {
    let board = position.board;
    let mut places: Places = [Place::default(); _];
    for piece in position.tray().iter().flatten().map(|piece| piece.trimmed()) {
        let grid = evaluator.grid(&board);
        let shape = evaluator.shape(piece);
        assert_eq!(evaluator.all_places(&grid, &shape, &mut places), board.places(piece).count());
        let found = evaluator.places(&grid, &shape, &mut places);
        assert_eq!(found > 0, board.has_room_for(piece));
        for place in &places[..found] {
            let at = evaluator.cell(place.spot);
            assert!(board.fits(piece, at) && evaluator.spot(at) == place.spot);
            let lines = position.would_clear(piece, at);
            let after = board.with(piece, at).without(lines);
            assert!(evaluator.put(&grid, &shape, place.spot) == evaluator.grid(&after));
            let value = evaluator.value(&evaluator.grid(&after));
            let expected =
                Place { spot: place.spot, lines: lines.count() as u8, empties_board: after.is_empty(), value };
            assert_eq!((*place, evaluator.place(&grid, &shape, place.spot)), (expected, expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_processor_gives_the_same_plan(rules in any_rules(), seed: u32, percent in 50..80u32) {
        use cpu::Instructions::*;
        let position = *loaded(rules, seed, percent).position();
        let [baseline, avx2, avx512] = [Baseline, Avx2, Avx512].map(|instructions| {
            cpu::NEWEST_ALLOWED.set(instructions);
            hasty(&rules).plan(&position)
        });
        prop_assert!(baseline == avx2 && avx2 == avx512);
    }

    #[test]
    fn fast_boards_agree_with_the_rules(rules in any_rules(), seed: u32, percent in 40..95u32) {
        let position = *loaded(rules, seed, percent).position();
        let tuned = Tuned::of(&rules);
        let network = tuned.network();
        match (tuned.prospects(), rules.board_size) {
            (Some(deck), 8) => check_places(&FixedSize::<8>::new(network, deck, &rules), &position),
            (Some(deck), 9) => check_places(&FixedSize::<9>::new(network, deck, &rules), &position),
            (Some(deck), _) => check_places(&FixedSize::<10>::new(network, deck, &rules), &position),
            (None, _) => check_places(&AnySize::new(&position.board, network, 3), &position),
        }
    }

    #[test]
    fn a_whole_plan_is_legal_and_ends_on_its_board(rules in any_rules(), seed: u32, percent in 30..90u32) {
        let mut game = loaded(rules, seed, percent);
        let Some(plan) = hasty(&game.position().rules).plan(game.position()) else { return Ok(()) };
        for &step in &plan.steps {
            follow(&mut game, step);
        }
        prop_assert_eq!(game.position().board, plan.board);
    }

    #[test]
    fn every_hint_is_legal_and_swaps_end(rules in any_rules(), seed: u32, percent in 30..90u32) {
        let mut game = loaded(rules, seed, percent);
        for _ in 0..500 {
            let Some(hint) = hasty(&game.position().rules).hint(game.position()) else { break };
            follow(&mut game, hint);
            if game.tally().pieces == 2 {
                break;
            }
        }
        prop_assert!(game.tally().pieces == 2 || game.is_over());
    }
}

#[test]
fn the_decks_prospects_agree_with_the_rules() {
    for rules in [Rules::EIGHT, Rules::NINE, Rules::BOXES, Rules::TEN] {
        let prospects = Prospects::new(rules.deck, rules.board_size.into());
        let evaluator = FixedSize::<10>::new(&Network::ZERO, &prospects, &rules);
        for seed in 0..12 {
            let mut position = *loaded(rules, seed, 25 + 3 * seed).position();
            position.board = position.board.without(position.board.full_lines(&rules));
            let mut expected = ProspectCounts::default();
            for &piece in rules.deck.pieces() {
                let lines: Vec<_> =
                    position.board.places(piece).map(|at| position.would_clear(piece, at).count()).collect();
                expected.places += lines.len() as i32;
                expected.clearing_places += lines.iter().filter(|&&lines| lines > 0).count() as i32;
                expected.double_clearers += i32::from(lines.iter().any(|&lines| lines > 1));
                expected.large_misfits += i32::from(lines.is_empty() && piece.cell_count() > 4);
            }
            let size = position.board.size();
            let found = prospects.count(evaluator.grid(&position.board) & bits::rectangle(size, size));
            let compared = |counts: ProspectCounts| {
                [counts.places, counts.clearing_places, counts.double_clearers, counts.large_misfits]
            };
            assert_eq!(compared(found), compared(expected), "{rules:?} {seed}");
        }
    }
}

#[test]
fn each_mode_has_a_network_whose_file_names_what_is_counted() {
    let modes = [
        (Options::default().rules(), Tuned::Standard),
        (Options { board_size: 10, ..small() }.rules(), Tuned::Smaller),
        (ten_on(9), Tuned::Smaller),
        (Rules::EIGHT, Tuned::Eight),
        (Rules::NINE, Tuned::Nine),
        (Rules::BOXES, Tuned::Boxes),
        (Rules::TEN, Tuned::Ten),
    ];
    for (rules, tuned) in modes {
        assert_eq!(Tuned::of(&rules), tuned);
        let names = Engine::new(&rules).feature_names(Game::new(rules, 1).position());
        assert!(tuned.network().written_out(&names).lines().eq(tuned.text().lines()), "{tuned:?}");
    }
}

/// The match of seed 1 once `engine` has made `decisions`, or has none left.
fn played(rules: Rules, engine: &Engine, decisions: u32) -> Game {
    let mut game = Game::new(rules, 1);
    for _ in 0..decisions {
        let Some(hint) = engine.hint(game.position()) else { break };
        follow(&mut game, hint);
    }
    game
}

#[test]
fn the_standard_coach_plays_well() {
    let rules = Options::default().rules();
    let tally = *played(rules, &hasty(&rules), 300).tally();
    assert!(tally.score() >= 615, "{tally:?}");
}

#[test]
fn the_coach_survives_and_keeps_its_combo() {
    for rules in [Rules::NINE, Rules::BOXES, Rules::TEN] {
        assert_eq!(played(rules, &Engine::new(&rules), 90).tally().pieces, 90, "{rules:?}");
    }
    let streak = played(Rules::EIGHT, &Engine::new(&Rules::EIGHT), 90).position().streak;
    assert!(streak.length >= 30, "{streak:?}");
}

#[test]
fn a_combo_on_its_last_move_is_fed_first() {
    let mut position = *game_from(Rules::EIGHT, &["", "", "", "#######."], &["##/##", "#/#/#/#/#"]).position();
    position.streak = Streak { length: 5, moves_left: 1 };
    let first = hint(&position).unwrap();
    position.place(first.slot, first.place.unwrap()).unwrap();
    assert_eq!(position.streak.length, 6);
}

#[test]
fn the_whole_tray_is_placed_whenever_exhaustive_search_can() {
    for rules in [Rules::TEN, Rules::BOXES, Rules::NINE, Rules::EIGHT, ten_on(12)] {
        let mut outcomes = [0; 2];
        for seed in 0..120 {
            let mut game = Game::new(rules, seed);
            let tray = game.position().slots;
            game.load(loaded(rules, seed, 45 + seed % 20).position().board, &tray);
            let pieces: Vec<_> = tray.into_iter().flatten().collect();
            let possible = can_place_all(game.position().board, &pieces, &rules);
            // With no beam and no budget to speak of, the promise rests on the fallback alone.
            let engine = Engine::new(&rules).with_effort(Effort { width: 1, shortlist: 1, boards: 0 });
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
