//! Text, for the eye and for screen readers.

use egui::{Align2, Color32, FontId, Label, Margin, Painter, Pos2, Rect, Response, RichText, Role, Sense};
use egui::{TextEdit, Ui, WidgetInfo, vec2};

use crate::ui::theme::{BODY, SMALL, TITLE, Theme};

pub(crate) fn styled(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).size(size).color(colour)
}

/// Small, quiet, wrapped text.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(styled(text, SMALL, Theme::of(ui).muted)).wrap())
}

pub(crate) fn title(ui: &mut Ui, text: &str) -> Response {
    let colour = Theme::of(ui).text;
    let size = ui.painter().layout_no_wrap(text.into(), FontId::proportional(TITLE), colour).size();
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    heavy_text(ui.painter(), rect.min, Align2::LEFT_TOP, text, TITLE, colour);
    describe(&response, Role::Label, text);
    response
}

/// The built-in font has one thin weight; drawing it twice, a little apart, makes a heavier one.
pub(crate) fn heavy_text(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
    let galley = painter.layout_no_wrap(text.into(), FontId::proportional(size), colour);
    let rect = anchor.anchor_size(at, galley.size());
    let pixel = 1.0 / painter.pixels_per_point();
    for step in 0..=(size / 26.0 / pixel).round() as u8 {
        painter.galley(rect.min + vec2(f32::from(step) * pixel, 0.0), galley.clone(), colour);
    }
    rect
}

/// A large value under a small caption, centred in `rect`. The value shrinks if it would not fit.
pub(crate) fn figure(ui: &mut Ui, rect: Rect, caption: &str, value: &str, size: f32, colour: Color32) {
    describe(&ui.interact(rect, ui.next_auto_id(), Sense::hover()), Role::Label, &format!("{caption} {value}"));
    ui.skip_ahead_auto_ids(1);
    let painter = ui.painter();
    painter.text(rect.center_top(), Align2::CENTER_TOP, caption, FontId::proportional(SMALL), Theme::of(ui).muted);
    let width = painter.layout_no_wrap(value.into(), FontId::proportional(size), colour).size().x;
    let size = size.min((size * rect.width() / width).floor());
    heavy_text(painter, rect.center() + vec2(0.0, 8.0), Align2::CENTER_CENTER, value, size, colour);
}

/// A row with a name at the left and a value at the right.
pub(crate) fn fact(ui: &mut Ui, name: &str, value: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    describe(&response, Role::Label, &format!("{name}: {value}"));
    let (theme, font) = (Theme::of(ui), FontId::proportional(BODY - 1.0));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, font.clone(), theme.muted);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, value, font, theme.text);
}

/// A one-line field with an accessible name. A paste past `max_chars` is cut short.
pub(crate) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    hint: &str,
    width: f32,
    max_chars: usize,
) -> Response {
    let edit =
        TextEdit::singleline(text).id_salt(name).hint_text(hint).char_limit(max_chars).margin(Margin::symmetric(8, 6));
    let response = ui.add(edit.desired_width(width)).accessible_name(name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Gives a hand-drawn widget its role and accessible name.
pub(crate) fn describe(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
}

/// Has a screen reader speak the widget's text whenever it changes.
pub(crate) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
