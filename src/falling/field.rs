//! The locked cells, as they are shown.

use super::stack::{HIDDEN_ROWS, MAX_WIDTH};
use super::{Kind, Lock, Rules, Stack, Tetromino};
use crate::cell::Cell;
use crate::picture::{self, GridTextError};

const MAX_ROWS: usize = *Rules::HEIGHT.end() as usize + HIDDEN_ROWS;

/// The well that pieces fall into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    stack: Stack,
    /// What filled each cell, by row. A grey cell has no kind. No rule reads it.
    kinds: [[Option<Kind>; MAX_WIDTH]; MAX_ROWS],
}

impl Field {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { stack: Stack::empty(rules), kinds: [[None; MAX_WIDTH]; MAX_ROWS] }
    }

    /// Reads the visible rows as `#` and `.`, top first.
    pub(crate) fn from_picture<S: AsRef<str>>(picture: &[S], rules: Rules) -> Result<Self, GridTextError> {
        let mut field = Self::empty(rules);
        let rows = picture::parse(picture, rules.width.into(), rules.height.into())?;
        for (y, row) in rows.into_iter().rev().enumerate() {
            (0..field.width()).filter(|x| row >> x & 1 == 1).for_each(|x| field.stack.fill(x, y));
        }
        Ok(field)
    }

    pub(crate) fn stack(&self) -> &Stack {
        &self.stack
    }

    pub(crate) fn width(&self) -> usize {
        self.stack.width()
    }

    /// Visible rows.
    pub(crate) fn height(&self) -> usize {
        self.stack.height()
    }

    /// The visible rows, top first; bit x is set where the cell is filled.
    pub(crate) fn visible_rows(&self) -> Vec<u32> {
        (0..self.height()).rev().map(|y| self.stack.row(y)).collect()
    }

    /// Whether the cell is filled. Everything outside the field counts as filled.
    pub(crate) fn is_filled(&self, cell: Cell) -> bool {
        self.stack.is_blocked(cell.col.into(), self.height() as i32 - 1 - i32::from(cell.row))
    }

    /// The shape that filled a cell, if one did.
    pub(crate) fn kind_at(&self, cell: Cell) -> Option<Kind> {
        let y = usize::try_from(self.height() as i32 - 1 - i32::from(cell.row)).ok()?;
        let x = usize::try_from(cell.col).ok()?;
        *self.kinds.get(y)?.get(x)?
    }

    /// The four cells that a piece covers.
    pub(crate) fn cells_of(&self, piece: Tetromino) -> [Cell; 4] {
        piece.cells().map(|(x, y)| self.cell_at(x, y))
    }

    pub(crate) fn cell_at(&self, x: i32, y: i32) -> Cell {
        Cell::new((self.height() as i32 - 1 - y) as i8, x as i8)
    }

    /// The rows that a lock cleared, top first, numbered as they were before they vanished.
    pub(crate) fn cleared_rows(&self, lock: &Lock) -> impl Iterator<Item = i8> + use<> {
        let cleared = lock.cleared;
        let bottom_row = self.cell_at(0, 0).row;
        (0..MAX_ROWS as i8).rev().filter(move |y| cleared >> y & 1 == 1).map(move |y| bottom_row - y)
    }

    /// As [`Stack::lock`].
    pub(super) fn lock(&mut self, piece: Tetromino) -> u64 {
        for (x, y) in piece.cells() {
            self.kinds[y as usize][x as usize] = Some(piece.kind);
        }
        let cleared = self.stack.lock(piece);
        for y in (0..MAX_ROWS).rev().filter(|y| cleared >> y & 1 == 1) {
            self.kinds.copy_within(y + 1.., y);
            self.kinds[MAX_ROWS - 1] = [None; MAX_WIDTH];
        }
        cleared
    }

    /// As [`Stack::raise`].
    pub(super) fn raise(&mut self, hole: usize) {
        self.stack.raise(hole);
        self.kinds.copy_within(..self.stack.ceiling() as usize - 1, 1);
        self.kinds[0] = [None; MAX_WIDTH];
    }
}
