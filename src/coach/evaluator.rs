//! What the search needs from a board: where a piece fits, and what the result is worth.

use std::hash::Hash;

use super::counts::{FeatureNames, Features};
use crate::cell::Cell;
use crate::puzzle::{Board, MAX_SIZE, Piece, Position, Streak};

/// Where a shape's bounding box has its top-left, in a form that only its [`Evaluator`] reads.
pub(super) type Spot = u16;

/// One place for a shape, and what comes of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub spot: Spot,
    pub lines: u8,
    /// Whether it leaves no cell on the board.
    pub empties_board: bool,
    /// The [`value`](Evaluator::value) of the board afterwards.
    pub value: i32,
}

/// Room for every place that one shape can have.
pub(super) type Places = [Place; MAX_SIZE * MAX_SIZE];

/// A bit layout for boards, with its move generation and evaluation. A higher value is better.
pub(super) trait Evaluator {
    /// A board.
    type Grid: Copy + Eq + Hash;
    /// A piece in one orientation.
    type Shape: Copy;

    fn grid(&self, board: &Board) -> Self::Grid;

    /// Converts a piece that fills its bounding box's top row and left column.
    fn shape(&self, trimmed: Piece) -> Self::Shape;

    /// The spot at a cell of the board.
    fn spot(&self, cell: Cell) -> Spot;

    /// The board's cell at a spot.
    fn cell(&self, spot: Spot) -> Cell;

    /// How good a board is to play on.
    fn value(&self, grid: &Self::Grid) -> i32;

    /// A slower and better value for the board on which a whole tray ends, if this judge has one.
    fn full_value(&self, _grid: &Self::Grid, _streak: Streak) -> Option<i32> {
        None
    }

    /// What it costs to have this shape still waiting in the tray.
    fn burden(&self, _shape: &Self::Shape) -> i32 {
        0
    }

    /// The board with the shape added and full lines cleared.
    fn put(&self, grid: &Self::Grid, shape: &Self::Shape, spot: Spot) -> Self::Grid;

    /// What comes of one place where the shape fits.
    fn place(&self, grid: &Self::Grid, shape: &Self::Shape, spot: Spot) -> Place;

    /// Lists the places worth a look and returns how many there are: none only if the shape fits nowhere.
    fn places(&self, grid: &Self::Grid, shape: &Self::Shape, places: &mut Places) -> usize;

    /// Lists every place, worth a look or not. A judge whose [`places`](Self::places) leaves some out overrides this.
    fn all_places(&self, grid: &Self::Grid, shape: &Self::Shape, places: &mut Places) -> usize {
        self.places(grid, shape, places)
    }

    /// What this judge's network is given in `position`.
    fn features(&self, position: &Position) -> Features;

    /// The names of the [`features`](Self::features).
    fn feature_names(&self) -> FeatureNames;
}
