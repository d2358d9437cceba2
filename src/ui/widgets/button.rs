//! The game's button.

use egui::{Align2, Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Icon, fitted_line, region};
use crate::ui::input;
use crate::ui::look::{Theme, size};
use crate::ui::pointers::{self, Device};

/// The height of the shaded edge that a button stands on, and sinks into when pressed.
const EDGE: f32 = 3.0;
/// A button at least this large has larger text.
const GRAND: Vec2 = vec2(150.0, 50.0);
/// The least part of its width that a label beside an icon may shrink to.
const MOST_SHRINKING: f32 = 0.75;
const MOST_ICON_GROWTH: f32 = 1.6;

#[must_use]
pub(crate) struct Button {
    label: String,
    /// The accessible name, where the label alone would not tell it from its neighbours.
    name: Option<String>,
    /// The source of the button's id, in place of its name.
    key: Option<Id>,
    tip: Option<String>,
    icon: Option<Icon>,
    /// As wide as its label if `None`.
    width: Option<f32>,
    height: f32,
    radius: u8,
    primary: bool,
    selected: Option<bool>,
    enabled: bool,
    /// Whether the button is drawn pressed down. `None` follows the pointer.
    sunk: Option<bool>,
    takes_free_focus: bool,
}

impl Button {
    pub(crate) fn new(label: String) -> Self {
        Self {
            label,
            name: None,
            key: None,
            tip: None,
            icon: None,
            width: None,
            height: size::TARGET,
            radius: size::RADIUS,
            primary: false,
            selected: None,
            enabled: true,
            sunk: None,
            takes_free_focus: false,
        }
    }

    /// A square button whose name is its tooltip.
    pub(crate) fn icon_only(icon: Icon, name: String) -> Self {
        Self::new(String::new()).icon(icon).tip(name.clone()).name(name).width(size::TARGET)
    }

    pub(crate) fn name(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// For a button whose name changes: it stays the same button, and keeps the focus or the finger.
    pub(crate) fn key(self, key: impl egui::AsIdSalt) -> Self {
        Self { key: Some(Id::unique(key)), ..self }
    }

    pub(crate) fn sunk(self, sunk: bool) -> Self {
        Self { sunk: Some(sunk), ..self }
    }

    pub(crate) fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Gives the button round ends.
    pub(crate) fn round(self) -> Self {
        Self { radius: u8::MAX, ..self }
    }

    /// Highlights the button as the one to press next.
    pub(crate) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// Makes the button a radio button.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// A disabled button is faded. Under a finger, which has no tooltip to ask why, it leaves its place empty.
    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Whether Enter presses it when nothing else has the focus.
    pub(crate) fn focus_by_default(self, takes_free_focus: bool) -> Self {
        Self { takes_free_focus, ..self }
    }

    /// Returns whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        self.respond(ui).clicked()
    }

    /// Fills `rect`. Returns whether it was pressed.
    pub(crate) fn show_at(self, ui: &mut Ui, rect: Rect) -> bool {
        self.respond_at(ui, rect).clicked()
    }

    pub(crate) fn respond_at(self, ui: &mut Ui, rect: Rect) -> Response {
        region(ui, rect, |ui| self.width(rect.width()).height(rect.height()).respond(ui))
    }

    pub(crate) fn respond(self, ui: &mut Ui) -> Response {
        let id = self.id(ui);
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.add_to(ui, id))
    }

    /// egui's automatic ids count what was drawn before, so a label that came or went would pass a press on to another
    /// button. This id counts only buttons of the same name.
    fn id(&self, ui: &Ui) -> Id {
        let mut id =
            ui.make_persistent_id(self.key.unwrap_or_else(|| Id::unique(self.name.as_ref().unwrap_or(&self.label))));
        while ui.viewport(|viewport| viewport.this_pass.widgets.contains(id)) {
            id = id.with("namesake");
        }
        id
    }

    fn add_to(self, ui: &mut Ui, id: Id) -> Response {
        let is_grand = self.height >= GRAND.y && self.width.is_some_and(|width| width >= GRAND.x);
        let font = size::bold(if is_grand { size::LARGE } else { size::BODY });
        let label_width = ui.painter().layout_no_wrap(self.label.clone(), font.clone(), Theme::of(ui).text).size().x;
        let natural_width = (label_width + self.icon_room() + 2.0 * size::PAD).max(size::TARGET);
        let (rect, _) = ui.allocate_exact_size(vec2(self.width.unwrap_or(natural_width), self.height), Sense::hover());
        let is_touch = pointers::device(ui) == Device::Finger;
        if is_touch && !self.enabled {
            return ui.interact(rect, id, Sense::hover());
        }
        let response = ui.interact(rect, id, Sense::click());
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        if let Some(tip) = self.tip.as_ref().filter(|&tip| tip != name) {
            ui.accesskit_node_builder(id, |node| node.set_description(tip.as_str()));
        }
        if self.takes_free_focus {
            input::focus_by_default(&response);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.paint(ui, rect, &response, font, label_width);
        match self.tip.filter(|_| !is_touch) {
            Some(tip) => response.on_hover_text(&tip).on_disabled_hover_text(tip),
            None => response,
        }
    }

    fn icon_room(&self) -> f32 {
        match self.icon {
            None => 0.0,
            Some(_) if self.label.is_empty() => size::ICON,
            Some(_) => size::ICON + size::TIGHT,
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response, font: egui::FontId, label_width: f32) {
        let theme = Theme::of(ui);
        let (fill, hovered, edge, ink) = if self.primary {
            (theme.accent, theme.accent_hovered, theme.accent_edge, theme.on_accent)
        } else if self.selected == Some(true) {
            (theme.text, theme.text, theme.outline, theme.card)
        } else {
            (theme.control, theme.control_hovered, theme.control_edge, theme.text)
        };
        let sunk = if self.sunk.unwrap_or_else(|| pointers::is_held(response)) { EDGE - 1.0 } else { 0.0 };
        let face = rect.with_max_y(rect.max.y - EDGE).translate(vec2(0.0, sunk));
        let painter = ui.painter();
        // A disabled button is faded, so its edge would show through its face.
        if ui.is_enabled() {
            let foot =
                rect.with_min_y(rect.bottom() - (2.0 * f32::from(self.radius)).min(rect.height() - 2.0 * EDGE) - EDGE);
            painter.rect_filled(foot, self.radius, edge);
        }
        painter.rect_filled(face, self.radius, if response.hovered() { hovered } else { fill });

        // A label that is too long, such as a price of five digits, shrinks. If that is not enough, it goes under the icon.
        let label_room = face.width() - self.icon_room() - size::GAP;
        if let Some(icon) = self.icon.filter(|_| label_room < label_width * MOST_SHRINKING) {
            let (above, beneath) = face.shrink2(vec2(1.0, size::TIGHT)).split_top_bottom_at_fraction(0.5);
            icon.paint(painter, above.center(), size::ICON, ink);
            fitted_line(painter, beneath, Align2::CENTER_CENTER, &self.label, size::bold(size::SMALL), ink);
            return;
        }
        let label_width = label_width.min(label_room).max(0.0);
        let content = Rect::from_center_size(face.center(), vec2(label_width + self.icon_room(), face.height()));
        if let Some(icon) = self.icon {
            // An icon that stands alone grows with its button.
            let growth = if self.label.is_empty() {
                (rect.size().min_elem() / size::TARGET).clamp(1.0, MOST_ICON_GROWTH)
            } else {
                1.0
            };
            icon.paint(painter, content.left_center() + vec2(size::ICON / 2.0, 0.0), size::ICON * growth, ink);
        }
        if !self.label.is_empty() {
            let room = content.with_min_x(content.min.x + self.icon_room()).expand2(vec2(0.5, 0.0));
            fitted_line(painter, room, Align2::CENTER_CENTER, &self.label, font, ink);
        }
    }
}
