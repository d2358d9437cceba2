//! Whether a whole tray can be placed, by trying every order and every place.

use super::{Board, MAX_TRAY, Piece, Position, Rules};
use crate::cell::Cell;

/// A tray's piece, put at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The tray slot, from 0.
    pub slot: u8,
    /// As in [`Move::Place`](super::Move::Place).
    pub at: Cell,
}

impl Position {
    /// One way to place every piece of the tray as it is turned now, clears included; `None` if there is none.
    ///
    /// The search is exhaustive, and is meant for trays of three.
    pub fn solve(&self) -> Option<Vec<Placement>> {
        let mut placements = place_all(&self.rules, &self.board, self.slots)?;
        placements.reverse();
        Some(placements)
    }
}

/// The placements, last first.
fn place_all(rules: &Rules, board: &Board, slots: [Option<Piece>; MAX_TRAY]) -> Option<Vec<Placement>> {
    if slots.iter().all(Option::is_none) {
        return Some(Vec::new());
    }
    for (slot, piece) in (0..).zip(slots) {
        let Some(piece) = piece else { continue };
        let mut rest = slots;
        rest[usize::from(slot)] = None;
        // Only a clear makes room, so if none of the rest fits now, this piece must clear something.
        let mut others = rest.iter().flatten().peekable();
        let must_clear = others.peek().is_some() && !others.any(|&other| board.has_room_for(other));
        for at in board.places(piece) {
            let filled = board.with(piece, at);
            let cleared = filled.full_lines(rules);
            if must_clear && cleared.count() == 0 {
                continue;
            }
            if let Some(mut placements) = place_all(rules, &filled.without(cleared), rest) {
                placements.push(Placement { slot, at });
                return Some(placements);
            }
        }
    }
    None
}
