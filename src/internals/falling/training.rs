//! Endless play from which `examples/tune` learns what a position of falling blocks will cost.

use crate::coach::falling::{Aim, Beam, Evaluation, Search, TOP_OUT_COST};
use crate::falling::{DIG_ROWS, Holes, Kind, Position, Queue, Rules};
use crate::stream::Stream;

/// In Versus, an attack gets through after one piece in so many. It has one of these sizes.
const PIECES_AN_ATTACK: u32 = 7;
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7];
/// One move in so many goes on from any position in the beam, so that the evaluation also meets poor ones.
const MOVES_A_DETOUR: u32 = 4;
const MOVES_A_FRESH_START: u32 = 60;

/// A position with no piece in view, and what it turned out to cost.
pub struct Lesson {
    pub counts: Vec<i32>,
    pub shapes: Vec<usize>,
    pub cost: f32,
}

/// One field. Each move reveals a few pieces and plays them all, so it ends as a search's last layer does.
pub struct Training {
    aim: Aim,
    position: Position,
    holes: Holes,
    dice: Stream,
}

impl Training {
    pub fn new(aim: Aim, seed: u32) -> Self {
        let mut dice = Stream::new(seed);
        Self { aim, position: fresh_start(aim, &mut dice), holes: Holes::new(seed), dice }
    }

    pub fn next_lesson(&mut self, evaluation: &Evaluation, beam: Beam) -> Lesson {
        let (counts, shapes) = evaluation.features(&self.position);
        self.let_rows_in(beam.depth);
        self.position.queue = self.dealt(beam.depth);
        let mut search = Search::new(evaluation, self.position, beam);
        let is_detour = self.dice.below(MOVES_A_DETOUR) == 0;
        let stop = if is_detour { 1 + self.dice.below(beam.depth as u32) as usize } else { beam.depth };
        let mut layers = 0;
        while search.deepen() {
            layers += 1;
            if layers == stop {
                let index = if is_detour { self.dice.below(search.nodes().len() as u32) } else { 0 };
                self.position = search.nodes()[index as usize].position;
            }
        }
        // The pieces that a detour leaves in view go back into the bag.
        let Position { queue, .. } = self.position;
        self.position.queue = Queue::new([], queue.known().iter().copied().chain(queue.rest_of_the_bag()));
        if self.position.is_over() || self.dice.below(MOVES_A_FRESH_START) == 0 {
            self.position = fresh_start(self.aim, &mut self.dice);
        }
        Lesson { counts, shapes, cost: search.nodes()[0].cost.min(TOP_OUT_COST) }
    }

    /// Lets in the grey rows that would come during so many pieces.
    fn let_rows_in(&mut self, pieces: usize) {
        let Position { stack, grey_rows, rows_to_go, .. } = &mut self.position;
        match self.aim {
            Aim::Points | Aim::Lines => {}
            Aim::Dig => {
                while *grey_rows < DIG_ROWS.min(rows_to_go.unwrap_or(0)) {
                    stack.raise(self.holes.unlike_the_last(stack.width()).into());
                    *grey_rows += 1;
                }
            }
            Aim::Attack => {
                for _ in 0..pieces {
                    if let Some(&rows) = ATTACKS.get(self.dice.below(ATTACKS.len() as u32 * PIECES_AN_ATTACK) as usize)
                    {
                        let hole = self.holes.any(stack.width());
                        (0..rows).for_each(|_| stack.raise(hole.into()));
                    }
                }
            }
        }
        self.position.is_topped_out = stack.entering(Kind::T).is_none();
    }

    fn dealt(&mut self, pieces: usize) -> Queue {
        let mut bag = Vec::from_iter(self.position.queue.rest_of_the_bag());
        let mut deal = || {
            if bag.is_empty() {
                bag.extend(Kind::ALL);
            }
            bag.swap_remove(self.dice.below(bag.len() as u32) as usize)
        };
        let known = Vec::from_iter((0..pieces).map(|_| deal()));
        Queue::new(known, bag)
    }
}

fn fresh_start(aim: Aim, dice: &mut Stream) -> Position {
    let mut any_of = |range: std::ops::RangeInclusive<u8>| range.start() + dice.below(range.len() as u32) as u8;
    let goal = aim.goal();
    let any_size = Rules { width: any_of(Rules::WIDTH), height: any_of(Rules::HEIGHT), ..Rules::usual(goal) };
    let rules = if any_of(0..=1) == 0 { any_size.as_played() } else { Rules::usual(goal) };
    let start = Position::start(rules, Queue::new([], []));
    let held = Some(Kind::ALL[usize::from(any_of(0..=6))]);
    Position { held, rows_to_go: start.rows_to_go.map(|rows| any_of(10..=rows)), ..start }
}
