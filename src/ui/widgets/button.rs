//! The game's button.

use egui::{Align2, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2};

use super::Icon;
use crate::play::{Setup, code};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, LARGE, RADIUS, Theme};

const ICON_SIZE: f32 = 16.0;
const PADDING: f32 = 12.0;

#[must_use]
pub(crate) struct Button<'a> {
    label: &'a str,
    /// The accessible name, where the label alone would not tell it from its neighbours.
    name: Option<&'a str>,
    tip: Option<&'a str>,
    icon: Option<Icon>,
    size: Option<Vec2>,
    primary: bool,
    selected: Option<bool>,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self { label, name: None, tip: None, icon: None, size: None, primary: false, selected: None, enabled: true }
    }

    /// A square button whose name is its tooltip.
    pub(crate) fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self::new("").icon(icon).name(name).tip(name).size(CONTROL_HEIGHT + 4.0, CONTROL_HEIGHT)
    }

    pub(crate) fn name(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) fn tip(self, tip: &'a str) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn size(self, width: f32, height: f32) -> Self {
        Self { size: Some(vec2(width, height)), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.size(width, CONTROL_HEIGHT)
    }

    /// The thing to press next.
    pub(crate) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// One of a group, of which one is chosen.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.enabled, self)
    }

    pub(crate) fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        super::region(ui, rect, |ui| self.size(rect.width(), rect.height()).show(ui))
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let theme = Theme::of(ui);
        let icon = self.icon.or((self.selected == Some(true)).then_some(Icon::Check));
        let icon_room = icon.map_or(0.0, |_| ICON_SIZE + if self.label.is_empty() { 0.0 } else { 6.0 });
        let measure = |ui: &Ui, size| {
            ui.painter().layout_no_wrap(self.label.into(), FontId::proportional(size), theme.text).size().x
        };
        let font_size = if self.size.is_some_and(|size| size.y >= 44.0 && size.x >= 200.0) { LARGE } else { BODY };
        let natural = measure(ui, font_size);
        // A choice keeps room for its tick, so that choosing it moves nothing.
        let spare = if self.selected.is_some() { ICON_SIZE + 6.0 } else { icon_room };
        let (rect, response) = ui.allocate_exact_size(
            self.size.unwrap_or(vec2(natural + spare + 2.0 * PADDING, CONTROL_HEIGHT)),
            Sense::click(),
        );
        let name = self.name.unwrap_or(self.label);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }

        let (fill, ink) = match (self.primary || self.selected == Some(true), response.hovered()) {
            (true, false) => (theme.accent, theme.on_accent),
            (true, true) => (theme.accent_hovered, theme.on_accent),
            (false, false) => (theme.control, theme.text),
            (false, true) => (theme.control_hovered, theme.text),
        };
        let face = rect.shrink(if response.is_pointer_button_down_on() { 1.0 } else { 0.0 });
        let edge = if ink == theme.text { Stroke::new(1.0, theme.outline) } else { Stroke::NONE };
        ui.painter().rect(face, RADIUS - 1, fill, edge, StrokeKind::Inside);
        // A long label, such as a price of five digits, shrinks rather than spills.
        let font_size =
            font_size.min((font_size * (rect.width() - icon_room - 10.0) / natural.max(1.0)).floor()).max(6.0);
        let left = rect.center().x - (measure(ui, font_size) + icon_room) / 2.0;
        if let Some(icon) = icon {
            icon.paint(ui.painter(), pos2(left + ICON_SIZE / 2.0, rect.center().y), ICON_SIZE, ink);
        }
        ui.painter().text(
            pos2(left + icon_room, rect.center().y),
            Align2::LEFT_CENTER,
            self.label,
            FontId::proportional(font_size),
            ink,
        );
        match self.tip {
            Some(tip) => response.on_hover_text(tip).on_disabled_hover_text(tip),
            None => response,
        }
    }
}

/// A button for each of `options`, in the present row. Returns the one that was pressed.
pub(crate) fn choices(ui: &mut Ui, group: &str, options: &[impl AsRef<str>], chosen: usize) -> Option<usize> {
    let mut pressed = None;
    for (index, option) in options.iter().map(AsRef::as_ref).enumerate() {
        if Button::new(option).name(&format!("{group}: {option}")).selected(index == chosen).show(ui).clicked() {
            pressed = Some(index);
        }
    }
    pressed
}

/// Copies a match code, and says so for a moment.
pub(crate) fn copy_code_button(ui: &mut Ui, setup: Setup, width: f32) {
    let (code, now) = (code::encode(setup), ui.time());
    let id = egui::Id::unique(("copied until", &code));
    let left = ui.data(|data| data.get_temp(id)).map_or(0.0, |until: f64| until - now);
    let button = if left > 0.0 { Button::new("Copied").icon(Icon::Check) } else { Button::new("Copy code") };
    if button
        .tip(&format!("{code}\nA friend can paste it under New game to play this deal."))
        .width(width)
        .show(ui)
        .clicked()
    {
        ui.copy_text(code);
        ui.data_mut(|data| data.insert_temp(id, now + 2.0));
    } else if left > 0.0 {
        ui.request_repaint_after_secs(left as f32 + 0.05);
    }
}

/// Choices as a row at the right of `rect`. Returns the one that was pressed.
pub(crate) fn tabs(ui: &mut Ui, rect: Rect, group: &str, options: &[&str], chosen: usize) -> Option<usize> {
    let label_width = |label: &&str| {
        ui.painter().layout_no_wrap(label.to_string(), FontId::proportional(BODY), Default::default()).size().x
    };
    let width =
        options.iter().map(|label| label_width(label) + ICON_SIZE + 6.0 + 2.0 * PADDING + GAP).sum::<f32>() - GAP;
    let row = Rect::from_min_size(
        pos2(rect.right() - width, rect.center().y - CONTROL_HEIGHT / 2.0),
        vec2(width, CONTROL_HEIGHT),
    );
    super::region(ui, row, |ui| ui.horizontal(|ui| choices(ui, group, options, chosen)).inner)
}

/// A list of `count` options that opens on a press. Returns the one chosen.
pub(crate) fn drop_down(
    ui: &mut Ui,
    name: &str,
    width: f32,
    count: usize,
    mut chosen: usize,
    label: impl Fn(usize) -> String,
) -> usize {
    let (rect, _) = ui.allocate_exact_size(vec2(width, 30.0), Sense::hover());
    super::region(ui, rect, |ui| {
        let list =
            egui::ComboBox::from_id_salt(name).width(width).height(320.0).truncate().selected_text(label(chosen));
        let shown = list.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let opened_at = chosen;
            let mut picked = false;
            for index in 0..count {
                let option = ui.selectable_value(&mut chosen, index, label(index));
                // Take the keyboard into the list, so that the arrows move within it.
                if index == opened_at && !crate::ui::keyboard::focus_is_in(ui) {
                    option.request_focus();
                }
                if option.gained_focus() {
                    option.scroll_to_me(None);
                }
                picked |= option.clicked();
            }
            if picked {
                ui.close();
            }
            picked
        });
        if shown.inner == Some(true) {
            shown.response.request_focus();
        }
        shown.response.accessible_name(name);
    });
    chosen
}
