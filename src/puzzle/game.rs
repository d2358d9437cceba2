//! A puzzle in progress, and the one function that changes it.

use std::fmt;

use super::scoring::Points;
use super::{Board, Goal, Level, Lines, MAX_SIZE, Piece, Placed, Rules, Streak, Tile, UNUSED_PIECE_POINTS};
use crate::cell::Cell;
use crate::stream::Stream;

/// The most slots that a tray can have.
pub(crate) const MAX_TRAY: usize = 5;
/// A fair deal gives single cells if none of this many trays can be placed.
const FAIR_DRAWS: u32 = 200;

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

/// As headless play and a level's solution write it.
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
    /// Points for the pieces that a solved level did not need.
    pub unused_points: i64,
    /// Points paid to rotate.
    pub rotate_spent: i64,
    /// Points paid to swap.
    pub swap_spent: i64,
}

impl Tally {
    /// Points won less points paid.
    pub fn score(&self) -> i64 {
        let bonuses = self.streak_points + self.empty_board_points + self.unused_points;
        let won = self.cell_points + self.line_points + bonuses;
        won - self.rotate_spent - self.swap_spent
    }
}

/// All that a player can see and use to choose a move. It holds nothing of the pieces that a deck will deal.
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

    /// Whether `piece` fits somewhere in one of its turns.
    pub(crate) fn could_fit(&self, piece: Piece) -> bool {
        (0..4).any(|turns| self.board.has_room_for(piece.turned(turns)))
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
    /// The cells of a level that still hold a gem.
    gems: Board,
    /// How many of a level's pieces have reached the tray.
    dealt: usize,
}

impl Game {
    /// An empty board and the seed's first tray, or the start of the rules' level.
    pub fn new(rules: Rules, seed: u32) -> Self {
        let board = Board::empty(rules.board_size);
        let position = Position { rules, board, slots: [None; MAX_TRAY], streak: Streak::default() };
        let mut game = Self {
            position,
            tally: Tally::default(),
            stream: Stream::new(seed),
            filled_by: Default::default(),
            gems: board,
            dealt: 0,
        };
        if let Some(level) = game.level() {
            game.lay_out(level);
        }
        game.refill();
        game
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

    /// The level, if this is one.
    pub(crate) fn level(&self) -> Option<&'static Level> {
        self.position.rules.level.map(|level| level.as_ref())
    }

    /// The cells that still hold a gem.
    pub(crate) fn gems(&self) -> &Board {
        &self.gems
    }

    /// The pieces of a level that have yet to reach the tray, next first.
    pub(crate) fn upcoming(&self) -> &'static [Piece] {
        self.level().map_or(&[], |level| &level.pieces[self.dealt..])
    }

    /// The tray's pieces, and then the upcoming ones.
    pub(crate) fn pieces_left(&self) -> impl Iterator<Item = Piece> {
        self.position.tray().iter().flatten().chain(self.upcoming()).copied()
    }

    /// Whether this is a level whose goal has been reached.
    pub(crate) fn is_solved(&self) -> bool {
        self.level().is_some_and(|level| match level.goal {
            Goal::Gems => self.gems.is_empty(),
            Goal::Empty => self.position.board.is_empty(),
            Goal::Lines(count) => self.tally.lines >= count.into(),
        })
    }

    /// What a level's score has earned: none until its goal is reached.
    pub(crate) fn stars(&self) -> u8 {
        self.level().filter(|_| self.is_solved()).map_or(0, |level| level.stars(self.tally.score()))
    }

    /// Whether the two have the same board and pieces, whatever they have scored.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        let essence = |game: &Self| (game.position.board, game.position.slots, game.gems, game.dealt, game.tally.lines);
        essence(self) == essence(other)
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
        let cost = i64::from(self.position.rules.swap_cost.ok_or(Refusal::NoSwap)?);
        // Only a slot that holds a piece can be swapped.
        self.position.piece(slot)?;
        let fresh = self.next_piece().ok_or(Refusal::ListEmpty)?;
        self.tally.swap_spent += cost;
        self.position.slots[usize::from(slot)] = Some(fresh);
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
        self.gems = self.gems.without(cleared);
        if self.is_solved() {
            self.tally.unused_points = self.pieces_left().count() as i64 * UNUSED_PIECE_POINTS;
        }
        Ok(Outcome { cleared, points: points.total() + self.tally.unused_points })
    }

    /// `None` once a level's list has run out.
    fn next_piece(&mut self) -> Option<Piece> {
        if self.level().is_none() {
            return Some(self.position.rules.deck.deal(&mut self.stream));
        }
        let next = *self.upcoming().first()?;
        self.dealt += 1;
        Some(next)
    }

    fn refill(&mut self) {
        let rules = self.position.rules;
        if rules.fair_deal {
            return self.deal_fairly();
        }
        for slot in 0..rules.tray_size.into() {
            if self.position.slots[slot].is_none() {
                self.position.slots[slot] = self.next_piece();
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
