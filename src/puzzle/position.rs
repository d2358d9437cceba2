//! A board and a tray, and the rule for placing a piece.

use super::scoring::Points;
use super::{Board, Lines, Piece, Placed, Refusal, Rules, Streak};
use crate::cell::Cell;

/// The most slots that a tray can have.
pub(crate) const MAX_TRAY: usize = 5;

/// All that a player can see and use to choose a move. It holds nothing of the pieces that a deck will deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    /// The playable area.
    pub board: Board,
    /// Slots past `rules.tray_size` are always `None`.
    pub slots: [Option<Piece>; MAX_TRAY],
    /// The chain of clearing moves up to now. In `eight` it is the combo.
    pub streak: Streak,
}

impl Position {
    /// The tray, left to right; a used slot is `None`.
    pub fn tray(&self) -> &[Option<Piece>] {
        &self.slots[..self.rules.tray_size.into()]
    }

    pub fn piece(&self, slot: u8) -> Result<Piece, Refusal> {
        let content = self.tray().get(usize::from(slot)).ok_or(Refusal::NoSuchSlot)?;
        content.ok_or(Refusal::EmptySlot)
    }

    pub(super) fn is_tray_used_up(&self) -> bool {
        self.tray().iter().all(Option::is_none)
    }

    /// Whether no piece in the tray fits anywhere as it is turned now.
    pub fn nothing_fits(&self) -> bool {
        !self.tray().iter().flatten().any(|&piece| self.board.has_room_for(piece))
    }

    /// Whether `piece` fits somewhere in one of its turns.
    pub(crate) fn could_fit(&self, piece: Piece) -> bool {
        (0..4).any(|turns| self.board.has_room_for(piece.turned(turns)))
    }

    /// Whether no piece in the tray fits anywhere, however it is turned.
    pub(crate) fn is_jammed(&self) -> bool {
        !self.tray().iter().flatten().any(|&piece| self.could_fit(piece))
    }

    /// Every line that some piece of the tray would clear, in some turn and place.
    pub(crate) fn lines_within_reach(&self) -> Lines {
        let turned = self.tray().iter().flatten().flat_map(|piece| [0, 1, 2, 3].map(|turns| piece.turned(turns)));
        let clears = turned.flat_map(|piece| self.board.places(piece).map(move |at| self.would_clear(piece, at)));
        clears.fold(Lines::default(), |all, lines| all | lines)
    }

    /// Whether the rules allow rotation, but a turn would give the slot's piece the same shape again.
    ///
    /// [`Game::apply`](super::Game::apply) still accepts such a turn if it shifts the shape within its grid: stored matches hold them.
    pub fn is_idle_turn(&self, slot: u8) -> bool {
        self.rules.rotate_cost.is_some() && self.piece(slot).is_ok_and(|piece| !piece.turning_changes_shape())
    }

    /// The lines that `piece` would clear at a place where it fits.
    pub fn would_clear(&self, piece: Piece, at: Cell) -> Lines {
        self.board.with(piece, at).full_lines(&self.rules)
    }

    /// Puts a slot's piece on the board, clears what is full and carries the streak on. It deals nothing.
    pub fn place(&mut self, slot: u8, at: Cell) -> Result<(Lines, Points), Refusal> {
        let piece = self.piece(slot)?;
        if !self.board.fits(piece, at) {
            return Err(if self.board.contains(piece, at) { Refusal::Overlap } else { Refusal::OffBoard });
        }
        // Find every full line before removing any: a row and a column can share a cell.
        let filled = self.board.with(piece, at);
        let cleared = filled.full_lines(&self.rules);
        self.board = filled.without(cleared);
        self.slots[usize::from(slot)] = None;

        let placed = Placed { cells: piece.cell_count(), lines: cleared.count(), empties_board: self.board.is_empty() };
        let (points, streak) = self.rules.score(self.streak, placed);
        self.streak = streak;
        Ok((cleared, points))
    }
}
