//! Boards of any size, one word a row.
//!
//! The board's value is the sum of a value for each row, which depends only on that row and the two either side. A
//! piece therefore changes at most eight row values, which is one vector of work.

use super::cpu::accelerated;
use super::judge::{Aspects, Judge, Place, Places, Spot};
use super::row::{count, row_terms, threes};
use super::weights::{AnySizeWeights, LineTerms};
use crate::cell::Cell;
use crate::puzzle::{Board, MAX_SIZE, Piece};

/// Rows whose values are computed together.
const LANES: usize = 8;
/// How many rows above and below a row its value reads.
const REACH: usize = 2;
/// The rows that [`LANES`] row values read.
const WINDOW: usize = LANES + 2 * REACH;
/// Wall rows above the board, so that no window needs clipping.
const TOP: usize = 2 * REACH;
/// Rows that have a value: the board, with walls above and below.
const VALUED_ROWS: usize = 32;
/// Rows or columns at which a shape can start, rounded up to whole vectors.
const STARTS: usize = MAX_SIZE.next_multiple_of(LANES);
/// The two values of `ONLY_TOUCHING`.
const TOUCHING_PLACES: bool = true;
const ALL_PLACES: bool = false;

/// A board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grid {
    /// A bit for each *empty* cell. Board row 0 is at index [`TOP`], and the rest is wall.
    rows: [u32; VALUED_ROWS + 2 * REACH],
    /// Filled cells in each column; 0 past the last.
    column_fills: [u8; 32],
}

impl Default for Grid {
    fn default() -> Self {
        Self { rows: [0; _], column_fills: [0; _] }
    }
}

/// A piece, laid out like the window round it.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The piece's top row is at index [`TOP`].
    rows: [u32; WINDOW],
    column_cells: [u8; 5],
    height: usize,
    width: usize,
}

/// Judges boards of any size.
pub(super) struct AnySize<'a> {
    weights: &'a AnySizeWeights,
    size: usize,
    /// The weights favour filling rows, so a board that is being filled by columns is mirrored in its diagonal.
    transposed: bool,
}

impl<'a> AnySize<'a> {
    /// A judge for `board` and the boards that follow from it.
    pub(super) fn new(board: &Board, weights: &'a AnySizeWeights) -> Self {
        let size = board.size();
        let by_rows: u32 = (0..size).map(|row| board.row_fill(row).pow(2)).sum();
        let by_columns: u32 = (0..size).map(|col| board.col_fill(col).pow(2)).sum();
        Self { weights, size, transposed: by_columns > by_rows }
    }

    /// Converts between the board's (row, col) and the grid's, in either direction.
    fn oriented<T>(&self, row: T, col: T) -> (T, T) {
        if self.transposed { (col, row) } else { (row, col) }
    }

    #[inline(always)]
    fn whole_row(&self) -> u32 {
        (1 << self.size) - 1
    }

    /// Filled cells in a row. Walls are the only rows without an empty cell once lines are cleared; they count as 0.
    #[inline(always)]
    fn fill(&self, row: u32) -> i32 {
        (self.size as i32 - count(row)) * i32::from(row != 0)
    }

    #[inline(always)]
    fn row_value(&self, rows: [u32; 5]) -> i32 {
        let terms = row_terms(rows);
        let fill = self.fill(rows[REACH]);
        let lines = LineTerms {
            filled: fill,
            rows_begun: i32::from(fill > 0),
            row_focus: (fill * fill * fill) >> 4,
            column_focus: 0,
        };
        terms.times(&self.weights.row).total()
            + ((terms.times(&self.weights.row_by_fill).total() * fill) >> 4)
            + lines.times(&self.weights.lines).total()
    }

    /// Entry `index` is the value of the grid's row `index + REACH`.
    #[inline(always)]
    fn row_values(&self, Grid { rows, .. }: &Grid) -> [i32; VALUED_ROWS] {
        let mut row_values = [0; VALUED_ROWS];
        for (top, row_value) in row_values.iter_mut().enumerate() {
            *row_value = self.row_value([rows[top], rows[top + 1], rows[top + 2], rows[top + 3], rows[top + 4]]);
        }
        row_values
    }

    /// The total value of a window's middle rows once the shape stands in it.
    #[inline(always)]
    fn window_value(&self, window: &[u32; WINDOW], shape: &Shape, col: usize) -> i32 {
        let mut sum = 0;
        for top in 0..LANES {
            let mut rows = [0; 5];
            for (down, row) in rows.iter_mut().enumerate() {
                *row = window[top + down] & !(shape.rows[top + down] << col);
            }
            sum += self.row_value(rows);
        }
        sum
    }

    #[inline(always)]
    fn column_value(&self, grid: &Grid) -> i32 {
        grid.column_fills.iter().map(|&fill| i32::from(fill).pow(2)).sum::<i32>() * self.weights.lines.column_focus
    }

    /// For each row of the board, the columns at which the shape fits.
    ///
    /// `ONLY_TOUCHING` leaves out places that touch no filled cell or wall. A piece there can slide until it touches,
    /// so that never hides its last place.
    #[inline(always)]
    fn open_columns<const ONLY_TOUCHING: bool>(grid: &Grid, shape: &Shape) -> [u32; STARTS] {
        // Empty cells whose four neighbours are empty too.
        let mut inland = [0; STARTS + LANES];
        for (index, inland) in inland.iter_mut().enumerate().take(STARTS + TOP) {
            *inland = grid.rows[TOP + index - 1] & threes(grid.rows[TOP + index]) & grid.rows[TOP + index + 1];
        }
        let mut fits = [u32::MAX; STARTS];
        // The places at which every cell of the shape is inland.
        let mut afloat = [u32::MAX; STARTS];
        for down in 0..shape.height.min(5) {
            let mut cells = shape.rows[TOP + down];
            while cells != 0 {
                let right = cells.trailing_zeros();
                cells &= cells - 1;
                for row in 0..STARTS {
                    fits[row] &= grid.rows[TOP + down + row] >> right;
                    afloat[row] &= inland[down + row] >> right;
                }
            }
        }
        if ONLY_TOUCHING {
            for (fits, afloat) in fits.iter_mut().zip(afloat) {
                *fits &= !afloat;
            }
        }
        fits
    }

    #[inline(always)]
    fn list_places<const ONLY_TOUCHING: bool>(&self, grid: &Grid, shape: &Shape, places: &mut Places) -> usize {
        let row_values = self.row_values(grid);
        let value = row_values.iter().sum::<i32>() + self.column_value(grid);
        // A loaded board may hold full lines already, and a loaded piece may be too tall for the window.
        let window_suffices = shape.height <= LANES - 2 * REACH
            && !grid.rows[TOP..][..self.size].contains(&0)
            && !grid.column_fills.contains(&(self.size as u8));

        // What the shape does to the columns depends only on where its left edge stands.
        let mut focus_gain = [0; STARTS];
        let mut fullest = [0; STARTS];
        for (right, &cells) in shape.column_cells.iter().enumerate() {
            for col in 0..STARTS {
                let fill = i32::from(grid.column_fills[col + right]);
                let cells = i32::from(cells);
                focus_gain[col] += cells * (2 * fill + cells);
                fullest[col] = fullest[col].max(fill + cells);
            }
        }

        let mut found = 0;
        for (row, mut cols) in
            Self::open_columns::<ONLY_TOUCHING>(grid, shape).into_iter().enumerate().filter(|&(_, cols)| cols != 0)
        {
            let window: &[u32; WINDOW] = grid.rows[row..].first_chunk().expect("walls pad the grid");
            let elsewhere = value - row_values[row..][..LANES].iter().sum::<i32>();
            let nearly_full = window[TOP..][..shape.height].iter().any(|&row| count(row) <= shape.width as i32);
            while cols != 0 {
                let col = cols.trailing_zeros() as usize;
                cols &= cols - 1;
                let spot = (row * MAX_SIZE + col) as Spot;
                let clears = fullest[col] == self.size as i32
                    || nearly_full && (TOP..TOP + shape.height).any(|down| window[down] == shape.rows[down] << col);
                places[found] = if window_suffices && !clears {
                    let columns = focus_gain[col] * self.weights.lines.column_focus;
                    Place { spot, lines: 0, value: elsewhere + columns + self.window_value(window, shape, col) }
                } else {
                    let (after, lines) = self.put(grid, shape, spot);
                    Place { spot, lines, value: self.value(&after) }
                };
                found += 1;
            }
        }
        found
    }
}

impl Judge for AnySize<'_> {
    type Grid = Grid;
    type Shape = Shape;

    fn grid(&self, board: &Board) -> Grid {
        let mut grid = Grid::default();
        for (row, empty) in grid.rows[TOP..][..self.size].iter_mut().enumerate() {
            for col in 0..self.size {
                let (board_row, board_col) = self.oriented(row, col);
                let filled = board.rows()[board_row] >> board_col & 1 == 1;
                *empty |= u32::from(!filled) << col;
                grid.column_fills[col] += u8::from(filled);
            }
        }
        grid
    }

    fn shape(&self, trimmed: Piece) -> Shape {
        let (height, width) = self.oriented(trimmed.height(), trimmed.width());
        let mut shape = Shape { rows: [0; WINDOW], column_cells: [0; 5], height, width };
        for (row, col) in trimmed.cells().map(|cell| self.oriented(cell.row as usize, cell.col as usize)) {
            shape.rows[TOP + row] |= 1 << col;
            shape.column_cells[col] += 1;
        }
        shape
    }

    fn spot(&self, cell: Cell) -> Spot {
        let (row, col) = self.oriented(cell.row as usize, cell.col as usize);
        (row * MAX_SIZE + col) as Spot
    }

    fn cell(&self, spot: Spot) -> Cell {
        let (row, col) = self.oriented(usize::from(spot) / MAX_SIZE, usize::from(spot) % MAX_SIZE);
        Cell::new(row as i8, col as i8)
    }

    fn value(&self, grid: &Grid) -> i32 {
        accelerated(
            #[inline(always)]
            || self.row_values(grid).iter().sum::<i32>() + self.column_value(grid),
        )
    }

    fn aspects(&self, grid: &Grid) -> Aspects {
        let mut aspects = Aspects::default();
        for &rows in grid.rows.array_windows() {
            let terms = row_terms(rows);
            let fill = self.fill(rows[REACH]);
            for (weights, sixteenths) in [(&self.weights.row, 16), (&self.weights.row_by_fill, fill)] {
                let part = terms.times(weights);
                aspects.holes += part.holes * sixteenths / 16;
                aspects.gaps +=
                    (part.slits + part.tunnels + part.outside_squares + part.sheltered + part.buried) * sixteenths / 16;
                aspects.outline += (part.runs + part.lids) * sixteenths / 16;
                aspects.room += part.outside_blocks * sixteenths / 16;
            }
        }
        aspects.lines = self.value(grid) - aspects.holes - aspects.gaps - aspects.outline - aspects.room;
        aspects
    }

    #[inline(always)]
    fn put(&self, grid: &Grid, shape: &Shape, spot: Spot) -> (Grid, u16) {
        let top = usize::from(spot) / MAX_SIZE;
        let col = usize::from(spot) % MAX_SIZE;
        let mut after = *grid;
        let rows = &mut after.rows[TOP..][..self.size];
        for (row, cells) in rows[top..].iter_mut().zip(&shape.rows[TOP..][..shape.height]) {
            *row &= !(cells << col);
        }
        let full_columns = self.whole_row() & !rows.iter().fold(0, |open, row| open | row);
        let mut full_rows = 0;
        for row in rows {
            full_rows += u8::from(*row == 0);
            *row = if *row == 0 { self.whole_row() } else { *row | full_columns };
        }
        for (fill, cells) in after.column_fills[col..].iter_mut().zip(shape.column_cells) {
            *fill += cells;
        }
        for fill in &mut after.column_fills {
            *fill = if *fill == self.size as u8 { 0 } else { fill.saturating_sub(full_rows) };
        }
        (after, u16::from(full_rows) + full_columns.count_ones() as u16)
    }

    fn places(&self, grid: &Grid, shape: &Shape, places: &mut Places) -> usize {
        accelerated(
            #[inline(always)]
            || self.list_places::<TOUCHING_PLACES>(grid, shape, places),
        )
    }

    fn all_places(&self, grid: &Grid, shape: &Shape, places: &mut Places) -> usize {
        self.list_places::<ALL_PLACES>(grid, shape, places)
    }
}
