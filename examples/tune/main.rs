//! Learns one of the coach's networks by self-play, and prints its file for `src/coach/networks`.
//!
//! It starts from nothing, not from the network in use, so the same arguments give the same file.

mod falling;
mod learner;
mod points;
mod risk;
mod trays;

use block_puzzle::internals::falling::Aim;
use block_puzzle::internals::{Engine, Game, Options, Rules, Stream, Tuned};
use clap::Parser;

/// Tuning deals have seeds from here up; the benchmark's stay below.
const FIRST_SEED: u32 = 1 << 31;

#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = parse_network)]
    network: Learned,
    /// How many searches to learn from.
    searches: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy)]
enum Learned {
    Puzzle(Tuned),
    Falling(Aim),
}

/// A network is named as its file is.
fn parse_network(name: &str) -> Result<Learned, String> {
    let puzzles = Tuned::ALL.map(|tuned| (format!("{tuned:?}").to_lowercase(), Learned::Puzzle(tuned)));
    let falling = Aim::ALL.map(|aim| (format!("falling-{aim:?}").to_lowercase(), Learned::Falling(aim)));
    let (names, networks): (Vec<_>, Vec<_>) = puzzles.into_iter().chain(falling).unzip();
    let found = names.iter().position(|known| known == name);
    found.map(|index| networks[index]).ok_or_else(|| format!("use one of {}", names.join(", ")))
}

/// The rate of learning falls to nothing, so that the noise of the last lessons does not stay in the result.
fn falling_rate(first_rate: f32, step: usize, steps: usize) -> f32 {
    first_rate * (1.0 - step as f32 / steps as f32)
}

/// The rules that a network learns from.
fn rules(network: Tuned) -> Vec<Rules> {
    let usual = Options::default();
    if let Some(rules) = network.fixed_rules() {
        vec![rules]
    } else if network == Tuned::Standard {
        // On this board a turn almost never pays. One that is too dear to try makes each search faster.
        vec![Options { rotate_cost: 100, ..usual }.rules()]
    } else {
        let sized = [8, 10, 12, 14, 16, 18, 19].map(|board_size| Options { board_size, ..usual }.rules());
        [&sized[..], &[usual.warm_up().rules()]].concat()
    }
}

fn main() {
    let Arguments { network, searches, seed } = Arguments::parse();
    let stream = &mut Stream::new(FIRST_SEED | seed);
    let rules = match network {
        Learned::Puzzle(tuned) => rules(tuned),
        Learned::Falling(aim) => return print!("{}", falling::learn(aim, searches, stream).written_out()),
    };
    let network = match rules[0].swap_cost {
        Some(_) => points::learn(&rules, searches, stream),
        None => risk::learn(rules[0], searches, stream),
    };
    let names = Engine::new(&rules[0]).feature_names(Game::new(rules[0], FIRST_SEED).position());
    print!("{}", network.written_out(&names));
}
