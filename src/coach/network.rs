//! A small neural network, and the text file that holds its weights.
//!
//! It only adds, multiplies and compares `f32`s, in a fixed order, so every machine gets the same result.

use std::fmt::Write;
use std::hint::black_box;

use super::counts::FeatureNames;

/// Units in the one hidden layer.
pub const HIDDEN: usize = 16;
/// A unit passes on its sum if that is positive, and otherwise this part of it, so that it never stops learning.
pub const LEAK: f32 = 0.125;
const MAX_INPUTS: usize = 64;
const MAX_LINEAR: usize = 32;

/// Turns a board's counts into a cost. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Network {
    /// For each input, its weight in each hidden unit.
    pub inputs: [[f32; HIDDEN]; MAX_INPUTS],
    /// Where each hidden unit's sum starts.
    pub biases: [f32; HIDDEN],
    /// The weight of each hidden unit in the cost.
    pub outputs: [f32; HIDDEN],
    /// Added to the cost.
    pub offset: f32,
    /// Plain weights, learned along with the network, for counts that do not pass through it.
    pub linear: [f32; MAX_LINEAR],
}

impl Network {
    /// A network whose weights are all zero.
    pub const ZERO: Self =
        Self { inputs: [[0.0; _]; _], biases: [0.0; _], outputs: [0.0; _], offset: 0.0, linear: [0.0; _] };

    /// The cost of these counts.
    #[inline(always)]
    pub(super) fn cost(&self, counts: &[i32]) -> f32 {
        let mut hidden = self.biases;
        for (&count, weights) in counts.iter().zip(&self.inputs) {
            for unit in 0..HIDDEN {
                hidden[unit] += count as f32 * weights[unit];
            }
        }
        for (sum, weight) in hidden.iter_mut().zip(self.outputs) {
            *sum = if *sum > 0.0 { *sum } else { *sum * LEAK } * weight;
        }
        // Without `black_box`, the sum below makes the compiler vectorise the loops above two wide, which is far
        // slower.
        let parts = black_box(hidden);
        let sums: [f32; 4] =
            std::array::from_fn(|lane| (parts[lane] + parts[lane + 4]) + (parts[lane + 8] + parts[lane + 12]));
        (sums[0] + sums[2]) + (sums[1] + sums[3]) + self.offset
    }

    /// Reads what [`written_out`](Self::written_out) wrote. The order of the lines counts, and the names are for people.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut network = Self::ZERO;
        let mut inputs = network.inputs.iter_mut();
        let mut linear = network.linear.iter_mut();
        for line in text.lines() {
            let (label, numbers) = line.split_once(':')?;
            let numbers: Vec<f32> = numbers.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
            match label.split(' ').next()? {
                "input" => *inputs.next()? = numbers.try_into().ok()?,
                "biases" => network.biases = numbers.try_into().ok()?,
                "outputs" => network.outputs = numbers.try_into().ok()?,
                "offset" => network.offset = *numbers.first()?,
                "linear" => *linear.next()? = *numbers.first()?,
                _ => return None,
            }
        }
        Some(network)
    }

    /// The weights, a line for each name.
    pub fn written_out(&self, names: &FeatureNames) -> String {
        let mut text = String::new();
        let mut line = |label: &str, numbers: &[f32]| {
            let numbers: Vec<_> = numbers.iter().map(|number| format!("{number:.5}")).collect();
            writeln!(text, "{label}: {}", numbers.join(" ")).expect("a string takes any text");
        };
        for (name, weights) in names.inputs.iter().zip(&self.inputs) {
            line(&format!("input {name}"), weights);
        }
        line("biases", &self.biases);
        line("outputs", &self.outputs);
        line("offset", &[self.offset]);
        for (name, &weight) in names.linear.iter().zip(&self.linear) {
            line(&format!("linear {name}"), &[weight]);
        }
        text
    }
}
