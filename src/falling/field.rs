//! The locked cells.

use super::{Kind, Rules, Tetromino};
use crate::picture;

const MAX_WIDTH: usize = *Rules::WIDTH.end() as usize;
/// Rows above the visible ones, where a piece may lock in part.
const HIDDEN_ROWS: usize = 20;
const MAX_ROWS: usize = *Rules::HEIGHT.end() as usize + HIDDEN_ROWS;

/// The well that pieces fall into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    /// Bit x of `rows[y]` is set where the cell is filled.
    rows: [u32; MAX_ROWS],
    /// What filled each cell. No rule reads it.
    kinds: [[Option<Kind>; MAX_WIDTH]; MAX_ROWS],
    width: u8,
    height: u8,
}

impl Field {
    /// An empty field of the rules' size.
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rows: [0; MAX_ROWS], kinds: [[None; MAX_WIDTH]; MAX_ROWS], width: rules.width, height: rules.height }
    }

    /// Reads the visible rows as `#` and `.`, top first.
    pub(crate) fn from_picture<S: AsRef<str>>(picture: &[S], rules: Rules) -> Result<Self, String> {
        let mut field = Self::empty(rules);
        let rows = picture::parse(picture, rules.width.into(), rules.height.into())?;
        for (row, bits) in field.rows.iter_mut().zip(rows.into_iter().rev()) {
            *row = bits;
        }
        Ok(field)
    }

    /// Columns.
    pub(crate) fn width(&self) -> i32 {
        self.width.into()
    }

    /// Visible rows.
    pub(crate) fn height(&self) -> i32 {
        self.height.into()
    }

    /// The visible rows, top first; bit x is set where the cell is filled.
    pub(crate) fn visible_rows(&self) -> Vec<u32> {
        self.rows[..self.height.into()].iter().rev().copied().collect()
    }

    /// Whether the cell is filled. Everything outside the field counts as filled.
    pub(crate) fn is_filled(&self, x: i32, y: i32) -> bool {
        let inside = x >= 0 && x < self.width() && y >= 0 && y < self.height() + HIDDEN_ROWS as i32;
        !inside || self.rows[y as usize] >> x & 1 == 1
    }

    /// The shape that filled a cell inside the field, if one did.
    pub(crate) fn kind_at(&self, x: i32, y: i32) -> Option<Kind> {
        self.kinds[y as usize][x as usize]
    }

    /// Whether no cell is filled.
    pub(crate) fn is_empty(&self) -> bool {
        self.rows == [0; MAX_ROWS]
    }

    /// Whether all four cells are free.
    pub(crate) fn fits(&self, piece: Tetromino) -> bool {
        piece.cells().iter().all(|&(x, y)| !self.is_filled(x, y))
    }

    /// The piece moved right by `dx` and up by `dy`, if it fits there.
    pub(crate) fn shifted(&self, piece: Tetromino, dx: i32, dy: i32) -> Option<Tetromino> {
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// Where the piece comes to rest if it falls straight down.
    pub(crate) fn landing(&self, mut piece: Tetromino) -> Tetromino {
        while let Some(lower) = self.shifted(piece, 0, -1) {
            piece = lower;
        }
        piece
    }

    /// Adds a piece that fits and removes the full rows. Returns them, bit y for row y.
    pub(crate) fn lock(&mut self, piece: Tetromino) -> u64 {
        for (x, y) in piece.cells() {
            self.rows[y as usize] |= 1 << x;
            self.kinds[y as usize][x as usize] = Some(piece.kind);
        }
        let mut cleared = 0;
        // From the top down, so that the rows still to be checked keep their numbers.
        for y in (0..MAX_ROWS).rev() {
            if self.rows[y] == (1 << self.width) - 1 {
                cleared |= 1 << y;
                self.rows.copy_within(y + 1.., y);
                self.kinds.copy_within(y + 1.., y);
                self.rows[MAX_ROWS - 1] = 0;
                self.kinds[MAX_ROWS - 1] = [None; MAX_WIDTH];
            }
        }
        cleared
    }
}
