//! Rated puzzles, their packed form, and Rush.

use std::sync::LazyLock;

use super::super::packing::{BadLevel, pack, unpack};
use super::*;
use crate::puzzle::Goal;

const RATINGS_TRIED: [u16; 5] = [600, 1000, 1400, 1800, 2400];
static PUZZLES: LazyLock<[RatedPuzzle; 5]> =
    LazyLock::new(|| RATINGS_TRIED.map(|rating| RatedPuzzleMaker::new(rating, 7).finish()));

#[test]
fn a_rating_and_a_seed_always_give_the_same_puzzle() {
    let texts = PUZZLES.each_ref().map(|puzzle| format!("{}\n{}", puzzle.rating, puzzle.level));
    assert_eq!(texts.join("\n"), include_str!("../../../tests/golden/rated_puzzles.txt"));
}

#[test]
fn a_puzzle_is_small_near_its_rating_and_solved_with_its_last_piece() {
    for (RatedPuzzle { level, rating, .. }, wanted) in PUZZLES.iter().zip(RATINGS_TRIED) {
        assert!(rating.abs_diff(wanted) <= 150 && level.mosaic.height() <= 8 && level.pieces.len() <= 5);
        let playthrough = Playthrough::of(level).unwrap();
        assert_eq!((playthrough.length(), playthrough.score), (level.pieces.len(), level.par));
        assert_eq!(unpack(&pack(level)).as_ref(), Ok(level));
    }
}

#[test]
fn easy_puzzles_show_every_idea_between_them() {
    let puzzles = (0..24).map(|seed| RatedPuzzleMaker::new(if seed < 10 { 700 } else { 1100 }, seed).finish().level);
    let ideas = Vec::from_iter(puzzles.map(|level| idea_of(&level, &level.solution).unwrap()));
    for idea in [Idea::Gaps, Idea::Rotating, Idea::Crossings, Idea::Emptying, Idea::TemptingClear] {
        assert!(ideas.contains(&idea), "{idea:?} in {ideas:?}");
    }
}

#[test]
fn a_packed_level_that_is_too_large_or_unsolved_is_refused() {
    assert_eq!(unpack(&pack(&journey::level(LENGTH))), Err(BadLevel::Oversized));
    let mut level = PUZZLES[1].level.clone();
    level.solution.pop();
    assert_eq!(unpack(&pack(&level)), Err(BadLevel::Unsound));
    let solved_from_the_start = Level { goal: Goal::Lines(0), solution: Vec::new(), ..level };
    assert_eq!(unpack(&pack(&solved_from_the_start)), Err(BadLevel::Unsound));
    assert_eq!(unpack(&[0, 0, 0, 0x80]), Err(BadLevel::Unsound));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn packed_bytes_with_any_changed_are_refused_or_can_be_solved_and_stored(at: usize, byte: u8, length in 0..90usize) {
        let mut bytes = pack(&PUZZLES[1].level);
        let at = at % bytes.len();
        bytes[at] = byte;
        bytes.truncate(length);
        if let Ok(level) = unpack(&bytes) {
            prop_assert!(after(&level.start(), &level.solution).is_solved());
            prop_assert_eq!(parse(&level.to_string()), Some(level));
        }
    }
}

#[test]
fn a_rush_rises_from_one_piece_to_five_and_ends_at_the_third_miss() {
    let mut rush = Rush::new(1);
    let mut lengths = Vec::new();
    for solved in 1..=26 {
        let level = rush.current().level().unwrap().clone();
        let points: i64 = level.solution.iter().map(|&made| rush.apply(made).unwrap().points).sum();
        assert_eq!((points, rush.solved), (1, solved));
        lengths.push(level.pieces.len());
    }
    assert!(lengths.is_sorted() && lengths[0] == 1 && lengths[25] == 5, "{lengths:?}");

    let mut rush = Rush::new(1);
    let first = rush.current().clone();
    let wrong = decisions(&first, 0).into_iter().find(|moves| !after(&first, moves).is_solved()).unwrap();
    rush.apply(wrong[0]).unwrap();
    rush.skip();
    assert!(!rush.is_over() && rush.missed[0] == *first.level().unwrap());
    rush.skip();
    assert!(rush.is_over() && rush.solved == 0);
}
