//! A beam search through the pieces in view. It keeps the cheapest few positions after each placement.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Evaluation;
use super::aim::DISCOUNT;
use crate::coach::cpu;
use crate::falling::{Placement, Position};
use crate::work::{Step, Work};

/// About 1,500 positions, which a phone weighs within a few milliseconds.
const NODES_A_STEP: usize = 32;
const GUESSES_A_STEP: usize = 4;
/// Several orders of placing may lead to one position, so this many candidates are kept for each place in the beam.
const SPARE: usize = 2;
const TOP_OUT_SURCHARGE: f32 = 1000.0;

/// How much a search looks at. It weighs about 50 positions for each node of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub width: usize,
    /// The most placements that it looks ahead.
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    /// What the placements so far have cost.
    spent: f32,
    /// That, and what the position will cost.
    pub cost: f32,
    /// The index of the first placement on the way here.
    first: usize,
}

struct Candidate {
    /// The cost and then the order of finding, so that no two are equal and every way of sorting agrees.
    rank: i64,
    parent: usize,
    /// `None` where the game is over, and the parent stays as it is.
    placement: Option<Placement>,
    spent: f32,
    cost: f32,
}

/// A first placement, with the cheapest course that begins with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub placement: Placement,
    /// How many layers it stayed in the beam.
    layers: usize,
    pub cost: f32,
}

impl Choice {
    /// In a search [for a person](Search::for_a_person), whether even its best course tops out.
    pub(super) fn is_lost(&self) -> bool {
        self.cost > TOP_OUT_SURCHARGE / 2.0
    }
}

/// The same position and beam always give the same choices.
pub(crate) struct Search<'a> {
    evaluation: &'a Evaluation,
    beam: Beam,
    layer: usize,
    /// How much a placement in this layer counts.
    weight: f32,
    /// Cheapest first.
    nodes: Vec<Node>,
    expanded: usize,
    candidates: Vec<Candidate>,
    found: u32,
    /// A candidate that costs more has no chance.
    dearest_kept: f32,
    choices: Vec<Choice>,
    only_first: Option<Placement>,
    placements: Vec<Placement>,
    /// The nodes of the last layer that have yet to be tried with each piece that may come next.
    to_guess: Range<usize>,
    top_out_surcharge: f32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(evaluation: &'a Evaluation, position: Position, beam: Beam) -> Self {
        Self {
            evaluation,
            beam: Beam { depth: beam.depth.min(position.placements_in_view()).max(1), ..beam },
            layer: 0,
            weight: 1.0,
            nodes: vec![Node { position, spent: 0.0, cost: evaluation.cost(&position), first: 0 }],
            expanded: 0,
            candidates: Vec::new(),
            found: 0,
            dearest_kept: f32::INFINITY,
            choices: Vec::new(),
            placements: Vec::new(),
            only_first: None,
            to_guess: 0..0,
            top_out_surcharge: 0.0,
        }
    }

    /// A person's field can look worse to the evaluation than any that it learned from, and even worse than a top-out.
    /// The coach's search would still never choose that.
    pub(crate) fn for_a_person(self) -> Self {
        Self { top_out_surcharge: TOP_OUT_SURCHARGE, ..self }
    }

    /// The same search, but only of the courses that begin with this placement.
    pub(crate) fn beginning_with(mut self, placement: Placement) -> Self {
        self.only_first = Some(placement);
        self
    }

    /// The same search, which goes one piece past those in view from so many of its best positions.
    pub(crate) fn guessing(self, nodes: usize) -> Self {
        Self { to_guess: 0..nodes, ..self }
    }

    /// The positions of the last whole layer, cheapest first.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Searches one more layer. Returns whether there was one.
    pub(crate) fn deepen(&mut self) -> bool {
        let is_open = self.layer < self.beam.depth;
        if is_open {
            self.expand(self.nodes.len());
        }
        is_open
    }

    fn expand(&mut self, count: usize) {
        let parents = self.expanded..self.nodes.len().min(self.expanded + count);
        self.expanded = parents.end;
        let mut placements = std::mem::take(&mut self.placements);
        cpu::accelerated(
            #[inline(always)]
            || {
                for parent in parents {
                    placements.clear();
                    match self.only_first.take() {
                        Some(placement) => placements.push(placement),
                        None => self.nodes[parent].position.find_placements(&mut placements),
                    }
                    for &placement in &placements {
                        self.weigh(parent, placement);
                    }
                    if placements.is_empty() {
                        self.offer(parent, None, self.nodes[parent].spent, self.nodes[parent].cost);
                    }
                }
            },
        );
        self.placements = placements;
        if self.expanded == self.nodes.len() {
            self.close_the_layer();
        }
    }

    #[inline(always)]
    fn weigh(&mut self, parent: usize, placement: Placement) {
        let Node { position: ref before, spent, .. } = self.nodes[parent];
        let mut after = *before;
        let award = after.place(placement);
        let spent = spent + self.weight * self.evaluation.aim.cost(before, placement, &after, &award);
        let spent = if after.is_topped_out { spent + self.weight * self.top_out_surcharge } else { spent };
        self.offer(parent, Some(placement), spent, spent + self.weight * DISCOUNT * self.evaluation.cost(&after));
    }

    #[inline(always)]
    fn offer(&mut self, parent: usize, placement: Option<Placement>, spent: f32, cost: f32) {
        if cost < self.dearest_kept {
            self.found += 1;
            let rank = (((cost * 4096.0) as i64) << u32::BITS) | i64::from(self.found);
            self.candidates.push(Candidate { rank, parent, placement, spent, cost });
            if self.layer > 0 && self.candidates.len() > 2 * SPARE * self.beam.width {
                self.drop_the_dearest();
            }
        }
    }

    #[inline(never)]
    fn drop_the_dearest(&mut self) {
        let kept = SPARE * self.beam.width;
        self.dearest_kept = self.candidates.select_nth_unstable_by_key(kept, |candidate| candidate.rank).1.cost;
        self.candidates.truncate(kept);
    }

    /// Judges a node by the mean of its best placement, over the pieces that are left in the bag.
    fn guess(&mut self, Node { position, spent, cost, first }: Node) {
        let best_with = |queue| {
            let mut search = Self::new(self.evaluation, Position { queue, ..position }, Beam { width: 1, depth: 1 });
            search.top_out_surcharge = self.top_out_surcharge;
            search.deepen();
            search.nodes[0].cost
        };
        let costs = Vec::from_iter(position.queue.each_with_one_more().filter(|_| !position.is_over()).map(best_with));
        let cost =
            if costs.is_empty() { cost } else { spent + self.weight * costs.iter().sum::<f32>() / costs.len() as f32 };
        if let Some(choice) =
            self.choices.get_mut(first).filter(|choice| choice.layers <= self.layer || cost < choice.cost)
        {
            (choice.layers, choice.cost) = (self.layer + 1, cost);
        }
    }

    fn close_the_layer(&mut self) {
        self.candidates.sort_unstable_by_key(|candidate| candidate.rank);
        self.layer += 1;
        let mut seen = FxHashSet::default();
        let mut nodes = Vec::with_capacity(self.beam.width.min(self.candidates.len()));
        for Candidate { parent, placement, spent, cost, .. } in self.candidates.drain(..) {
            let mut node = Node { spent, cost, ..self.nodes[parent] };
            if let Some(placement) = placement.filter(|_| self.layer == 1) {
                node.first = self.choices.len();
                self.choices.push(Choice { placement, layers: 1, cost });
            }
            if nodes.len() == self.beam.width {
                continue;
            }
            placement.inspect(|&placement| _ = node.position.place(placement));
            if seen.insert(node.position) {
                if let Some(choice) = self.choices.get_mut(node.first).filter(|choice| choice.layers < self.layer) {
                    (choice.layers, choice.cost) = (self.layer, cost);
                }
                nodes.push(node);
            }
        }
        (self.nodes, self.expanded, self.found, self.dearest_kept) = (nodes, 0, 0, f32::INFINITY);
        self.weight *= DISCOUNT;
    }
}

impl Work for Search<'_> {
    /// Every placement, the best first.
    type Output = Vec<Choice>;

    fn step(&mut self) -> Step<Vec<Choice>> {
        if self.layer < self.beam.depth {
            self.expand(NODES_A_STEP);
            return Step::Going(self.layer as f32 / self.beam.depth as f32);
        }
        if !self.to_guess.is_empty() {
            for index in Vec::from_iter(self.to_guess.by_ref().take(GUESSES_A_STEP)) {
                if let Some(&node) = self.nodes.get(index) {
                    self.guess(node);
                }
            }
            return Step::Going(1.0);
        }
        self.choices.sort_by(|one, other| other.layers.cmp(&one.layers).then(one.cost.total_cmp(&other.cost)));
        Step::Done(std::mem::take(&mut self.choices))
    }
}
