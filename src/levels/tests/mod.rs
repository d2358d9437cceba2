//! The journey, the day's puzzle and the solver, all held to the real rules.

mod proofs;
mod rated;

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use super::ideas::Playthrough;
use super::journey::{self, Chapter, LAST_LESSON, LENGTH};
use super::state::SearchSpace;
use super::*;
use crate::cell::Cell;
use crate::puzzle::{Game, Level, Move};
use crate::stream::Stream;
use crate::testing::seeded;
use crate::work::Work;

/// From this level on, neither luck nor greed is enough.
const FIRST_HARD: u8 = 31;

/// Each way to use a piece after up to so many turns, as the moves that make it.
fn decisions(game: &Game, most_turns: u8) -> Vec<Vec<Move>> {
    let position = game.position();
    let mut decisions = Vec::new();
    for slot in 0..3 {
        let Ok(piece) = position.piece(slot) else { continue };
        for turns in 0..=if piece.turning_changes_shape() { most_turns } else { 0 } {
            let rotations = vec![Move::Rotate(slot); turns.into()];
            let places = position.board.places(piece.turned(turns));
            decisions.extend(places.map(|at| [&rotations[..], &[Move::Place { slot, at }]].concat()));
        }
        if !game.upcoming().is_empty() {
            decisions.push(vec![Move::Swap(slot)]);
        }
    }
    decisions
}

fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &made in moves {
        game.apply(made).unwrap();
    }
    game
}

#[test]
fn the_solution_of_every_level_reaches_par_and_shows_its_chapters_idea() {
    let mut boards = HashSet::new();
    for number in 1..=LENGTH {
        let level = journey::level(number);
        let playthrough = Playthrough::of(&level).unwrap_or_else(|| panic!("level {number}"));
        assert_eq!(playthrough.score, level.par, "level {number}");
        assert!(number <= LAST_LESSON || playthrough.shows(Chapter::of(number).idea()), "level {number}");
        assert_eq!(parse(&level.to_string()).as_ref(), Some(&level));
        assert!(boards.insert(level.mosaic.board().rows().to_vec()), "level {number} repeats a board");
    }
}

#[test]
fn every_board_is_symmetrical_and_every_picture_has_a_patch_for_each_level() {
    for number in 1..=LENGTH {
        let board = journey::level(number).mosaic.board();
        let last = board.size() as i8 - 1;
        let is_mirrored = board.cells().all(|cell| board.is_filled(Cell::new(cell.row, last - cell.col)));
        let is_turned = board.cells().all(|cell| board.is_filled(Cell::new(last, last) - cell));
        assert!(is_mirrored || is_turned, "level {number}");
    }
    for chapter in Chapter::all() {
        assert_eq!((chapter.picture().width(), chapter.picture().height()), (15, 9));
    }
}

#[test]
fn random_play_wins_at_most_one_hard_level_in_twenty() {
    const TRIES: usize = 10;
    let mut dice = Stream::new(31);
    let mut wins = 0;
    for number in FIRST_HARD..=LENGTH {
        let first = journey::level(number).start();
        for _ in 0..TRIES {
            let mut game = first.clone();
            while !game.is_over() {
                let decisions = decisions(&game, 3);
                game = after(&game, &decisions[dice.below(decisions.len() as u32) as usize]);
            }
            wins += usize::from(game.is_solved());
        }
    }
    println!("{wins} wins");
    assert!(20 * wins <= TRIES * (FIRST_HARD..=LENGTH).len(), "{wins} wins");
}

/// Takes the most points, then the most gems, and then makes the lines as full as it can.
fn play_greedily(mut game: Game) -> Game {
    let appeal = |game: &Game| {
        let board = game.position().board;
        let fullness: u32 =
            (0..board.size()).map(|line| board.row_fill(line).pow(3) + board.col_fill(line).pow(3)).sum();
        (game.tally().score(), game.gems().free_count(), fullness)
    };
    while !game.is_over() {
        let Some(best) = decisions(&game, 0).iter().map(|moves| after(&game, moves)).max_by_key(appeal) else { break };
        game = best;
    }
    game
}

#[test]
fn a_greedy_player_who_never_rotates_reaches_par_early_on_but_on_at_most_one_hard_level_in_five() {
    let reaches_par = |&number: &u8| play_greedily(journey::level(number).start()).stars() == 3;
    let easy = (1..FIRST_HARD).filter(reaches_par).count();
    let hard = (FIRST_HARD..=LENGTH).filter(reaches_par).count();
    println!("{easy} easy and {hard} hard levels");
    assert!(easy >= 10 && 5 * hard <= (FIRST_HARD..=LENGTH).len(), "{easy} easy and {hard} hard levels");
}

#[test]
fn the_solver_finds_par_in_the_tutorial_and_nothing_where_there_is_no_way() {
    let solve = |game: &Game| LevelSearch::from_game(game, SearchOptions::wide(20)).unwrap().finish();
    for number in 1..=LAST_LESSON {
        let level = journey::level(number);
        let found = solve(&level.start()).unwrap();
        assert_eq!(after(&level.start(), &found.moves).tally().score(), level.par);
        assert_eq!(found.score, level.par);
    }
    let wasted = after(&journey::level(3).start(), &[Move::Place { slot: 0, at: Cell::new(0, 0) }]);
    assert_eq!(solve(&wasted), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_solvers_rules_are_the_games(number in 1..=LENGTH, seed: u32) {
        let level = journey::level(number);
        let table = SearchSpace::of_level(&level);
        let mut state = table.start;
        let mut game = level.start();
        let mut dice = Stream::new(seed);
        while !game.is_over() {
            let choices = table.choices(&state);
            let offered: Vec<_> = choices.iter().map(|&choice| table.moves(&state, choice)).collect();
            let allowed: HashSet<_> = decisions(&game, 3).into_iter().collect();
            prop_assert!(offered.iter().all(|moves| allowed.contains(moves)));
            prop_assert!(decisions(&game, 0).iter().all(|moves| offered.contains(moves)));
            // Half of the moves are the most promising, so that lines clear and goals are reached.
            let best = (0..choices.len()).max_by_key(|&index| table.promise(&table.after(&state, choices[index])));
            let index = best.filter(|_| dice.below(2) == 0).unwrap_or(dice.below(choices.len() as u32) as usize);
            game = after(&game, &offered[index]);
            state = table.after(&state, choices[index]);
            prop_assert_eq!(table.final_score(&state), game.is_solved().then(|| game.tally().score()));
            if !game.is_solved() {
                let afresh = SearchSpace::of_game(&level, &game);
                prop_assert_eq!(table.promise(&state), afresh.promise(&afresh.start));
            }
        }
    }

    #[test]
    fn a_text_with_any_byte_changed_is_no_level_or_one_that_can_be_played(number in 1..=LENGTH, at: usize, byte in 0u8..128) {
        let mut text = journey::level(number).to_string().into_bytes();
        let at = at % text.len();
        text[at] = byte;
        if let Some(level) = parse(str::from_utf8(&text).unwrap()) {
            prop_assert!(play_greedily(level.start()).tally().pieces as usize <= level.pieces.len());
        }
    }
}

#[test]
fn a_weeks_puzzles_never_change_and_grow_harder() {
    let week: Vec<_> = date(2026, 12, 21).series(1.day()).take(7).map(|day| LevelId::Day(day).level()).collect();
    let texts: Vec<_> = week.iter().map(Level::to_string).collect();
    assert_eq!(texts.join("\n"), include_str!("../../../tests/golden/v3/levels/week.txt"));

    let lengths: Vec<_> = week.iter().map(|level| Playthrough::of(level).unwrap().length()).collect();
    assert!(lengths[0] <= 4 && lengths[6] >= 7, "{lengths:?}");
    let grade = |level: &Level| players::grade(level, &mut rng::LevelRng::new(1), &mut 0);
    assert!(grade(&week[0]) <= Player::Greedy && grade(&week[6]) == Player::Deep);
}

#[test]
#[ignore = "exhaustive"]
fn a_years_puzzles_never_change() {
    let year = date(2027, 1, 1).series(1.day()).take(365).map(|day| LevelId::Day(day).level().to_string());
    assert_eq!(crc32fast::hash(year.collect::<String>().as_bytes()), 3_035_873_570);
}

#[test]
fn a_level_is_named_by_its_number_or_its_date() {
    let christmas = LevelId::Day(date(2026, 12, 25));
    for (text, id) in [("1", LevelId::FIRST), (" 120 ", LevelId::Journey(120)), ("2026-12-25", christmas)] {
        assert_eq!(LevelId::from_text(text), Some(id));
        assert_eq!(LevelId::from_seed(id.seed()), Some(id));
    }
    for text in ["0", "121", "-1", "", "2026-02-30", "1999-12-31", "-002026-12-25", "soon"] {
        assert_eq!(LevelId::from_text(text), None, "{text}");
    }
}
