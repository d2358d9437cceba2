//! The puzzle's board, as play, replay, history and the instructions all draw it.

use egui::epaint::RectShape;
use egui::{Color32, Painter, Rect, Shadow, Stroke, StrokeKind, Vec2};

use super::surfaces::paint_grain;
use super::{Cells, Grid, gauges};
use crate::cell::Cell;
use crate::puzzle::{Game, Lines, Rules};
use crate::ui::look::Look;
use crate::ui::look::theme::frame;

/// The width of the small boards' black frame, in cells.
const SLIM_FRAME_CELLS: f32 = 0.2;
const BOX_SIDE: i8 = 3;

/// Lines that are about to clear, and the colour of the piece that would clear them.
#[derive(Clone, Copy)]
pub(crate) struct Glow {
    pub lines: Lines,
    pub tint: Color32,
}

fn frame_cells(rules: Rules) -> f32 {
    if rules.deck.is_framed() { gauges::WALL_CELLS.into() } else { SLIM_FRAME_CELLS }
}

/// The grid of a board that fills `area`, frame included.
pub(crate) fn grid(area: Rect, rules: Rules, pixels_per_point: f32) -> Grid {
    Grid::fit(area, Vec2::splat(rules.board_size.into()), frame_cells(rules), pixels_per_point)
}

pub(crate) fn paint(painter: &Painter, look: Look, grid: Grid, game: &Game, glow: Option<Glow>) {
    let position = game.position();
    let size = position.board.size();
    paint_empty(painter, look, grid, position.rules);
    if position.rules.deck.is_framed() {
        gauges::paint_counts(painter, grid, &position.board);
    }

    let glowing: Vec<_> = glow.iter().flat_map(|glow| line_rects(grid, size, glow.lines)).collect();
    if let Some(glow) = glow {
        for &rect in &glowing {
            let halo = RectShape::filled(rect.expand(grid.pitch * 0.2), 0, look.spark(glow.tint).gamma_multiply(0.8));
            painter.add(halo.with_blur_width(grid.pitch * 0.9));
        }
    }
    let mut cells = Cells::new(look);
    for cell in Cell::all(size, size) {
        if let Some(family) = game.filled_by(cell) {
            let glow_tint = glow.filter(|glow| glow.lines.contains(cell)).map(|glow| glow.tint);
            cells.block(grid.inner(cell), glow_tint.unwrap_or_else(|| look.piece_tint(family)));
        }
    }
    cells.paint(painter);
    if position.rules.boxes {
        paint_box_lines(painter, look, grid, size);
    }
    for rect in glowing {
        painter.rect_stroke(rect, 3, (1.5, frame::FLASH.gamma_multiply(0.85)), StrokeKind::Middle);
    }
}

/// The frame and the empty cells.
pub(crate) fn paint_empty(painter: &Painter, look: Look, grid: Grid, rules: Rules) {
    let size = usize::from(rules.board_size);
    let playable = with_outer_lines(grid, size, size);
    if rules.deck.is_framed() {
        // The rim lies in the gap that surrounds the board, so that it takes no room from the cells.
        paint_frame(painter, look, playable.expand(frame_cells(rules) * grid.pitch), grid.line + 1.0);
        gauges::paint_wall(painter, look, grid, size);
    } else {
        paint_frame(painter, look, playable, SLIM_FRAME_CELLS * grid.pitch);
    }
    let mut cells = Cells::new(look);
    cells.plain(playable, look.theme.grid_line);
    for cell in Cell::all(size, size) {
        let is_shaded = rules.boxes && (cell.row / BOX_SIDE + cell.col / BOX_SIDE) % 2 == 1;
        cells.plain(grid.inner(cell), if is_shaded { look.theme.empty_shaded } else { look.theme.empty });
    }
    cells.paint(painter);
    paint_grain(painter, look, playable, grid.pitch);
    if rules.deck.is_framed() {
        painter.rect_stroke(playable, 0, (grid.line, look.theme.frame_rim), StrokeKind::Inside);
    }
}

/// So many cells, with a grid line on all four sides.
pub(super) fn with_outer_lines(grid: Grid, rows: usize, cols: usize) -> Rect {
    let cells = grid.rect(rows, cols);
    Rect::from_min_max(cells.min - Vec2::splat(grid.line), cells.max)
}

/// A black ground under `inside`, which shows round it as a frame of this `width`.
pub(super) fn paint_frame(painter: &Painter, look: Look, inside: Rect, width: f32) {
    let outside = inside.expand(width - 1.0);
    let radius = (width * 0.45 + 3.0).min(width + 3.0);
    let shadow = Shadow { offset: [0, 3], blur: 10, spread: 0, color: look.theme.shade.gamma_multiply(0.5) };
    painter.add(shadow.as_shape(outside, radius));
    painter.rect_filled(outside, radius, frame::FILL);
}

/// Filled cells hide the shading of the boxes, so they get lines too.
fn paint_box_lines(painter: &Painter, look: Look, grid: Grid, size: usize) {
    let playable = grid.rect(size, size);
    let stroke = Stroke::new((grid.pitch / 24.0).max(1.0), look.theme.box_line);
    for cells in [BOX_SIDE, 2 * BOX_SIDE] {
        let distance = f32::from(cells) * grid.pitch - grid.line / 2.0;
        painter.hline(playable.x_range(), playable.min.y + distance, stroke);
        painter.vline(playable.min.x + distance, playable.y_range(), stroke);
    }
}

/// Where each of the rows, columns and boxes lies.
pub(crate) fn line_rects(grid: Grid, size: usize, lines: Lines) -> impl Iterator<Item = Rect> {
    let rect = move |row: i8, col: i8, rows, cols| grid.starting_at(Cell::new(row, col)).rect(rows, cols);
    let rows = lines.row_numbers().map(move |row| rect(row as i8, 0, 1, size));
    let cols = lines.col_numbers().map(move |col| rect(0, col as i8, size, 1));
    let boxes = lines.box_numbers().map(move |number| {
        let number = number as i8;
        rect(number / BOX_SIDE * BOX_SIDE, number % BOX_SIDE * BOX_SIDE, BOX_SIDE as usize, BOX_SIDE as usize)
    });
    rows.chain(cols).chain(boxes)
}
