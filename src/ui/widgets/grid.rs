//! Where cells lie on the screen.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::cell::Cell;

/// A grid line is one pixel wide for every this many pixels of a cell's side.
const PIXELS_A_LINE: f32 = 28.0;
/// Cells smaller than this many line widths have no room for a grid line.
const SMALLEST_LINED_CELL: f32 = 5.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    Solid,
    Dashed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    /// The top-left of the first cell.
    pub origin: Pos2,
    /// From one cell to the next.
    pub pitch: f32,
    pub line: f32,
}

impl Grid {
    /// The largest grid of `cells` (columns, rows) centred in `area`, with `margin` cells to spare on every side.
    /// Origin and pitch are whole physical pixels, so all cells are alike and sharp at any display scale.
    pub(crate) fn fit(area: Rect, cells: Vec2, margin: f32, pixels_per_point: f32) -> Self {
        let room = area.size() / (cells + Vec2::splat(2.0 * margin));
        let pixels = (room.min_elem() * pixels_per_point).floor().max(1.0);
        let pitch = pixels / pixels_per_point;
        let origin = (area.center() - cells * pitch / 2.0).round_to_pixels(pixels_per_point);
        Self { origin, pitch, line: (pixels / PIXELS_A_LINE).round().max(1.0) / pixels_per_point }
    }

    /// A cell as a distance from the origin, in cells.
    pub(crate) fn offset_of(cell: Cell) -> Vec2 {
        vec2(cell.col.into(), cell.row.into())
    }

    /// The same cells, with `first` as the new first one.
    pub(crate) fn starting_at(self, first: Cell) -> Self {
        Self { origin: self.point(Self::offset_of(first)), ..self }
    }

    /// The grid that is this `part` of the way to another, in place and in scale.
    pub(crate) fn towards(self, other: Self, part: f32) -> Self {
        Self {
            origin: self.origin.lerp(other.origin, part),
            pitch: egui::lerp(self.pitch..=other.pitch, part),
            ..other
        }
    }

    /// The point so many cells from the origin.
    pub(crate) fn point(self, cells: Vec2) -> Pos2 {
        self.origin + cells * self.pitch
    }

    /// How many cells a point is from the origin.
    pub(crate) fn locate(self, point: Pos2) -> Vec2 {
        (point - self.origin) / self.pitch
    }

    /// A cell with the grid lines along its right and bottom.
    pub(crate) fn outer(self, cell: Cell) -> Rect {
        self.starting_at(cell).rect(1, 1)
    }

    /// A cell without its grid lines.
    pub(crate) fn inner(self, cell: Cell) -> Rect {
        let line = if self.pitch < SMALLEST_LINED_CELL * self.line { 0.0 } else { self.line };
        Rect::from_min_size(self.point(Self::offset_of(cell)), Vec2::splat(self.pitch - line))
    }

    pub(crate) fn rect(self, rows: usize, cols: usize) -> Rect {
        Rect::from_min_size(self.origin, vec2(cols as f32, rows as f32) * self.pitch)
    }

    /// Draws round the outside of a set of cells.
    pub(crate) fn outline(
        self,
        painter: &Painter,
        cells: impl Iterator<Item = Cell> + Clone,
        colour: Color32,
        style: Outline,
    ) {
        let stroke = Stroke::new((self.pitch / 12.0).clamp(1.5, 3.0), colour);
        // Each side runs on by half the stroke, so that corners are square.
        let overrun = stroke.width / 2.0 / self.pitch;
        let dashes: &[[f32; 2]] = match style {
            Outline::Solid => &[[-overrun, 1.0 + overrun]],
            Outline::Dashed => &[[-overrun, 0.25], [0.75, 1.0 + overrun]],
        };
        for cell in cells.clone() {
            let rect = self.outer(cell).translate(Vec2::splat(-self.line / 2.0));
            for (step, from, to) in [
                (Cell::new(-1, 0), rect.left_top(), rect.right_top()),
                (Cell::new(1, 0), rect.left_bottom(), rect.right_bottom()),
                (Cell::new(0, -1), rect.left_top(), rect.left_bottom()),
                (Cell::new(0, 1), rect.right_top(), rect.right_bottom()),
            ] {
                if cells.clone().all(|other| other != cell + step) {
                    for dash in dashes {
                        painter.line_segment(dash.map(|part| from.lerp(to, part)), stroke);
                    }
                }
            }
        }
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
            for cell in (0..20).map(|index| grid.inner(Cell::new(index, index))) {
                for edge in [cell.min.x, cell.min.y, cell.max.x] {
                    assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at {scale}");
                }
            }
            assert!(grid.pitch * 24.0 <= area.width() && grid.pitch * 25.0 > area.width());
        }
    }
}
