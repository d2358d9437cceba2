//! Learns what a position of falling blocks will cost: the result of a short search from it, with pieces dealt afresh.

use block_puzzle::internals::falling::{Aim, Beam, Evaluation, Lesson, Training};
use block_puzzle::internals::{Features, Stream};

use crate::learner::Learner;
use crate::{FIRST_SEED, falling_rate};

/// Each round starts a new network from the play of the last, since better play changes the spread of every count.
/// These are their shares of the searches, and their beams.
const ROUNDS: [(f32, Beam); 3] =
    [(0.05, Beam { width: 2, depth: 2 }), (0.15, Beam { width: 4, depth: 4 }), (0.8, Beam { width: 8, depth: 4 })];
const FIELDS: u32 = 64;
const REMEMBERED: usize = 20_000;
const SEARCHES_A_BATCH: usize = 12;
const BATCH: usize = 48;
/// A new network first learns only from what is remembered.
const CATCHING_UP_BATCHES: usize = 4_000;
const RATE: f32 = 0.002;
const SHAPE_RATE: f32 = 0.002;
/// A larger error counts only as this much, so that the top-outs of early play do not drown all else.
const LARGEST_ERROR: f32 = 20.0;

struct Remembered {
    features: Features,
    shapes: Vec<usize>,
    cost: f32,
}

pub(crate) fn learn(aim: Aim, searches: usize, stream: &mut Stream) -> Evaluation {
    let mut evaluation = Evaluation::blank(aim);
    let mut fields = Vec::from_iter((0..FIELDS).map(|_| Training::new(aim, FIRST_SEED | stream.word())));
    let mut played = 0;
    for (share, beam) in ROUNDS {
        let mut play = |evaluation: &Evaluation| {
            played += 1;
            let Lesson { counts, shapes, cost } = fields[played % FIELDS as usize].next_lesson(evaluation, beam);
            Remembered { features: Features { inputs: vec![counts], linear: Vec::new() }, shapes, cost }
        };
        let mut memory = Vec::from_iter((0..REMEMBERED).map(|_| play(&evaluation)));
        let examples = Vec::from_iter(memory.iter().map(|remembered| remembered.features.clone()));
        let mean_cost = memory.iter().map(|remembered| remembered.cost).sum::<f32>() / REMEMBERED as f32;
        let mut learner = Learner::new(&examples, mean_cost, stream);
        evaluation = Evaluation::blank(aim);
        for _ in 0..CATCHING_UP_BATCHES {
            learn_a_batch(&mut learner, &mut evaluation, &memory, 1.0, stream);
        }
        let batches = (share * searches as f32) as usize / SEARCHES_A_BATCH;
        for batch in 0..batches {
            for search in 0..SEARCHES_A_BATCH {
                memory[(batch * SEARCHES_A_BATCH + search) % REMEMBERED] = play(&evaluation);
            }
            learn_a_batch(&mut learner, &mut evaluation, &memory, falling_rate(1.0, batch, batches), stream);
        }
    }
    evaluation
}

fn learn_a_batch(
    learner: &mut Learner,
    evaluation: &mut Evaluation,
    memory: &[Remembered],
    pace: f32,
    stream: &mut Stream,
) {
    // A stride from one random start is as good as a draw for each.
    let first = stream.below(REMEMBERED as u32) as usize;
    for Remembered { features, shapes, cost } in (0..BATCH).map(|step| &memory[(first + step * 409) % REMEMBERED]) {
        let guess = learner.cost(features) + shapes.iter().map(|&shape| evaluation.shapes[shape]).sum::<f32>();
        let error = (guess - cost).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        learner.note(features, error);
        for &shape in shapes {
            evaluation.shapes[shape] -= pace * SHAPE_RATE * error;
        }
    }
    learner.learn(pace * RATE);
    evaluation.network = learner.network();
}
