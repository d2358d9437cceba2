//! Gravity, locking, holding, the ends of a game, and the deal.

use proptest::prelude::*;

use super::super::bag::Bag;
use super::super::rules::gravity_us;
use super::*;
use crate::testing::seeded;

#[test]
fn gravity_follows_its_formula() {
    for level in 1..=18 {
        let steps = f64::from(level - 1);
        assert_eq!(gravity_us(level), ((0.8 - 0.007 * steps).powf(steps) * 1e6).round() as u64);
    }
    assert_eq!([gravity_us(19), gravity_us(500)], [833, 833]);
}

#[test]
fn a_piece_falls_a_row_a_second_and_locks_half_a_second_after_landing() {
    let mut game = game_from(&[], "OT");
    for (ms, bottom) in [(0, 19), (999, 19), (1000, 18), (19_000, 0)] {
        game.advance_to(ms);
        assert_eq!(game.piece().unwrap().bottom(), bottom, "at {ms} ms");
    }
    assert!(game.advance_to(19_499).is_empty());
    assert_eq!(game.advance_to(19_500).len(), 1);
    assert_eq!((game.piece().unwrap().kind, game.score()), (Kind::T, 0));
}

#[test]
fn the_fifteenth_resting_move_locks_and_air_moves_are_free() {
    let mut game = game_from(&[], "OT");
    play(&mut game, &("<>".repeat(10) + "V"));
    for step in 1..=15 {
        assert!(game.advance_to(step * 499).is_empty());
        assert_eq!(play(&mut game, if step % 2 == 0 { "<" } else { ">" }).is_some(), step == 15);
    }
}

#[test]
fn a_new_lowest_row_restores_the_resets() {
    let mut game = game_from(&["#####....."], "OT");
    play(&mut game, &format!("V{}>V{}", "<>".repeat(6), "><".repeat(7)));
    assert_eq!(game.pieces(), 0);
    assert!(play(&mut game, ">").is_some());
}

#[test]
fn hold_works_once_between_locks_and_respawns_unturned() {
    let mut game = game_from(&[], "TIO");
    play(&mut game, "x<h");
    assert_eq!((game.held(), game.piece().unwrap().kind), (Some(Kind::T), Kind::I));
    assert_eq!(game.apply(Input::Hold), Err(Refusal::HoldUsed));
    play(&mut game, "!h");
    assert_eq!(game.piece(), Some(Tetromino { kind: Kind::T, turns: 0, x: 3, y: 18 }));
}

#[test]
fn the_top_row_is_emptied_after_a_clear() {
    let mut rows = vec!["#........."; 19];
    rows.push("###....###");
    let mut game = game_from(&rows, "I");
    play(&mut game, "!");
    let rows = game.field().visible_rows();
    assert_eq!((rows[0], &rows[1..]), (0, &[1; 19][..]));
}

#[test]
fn locking_wholly_above_the_field_ends_the_game_and_input_is_then_refused() {
    let mut game = game_from(&["#######..."; 20], "O");
    play(&mut game, "<<<<!");
    assert_eq!((game.ending(), game.piece()), (Some(Ending::TopOut), None));
    let before = game.clone();
    assert_eq!(game.apply(Input::Drop), Err(Refusal::Over));
    game.advance_to(60_000);
    assert_eq!(game, before);
}

#[test]
fn locking_partly_above_is_allowed_until_it_blocks_a_spawn() {
    let mut game = game_from(&["#######..."; 19], "OOO");
    play(&mut game, "<<<<!");
    assert!(game.ending().is_none() && game.field().is_filled(Cell::new(-1, 0)));
    play(&mut game, "!");
    assert_eq!(game.ending(), Some(Ending::TopOut));
}

#[test]
fn forty_lines_reach_the_goal() {
    let rules = Rules { goal: Goal::FortyLines, ..Rules::default() };
    let quad = game_from(&["#########."; 4], "I").field().clone();
    let mut game = Game::new(rules, 1);
    for _ in 0..10 {
        assert_eq!(game.ending(), None);
        game.load(quad.clone(), &[Kind::I]);
        play(&mut game, "x>>>>!");
    }
    assert_eq!((game.ending(), game.lines()), (Some(Ending::Goal), 40));
}

#[test]
fn every_seven_pieces_are_one_of_each_and_a_seed_never_changes() {
    let mut bag = Bag::new(1);
    let letters: Vec<_> = (0..700).map(|_| bag.take().letter()).collect();
    for seven in letters.chunks(7) {
        assert!("IOTSZJL".chars().all(|letter| seven.contains(&letter)));
    }
    assert_eq!(String::from_iter(&letters[..14]), "OISZTLJOSLZITJ");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn splitting_time_changes_nothing_and_neither_does_a_refusal(
        seed: u32,
        start_level in Rules::START_LEVEL,
        width in Rules::WIDTH,
        steps in prop::collection::vec((0..900u64, 0..8usize), 0..80),
        frame_ms in 1..70usize,
    ) {
        use Input::*;
        let mut whole = Game::new(Rules { start_level, width, ..Rules::default() }, seed);
        let mut split = whole.clone();
        let mut now = 0;
        for (wait, input) in steps {
            for frame in (now..now + wait).step_by(frame_ms) {
                split.advance_to(frame);
            }
            now += wait;
            whole.advance_to(now);
            split.advance_to(now);
            let input = [Left, Right, Down, Drop, Clockwise, Anticlockwise, Flip, Hold][input];
            if whole.apply(input).is_ok() {
                split.apply(input).unwrap();
            }
            prop_assert_eq!(&whole, &split);
        }
    }
}
