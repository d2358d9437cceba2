//! A piece: a small grid of filled and empty cells.

use crate::cell::Cell;
use crate::picture::{self, GridTextError};

/// The longest side of any piece's grid.
const MAX_SIDE: usize = 5;
/// How many colours pieces are shared out among.
const FAMILIES: i32 = 7;

/// A grid of up to 5×5 cells, at least one of them filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Bit `col` of `rows[row]` is set where the cell is filled.
    rows: [u8; MAX_SIDE],
    height: u8,
    width: u8,
}

impl Piece {
    /// One cell.
    pub const SINGLE: Self = Self { rows: [1, 0, 0, 0, 0], height: 1, width: 1 };

    /// The 3×3 piece whose cell (row, col) is bit `3 * row + col`; `None` if all nine are empty.
    pub fn from_nine_bits(bits: u32) -> Option<Self> {
        let row = |index: u32| (bits >> (3 * index) & 0b111) as u8;
        (bits & 0x1ff != 0).then(|| Self { rows: [row(0), row(1), row(2), 0, 0], height: 3, width: 3 })
    }

    /// What [`from_nine_bits`](Self::from_nine_bits) makes this 3×3 piece from.
    pub(crate) fn nine_bits(self) -> u32 {
        self.rows().iter().rev().fold(0, |bits, &row| bits << 3 | u32::from(row))
    }

    /// Reads rows of `#` and `.`, top first.
    pub fn from_picture<S: AsRef<str>>(picture: &[S]) -> Result<Self, GridTextError> {
        let width = picture.first().map_or(0, |row| row.as_ref().chars().count());
        if picture.len() > MAX_SIDE || width > MAX_SIDE {
            return Err(GridTextError::PieceTooLarge { max_side: MAX_SIDE });
        }
        let mut rows = [0; MAX_SIDE];
        for (row, bits) in rows.iter_mut().zip(picture::parse(picture, width, picture.len())?) {
            *row = bits as u8;
        }
        if rows == [0; MAX_SIDE] {
            return Err(GridTextError::EmptyPiece);
        }
        Ok(Self { rows, height: picture.len() as u8, width: width as u8 })
    }

    /// Rows of `#` and `.`, top first.
    pub fn picture(self) -> Vec<String> {
        picture::draw(self.rows().iter().map(|&row| row.into()), self.width())
    }

    /// Rows in the grid, empty ones included.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// Columns in the grid, empty ones included.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The grid's rows, top first; bit `col` is set where the cell is filled.
    pub fn rows(&self) -> &[u8] {
        &self.rows[..self.height()]
    }

    /// The filled cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.height(), self.width()).filter(move |cell| self.rows[cell.row as usize] >> cell.col & 1 == 1)
    }

    pub fn cell_count(self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// A number from 1 to 7 that picks the colour. Turning keeps it, and similar shapes seldom share it.
    pub fn family(self) -> u8 {
        // Both sums are the same however the piece is turned. The second changes its sign in a mirror.
        let mut squared_distances = 0;
        let mut handedness = 0;
        for cell in self.cells() {
            for other in self.cells().filter(|&other| other < cell) {
                let [down, across] = [(cell - other).row, (cell - other).col].map(i32::from);
                squared_distances += down * down + across * across;
                handedness += down * across * (down * down - across * across);
            }
        }
        ((squared_distances + self.cell_count() as i32 + i32::from(handedness > 0)) % FAMILIES + 1) as u8
    }

    /// One quarter turn clockwise inside the grid.
    pub fn rotated(self) -> Self {
        let mut rows = [0; MAX_SIDE];
        for Cell { row, col } in self.cells() {
            rows[col as usize] |= 1 << (self.height as i8 - 1 - row);
        }
        Self { rows, height: self.width, width: self.height }
    }

    /// `turns` quarter turns clockwise.
    pub fn turned(self, turns: u8) -> Self {
        (0..turns).fold(self, |piece, _| piece.rotated())
    }

    /// The empty rows above, and the empty columns left of, the filled cells.
    pub fn margin(self) -> Cell {
        let top = self.rows.iter().take_while(|&&row| row == 0).count();
        let left = self.rows.iter().fold(0, |all, row| all | row).trailing_zeros();
        Cell::new(top as i8, left as i8)
    }

    /// The same shape in its bounding box.
    pub fn trimmed(self) -> Self {
        let margin = self.margin();
        let mut trimmed = Self { rows: [0; MAX_SIDE], height: 0, width: 0 };
        for Cell { row, col } in self.cells().map(|cell| cell - margin) {
            trimmed.rows[row as usize] |= 1 << col;
            trimmed.height = trimmed.height.max(row as u8 + 1);
            trimmed.width = trimmed.width.max(col as u8 + 1);
        }
        trimmed
    }

    /// The same cells in a 3×3 grid, if its own grid is no larger.
    pub fn framed(self) -> Option<Self> {
        (self.height <= 3 && self.width <= 3).then_some(Self { height: 3, width: 3, ..self })
    }

    /// Whether a quarter turn gives a different shape, not just the same one elsewhere in the grid.
    pub fn turning_changes_shape(self) -> bool {
        self.rotated().trimmed() != self.trimmed()
    }

    /// Whether every filled cell reaches every other through shared edges.
    pub fn is_connected(self) -> bool {
        // Eight bits a row, so that a sideways shift never wraps into the next row's cells.
        let all = self.rows.iter().rev().fold(0u64, |all, &row| all << 8 | u64::from(row));
        let mut reached = 1 << all.trailing_zeros();
        loop {
            let grown = (reached | reached << 1 | reached >> 1 | reached << 8 | reached >> 8) & all;
            if grown == reached {
                return reached == all;
            }
            reached = grown;
        }
    }
}
