//! Puzzle pieces off the board: in the hand, in the tray, or as a ghost.

use egui::{Align2, Color32, Painter, Rect, Role, Sense, Ui, Vec2, vec2};

use super::{CellPainter, Grid, Icon, Outline, centred, describe_area, fitted_line, split_across};
use crate::cell::Cell;
use crate::puzzle::{Piece, Position};
use crate::ui::look::{Look, size};
use crate::words::t;

const GHOST_OPACITY: f32 = 0.45;
/// The opacity of a tray piece that is in the hand, or fits nowhere.
const DIMMED: f32 = 0.35;
/// Most pieces fit a square of this many cells.
const USUAL_SIDE: f32 = 3.0;
/// The empty cells round a piece in its slot, both sides together.
const SLOT_MARGIN_CELLS: f32 = 0.8;
/// A slot smaller than this has no room for its number.
const SMALLEST_NUMBERED_SLOT: f32 = 100.0;

/// A piece at the origin of `grid`.
pub(crate) fn paint(painter: &Painter, look: Look, grid: Grid, piece: Piece, opacity: f32) {
    let mut cells = CellPainter::new(look);
    cells.shape(grid, piece.cells(), look.tint_of(piece).gamma_multiply(opacity));
    cells.paint(painter);
}

/// The empty cells of a piece's grid, which make scattered cells read as one piece.
pub(crate) fn paint_gaps(painter: &Painter, look: Look, grid: Grid, piece: Piece, opacity: f32) {
    let mut cells = CellPainter::new(look);
    for cell in Cell::all(piece.height(), piece.width()) {
        cells.plain(grid.inner(cell), look.theme.empty_shaded.gamma_multiply(opacity));
    }
    cells.paint(painter);
}

/// A see-through piece with an outline, at the origin of `grid`.
pub(crate) fn paint_ghost(painter: &Painter, look: Look, grid: Grid, piece: Piece, colour: Color32, style: Outline) {
    paint(painter, look, grid, piece, GHOST_OPACITY);
    grid.outline(painter, piece.cells(), colour, style);
}

/// Where a piece lies in a tray slot. Pieces have one scale, unless one is too long for the slot at it.
pub(crate) fn grid_in_slot(slot: Rect, piece: Piece, pixels_per_point: f32) -> Grid {
    let cells = vec2(piece.width() as f32, piece.height() as f32);
    let pitch = (slot.size() / (cells.max(Vec2::splat(USUAL_SIDE)) + Vec2::splat(SLOT_MARGIN_CELLS))).min_elem();
    Grid::fit(Rect::from_center_size(slot.center(), cells * pitch), cells, 0.0, pixels_per_point)
}

/// One slot of a tray. `lifted` is the slot whose piece is in the player's hand, and leaves only a trace.
pub(crate) fn paint_slot(painter: &Painter, look: Look, rect: Rect, position: &Position, slot: u8, lifted: Option<u8>) {
    painter.rect_filled(rect, size::RADIUS, look.theme.well);
    let Ok(piece) = position.piece(slot) else { return };
    let fits = position.board.has_room_for(piece);
    // In a duel, a piece that fits once it is rotated is as much a threat as any.
    let is_usable = fits || (position.rules.is_duel() && position.could_fit(piece));
    let opacity = if is_usable && lifted != Some(slot) { 1.0 } else { DIMMED };
    let grid = grid_in_slot(rect, piece, painter.pixels_per_point());
    if position.rules.deck.is_framed() {
        paint_gaps(painter, look, grid, piece, 1.0);
    }
    paint(painter, look, grid, piece, opacity);
    if !fits {
        let mark = rect.right_top() + vec2(-size::PAD, size::PAD);
        let (icon, colour) = if is_usable { (Icon::Rotate, look.theme.text) } else { (Icon::Cross, look.theme.danger) };
        painter.circle_filled(mark, size::ICON / 2.0, colour);
        icon.paint(painter, mark, size::SMALL, look.theme.well);
    }
}

/// The number that the keyboard and the coach know a slot by.
pub(crate) fn paint_number(painter: &Painter, look: Look, rect: Rect, slot: u8) {
    let (inset, font_size) = if rect.size().min_elem() < SMALLEST_NUMBERED_SLOT {
        (vec2(3.0, 1.0), size::TINY)
    } else {
        (vec2(6.0, 2.0), size::SMALL)
    };
    painter.text(rect.min + inset, Align2::LEFT_TOP, slot + 1, size::bold(font_size), look.theme.muted);
}

/// A slot in words: "Piece 2, fits nowhere: block block; gap block".
pub(crate) fn slot_name(position: &Position, slot: u8) -> String {
    let number = slot + 1;
    let Ok(piece) = position.piece(slot) else { return t!("slot-used", number = number) };
    let shape = shape_in_words(piece);
    if position.board.has_room_for(piece) {
        t!("slot", number = number, shape = shape)
    } else {
        t!("slot-fits-nowhere", number = number, shape = shape)
    }
}

pub(super) fn shape_in_words(piece: Piece) -> String {
    let [block, gap] = [t!("shape-block"), t!("shape-gap")];
    let row_in_words = |bits: &u8| {
        let cells = (0..piece.width()).map(|col| if bits >> col & 1 == 1 { block.as_str() } else { gap.as_str() });
        cells.collect::<Vec<_>>().join(" ")
    };
    piece.rows().iter().map(row_in_words).collect::<Vec<_>>().join("; ")
}

/// The pieces of a level that have yet to reach the tray, next first. They shrink until all are in view.
pub(crate) fn upcoming_at(ui: &mut Ui, look: Look, row: Rect, pieces: &[Piece]) {
    let theme = look.theme;
    ui.painter().rect_filled(row, size::RADIUS, theme.well);
    let row = row.shrink2(vec2(size::GAP, size::TIGHT));
    let caption = if pieces.is_empty() { t!("upcoming-none") } else { t!("upcoming") };
    let caption = fitted_line(ui.painter(), row, Align2::LEFT_CENTER, &caption, size::bold(size::SMALL), theme.muted);
    let room = row.with_min_x(caption.right() + size::TIGHT);
    let step = (room.width() / pieces.len() as f32).min(room.height() + size::PAD);
    for (index, &piece) in pieces.iter().enumerate() {
        let centre = room.left_center() + vec2((index as f32 + 0.5) * step, 0.0);
        let place = Rect::from_center_size(centre, Vec2::splat((step - size::TIGHT).min(room.height())));
        let name = t!("upcoming-piece", number = (index + 1), shape = shape_in_words(piece));
        describe_area(ui, place, Role::Image, &name);
        let grid = Grid::fit(place, Vec2::splat(USUAL_SIDE), 0.0, ui.pixels_per_point());
        paint_gaps(ui.painter(), look, grid, piece, 1.0);
        paint(ui.painter(), look, grid, piece, 1.0);
    }
}

/// The tray as a row of small slots, where it is shown but not played from.
pub(crate) fn tray_row(ui: &mut Ui, look: Look, position: &Position) {
    const HIGHEST: f32 = 76.0;
    let count = position.tray().len();
    let side = super::share(ui.available_width(), count).min(HIGHEST);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
    let row = centred(row, Vec2::new(count as f32 * (HIGHEST + 2.0 * size::PAD), side));
    for (slot, rect) in (0..).zip(tray_at(ui, look, row, position)) {
        paint_number(ui.painter(), look, rect, slot);
    }
}

/// Like [`tray_row`], but in a given `row` and without numbers. Returns where the slots are.
pub(crate) fn tray_at(ui: &mut Ui, look: Look, row: Rect, position: &Position) -> Vec<Rect> {
    let slots: Vec<_> = split_across(row, position.tray().len()).collect();
    for (slot, &rect) in (0..).zip(&slots) {
        describe_area(ui, rect, Role::Image, &slot_name(position, slot));
        paint_slot(ui.painter(), look, rect, position, slot, None);
    }
    slots
}
