//! Square cells, drawn many at a time as a few meshes.

use egui::{Color32, Mesh, Painter, Rect};

use super::Grid;
use crate::cell::Cell;
use crate::ui::look::{Look, Mipmap};

/// The part of a cell's side that the player's picture takes. The rest shows the piece's colour.
const PICTURE_SHARE: f32 = 0.7;

/// A keyline is a larger, darker copy of a cell, under a smaller one.
const KEYLINE_SCALE: f32 = 1.07;
const KEYLINE_SHADE: Color32 = Color32::from_gray(150);
const LINED_FACE_SCALE: f32 = 0.94;

/// The copies of the skin's cell that make up a block, from the lowest: each one's scale and tint.
pub(crate) fn layers(keylines: bool, tint: Color32) -> impl Iterator<Item = (f32, Color32)> {
    // A keyline would show through a ghost.
    let is_lined = keylines && tint.is_opaque();
    let keyline = is_lined.then_some((KEYLINE_SCALE, tint * KEYLINE_SHADE));
    keyline.into_iter().chain([(if is_lined { LINED_FACE_SCALE } else { 1.0 }, tint)])
}

/// Cells gathered for drawing. The plain ones go under the blocks.
pub(crate) struct CellPainter {
    plain: Mesh,
    blocks: Vec<(Rect, Color32)>,
    cell: Mipmap,
    picture: Option<Mipmap>,
    keylines: bool,
}

impl CellPainter {
    pub(crate) fn new(look: Look) -> Self {
        Self {
            plain: Mesh::default(),
            blocks: Vec::new(),
            cell: look.cell,
            picture: look.picture,
            keylines: look.theme.keylines,
        }
    }

    pub(crate) fn plain(&mut self, rect: Rect, colour: Color32) {
        self.plain.add_colored_rect(rect, colour);
    }

    /// The lines along the right and the bottom of so many cells.
    pub(crate) fn grid_lines(&mut self, grid: Grid, rows: usize, cols: usize, colour: Color32) {
        let whole = grid.rect(rows, cols);
        for index in 0..rows.max(cols) {
            let cell = Cell::new(index as i8, index as i8);
            let line = Rect::from_min_max(grid.inner(cell).max, grid.outer(cell).max);
            if index < rows {
                self.plain(Rect::from_x_y_ranges(whole.x_range(), line.y_range()), colour);
            }
            if index < cols {
                self.plain(Rect::from_x_y_ranges(line.x_range(), whole.y_range()), colour);
            }
        }
    }

    pub(crate) fn block(&mut self, rect: Rect, tint: Color32) {
        self.blocks.push((rect, tint));
    }

    pub(crate) fn shape(&mut self, grid: Grid, cells: impl IntoIterator<Item = Cell>, tint: Color32) {
        for cell in cells {
            self.block(grid.inner(cell), tint);
        }
    }

    pub(crate) fn paint(self, painter: &Painter) {
        let pixels_per_point = painter.pixels_per_point();
        let mut blocks = Mesh::with_texture(self.cell.id);
        blocks.reserve_vertices(4 * self.blocks.len());
        blocks.reserve_triangles(2 * self.blocks.len());
        let mut pictures = Mesh::with_texture(self.picture.unwrap_or(self.cell).id);
        let add = |mesh: &mut Mesh, texture: Mipmap, rect: Rect, tint: Color32| {
            mesh.add_rect_with_uv(rect, texture.uv(rect.width() * pixels_per_point), tint);
        };
        for (rect, tint) in self.blocks {
            for (scale, tint) in layers(self.keylines, tint) {
                add(&mut blocks, self.cell, rect.scale_from_center(scale), tint);
            }
            if let Some(picture) = self.picture {
                add(&mut pictures, picture, rect.scale_from_center(PICTURE_SHARE), Color32::from_white_alpha(tint.a()));
            }
        }
        let meshes = [self.plain, blocks, pictures].into_iter();
        painter.extend(meshes.filter(|mesh| !mesh.is_empty()).map(Into::into));
    }
}
