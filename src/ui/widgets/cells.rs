//! Square cells on whole pixels, drawn many at a time as one mesh.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::ui::mipmap::Mipmap;
use crate::ui::skin::Look;

/// Maps (row, col) to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    /// The top-left of cell (0, 0).
    pub origin: Pos2,
    /// From one cell to the next.
    pub pitch: f32,
    /// The width of a grid line.
    pub line: f32,
}

impl Grid {
    /// The largest grid of `cells` (columns, rows) centred in `area`, with `margin` cells to spare on every side.
    /// Origin and pitch are whole physical pixels, so all cells are alike and sharp at any display scale.
    pub(crate) fn fit(area: Rect, cells: Vec2, margin: f32, pixels_per_point: f32) -> Self {
        let pixels =
            ((area.size() / (cells + Vec2::splat(2.0 * margin))).min_elem() * pixels_per_point).floor().max(1.0);
        let pitch = pixels / pixels_per_point;
        let origin = (area.center() - cells * pitch / 2.0).round_to_pixels(pixels_per_point);
        Self { origin, pitch, line: (pixels / 28.0).round().max(1.0) / pixels_per_point }
    }

    /// The same cells with (row, col) as the new (0, 0).
    pub(crate) fn from(self, row: i32, col: i32) -> Self {
        Self { origin: self.cell(row, col).min, ..self }
    }

    pub(crate) fn cell(self, row: i32, col: i32) -> Rect {
        Rect::from_min_size(self.origin + vec2(col as f32, row as f32) * self.pitch, Vec2::splat(self.pitch))
    }

    /// The first `rows` by `cols` cells.
    pub(crate) fn rect(self, rows: usize, cols: usize) -> Rect {
        Rect::from_min_size(self.origin, vec2(cols as f32, rows as f32) * self.pitch)
    }

    /// A cell without the grid lines along its right and bottom. A thumbnail has no room for them.
    pub(crate) fn inner(self, row: i32, col: i32) -> Rect {
        let cell = self.cell(row, col);
        Rect::from_min_max(cell.min, cell.max - Vec2::splat(if self.pitch < 5.5 * self.line { 0.0 } else { self.line }))
    }

    /// A point in cells from the origin: x is the column and y the row.
    pub(crate) fn locate(self, point: Pos2) -> Vec2 {
        (point - self.origin) / self.pitch
    }

    /// Draws round the outside of a set of cells, in dashes if `dashed`.
    pub(crate) fn outline(
        self,
        painter: &Painter,
        cells: impl Iterator<Item = (i32, i32)> + Clone,
        colour: Color32,
        dashed: bool,
    ) {
        let stroke = Stroke::new((self.pitch / 12.0).clamp(1.5, 3.0), colour);
        for (row, col) in cells.clone() {
            let rect = self.cell(row, col).translate(Vec2::splat(-self.line / 2.0));
            for (neighbour, from, to) in [
                ((row - 1, col), rect.left_top(), rect.right_top()),
                ((row + 1, col), rect.left_bottom(), rect.right_bottom()),
                ((row, col - 1), rect.left_top(), rect.left_bottom()),
                ((row, col + 1), rect.right_top(), rect.right_bottom()),
            ] {
                if cells.clone().all(|cell| cell != neighbour) {
                    let reach = stroke.width / 2.0 / self.pitch;
                    let parts: &[(f32, f32)] =
                        if dashed { &[(-reach, 0.25), (0.75, 1.0 + reach)] } else { &[(-reach, 1.0 + reach)] };
                    for &(start, end) in parts {
                        painter.line_segment([from.lerp(to, start), from.lerp(to, end)], stroke);
                    }
                }
            }
        }
    }
}

/// Cells gathered for drawing: all the plain ones go into one mesh, and the textured ones into another above it.
pub(crate) struct Cells {
    plain: Mesh,
    texture: Mipmap,
    textured: Vec<(Rect, Color32)>,
}

impl Cells {
    pub(crate) fn new(look: Look) -> Self {
        Self { plain: Mesh::default(), texture: look.texture, textured: Vec::new() }
    }

    pub(crate) fn plain(&mut self, rect: Rect, colour: Color32) {
        self.plain.add_colored_rect(rect, colour);
    }

    pub(crate) fn textured(&mut self, rect: Rect, tint: Color32) {
        self.textured.push((rect, tint));
    }

    /// Textured cells at these places of a grid.
    pub(crate) fn shape(&mut self, grid: Grid, cells: impl Iterator<Item = (i32, i32)>, tint: Color32) {
        cells.for_each(|(row, col)| self.textured(grid.inner(row, col), tint));
    }

    pub(crate) fn paint(self, painter: &Painter) {
        let (mut textured, scale) = (Mesh::with_texture(self.texture.id), painter.pixels_per_point());
        for (rect, tint) in self.textured {
            textured.add_rect_with_uv(rect, self.texture.uv(rect.width() * scale), tint);
        }
        painter.extend([self.plain, textured].into_iter().filter(|mesh| !mesh.is_empty()).map(Into::into));
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn every_cell_edge_is_on_a_physical_pixel_at_any_scale() {
        for scale in [1.0, 1.25, 1.5, 2.0, 3.0] {
            let area = Rect::from_min_size(pos2(13.3, 71.7), vec2(487.3, 511.0));
            let grid = Grid::fit(area, vec2(20.0, 20.0), 2.0, scale);
            for edge in
                (0..20).map(|index| grid.inner(index, index)).flat_map(|cell| [cell.min.x, cell.min.y, cell.max.x])
            {
                assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at {scale}");
            }
            assert!(grid.pitch * 24.0 <= area.width() && grid.pitch * 25.0 > area.width());
        }
    }
}
