//! The piece in the player's hand, and where it would land. This is interface state: no rule knows of it.

use egui::{Pos2, Vec2, vec2};

use crate::puzzle::{Board, Piece};
use crate::ui::widgets::Grid;

/// How far from a fit, in cells, a piece still snaps to it.
const SNAP_CELLS: f32 = 1.2;
/// A press that travels less than this, in points, is a click: the piece stays in hand for a second click.
const CLICK_POINTS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    /// The button is down, and has been since this point.
    Pressed(Pos2),
    Dragged,
    /// Picked up by a click; the next click puts it down.
    Carried,
    /// Steered by the arrow keys.
    Keys,
}

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub slot: u8,
    pub grip: Grip,
    /// The point of the piece that is held, in cells from its grid's top-left.
    pub grab: Vec2,
    pub pointer: Pos2,
    /// When it was picked up, in egui's time.
    pub since: f64,
    /// The ghost as it was last drawn.
    pub shown: Option<(i32, i32)>,
}

impl Hand {
    pub(super) fn move_to(&mut self, pointer: Pos2) {
        self.pointer = pointer;
        if matches!(self.grip, Grip::Pressed(start) if start.distance(pointer) > CLICK_POINTS) {
            self.grip = Grip::Dragged;
        }
    }

    /// The piece's own grid at `pitch`, with the grabbed point under the pointer.
    pub(super) fn grid(&self, board_grid: Grid, pitch: f32) -> Grid {
        Grid { origin: self.pointer - self.grab * pitch, pitch, ..board_grid }
    }

    /// The piece's top-left in cells of the board: x is the column and y the row.
    fn corner(&self, grid: Grid) -> Vec2 {
        grid.locate(self.pointer) - self.grab
    }

    /// The nearest place within reach where the piece fits.
    pub(super) fn snap(&self, grid: Grid, board: &Board, piece: Piece) -> Option<(i32, i32)> {
        let corner = self.corner(grid);
        let distance = |&(row, col): &(i32, i32)| (vec2(col as f32, row as f32) - corner).length();
        board
            .places(piece)
            .map(crate::ui::old_words::pair)
            .filter(|place| distance(place) <= SNAP_CELLS)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Where letting go puts the piece. The pointer can move a little after the last frame was drawn;
    /// the ghost that the player saw then counts, unless the piece has been flung well away from it.
    pub(super) fn landing(&self, grid: Grid, board: &Board, piece: Piece) -> Option<(i32, i32)> {
        let is_near = |&(row, col): &(i32, i32)| (vec2(col as f32, row as f32) - self.corner(grid)).length() < 0.8;
        self.shown
            .filter(|shown| is_near(shown) && board.fits(piece, crate::ui::old_words::cell(shown.0, shown.1)))
            .or_else(|| self.snap(grid, board, piece))
    }
}

/// The nearest place to `(row, col)` at which all of the piece's cells are on the board.
pub(super) fn keep_on_board(board: &Board, piece: Piece, (row, col): (i32, i32)) -> (i32, i32) {
    let ((top, left), shape, size) = (crate::ui::old_words::pair(piece.margin()), piece.trimmed(), board.size() as i32);
    (row.clamp(-top, size - shape.height() as i32 - top), col.clamp(-left, size - shape.width() as i32 - left))
}
