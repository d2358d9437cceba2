//! The built-in skins. `examples/make_assets` draws their images.

use egui::Color32;
use image::RgbaImage;
use image::buffer::ConvertBuffer;

use super::theme::{Palettes, WOODS, rgb};
use crate::store::textures;

/// A cell, a board and a backdrop that belong together.
pub(crate) struct Skin {
    pub name: &'static str,
    /// Every neutral colour of the interface is this one, darker or paler.
    pub tone: Color32,
    /// Replaces `tone` in the light theme's backgrounds, which would be grey if `tone` were made that pale.
    pub pale: Color32,
    /// Piece colours of its own, in place of the classic ones.
    pub palettes: Option<Palettes>,
    /// How much the skin's cell image darkens a tint. Tints on a light board are brightened to make up for it.
    pub shading: f32,
    cell: &'static [u8],
    grain: Option<&'static [u8]>,
}

macro_rules! png {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/textures/", $name, ".png"))
    };
}

const BEVEL: Skin = Skin {
    name: textures::DEFAULT,
    tone: rgb(0x4a66d8),
    pale: rgb(0x9cc0ff),
    palettes: None,
    shading: 1.1,
    cell: png!("bevel"),
    grain: None,
};

static SKINS: [Skin; textures::BUILT_IN.len()] = [
    BEVEL,
    Skin { name: "candy", tone: rgb(0xc4559f), pale: rgb(0xffa3d4), cell: png!("candy"), ..BEVEL },
    Skin { name: "gem", tone: rgb(0x7a58d0), pale: rgb(0xc4a8ff), cell: png!("gem"), ..BEVEL },
    Skin {
        name: "stud",
        tone: rgb(0x3f9460),
        pale: rgb(0x8fdca4),
        cell: png!("stud"),
        grain: Some(png!("stud-grain")),
        ..BEVEL
    },
    Skin {
        name: "wood",
        tone: rgb(0xb06e38),
        pale: rgb(0xf0be78),
        palettes: Some(WOODS),
        cell: png!("wood"),
        grain: Some(png!("wood-grain")),
        ..BEVEL
    },
    Skin {
        name: "weave",
        tone: rgb(0x3c8c98),
        pale: rgb(0x86d4dc),
        cell: png!("weave"),
        grain: Some(png!("weave-grain")),
        ..BEVEL
    },
    Skin {
        name: "marble",
        tone: rgb(0x7c8494),
        pale: rgb(0xc0c4cc),
        cell: png!("marble"),
        grain: Some(png!("marble-grain")),
        ..BEVEL
    },
    Skin { name: "flat", tone: rgb(0x66738f), pale: rgb(0xb4bfd6), shading: 1.0, cell: png!("flat"), ..BEVEL },
];

impl Skin {
    pub(crate) fn all() -> &'static [Self] {
        &SKINS
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SKINS.iter().find(|skin| skin.name == name)
    }

    /// The default skin, which also frames the player's own pictures.
    pub(crate) fn usual() -> &'static Self {
        &SKINS[0]
    }

    pub(crate) fn cell_image(&self) -> RgbaImage {
        decode(self.cell)
    }

    /// White, for the theme to tint, with the depth of the shadow as its opacity.
    pub(crate) fn grain_image(&self) -> Option<RgbaImage> {
        self.grain.map(decode)
    }
}

/// Every image is grey with an opacity. `into_rgba8` would take each pixel through a colour space, which is slow.
fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).expect("the images that are compiled in are valid").into_luma_alpha8().convert()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_texture_has_a_skin() {
        assert_eq!(SKINS.each_ref().map(|skin| skin.name), textures::BUILT_IN);
    }

    #[test]
    fn decoding_as_grey_loses_nothing() {
        for png in SKINS.iter().flat_map(|skin| skin.grain.into_iter().chain([skin.cell])) {
            assert!(decode(png) == image::load_from_memory(png).unwrap().into_rgba8());
        }
    }
}
