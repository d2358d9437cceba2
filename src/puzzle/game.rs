//! A puzzle in progress, and the one function that changes it.

use super::{Board, Lines, MAX_SIZE, Piece, Rules};
use crate::deal::Stream;

/// The most slots that a tray can have.
pub(crate) const MAX_TRAY: usize = 5;

/// One thing that a player can do to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Puts the top-left of the slot's grid at (row, col); negative where only empty cells hang over.
    Place {
        /// The tray slot, from 0.
        slot: u8,
        /// The board row, from 0 at the top.
        row: i8,
        /// The board column, from 0 at the left.
        col: i8,
    },
    /// Turns the slot's piece a quarter clockwise.
    Rotate(u8),
    /// Deals a fresh piece into the slot.
    Swap(u8),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The slot is past the end of the tray.
    #[error("the tray has no such slot")]
    NoSuchSlot,
    /// The slot's piece has been used.
    #[error("that slot is empty")]
    EmptySlot,
    /// A filled cell would lie outside the playable area.
    #[error("the piece would lie outside the board")]
    OffBoard,
    /// A filled cell would lie on another.
    #[error("the piece would cover a filled cell")]
    Overlap,
    /// The rules have no rotation.
    #[error("pieces cannot be rotated in this mode")]
    NoRotation,
    /// The grid is the same after a quarter turn.
    #[error("turning this piece changes nothing")]
    Symmetric,
    /// The rules have no swap.
    #[error("pieces cannot be swapped in this mode")]
    NoSwap,
}

/// What a move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The lines that it cleared.
    pub cleared: Lines,
    /// The change in score.
    pub points: i64,
    /// The part of `points` that came from a streak.
    pub streak_bonus: i64,
}

/// Where the score came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Pieces placed.
    pub pieces: u32,
    /// Rows, columns and boxes cleared.
    pub lines: u32,
    /// Points for placing cells.
    pub cell_points: i64,
    /// Points for clearing lines, streaks apart.
    pub line_points: i64,
    /// Points for streaks.
    pub streak_points: i64,
    /// Points paid to rotate.
    pub rotate_spent: i64,
    /// Points paid to swap.
    pub swap_spent: i64,
}

impl Tally {
    /// Points won less points paid.
    pub fn score(&self) -> i64 {
        self.cell_points + self.line_points + self.streak_points - self.rotate_spent - self.swap_spent
    }
}

/// All that a player can see and use to choose a move. It holds nothing of the coming pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The rules in force.
    pub rules: Rules,
    /// The playable area.
    pub board: Board,
    /// Slots past `rules.tray_size` are always `None`.
    pub slots: [Option<Piece>; MAX_TRAY],
    /// Placements in a row, up to now, that cleared something.
    pub streak: u32,
}

impl Position {
    /// The tray, left to right; a used slot is `None`.
    pub fn tray(&self) -> &[Option<Piece>] {
        &self.slots[..self.rules.tray_size.into()]
    }

    /// The piece in a slot.
    pub fn piece(&self, slot: u8) -> Result<Piece, Refusal> {
        self.tray().get(usize::from(slot)).ok_or(Refusal::NoSuchSlot)?.ok_or(Refusal::EmptySlot)
    }

    /// Whether no piece in the tray fits anywhere as it is turned now.
    pub fn nothing_fits(&self) -> bool {
        !self.tray().iter().flatten().any(|&piece| self.board.has_room_for(piece))
    }

    /// The lines that `piece` would clear at a place where it fits.
    pub fn would_clear(&self, piece: Piece, row: i32, col: i32) -> Lines {
        self.board.with(piece, row, col).full_lines(self.rules.boxes)
    }
}

/// A position, its score, and the deal that is still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    tally: Tally,
    stream: Stream,
    /// For each filled cell, the family of the piece that filled it, or 0. No rule reads it.
    filled_by: [[u8; MAX_SIZE]; MAX_SIZE],
}

impl Game {
    /// An empty board and the seed's first tray.
    pub fn new(rules: Rules, seed: u32) -> Self {
        let position = Position { rules, board: Board::empty(rules.board_size), slots: [None; MAX_TRAY], streak: 0 };
        let mut game =
            Self { position, tally: Tally::default(), stream: Stream::new(seed), filled_by: Default::default() };
        game.refill();
        game
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The score and its parts.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The [family](Piece::family) of the piece that filled a cell, or 0 if none did; `None` if the cell is empty.
    pub fn filled_by(&self, row: usize, col: usize) -> Option<u8> {
        self.position.board.is_filled(row, col).then(|| self.filled_by[row][col])
    }

    /// Whether no move is left: nothing fits, and the rules have no swap.
    pub fn is_over(&self) -> bool {
        self.position.rules.swap_cost.is_none() && self.position.nothing_fits()
    }

    /// Replaces the board and the tray. Missing slots count as used, and refill as the rules say.
    pub fn load(&mut self, board: Board, tray: &[Option<Piece>]) {
        self.position.board = board;
        self.position.streak = 0;
        for slot in 0..self.position.rules.tray_size.into() {
            self.position.slots[slot] = tray.get(slot).copied().flatten();
        }
        if self.position.tray().iter().all(Option::is_none) {
            self.refill();
        }
    }

    /// Makes one move, or refuses it and leaves the game unchanged.
    pub fn apply(&mut self, action: Move) -> Result<Outcome, Refusal> {
        let rules = self.position.rules;
        let (slot, piece, cost) = match action {
            Move::Place { slot, row, col } => return self.place(slot, row.into(), col.into()),
            Move::Rotate(slot) => {
                let cost = i64::from(rules.rotate_cost.ok_or(Refusal::NoRotation)?);
                let piece = self.position.piece(slot)?;
                if piece.rotated() == piece {
                    return Err(Refusal::Symmetric);
                }
                self.tally.rotate_spent += cost;
                (slot, piece.rotated(), cost)
            }
            Move::Swap(slot) => {
                let cost = i64::from(rules.swap_cost.ok_or(Refusal::NoSwap)?);
                self.position.piece(slot)?;
                self.tally.swap_spent += cost;
                (slot, rules.pieces.deal(&mut self.stream), cost)
            }
        };
        self.position.slots[usize::from(slot)] = Some(piece);
        Ok(Outcome { points: -cost, ..Outcome::default() })
    }

    fn place(&mut self, slot: u8, row: i32, col: i32) -> Result<Outcome, Refusal> {
        let Position { rules, board, streak, .. } = self.position;
        let piece = self.position.piece(slot)?;
        if !board.fits(piece, row, col) {
            return Err(if board.contains(piece, row, col) { Refusal::Overlap } else { Refusal::OffBoard });
        }
        let family = piece.family();
        for (down, right) in piece.cells() {
            self.filled_by[(row + down) as usize][(col + right) as usize] = family;
        }

        // Find every full line before removing any: a row and a column can share a cell.
        let board = board.with(piece, row, col);
        let cleared = board.full_lines(rules.boxes);
        self.position.board = board.without(cleared);

        let before = self.tally.score();
        let clears = cleared.count() > 0;
        let streak_bonus = if clears { rules.streak_bonus(streak) } else { 0 };
        self.position.streak = if clears { streak + 1 } else { 0 };
        self.tally.pieces += 1;
        self.tally.lines += cleared.count();
        self.tally.cell_points += i64::from(piece.cell_count()) * i64::from(rules.cell_points);
        self.tally.line_points += rules.clear_points(cleared.count());
        self.tally.streak_points += streak_bonus;

        self.position.slots[usize::from(slot)] = None;
        if rules.refill_at_once || self.position.tray().iter().all(Option::is_none) {
            self.refill();
        }
        Ok(Outcome { cleared, points: self.tally.score() - before, streak_bonus })
    }

    fn refill(&mut self) {
        let rules = self.position.rules;
        for slot in &mut self.position.slots[..rules.tray_size.into()] {
            slot.get_or_insert_with(|| rules.pieces.deal(&mut self.stream));
        }
    }
}
