//! The playable area, one bit a cell. The border is only drawn, so it never counts towards a line.

use super::Piece;
use crate::picture;

/// The longest side of any board.
pub(crate) const MAX_SIZE: usize = 20;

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

    /// Whether the cell lies in any of them.
    pub fn contains(self, row: usize, col: usize) -> bool {
        self.columns_covered(row) >> col & 1 == 1
    }

    fn columns_covered(self, row: usize) -> u32 {
        if self.rows >> row & 1 == 1 {
            return u32::MAX;
        }
        let band = self.boxes >> (row / 3 * 3);
        (0..3).filter(|index| band >> index & 1 == 1).fold(self.cols, |cols, index| cols | 7 << (3 * index))
    }

    /// Names them as a player counts, from 1: "row 3 and column 7".
    pub fn describe(self) -> String {
        let named = |noun: &'static str, bits: u32| {
            (0..32).filter(move |index| bits >> index & 1 == 1).map(move |index| format!("{noun} {}", index + 1))
        };
        let mut names: Vec<_> =
            named("row", self.rows).chain(named("column", self.cols)).chain(named("box", self.boxes)).collect();
        match names.pop() {
            Some(last) if names.is_empty() => last,
            Some(last) => format!("{} and {last}", names.join(", ")),
            None => "nothing".into(),
        }
    }
}

impl Board {
    /// An empty board with `size` cells a side, at most [`MAX_SIZE`].
    pub fn empty(size: u8) -> Self {
        Self { rows: [0; MAX_SIZE], size }
    }

    /// Reads `size` rows of `#` and `.`, top first.
    pub fn from_picture<S: AsRef<str>>(picture: &[S], size: u8) -> Result<Self, String> {
        let mut board = Self::empty(size);
        let size = board.size();
        board.rows[..size].copy_from_slice(&picture::parse(picture, size, size)?);
        Ok(board)
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The rows, top first; bit `col` is set where the cell is filled.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.size()]
    }

    /// Whether the cell is filled.
    pub fn is_filled(&self, row: usize, col: usize) -> bool {
        self.rows[row] >> col & 1 == 1
    }

    /// Whether the cell is on the board and empty.
    pub fn is_free(&self, row: i32, col: i32) -> bool {
        let inside = 0..i32::from(self.size);
        inside.contains(&row) && inside.contains(&col) && !self.is_filled(row as usize, col as usize)
    }

    /// Filled cells in a row.
    pub fn row_fill(&self, row: usize) -> u32 {
        self.rows[row].count_ones()
    }

    /// Filled cells in a column.
    pub fn col_fill(&self, col: usize) -> u32 {
        self.rows().iter().map(|row| row >> col & 1).sum()
    }

    /// Whether every filled cell of `piece` meets an empty cell, with its grid's top-left at (row, col).
    pub fn fits(&self, piece: Piece, row: i32, col: i32) -> bool {
        piece.cells().all(|(down, right)| self.is_free(row + down, col + right))
    }

    /// Whether every filled cell of `piece` lies on the playable area.
    pub fn contains(&self, piece: Piece, row: i32, col: i32) -> bool {
        Self::empty(self.size).fits(piece, row, col)
    }

    /// Every (row, col) at which `piece` fits, in reading order.
    pub fn places(&self, piece: Piece) -> impl Iterator<Item = (i32, i32)> + '_ {
        let (top, left) = piece.margin();
        let shape = piece.trimmed();
        (0..(self.size() + 1).saturating_sub(shape.height())).flat_map(move |row| {
            // Bit `col` survives if the shape's left edge can stand there: one AND a cell tests a whole row.
            let free = |down: i32| !self.rows[row + down as usize] & self.full_row();
            let mut open = shape.cells().fold(u32::MAX, |open, (down, right)| open & free(down) >> right);
            std::iter::from_fn(move || {
                let col = (open != 0).then(|| open.trailing_zeros())?;
                open &= open - 1;
                Some((row as i32 - top, col as i32 - left))
            })
        })
    }

    /// Whether `piece` fits anywhere.
    pub fn has_room_for(&self, piece: Piece) -> bool {
        self.places(piece).next().is_some()
    }

    /// The board with `piece` added where it [`fits`](Self::fits), before any line is cleared.
    pub fn with(mut self, piece: Piece, row: i32, col: i32) -> Self {
        for (down, right) in piece.cells() {
            self.rows[(row + down) as usize] |= 1 << (col + right);
        }
        self
    }

    /// Every full row and column, and with `boxes` every full box of a 9×9 board.
    pub fn full_lines(&self, boxes: bool) -> Lines {
        let mut lines = Lines { cols: self.full_row(), ..Lines::default() };
        for (index, &row) in self.rows().iter().enumerate() {
            lines.rows |= u32::from(row == self.full_row()) << index;
            lines.cols &= row;
        }
        if boxes {
            for index in 0..9 {
                let band = &self.rows[index / 3 * 3..][..3];
                lines.boxes |= u32::from((band[0] & band[1] & band[2]) >> (index % 3 * 3) & 7 == 7) << index;
            }
        }
        lines
    }

    /// The board with `lines` emptied. Nothing falls.
    pub fn without(mut self, lines: Lines) -> Self {
        for (index, row) in self.rows.iter_mut().enumerate() {
            *row &= !lines.columns_covered(index);
        }
        self
    }

    fn full_row(&self) -> u32 {
        (1 << self.size) - 1
    }
}
