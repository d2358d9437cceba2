//! Searches that miss no way to the goal. One proves a try lost, and the other says how hard a small level is.

mod mask;
mod pruning;
mod tree;

use rustc_hash::FxHashMap;

use self::mask::Mask;
use self::pruning::Pruning;
use self::tree::{Branch, Node, Tree};
use crate::puzzle::Game;
use crate::work::{Step, Work};

/// Work is counted in placements looked at, each weighted by the board's words. A step takes about a millisecond.
const WORK_A_STEP: usize = 400_000;
/// What a position costs beside its pruning.
const WORK_A_NODE: usize = 400;

const SIDE_OF_A_WORD: usize = 8;

/// How a simulated player who never looks ahead is drawn to a move. Its appeal is multiplied by each of these.
struct Instinct {
    for_each_hole_filled: f64,
    for_each_line_cleared: f64,
    if_turned: f64,
}

/// One player is easily distracted and slow to think of rotating. The other nearly always takes the most.
const INSTINCTS: [Instinct; 2] = [
    Instinct { for_each_hole_filled: 2.5, for_each_line_cleared: 3.0, if_turned: 0.3 },
    Instinct { for_each_hole_filled: 6.0, for_each_line_cleared: 20.0, if_turned: 0.7 },
];
/// Where the board must be emptied, each cell beside the holes is plainly one more to clear.
const APPEAL_OF_LITTER: f64 = 0.4;

/// How the goal can be reached from a position.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    /// The chance that each of the [`INSTINCTS`] reaches it.
    pub chances: [f64; INSTINCTS.len()],
    /// Some way does not place every piece.
    pub has_shortcut: bool,
    pub needs_a_turn: bool,
}

/// What a search came to.
pub(super) enum Verdict {
    Solvable(Ways),
    Unsolvable,
    /// The budget ran out first.
    Unknown,
}

/// A position on the path that is being searched.
struct Visit<const WORDS: usize> {
    node: Node<WORDS>,
    holes: Mask<WORDS>,
    /// The last is being searched.
    untried: Vec<Branch<WORDS>>,
    winning: Vec<(Branch<WORDS>, Ways)>,
}

/// A depth-first search that can stop after any position.
pub(super) struct Exhaustive<const WORDS: usize> {
    tree: Tree<WORDS>,
    path: Vec<Visit<WORDS>>,
    known: FxHashMap<Node<WORDS>, Option<Ways>>,
    /// The [`Ways`] then describe that one way alone.
    stops_at_the_first_way: bool,
    budget: usize,
    work: usize,
}

impl Exhaustive<1> {
    /// Finds every way through an unsolved level of at most 8×8.
    pub(super) fn every_way(game: &Game, steps: usize) -> Option<Self> {
        Self::new(game, steps, false)
    }
}

impl<const WORDS: usize> Exhaustive<WORDS> {
    fn new(game: &Game, steps: usize, stops_at_the_first_way: bool) -> Option<Self> {
        let mut tree = Tree::new(game, game.level().filter(|_| !game.is_solved())?.goal);
        let pruning = Pruning::new(&tree, tree.root);
        let mut useful = tree.placements.clone();
        for (piece, placements) in useful.iter_mut().enumerate() {
            placements.retain(|&placement| pruning.is_hopeful(piece, placement));
        }
        tree.useful = useful;
        let (path, known) = Default::default();
        let mut search = Self { tree, path, known, stops_at_the_first_way, budget: steps * WORK_A_STEP, work: 0 };
        search.enter(search.tree.root);
        Some(search)
    }

    fn enter(&mut self, node: Node<WORDS>) {
        let pruning = Pruning::new(&self.tree, node);
        self.work += WORDS * (WORK_A_NODE + pruning.work);
        self.path.push(Visit {
            node,
            holes: pruning.fewest_holes(),
            untried: pruning.hopeful_branches(),
            winning: Vec::new(),
        });
    }

    /// Goes one position down or up. Returns the verdict once there is one.
    fn advance(&mut self) -> Option<Verdict> {
        let visit = self.path.last_mut()?;
        let Some(&branch) = visit.untried.last() else {
            let visit = self.path.pop()?;
            let ways = self.sum_up(&visit);
            self.known.insert(visit.node, ways);
            return self.path.is_empty().then(|| ways.map_or(Verdict::Unsolvable, Verdict::Solvable));
        };
        let child = self.tree.after(visit.node, branch);
        let ways = match self.known.get(&child) {
            _ if child.is_solved() => {
                Some(Ways { chances: [1.0; _], has_shortcut: child.piece_count() > 0, needs_a_turn: false })
            }
            Some(&ways) => ways,
            None => {
                self.enter(child);
                return None;
            }
        };
        visit.untried.pop();
        visit.winning.extend(ways.map(|ways| (branch, ways)));
        self.work += WORDS * self.tree.side;
        ways.filter(|ways| self.stops_at_the_first_way || ways.has_shortcut).map(Verdict::Solvable)
    }

    fn sum_up(&self, Visit { node, holes, winning, .. }: &Visit<WORDS>) -> Option<Ways> {
        if winning.is_empty() {
            return None;
        }
        let chance = |player: usize| {
            let appeal = |branch| self.appeal(&INSTINCTS[player], *node, *holes, branch);
            // Nobody makes a move that fills no hole, unless it is the way.
            let is_considered = |branch: &Branch<WORDS>| !(branch.placement.cells & *holes).is_empty();
            let unlikely = winning.iter().map(|&(branch, _)| branch).filter(|branch| !is_considered(branch));
            let of_all: f64 =
                Tree::branches(*node, &self.tree.placements).filter(is_considered).chain(unlikely).map(appeal).sum();
            winning.iter().map(|&(branch, ways)| appeal(branch) / of_all * ways.chances[player]).sum()
        };
        Some(Ways {
            chances: std::array::from_fn(chance),
            has_shortcut: winning.iter().any(|(branch, _)| branch.placement.is_a_swap()),
            needs_a_turn: winning.iter().all(|(branch, ways)| branch.placement.is_turned || ways.needs_a_turn),
        })
    }

    fn appeal(&self, instinct: &Instinct, node: Node<WORDS>, holes: Mask<WORDS>, branch: Branch<WORDS>) -> f64 {
        let cells = branch.placement.cells;
        let factors = [
            (instinct.for_each_hole_filled, (cells & holes).count()),
            (instinct.for_each_line_cleared, self.tree.full_lines(node.board | cells).count() as u32),
            (instinct.if_turned, branch.placement.is_turned.into()),
            (APPEAL_OF_LITTER, if self.tree.must_be_emptied { (cells - holes).count() } else { 0 }),
        ];
        // `powi` may differ in its last bit from one machine to another.
        factors.into_iter().flat_map(|(factor, times)| std::iter::repeat_n(factor, times as usize)).product()
    }
}

impl<const WORDS: usize> Work for Exhaustive<WORDS> {
    type Output = Verdict;

    fn step(&mut self) -> Step<Verdict> {
        let enough = self.work + WORK_A_STEP;
        while self.work < enough {
            if let Some(verdict) = self.advance() {
                return Step::Done(verdict);
            }
        }
        if self.work >= self.budget { Step::Done(Verdict::Unknown) } else { Step::Going(0.0) }
    }
}

/// Finds out whether a try at a level is provably lost. The answer is no if the proof would take too long.
pub(crate) struct LossProof {
    game: Game,
    steps: usize,
    /// It is set up in the first step.
    search: Option<Box<dyn Work<Output = Verdict> + Send>>,
}

impl LossProof {
    /// Enough for a proof to come within a moment, on a phone too.
    const STEPS: usize = 250;

    pub(crate) fn new(game: &Game) -> Self {
        Self::within(game, Self::STEPS)
    }

    pub(super) fn within(game: &Game, steps: usize) -> Self {
        Self { game: game.clone(), steps, search: None }
    }

    fn set_up(&self) -> Option<Box<dyn Work<Output = Verdict> + Send>> {
        Some(if self.game.position().board.size() <= SIDE_OF_A_WORD {
            Box::new(Exhaustive::<1>::new(&self.game, self.steps, true)?)
        } else {
            Box::new(Exhaustive::<4>::new(&self.game, self.steps, true)?)
        })
    }
}

impl Work for LossProof {
    type Output = bool;

    fn step(&mut self) -> Step<bool> {
        self.search = self.search.take().or_else(|| self.set_up());
        let Some(search) = &mut self.search else { return Step::Done(false) };
        search.step().map(|verdict| matches!(verdict, Verdict::Unsolvable))
    }
}
