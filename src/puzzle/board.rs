//! The playable area, one bit a cell. The border is only drawn, so it never counts towards a line.

use std::ops::{BitAnd, BitOr};

use super::{Piece, Rules};
use crate::cell::Cell;
use crate::picture::{self, GridTextError};

/// The longest side of any board.
pub(crate) const MAX_SIZE: usize = 20;
/// Cells along a box, and boxes along a board that has them.
const BOX_SIDE: usize = 3;
/// One row of the leftmost box.
const BOX_ROW: u32 = 0b111;

/// A square of filled and empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Bit `col` of `rows[row]` is set where the cell is filled; row 0 is the top.
    rows: [u32; MAX_SIZE],
    size: u8,
}

/// A set of rows, columns and 3×3 boxes, one bit each. Boxes count in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// Bit `row`.
    pub rows: u32,
    /// Bit `col`.
    pub cols: u32,
    /// Bit `3 * (row / 3) + col / 3`.
    pub boxes: u32,
}

impl Lines {
    /// Rows, columns and boxes together.
    pub fn count(self) -> u32 {
        self.rows.count_ones() + self.cols.count_ones() + self.boxes.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.count() == 0
    }

    /// Whether the cell lies in any of these lines.
    pub fn contains(self, cell: Cell) -> bool {
        cell.indices(MAX_SIZE, MAX_SIZE).is_some_and(|(row, col)| has_bit(self.columns_covered(row), col))
    }

    /// The rows, from 0 at the top.
    pub fn row_numbers(self) -> impl Iterator<Item = u8> + Clone {
        set_bits(self.rows)
    }

    /// The columns, from 0 at the left.
    pub fn col_numbers(self) -> impl Iterator<Item = u8> + Clone {
        set_bits(self.cols)
    }

    /// The boxes, from 0 in reading order.
    pub fn box_numbers(self) -> impl Iterator<Item = u8> + Clone {
        set_bits(self.boxes)
    }

    /// A bit for each cell of `row` that lies in any of these lines.
    fn columns_covered(self, row: usize) -> u32 {
        if has_bit(self.rows, row) {
            return u32::MAX;
        }
        let first_box = row / BOX_SIDE * BOX_SIDE;
        let mut covered = self.cols;
        for across in 0..BOX_SIDE {
            if has_bit(self.boxes, first_box + across) {
                covered |= BOX_ROW << (across * BOX_SIDE);
            }
        }
        covered
    }
}

impl BitOr for Lines {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { rows: self.rows | other.rows, cols: self.cols | other.cols, boxes: self.boxes | other.boxes }
    }
}

impl BitAnd for Lines {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { rows: self.rows & other.rows, cols: self.cols & other.cols, boxes: self.boxes & other.boxes }
    }
}

fn has_bit(bits: u32, index: usize) -> bool {
    bits >> index & 1 == 1
}

/// The indices of the set bits, lowest first.
fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as u8)
    })
}

impl Board {
    /// An empty board with `size` cells a side, at most [`MAX_SIZE`].
    pub fn empty(size: u8) -> Self {
        Self { rows: [0; MAX_SIZE], size }
    }

    /// Reads `size` rows of `#` and `.`, top first.
    pub fn from_picture<S: AsRef<str>>(picture: &[S], size: u8) -> Result<Self, GridTextError> {
        let mut board = Self::empty(size);
        let size = board.size();
        board.rows[..size].copy_from_slice(&picture::parse(picture, size, size)?);
        Ok(board)
    }

    /// A board on which these cells, which must lie on it, are filled.
    pub(crate) fn of_cells(size: u8, cells: impl Iterator<Item = Cell>) -> Self {
        cells.fold(Self::empty(size), |board, cell| board.with(Piece::SINGLE, cell))
    }

    /// The filled cells, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.rows()).flat_map(|(row, &bits)| set_bits(bits).map(move |col| Cell::new(row, col as i8)))
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The rows, top first; bit `col` is set where the cell is filled.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.size()]
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.rows == [0; MAX_SIZE]
    }

    /// Whether the cell is on the board and filled.
    pub fn is_filled(&self, cell: Cell) -> bool {
        cell.indices(self.size(), self.size()).is_some_and(|(row, col)| has_bit(self.rows[row], col))
    }

    /// Whether the cell is on the board and empty.
    pub fn is_free(&self, cell: Cell) -> bool {
        cell.indices(self.size(), self.size()).is_some_and(|(row, col)| !has_bit(self.rows[row], col))
    }

    pub fn filled_count(&self) -> u32 {
        self.rows().iter().map(|row| row.count_ones()).sum()
    }

    /// How many cells are empty.
    pub fn free_count(&self) -> u32 {
        self.rows().iter().map(|row| (!row & self.full_row()).count_ones()).sum()
    }

    pub fn row_fill(&self, row: usize) -> u32 {
        self.rows[row].count_ones()
    }

    /// Filled cells in a column.
    pub fn col_fill(&self, col: usize) -> u32 {
        self.rows().iter().map(|row| row >> col & 1).sum()
    }

    /// Whether every filled cell of `piece` meets an empty cell, with its grid's top-left at `at`.
    pub fn fits(&self, piece: Piece, at: Cell) -> bool {
        piece.cells().all(|offset| self.is_free(at + offset))
    }

    /// Whether every filled cell of `piece` lies on the playable area.
    pub fn contains(&self, piece: Piece, at: Cell) -> bool {
        Self::empty(self.size).fits(piece, at)
    }

    /// Every cell at which `piece` fits, in reading order.
    pub fn places(&self, piece: Piece) -> impl Iterator<Item = Cell> + '_ {
        let margin = piece.margin();
        let shape = piece.trimmed();
        let top_rows = 0..(self.size() + 1).saturating_sub(shape.height());
        top_rows.flat_map(move |top| {
            // Bit `col` survives if the shape's left edge can stand there, so all columns are tested at once.
            let mut open = u32::MAX;
            for offset in shape.cells() {
                let free = !self.rows[top + offset.row as usize] & self.full_row();
                open &= free >> offset.col;
            }
            set_bits(open).map(move |left| Cell::new(top as i8, left as i8) - margin)
        })
    }

    /// Whether `piece` fits anywhere.
    pub fn has_room_for(&self, piece: Piece) -> bool {
        self.places(piece).next().is_some()
    }

    /// The board with `piece` added where it [`fits`](Self::fits), before any line is cleared.
    pub fn with(mut self, piece: Piece, at: Cell) -> Self {
        for (row, &cells) in (at.row..).zip(piece.rows()).filter(|(_, cells)| **cells != 0) {
            // Only empty columns hang over the left edge, so the rotation wraps no cell to the other end.
            self.rows[row as usize] |= u32::from(cells).rotate_left(at.col as u32);
        }
        self
    }

    /// Every full row and column, and every full box if the rules have boxes.
    pub fn full_lines(&self, rules: &Rules) -> Lines {
        let mut lines = Lines { cols: self.full_row(), ..Lines::default() };
        for (index, &row) in self.rows().iter().enumerate() {
            lines.rows |= u32::from(row == self.full_row()) << index;
            lines.cols &= row;
        }
        if rules.boxes {
            for index in 0..BOX_SIDE * BOX_SIDE {
                let top = index / BOX_SIDE * BOX_SIDE;
                let left = index % BOX_SIDE * BOX_SIDE;
                let is_full = self.rows[top..top + BOX_SIDE].iter().all(|row| row >> left & BOX_ROW == BOX_ROW);
                lines.boxes |= u32::from(is_full) << index;
            }
        }
        lines
    }

    /// The board with `lines` emptied. Nothing falls.
    pub fn without(mut self, lines: Lines) -> Self {
        for (index, row) in self.rows.iter_mut().take(self.size.into()).enumerate() {
            *row &= !lines.columns_covered(index);
        }
        self
    }

    fn full_row(&self) -> u32 {
        (1 << self.size) - 1
    }
}
