//! A cell texture with its mipmap levels side by side in one image.
//!
//! Cells are drawn far smaller than the image, and would shimmer without the levels. The graphics driver can make them
//! too, but a software one takes 80 ms to compile the shader for it, before the first frame.

use egui::{ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2};
use image::{RgbaImage, imageops};

#[derive(Clone, Copy)]
pub(crate) struct Mipmap {
    pub id: TextureId,
    side: u32,
}

impl Mipmap {
    /// Uploads a square image.
    pub(crate) fn upload(ctx: &Context, image: &RgbaImage) -> TextureHandle {
        let mut sheet = RgbaImage::new(2 * image.height(), image.height());
        let mut level = image.clone();
        for (left, side) in levels(image.height()) {
            if side < level.height() {
                level = imageops::thumbnail(&level, side, side);
            }
            imageops::replace(&mut sheet, &level, left.into(), 0);
        }
        let pixels = ColorImage::from_rgba_unmultiplied([sheet.width() as usize, sheet.height() as usize], &sheet);
        ctx.load_texture("cell", pixels, TextureOptions::LINEAR)
    }

    pub(crate) fn of(handle: &TextureHandle) -> Self {
        Self { id: handle.id(), side: handle.resolution()[1] as u32 }
    }

    /// Where to find the smallest level that is at least `pixels` wide.
    pub(crate) fn uv(self, pixels: f32) -> Rect {
        let (left, side) =
            levels(self.side).take_while(|&(_, side)| side as f32 >= pixels).last().unwrap_or((0, self.side));
        // Stopping at the centres of the outer texels keeps the neighbouring level from bleeding in.
        let texels = Rect::from_min_size(pos2(left as f32, 0.0), vec2(side as f32, side as f32)).shrink(0.5);
        let uv = |at: egui::Pos2| pos2(at.x / 2.0, at.y) / self.side as f32;
        Rect::from_min_max(uv(texels.min), uv(texels.max))
    }
}

/// The left edge and side of each level, largest first.
fn levels(side: u32) -> impl Iterator<Item = (u32, u32)> {
    std::iter::successors(Some((0, side)), |&(left, side)| (side > 1).then_some((left + side, side / 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_uses_the_smallest_level_that_is_not_magnified() {
        let mipmap = Mipmap { id: TextureId::default(), side: 128 };
        let texels = |pixels| {
            let uv = mipmap.uv(pixels);
            [uv.min.x * 256.0, uv.max.x * 256.0, uv.max.y * 128.0]
        };
        assert_eq!(texels(500.0), [0.5, 127.5, 127.5]);
        assert_eq!(texels(64.0), [128.5, 191.5, 63.5]);
        assert_eq!(texels(25.0), [192.5, 223.5, 31.5]);
    }

    #[test]
    fn the_levels_of_any_size_fit_the_sheet() {
        for side in 1..=256 {
            assert!(levels(side).all(|(left, level)| level > 0 && left + level <= 2 * side), "{side}");
        }
    }
}
