//! The bot's game, and its search, which is repeated with an ever wider beam for as long as it is left alone.

use std::collections::VecDeque;

use super::messages::{BOARD_HEIGHT, Move, Piece, Randomizer, Start};
use crate::coach::falling::{Aim, Beam, Choice, Evaluation, Search};
use crate::falling::{self, Chains, Goal, Kind, Placement, Position, Queue, Rules};
use crate::work::{Step, Work};

/// The first takes well under a millisecond, and the last about a second.
const NARROWEST: usize = 4;
const WIDEST: usize = 16_384;
const MOST_SUGGESTED: usize = 5;
const LONGEST_QUEUE: usize = 10_000;

pub(super) struct Thinker {
    /// Its queue is only the start of `queue`.
    position: Position,
    queue: VecDeque<Kind>,
    /// What is left in the bag after the queue, if there is a bag.
    bag: Option<Vec<Kind>>,
    width: usize,
    search: Option<Search<'static>>,
    /// From the last search that finished.
    choices: Vec<Choice>,
}

impl Thinker {
    pub(super) fn start(start: Start) -> Result<Self, String> {
        if start.board.len() != BOARD_HEIGHT {
            return Err(format!("the board has {} rows, not {BOARD_HEIGHT}", start.board.len()));
        }
        let mut position = Position {
            held: start.hold.map(|piece| piece.0),
            // No combo sends more than a long one.
            chains: Chains { last_clear_was_hard: start.back_to_back, clears_in_a_row: start.combo.min(1000) },
            ..Position::start(Rules::usual(Goal::Versus), Queue::new([], []))
        };
        for (y, row) in start.board.iter().enumerate() {
            (0..row.len()).filter(|&x| row[x].is_some()).for_each(|x| position.stack.fill(x, y));
        }
        let bag = match start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) => Some(bag_state.iter().map(|piece| piece.0).collect()),
            _ => None,
        };
        let queue = start.queue.iter().map(|piece| piece.0).collect();
        let mut thinker = Self { position, queue, bag, width: 0, search: None, choices: Vec::new() };
        thinker.check_length(0)?;
        thinker.think_afresh();
        Ok(thinker)
    }

    fn check_length(&self, more: usize) -> Result<(), String> {
        if self.queue.len() + more > LONGEST_QUEUE {
            return Err(format!("the queue is longer than {LONGEST_QUEUE} pieces"));
        }
        Ok(())
    }

    pub(super) fn add(&mut self, Piece(kind): Piece) -> Result<(), String> {
        self.check_length(1)?;
        self.queue.push_back(kind);
        if let Some(bag) = &mut self.bag {
            if bag.is_empty() {
                bag.extend(Kind::ALL);
            }
            bag.retain(|&other| other != kind);
        }
        self.think_afresh();
        Ok(())
    }

    /// The referee has the last word on how a piece may get somewhere, so any place where it rests is taken.
    pub(super) fn play(&mut self, played: Move) -> Result<(), String> {
        let placement @ Placement { piece, .. } = played.placement();
        let Position { stack, held, .. } = self.position;
        let falling = self.queue.front().ok_or("there is no piece to play")?;
        if piece.kind != *falling && Some(&piece.kind) != held.as_ref().or(self.queue.get(1)) {
            return Err(format!("{} is neither the next piece nor the one that hold brings", piece.kind.letter()));
        }
        if !stack.fits(piece) || stack.landing(piece) != piece {
            return Err(format!("the {} does not rest there", piece.kind.letter()));
        }
        let known = self.position.queue.known().len();
        self.position.place(placement);
        self.queue.drain(..known - self.position.queue.known().len());
        // Whether the game is over is the referee's to say too.
        self.position.is_topped_out = false;
        self.think_afresh();
        Ok(())
    }

    fn think_afresh(&mut self) {
        let rest = self.bag.iter().flatten().filter(|_| self.queue.len() <= Queue::LONGEST);
        self.position.queue = Queue::new(self.queue.iter().copied(), rest.copied());
        self.width = NARROWEST;
        self.search = Some(self.search_anew());
        self.choices.clear();
    }

    fn search_anew(&self) -> Search<'static> {
        Search::new(Evaluation::tuned(Aim::Attack), self.position, Beam { width: self.width, depth: Queue::LONGEST })
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Takes a millisecond or two.
    pub(super) fn think(&mut self) {
        if let Some(Step::Done(choices)) = self.search.as_mut().map(Search::step) {
            self.choices = choices;
            self.width *= 2;
            self.search = (self.width <= WIDEST).then(|| self.search_anew());
        }
    }

    /// The best first.
    pub(super) fn suggestions(&mut self) -> Vec<Move> {
        while self.width == NARROWEST {
            self.think();
        }
        let as_reached = |&Choice { placement, .. }: &Choice| {
            let route = falling::route(&self.position.stack, self.position.start_of(placement.piece.kind)?, placement)?;
            Some(Move::of(Placement { piece: route.piece, ..placement }))
        };
        self.choices.iter().filter_map(as_reached).take(MOST_SUGGESTED).collect()
    }
}
