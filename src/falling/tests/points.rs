//! What clears, spins and drops score.

use super::super::scoring::Chains;
use super::*;

fn row_of(spin: Spin, perfect: bool, rows: std::ops::RangeInclusive<u32>) -> Vec<i64> {
    rows.map(|rows| Chains::default().award(rows, spin, perfect, 1).points).collect()
}

#[test]
fn plain_clears() {
    assert_eq!(row_of(Spin::None, false, 0..=4), [0, 100, 300, 500, 800]);
}

#[test]
fn mini_t_spins() {
    assert_eq!(row_of(Spin::Mini, false, 0..=2), [100, 200, 400]);
}

#[test]
fn full_t_spins() {
    assert_eq!(row_of(Spin::Full, false, 0..=3), [400, 800, 1200, 1600]);
}

#[test]
fn perfect_clears_add_their_bonus() {
    assert_eq!(row_of(Spin::None, true, 1..=4), [100 + 800, 300 + 1200, 500 + 1800, 800 + 2000]);
    let mut chains = Chains::default();
    chains.award(4, Spin::None, false, 1);
    assert_eq!(chains.award(4, Spin::None, true, 1).points, 1200 + 50 + 3200);
}

#[test]
fn back_to_back_survives_idle_locks_but_not_a_plain_clear() {
    let mut chains = Chains::default();
    let locks = [(4, Spin::None), (0, Spin::None), (1, Spin::Mini), (0, Spin::Full), (3, Spin::None), (4, Spin::None)];
    assert_eq!(locks.map(|(rows, spin)| chains.award(rows, spin, false, 1).points), [800, 0, 300, 400, 500, 850]);
}

#[test]
fn back_to_back_t_spin_double_third_in_a_row_at_level_two() {
    let mut chains = Chains::default();
    chains.award(1, Spin::None, false, 2);
    chains.award(4, Spin::None, false, 2);
    let award = chains.award(2, Spin::Full, false, 2);
    assert_eq!(award.points, 3800);
    assert_eq!((award.back_to_back, award.combo), (true, 2));
}

#[test]
fn a_t_turned_into_a_slot_is_a_full_spin() {
    let mut game = game_from(&["...#......", "###...####", "####.#####"], "T");
    let award = play(&mut game, "xVx!").unwrap().award;
    assert_eq!((award.spin, award.rows, award.points), (Spin::Full, 2, 1200));
}

#[test]
fn one_front_corner_makes_a_mini_and_falling_in_makes_no_spin() {
    let award = play(&mut game_from(&[".#########"], "T"), "<<<Vx!").unwrap().award;
    assert_eq!((award.spin, award.rows), (Spin::Mini, 1));
    let award = play(&mut game_from(&[".#########"], "T"), "x<<<<!").unwrap().award;
    assert_eq!((award.spin, award.rows), (Spin::None, 1));
}

#[test]
fn the_fifth_kick_of_a_quarter_turn_promotes_a_mini() {
    let game = game_from(&[".#########"], "T");
    let piece = Tetromino { kind: Kind::T, turns: 1, x: -1, y: 0 };
    let kick = |direction, test| Some(Kick { direction, test });
    let kicks = [None, kick(Direction::Clockwise, 3), kick(Direction::Clockwise, 4), kick(Direction::Half, 4)];
    let judged = kicks.map(|kick| Spin::judge(game.field().stack(), piece, kick));
    assert_eq!(judged, [Spin::None, Spin::Mini, Spin::Full, Spin::Mini]);
}

#[test]
fn a_half_turn_counts_as_a_turn_for_a_t_spin() {
    // The T comes down with its nose to the right, and then turns it under the overhang.
    let mut game = game_from(&["####......", "###...####", "####.#####"], "T");
    let award = play(&mut game, "xVa!").unwrap().award;
    assert_eq!((award.spin, award.rows, award.points), (Spin::Full, 1, 800));
}

#[test]
fn drops_score_by_the_row_and_are_never_multiplied() {
    let mut game = game_under(Rules { start_level: 5, ..Rules::default() }, &["###....###"], "I");
    let award = play(&mut game, "vvv!").unwrap().award;
    assert_eq!((award.rows, award.perfect), (1, true));
    assert_eq!(game.score(), 3 + 2 * 16 + 900 * 5);
}

#[test]
fn a_clear_is_paid_at_the_level_before_it() {
    let mut game = game_from(&["#########."; 13], "III");
    let points = [(); 3].map(|()| play(&mut game, "x>>>>!").unwrap().award.points);
    assert_eq!((points, game.level()), ([800, 1250, 1300], 2));
}

#[test]
fn each_kind_of_clear_is_counted() {
    let mut game = game_from(&["#########."; 8], "II");
    play(&mut game, "x>>>>!x>>>>!");
    game.load(game_from(&["...#......", "###...####", "####.#####"], "T").field().clone(), &[Kind::T]);
    play(&mut game, "xVx!");
    let clears = game.clears();
    let counts: Vec<_> = clears.counts().iter().map(|clear| (clear.spin, clear.rows, clear.count)).collect();
    let plain = Spin::None;
    assert_eq!(counts, [(plain, 1, 0), (plain, 2, 0), (plain, 3, 0), (plain, 4, 2), (Spin::Full, 2, 1)]);
    assert_eq!((clears.back_to_back, clears.perfect, clears.longest_combo), (2, 1, 2));
}
