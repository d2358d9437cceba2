//! The puzzle's board, as play, replay, history and the instructions all draw it.

use egui::epaint::RectShape;
use egui::{Color32, Context, Painter, Rect, Stroke, StrokeKind, Vec2};

use super::surfaces::paint_grain;
use super::{CellPainter, Grid, gauges, trophies};
use crate::cell::Cell;
use crate::coach::technique::LineBeingBuilt;
use crate::puzzle::{Board, Game, Lines, Piece, Position, Rules};
use crate::ui::Tier;
use crate::ui::look::Look;
use crate::ui::look::theme::{coaching, frame, trophy};

/// The width of the small boards' frame, in cells.
const SLIM_FRAME_CELLS: f32 = 0.2;
/// In points.
const THINNEST_FRAME: f32 = 1.5;
/// A gem's share of its cell's side.
const GEM_SHARE: f32 = 0.78;
/// The share of an empty cell's side that its mark takes, in the line being built.
const MARK_SHARE: f32 = 0.24;
const BOX_SIDE: i8 = 3;
const SHADED_BOXES: Lines = Lines { rows: 0, cols: 0, boxes: 0b010_101_010 };

/// A piece that is held over a place where it fits.
#[derive(Clone, Copy)]
pub(crate) struct Aimed {
    pub piece: Piece,
    pub at: Cell,
}

/// Lines that are about to clear, and the colour of the piece that would clear them.
#[derive(Clone, Copy)]
struct Glow {
    lines: Lines,
    tint: Color32,
}

fn frame_cells(ctx: &Context, rules: Rules) -> f32 {
    if rules.deck.is_framed() { gauges::wall_cells(ctx, rules).into() } else { SLIM_FRAME_CELLS }
}

/// The grid of a board that fills `area`, frame included.
pub(crate) fn grid(ctx: &Context, area: Rect, rules: Rules) -> Grid {
    Grid::fit(area, Vec2::splat(rules.board_size.into()), frame_cells(ctx, rules), ctx.pixels_per_point())
}

/// With a piece `aimed`, the lines that it would clear glow, and the border counts as if it had landed.
pub(crate) fn paint(painter: &Painter, look: Look, grid: Grid, game: &Game, aimed: Option<Aimed>) {
    let position = game.position();
    let size = position.board.size();
    paint_empty(painter, look, grid, position.rules);
    if position.rules.deck.is_framed() {
        gauges::paint_counts(painter, grid, game, aimed);
    }

    let glow =
        aimed.map(|Aimed { piece, at }| Glow { lines: position.would_clear(piece, at), tint: look.tint_of(piece) });
    let glowing: Vec<_> = glow.iter().flat_map(|glow| line_rects(grid, size, glow.lines)).collect();
    if let Some(glow) = glow {
        for &rect in &glowing {
            let halo = RectShape::filled(rect.expand(grid.pitch * 0.2), 0, look.spark(glow.tint).gamma_multiply(0.8));
            painter.add(halo.with_blur_width(grid.pitch * 0.9));
        }
    }
    let mut cells = CellPainter::new(look);
    for cell in Cell::all(size, size) {
        if let Some(family) = game.filled_by(cell) {
            let glow_tint = glow.filter(|glow| glow.lines.contains(cell)).map(|glow| glow.tint);
            let own_tint = if game.gems().is_filled(cell) { trophy::SETTING } else { look.piece_tint(family) };
            cells.block(grid.inner(cell), glow_tint.unwrap_or(own_tint));
        }
    }
    cells.paint(painter);
    for gem in game.gems().cells() {
        trophies::paint_gem(painter, grid.inner(gem).scale_from_center(GEM_SHARE));
    }
    if position.rules.boxes {
        paint_box_lines(painter, look, grid, size);
    }
    for rect in glowing {
        painter.rect_stroke(rect, 3, (1.5, frame::FLASH.gamma_multiply(0.85)), StrokeKind::Middle);
    }
}

/// Marks the empty cells of the fullest line, and draws round it.
pub(crate) fn paint_line_being_built(painter: &Painter, look: Look, grid: Grid, board: &Board) {
    let Some(LineBeingBuilt { line, .. }) = LineBeingBuilt::on(board) else { return };
    let size = board.size();
    let mut cells = CellPainter::new(look);
    for cell in Cell::all(size, size).filter(|&cell| line.contains(cell) && board.is_free(cell)) {
        cells.plain(grid.inner(cell).scale_from_center(MARK_SHARE), look.theme.highlight);
    }
    cells.paint(painter);
    for rect in line_rects(grid, size, line) {
        painter.rect_stroke(rect, 2, (2.0, look.theme.accent_edge), StrokeKind::Middle);
    }
}

/// A board that is too small for a border, a grid or a texture.
pub(crate) fn paint_small(painter: &Painter, look: Look, area: Rect, game: &Game) -> Grid {
    let board = &game.position().board;
    let inside = area.shrink(THINNEST_FRAME);
    let grid = Grid::fit(inside, Vec2::splat(board.size() as f32), 0.0, painter.pixels_per_point());
    let playable = grid.rect(board.size(), board.size());
    painter.rect(playable, 0, look.theme.empty, (THINNEST_FRAME, look.theme.frame_rim), StrokeKind::Outside);
    let mut cells = CellPainter::new(look);
    for cell in board.cells() {
        cells.plain(grid.inner(cell), look.piece_tint(game.filled_by(cell).unwrap_or_default()));
    }
    cells.paint(painter);
    grid
}

/// A board that fills `area`, with a slim frame and no colour, for moves to be drawn over. Returns its grid.
pub(crate) fn paint_grey(painter: &Painter, look: Look, area: Rect, position: &Position) -> Grid {
    let size = position.board.size();
    let grid = Grid::fit(area, Vec2::splat(size as f32), SLIM_FRAME_CELLS, painter.pixels_per_point());
    paint_frame(
        painter,
        with_outer_lines(grid, size, size),
        (SLIM_FRAME_CELLS * grid.pitch).max(THINNEST_FRAME),
        look.theme.slim_frame,
    );
    paint_ground(painter, look, grid, position.rules);
    let mut cells = CellPainter::new(look.plain_blocks());
    let grey = coaching::BOARD.lerp_to_gamma(look.theme.empty, 0.25);
    cells.shape(grid, Cell::all(size, size).filter(|&cell| position.board.is_filled(cell)), grey);
    cells.paint(painter);
    if position.rules.boxes {
        paint_box_lines(painter, look, grid, size);
    }
    grid
}

/// The frame and the empty cells.
pub(crate) fn paint_empty(painter: &Painter, look: Look, grid: Grid, rules: Rules) {
    let size = usize::from(rules.board_size);
    let playable = with_outer_lines(grid, size, size);
    let colour = if rules.deck.is_framed() { frame::FILL } else { look.theme.slim_frame };
    paint_frame(painter, playable, (frame_cells(painter.ctx(), rules) * grid.pitch).max(THINNEST_FRAME), colour);
    if rules.deck.is_framed() {
        gauges::paint_wall(painter, look, grid, rules);
    }
    paint_ground(painter, look, grid, rules);
    if rules.deck.is_framed() {
        painter.rect_stroke(playable, 0, (grid.line, look.theme.frame_rim), StrokeKind::Inside);
    }
}

fn paint_ground(painter: &Painter, look: Look, grid: Grid, rules: Rules) {
    let size = usize::from(rules.board_size);
    let playable = with_outer_lines(grid, size, size);
    let mut cells = CellPainter::new(look);
    cells.plain(playable, look.theme.empty);
    if rules.boxes {
        for shaded in line_rects(grid, size, SHADED_BOXES) {
            cells.plain(shaded, look.theme.empty_shaded);
        }
    }
    cells.grid_lines(grid, size, size, look.theme.grid_line);
    cells.paint(painter);
    paint_grain(painter, look, playable, grid.pitch);
}

/// So many cells, with a grid line on all four sides.
pub(super) fn with_outer_lines(grid: Grid, rows: usize, cols: usize) -> Rect {
    let cells = grid.rect(rows, cols);
    Rect::from_min_max(cells.min - Vec2::splat(grid.line), cells.max)
}

/// A frame of this `width` round `inside`, which it leaves unpainted.
pub(super) fn paint_frame(painter: &Painter, inside: Rect, width: f32, colour: Color32) {
    const RADIUS: f32 = 5.0;
    let outside = inside.expand(width);
    // Each side reaches a little way under the board, so that no seam shows.
    let inside = inside.shrink(1.0);
    for side in [
        outside.with_max_y(inside.top()),
        outside.with_min_y(inside.bottom()),
        outside.with_max_x(inside.left()),
        outside.with_min_x(inside.right()),
    ] {
        painter.rect_filled(side, RADIUS.min(width / 2.0), colour);
    }
}

/// The board's outer edge, frame included.
pub(crate) fn outer(ctx: &Context, grid: Grid, rules: Rules) -> Rect {
    let size = usize::from(rules.board_size);
    with_outer_lines(grid, size, size).expand(frame_cells(ctx, rules) * grid.pitch)
}

/// Makes the frame whose edge is `outer` glow, more widely with each tier.
pub(crate) fn paint_heat(painter: &Painter, outer: Rect, tier: Tier) {
    const RING: f32 = 1.5;
    const RADIUS: f32 = 5.0;
    if tier == Tier::default() {
        return;
    }
    painter.rect_stroke(outer, RADIUS, (2.0 + 0.6 * f32::from(tier.number()), tier.colour()), StrokeKind::Inside);
    for ring in 0..tier.number() {
        let reach = f32::from(ring) * RING;
        let colour = tier.colour().gamma_multiply(0.7 * (1.0 - f32::from(ring) / f32::from(tier.number())));
        painter.rect_stroke(outer.expand(reach), RADIUS + reach, (RING, colour), StrokeKind::Outside);
    }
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
