//! Learns the risk of a loss, for the modes that deal a whole tray at a time. In `eight`, a loss is a combo's end.
//!
//! Real losses are far too rare to count. Instead a board's risk is taught to equal the mean risk of the boards that
//! the engine reaches from it with random trays, where a lost tray counts as 1.

use std::collections::VecDeque;

use block_puzzle::internals::{Effort, Engine, Features, Network, Position, Rules, Stream};

use crate::falling_rate;
use crate::learner::{Learner, exp};
use crate::trays::{Dealer, after_tray, pick, start};

/// What a loss counts for, for each tray that comes before it.
const DISCOUNT: f32 = 0.8;
/// Lines of play that take turns, so that neighbouring lessons are of unrelated boards.
const LINES_OF_PLAY: usize = 256;
/// Trays dealt on the board of one lesson.
const TRAYS: usize = 2;
/// Play goes on from an outcome with a chance that grows with its risk to this power, since that is where losses come
/// from.
const LEANING: f32 = 0.8;
/// Searching costs far more than learning, so each step adds a few lessons and then learns from many recent ones.
const NEW_LESSONS: usize = 6;
const BATCH: usize = 32;
const MEMORY: usize = 150_000;
/// The greatest error that one lesson may teach.
const GREATEST_ERROR: f32 = 30.0;
/// The steps before the quick evaluation is good enough to replace the first guess.
const GUESSING_STEPS: usize = 1000;
const FIRST_RATE: f32 = 0.002;
const EFFORT: Effort = Effort { width: 24, shortlist: 16, boards: 1500 };
/// A search in which the network has no say.
const QUICK_EFFORT: Effort = Effort { width: 2, shortlist: 1, ..EFFORT };

/// What came of one tray.
struct Outcome {
    /// How much it counts: less than 1 if such trays are dealt too often.
    weight: f32,
    /// The board that it led to; `None` if it was lost.
    after: Option<Features>,
}

/// A board, and what came of a few trays on it.
struct Lesson {
    board: Features,
    outcomes: Vec<Outcome>,
}

impl Lesson {
    /// How far the board's risk is above that of its outcomes, as a part of it.
    fn error(&self, learner: &Learner) -> f32 {
        let risk = exp(learner.cost(&self.board));
        let error = |outcome: &Outcome| {
            let later = outcome.after.as_ref().map_or(1.0, |after| DISCOUNT * exp(learner.cost(after).min(0.0)));
            outcome.weight * (1.0 - later / risk)
        };
        (self.outcomes.iter().map(error).sum::<f32>() / TRAYS as f32).max(-GREATEST_ERROR)
    }
}

/// What the network is given.
fn slow_features(engine: &Engine, position: &Position) -> Features {
    Features { linear: Vec::new(), ..engine.features(position) }
}

/// What the quick evaluation is given.
fn quick_features(engine: &Engine, position: &Position) -> Features {
    Features { inputs: Vec::new(), ..engine.features(position) }
}

/// The two evaluations in the making, and the engine that plays by them.
struct Student {
    engine: Engine,
    slow: Learner,
    quick: Learner,
}

impl Student {
    /// Plays a few trays from each of `positions`, only liking few cells and a short outline, to see how counts vary.
    fn new(positions: &mut [Position], stream: &mut Stream) -> Self {
        let mut engine = Engine { network: Network::ZERO, ..Engine::new(&positions[0].rules).with_effort(EFFORT) };
        let names = engine.feature_names(&positions[0]).linear;
        for (weight, name) in engine.network.linear.iter_mut().zip(names) {
            *weight = if name == "filled" || name == "edges" { 0.1 } else { 0.0 };
        }
        for position in &mut *positions {
            for _ in 0..5 {
                let (dealt, _) = Dealer::new(position).deal(stream);
                *position = after_tray(&engine, dealt).unwrap_or(*position);
            }
        }
        let slow: Vec<_> = positions.iter().map(|position| slow_features(&engine, position)).collect();
        let quick: Vec<_> = positions.iter().map(|position| quick_features(&engine, position)).collect();
        Self { engine, slow: Learner::new(&slow, -4.0, stream), quick: Learner::new(&quick, 0.0, stream) }
    }

    /// Makes a lesson of `position`, and moves it on by one tray.
    fn study(&mut self, position: &mut Position, stream: &mut Stream) -> Lesson {
        let dealer = Dealer::new(position);
        let mut lesson = Lesson { board: slow_features(&self.engine, position), outcomes: Vec::new() };
        let mut onward = Vec::new();
        for _ in 0..TRAYS {
            let (dealt, weight) = dealer.deal(stream);
            let reached = after_tray(&self.engine, dealt);
            let after = reached.map(|reached| slow_features(&self.engine, &reached));
            if let (Some(reached), Some(after)) = (reached, &after) {
                onward.push((reached, weight * exp(self.slow.cost(after).min(0.0) * LEANING)));
            }
            lesson.outcomes.push(Outcome { weight, after });
        }
        self.compare_two_boards(&dealer, stream);
        *position = pick(&onward, stream).map_or_else(|| start(position.rules), |(reached, _)| reached);
        lesson
    }

    /// Teaches the quick evaluation the network's difference between two boards that follow from one.
    ///
    /// The network must not choose them: among its choices a flaw is always made up for, and so looks harmless.
    fn compare_two_boards(&mut self, dealer: &Dealer, stream: &mut Stream) {
        let engine = self.engine.with_effort(QUICK_EFFORT);
        let mut board = || {
            let after = after_tray(&engine, dealer.deal(stream).0)?;
            let features = quick_features(&engine, &after);
            let error = self.quick.cost(&features) - self.slow.cost(&slow_features(&engine, &after));
            Some((features, error))
        };
        if let (Some((first, first_error)), Some((second, second_error))) = (board(), board()) {
            self.quick.note(&first, first_error - second_error);
            self.quick.note(&second, second_error - first_error);
        }
    }
}

/// Learns the network of `rules`.
pub(crate) fn learn(rules: Rules, searches: usize, stream: &mut Stream) -> Network {
    let mut positions = vec![start(rules); LINES_OF_PLAY];
    let mut student = Student::new(&mut positions, stream);
    let mut lessons = VecDeque::new();
    let steps = searches / (NEW_LESSONS * TRAYS);
    for step in 0..steps {
        for turn in step * NEW_LESSONS..(step + 1) * NEW_LESSONS {
            lessons.push_back(student.study(&mut positions[turn % LINES_OF_PLAY], stream));
        }
        // Early lessons come from poor play, so no more than the later half is kept.
        let kept = MEMORY.min((step + 1) * NEW_LESSONS / 2);
        lessons.drain(..lessons.len() - kept);
        for _ in 0..BATCH {
            let lesson = &lessons[stream.below(kept as u32) as usize];
            student.slow.note(&lesson.board, lesson.error(&student.slow));
        }
        let rate = falling_rate(FIRST_RATE, step, steps);
        student.slow.learn(rate);
        student.quick.learn(rate);
        let linear = if step < GUESSING_STEPS { student.engine.network.linear } else { student.quick.network().linear };
        student.engine.network = Network { linear, ..student.slow.network() };
        if step % 20_000 == 0 {
            eprintln!("step {step} of {steps}");
        }
    }
    student.engine.network
}
