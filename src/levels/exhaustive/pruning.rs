//! Which branches could still reach the goal. One that can is never left out, so a search of the rest is a proof.
//!
//! To reach the goal, some set of lines must be cleared, so each of their holes must be filled. A branch is left out if,
//! for every such set, the pieces could not fill that many of its holes even with nothing in their way.

use super::mask::Mask;
use super::tree::{Branch, Node, PIECE_SIDE, Placement, Tree};

/// With more sets of lines than this, or more steps in listing them, the position is too open to prune.
const MOST_PLANS: usize = 24;
const MOST_STEPS: u32 = 1500;

/// The holes of a set of lines that would reach the goal.
struct Plan<const WORDS: usize> {
    holes: Mask<WORDS>,
    /// For each piece, the most of the holes that it could fill.
    most_filled: [u8; 16],
    /// By how many holes all the pieces together may fall short of their most.
    slack: u32,
}

pub(super) struct Pruning<'a, const WORDS: usize> {
    tree: &'a Tree<WORDS>,
    node: Node<WORDS>,
    cells_left: u32,
    plans: Vec<Plan<WORDS>>,
    steps: u32,
    /// How many placements and lines have been looked at.
    pub work: usize,
}

impl<'a, const WORDS: usize> Pruning<'a, WORDS> {
    pub(super) fn new(tree: &'a Tree<WORDS>, node: Node<WORDS>) -> Self {
        let cells_left = node.pieces().map(|piece| tree.sizes[piece]).sum();
        let mut pruning = Self { tree, node, cells_left, plans: Vec::new(), steps: 0, work: 0 };
        match node.lines_to_go {
            0 => pruning.cover(node.targets, Mask::EMPTY),
            _ if pruning.may_clear_a_line_twice() => pruning.steps = MOST_STEPS,
            count => pruning.choose_lines(count, &tree.lines, Mask::EMPTY),
        }
        pruning.work += pruning.steps as usize * tree.side;
        pruning
    }

    fn is_too_open(&self) -> bool {
        self.plans.len() > MOST_PLANS || self.steps >= MOST_STEPS
    }

    /// Whether a way to the goal could use the placement, now or later.
    pub(super) fn is_hopeful(&self, piece: usize, placement: Placement<WORDS>) -> bool {
        let serves =
            |plan: &Plan<WORDS>| (placement.cells & plan.holes).count() + plan.slack >= plan.most_filled[piece].into();
        self.is_too_open() || self.plans.iter().any(serves)
    }

    /// The branches to search, with the one that fills the most holes last.
    pub(super) fn hopeful_branches(&self) -> Vec<Branch<WORDS>> {
        if self.plans.is_empty() && !self.is_too_open() {
            return Vec::new();
        }
        let is_hopeful = |branch: &Branch<WORDS>| self.is_hopeful(branch.piece, branch.placement);
        let mut branches = Vec::from_iter(Tree::branches(self.node, &self.tree.useful).filter(is_hopeful));
        let holes = self.fewest_holes();
        branches.sort_by_key(|branch| (branch.placement.cells & holes).count());
        branches
    }

    /// The holes of the lines that look the easiest way to the goal.
    pub(super) fn fewest_holes(&self) -> Mask<WORDS> {
        self.plans.iter().map(|plan| plan.holes).min_by_key(|holes| holes.count()).unwrap_or(Mask::EMPTY)
    }

    /// Each target must go with its row or with its column.
    fn cover(&mut self, targets: Mask<WORDS>, holes: Mask<WORDS>) {
        if !self.is_worth_a_step(holes) {
            return;
        }
        let Some(target) = targets.first() else { return self.consider(holes) };
        let Tree { side, lines, .. } = self.tree;
        for line in [lines[target / side], lines[side + target % side]] {
            self.cover(targets - line, holes | (line - self.node.board));
        }
    }

    fn choose_lines(&mut self, count: u8, lines: &[Mask<WORDS>], holes: Mask<WORDS>) {
        if !self.is_worth_a_step(holes) {
            return;
        }
        if count == 0 {
            return self.consider(holes);
        }
        for (index, &line) in lines.iter().enumerate() {
            self.choose_lines(count - 1, &lines[index + 1..], holes | (line - self.node.board));
        }
    }

    /// Holes that lie out of each other's reach take a piece each.
    fn is_worth_a_step(&mut self, holes: Mask<WORDS>) -> bool {
        self.steps += 1;
        let mut beyond_reach = holes;
        for _ in 0..self.node.piece_count() {
            beyond_reach = beyond_reach - beyond_reach.first().map_or(Mask::EMPTY, |hole| self.tree.within_reach[hole]);
        }
        beyond_reach.is_empty() && holes.count() <= self.cells_left && !self.is_too_open()
    }

    fn consider(&mut self, holes: Mask<WORDS>) {
        let mut most_filled = [0; 16];
        for piece in self.node.pieces() {
            let placements = &self.tree.useful[piece];
            let most = placements.iter().map(|placement| (placement.cells & holes).count()).max();
            most_filled[piece] = most.unwrap_or(0) as u8;
            self.work += placements.len();
        }
        // Weighing the pieces is the costly part.
        self.steps += MOST_STEPS / 64;
        let in_all: u32 = most_filled.iter().map(|&most| u32::from(most)).sum();
        self.plans.extend(in_all.checked_sub(holes.count()).map(|slack| Plan { holes, most_filled, slack }));
    }

    /// Whether the lines to go could include one that is cleared, filled again from end to end, and cleared once more.
    fn may_clear_a_line_twice(&self) -> bool {
        let Tree { side, ref lines, .. } = *self.tree;
        let count = usize::from(self.node.lines_to_go);
        if count < 2 || self.node.piece_count() <= side.div_ceil(PIECE_SIDE) {
            return false;
        }
        // The fewest cells that so many clears of parallel lines take.
        let cells_for = |lines: &[Mask<WORDS>], clears: usize| {
            let mut holes = Vec::from_iter(lines.iter().map(|&line| (line - self.node.board).count() as usize));
            holes.sort_unstable();
            holes.iter().take(clears).sum::<usize>()
        };
        let (rows, cols) = lines.split_at(side);
        [(rows, cols), (cols, rows)].into_iter().any(|(with_the_repeat, across)| {
            (2..=count).any(|clears| {
                let crossing = count - clears;
                // A clear shares at most one cell with each clear across it.
                let more = cells_for(across, crossing).saturating_sub(clears * crossing);
                cells_for(with_the_repeat, clears - 1) + side + more <= self.cells_left as usize
            })
        })
    }
}
