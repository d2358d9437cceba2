//! The one way to name a place on a board, a field or a piece.

use std::ops::{Add, Sub};

/// A place in a grid, or the offset between two. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From 0 at the top; negative above the grid.
    pub row: i8,
    /// From 0 at the left; negative left of the grid.
    pub col: i8,
}

impl Cell {
    /// The offsets to the four cells that share a side with one.
    pub(crate) const SIDES: [Self; 4] = [Self::new(-1, 0), Self::new(1, 0), Self::new(0, -1), Self::new(0, 1)];

    /// The cell in this row and column.
    pub const fn new(row: i8, col: i8) -> Self {
        Self { row, col }
    }

    /// Every cell of a grid of at most 127 cells a side, in reading order.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        let rows = i8::try_from(rows).unwrap_or(i8::MAX);
        let cols = i8::try_from(cols).unwrap_or(i8::MAX);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self { row, col }))
    }

    /// Its row and column as indices, if it lies in a grid of this size.
    pub(crate) fn indices(self, rows: usize, cols: usize) -> Option<(usize, usize)> {
        let row = usize::try_from(self.row).ok()?;
        let col = usize::try_from(self.col).ok()?;
        (row < rows && col < cols).then_some((row, col))
    }
}

/// Saturates, so that a cell far off the board never wraps round onto it.
impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row.saturating_add(other.row), self.col.saturating_add(other.col))
    }
}

/// Saturates, as addition does.
impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row.saturating_sub(other.row), self.col.saturating_sub(other.col))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_in_reading_order_and_never_wrap() {
        let cells: Vec<_> = Cell::all(2, 2).collect();
        assert_eq!(cells, [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)]);
        assert_eq!(Cell::new(127, 1) + Cell::new(4, 2), Cell::new(127, 3));
        assert_eq!(Cell::new(-128, 1) - Cell::new(4, 2), Cell::new(-128, -1));
    }
}
