//! Tunes the coach's weights by self-play, and prints them for `src/coach/tuned.rs`.
//!
//! The method is an exponential natural evolution strategy (xNES). It starts from plain guesses, not from the weights
//! in use, so the same arguments give the same result. `docs/coach.md` has the commands.

use block_puzzle::internals::{BoardWeights, Engine, Game, Options, Rules, Stream};
use clap::{Parser, ValueEnum};

/// Tuning deals have seeds from here up; the benchmark's stay below.
const FIRST_SEED: u32 = 1 << 31;
/// Trials in a generation. They come in mirrored pairs.
const POPULATION: usize = 32;
/// How fast the shape of the search distribution adapts. Trials are noisy, so it is slow.
const SHAPE_RATE: f64 = 0.03;
/// The pieces in a `standard` match that the weights aim at. It lies between a match against the clock and the
/// benchmark's 1,000; the longer it is, the less a tidy board is worth beside the price of a turn.
const HORIZON: f64 = 300.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Standard,
    Ten,
    Boxes,
}

#[derive(Parser)]
struct Arguments {
    mode: Mode,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[arg(long, default_value_t = 200)]
    generations: usize,
    /// Pieces placed in one trial.
    #[arg(long, default_value_t = 1000)]
    pieces: u32,
    /// The beam's width in trials.
    #[arg(long, default_value_t = 8)]
    width: usize,
}

impl Mode {
    /// The rules of a generation. One set of weights serves every `standard` board, so some play a small one.
    fn rules(self, generation: usize) -> Rules {
        match self {
            Self::Standard if generation % 3 == 2 => Options { board_size: 10, ..Options::default() }.rules(),
            Self::Standard => Options::default().rules(),
            Self::Ten => Rules::TEN,
            Self::Boxes => Rules::BOXES,
        }
    }
}

/// What a trial loses for every 1,000 pieces: points in `standard`, otherwise matches.
fn cost(rules: Rules, engine: &Engine, seed: u32, pieces: u32) -> f64 {
    let total = match rules.swap_cost {
        Some(_) => points_lost(rules, engine, seed, pieces),
        None => matches_lost(rules, engine, seed, pieces).into(),
    };
    total * 1000.0 / f64::from(pieces)
}

/// Plays the next hint; `false` if there is none.
fn play(game: &mut Game, engine: &Engine) -> bool {
    let Some(hint) = engine.hint(game.position()) else { return false };
    for action in hint.moves() {
        game.apply(action).expect("hints are legal");
    }
    true
}

/// Points paid, plus the worth of the cells that would be left over if a match ended every [`HORIZON`] pieces.
///
/// This is the score's shortfall from clearing every cell for free, without the luck of how many cells are dealt.
fn points_lost(rules: Rules, engine: &Engine, seed: u32, pieces: u32) -> f64 {
    let mut game = Game::new(rules, seed);
    let mut cells_waiting = 0;
    // Weights that swap without end must not hang the run.
    for _ in 0..pieces {
        play(&mut game, engine);
        cells_waiting += game.position().board.rows().iter().map(|row| row.count_ones()).sum::<u32>();
    }
    let cell_worth = f64::from(rules.line_points) / f64::from(rules.board_size);
    let tally = game.tally();
    let lost = (tally.rotate_spent + tally.swap_spent) as f64 + f64::from(cells_waiting) * cell_worth / HORIZON;
    lost * f64::from(pieces) / f64::from(tally.pieces.max(1))
}

/// Matches lost. A fair deal of `ten` is lost too rarely to learn from, so its pieces are each the largest of three.
fn matches_lost(rules: Rules, engine: &Engine, seed: u32, pieces: u32) -> u32 {
    let draws = if rules == Rules::TEN { 3 } else { 1 };
    let mut stream = Stream::new(seed);
    let mut game = Game::new(rules, seed);
    let mut losses = 0;
    for _ in 0..pieces / 3 {
        let mut deal = || (0..draws).map(|_| rules.deck.deal(&mut stream)).max_by_key(|piece| piece.cell_count());
        let tray = [deal(), deal(), deal()];
        let board = game.position().board;
        game.load(board, &tray);
        if !(0..3).all(|_| play(&mut game, engine)) {
            losses += 1;
            game = Game::new(rules, seed);
        }
    }
    losses
}

/// The weights to tune, by the name of their group.
fn groups(engine: &mut Engine) -> Vec<(&'static str, Vec<(&'static str, &mut i32)>)> {
    match &mut engine.board {
        BoardWeights::FixedSize(weights) => vec![("board", weights.named())],
        BoardWeights::AnySize(weights) => vec![
            ("row", weights.row.named()),
            ("row_by_fill", weights.row_by_fill.named()),
            ("lines", weights.lines.named()),
            ("plan", engine.plan.named()),
        ],
    }
}

fn weights(engine: &mut Engine) -> impl Iterator<Item = (&'static str, &mut i32)> {
    groups(engine).into_iter().flat_map(|(_, weights)| weights)
}

fn with_weights(mut engine: Engine, values: &[f64]) -> Engine {
    for ((_, weight), value) in weights(&mut engine).zip(values) {
        *weight = value.round() as i32;
    }
    engine
}

/// Where the search for a weight starts, and how widely it looks. A term with large counts needs a small weight.
fn first_guess(name: &str, mode: Mode) -> (f64, f64) {
    match name {
        "box_focus" | "ripe_boxes" if mode == Mode::Ten => (0.0, 0.0),
        "line_focus" | "box_focus" | "row_focus" | "column_focus" | "scarcity" => (0.0, 4.0),
        "ripe_lines" | "ripe_boxes" | "empty" | "first_cells" => (0.0, 50.0),
        "filled" | "edges" | "runs" | "holes" => (-250.0, 80.0),
        "no_block" | "no_second_block" | "no_five" => (-400.0, 200.0),
        "point" => (5000.0, 1000.0),
        "first_gain" => (16.0, 6.0),
        "stranded" => (192.0, 48.0),
        _ => (-60.0, 50.0),
    }
}

/// Close to a standard normal, by arithmetic that is the same on every machine.
fn normal(stream: &mut Stream) -> f64 {
    (0..12).map(|_| f64::from(stream.word()) / f64::from(u32::MAX)).sum::<f64>() - 6.0
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A normal distribution over weights: `mean + shape × noise`.
struct Distribution {
    mean: Vec<f64>,
    shape: Vec<Vec<f64>>,
}

impl Distribution {
    fn first(engine: &mut Engine, mode: Mode) -> Self {
        let guesses: Vec<_> = weights(engine).map(|(name, _)| first_guess(name, mode)).collect();
        let mut shape = vec![vec![0.0; guesses.len()]; guesses.len()];
        for (index, &(_, spread)) in guesses.iter().enumerate() {
            shape[index][index] = spread;
        }
        Self { mean: guesses.iter().map(|&(mean, _)| mean).collect(), shape }
    }

    fn sample(&self, noise: &[f64]) -> Vec<f64> {
        self.mean.iter().zip(&self.shape).map(|(mean, row)| mean + dot(row, noise)).collect()
    }

    /// Moves and stretches towards the cheaper trials. Only ranks count, so one disaster cannot dominate.
    fn learn(&mut self, trials: &[(f64, Vec<f64>)]) {
        let shape = self.shape.clone();
        for (cost, noise) in trials {
            let beaten: f64 = trials.iter().map(|(other, _)| f64::from(other.total_cmp(cost) as i8)).sum();
            let utility = 2.0 * beaten / (POPULATION * POPULATION) as f64;
            for (index, row) in shape.iter().enumerate() {
                let offset = utility * dot(row, noise);
                self.mean[index] += offset;
                for (entry, noise) in self.shape[index].iter_mut().zip(noise) {
                    *entry += SHAPE_RATE * offset * noise;
                }
            }
        }
    }
}

fn main() {
    let arguments = Arguments::parse();
    let mut engine = Engine { width: arguments.width, ..Engine::new(&arguments.mode.rules(0)) };
    let mut distribution = Distribution::first(&mut engine, arguments.mode);
    let mut stream = Stream::new(arguments.seed);
    // The mean keeps wandering round the optimum, so the result is its average over the last quarter of the run.
    let averaged = arguments.generations.div_ceil(4);
    let mut result = vec![0.0; distribution.mean.len()];

    for generation in 0..arguments.generations {
        let mut trials = Vec::new();
        while trials.len() < POPULATION {
            let seed = FIRST_SEED | stream.word();
            let noise: Vec<_> = result.iter().map(|_| normal(&mut stream)).collect();
            for noise in [noise.iter().map(|noise| -noise).collect(), noise] {
                let trial = with_weights(engine, &distribution.sample(&noise));
                trials.push((cost(arguments.mode.rules(generation), &trial, seed, arguments.pieces), noise));
            }
        }
        distribution.learn(&trials);
        if generation + averaged >= arguments.generations {
            for (sum, mean) in result.iter_mut().zip(&distribution.mean) {
                *sum += mean / averaged as f64;
            }
        }
        let cost = trials.iter().map(|(cost, _)| cost).sum::<f64>() / POPULATION as f64;
        eprintln!("generation {generation}: {cost:.2} lost in 1,000 pieces");
    }

    for (group, weights) in groups(&mut with_weights(engine, &result)) {
        let fields: Vec<_> = weights.iter().map(|(name, weight)| format!("{name}: {weight}")).collect();
        println!("{group}: {{ {} }}", fields.join(", "));
    }
}
