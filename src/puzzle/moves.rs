//! What a player can do to a puzzle, and what comes of it.

use std::fmt;

use super::Lines;
use crate::cell::Cell;

/// One thing that a player can do to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts the slot's piece on the board.
    Place {
        /// The tray slot, from 0.
        slot: u8,
        /// The top-left of the piece's grid; off the board where only empty cells hang over.
        at: Cell,
    },
    /// Turns the slot's piece a quarter clockwise.
    Rotate(u8),
    /// Deals a fresh piece into the slot.
    Swap(u8),
}

impl Move {
    /// A decision is any rotations, and the place or swap that ends them.
    pub(crate) fn ends_a_decision(self) -> bool {
        !matches!(self, Self::Rotate(_))
    }
}

/// The format of headless play and of a level's solution.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place { slot, at: Cell { row, col } } => write!(out, "place {slot} {row} {col}"),
            Self::Rotate(slot) => write!(out, "rotate {slot}"),
            Self::Swap(slot) => write!(out, "swap {slot}"),
        }
    }
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The slot is past the end of the tray.
    NoSuchSlot,
    /// The slot's piece has been used.
    EmptySlot,
    /// A filled cell would lie outside the playable area.
    OffBoard,
    /// A filled cell would lie on another.
    Overlap,
    /// The rules have no rotation.
    NoRotation,
    /// The grid is the same after a quarter turn.
    Symmetric,
    /// The rules have no swap.
    NoSwap,
    /// A level's list has no piece left to swap in.
    ListEmpty,
    /// A turn of a duel has only one swap.
    SwappedAlready,
}

/// What a move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub cleared: Lines,
    /// The change in score.
    pub points: i64,
}
