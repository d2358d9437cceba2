//! Keeps the typeface, the skin and the theme that the settings ask for in force.

use std::sync::Arc;

use egui::{
    ColorImage, Context, FontData, FontDefinitions, FontFamily, FontTweak, TextureHandle, TextureOptions,
    ThemePreference,
};
use image::RgbaImage;

use super::{Look, Mipmap, Skin, Theme, size};
use crate::store::Storage;
use crate::store::settings::{Colours, Lighting, Settings};
use crate::store::textures::{self, PictureError};
use crate::ui::task::{Runner, Task};

pub(crate) struct ThemeCache {
    /// What the settings asked for when they were last followed.
    texture: String,
    colours: Colours,
    text_scale: f32,
    cell: TextureHandle,
    grain: Option<TextureHandle>,
    picture: Option<TextureHandle>,
    /// The player's own picture can be large, so it is decoded in the background.
    loading: Option<Task<Result<RgbaImage, PictureError>>>,
    is_picture_wanted: bool,
}

impl ThemeCache {
    pub(crate) fn new(ctx: &Context, settings: &Settings) -> Self {
        ctx.set_fonts(fonts());
        set_lighting(ctx, settings.lighting);
        Self::load(ctx, settings)
    }

    fn load(ctx: &Context, settings: &Settings) -> Self {
        let built_in = Skin::named(&settings.texture);
        let skin = built_in.unwrap_or(Skin::usual());
        Theme::install(ctx, skin, settings.colours);
        let upload_grain = |image: RgbaImage| {
            let pixels = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image);
            ctx.load_texture("grain", pixels, TextureOptions::LINEAR_REPEAT)
        };
        Self {
            texture: settings.texture.clone(),
            colours: settings.colours,
            text_scale: size::text_scale(),
            cell: Mipmap::upload(ctx, &skin.cell_image()),
            grain: skin.grain_image().map(upload_grain),
            picture: None,
            loading: None,
            is_picture_wanted: built_in.is_none(),
        }
    }

    /// If the player's picture cannot be loaded, the default skin serves and the reason is returned once.
    pub(crate) fn follow(
        &mut self,
        runner: Runner<'_>,
        storage: &Arc<dyn Storage>,
        settings: &Settings,
    ) -> Result<(), PictureError> {
        set_lighting(runner.ctx, settings.lighting);
        if self.texture != settings.texture || self.colours != settings.colours {
            *self = Self::load(runner.ctx, settings);
            runner.ctx.request_repaint();
        }
        if std::mem::replace(&mut self.text_scale, size::text_scale()) != self.text_scale {
            Theme::install(runner.ctx, Skin::named(&self.texture).unwrap_or(Skin::usual()), self.colours);
            runner.ctx.request_repaint();
        }
        if std::mem::take(&mut self.is_picture_wanted) {
            let storage = storage.clone();
            let name = self.texture.clone();
            self.loading = Some(runner.call(move || textures::load(&*storage, &name)));
        }
        if let Some(loaded) = Task::finished(&mut self.loading) {
            self.picture = Some(Mipmap::upload(runner.ctx, &loaded?));
        }
        Ok(())
    }

    pub(crate) fn look(&self, ctx: &Context, motion: bool) -> Look {
        Look {
            seat: None,
            theme: Theme::of(ctx),
            cell: Mipmap::of(&self.cell),
            picture: self.picture.as_ref().map(Mipmap::of),
            grain: self.grain.as_ref().map(TextureHandle::id),
            motion,
        }
    }
}

fn set_lighting(ctx: &Context, lighting: Lighting) {
    ctx.set_theme(match lighting {
        Lighting::System => ThemePreference::System,
        Lighting::Dark => ThemePreference::Dark,
        Lighting::Light => ThemePreference::Light,
    });
}

cfg_select! {
    feature = "site-fonts" => {
        const REGULAR: &[u8] = include_bytes!("../../../target/site-fonts/regular.ttf");
        const BOLD: &[u8] = include_bytes!("../../../target/site-fonts/bold.ttf");
    }
    _ => {
        use notosans::{BOLD_TTF as BOLD, REGULAR_TTF as REGULAR};
    }
}

/// Noto Sans, with egui's own fonts behind it for the emoji in names.
pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    // Hinting slows the first frame, and a phone's pixels are too fine to need it.
    let tweak = FontTweak { hinting: Some(!cfg!(target_family = "wasm")), ..FontTweak::default() };
    for (family, name, bytes) in
        [(FontFamily::Proportional, "Noto Sans", REGULAR), (size::bold_family(), "Noto Sans Bold", BOLD)]
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes).tweak(tweak.clone())));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    fonts
}
