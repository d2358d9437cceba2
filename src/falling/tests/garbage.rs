//! Dig and Versus.

use super::*;

const WELL: &str = "#########.";

fn holes(game: &Game, rows: usize) -> Vec<u32> {
    (0..rows)
        .map(|y| !game.field().stack().row(y) & 0x3ff)
        .inspect(|gaps| assert_eq!(gaps.count_ones(), 1))
        .map(u32::trailing_zeros)
        .collect()
}

#[test]
fn dig_starts_with_nine_rows_whose_holes_never_line_up() {
    let mut pairs = std::collections::HashSet::new();
    for seed in 0..150 {
        let game = Game::new(Rules::usual(Goal::DigTen), seed);
        assert_eq!((game.field().stack().top(), game.rows_to_go()), (9, Some(10)));
        pairs.extend(holes(&game, 9).windows(2).map(|pair| (pair[0], pair[1])));
    }
    assert!(pairs.len() == 90 && pairs.iter().all(|(below, above)| below != above));
}

#[test]
fn dig_is_topped_up_to_four_after_a_clear_and_to_nine_after_none() {
    let mut game = game_under(Rules::usual(Goal::DigHundred), &[WELL; 5], "IO");
    assert_eq!(play(&mut game, "x>>>>!").unwrap().risen, 3);
    assert_eq!((game.position().grey_rows, game.rows_to_go()), (4, Some(96)));
    assert_eq!(play(&mut game, "!").unwrap().risen, 5);
    assert_eq!((game.position().grey_rows, game.field().stack().top()), (9, 11));
}

#[test]
fn dig_brings_no_more_rows_than_remain_and_ends_with_the_last() {
    let mut game = game_under(Rules::usual(Goal::DigTen), &[WELL; 10], "III");
    let locks = [(); 3].map(|()| play(&mut game, "x>>>>!").unwrap());
    assert_eq!((locks.map(|lock| lock.risen), game.ending(), game.level()), ([0; 3], Some(Ending::Goal), 1));
}

#[test]
fn each_clear_sends_what_the_table_says() {
    let plain = Award { rows: 0, spin: Spin::None, back_to_back: false, combo: 0, perfect: false, points: 0 };
    let by_rows = |spin, most| Vec::from_iter((0..=most).map(|rows| Award { rows, spin, ..plain }.attack()));
    assert_eq!(
        [by_rows(Spin::None, 4), by_rows(Spin::Full, 3), by_rows(Spin::Mini, 2)],
        [&[0, 0, 1, 2, 4][..], &[0, 2, 4, 6], &[0, 0, 1]]
    );
    let combos = Vec::from_iter((0..14).map(|combo| Award { rows: 1, combo, ..plain }.attack()));
    assert_eq!(combos, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    let quad = Award { rows: 4, back_to_back: true, combo: 2, ..plain };
    assert_eq!([quad, Award { perfect: true, ..quad }].map(|award| award.attack()), [6, 10]);
}

/// The player can clear three Quads, and then has an O.
fn versus_with_quads() -> Versus {
    let mut versus = Versus::new(Rules::usual(Goal::Versus), 1);
    *versus.own_mut() = game_under(Rules::usual(Goal::Versus), &[WELL; 13], "IIIO");
    versus
}

fn quad(versus: &mut Versus) -> Lock {
    [Input::Clockwise, Input::Right, Input::Right, Input::Right, Input::Right]
        .into_iter()
        .for_each(|input| _ = versus.apply(0, input));
    versus.apply(0, Input::Drop).unwrap().unwrap()
}

#[test]
fn rows_wait_and_then_enter_eight_at_a_time_with_one_hole_for_each_attack() {
    let mut versus = versus_with_quads();
    assert_eq!([(); 3].map(|()| quad(&mut versus).sent), [4, 5, 6]);
    assert_eq!((versus.fields()[1].waiting_rows(), versus.fields()[1].field().stack().top()), (15, 0));
    assert_eq!([(); 2].map(|()| versus.apply(1, Input::Drop).unwrap().unwrap().risen), [8, 7]);
    let holes = holes(&versus.fields()[1], 15);
    assert!([0..6, 6..11, 11..15].into_iter().all(|attack| holes[attack].windows(2).all(|pair| pair[0] == pair[1])));
}

#[test]
fn an_attack_first_cancels_the_rows_that_wait_and_a_clear_lets_none_in() {
    let mut versus = versus_with_quads();
    versus.own_mut().receive(6);
    let first = quad(&mut versus);
    assert_eq!((first.sent, first.risen, versus.own().waiting_rows()), (0, 0, 2));
    assert_eq!((quad(&mut versus).sent, versus.own().waiting_rows(), versus.own().attack()), (3, 0, 9));
    let mut without_combos = versus_with_quads().without_combos();
    assert_eq!([(); 3].map(|()| quad(&mut without_combos).sent), [4, 5, 5]);
}

#[test]
fn both_fields_keep_one_clock_however_it_is_moved_and_stop_together() {
    let mut whole = versus_with_quads();
    quad(&mut whole);
    let mut in_steps = whole.clone();
    whole.advance_to(3_600_000);
    (0..=3_600_000).step_by(7001).for_each(|ms| _ = in_steps.advance_to(ms));
    assert_eq!((&whole, whole.survivors()), (&in_steps, Some([false, true])));
    assert_eq!((whole.fields()[1].now_ms(), whole.apply(1, Input::Drop)), (whole.own().now_ms(), Err(Refusal::Over)));

    let mut untouched = Versus::new(Rules::usual(Goal::Versus), 1);
    untouched.advance_to(3_600_000);
    assert_eq!(untouched.survivors(), Some([false, false]));
}
