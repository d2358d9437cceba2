//! The texture and colours that cells are drawn with.

use egui::{Color32, Context, TextureHandle};
use image::RgbaImage;

use super::mipmap::Mipmap;
use super::task::Task;
use super::theme::{self, Palette};
use crate::falling::Kind;
use crate::store::settings::Settings;
use crate::store::{Storage, textures};

/// How to draw cells.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub texture: Mipmap,
    /// The texture is the player's own picture, which the puzzle shows in its true colours.
    pub picture: bool,
    pub palette: &'static Palette,
    /// Animations are on.
    pub motion: bool,
}

impl Look {
    /// The tint of a puzzle piece of this [family](crate::puzzle::Piece::family).
    pub(super) fn piece_tint(&self, family: u8) -> Color32 {
        match family.checked_sub(1) {
            _ if self.picture => Color32::WHITE,
            Some(index) => self.palette[usize::from(index)],
            None => theme::board::PLAIN,
        }
    }

    pub(super) fn kind_tint(&self, kind: Option<Kind>) -> Color32 {
        kind.map_or(theme::board::PLAIN, |kind| self.palette[kind as usize])
    }
}

/// Keeps the chosen texture on the graphics card.
pub(super) struct Skin {
    name: String,
    texture: TextureHandle,
    picture: bool,
    /// The player's own image can be large, so it is decoded in the background.
    loading: Option<Task<Result<RgbaImage, String>>>,
}

impl Skin {
    pub(super) fn new(ctx: &Context) -> Self {
        let image = crate::ui::legacy::built_in(textures::DEFAULT).expect("the default texture is compiled in");
        Self { name: textures::DEFAULT.into(), texture: Mipmap::upload(ctx, &image), picture: false, loading: None }
    }

    /// Follows the settings. If the texture cannot be loaded, the default serves and the reason is returned once.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        folders: &std::sync::Arc<dyn Storage>,
    ) -> Result<(), String> {
        if self.name != settings.texture {
            (self.name, self.loading) = (settings.texture.clone(), None);
            if let Some(image) = crate::ui::legacy::built_in(&self.name) {
                (self.texture, self.picture) = (Mipmap::upload(ctx, &image), false);
            } else {
                let (folders, name) = (folders.clone(), self.name.clone());
                self.loading = Some(Task::spawn(ctx, move |_| {
                    textures::load(&*folders, &name).map_err(|error| crate::words::picture_error(&error))
                }));
            }
        }
        match Task::finished(&mut self.loading) {
            Some(Ok(image)) => (self.texture, self.picture) = (Mipmap::upload(ctx, &image), true),
            Some(Err(why)) => {
                *self = Self { name: self.name.clone(), ..Self::new(ctx) };
                return Err(format!("{}. The default texture is used.", why.trim_end_matches(['.', '\n'])));
            }
            None => {}
        }
        Ok(())
    }

    pub(super) fn look(&self, settings: &Settings) -> Look {
        let palette = if settings.colours == crate::store::settings::Colours::ColourBlind {
            &theme::COLOUR_BLIND
        } else {
            &theme::CLASSIC
        };
        Look { texture: Mipmap::of(&self.texture), picture: self.picture, palette, motion: !settings.reduced_motion }
    }
}
