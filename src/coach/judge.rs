//! What the search needs from a board: where a piece fits, and what the result is worth.

use crate::cell::Cell;
use crate::puzzle::{Board, MAX_SIZE, Piece};

/// Where a shape's bounding box has its top-left, in a form that only its [`Judge`] reads.
pub(super) type Spot = u16;

/// One place for a shape, and what comes of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Where.
    pub spot: Spot,
    /// How many lines it clears.
    pub lines: u16,
    /// The value of the board afterwards.
    pub value: i32,
}

/// Room for every place that one shape can have.
pub(super) type Places = [Place; MAX_SIZE * MAX_SIZE];

/// A board's value split by cause, so that a review can name the one that mattered. Higher is better.
#[derive(Clone, Copy, Default)]
pub(super) struct Aspects {
    /// Empty cells closed in on all four sides.
    pub holes: i32,
    /// Gaps that few pieces can enter.
    pub gaps: i32,
    /// The length of the outline between filled and empty cells.
    pub outline: i32,
    /// How far the filled cells are gathered in few lines.
    pub lines: i32,
    /// Open space for the largest pieces.
    pub room: i32,
}

/// A bit layout for boards, with its move generation and evaluation.
pub(super) trait Judge {
    /// A board.
    type Grid: Copy + Default + PartialEq;
    /// A piece in one orientation.
    type Shape: Copy;

    /// Converts a board.
    fn grid(&self, board: &Board) -> Self::Grid;

    /// Converts a piece that fills its bounding box's top row and left column.
    fn shape(&self, trimmed: Piece) -> Self::Shape;

    /// The spot at a cell of the board.
    fn spot(&self, cell: Cell) -> Spot;

    /// The board's cell at a spot.
    fn cell(&self, spot: Spot) -> Cell;

    /// How good a board is to play on. Higher is better.
    fn value(&self, grid: &Self::Grid) -> i32;

    /// The parts of [`value`](Self::value) that a player can act on.
    fn aspects(&self, grid: &Self::Grid) -> Aspects;

    /// The board with the shape added and full lines cleared, and the number of those lines.
    fn put(&self, grid: &Self::Grid, shape: &Self::Shape, spot: Spot) -> (Self::Grid, u16);

    /// Lists the places worth a look and returns how many there are: none only if the shape fits nowhere.
    fn places(&self, grid: &Self::Grid, shape: &Self::Shape, places: &mut Places) -> usize;

    /// Lists every place, worth a look or not. A judge whose [`places`](Self::places) leaves some out overrides this.
    fn all_places(&self, grid: &Self::Grid, shape: &Self::Shape, places: &mut Places) -> usize {
        self.places(grid, shape, places)
    }
}
