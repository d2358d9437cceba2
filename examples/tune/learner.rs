//! Fits a network to examples, by gradient descent with Adam.
//!
//! It uses only arithmetic and square roots, which every machine rounds alike.

use block_puzzle::internals::{Features, HIDDEN, LEAK, Network, Stream};

/// How quickly the running means of a gradient, and of its square, forget.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.001;
/// The steps over which the rate of learning rises from nothing.
const WARM_UP_STEPS: f32 = 200.0;
/// Gradients too faint to follow. A linear count may be rare, and its weight would then drift with the noise.
const FAINT: f32 = 0.001;
const FAINT_LINEAR: f32 = 1.0;
/// A count that hardly varied in the first examples may vary later, so it is taken to vary by at least this.
const LEAST_SPREAD: f32 = 1.0;

/// A uniform number from 0 up to 1.
pub(crate) fn uniform(stream: &mut Stream) -> f32 {
    (stream.word() >> 8) as f32 / (1 << 24) as f32
}

/// A close enough e to the power of `x`. The library's differs between machines.
pub(crate) fn exp(x: f32) -> f32 {
    (0..16).fold(1.0 + f64::from(x) / 65_536.0, |power, _| power * power) as f32
}

/// Numbers that are learned, with what Adam remembers of each.
#[derive(Clone, Copy)]
struct Weights<const N: usize> {
    values: [f32; N],
    gradients: [f32; N],
    means: [f32; N],
    squares: [f32; N],
}

impl<const N: usize> Weights<N> {
    const ZERO: Self = Self { values: [0.0; N], gradients: [0.0; N], means: [0.0; N], squares: [0.0; N] };

    fn random(stream: &mut Stream, limit: f32) -> Self {
        Self { values: std::array::from_fn(|_| limit * (2.0 * uniform(stream) - 1.0)), ..Self::ZERO }
    }

    /// Gradients well below `faint` move a weight little, where Adam alone would move it at the full `rate`.
    fn descend(&mut self, rate: f32, faint: f32) {
        for index in 0..N {
            let gradient = std::mem::take(&mut self.gradients[index]);
            self.means[index] += MEAN_RATE * (gradient - self.means[index]);
            self.squares[index] += SQUARE_RATE * (gradient * gradient - self.squares[index]);
            self.values[index] -= rate * self.means[index] / (self.squares[index] + faint * faint).sqrt();
        }
    }
}

/// Moves a count to a mean of about 0 and a spread of about 1, so that one rate of learning suits all.
#[derive(Clone, Copy)]
struct Scale {
    mean: f32,
    factor: f32,
}

impl Scale {
    /// The scale of each count, from some examples of them all.
    fn of_each(examples: &[&Vec<i32>]) -> Vec<Self> {
        let scale = |index: usize| {
            let counts = || examples.iter().map(|counts| counts[index] as f32);
            let mean = counts().sum::<f32>() / examples.len() as f32;
            let variance = counts().map(|count| (count - mean) * (count - mean)).sum::<f32>() / examples.len() as f32;
            Self { mean, factor: 1.0 / variance.sqrt().max(LEAST_SPREAD) }
        };
        (0..examples.first().map_or(0, |counts| counts.len())).map(scale).collect()
    }

    fn apply(self, count: i32) -> f32 {
        (count as f32 - self.mean) * self.factor
    }
}

/// A cost that is learned: the network's for each list of inputs, plus the weighted linear counts, plus an offset.
pub(crate) struct Learner {
    inputs: Vec<(Scale, Weights<HIDDEN>)>,
    biases: Weights<HIDDEN>,
    outputs: Weights<HIDDEN>,
    linear: Vec<(Scale, Weights<1>)>,
    offset: Weights<1>,
    steps: f32,
}

impl Learner {
    /// A learner of features like `examples`, to which everything costs about `offset` at first.
    pub(crate) fn new(examples: &[Features], offset: f32, stream: &mut Stream) -> Self {
        let inputs: Vec<_> = examples.iter().flat_map(|example| &example.inputs).collect();
        let linear: Vec<_> = examples.iter().map(|example| &example.linear).collect();
        Self {
            inputs: Scale::of_each(&inputs).into_iter().map(|scale| (scale, Weights::random(stream, 0.2))).collect(),
            biases: Weights::random(stream, 0.2),
            outputs: Weights::ZERO,
            linear: Scale::of_each(&linear).into_iter().map(|scale| (scale, Weights::ZERO)).collect(),
            offset: Weights { values: [offset], ..Weights::ZERO },
            steps: 0.0,
        }
    }

    /// A learner whose first hidden unit starts with the weights of `guess`, and the others with small random ones.
    ///
    /// Its inputs are all counts of cells, so they share one factor, and only their means come from `examples`.
    pub(crate) fn from_guess(guess: &[f32], examples: &[Features], stream: &mut Stream) -> Self {
        let inputs: Vec<_> = examples.iter().flat_map(|example| &example.inputs).collect();
        let scales = Scale::of_each(&inputs).into_iter().map(|scale| Scale { factor: 0.2, ..scale });
        let mut led_by = |first: f32, limit: f32| {
            let mut weights = Weights::random(stream, limit);
            weights.values[0] = first;
            weights
        };
        Self {
            inputs: scales.zip(guess).map(|(scale, &weight)| (scale, led_by(weight, 0.3))).collect(),
            biases: led_by(1.5, 0.3),
            outputs: led_by(0.5, 0.05),
            linear: vec![(Scale { mean: 0.0, factor: 0.5 }, Weights::ZERO); examples[0].linear.len()],
            offset: Weights::ZERO,
            steps: 0.0,
        }
    }

    fn hidden(&self, counts: &[i32]) -> [f32; HIDDEN] {
        let mut hidden = self.biases.values;
        for (&count, (scale, weights)) in counts.iter().zip(&self.inputs) {
            let input = scale.apply(count);
            for (sum, weight) in hidden.iter_mut().zip(weights.values) {
                *sum += input * weight;
            }
        }
        hidden.map(|sum| sum.max(sum * LEAK))
    }

    /// The cost that it gives now.
    pub(crate) fn cost(&self, features: &Features) -> f32 {
        let mut cost = self.offset.values[0];
        for counts in &features.inputs {
            cost +=
                self.hidden(counts).iter().zip(self.outputs.values).map(|(unit, weight)| unit * weight).sum::<f32>();
        }
        for (&count, (scale, weight)) in features.linear.iter().zip(&self.linear) {
            cost += scale.apply(count) * weight.values[0];
        }
        cost
    }

    /// Notes that the cost of `features` is too high by `error`.
    pub(crate) fn note(&mut self, features: &Features, error: f32) {
        self.offset.gradients[0] += error;
        for counts in &features.inputs {
            let mut blame = [0.0; HIDDEN];
            for (unit, active) in self.hidden(counts).into_iter().enumerate() {
                self.outputs.gradients[unit] += error * active;
                blame[unit] = error * self.outputs.values[unit] * if active > 0.0 { 1.0 } else { LEAK };
                self.biases.gradients[unit] += blame[unit];
            }
            for (&count, (scale, weights)) in counts.iter().zip(&mut self.inputs) {
                let input = scale.apply(count);
                for (gradient, blame) in weights.gradients.iter_mut().zip(blame) {
                    *gradient += input * blame;
                }
            }
        }
        for (&count, (scale, weight)) in features.linear.iter().zip(&mut self.linear) {
            weight.gradients[0] += error * scale.apply(count);
        }
    }

    /// Takes one step against the errors noted since the last.
    pub(crate) fn learn(&mut self, rate: f32) {
        self.steps += 1.0;
        let rate = rate * (self.steps / WARM_UP_STEPS).min(1.0);
        for (_, weights) in &mut self.inputs {
            weights.descend(rate, FAINT);
        }
        for (_, weight) in &mut self.linear {
            weight.descend(rate, FAINT_LINEAR);
        }
        self.biases.descend(rate, FAINT);
        self.outputs.descend(rate, FAINT);
        self.offset.descend(rate, FAINT);
    }

    /// The same weights for counts as they are. The means of the linear counts are left out, since they move every cost
    /// alike.
    pub(crate) fn network(&self) -> Network {
        let mut network = Network {
            biases: self.biases.values,
            outputs: self.outputs.values,
            offset: self.offset.values[0],
            ..Network::ZERO
        };
        for (unscaled, (scale, weights)) in network.inputs.iter_mut().zip(&self.inputs) {
            *unscaled = weights.values.map(|weight| weight * scale.factor);
            for (bias, weight) in network.biases.iter_mut().zip(*unscaled) {
                *bias -= weight * scale.mean;
            }
        }
        for (unscaled, (scale, weight)) in network.linear.iter_mut().zip(&self.linear) {
            *unscaled = weight.values[0] * scale.factor;
        }
        network
    }
}
