//! Every colour, named by its role, and the egui style built from them.

use egui::{Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, Ui, vec2};

pub(super) const RADIUS: u8 = 10;
pub(super) const GAP: f32 = 8.0;
pub(super) const MARGIN: f32 = 16.0;
pub(super) const CONTROL_HEIGHT: f32 = 34.0;

pub(super) const SMALL: f32 = 13.0;
pub(super) const BODY: f32 = 15.0;
pub(super) const LARGE: f32 = 19.0;
pub(super) const TITLE: f32 = 26.0;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Boards are dark in both themes, so one set of piece colours keeps its contrast everywhere.
pub(super) mod board {
    use super::{Color32, rgb};

    pub(crate) const BORDER: Color32 = Color32::BLACK;
    pub(crate) const GRID_LINE: Color32 = rgb(0x0d1020);
    pub(crate) const EMPTY: Color32 = rgb(0x212845);
    /// Every other 3×3 box.
    pub(crate) const EMPTY_SHADED: Color32 = rgb(0x323b63);
    pub(crate) const WELL: Color32 = rgb(0x12162a);
    pub(crate) const GAUGE: Color32 = rgb(0x7f8cc2);
    /// Lines that are nearly full or about to clear, and points won.
    pub(crate) const GLOW: Color32 = rgb(0xffd95e);
    pub(crate) const HINT: Color32 = rgb(0x7dffc0);
    pub(crate) const REFUSED: Color32 = rgb(0xff9c9c);
    pub(crate) const INK: Color32 = Color32::WHITE;
    /// A cell whose piece is not known.
    pub(crate) const PLAIN: Color32 = rgb(0xb9c2e0);
}

/// Piece colours, in the order I, O, T, S, Z, J, L.
pub(super) type Palette = [Color32; 7];
pub(super) const CLASSIC: Palette =
    [rgb(0x5cdcfa), rgb(0xffd94f), rgb(0xd09cff), rgb(0x74e68e), rgb(0xff8c8c), rgb(0x86aeff), rgb(0xffad5c)];
/// Stays apart under simulated protanopia, deuteranopia and tritanopia; see the contrast tests.
pub(super) const COLOUR_BLIND: Palette =
    [rgb(0x64ffff), rgb(0xf2f31d), rgb(0xd1a5ac), rgb(0xa1b974), rgb(0xf59b38), rgb(0x8db4ff), rgb(0xd2ffcb)];

/// The colours around the board.
pub(super) struct Theme {
    pub backdrop: [Color32; 2],
    pub card: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub field: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub accent_hovered: Color32,
    pub on_accent: Color32,
    /// The accent, dark or light enough to write with.
    pub highlight: Color32,
    pub good: Color32,
    pub danger: Color32,
    pub focus: Color32,
    pub shade: Color32,
}

pub(super) const DARK: Theme = Theme {
    backdrop: [rgb(0x1d2347), rgb(0x11142b)],
    card: rgb(0x252c52),
    control: rgb(0x343d6d),
    control_hovered: rgb(0x414b82),
    field: rgb(0x151935),
    outline: rgb(0x404a7e),
    text: rgb(0xf6f7fd),
    muted: rgb(0xc0c7e6),
    accent: rgb(0xffd04d),
    accent_hovered: rgb(0xffdf85),
    on_accent: rgb(0x1a1400),
    highlight: rgb(0xffd966),
    good: rgb(0x80ebb3),
    danger: rgb(0xffb0b0),
    focus: rgb(0x8fdcff),
    shade: Color32::from_black_alpha(150),
};

pub(super) const LIGHT: Theme = Theme {
    backdrop: [rgb(0xf8f5ee), rgb(0xe3e7f6)],
    card: rgb(0xffffff),
    control: rgb(0xdde2f4),
    control_hovered: rgb(0xccd4f0),
    field: rgb(0xf3f5fc),
    outline: rgb(0xbcc4e2),
    text: rgb(0x0f1330),
    muted: rgb(0x3d4568),
    accent: rgb(0xffc93c),
    accent_hovered: rgb(0xffd766),
    on_accent: rgb(0x1a1400),
    highlight: rgb(0x7a4a00),
    good: rgb(0x0a6138),
    danger: rgb(0xa31824),
    focus: rgb(0x1d4ed8),
    shade: Color32::from_black_alpha(90),
};

impl Theme {
    pub(super) fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// Gives egui's own widgets this look, in both themes.
    pub(super) fn install(ctx: &egui::Context) {
        ctx.style_mut_of(egui::Theme::Dark, |style| DARK.apply(style));
        ctx.style_mut_of(egui::Theme::Light, |style| LIGHT.apply(style));
    }

    fn apply(&self, style: &mut egui::Style) {
        for (text, size) in
            [(TextStyle::Small, SMALL), (TextStyle::Body, BODY), (TextStyle::Button, BODY), (TextStyle::Heading, TITLE)]
        {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.button_padding = vec2(10.0, 6.0);
        style.spacing.icon_width = 20.0;
        style.spacing.icon_width_inner = 12.0;
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.scroll =
            egui::style::ScrollStyle { foreground_color: false, ..egui::style::ScrollStyle::solid() };

        let visuals = &mut style.visuals;
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, self.card),
            (&mut widgets.inactive, self.control),
            (&mut widgets.hovered, self.control_hovered),
            (&mut widgets.active, self.control_hovered),
            (&mut widgets.open, self.control_hovered),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
            (widget.fg_stroke, widget.bg_stroke) = (Stroke::new(1.5, self.text), Stroke::new(1.0, self.outline));
            widget.corner_radius = CornerRadius::same(7);
        }
        visuals.selection.bg_fill = self.control_hovered;
        visuals.selection.stroke = Stroke::new(1.5, self.text);
        visuals.weak_text_color = Some(self.muted);
        visuals.extreme_bg_color = self.field;
        visuals.faint_bg_color = self.field.gamma_multiply(0.45);
        (visuals.panel_fill, visuals.window_fill) = (self.card, self.card);
        visuals.window_stroke = Stroke::new(1.0, self.outline);
        visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: self.shade };
        visuals.text_cursor.stroke = Stroke::new(2.0, self.focus);
        // A blinking cursor would repaint a still screen twice a second.
        visuals.text_cursor.blink = false;
    }
}
