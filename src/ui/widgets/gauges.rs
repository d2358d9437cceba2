//! The border of `standard` and of levels: a wall of black blocks. At both ends of every row and column, the inner
//! block says how many cells that line still needs.
//!
//! A line that is less than half full says nothing unless a piece is held over it, so the numbers stand where there is
//! something to aim at.

use egui::{Align2, Context, Painter};

use super::board::Aimed;
use super::{CellPainter, Grid, Icon};
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Goal, Rules};
use crate::ui::look::theme::frame;
use crate::ui::look::{Look, size};

/// A line that needs no more cells than this can be finished by one piece.
const WITHIN_REACH: u32 = 3;
/// Cells smaller than this, in points, have no room for a number.
const SMALLEST_NUMBERED_CELL: f32 = 13.0;

/// The blocks at both ends of every line, each with the count of cells that its line needs.
fn gauges(board: &Board) -> impl Iterator<Item = (Cell, u32)> {
    let side = board.size();
    (0..side).flat_map(move |index| {
        let [in_row, in_column] = [board.row_fill(index), board.col_fill(index)].map(|filled| side as u32 - filled);
        let ends = [-1, side as i8].into_iter();
        ends.flat_map(move |end| [(Cell::new(index as i8, end), in_row), (Cell::new(end, index as i8), in_column)])
    })
}

fn is_worth_a_count(board: &Board, needed: u32) -> bool {
    needed as usize <= board.size() / 2 || needed <= WITHIN_REACH
}

pub(crate) fn has_any_count(board: &Board) -> bool {
    gauges(board).any(|(_, needed)| is_worth_a_count(board, needed))
}

/// A second ring would take too much of the room of the small board of a level or a duel, or of a phone's screen.
pub(super) fn wall_cells(ctx: &Context, rules: Rules) -> i8 {
    if rules.level.is_some() || rules.is_duel() || size::is_small(ctx.content_rect().size()) { 1 } else { 2 }
}

pub(super) fn paint_wall(painter: &Painter, look: Look, grid: Grid, rules: Rules) {
    let mut blocks = CellPainter::new(look.plain_blocks());
    let far = rules.board_size as i8;
    let rings = wall_cells(painter.ctx(), rules);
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

/// Whether the line that ends at `block` is one to aim at. Stricter in a level and a duel, where most lines are within reach.
fn is_worth_a_badge(game: &Game, board: &Board, block: Cell, needed: u32) -> bool {
    match game.level().map(|level| level.goal) {
        None if game.position().rules.is_duel() => is_one_gap(board, block),
        None => needed <= WITHIN_REACH,
        Some(Goal::Gems) => game.gems().cells().any(|gem| gem.row == block.row || gem.col == block.col),
        Some(Goal::Lines(_) | Goal::Empty) => needed < WITHIN_REACH,
    }
}

/// Whether the empty cells of the line that ends at `block` lie close enough together for one piece.
fn is_one_gap(board: &Board, block: Cell) -> bool {
    let side = board.size() as i8;
    let is_row = (0..side).contains(&block.row);
    let cell = |along| if is_row { Cell::new(block.row, along) } else { Cell::new(along, block.col) };
    let mut empty = (0..side).filter(|&along| board.is_free(cell(along)));
    empty.next().zip(empty.next_back()).is_none_or(|(first, last)| u32::from(first.abs_diff(last)) < WITHIN_REACH)
}

/// A line to aim at gets a round badge, which cannot be taken for a piece. So do the lines that an `aimed` piece adds
/// to, in a paler colour, with what they would need after it.
pub(super) fn paint_counts(painter: &Painter, grid: Grid, game: &Game, aimed: Option<Aimed>) {
    let font = size::bold((grid.pitch * 0.58).clamp(size::TINY, size::TITLE).floor());
    let before = game.position().board;
    let after = aimed.map_or(before, |Aimed { piece, at }| before.with(piece, at));
    for ((cell, needed), (_, needed_before)) in gauges(&after).zip(gauges(&before)) {
        let is_added_to = needed < needed_before;
        if !is_added_to && !is_worth_a_count(&after, needed) {
            continue;
        }
        let block = grid.inner(cell);
        let badge = if is_worth_a_badge(game, &after, cell, needed) {
            Some(frame::GLOW)
        } else {
            is_added_to.then_some(frame::COUNT)
        };
        if let Some(colour) = badge {
            painter.circle_filled(block.center(), (block.width() * 0.48).min(size::ICON), colour);
        }
        let ink = if badge.is_some() { frame::FILL } else { frame::COUNT };
        if needed == 0 {
            Icon::Check.paint(painter, block.center(), font.size * 1.2, ink);
        } else if grid.pitch >= SMALLEST_NUMBERED_CELL {
            painter.text(block.center(), Align2::CENTER_CENTER, needed, font.clone(), ink);
        }
    }
}
