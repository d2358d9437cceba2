//! A beam search for the best way to place the whole tray.

use rustc_hash::FxHashSet;

use super::beam::Beam;
use super::evaluator::{Evaluator, Place, Places, Spot};
use super::prices::Prices;
use super::{Engine, Hint, Plan};
use crate::cell::Cell;
use crate::puzzle::{MAX_TRAY, Piece, Position, Streak};

/// How much one search may do. It counts boards and never time, so a position always gets the same plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// Partial plans kept after each piece.
    pub width: usize,
    /// How many boards the network is asked about: of the places for one piece on a board of any size, and of the
    /// whole plans on one of fixed size.
    pub shortlist: usize,
    /// The budget of boards to evaluate.
    pub boards: usize,
}

#[derive(Clone, Copy, Default)]
struct PlannedPiece {
    slot: u8,
    turns: u8,
    spot: Spot,
}

/// A placement that the beam may keep. Its board is built only if it is kept.
#[derive(Clone, Copy)]
struct Candidate {
    /// The index of the node that it starts from.
    parent: usize,
    slot: u8,
    turns: u8,
    place: Place,
}

/// A plan, whole or partial.
#[derive(Clone, Copy)]
struct Node<G> {
    grid: G,
    /// The placements so far, in order.
    steps: [PlannedPiece; MAX_TRAY],
    /// One bit for each slot still to place.
    waiting: u8,
    streak: Streak,
    board_value: i32,
    earned: i64,
}

/// The search from one position.
pub(super) struct Search<'a, J: Evaluator> {
    pub prices: Prices,
    evaluator: J,
    position: &'a Position,
    engine: &'a Engine,
    root: Node<J::Grid>,
    /// By slot and turns; `None` where turning repeats a shape or is not worth its price.
    tray: [[Option<J::Shape>; 4]; MAX_TRAY],
    /// By slot, the piece's [`best_gain`](Self::best_gain). It stands in for a piece yet to be placed, so
    /// that partial plans can be compared.
    pub best_gains: [i64; MAX_TRAY],
    /// By slot, the piece's [`burden`](Evaluator::burden).
    burdens: [i32; MAX_TRAY],
    places: Places,
    boards_seen: usize,
    /// The best plan so far, and its value.
    best: Option<(i64, Node<J::Grid>)>,
}

fn slots(set: u8) -> impl Iterator<Item = u8> {
    (0..MAX_TRAY as u8).filter(move |slot| set >> slot & 1 == 1)
}

impl<'a, J: Evaluator> Search<'a, J> {
    pub(super) fn new(evaluator: J, position: &'a Position, engine: &'a Engine) -> Self {
        let grid = evaluator.grid(&position.board);
        let root = Node {
            grid,
            steps: Default::default(),
            waiting: 0,
            streak: position.streak,
            board_value: evaluator.value(&grid),
            earned: 0,
        };
        let mut search = Self {
            prices: Prices::new(position.rules),
            evaluator,
            position,
            engine,
            root,
            tray: [[None; 4]; MAX_TRAY],
            best_gains: [0; MAX_TRAY],
            burdens: [0; MAX_TRAY],
            places: [Place::default(); _],
            boards_seen: 0,
            best: None,
        };
        for (slot, piece) in position.tray().iter().enumerate() {
            let Some(piece) = *piece else { continue };
            search.root.waiting |= 1 << slot;
            let orientations = search.orientations(piece);
            search.tray[slot] = orientations;
            search.best_gains[slot] = search.best_gain_of(&orientations);
            search.burdens[slot] = orientations[0].map_or(0, |shape| search.evaluator.burden(&shape));
        }
        search
    }

    fn orientations(&self, piece: Piece) -> [Option<J::Shape>; 4] {
        let unturned = piece.trimmed();
        let mut orientations = [Some(self.evaluator.shape(unturned)), None, None, None];
        let mut turned = unturned;
        for turns in 1..=self.prices.max_turns {
            turned = turned.rotated();
            if turned == unturned {
                break;
            }
            orientations[usize::from(turns)] = Some(self.evaluator.shape(turned));
        }
        orientations
    }

    /// What `piece` gains at its best place now, or by waiting if that is better.
    pub(super) fn best_gain(&mut self, piece: Piece) -> i64 {
        self.best_gain_of(&self.orientations(piece))
    }

    fn best_gain_of(&mut self, orientations: &[Option<J::Shape>; 4]) -> i64 {
        // Like a later piece of a plan, this piece is turned only if it fits nowhere unturned.
        let waiting = -self.prices.stranded;
        for (turns, shape) in orientations.iter().flatten().enumerate() {
            let found = self.evaluator.places(&self.root.grid, shape, &mut self.places);
            if let Some(best) = self.places[..found].iter().map(|place| place.value).max() {
                let gain = i64::from(best - self.root.board_value) - turns as i64 * self.prices.turn;
                return gain.max(waiting);
            }
        }
        waiting
    }

    /// The value of placing nothing.
    pub(super) fn idle_value(&self) -> i64 {
        self.final_value(&self.root)
    }

    /// The best plan; `None` if no piece fits.
    pub(super) fn best_plan(&mut self) -> Option<Plan> {
        self.plan_from(self.root)
    }

    /// The best plan that begins by placing `slot` as it is turned now, where it fits.
    pub(super) fn plan_after(&mut self, slot: u8, at: Cell) -> Option<Plan> {
        let margin = self.position.piece(slot).ok()?.margin();
        let place = self.evaluator.place(&self.root.grid, &self.shape(slot, 0)?, self.evaluator.spot(at + margin));
        self.plan_from(self.child(&self.root, slot, 0, place))
    }

    fn plan_from(&mut self, start: Node<J::Grid>) -> Option<Plan> {
        self.best = None;
        if start.waiting != self.root.waiting {
            self.consider(&start);
        }
        self.beam_search(start, self.engine.effort);
        if let Some(danger) = self.engine.danger
            && self.best.is_none_or(|(value, _)| value < danger.below)
        {
            self.beam_search(start, danger.effort);
        }
        if self.prices.swap.is_none() && !self.has_whole_plan() {
            self.exhaust(&start);
        }
        let (value, end) = self.best?;
        let steps = end.steps[..self.pieces_placed(&end)].iter().map(|&step| self.hint(step));
        Some(Plan::placing(self.position, steps.collect::<Option<_>>()?, value))
    }

    fn beam_search(&mut self, start: Node<J::Grid>, effort: Effort) {
        self.boards_seen = 0;
        let mut nodes = vec![start];
        for pieces_left in (1..=start.waiting.count_ones() as usize).rev() {
            let mut beam = Beam::new(if pieces_left == 1 { effort.shortlist } else { effort.width });
            // Nodes come best first, so a level that runs out of its part of the budget loses only its worst.
            let limit = self.boards_seen + effort.boards.saturating_sub(self.boards_seen) / pieces_left;
            for (index, node) in nodes.iter().enumerate() {
                self.expand(node, index, &mut beam);
                if self.boards_seen >= limit {
                    break;
                }
            }
            nodes = self.survivors(&nodes, beam);
            for node in &nodes {
                self.consider(node);
            }
        }
    }

    /// The nodes that the beam kept, best first.
    fn survivors(&self, parents: &[Node<J::Grid>], beam: Beam<Candidate>) -> Vec<Node<J::Grid>> {
        let children =
            beam.into_best().map(|kept| self.child(&parents[kept.parent], kept.slot, kept.turns, kept.place));
        let mut nodes: Vec<_> = children.collect();
        // Two orders often reach one board, and the better of them comes first.
        let mut seen = FxHashSet::with_capacity_and_hasher(nodes.len(), Default::default());
        nodes.retain(|node| seen.insert((node.grid, node.waiting, self.prices.combo_time(node.streak))));
        nodes
    }

    /// Offers the beam each placement that can follow `node`.
    fn expand(&mut self, node: &Node<J::Grid>, parent: usize, beam: &mut Beam<Candidate>) {
        let piece = |slot: u8| self.position.slots[usize::from(slot)];
        for slot in slots(node.waiting) {
            if slots(node.waiting).any(|earlier| earlier < slot && piece(earlier) == piece(slot)) {
                continue;
            }
            let others = slots(node.waiting & !(1 << slot));
            let outlook: i64 = others.map(|other| self.best_gains[usize::from(other)]).sum();
            for turns in 0..4 {
                let Some(shape) = self.shape(slot, turns) else { break };
                let found = self.evaluator.places(&node.grid, &shape, &mut self.places);
                self.boards_seen += found;
                let all_but_board = |place| {
                    let (earned, streak) = self.earnings(node, slot, turns, place);
                    earned + self.prices.combo_time(streak) + outlook
                };
                // Most places clear nothing, and after the first piece all of those earn the same.
                let quiet = (node.waiting != self.root.waiting).then(|| all_but_board(Place::default()));
                for &place in &self.places[..found] {
                    let rest = quiet.filter(|_| place.lines == 0).unwrap_or_else(|| all_but_board(place));
                    beam.offer(rest + i64::from(place.value), || Candidate { parent, slot, turns, place });
                }
                // Later pieces turn only when they must: four times the work finds little that the next hint will not.
                if found > 0 && node.waiting != self.root.waiting {
                    break;
                }
            }
        }
    }

    /// Tries every order and place until the whole tray is down, so that no tray that can be placed is missed.
    fn exhaust(&mut self, node: &Node<J::Grid>) {
        for slot in slots(node.waiting) {
            let Some(shape) = self.shape(slot, 0) else { continue };
            let found = self.evaluator.all_places(&node.grid, &shape, &mut self.places);
            let places = self.places[..found].to_vec();
            for place in places {
                let child = self.child(node, slot, 0, place);
                self.consider(&child);
                self.exhaust(&child);
                if self.has_whole_plan() {
                    return;
                }
            }
        }
    }

    /// All that a plan has earned after one more placement, and its streak then.
    #[inline(always)]
    fn earnings(&self, node: &Node<J::Grid>, slot: u8, turns: u8, place: Place) -> (i64, Streak) {
        let (for_placing, streak) = self.prices.placing(node.streak, place);
        let mut earned = node.earned + for_placing - i64::from(turns) * self.prices.turn;
        if node.waiting == self.root.waiting {
            let gain = place.value - node.board_value + self.burdens[usize::from(slot)];
            earned += (i64::from(gain) - i64::from(turns) * self.prices.turn) * self.engine.first_gain_percent / 100;
        }
        (earned, streak)
    }

    fn child(&self, parent: &Node<J::Grid>, slot: u8, turns: u8, place: Place) -> Node<J::Grid> {
        let shape = self.shape(slot, turns).expect("placements come from the tray");
        let (earned, streak) = self.earnings(parent, slot, turns, place);
        let mut steps = parent.steps;
        steps[self.pieces_placed(parent)] = PlannedPiece { slot, turns, spot: place.spot };
        Node {
            grid: self.evaluator.put(&parent.grid, &shape, place.spot),
            steps,
            waiting: parent.waiting & !(1 << slot),
            streak,
            board_value: place.value,
            earned,
        }
    }

    /// Keeps the plan that stops at `node` if it is the best so far.
    fn consider(&mut self, node: &Node<J::Grid>) {
        let value = self.final_value(node);
        if self.best.as_ref().is_none_or(|&(best, _)| value > best) {
            self.best = Some((value, *node));
        }
    }

    /// The value of the plan that stops at `node`.
    fn final_value(&self, node: &Node<J::Grid>) -> i64 {
        let full_value = if node.waiting == 0 { self.evaluator.full_value(&node.grid, node.streak) } else { None };
        let stranded = i64::from(node.waiting.count_ones()) * self.prices.stranded;
        node.earned + i64::from(full_value.unwrap_or(node.board_value)) - stranded
    }

    fn has_whole_plan(&self) -> bool {
        self.best.as_ref().is_some_and(|(_, end)| end.waiting == 0)
    }

    fn pieces_placed(&self, node: &Node<J::Grid>) -> usize {
        (self.root.waiting ^ node.waiting).count_ones() as usize
    }

    fn shape(&self, slot: u8, turns: u8) -> Option<J::Shape> {
        self.tray[usize::from(slot)][usize::from(turns)]
    }

    fn hint(&self, PlannedPiece { slot, turns, spot }: PlannedPiece) -> Option<Hint> {
        let margin = self.position.piece(slot).ok()?.turned(turns).margin();
        Some(Hint { slot, turns, place: Some(self.evaluator.cell(spot) - margin) })
    }
}
