//! A puzzle in progress, and the one function that changes it.

use super::scoring::Points;
use super::{Board, Lines, MAX_SIZE, Piece, Placed, Rules, Streak};
use crate::cell::Cell;
use crate::stream::Stream;

/// The most slots that a tray can have.
pub(crate) const MAX_TRAY: usize = 5;
/// A fair deal gives single cells if none of this many trays can be placed.
const FAIR_DRAWS: u32 = 200;

/// One thing that a player can do to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// What a move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The lines that it cleared.
    pub cleared: Lines,
    /// The change in score.
    pub points: i64,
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
    /// Points for leaving the board empty.
    pub empty_board_points: i64,
    /// Points paid to rotate.
    pub rotate_spent: i64,
    /// Points paid to swap.
    pub swap_spent: i64,
}

impl Tally {
    /// Points won less points paid.
    pub fn score(&self) -> i64 {
        let won = self.cell_points + self.line_points + self.streak_points + self.empty_board_points;
        won - self.rotate_spent - self.swap_spent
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
    /// The chain of clearing moves up to now. In `eight` it is the combo.
    pub streak: Streak,
}

impl Position {
    /// The tray, left to right; a used slot is `None`.
    pub fn tray(&self) -> &[Option<Piece>] {
        &self.slots[..self.rules.tray_size.into()]
    }

    /// The piece in a slot.
    pub fn piece(&self, slot: u8) -> Result<Piece, Refusal> {
        let content = self.tray().get(usize::from(slot)).ok_or(Refusal::NoSuchSlot)?;
        content.ok_or(Refusal::EmptySlot)
    }

    /// Whether no piece in the tray fits anywhere as it is turned now.
    pub fn nothing_fits(&self) -> bool {
        !self.tray().iter().flatten().any(|&piece| self.board.has_room_for(piece))
    }

    /// Whether the rules allow rotation, but a turn would give the slot's piece the same shape again.
    ///
    /// [`Game::apply`] still accepts such a turn if it shifts the shape within its grid: stored matches hold them.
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
        let board = Board::empty(rules.board_size);
        let position = Position { rules, board, slots: [None; MAX_TRAY], streak: Streak::default() };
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
    pub fn filled_by(&self, cell: Cell) -> Option<u8> {
        self.position.board.is_filled(cell).then(|| self.filled_by[cell.row as usize][cell.col as usize])
    }

    /// Whether no move is left: nothing fits, and the rules have no swap.
    pub fn is_over(&self) -> bool {
        self.position.rules.swap_cost.is_none() && self.position.nothing_fits()
    }

    /// Replaces the board and the tray, and ends the streak. Missing slots count as used, and refill as the rules say.
    pub fn load(&mut self, board: Board, tray: &[Option<Piece>]) {
        self.position.board = board;
        self.position.streak = Streak::default();
        for slot in 0..self.position.rules.tray_size.into() {
            self.position.slots[slot] = tray.get(slot).copied().flatten();
        }
        if self.position.tray().iter().all(Option::is_none) {
            self.refill();
        }
    }

    /// Makes one move, or refuses it and leaves the game unchanged.
    pub fn apply(&mut self, made: Move) -> Result<Outcome, Refusal> {
        #[cfg(test)]
        crate::testing::count_move();
        match made {
            Move::Place { slot, at } => self.place(slot, at),
            Move::Rotate(slot) => self.rotate(slot),
            Move::Swap(slot) => self.swap(slot),
        }
    }

    fn rotate(&mut self, slot: u8) -> Result<Outcome, Refusal> {
        let cost = i64::from(self.position.rules.rotate_cost.ok_or(Refusal::NoRotation)?);
        let piece = self.position.piece(slot)?;
        let turned = piece.rotated();
        if turned == piece {
            return Err(Refusal::Symmetric);
        }
        self.tally.rotate_spent += cost;
        self.position.slots[usize::from(slot)] = Some(turned);
        Ok(Outcome { points: -cost, ..Outcome::default() })
    }

    fn swap(&mut self, slot: u8) -> Result<Outcome, Refusal> {
        let rules = self.position.rules;
        let cost = i64::from(rules.swap_cost.ok_or(Refusal::NoSwap)?);
        // Only a slot that holds a piece can be swapped.
        self.position.piece(slot)?;
        self.tally.swap_spent += cost;
        self.position.slots[usize::from(slot)] = Some(rules.deck.deal(&mut self.stream));
        Ok(Outcome { points: -cost, ..Outcome::default() })
    }

    fn place(&mut self, slot: u8, at: Cell) -> Result<Outcome, Refusal> {
        let piece = self.position.piece(slot)?;
        let (cleared, points) = self.position.place(slot, at)?;
        let family = piece.family();
        for offset in piece.cells() {
            let cell = at + offset;
            self.filled_by[cell.row as usize][cell.col as usize] = family;
        }

        self.tally.pieces += 1;
        self.tally.lines += cleared.count();
        self.tally.cell_points += points.cells;
        self.tally.line_points += points.lines;
        self.tally.streak_points += points.streak;
        self.tally.empty_board_points += points.empty_board;

        if self.position.rules.refill_at_once || self.position.tray().iter().all(Option::is_none) {
            self.refill();
        }
        Ok(Outcome { cleared, points: points.total() })
    }

    fn refill(&mut self) {
        let rules = self.position.rules;
        if rules.fair_deal {
            return self.deal_fairly();
        }
        for slot in &mut self.position.slots[..rules.tray_size.into()] {
            if slot.is_none() {
                *slot = Some(rules.deck.deal(&mut self.stream));
            }
        }
    }

    /// Deals the first tray of its stream that can be placed whole.
    ///
    /// Each tray has a stream of its own, so one that is drawn again changes none of those after it.
    fn deal_fairly(&mut self) {
        let rules = self.position.rules;
        let tray = ..usize::from(rules.tray_size);
        let mut stream = self.stream;
        self.stream = stream.following();
        for _ in 0..FAIR_DRAWS {
            self.position.slots[tray].fill_with(|| Some(rules.deck.deal(&mut stream)));
            if self.position.solve().is_some() {
                return;
            }
        }
        self.position.slots[tray].fill(Some(Piece::SINGLE));
    }
}
