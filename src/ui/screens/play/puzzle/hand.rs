//! The piece in the player's hand, and where it would land. This is interface state: no rule knows of it.

use egui::{Pos2, Vec2};

use super::Scene;
use crate::cell::Cell;
use crate::puzzle::{Board, Piece, Position};
use crate::ui::pointers::Pointer;
use crate::ui::widgets::effects::Effect;
use crate::ui::widgets::{Grid, piece};

/// How far from a fit, in cells, a piece still snaps to it.
const SNAP_CELLS: f32 = 1.2;
/// How far from the ghost that the player last saw a piece may be let go, in cells, and still land on it.
const SLIP_CELLS: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    /// The button or finger went down here, and has not yet gone far enough for a drag.
    Pressed {
        at: Pos2,
        slack: f32,
    },
    Dragged,
    /// Picked up by a click. The piece follows the mouse, and the next click puts it down.
    Carried,
    /// Picked by a tap. The piece stays in the tray until the board is touched.
    Chosen,
    /// Steered by the arrow keys.
    Keys,
}

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub slot: u8,
    pub grip: Grip,
    /// The only pointer that moves the piece.
    pub holder: Pointer,
    /// Where the pointer is, in cells from the top-left of the piece's grid. A finger is well below the piece.
    pub grab: Vec2,
    pub pointer: Pos2,
    /// Below this height the piece sinks twice as fast as the finger, which would otherwise run out of window before
    /// the piece above it reached the bottom row.
    pub sinks_from: Option<f32>,
    /// When the piece was picked up, in egui's time.
    pub since: f64,
    /// The ghost as it was last drawn.
    pub shown: Option<Cell>,
}

impl Hand {
    pub(super) fn by_keys(slot: u8) -> Self {
        Self {
            slot,
            grip: Grip::Keys,
            holder: Pointer::Mouse,
            grab: Vec2::ZERO,
            pointer: Pos2::ZERO,
            sinks_from: None,
            since: 0.0,
            shown: None,
        }
    }

    pub(super) fn follows_pointer(&self) -> bool {
        !matches!(self.grip, Grip::Keys | Grip::Chosen)
    }

    /// Whether a finger or the mouse's button is down on the piece.
    pub(super) fn is_gripped(&self) -> bool {
        matches!(self.grip, Grip::Pressed { .. } | Grip::Dragged)
    }

    pub(super) fn move_to(&mut self, pointer: Pos2) {
        let sunk = self.sinks_from.map_or(0.0, |height| (pointer.y - height).max(0.0));
        self.pointer = pointer + Vec2::DOWN * sunk;
        if matches!(self.grip, Grip::Pressed { at, slack } if at.distance(pointer) > slack) {
            self.grip = Grip::Dragged;
        }
    }

    /// The piece's own grid, at the scale of the board's.
    pub(super) fn grid(&self, board: Grid) -> Grid {
        Grid { origin: self.pointer - self.grab * board.pitch, ..board }
    }

    /// From the top-left of the piece to a cell of the board, in cells.
    fn distance_to(&self, grid: Grid, place: Cell) -> f32 {
        (grid.locate(self.pointer) - self.grab - Grid::offset_of(place)).length()
    }

    /// The nearest place within reach where the piece fits.
    fn snap(&self, grid: Grid, board: &Board, piece: Piece) -> Option<Cell> {
        let distance = |&place: &Cell| self.distance_to(grid, place);
        board
            .places(piece)
            .filter(|place| distance(place) <= SNAP_CELLS)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn aim(&mut self, grid: Grid, position: &Position, cursor: Option<Cell>) {
        let Ok(piece) = position.piece(self.slot) else { return };
        self.shown = match self.grip {
            Grip::Keys => cursor.filter(|&at| position.board.fits(piece, at)),
            // A piece that has only been pressed lands nowhere, even if a finger has lifted it over the board.
            Grip::Chosen | Grip::Pressed { .. } => None,
            Grip::Dragged | Grip::Carried => self.snap(grid, &position.board, piece),
        };
    }

    /// Where letting go puts the piece. The pointer can move a little after the last frame was drawn;
    /// the ghost that the player saw then counts, unless the piece has been flung well away from it.
    pub(super) fn landing(&self, grid: Grid, board: &Board, piece: Piece) -> Option<Cell> {
        let seen = self.shown.filter(|&shown| self.distance_to(grid, shown) < SLIP_CELLS && board.fits(piece, shown));
        seen.or_else(|| self.snap(grid, board, piece))
    }
}

/// Returns the held piece to the tray, at no cost.
pub(super) fn put_back(scene: &mut Scene<'_, '_>, hand: &mut Option<Hand>) {
    let Some(hand) = hand.take().filter(Hand::follows_pointer) else { return };
    if let Ok(piece) = scene.position().piece(hand.slot) {
        let to = piece::grid_in_slot(scene.tray.slot(hand.slot), piece, scene.cx.ctx.pixels_per_point());
        scene.effects.add(Effect::Return { piece, from: hand.grid(scene.grid), to });
    }
}

/// The nearest place to `at` at which all of the piece's cells are on the board.
pub(super) fn keep_on_board(board: &Board, piece: Piece, at: Cell) -> Cell {
    let shape = piece.trimmed();
    let first = Cell::default() - piece.margin();
    let last = first + Cell::new((board.size() - shape.height()) as i8, (board.size() - shape.width()) as i8);
    Cell::new(at.row.clamp(first.row, last.row), at.col.clamp(first.col, last.col))
}
