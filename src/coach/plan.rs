//! What the engine answers: one decision, or a whole plan for the tray.

use crate::cell::Cell;
use crate::puzzle::{Board, Move, Position};

/// One decision: turn a piece and place it, or swap it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The tray slot, from 0.
    pub slot: u8,
    /// Quarter turns clockwise before placing; 0 for a swap.
    pub turns: u8,
    /// Where the turned piece goes, as in [`Move::Place`]; `None` to swap.
    pub place: Option<Cell>,
}

impl Hint {
    /// The rotations, then the place or swap.
    pub fn moves(&self) -> Vec<Move> {
        let slot = self.slot;
        let mut moves = vec![Move::Rotate(slot); self.turns.into()];
        moves.push(self.place.map_or(Move::Swap(slot), |at| Move::Place { slot, at }));
        moves
    }
}

/// The best way found to play the pieces now in the tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Placements in order, each of another slot; or one swap. Never empty.
    pub steps: Vec<Hint>,
    /// What the plan earns and pays, plus the value of `board`. Only plans from one position compare.
    pub value: i64,
    /// Tray pieces that the plan finds no place for; 0 for a swap.
    pub stranded: u32,
    /// The board after the last step.
    pub board: Board,
}

impl Plan {
    /// The plan that makes these legal placements from `position`.
    pub(super) fn placing(position: &Position, steps: Vec<Hint>, value: i64) -> Self {
        let mut board = position.board;
        for step in &steps {
            if let (Ok(piece), Some(at)) = (position.piece(step.slot), step.place) {
                let filled = board.with(piece.turned(step.turns), at);
                board = filled.without(filled.full_lines(&position.rules));
            }
        }
        let stranded = (position.tray().iter().flatten().count() - steps.len()) as u32;
        Self { steps, value, stranded, board }
    }

    /// The plan that swaps `slot`. It ends there, since the fresh piece is unknown.
    pub(super) fn swapping(position: &Position, slot: u8, value: i64) -> Self {
        Self { steps: vec![Hint { slot, turns: 0, place: None }], value, stranded: 0, board: position.board }
    }
}
