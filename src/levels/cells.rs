//! Boards and pieces as the solver holds them: a few bits for each row, and the same again for each column.

use crate::cell::Cell;
use crate::puzzle::{Mosaic, Piece};

pub(super) const MAX_SIDE: usize = Mosaic::LONGEST_SIDE;

/// A set of cells, held both by rows and by columns.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells {
    pub rows: [u16; MAX_SIDE],
    pub cols: [u16; MAX_SIDE],
}

impl Cells {
    pub(super) fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut set = Self::default();
        for Cell { row, col } in cells {
            set.rows[row as usize] |= 1 << col;
            set.cols[col as usize] |= 1 << row;
        }
        set
    }

    /// Empties the rows and the columns whose bits are set.
    pub(super) fn clear(&mut self, rows: u16, cols: u16) {
        for index in 0..MAX_SIDE {
            self.rows[index] = if rows >> index & 1 == 1 { 0 } else { self.rows[index] & !cols };
            self.cols[index] = if cols >> index & 1 == 1 { 0 } else { self.cols[index] & !rows };
        }
    }
}

/// A piece after some turns, pushed into the top-left corner.
pub(super) struct Shape {
    pub turns: u8,
    pub margin: Cell,
    pub height: usize,
    pub width: usize,
    pub cells: Cells,
}

impl Shape {
    /// Each distinct turn of `piece`, with the fewest quarter turns that give it.
    pub(super) fn all_of(piece: Piece) -> Vec<Self> {
        let mut shapes: Vec<Self> = Vec::new();
        for turns in 0..4 {
            let margin = piece.turned(turns).margin();
            let trimmed = piece.turned(turns).trimmed();
            let cells = Cells::of(trimmed.cells());
            if shapes.iter().all(|shape| shape.cells != cells) {
                shapes.push(Self { turns, margin, height: trimmed.height(), width: trimmed.width(), cells });
            }
        }
        shapes
    }
}
