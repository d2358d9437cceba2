//! The fast generator and the small position, against the game's own keys.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::stream::Stream;
use crate::testing::seeded;

/// A game whose lower rows are filled at random, with a piece that has fallen some way.
fn rough_game(rules: Rules, seed: u32, percent: u32) -> Game {
    let mut dice = Stream::new(seed);
    let top = dice.below(rules.height.into()) as u8;
    let mut row = |y: u8| {
        String::from_iter(
            (0..rules.width).map(|x| if y <= top && x != y % 5 && dice.below(100) < percent { '#' } else { '.' }),
        )
    };
    let picture = Vec::from_iter((0..rules.height).rev().map(&mut row));
    let mut game = Game::new(rules, seed);
    game.load(Field::from_picture(&picture, rules).unwrap(), &[*Kind::ALL.get(seed as usize % 10).unwrap_or(&Kind::T)]);
    (0..seed % 3 * 6).for_each(|_| _ = game.apply(Input::Down));
    game
}

/// The best spin of each set of cells, found one step at a time.
fn by_single_steps(stack: &Stack, start: Tetromino) -> BTreeMap<[(i32, i32); 4], Spin> {
    let (mut pending, mut seen, mut found) = (vec![(start, None)], HashSet::new(), BTreeMap::new());
    while let Some((piece, kick)) = pending.pop() {
        if stack.shifted(piece, 0, -1).is_none() {
            let best = found.entry(sorted_cells(piece)).or_insert(Spin::None);
            *best = Spin::judge(stack, piece, kick).max(*best);
        }
        if seen.insert(piece) {
            pending.extend(
                [(-1, 0), (1, 0), (0, -1)]
                    .into_iter()
                    .filter_map(|(dx, dy)| Some((stack.shifted(piece, dx, dy)?, None))),
            );
            let turns =
                [Direction::Clockwise, Direction::Anticlockwise].map(|direction| kicks::turn(stack, piece, direction));
            pending.extend(turns.into_iter().flatten().map(|(kick, turned)| (turned, Some(kick))));
        }
    }
    found
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (Rules::WIDTH, Rules::HEIGHT, 0..Goal::ALL.len())
        .prop_map(|(width, height, goal)| Rules { width, height, ..Rules::usual(Goal::ALL[goal]) }.as_played())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_generator_finds_what_single_steps_find(rules in any_rules(), seed: u32, percent in 10..60u32) {
        let position = Position { is_hold_used: true, ..rough_game(rules, seed, percent).position() };
        let found = position.placements();
        let by_cells = BTreeMap::from_iter(found.iter().map(|placement| (sorted_cells(placement.piece), placement.spin)));
        prop_assert_eq!(by_cells.len(), found.len());
        prop_assert_eq!(by_cells, by_single_steps(&position.stack, position.steered.unwrap()));
    }

    #[test]
    fn the_keys_of_a_placement_leave_the_game_as_the_position_foresees(rules in any_rules(), seed: u32, percent in 10..60u32) {
        let mut game = rough_game(rules, seed, percent);
        let mut position = game.position();
        let found = position.placements();
        let is_awkward = |placement: &&Placement| placement.spin != Spin::None || position.stack.is_covered(placement.piece);
        let placement = *found.iter().rfind(is_awkward).unwrap_or(&found[seed as usize % found.len()]);
        let award = position.place(placement);
        let lock = game.inputs_to(placement).unwrap().into_iter().find_map(|input| game.apply(input).unwrap()).unwrap();
        prop_assert_eq!((award, position.held, position.rows_to_go), (lock.award, game.held(), game.rows_to_go()));
        if lock.risen == 0 {
            prop_assert_eq!((position.stack, position.is_topped_out), (game.position().stack, game.position().is_topped_out));
        }
    }
}

#[test]
fn a_t_that_is_already_turned_into_its_slot_needs_only_the_drop() {
    let mut game = game_from(&["####......", "###...####", "####.#####"], "T");
    let double = game.position().placements().into_iter().find(|placement| placement.spin == Spin::Full).unwrap();
    let inputs = game.inputs_to(double).unwrap();
    inputs[..inputs.len() - 1].iter().for_each(|&input| _ = game.apply(input));
    assert_eq!(game.inputs_to(double), Some(vec![Input::Drop]));
    assert_eq!(play(&mut game, "!").unwrap().award.attack(), 4);
}

#[test]
fn the_rest_of_the_bag_is_what_the_previews_leave() {
    let queue = Game::new(Rules::default(), 3).position().queue;
    let mut all = Vec::from_iter(queue.known().iter().copied().chain(queue.rest_of_the_bag()));
    all.sort_by_key(|&kind| kind as u8);
    assert_eq!((queue.known().len(), all), (6, Kind::ALL.to_vec()));
}
