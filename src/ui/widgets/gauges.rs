//! The border of `standard` and of levels: a wall of black blocks. At both ends of every row and column, the inner
//! block says how many cells that line still needs.
//!
//! A line that is less than half full says nothing, so the numbers stand where there is something to aim at.

use egui::{Align2, Painter};

use super::{CellPainter, Grid};
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Goal, Rules};
use crate::ui::look::theme::frame;
use crate::ui::look::{Look, size};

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
    gauges.retain(|&(_, needed)| needed as usize <= side / 2 || needed <= WITHIN_REACH);
    gauges
}

pub(crate) fn has_any_count(board: &Board) -> bool {
    !gauges(board).is_empty()
}

/// A level's board is small, and a second ring would take too much of its room.
pub(super) fn wall_cells(rules: Rules) -> i8 {
    if rules.level.is_some() { 1 } else { 2 }
}

pub(super) fn paint_wall(painter: &Painter, look: Look, grid: Grid, rules: Rules) {
    let mut blocks = CellPainter::new(look.plain_blocks());
    let far = rules.board_size as i8;
    let rings = wall_cells(rules);
    for along in 0..far {
        for (depth, tint) in (1..=rings).zip([look.theme.wall_inner, look.theme.wall]) {
            for end in [-depth, far - 1 + depth] {
                blocks.shape(grid, [Cell::new(along, end), Cell::new(end, along)], tint);
            }
        }
    }
    for row in [-rings, far] {
        for col in [-rings, far] {
            let first = Cell::new(row, col);
            blocks.block(grid.inner(first).union(grid.inner(first + Cell::new(rings - 1, rings - 1))), look.theme.wall);
        }
    }
    blocks.paint(painter);
}

/// Whether the line that ends at `block` is one to aim at. Stricter in a level, where most lines are within reach.
fn is_worth_a_badge(game: &Game, block: Cell, needed: u32) -> bool {
    match game.level().map(|level| level.goal) {
        None => needed <= WITHIN_REACH,
        Some(Goal::Gems) => game.gems().cells().any(|gem| gem.row == block.row || gem.col == block.col),
        Some(Goal::Lines(_) | Goal::Empty) => needed < WITHIN_REACH,
    }
}

/// A line to aim at gets a round badge, which cannot be taken for a piece.
pub(super) fn paint_counts(painter: &Painter, grid: Grid, game: &Game) {
    let font = size::bold((grid.pitch * 0.54).clamp(size::TINY, size::TITLE).floor());
    for (cell, needed) in gauges(&game.position().board) {
        let block = grid.inner(cell);
        let mut ink = frame::COUNT;
        if is_worth_a_badge(game, cell, needed) {
            painter.circle_filled(block.center(), (block.width() * 0.46).min(size::ICON), frame::GLOW);
            ink = frame::FILL;
        }
        if grid.pitch >= SMALLEST_NUMBERED_CELL {
            painter.text(block.center(), Align2::CENTER_CENTER, needed, font.clone(), ink);
        }
    }
}
