//! What a puzzle's rating means, how a player's settles, and what puzzles cost to make and to keep.

mod common;

use std::path::Path;

use block_puzzle::internals::{Climb, Solver, Stream, load_history, rated_puzzle, write_rated_history};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The generator was tuned on seeds below this.
const FIRST_SEED: u32 = 1_000_000;
const PUZZLES: u32 = 400;
const SOLVERS: [Solver; 4] = [Solver::Greedy, Solver::Thinker(5), Solver::Thinker(25), Solver::Thinker(125)];
const HISTORY: u32 = 1000;
const CLIMBS: u32 = 20;
/// A rating after so many puzzles is compared with the mean of all climbs over as many again.
const SETTLING: u32 = 30;

fn main() {
    if common::is_wanted() {
        println!("Percent passed by {SOLVERS:?}");
        (600..=2400).step_by(200).for_each(print_passes);
        SOLVERS.into_iter().for_each(print_settling);
        print_cost_of_a_history();
    }
}

/// The history is left where the browser's benchmark finds it.
fn print_cost_of_a_history() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rated");
    std::fs::create_dir_all(&folder).and_then(|()| write_rated_history(&folder, HISTORY)).expect("a writable folder");
    let ms = common::quantile(&mut [(); 9].map(|()| 1000.0 * common::seconds(|| load_history(&folder))), 0.5);
    let before = HEAP.current_usage();
    let (count, _loaded) = load_history(&folder);
    println!("{count} puzzles load in {ms:.1} ms, and take {} bytes each", (HEAP.current_usage() - before) / count);
}

fn print_passes(rating: u16) {
    let mut times = Vec::new();
    let mut passes = [0; SOLVERS.len()];
    for seed in FIRST_SEED..FIRST_SEED + PUZZLES {
        let mut made = None;
        times.push(1000.0 * common::seconds(|| made = Some(rated_puzzle(rating, seed))));
        let (start, _) = made.expect("the puzzle has just been made");
        for (passes, solver) in passes.iter_mut().zip(SOLVERS) {
            *passes += u32::from(solver.passes(&start, &mut Stream::new(seed)));
        }
    }
    let percents = passes.map(|passes| 100.0 * f64::from(passes) / f64::from(PUZZLES));
    let [middle, longest] = [0.5, 1.0].map(|share| common::quantile(&mut times, share));
    println!("{rating}: {percents:.1?}; made in a median of {middle:.0} ms, and {longest:.0} ms at most");
}

fn print_settling(solver: Solver) {
    let climb = |number| {
        let mut dice = Stream::new(FIRST_SEED + number);
        let mut climb = Climb::default();
        Vec::from_iter(
            (0..2 * SETTLING).map(|_| f64::from(climb.play(dice.word(), |start| solver.passes(start, &mut dice)))),
        )
    };
    let climbs = Vec::from_iter((0..CLIMBS).map(climb));
    let level =
        climbs.iter().flat_map(|ratings| &ratings[SETTLING as usize..]).sum::<f64>() / f64::from(CLIMBS * SETTLING);
    let mut errors = Vec::from_iter(climbs.iter().map(|ratings| (ratings[SETTLING as usize - 1] - level).abs()));
    let within = errors.iter().filter(|&&error| error <= 100.0).count();
    let median = common::quantile(&mut errors, 0.5);
    println!("{solver:?} settles at {level:.0}. After {SETTLING} puzzles:");
    println!("  {within} of {CLIMBS} are within 100, and the median is {median:.0} off");
}
