//! Every colour, named by its role, and the egui style built from them.
//!
//! A neutral colour is given as a luminance, and takes its hue from the skin. So every skin has the same contrast.

use egui::{Color32, Context, CornerRadius, Margin, Rgba, Shadow, Stroke, TextStyle, vec2};

use super::{Skin, size};
use crate::store::settings::Colours;

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The wall round a board and the outline of a callout are black in both themes, so these are the same in both.
pub(crate) mod frame {
    use super::{Color32, rgb};

    pub(crate) const FILL: Color32 = Color32::BLACK;
    /// The count of a line that is half full.
    pub(crate) const COUNT: Color32 = rgb(0xdfe2ec);
    /// Lines that are nearly full, and points won.
    pub(crate) const GLOW: Color32 = rgb(0xffd94f);
    /// The colour of each tier of a combo or a streak, as metal heats. None is the red of a combo about to end.
    pub(crate) const HEAT: [Color32; 6] =
        [GLOW, rgb(0xffbe2e), rgb(0xff9440), rgb(0xff8ad8), rgb(0xc9a0ff), rgb(0x9ff3ff)];
    /// The blocks of a match that has been lost.
    pub(crate) const ASH: Color32 = rgb(0x7c8494);
    /// Points paid.
    pub(crate) const LOSS: Color32 = rgb(0xff9c9c);
    pub(crate) const FLASH: Color32 = Color32::WHITE;
}

/// Gems, stars and medals are the same in both themes. A dark rim sets them off from a light ground.
pub(crate) mod trophy {
    use super::{Color32, rgb};

    /// The facets of a gem, from the lightest.
    pub(crate) const GEM: [Color32; 3] = [rgb(0xe2fbff), rgb(0x8fe6ff), rgb(0x3aa6e0)];
    /// The block that a gem is set in.
    pub(crate) const SETTING: Color32 = rgb(0x5a6380);
    pub(crate) const BRONZE: Color32 = rgb(0xe0915a);
    pub(crate) const SILVER: Color32 = rgb(0xd5dbe6);
    pub(crate) const GOLD: Color32 = rgb(0xffcf33);
    pub(crate) const RIM: Color32 = rgb(0x5c3a00);
    pub(crate) const RIBBON: Color32 = rgb(0xe5484d);
}

/// The coach's marks are the same in both themes. All but `BOARD` are bright, and are written on in `INK`.
pub(crate) mod coaching {
    use super::{Color32, rgb};

    pub(crate) const INK: Color32 = rgb(0x10161a);
    /// The cells that were on the board already.
    pub(crate) const BOARD: Color32 = rgb(0x7c8494);
    /// The player's move.
    pub(crate) const OWN: Color32 = rgb(0xff9a3d);
    /// The coach's move, and the rest of its plan.
    pub(crate) const PLAN: Color32 = rgb(0x3fe58c);
    pub(crate) const LATER_IN_PLAN: [Color32; 2] = [rgb(0xa5f3c8), rgb(0xe4fff0)];
    pub(crate) const GOOD: Color32 = rgb(0x8fdcff);
    pub(crate) const INACCURACY: Color32 = rgb(0xffd94f);
    pub(crate) const MISTAKE: Color32 = rgb(0xff9f38);
    pub(crate) const BLUNDER: Color32 = rgb(0xff6b6b);
    pub(crate) const HOPELESS: Color32 = rgb(0xb4bac6);
}

/// Piece colours, in the order I, O, T, S, Z, J, L.
pub(crate) type Palette = [Color32; 7];

#[derive(Clone, Copy)]
pub(crate) struct Palettes {
    pub on_dark: Palette,
    pub on_light: Palette,
}

pub(crate) const CLASSIC: Palettes = Palettes {
    on_dark: [rgb(0x3fd8ff), rgb(0xffd633), rgb(0xc783ff), rgb(0x55e26b), rgb(0xff7070), rgb(0x66a1ff), rgb(0xff9f38)],
    on_light: [rgb(0x0093b5), rgb(0xf0bc00), rgb(0xa85fe8), rgb(0x149c42), rgb(0xe84550), rgb(0x3b82e8), rgb(0xdc640a)],
};
/// Colours that stay distinct under simulated protanopia, deuteranopia and tritanopia; see the contrast tests.
pub(crate) const COLOUR_BLIND: Palettes = Palettes {
    on_dark: [rgb(0x64ffff), rgb(0xf2f31d), rgb(0xd1a5ac), rgb(0xa1b974), rgb(0xf59b38), rgb(0x8db4ff), rgb(0xd2ffcb)],
    on_light: [rgb(0x2d8cc0), rgb(0xab7d00), rgb(0x6d11a6), rgb(0x0d4d59), rgb(0xd95d60), rgb(0x5b00e8), rgb(0x8d1000)],
};
/// Ash, pine, rosewood, teak, cherry, maple and oak.
pub(super) const WOODS: Palettes = Palettes {
    on_dark: [rgb(0xf7e2bc), rgb(0xffcd78), rgb(0xdb9474), rgb(0xe6b078), rgb(0xf09460), rgb(0xfbd49c), rgb(0xe8a85c)],
    on_light: [rgb(0xa87444), rgb(0xb4761c), rgb(0x8c4634), rgb(0x96522a), rgb(0xb85428), rgb(0x7a5230), rgb(0xb06a2c)],
};

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// At the very top of the window, and everywhere else.
    pub backdrop: [Color32; 2],
    /// The colour of a skin's grain where it is deepest.
    pub grain: Color32,
    pub card: Color32,
    pub card_hovered: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    /// The shaded lower edge of a control.
    pub control_edge: Color32,
    /// The ground of a text field.
    pub input: Color32,
    pub outline: Color32,
    /// The empty part of a bar that fills.
    pub rail: Color32,
    /// The filled part of the rail, once the best has been passed.
    pub rail_ahead: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub accent_hovered: Color32,
    pub accent_edge: Color32,
    pub on_accent: Color32,
    /// The accent, dark or light enough to write with.
    pub highlight: Color32,
    pub good: Color32,
    pub danger: Color32,
    pub focus: Color32,
    pub shade: Color32,

    /// The blocks of the border of `standard`: the outer ring, and the inner one that bears the counts.
    pub wall: Color32,
    pub wall_inner: Color32,
    pub frame_rim: Color32,
    /// The frame of the small boards and of the well.
    pub slim_frame: Color32,
    pub grid_line: Color32,
    pub empty: Color32,
    /// Every other 3×3 box.
    pub empty_shaded: Color32,
    /// The lines between 3×3 boxes.
    pub box_line: Color32,
    /// The ground of a tray slot.
    pub well: Color32,
    pub pieces: Palette,
    /// The piece hues for glows and shards, which are bright in both themes.
    pub sparks: Palette,
    /// A cell whose piece is not known.
    pub plain: Color32,
    /// Whether filled cells have a dark edge. On a light board, it lets them be bright and still stand out.
    pub keylines: bool,
}

pub(crate) fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// `tone` mixed with black or white until it has this luminance.
fn at_luminance(tone: Color32, wanted: f32) -> Color32 {
    let own = luminance(tone);
    let (other, share) =
        if wanted < own { (Rgba::BLACK, 1.0 - wanted / own) } else { (Rgba::WHITE, (wanted - own) / (1.0 - own)) };
    egui::lerp(Rgba::from(tone)..=other, share).into()
}

/// Black, with a trace of the skin's tone.
fn wall(skin: &Skin, luminance: f32) -> Color32 {
    at_luminance(skin.tone.lerp_to_gamma(Color32::GRAY, 0.55), luminance)
}

/// The dark theme and the light one, kept beside the egui styles that are made from them.
#[derive(Default)]
struct Installed([Option<Theme>; 2]);

impl Installed {
    fn theme(&mut self, lighting: egui::Theme) -> &mut Option<Theme> {
        &mut self.0[usize::from(lighting == egui::Theme::Light)]
    }
}

impl egui::Plugin for Installed {
    fn debug_name(&self) -> &'static str {
        "themes"
    }
}

impl Theme {
    pub(crate) fn new(skin: &Skin, colours: Colours, lighting: egui::Theme) -> Self {
        let palettes = match colours {
            Colours::Classic => skin.palettes.unwrap_or(CLASSIC),
            Colours::ColourBlind => COLOUR_BLIND,
        };
        match lighting {
            egui::Theme::Dark => Self::dark(skin, palettes),
            egui::Theme::Light => Self::light(skin, palettes),
        }
    }

    fn dark(skin: &Skin, palettes: Palettes) -> Self {
        let tone = |luminance| at_luminance(skin.tone, luminance);
        Self {
            backdrop: [tone(0.066), tone(0.044)],
            grain: Color32::BLACK,
            card: tone(0.015),
            card_hovered: tone(0.023),
            control: tone(0.092),
            control_hovered: tone(0.104),
            control_edge: tone(0.026),
            input: tone(0.006),
            outline: tone(0.075),
            rail: tone(0.002),
            rail_ahead: rgb(0x5fe89c),
            text: tone(0.96),
            muted: tone(0.66),
            accent: rgb(0xffcc3d),
            accent_hovered: rgb(0xffdb70),
            accent_edge: rgb(0xc48a0a),
            on_accent: rgb(0x241a00),
            highlight: rgb(0xffd95e),
            good: rgb(0x86f0b6),
            danger: rgb(0xffcac6),
            focus: rgb(0x8fdcff),
            shade: Color32::from_black_alpha(160),
            wall: wall(skin, 0.028),
            wall_inner: wall(skin, 0.013),
            frame_rim: tone(0.20),
            slim_frame: frame::FILL,
            grid_line: tone(0.005),
            empty: tone(0.016),
            empty_shaded: tone(0.029),
            box_line: tone(0.20),
            well: tone(0.011),
            pieces: palettes.on_dark,
            sparks: palettes.on_dark,
            plain: tone(0.55),
            keylines: false,
        }
    }

    fn light(skin: &Skin, palettes: Palettes) -> Self {
        let tone = |luminance| at_luminance(skin.tone, luminance);
        let pale = |luminance| at_luminance(skin.pale, luminance);
        let brightened = |tint: Color32| {
            let [red, green, blue, _] = tint.to_array().map(|channel| (f32::from(channel) * skin.shading) as u8);
            Color32::from_rgb(red, green, blue)
        };
        Self {
            backdrop: [pale(0.78), pale(0.69)],
            grain: tone(0.16).gamma_multiply(0.7),
            card: pale(0.95),
            card_hovered: pale(0.90),
            control: pale(0.86),
            control_hovered: pale(0.80),
            control_edge: pale(0.44),
            input: Color32::WHITE,
            outline: pale(0.44),
            rail: Color32::WHITE,
            rail_ahead: rgb(0x12a150),
            text: tone(0.008),
            muted: tone(0.045),
            accent: rgb(0xffc93c),
            accent_hovered: rgb(0xffd766),
            accent_edge: rgb(0xc48a0a),
            on_accent: rgb(0x241a00),
            highlight: rgb(0x5e3600),
            good: rgb(0x054a29),
            danger: rgb(0x860d18),
            focus: rgb(0x1843c0),
            shade: Color32::from_black_alpha(100),
            wall: wall(skin, 0.028),
            wall_inner: wall(skin, 0.013),
            frame_rim: tone(0.20),
            slim_frame: pale(0.36),
            grid_line: pale(0.62),
            empty: pale(0.93),
            empty_shaded: pale(0.84),
            box_line: tone(0.20),
            well: pale(0.91),
            pieces: palettes.on_light.map(brightened),
            sparks: palettes.on_dark,
            plain: tone(0.20),
            keylines: true,
        }
    }

    pub(crate) fn of(ctx: &Context) -> Self {
        let lighting = ctx.theme();
        let installed = *ctx.plugin_or_default::<Installed>().lock().theme(lighting);
        installed.unwrap_or_else(|| Self::new(Skin::usual(), Colours::Classic, lighting))
    }

    /// Puts a skin in force, dark and light, and gives egui's own widgets its look.
    pub(super) fn install(ctx: &Context, skin: &Skin, colours: Colours) {
        for lighting in [egui::Theme::Dark, egui::Theme::Light] {
            let theme = Self::new(skin, colours, lighting);
            *ctx.plugin_or_default::<Installed>().lock().theme(lighting) = Some(theme);
            ctx.style_mut_of(lighting, |style| {
                lay_out(style);
                theme.colour(&mut style.visuals);
            });
        }
    }

    fn colour(&self, visuals: &mut egui::Visuals) {
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, self.card),
            (&mut widgets.inactive, self.control),
            (&mut widgets.hovered, self.control_hovered),
            (&mut widgets.active, self.control_hovered),
            (&mut widgets.open, self.control_hovered),
        ] {
            // Of the widgets that the game uses, only a scroll bar's handle has this fill.
            widget.bg_fill = self.outline;
            widget.weak_bg_fill = fill;
            widget.expansion = 0.0;
            widget.fg_stroke = Stroke::new(1.5, self.text);
            widget.bg_stroke = Stroke::new(1.0, self.outline);
            widget.corner_radius = CornerRadius::same(size::RADIUS);
        }
        visuals.selection.bg_fill = self.control_hovered;
        visuals.selection.stroke = Stroke::new(1.5, self.text);
        // Gives sharper text, and rasterises each glyph only once.
        visuals.text_options.subpixel_binning = false;
        visuals.weak_text_color = Some(self.muted);
        visuals.extreme_bg_color = self.input;
        visuals.faint_bg_color = self.card_hovered;
        visuals.panel_fill = self.backdrop[1];
        visuals.window_fill = self.card;
        visuals.window_stroke = Stroke::new(1.0, self.outline);
        visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: self.shade };
        visuals.text_cursor.stroke = Stroke::new(2.0, self.focus);
        // A blinking cursor would repaint a still screen twice a second.
        visuals.text_cursor.blink = false;
    }
}

fn lay_out(style: &mut egui::Style) {
    for (text, font) in [
        (TextStyle::Small, size::regular(size::SMALL)),
        (TextStyle::Body, size::regular(size::BODY)),
        (TextStyle::Button, size::regular(size::BODY)),
        (TextStyle::Heading, size::bold(size::TITLE)),
    ] {
        style.text_styles.insert(text, font);
    }
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(size::GAP, size::GAP);
    style.spacing.button_padding = vec2(size::GAP, size::PAD);
    style.spacing.menu_margin = Margin::same(size::GAP as i8);
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: false,
        bar_inner_margin: size::TIGHT + 2.0,
        ..egui::style::ScrollStyle::solid()
    };
    // The game's own animations say when they are over; egui's would keep repainting a still screen.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
}
