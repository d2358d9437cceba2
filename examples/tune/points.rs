//! Learns what a board of `standard` will cost in points, by temporal differences.
//!
//! Every cell ends in a line sooner or later, so a match falls short of the best score only by what it pays to turn and
//! swap, and by the cells that are left when it ends. Counting just those leaves out the luck of how many are dealt.

use block_puzzle::internals::{Effort, Engine, Features, Game, Network, Rules, Stream};

use crate::learner::Learner;
use crate::{FIRST_SEED, falling_rate};

/// A match is taken to end after any piece with a chance of one in this many. The longer it is, the less a tidy board
/// is worth beside the price of a turn.
const HORIZON: f32 = 500.0;
/// The learner counts in units of this many points, in which a decision costs about a half.
const UNIT: f32 = 100.0 / HORIZON;
/// What a cost counts for, for each decision that comes before it.
const DISCOUNT: f32 = 0.997;
/// How much of a lesson comes from what happened after the next position, and not from the estimate of that position.
const TRACE: f32 = 0.6;
/// Matches that take turns, so that one step learns from unrelated boards.
const MATCHES: usize = 64;
/// Decisions that a match makes in its turn.
const TURN: usize = 8;
/// Lessons in one step of learning.
const BATCH: usize = 48;
/// How far one decision moves the running mean of their costs.
const MEAN_RATE: f32 = 0.0002;
/// The greatest error that one lesson may teach.
const GREATEST_ERROR: f32 = 4.0;
const FIRST_RATE: f32 = 0.01;
const EFFORT: Effort = Effort { width: 2, shortlist: 7, boards: usize::MAX };

/// A position, and the cost that it should have had.
struct Lesson {
    features: Features,
    cost: f32,
    /// Costs swing far more on a small board, and would drown those of a large one if they counted as much.
    weight: f32,
}

/// Matches without an end, all under the same rules.
struct Table {
    games: Vec<Game>,
    /// The running mean of a decision's cost. Only the excess over it is learned, which keeps the sums small.
    mean_cost: f32,
}

/// Follows one hint, and returns its cost.
fn play(game: &mut Game, engine: &Engine) -> f32 {
    let paid = |game: &Game| game.tally().rotate_spent + game.tally().swap_spent;
    let paid_before = paid(game);
    for made in engine.hint(game.position()).expect("a swap is always possible").moves() {
        game.apply(made).expect("hints are legal");
    }
    let position = game.position();
    let cells = position.board.filled_count();
    let cell_worth = f32::from(position.rules.line_points) / f32::from(position.rules.board_size);
    ((paid(game) - paid_before) as f32 + cells as f32 * cell_worth / HORIZON) / UNIT
}

impl Table {
    /// Gives each match a turn, and adds a lesson for each position that it leaves.
    fn play_round(&mut self, engine: &Engine, learner: &Learner, lessons: &mut Vec<Lesson>) {
        for game in &mut self.games {
            let size = f32::from(game.position().rules.board_size) / 20.0;
            for _ in 0..TURN {
                let features = engine.features(game.position());
                let cost = play(game, engine);
                self.mean_cost += MEAN_RATE * (cost - self.mean_cost);
                lessons.push(Lesson { features, cost: cost - self.mean_cost, weight: size * size * size });
            }
            let mut later = learner.cost(&engine.features(game.position()));
            for lesson in lessons.iter_mut().rev().take(TURN) {
                lesson.cost += DISCOUNT * later;
                later = TRACE * lesson.cost + (1.0 - TRACE) * learner.cost(&lesson.features);
            }
        }
    }
}

/// Starts the first hidden unit as a dislike of filled cells and of a long outline.
fn first_learner(tables: &mut [Table], engine: Engine, stream: &mut Stream) -> Learner {
    let guess = |&name: &&str| match name {
        "runs" => 1.0,
        "filled" | "fewer_lids" | "more_lids" => 0.5,
        _ => 0.0,
    };
    let guess: Vec<_> = engine.feature_names(tables[0].games[0].position()).inputs.iter().map(guess).collect();
    // With no weights, the engine takes the place that looks most promising at a glance.
    let engine = Engine { network: Network::ZERO, ..engine };
    let mut examples = Vec::new();
    for game in tables.iter_mut().flat_map(|table| &mut table.games) {
        for _ in 0..game.position().rules.board_size {
            play(game, &engine);
        }
        examples.push(engine.features(game.position()));
    }
    Learner::from_guess(&guess, &examples, stream)
}

/// The learner's network, in points.
fn network(learner: &Learner) -> Network {
    let learned = learner.network();
    let outputs = learned.outputs.map(|weight| weight * UNIT);
    let linear = learned.linear.map(|weight| weight * UNIT);
    // The engine would add an offset once a row, and only the differences between its boards count.
    Network { outputs, linear, offset: 0.0, ..learned }
}

/// Learns one network for all of `rules`.
pub(crate) fn learn(rules: &[Rules], searches: usize, stream: &mut Stream) -> Network {
    let mut tables = Vec::new();
    for &each in rules {
        let games = (0..MATCHES / rules.len()).map(|_| Game::new(each, FIRST_SEED | stream.word())).collect();
        tables.push(Table { games, mean_cost: 0.5 });
    }
    let mut engine = Engine::new(&rules[0]).with_effort(EFFORT);
    let mut learner = first_learner(&mut tables, engine, stream);
    let rounds = searches / (MATCHES * TURN);
    for round in 0..rounds {
        engine.network = network(&learner);
        let mut lessons = Vec::new();
        for table in &mut tables {
            table.play_round(&engine, &learner, &mut lessons);
        }
        while lessons.len() >= BATCH {
            for _ in 0..BATCH {
                let lesson = lessons.swap_remove(stream.below(lessons.len() as u32) as usize);
                let error = (learner.cost(&lesson.features) - lesson.cost) * lesson.weight;
                learner.note(&lesson.features, error.clamp(-GREATEST_ERROR, GREATEST_ERROR));
            }
            learner.learn(falling_rate(FIRST_RATE, round, rounds));
        }
        if round % 500 == 0 {
            let costs: Vec<_> = tables.iter().map(|table| table.mean_cost * UNIT * 1000.0).collect();
            eprintln!("round {round} of {rounds}: 1,000 decisions cost {costs:.0?}");
        }
    }
    network(&learner)
}
