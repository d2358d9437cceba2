//! Boards of any size, one word a row.
//!
//! A board costs what the network says of each row, plus a weight for each column by its empty cells. A row's cost
//! depends only on that row and the two either side, so a piece changes few of them.

use super::counts::{FeatureNames, Features, counts};
use super::cpu::accelerated;
use super::evaluator::{Evaluator, Place, Places, Spot};
use super::network::Network;
use super::prices::POINT;
use super::row::{RowCounts, count, threes};
use crate::cell::Cell;
use crate::puzzle::{Board, MAX_SIZE, Piece, Position};

/// How many rows above and below a row its cost reads, and so how many wall rows lie above the board.
const REACH: usize = 2;
/// The longest side of any shape.
const MAX_SIDE: usize = 5;
/// Rows at which a shape can start, rounded up to whole vectors.
const STARTS: usize = MAX_SIZE.next_multiple_of(8);
/// The rows of a grid, walls included.
const GRID_ROWS: usize = 32;
/// For the shortlist, what a filled cell or wall is worth beside a piece, and above or below it. Each cell that is
/// already in the row of one of the piece's cells is worth 1.
const CONTACT_BESIDE: i32 = 16;
const CONTACT_ABOVE_OR_BELOW: i32 = 3;
/// Puts a place that clears a line on the shortlist, however loose its fit.
const CLEARING: i32 = 1 << 16;

counts! {
    /// What makes a piece hard to place.
    ShapeCounts {
        cells,
        /// Pairs of cells side by side.
        pairs_across,
        /// Pairs of cells one above the other.
        pairs_down,
        /// The rows that it has a cell in.
        rows,
        /// The columns that it has a cell in.
        columns,
    }
}

/// A board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    /// A bit for each *empty* cell. Board row 0 is at index [`REACH`], and the rest is wall.
    rows: [u32; GRID_ROWS],
    /// Empty cells in each column.
    column_room: [u8; MAX_SIZE],
}

/// A piece.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    rows: [u32; MAX_SIDE],
    column_cells: [u8; MAX_SIDE],
    height: usize,
    width: usize,
}

impl Shape {
    fn counts(&self) -> ShapeCounts {
        let rows = self.rows;
        ShapeCounts {
            cells: rows.iter().map(|&row| count(row)).sum(),
            pairs_across: rows.iter().map(|row| count(row & row >> 1)).sum(),
            pairs_down: rows.windows(2).map(|pair| count(pair[0] & pair[1])).sum(),
            rows: rows.iter().map(|&row| i32::from(row != 0)).sum(),
            columns: self.column_cells.iter().map(|&cells| i32::from(cells != 0)).sum(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PlaceList {
    Shortlist,
    All,
}

/// Judges boards of any size.
pub(super) struct AnySize<'a> {
    /// The network's costs are in points. Its linear weights are for [`ShapeCounts`], then for columns by empty cells.
    network: &'a Network,
    column_values: [i32; MAX_SIZE + 1],
    size: usize,
    /// How many places of one shape the network is asked about.
    shortlist: usize,
    /// The network favours filling rows, so a board that is being filled by columns is mirrored in its diagonal.
    transposed: bool,
}

/// Converts a cost in points to a value, where higher is better.
#[inline(always)]
fn value_of(cost: f32) -> i32 {
    (cost * -POINT as f32) as i32
}

impl<'a> AnySize<'a> {
    /// A judge for `board` and the boards that follow from it.
    pub(super) fn new(board: &Board, network: &'a Network, shortlist: usize) -> Self {
        let size = board.size();
        let by_rows: u32 = (0..size).map(|row| board.row_fill(row).pow(2)).sum();
        let by_columns: u32 = (0..size).map(|col| board.col_fill(col).pow(2)).sum();
        let column_values = std::array::from_fn(|room| value_of(network.linear[ShapeCounts::NAMES.len() + room]));
        // Without a margin the engine would keep changing direction, and fill lines in neither.
        let transposed = by_columns > by_rows + (size * size) as u32;
        Self { network, column_values, size, shortlist, transposed }
    }

    /// Converts between the board's (row, col) and the grid's, in either direction.
    fn oriented<T>(&self, row: T, col: T) -> (T, T) {
        if self.transposed { (col, row) } else { (row, col) }
    }

    #[inline(always)]
    fn row_counts(&self, rows: &[u32; GRID_ROWS], row: usize) -> RowCounts {
        RowCounts::of(*rows[row..].first_chunk().expect("walls pad the grid"), self.size)
    }

    #[inline(always)]
    fn row_value(&self, rows: &[u32; GRID_ROWS], row: usize) -> i32 {
        value_of(self.network.cost(&self.row_counts(rows, row).values()))
    }

    #[inline(always)]
    fn row_values(&self, grid: &Grid) -> [i32; MAX_SIZE] {
        let mut values = [0; MAX_SIZE];
        for (row, value) in values[..self.size].iter_mut().enumerate() {
            *value = self.row_value(&grid.rows, row);
        }
        values
    }

    #[inline(always)]
    fn columns_value(&self, grid: &Grid) -> i32 {
        grid.column_room[..self.size].iter().map(|&room| self.column_values[usize::from(room)]).sum()
    }

    /// For each row of the board, the columns at which the shape fits.
    ///
    /// A shortlist leaves out places that touch no filled cell or wall. A piece there can slide until it touches, so
    /// that never hides its last place.
    #[inline(always)]
    fn open_columns(grid: &Grid, shape: &Shape, listing: PlaceList) -> [u32; STARTS] {
        // Empty cells whose four neighbours are empty too.
        let mut inland = [0; STARTS + MAX_SIDE];
        if listing == PlaceList::Shortlist {
            for (row, inland) in inland.iter_mut().enumerate().take(STARTS) {
                *inland = grid.rows[REACH + row - 1] & threes(grid.rows[REACH + row]) & grid.rows[REACH + row + 1];
            }
        }
        let mut fits = [u32::MAX; STARTS];
        // The places at which every cell of the shape is inland.
        let mut afloat = [u32::MAX; STARTS];
        for (down, mut cells) in shape.rows.into_iter().enumerate() {
            while cells != 0 {
                let right = cells.trailing_zeros();
                cells &= cells - 1;
                for row in 0..STARTS {
                    fits[row] &= grid.rows[REACH + down + row] >> right;
                    afloat[row] &= inland[down + row] >> right;
                }
            }
        }
        for (fits, afloat) in fits.iter_mut().zip(afloat) {
            *fits &= !afloat;
        }
        fits
    }

    /// How promising a place looks at a glance: a snug fit in full rows. It is at least [`CLEARING`] if it clears.
    #[inline(always)]
    fn promise(&self, grid: &Grid, shape: &Shape, top: usize, col: usize) -> i32 {
        let mut promise = 0;
        for (rows, cells) in grid.rows[REACH + top - 1..].windows(3).zip(&shape.rows[..shape.height]) {
            let cells = cells << col;
            let row = rows[1];
            promise += CONTACT_BESIDE * (count(cells & !(row << 1)) + count(cells & !(row >> 1)))
                + CONTACT_ABOVE_OR_BELOW * (count(cells & !rows[0]) + count(cells & !rows[2]))
                + count(cells) * (self.size as i32 - count(row))
                + CLEARING * i32::from(cells == row);
        }
        for (room, cells) in grid.column_room[col..].iter().zip(&shape.column_cells[..shape.width]) {
            promise += CLEARING * i32::from(room == cells);
        }
        promise
    }

    /// What a place that clears nothing adds to the value of a board whose rows have `row_values`.
    #[inline(always)]
    fn gain(&self, grid: &Grid, row_values: &[i32; MAX_SIZE], shape: &Shape, spot: Spot) -> i32 {
        let (top, col) = row_and_column(spot);
        let mut rows = grid.rows;
        for (row, cells) in rows[REACH + top..].iter_mut().zip(shape.rows) {
            *row &= !(cells << col);
        }
        let mut gain = 0;
        let changed = top.saturating_sub(REACH)..self.size.min(top + shape.height + REACH);
        for row in changed {
            gain += self.row_value(&rows, row) - row_values[row];
        }
        for (&room, &cells) in grid.column_room[col..].iter().zip(&shape.column_cells[..shape.width]) {
            gain += self.column_values[usize::from(room - cells)] - self.column_values[usize::from(room)];
        }
        gain
    }

    #[inline(always)]
    fn list_places(&self, grid: &Grid, shape: &Shape, listing: PlaceList, places: &mut Places) -> usize {
        // Until a place is evaluated, its value holds its promise.
        let mut found = 0;
        for (top, mut cols) in Self::open_columns(grid, shape, listing).into_iter().enumerate() {
            while cols != 0 {
                let col = cols.trailing_zeros() as usize;
                cols &= cols - 1;
                let spot = (top * MAX_SIZE + col) as Spot;
                places[found] = Place { spot, value: self.promise(grid, shape, top, col), ..Place::default() };
                found += 1;
            }
        }
        if listing == PlaceList::Shortlist && found > self.shortlist {
            // The key is unique and the result is sorted, so that nothing depends on the sorting algorithm.
            let best_first = |place: &Place| i32::from(place.spot) - place.value * (MAX_SIZE * MAX_SIZE) as i32;
            places[..found].select_nth_unstable_by_key(self.shortlist, best_first);
            found = self.shortlist;
            places[..found].sort_unstable_by_key(best_first);
        }

        let row_values = self.row_values(grid);
        let value = row_values.iter().sum::<i32>() + self.columns_value(grid);
        // A loaded board may hold full lines already, and then every place clears.
        let has_full_line = grid.rows[REACH..][..self.size].contains(&0) || grid.column_room[..self.size].contains(&0);
        for place in &mut places[..found] {
            if has_full_line || place.value >= CLEARING {
                *place = self.place(grid, shape, place.spot);
            } else {
                place.value = value + self.gain(grid, &row_values, shape, place.spot);
            }
        }
        found
    }

    /// The board with the shape added and full lines cleared, and the number of those lines.
    fn put_and_clear(&self, grid: &Grid, shape: &Shape, spot: Spot) -> (Grid, u8) {
        let (top, col) = row_and_column(spot);
        let whole_row = (1 << self.size) - 1;
        let mut after = *grid;
        let rows = &mut after.rows[REACH..][..self.size];
        for (row, cells) in rows[top..].iter_mut().zip(shape.rows) {
            *row &= !(cells << col);
        }
        let full_columns = whole_row & !rows.iter().fold(0, |open, row| open | row);
        let mut full_rows = 0;
        for row in rows {
            full_rows += u8::from(*row == 0);
            *row = if *row == 0 { whole_row } else { *row | full_columns };
        }
        for (room, cells) in after.column_room[col..].iter_mut().zip(shape.column_cells) {
            *room -= cells;
        }
        for room in &mut after.column_room[..self.size] {
            *room = if *room == 0 { self.size as u8 } else { *room + full_rows };
        }
        (after, full_rows + full_columns.count_ones() as u8)
    }
}

#[inline(always)]
fn row_and_column(spot: Spot) -> (usize, usize) {
    (usize::from(spot) / MAX_SIZE, usize::from(spot) % MAX_SIZE)
}

impl Evaluator for AnySize<'_> {
    type Grid = Grid;
    type Shape = Shape;

    fn grid(&self, board: &Board) -> Grid {
        let mut grid = Grid { rows: [0; _], column_room: [0; _] };
        for (row, cells) in grid.rows[REACH..][..self.size].iter_mut().enumerate() {
            for col in 0..self.size {
                let (board_row, board_col) = self.oriented(row, col);
                let empty = board.rows()[board_row] >> board_col & 1 == 0;
                *cells |= u32::from(empty) << col;
                grid.column_room[col] += u8::from(empty);
            }
        }
        grid
    }

    fn shape(&self, trimmed: Piece) -> Shape {
        let (height, width) = self.oriented(trimmed.height(), trimmed.width());
        let mut shape = Shape { rows: [0; _], column_cells: [0; _], height, width };
        for (row, col) in trimmed.cells().map(|cell| self.oriented(cell.row as usize, cell.col as usize)) {
            shape.rows[row] |= 1 << col;
            shape.column_cells[col] += 1;
        }
        shape
    }

    fn spot(&self, cell: Cell) -> Spot {
        let (row, col) = self.oriented(cell.row as usize, cell.col as usize);
        (row * MAX_SIZE + col) as Spot
    }

    fn cell(&self, spot: Spot) -> Cell {
        let (row, col) = row_and_column(spot);
        let (row, col) = self.oriented(row, col);
        Cell::new(row as i8, col as i8)
    }

    fn value(&self, grid: &Grid) -> i32 {
        accelerated(
            #[inline(always)]
            || self.row_values(grid).iter().sum::<i32>() + self.columns_value(grid),
        )
    }

    fn burden(&self, shape: &Shape) -> i32 {
        let counts = shape.counts().values();
        -counts.iter().zip(self.network.linear).map(|(&count, weight)| count * value_of(weight)).sum::<i32>()
    }

    fn put(&self, grid: &Grid, shape: &Shape, spot: Spot) -> Grid {
        self.put_and_clear(grid, shape, spot).0
    }

    fn place(&self, grid: &Grid, shape: &Shape, spot: Spot) -> Place {
        let (after, lines) = self.put_and_clear(grid, shape, spot);
        let empties_board = after.column_room[..self.size].iter().all(|&room| usize::from(room) == self.size);
        Place { spot, lines, empties_board, value: self.value(&after) }
    }

    fn places(&self, grid: &Grid, shape: &Shape, places: &mut Places) -> usize {
        accelerated(
            #[inline(always)]
            || self.list_places(grid, shape, PlaceList::Shortlist, places),
        )
    }

    fn all_places(&self, grid: &Grid, shape: &Shape, places: &mut Places) -> usize {
        self.list_places(grid, shape, PlaceList::All, places)
    }

    fn features(&self, position: &Position) -> Features {
        let grid = self.grid(&position.board);
        let mut tray = [0; ShapeCounts::NAMES.len()];
        for piece in position.tray().iter().flatten() {
            for (total, count) in tray.iter_mut().zip(self.shape(piece.trimmed()).counts().values()) {
                *total += count;
            }
        }
        let mut columns = [0; MAX_SIZE + 1];
        for &room in &grid.column_room[..self.size] {
            columns[usize::from(room)] += 1;
        }
        let inputs = (0..self.size).map(|row| self.row_counts(&grid.rows, row).values().to_vec()).collect();
        Features { inputs, linear: [&tray[..], &columns].concat() }
    }

    fn feature_names(&self) -> FeatureNames {
        let tray = ShapeCounts::NAMES.iter().map(|name| format!("tray_{name}"));
        let columns = (0..=MAX_SIZE).map(|room| format!("columns_with_{room}_empty"));
        FeatureNames { inputs: RowCounts::NAMES.to_vec(), linear: tray.chain(columns).collect() }
    }
}
