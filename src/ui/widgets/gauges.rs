//! The marks on the border of `standard`: at both ends of every row and column, how many cells it still needs.
//!
//! A line that is less than half full has only a rivet, so the numbers stand where there is something to aim at.

use egui::{Align2, Painter, Vec2, vec2};

use super::Grid;
use crate::puzzle::Board;
use crate::ui::look::size;
use crate::ui::look::theme::frame;

/// A line that needs no more cells than this can be finished by one piece.
const WITHIN_REACH: u32 = 3;
/// Cells smaller than this, in points, have no room for a number.
const SMALLEST_NUMBERED_CELL: f32 = 13.0;

pub(super) fn paint(painter: &Painter, grid: Grid, board: &Board) {
    let side = board.size();
    for index in 0..side {
        for outward in [-1.0, side as f32 + 1.0] {
            let at_row_end = vec2(outward, index as f32 + 0.5);
            paint_gauge(painter, grid, at_row_end, side as u32 - board.row_fill(index), side);
            paint_gauge(painter, grid, at_row_end.yx(), side as u32 - board.col_fill(index), side);
        }
    }
}

fn paint_gauge(painter: &Painter, grid: Grid, place: Vec2, missing: u32, side: usize) {
    let centre = grid.point(place) - Vec2::splat(grid.line / 2.0);
    let is_half_full = missing as usize <= side / 2;
    let is_within_reach = missing <= WITHIN_REACH;
    if !is_half_full || grid.pitch < SMALLEST_NUMBERED_CELL {
        let (radius, colour) = match (is_within_reach, is_half_full) {
            (true, _) => (0.26, frame::GLOW),
            (false, true) => (0.14, frame::COUNT),
            (false, false) => (0.07, frame::RIVET),
        };
        painter.circle_filled(centre, (radius * grid.pitch).max(0.8), colour);
        return;
    }
    let font = size::bold((grid.pitch * 0.52).clamp(size::TINY, size::LARGE).floor());
    if is_within_reach {
        painter.circle_filled(centre, (grid.pitch * 0.46).min(font.size), frame::GLOW);
    }
    let ink = if is_within_reach { frame::FILL } else { frame::COUNT };
    painter.text(centre, Align2::CENTER_CENTER, missing, font, ink);
}
