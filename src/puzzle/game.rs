//! A puzzle in progress, and the one function that changes it.

use std::sync::Arc;

use super::dealer::Dealer;
use super::scoring::Tally;
use super::{
    Board, Level, MAX_SIZE, MAX_TRAY, Move, Outcome, Piece, Position, Refusal, Rules, Streak, Tile, UNUSED_PIECE_POINTS,
};
use crate::cell::Cell;
use crate::stream::Stream;

/// A position, its score, and the deal that is still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    tally: Tally,
    dealer: Dealer,
    /// For each filled cell, the family of the piece that filled it, or 0. No rule reads it.
    filled_by: [[u8; MAX_SIZE]; MAX_SIZE],
    /// The cells of a level that still hold a gem.
    gems: Board,
}

impl Game {
    /// An empty board and the seed's first tray.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self::dealt_by(Dealer::Deck(Stream::new(seed)), rules)
    }

    /// The start of a level.
    pub(crate) fn of_level(level: Arc<Level>) -> Self {
        let mut game = Self::dealt_by(Dealer::List(level.clone(), 0), level.rules());
        game.lay_out(&level);
        game
    }

    pub(super) fn dealt_by(mut dealer: Dealer, rules: Rules) -> Self {
        let board = Board::empty(rules.board_size);
        let mut position = Position { rules, board, slots: [None; MAX_TRAY], streak: Streak::default() };
        dealer.refill(&mut position);
        Self { position, tally: Tally::default(), dealer, filled_by: Default::default(), gems: board }
    }

    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        if let Dealer::List(level, _) = &self.dealer { Some(level) } else { None }
    }

    fn lay_out(&mut self, level: &Level) {
        self.position.board = level.mosaic.board();
        self.gems = level.mosaic.gems();
        for (cell, tile) in level.mosaic.tiles() {
            if let Tile::Block(family) = tile {
                self.filled_by[cell.row as usize][cell.col as usize] = family;
            }
        }
    }

    pub(crate) fn gems(&self) -> &Board {
        &self.gems
    }

    /// The pieces of a level that have yet to reach the tray, next first.
    pub(crate) fn upcoming(&self) -> &[Piece] {
        self.dealer.upcoming()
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

    /// Whether a level is solved, or no piece that could still be had fits.
    pub fn is_over(&self) -> bool {
        match self.level() {
            Some(_) => self.is_solved() || !self.pieces_left().any(|piece| self.position.could_fit(piece)),
            None => self.position.rules.swap_cost.is_none() && self.position.nothing_fits(),
        }
    }

    /// Replaces the board and the tray, and ends the streak. Missing slots count as used, and refill as the rules say.
    pub fn load(&mut self, board: Board, tray: &[Option<Piece>]) {
        self.position.board = board;
        self.position.streak = Streak::default();
        self.gems = Board::of_cells(board.size() as u8, self.gems.cells().filter(|&gem| board.is_filled(gem)));
        for slot in 0..self.position.rules.tray_size.into() {
            self.position.slots[slot] = tray.get(slot).copied().flatten();
        }
        if self.position.is_tray_used_up() {
            self.dealer.refill(&mut self.position);
        }
    }

    /// Takes over a duel's board, on which `cells` have just been filled in the colour of `family`.
    pub(super) fn share(&mut self, board: Board, cells: impl Iterator<Item = Cell>, family: u8) {
        self.position.board = board;
        self.colour(cells, family);
    }

    fn colour(&mut self, cells: impl Iterator<Item = Cell>, family: u8) {
        for cell in cells {
            self.filled_by[cell.row as usize][cell.col as usize] = family;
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
        let cost = i64::from(self.position.rules.swap_cost.ok_or(Refusal::NoSwap)?);
        // Only a slot that holds a piece can be swapped.
        self.position.piece(slot)?;
        let fresh = self.dealer.next_piece(&self.position.rules).ok_or(Refusal::ListEmpty)?;
        self.tally.swap_spent += cost;
        self.position.slots[usize::from(slot)] = Some(fresh);
        Ok(Outcome { points: -cost, ..Outcome::default() })
    }

    fn place(&mut self, slot: u8, at: Cell) -> Result<Outcome, Refusal> {
        let piece = self.position.piece(slot)?;
        let (cleared, points) = self.position.place(slot, at)?;
        self.colour(piece.cells().map(|offset| at + offset), piece.family());
        self.tally.add(cleared.count(), points);
        self.tally.longest_streak = self.tally.longest_streak.max(self.position.streak.length);
        if self.position.rules.refill_at_once || self.position.is_tray_used_up() {
            self.dealer.refill(&mut self.position);
        }
        self.gems = self.gems.without(cleared);
        if self.is_solved() {
            self.tally.unused_points = self.pieces_left().count() as i64 * UNUSED_PIECE_POINTS;
        }
        Ok(Outcome { cleared, points: points.total() + self.tally.unused_points })
    }
}
