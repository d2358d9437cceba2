//! The puzzle's board and pieces, as play, replay, history and the instructions all draw them.

use egui::{Align2, Color32, FontId, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Cells, Grid, Icon, describe, shares};
use crate::puzzle::{Deck, Game, Lines, Piece, Position, Rules};
use crate::ui::skin::Look;
use crate::ui::theme::{GAP, RADIUS, SMALL, board};

/// The width of the black border, in cells.
fn border_cells(rules: Rules) -> f32 {
    if rules.deck.is_framed() { 2.0 } else { 0.6 }
}

/// The grid of a board that fills `area`, border included.
pub(crate) fn grid(area: Rect, rules: Rules, pixels_per_point: f32) -> Grid {
    Grid::fit(area, Vec2::splat(rules.board_size.into()), border_cells(rules), pixels_per_point)
}

/// Draws the border, its gauges, the grid lines and the cells. Returns the outside of the border.
pub(crate) fn paint(painter: &Painter, look: Look, grid: Grid, game: &Game) -> Rect {
    let position = game.position();
    let size = position.board.size();
    let playable = grid.rect(size, size);
    let outer = playable.expand(border_cells(position.rules) * grid.pitch);
    painter.rect_filled(outer, (grid.pitch * 0.6).min(14.0), board::BORDER);

    let mut cells = Cells::new(look);
    cells.plain(Rect::from_min_max(playable.min - Vec2::splat(grid.line), playable.max), board::GRID_LINE);
    for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
        let rect = grid.inner(row as i32, col as i32);
        let shaded = position.rules.boxes && (row / 3 + col / 3) % 2 == 1;
        cells.plain(rect, if shaded { board::EMPTY_SHADED } else { board::EMPTY });
        if let Some(family) = game.filled_by(crate::ui::old_words::cell(row, col)) {
            cells.textured(rect, look.piece_tint(family));
        }
    }
    add_gauges(&mut cells, grid, position);
    cells.paint(painter);
    if position.rules.boxes {
        // Filled cells hide the shading, so the boxes get lines too.
        let stroke = Stroke::new(2.0 * grid.line, board::GAUGE);
        for third in [3.0, 6.0].map(|cells| cells * grid.pitch - grid.line / 2.0) {
            painter.hline(playable.x_range(), playable.min.y + third, stroke);
            painter.vline(playable.min.x + third, playable.y_range(), stroke);
        }
    }
    outer
}

/// A bar on the border for each row and column. It grows outwards as the line fills, and widens when nearly full.
fn add_gauges(cells: &mut Cells, grid: Grid, position: &Position) {
    let size = position.board.size();
    let whole = |length: f32| (length / grid.line).round().max(1.0) * grid.line;
    let border = border_cells(position.rules) * grid.pitch;
    let (inset, length) = (whole(border * 0.16), whole(border * 0.62));
    for index in 0..size {
        for (fill, is_row) in [(position.board.row_fill(index), true), (position.board.col_fill(index), false)] {
            let nearly_full = fill as usize + (size / 6).max(2) >= size;
            let mut bar = |length: f32, width: f32, colour| {
                let start = index as f32 * grid.pitch + whole((grid.pitch - grid.line - width) / 2.0);
                let corners = [vec2(-inset - length, start), vec2(-inset, start + width)];
                let [min, max] = corners.map(|corner| grid.origin + if is_row { corner } else { corner.yx() });
                cells.plain(Rect::from_min_max(min, max), colour);
            };
            let width = whole(grid.pitch * if nearly_full { 0.5 } else { 0.26 });
            bar(length, width, board::EMPTY);
            if fill > 0 {
                bar(
                    whole(length * fill as f32 / size as f32),
                    width,
                    if nearly_full { board::GLOW } else { board::GAUGE },
                );
            }
        }
    }
}

/// Lights up rows, columns and boxes, with a frame round each.
pub(crate) fn highlight(painter: &Painter, grid: Grid, size: usize, lines: Lines) {
    let members = |bits: u32| (0..size as i32).filter(move |index| bits >> index & 1 == 1);
    let rows = members(lines.rows).map(|row| grid.from(row, 0).rect(1, size));
    let cols = members(lines.cols).map(|col| grid.from(0, col).rect(size, 1));
    let boxes = members(lines.boxes).map(|index| grid.from(index / 3 * 3, index % 3 * 3).rect(3, 3));
    for rect in rows.chain(cols).chain(boxes) {
        painter.rect(rect, 3, board::GLOW.gamma_multiply(0.45), Stroke::new(2.0, board::GLOW), StrokeKind::Middle);
    }
}

/// A see-through piece with an outline, at the origin of `grid`.
pub(crate) fn ghost(painter: &Painter, look: Look, grid: Grid, piece: Piece, outline: Color32, dashed: bool) {
    let mut cells = Cells::new(look);
    cells.shape(
        grid,
        piece.cells().map(crate::ui::old_words::pair),
        look.piece_tint(piece.family()).gamma_multiply(0.4),
    );
    cells.paint(painter);
    grid.outline(painter, piece.cells().map(crate::ui::old_words::pair), outline, dashed);
}

/// A piece at the origin of `grid`. `frame` is the opacity of its empty cells, which make scattered ones read as one.
pub(crate) fn paint_piece(painter: &Painter, look: Look, grid: Grid, piece: Piece, opacity: f32, frame: f32) {
    let mut cells = Cells::new(look);
    if frame > 0.0 {
        for (row, col) in (0..3).flat_map(|row| (0..3).map(move |col| (row, col))) {
            cells.plain(grid.inner(row, col), board::EMPTY_SHADED.gamma_multiply(frame * opacity));
        }
    }
    cells.shape(
        grid,
        piece.cells().map(crate::ui::old_words::pair),
        look.piece_tint(piece.family()).gamma_multiply(opacity),
    );
    cells.paint(painter);
}

/// Where a piece lies in a tray well. All the pieces of a mode have one scale.
pub(crate) fn well_grid(well: Rect, rules: Rules, piece: Piece, pixels_per_point: f32) -> Grid {
    let size = vec2(piece.width() as f32, piece.height() as f32);
    let longest = size.max_elem().max(if rules.deck == Deck::Ten { 5.0 } else { 3.0 });
    let pitch = well.size().min_elem() / (longest + 0.9);
    Grid::fit(Rect::from_center_size(well.center(), size * pitch), size, 0.0, pixels_per_point)
}

/// A tray slot. A piece that fits nowhere is dimmed and marked; one that is `lifted` leaves a trace.
pub(crate) fn paint_slot(painter: &Painter, look: Look, well: Rect, position: &Position, slot: u8, lifted: bool) {
    painter.rect(well, RADIUS, board::WELL, (1.0, board::EMPTY_SHADED), StrokeKind::Inside);
    let Ok(piece) = position.piece(slot) else { return };
    let fits = position.board.has_room_for(piece);
    let opacity = if fits && !lifted { 1.0 } else { 0.4 };
    let grid = well_grid(well, position.rules, piece, painter.pixels_per_point());
    paint_piece(painter, look, grid, piece, opacity, f32::from(position.rules.deck.is_framed()));
    if !fits {
        let mark = well.right_top() + vec2(-12.0, 12.0);
        painter.circle_filled(mark, 9.0, board::REFUSED);
        Icon::Cross.paint(painter, mark, 13.0, board::WELL);
        if well.width() > 160.0 {
            painter.text(
                mark - vec2(14.0, 0.0),
                Align2::RIGHT_CENTER,
                "No room",
                FontId::proportional(SMALL),
                board::REFUSED,
            );
        }
    }
}

/// A slot in words: "Piece 2, fits nowhere: block block; gap block".
pub(crate) fn slot_name(position: &Position, slot: u8) -> String {
    let Ok(piece) = position.piece(slot) else { return format!("Piece {}, used", slot + 1) };
    let row_text =
        |row: &String| row.chars().map(|cell| if cell == '#' { "block" } else { "gap" }).collect::<Vec<_>>().join(" ");
    let shape = piece.picture().iter().map(row_text).collect::<Vec<_>>().join("; ");
    let verdict = if position.board.has_room_for(piece) { "" } else { ", fits nowhere" };
    format!("Piece {}{verdict}: {shape}", slot + 1)
}

/// The tray as a row of small wells, where it is shown but not played from. Returns the wells.
pub(crate) fn tray_row(ui: &mut Ui, look: Look, position: &Position) -> Vec<Rect> {
    let side = shares(ui.available_width(), position.tray().len().max(3));
    let add_well = |ui: &mut Ui, slot: u8| {
        let (well, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        describe(&response, Role::Image, &slot_name(position, slot));
        paint_slot(ui.painter(), look, well, position, slot, false);
        well
    };
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        (0..position.rules.tray_size).map(|slot| add_well(ui, slot)).collect()
    });
    row.inner
}
