//! Prints candidates for a place in the journey, as paragraphs for the files in `assets/levels`.
//!
//! `cargo run --release --example make_levels -- LEVEL [COUNT] [FIRST_SEED]`

mod plan;

use std::process::ExitCode;

use block_puzzle::internals::{Recipe, candidate};

/// A narrow search turns most seeds down cheaply. A wide one then settles par.
const NARROW: usize = 16;
const WIDE: usize = 500;
/// Par is not to hang on a trick that is far better than the way in which the level was built.
const LONGEST_SHORTCUT: i64 = 3;
const SEEDS_A_LEVEL: u32 = 1_000_000;

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let (number, count, first_seed) = match numbers.as_deref() {
        Ok(&[number]) => (number, 1, None),
        Ok(&[number, count]) => (number, count, None),
        Ok(&[number, count, first_seed]) => (number, count, Some(first_seed)),
        _ => return usage(),
    };
    let Some(recipe) = plan::recipe(number as usize) else { return usage() };
    print_candidates(number, &recipe, count, first_seed.unwrap_or(number * SEEDS_A_LEVEL));
    ExitCode::SUCCESS
}

fn usage() -> ExitCode {
    eprintln!("usage: make_levels LEVEL [COUNT] [FIRST_SEED], where LEVEL is from 1 to 120");
    ExitCode::FAILURE
}

fn print_candidates(number: u32, recipe: &Recipe, count: u32, first_seed: u32) {
    let sound = |seed: u32, width: usize| {
        candidate(recipe, seed, width).filter(|made| made.flaws == 0 && made.shortcut <= LONGEST_SHORTCUT)
    };
    let seeds = (first_seed..).take(SEEDS_A_LEVEL as usize);
    let promising = seeds.filter(|&seed| sound(seed, NARROW).is_some());
    let candidates = promising.filter_map(|seed| Some((seed, sound(seed, WIDE)?)));
    for (seed, made) in candidates.take(count as usize) {
        println!("level {number}, seed {seed}, {:?}\n{}", made.grade, made.level);
    }
}
