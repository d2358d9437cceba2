//! Prints candidates for a place in the journey, as paragraphs for the files in `assets/levels`.
//!
//! `cargo run --release --example make_levels -- LEVEL [COUNT] [FIRST_SEED]`

mod plan;

use std::process::ExitCode;

use block_puzzle::internals::candidate;

/// A narrow search turns most seeds down cheaply. A wide one then settles par.
const SOLVER_WIDTHS: [usize; 2] = [16, 500];
/// Par is not to hang on a trick that is far better than the way in which the level was built.
const LONGEST_SHORTCUT: i64 = 3;
const SEEDS_A_LEVEL: u32 = 1_000_000;

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let (number, count, first_seed) = match numbers.as_deref() {
        Ok(&[number @ 1..=120]) => (number, 1, number * SEEDS_A_LEVEL),
        Ok(&[number @ 1..=120, count]) => (number, count, number * SEEDS_A_LEVEL),
        Ok(&[number @ 1..=120, count, first_seed]) => (number, count, first_seed),
        _ => {
            eprintln!("usage: make_levels LEVEL [COUNT] [FIRST_SEED], where LEVEL is from 1 to 120");
            return ExitCode::FAILURE;
        }
    };
    let recipe = plan::recipe(number as usize);
    let sound = |seed: u32, width: usize| {
        candidate(&recipe, seed, width).filter(|made| made.flaws == 0 && made.shortcut <= LONGEST_SHORTCUT)
    };
    let [narrow, wide] = SOLVER_WIDTHS;
    let seeds = (first_seed..).take(SEEDS_A_LEVEL as usize).filter(|&seed| sound(seed, narrow).is_some());
    for (seed, made) in seeds.filter_map(|seed| Some((seed, sound(seed, wide)?))).take(count as usize) {
        println!("level {number}, seed {seed}, {:?}\n{}", made.grade, made.level);
    }
    ExitCode::SUCCESS
}
