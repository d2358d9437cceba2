//! The border of `standard`: a wall of black blocks, two deep. At both ends of every row and column, the inner block
//! says how many cells that line still needs.
//!
//! A line that is less than half full says nothing, so the numbers stand where there is something to aim at.

use egui::{Align2, Painter};

use super::{Cells, Grid};
use crate::cell::Cell;
use crate::puzzle::Board;
use crate::ui::look::theme::frame;
use crate::ui::look::{Look, size};

pub(super) const WALL_CELLS: i8 = 2;
/// A line that needs no more cells than this can be finished by one piece.
const WITHIN_REACH: u32 = 3;
/// Cells smaller than this, in points, have no room for a number.
const SMALLEST_NUMBERED_CELL: f32 = 13.0;

/// Each block that has something to say, with the count of cells that its line needs.
fn gauges(board: &Board) -> Vec<(Cell, u32)> {
    let side = board.size();
    let mut gauges = Vec::new();
    for index in 0..side {
        for end in [-1, side as i8] {
            gauges.push((Cell::new(index as i8, end), side as u32 - board.row_fill(index)));
            gauges.push((Cell::new(end, index as i8), side as u32 - board.col_fill(index)));
        }
    }
    gauges.retain(|&(_, needed)| needed as usize <= side / 2);
    gauges
}

pub(crate) fn has_any_count(board: &Board) -> bool {
    !gauges(board).is_empty()
}

pub(super) fn paint_wall(painter: &Painter, look: Look, grid: Grid, side: usize) {
    let mut blocks = Cells::new(look.plain_blocks());
    let far = side as i8;
    for along in 0..far {
        for (depth, tint) in [(1, look.theme.wall_inner), (WALL_CELLS, look.theme.wall)] {
            for end in [-depth, far - 1 + depth] {
                blocks.shape(grid, [Cell::new(along, end), Cell::new(end, along)], tint);
            }
        }
    }
    for row in [-WALL_CELLS, far] {
        for col in [-WALL_CELLS, far] {
            let first = Cell::new(row, col);
            blocks.block(grid.inner(first).union(grid.inner(first + Cell::new(1, 1))), look.theme.wall);
        }
    }
    blocks.paint(painter);
}

/// A line within reach gets a round badge, which cannot be taken for a piece.
pub(super) fn paint_counts(painter: &Painter, grid: Grid, board: &Board) {
    let font = size::bold((grid.pitch * 0.54).clamp(size::TINY, size::LARGE).floor());
    for (cell, needed) in gauges(board) {
        let block = grid.inner(cell);
        let mut ink = frame::COUNT;
        if needed <= WITHIN_REACH {
            painter.circle_filled(block.center(), block.width() * 0.46, frame::GLOW);
            ink = frame::FILL;
        }
        if grid.pitch >= SMALLEST_NUMBERED_CELL {
            painter.text(block.center(), Align2::CENTER_CENTER, needed, font.clone(), ink);
        }
    }
}
