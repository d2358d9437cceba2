//! A beam search for the best way to place the whole tray.

use super::beam::{Beam, MAX_WIDTH};
use super::judge::{Judge, Place, Places, Spot};
use super::prices::Prices;
use super::weights::PlanWeights;
use super::{Engine, Hint, Plan};
use crate::cell::Cell;
use crate::puzzle::{MAX_TRAY, Piece, Position};

#[derive(Clone, Copy, Default)]
struct Placement {
    slot: u8,
    turns: u8,
    spot: Spot,
}

/// All about a partial plan but its board, which is built only if the plan survives the beam.
#[derive(Clone, Copy, Default)]
struct Path {
    last: Placement,
    /// The node that `last` starts from.
    parent: u8,
    /// One bit for each slot still to place.
    waiting: u8,
    streak: u32,
    board_value: i32,
    earned: i64,
}

#[derive(Clone, Copy, Default)]
struct Node<G> {
    grid: G,
    /// The placements so far, in order.
    steps: [Placement; MAX_TRAY],
    path: Path,
}

/// The search from one position.
pub(super) struct Search<'a, J: Judge> {
    /// The board's layout and evaluation.
    pub judge: J,
    /// What moves earn and cost.
    pub prices: Prices,
    position: &'a Position,
    engine: &'a Engine,
    root: Node<J::Grid>,
    /// By slot and turns; `None` where turning repeats a shape or is not worth its price.
    tray: [[Option<J::Shape>; 4]; MAX_TRAY],
    /// By slot, the piece's [`best_gain`](Self::best_gain). It stands in for a piece yet to be placed, so
    /// that partial plans can be compared.
    pub best_gains: [i64; MAX_TRAY],
    places: Places,
    positions_seen: usize,
    /// The best plan so far: its value and where it ends.
    best: Option<(i64, Node<J::Grid>)>,
}

fn slots(set: u8) -> impl Iterator<Item = usize> {
    (0..MAX_TRAY).filter(move |slot| set >> slot & 1 == 1)
}

impl<'a, J: Judge> Search<'a, J> {
    /// Prepares the tray.
    pub(super) fn new(judge: J, position: &'a Position, engine: &'a Engine) -> Self {
        let grid = judge.grid(&position.board);
        let path = Path { streak: position.streak.length, board_value: judge.value(&grid), ..Path::default() };
        let mut search = Self {
            judge,
            prices: Prices::new(position.rules, &engine.plan),
            position,
            engine,
            root: Node { grid, path, ..Node::default() },
            tray: [[None; 4]; MAX_TRAY],
            best_gains: [0; MAX_TRAY],
            places: [Place::default(); _],
            positions_seen: 0,
            best: None,
        };
        for (slot, piece) in position.tray().iter().enumerate() {
            let Some(piece) = *piece else { continue };
            search.root.path.waiting |= 1 << slot;
            let orientations = search.orientations(piece);
            search.tray[slot] = orientations;
            search.best_gains[slot] = search.best_gain_of(&orientations);
        }
        search
    }

    fn orientations(&self, piece: Piece) -> [Option<J::Shape>; 4] {
        let mut orientations = [None; 4];
        let mut shape = piece.trimmed();
        for turns in 0..=self.prices.max_turns {
            orientations[usize::from(turns)] = Some(self.judge.shape(shape));
            shape = shape.rotated();
            if shape == piece.trimmed() {
                break;
            }
        }
        orientations
    }

    /// What `piece` gains at its best place now, or by waiting if that is better.
    pub(super) fn best_gain(&mut self, piece: Piece) -> i64 {
        self.best_gain_of(&self.orientations(piece))
    }

    fn best_gain_of(&mut self, orientations: &[Option<J::Shape>; 4]) -> i64 {
        // Like a later piece of a plan, it turns only when it must.
        let waiting = -self.prices.stranded;
        for (turns, shape) in orientations.iter().flatten().enumerate() {
            let found = self.judge.places(&self.root.grid, shape, &mut self.places);
            if let Some(best) = self.places[..found].iter().map(|place| place.value).max() {
                let gain = i64::from(best - self.root.path.board_value) - turns as i64 * self.prices.turn;
                return gain.max(waiting);
            }
        }
        waiting
    }

    /// The value of placing nothing.
    pub(super) fn idle_value(&self) -> i64 {
        self.final_value(&self.root.path)
    }

    /// The best plan; `None` if no piece fits.
    pub(super) fn best_plan(&mut self) -> Option<Plan> {
        self.plan_from(self.root)
    }

    /// The best plan that begins by placing `slot` as it is turned now, where it fits.
    pub(super) fn plan_after(&mut self, slot: u8, at: Cell) -> Option<Plan> {
        let margin = self.position.piece(slot).ok()?.margin();
        let shape = self.tray[usize::from(slot)][0]?;
        let spot = self.judge.spot(at + margin);
        let (grid, lines) = self.judge.put(&self.root.grid, &shape, spot);
        let place = Place { spot, lines, value: self.judge.value(&grid) };
        let path = self.extended(&self.root.path, Placement { slot, turns: 0, spot }, place);
        self.plan_from(self.child(&self.root, path))
    }

    fn plan_from(&mut self, start: Node<J::Grid>) -> Option<Plan> {
        let has_moved = start.path.waiting != self.root.path.waiting;
        self.best = has_moved.then(|| (self.final_value(&start.path), start));
        self.positions_seen = 0;
        self.beam_search(start);
        if self.prices.swap.is_none() && !self.has_whole_plan() {
            self.positions_seen = 0;
            self.exhaust(&start);
        }
        let (value, end) = self.best?;
        let placed = (self.root.path.waiting ^ end.path.waiting).count_ones() as usize;
        let steps = end.steps[..placed].iter().map(|&step| self.hint(step)).collect::<Option<_>>()?;
        Some(Plan::placing(self.position, steps, value))
    }

    fn hint(&self, Placement { slot, turns, spot }: Placement) -> Option<Hint> {
        let margin = self.position.piece(slot).ok()?.turned(turns).margin();
        Some(Hint { slot, turns, place: Some(self.judge.cell(spot) - margin) })
    }

    fn has_whole_plan(&self) -> bool {
        self.best.as_ref().is_some_and(|(_, end)| end.path.waiting == 0)
    }

    fn beam_search(&mut self, start: Node<J::Grid>) {
        let mut beam = Beam::new(self.engine.width);
        let mut levels = [[Node::default(); MAX_WIDTH]; 2];
        let [mut nodes, mut next] = levels.each_mut();
        nodes[0] = start;
        let mut len = 1;
        for pieces_left in (1..=start.path.waiting.count_ones() as usize).rev() {
            // Nodes come best first, so a level that runs out of its part of the budget loses only its worst.
            let limit = self.positions_seen + self.engine.positions.saturating_sub(self.positions_seen) / pieces_left;
            for (index, node) in nodes[..len].iter().enumerate() {
                self.expand(node, |rank, path| {
                    if pieces_left > 1 {
                        beam.offer(rank, Path { parent: index as u8, ..path });
                    }
                });
                if self.positions_seen >= limit {
                    break;
                }
            }
            len = 0;
            for path in beam.drain() {
                let node = self.child(&nodes[usize::from(path.parent)], path);
                // Two orders often reach one board, and the better of them came first.
                let repeats = |other: &Node<J::Grid>| {
                    other.path.board_value == path.board_value
                        && other.path.waiting == path.waiting
                        && other.grid == node.grid
                };
                if !next[..len].iter().any(repeats) {
                    next[len] = node;
                    len += 1;
                }
            }
            std::mem::swap(&mut nodes, &mut next);
        }
    }

    /// Tries every order and place, so that a tray that can be placed is. The budget binds only once one is.
    fn exhaust(&mut self, node: &Node<J::Grid>) {
        if node.path.waiting.count_ones() <= 1 {
            return self.expand(node, |_, _| ());
        }
        let mut places: Places = [Place::default(); _];
        for slot in slots(node.path.waiting) {
            let Some(shape) = self.tray[slot][0] else { continue };
            let found = self.judge.all_places(&node.grid, &shape, &mut places);
            for &place in &places[..found] {
                if self.positions_seen >= self.engine.positions && self.has_whole_plan() {
                    return;
                }
                let step = Placement { slot: slot as u8, turns: 0, spot: place.spot };
                let path = self.extended(&node.path, step, place);
                self.exhaust(&self.child(node, path));
            }
        }
    }

    /// Visits each path that is one placement longer, with its rank, and notes the best plan so far.
    fn expand(&mut self, node: &Node<J::Grid>, mut visit: impl FnMut(i64, Path)) {
        let waiting = node.path.waiting;
        let pieces = self.position.slots;
        for slot in slots(waiting) {
            if slots(waiting).any(|earlier| earlier < slot && pieces[earlier] == pieces[slot]) {
                continue;
            }
            let outlook: i64 = slots(waiting & !(1 << slot)).map(|other| self.best_gains[other]).sum();
            for turns in 0..4 {
                let Some(shape) = self.tray[slot][turns] else { break };
                let found = self.judge.places(&node.grid, &shape, &mut self.places);
                self.positions_seen += found;
                for &place in &self.places[..found] {
                    let step = Placement { slot: slot as u8, turns: turns as u8, spot: place.spot };
                    let path = self.extended(&node.path, step, place);
                    let value = self.final_value(&path);
                    if self.best.as_ref().is_none_or(|&(best, _)| value > best) {
                        self.best = Some((value, self.child(node, path)));
                    }
                    visit(path.earned + i64::from(path.board_value) + outlook, path);
                }
                // Later pieces turn only when they must: four times the work finds little that the next hint will not.
                if found > 0 && waiting != self.root.path.waiting {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn extended(&self, from: &Path, step: Placement, place: Place) -> Path {
        let mut path = Path {
            last: step,
            waiting: from.waiting & !(1 << step.slot),
            streak: if place.lines > 0 { from.streak + 1 } else { 0 },
            board_value: place.value,
            earned: from.earned - i64::from(step.turns) * self.prices.turn
                + self.prices.clearing(place.lines, from.streak),
            ..*from
        };
        if from.waiting == self.root.path.waiting {
            let PlanWeights { first_gain, first_cells, .. } = self.engine.plan;
            let cells = self.position.slots[usize::from(step.slot)].map_or(0, Piece::cell_count);
            path.earned += i64::from(place.value - from.board_value) * i64::from(first_gain) / PlanWeights::WHOLE
                + i64::from(cells) * i64::from(first_cells);
        }
        path
    }

    /// The value of a plan that stops here.
    #[inline(always)]
    fn final_value(&self, path: &Path) -> i64 {
        path.earned + i64::from(path.board_value) - i64::from(path.waiting.count_ones()) * self.prices.stranded
    }

    fn child(&self, parent: &Node<J::Grid>, path: Path) -> Node<J::Grid> {
        let Placement { slot, turns, spot } = path.last;
        let shape = self.tray[usize::from(slot)][usize::from(turns)].expect("steps come from the tray");
        let mut steps = parent.steps;
        steps[(self.root.path.waiting ^ parent.path.waiting).count_ones() as usize] = path.last;
        Node { grid: self.judge.put(&parent.grid, &shape, spot).0, steps, path }
    }
}
