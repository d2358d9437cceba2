//! Square cells, drawn many at a time as a few meshes.

use egui::{Color32, Mesh, Painter, Rect};

use super::Grid;
use crate::cell::Cell;
use crate::ui::look::{Look, Mipmap};

/// The part of a cell's side that the player's picture takes. The rest shows the piece's colour.
const PICTURE_SHARE: f32 = 0.7;

/// Cells gathered for drawing. The plain ones go under the blocks.
pub(crate) struct Cells {
    plain: Mesh,
    blocks: Vec<(Rect, Color32)>,
    cell: Mipmap,
    picture: Option<Mipmap>,
}

impl Cells {
    pub(crate) fn new(look: Look) -> Self {
        Self { plain: Mesh::default(), blocks: Vec::new(), cell: look.cell, picture: look.picture }
    }

    pub(crate) fn plain(&mut self, rect: Rect, colour: Color32) {
        self.plain.add_colored_rect(rect, colour);
    }

    /// A filled cell, in the skin's texture.
    pub(crate) fn block(&mut self, rect: Rect, tint: Color32) {
        self.blocks.push((rect, tint));
    }

    /// Filled cells at these places of a grid.
    pub(crate) fn shape(&mut self, grid: Grid, cells: impl IntoIterator<Item = Cell>, tint: Color32) {
        for cell in cells {
            self.block(grid.inner(cell), tint);
        }
    }

    pub(crate) fn paint(self, painter: &Painter) {
        let scale = painter.pixels_per_point();
        let textured = |texture: Mipmap, blocks: &mut dyn Iterator<Item = (Rect, Color32)>| {
            let mut mesh = Mesh::with_texture(texture.id);
            for (rect, tint) in blocks {
                mesh.add_rect_with_uv(rect, texture.uv(rect.width() * scale), tint);
            }
            mesh
        };
        let blocks = textured(self.cell, &mut self.blocks.iter().copied());
        let inset = |&(rect, tint): &(Rect, Color32)| {
            (rect.scale_from_center(PICTURE_SHARE), Color32::from_white_alpha(tint.a()))
        };
        let pictures = self.picture.map(|picture| textured(picture, &mut self.blocks.iter().map(inset)));
        let meshes = [self.plain, blocks].into_iter().chain(pictures);
        painter.extend(meshes.filter(|mesh| !mesh.is_empty()).map(Into::into));
    }
}
