//! The locked cells.

use super::{Kind, Lock, Rules, Tetromino};
use crate::cell::Cell;
use crate::picture::{self, GridTextError};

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
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rows: [0; MAX_ROWS], kinds: [[None; MAX_WIDTH]; MAX_ROWS], width: rules.width, height: rules.height }
    }

    pub(super) fn emptied(&self) -> Self {
        Self::empty(Rules { width: self.width, height: self.height, ..Rules::default() })
    }

    /// Reads the visible rows as `#` and `.`, top first.
    pub(crate) fn from_picture<S: AsRef<str>>(picture: &[S], rules: Rules) -> Result<Self, GridTextError> {
        let mut field = Self::empty(rules);
        let rows = picture::parse(picture, rules.width.into(), rules.height.into())?;
        for (row, bits) in field.rows.iter_mut().zip(rows.into_iter().rev()) {
            *row = bits;
        }
        Ok(field)
    }

    pub(crate) fn width(&self) -> usize {
        self.width.into()
    }

    /// Visible rows.
    pub(crate) fn height(&self) -> usize {
        self.height.into()
    }

    /// The visible rows, top first; bit x is set where the cell is filled.
    pub(crate) fn visible_rows(&self) -> Vec<u32> {
        self.rows[..self.height.into()].iter().rev().copied().collect()
    }

    /// Whether the cell is filled. Everything outside the field counts as filled.
    pub(crate) fn is_filled(&self, cell: Cell) -> bool {
        self.is_blocked(cell.col.into(), self.y_of(cell.row))
    }

    /// The shape that filled a cell, if one did.
    pub(crate) fn kind_at(&self, cell: Cell) -> Option<Kind> {
        let y = usize::try_from(self.y_of(cell.row)).ok()?;
        let x = usize::try_from(cell.col).ok()?;
        *self.kinds.get(y)?.get(x)?
    }

    /// The four cells that a piece covers.
    pub(crate) fn cells_of(&self, piece: Tetromino) -> [Cell; 4] {
        piece.cells().map(|(x, y)| Cell::new(self.row_of(y), x as i8))
    }

    /// The rows that a lock cleared, top first, numbered as they were before they vanished.
    pub(crate) fn cleared_rows(&self, lock: &Lock) -> impl Iterator<Item = i8> + use<> {
        let cleared = lock.cleared;
        let bottom_row = self.row_of(0);
        (0..MAX_ROWS as i8).rev().filter(move |y| cleared >> y & 1 == 1).map(move |y| bottom_row - y)
    }

    fn y_of(&self, row: i8) -> i32 {
        i32::from(self.height) - 1 - i32::from(row)
    }

    fn row_of(&self, y: i32) -> i8 {
        (i32::from(self.height) - 1 - y) as i8
    }

    /// Whether (x, y) is filled, or outside the field.
    pub(super) fn is_blocked(&self, x: i32, y: i32) -> bool {
        let inside = x >= 0 && x < i32::from(self.width) && y >= 0 && y < i32::from(self.height) + HIDDEN_ROWS as i32;
        !inside || self.rows[y as usize] >> x & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows == [0; MAX_ROWS]
    }

    /// Whether all four cells are free.
    pub(crate) fn fits(&self, piece: Tetromino) -> bool {
        piece.cells().iter().all(|&(x, y)| !self.is_blocked(x, y))
    }

    /// The piece moved right by `dx` and up by `dy`, if it fits there.
    pub(super) fn shifted(&self, piece: Tetromino, dx: i32, dy: i32) -> Option<Tetromino> {
        let moved = piece.moved(dx, dy);
        self.fits(moved).then_some(moved)
    }

    /// Where the piece comes to rest if it falls straight down.
    pub(crate) fn landing(&self, piece: Tetromino) -> Tetromino {
        self.slid(piece, 0, -1)
    }

    /// The piece after as many shifts by `dx` and `dy` as there is room for.
    pub(super) fn slid(&self, mut piece: Tetromino, dx: i32, dy: i32) -> Tetromino {
        while let Some(further) = self.shifted(piece, dx, dy) {
            piece = further;
        }
        piece
    }

    /// A new piece where the player gets it, a row below its spawn if that is free. `None` if it has no room to spawn.
    pub(super) fn entering(&self, kind: Kind) -> Option<Tetromino> {
        let piece = Tetromino::spawn(kind, self.width(), self.height());
        self.fits(piece).then(|| self.shifted(piece, 0, -1).unwrap_or(piece))
    }

    /// Adds a piece that fits and removes the full rows. Returns them, bit y for row y.
    pub(super) fn lock(&mut self, piece: Tetromino) -> u64 {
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
