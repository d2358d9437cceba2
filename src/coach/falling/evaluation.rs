//! What a position will cost from here on, by weights that `examples/tune` learns for each aim.

use std::sync::OnceLock;

use super::Aim;
use super::aim::TOP_OUT_COST;
use super::survey::{Counts, SHAPES, survey};
use crate::coach::{FeatureNames, Network};
use crate::falling::Position;

/// A file gives the cost of a shape as a whole number of these.
const SHAPE_UNIT: f32 = 0.01;
const SHAPES_A_LINE: usize = 32;
const SHAPES_HEADING: &str = "shapes:\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    pub aim: Aim,
    pub network: Network,
    pub shapes: Box<[f32; SHAPES]>,
}

impl Evaluation {
    pub fn blank(aim: Aim) -> Self {
        Self { aim, network: Network::ZERO, shapes: Box::new([0.0; _]) }
    }

    pub fn tuned(aim: Aim) -> &'static Self {
        static READ: [OnceLock<Evaluation>; Aim::ALL.len()] = [const { OnceLock::new() }; _];
        let text = match aim {
            Aim::Points => include_str!("../networks/falling-points.txt"),
            Aim::Lines => include_str!("../networks/falling-lines.txt"),
            Aim::Dig => include_str!("../networks/falling-dig.txt"),
            Aim::Attack => include_str!("../networks/falling-attack.txt"),
        };
        READ[aim as usize].get_or_init(|| Self::from_text(aim, text).expect("a test reads every file"))
    }

    /// Lower is better.
    #[inline(always)]
    pub(super) fn cost(&self, position: &Position) -> f32 {
        if position.is_over() {
            return if position.is_topped_out { TOP_OUT_COST } else { 0.0 };
        }
        let mut of_the_shapes = 0.0;
        let counts = survey(
            position,
            self.aim,
            #[inline(always)]
            |shape| of_the_shapes += self.shapes[shape],
        );
        self.network.cost(&counts.values()) + of_the_shapes
    }

    /// The inputs of the network, and the shapes.
    pub(crate) fn features(&self, position: &Position) -> (Vec<i32>, Vec<usize>) {
        let mut shapes = Vec::new();
        (survey(position, self.aim, |shape| shapes.push(shape)).values().into(), shapes)
    }

    /// Reads what [`written_out`](Self::written_out) wrote.
    pub fn from_text(aim: Aim, text: &str) -> Option<Self> {
        let (network, shapes) = text.split_once(SHAPES_HEADING)?;
        let mut read = Self { network: Network::from_text(network)?, ..Self::blank(aim) };
        for (cost, word) in read.shapes.iter_mut().zip(shapes.split_whitespace()) {
            *cost = word.parse::<f32>().ok()? * SHAPE_UNIT;
        }
        Some(read)
    }

    /// The shapes after the last that costs anything are left out.
    pub fn written_out(&self) -> String {
        let units = self.shapes.map(|cost| (cost / SHAPE_UNIT).round() as i32);
        let used = &units[..units.iter().rposition(|&cost| cost != 0).map_or(0, |last| last + 1)];
        let line = |costs: &[i32]| Vec::from_iter(costs.iter().map(i32::to_string)).join(" ") + "\n";
        let names = FeatureNames { inputs: Counts::NAMES.into(), linear: Vec::new() };
        self.network.written_out(&names) + SHAPES_HEADING + &String::from_iter(used.chunks(SHAPES_A_LINE).map(line))
    }
}
