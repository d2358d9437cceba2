//! The falling field with its hold and previews, as play, replay, history and the instructions all draw it.

use egui::{Align2, FontId, Painter, Rect, Vec2, pos2, vec2};

use super::{Cells, Grid};
use crate::falling::{Field, Game, Kind, Tetromino};
use crate::ui::skin::Look;
use crate::ui::theme::{RADIUS, SMALL, board};

/// Rows drawn above the field, so that a new piece is seen whole.
const HEADROOM: i32 = 2;
/// The width of the hold and preview columns, in cells.
const WING_CELLS: f32 = 4.2;

/// The cells of a piece as (row, col) of the visible field.
pub(crate) fn places(field: &Field, piece: Tetromino) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
    field.cells_of(piece).into_iter().map(crate::ui::old_words::pair).filter(|&(row, _)| row >= -HEADROOM)
}

/// The grid of a field in `area`, leaving room for the hold and the previews if `wings`.
pub(crate) fn grid(area: Rect, field: &Field, wings: bool, pixels_per_point: f32) -> Grid {
    let wing = if wings { WING_CELLS + 0.4 } else { 0.0 };
    let size = vec2(field.width() as f32, (field.height() as i32 + HEADROOM) as f32);
    let pitch = (area.size() / (size + vec2(2.0 * wing + 0.8, 0.8))).min_elem();
    Grid::fit(Rect::from_center_size(area.center(), size * pitch), size, 0.0, pixels_per_point).from(HEADROOM, 0)
}

/// Draws the field and the falling piece. Returns the outside of the border.
pub(crate) fn paint(painter: &Painter, look: Look, grid: Grid, game: &Game, ghost: bool) -> Rect {
    let field = game.field();
    let (width, height) = (field.width() as i32, field.height() as i32);
    let outer = grid.from(-HEADROOM, 0).rect((height + HEADROOM) as usize, width as usize).expand(grid.pitch * 0.4);
    painter.rect_filled(outer, (grid.pitch * 0.5).min(12.0), board::BORDER);

    let mut cells = Cells::new(look);
    for (row, x) in (-HEADROOM..height).flat_map(|row| (0..width).map(move |x| (row, x))) {
        if row >= 0 {
            cells.plain(grid.inner(row, x), board::EMPTY);
        }
        if field.is_filled(crate::ui::old_words::cell(row, x)) {
            cells.textured(grid.inner(row, x), look.kind_tint(field.kind_at(crate::ui::old_words::cell(row, x))));
        }
    }
    let landing = game.piece().filter(|_| ghost).map(|piece| field.landing(piece));
    for (piece, opacity) in [(landing, 0.22), (game.piece(), 1.0)] {
        if let Some(piece) = piece {
            cells.shape(grid, places(field, piece), look.kind_tint(Some(piece.kind)).gamma_multiply(opacity));
        }
    }
    cells.paint(painter);
    if let Some(landing) = landing.filter(|&landing| Some(landing) != game.piece()) {
        grid.outline(painter, places(field, landing), look.kind_tint(Some(landing.kind)), false);
    }
    outer
}

/// Draws the held piece left of `outer` and the previews right of it. Returns the room left under the hold.
pub(crate) fn paint_wings(painter: &Painter, look: Look, grid: Grid, outer: Rect, game: &Game) -> Rect {
    let (width, gap, step) = (WING_CELLS * grid.pitch, 0.4 * grid.pitch, 2.4 * grid.pitch);
    let wing = |left: f32, caption: &str, kinds: &[Option<Kind>], opacity: f32| {
        let well = Rect::from_min_size(pos2(left, outer.top()), vec2(width, 32.0 + step * kinds.len() as f32));
        painter.rect(well, RADIUS, board::WELL, (1.0, board::EMPTY_SHADED), egui::StrokeKind::Inside);
        painter.text(
            well.center_top() + vec2(0.0, 7.0),
            Align2::CENTER_TOP,
            caption,
            FontId::proportional(SMALL),
            board::PLAIN,
        );
        let mut cells = Cells::new(look);
        for (index, kind) in kinds.iter().enumerate().filter_map(|(index, kind)| Some((index as f32, (*kind)?))) {
            let shape = kind.shape().map(crate::ui::old_words::pair);
            let bounds = Rect::from_points(&shape.map(|(row, col)| pos2(col as f32, row as f32)));
            let size = bounds.size() + Vec2::splat(1.0);
            let area = Rect::from_center_size(
                well.center_top() + vec2(0.0, 26.0 + step * (index + 0.5)),
                size * grid.pitch * 0.82,
            );
            let grid = Grid::fit(area, size, 0.0, painter.pixels_per_point()).from(-bounds.min.y as i32, 0);
            cells.shape(grid, shape.into_iter(), look.kind_tint(Some(kind)).gamma_multiply(opacity));
        }
        cells.paint(painter);
        well
    };
    wing(outer.right() + gap, "Next", &game.previews().map(Some).collect::<Vec<_>>(), 1.0);
    let (caption, opacity) = if game.hold_used() { ("Hold used", 0.4) } else { ("Hold", 1.0) };
    let hold = wing(outer.left() - gap - width, caption, &[game.held()], opacity);
    Rect::from_x_y_ranges(hold.x_range(), hold.bottom() + gap..=outer.bottom())
}
