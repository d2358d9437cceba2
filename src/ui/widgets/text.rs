//! Text, for the eye and for screen readers.

use std::sync::Arc;

use egui::epaint::text::Glyph;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Id, Label, Margin, Painter, Rect, Response, RichText, Role, Sense, Sides,
    TextEdit, Ui, WidgetInfo, pos2,
};

use super::{Icon, icon};
use crate::play::Game;
use crate::ui::look::{Theme, size};
use crate::words::{self, t};

pub(crate) fn styled(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

/// Small, quiet, wrapped text.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(styled(text, size::regular(size::SMALL), Theme::of(ui).muted)).wrap())
}

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(styled(text, size::bold(size::LARGE), Theme::of(ui).text)).wrap())
}

/// Something that the player should notice. A screen reader speaks it.
pub(crate) fn remark(ui: &mut Ui, mark: Icon, text: String, colour: Color32) {
    ui.horizontal_top(|ui| {
        icon(ui, mark, colour);
        announce(&ui.add(Label::new(styled(text, size::regular(size::SMALL), colour)).wrap()));
    });
}

/// A row with a name at the left and a value at the right.
pub(crate) fn fact(ui: &mut Ui, name: &str, value: &str) {
    let theme = Theme::of(ui);
    let show_name = |ui: &mut Ui| ui.add(Label::new(styled(name, size::regular(size::SMALL), theme.muted)).wrap());
    let show_value = |ui: &mut Ui| ui.label(styled(value, size::bold(size::SMALL), theme.text));
    let (name_label, _) = Sides::new().shrink_left().show(ui, show_name, show_value);
    ui.accesskit_node_builder(name_label.id, |node| node.set_value(t!("fact", name = name, value = value)));
}

pub(crate) fn points_by_source(ui: &mut Ui, game: &Game) {
    for (source, points) in words::breakdown(game).into_iter().filter(|&(_, points)| points != 0) {
        fact(ui, &source, &words::signed(points));
    }
}

/// A large value under a small caption, centred in `rect`.
pub(crate) fn figure(ui: &mut Ui, rect: Rect, caption: &str, value: &str, font_size: f32, colour: Color32) {
    describe_area(ui, rect, Role::Label, &t!("fact", name = caption, value = value));
    let (above, below) = rect.split_top_bottom_at_y(rect.top() + size::SMALL + size::TIGHT);
    let painter = ui.painter();
    fitted_line(painter, above, Align2::CENTER_CENTER, caption, size::regular(size::SMALL), Theme::of(ui).muted);
    fitted_line(painter, below, Align2::CENTER_CENTER, value, size::bold(font_size), colour);
}

/// Draws one line inside `rect`. It shrinks if it would be too wide, and only then is cut short.
pub(crate) fn fitted_line(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let font = size::for_a_line_of(rect.height(), font);
    let natural = painter.layout_no_wrap(text.into(), font.clone(), colour);
    let galley = if natural.size().x <= rect.width() {
        natural
    } else {
        let smaller = (font.size * rect.width() / natural.size().x).floor().max(size::TINY);
        let mut job = LayoutJob::simple_singleline(text.into(), FontId::new(smaller, font.family), colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width() + 1.0);
        painter.layout_job(job)
    };
    let placed = align.align_size_within_rect(galley.size(), rect);
    painter.galley(placed.min, galley, colour);
    placed
}

/// A label of one line in the room that `ui` has left. It shrinks as [`fitted_line`] does.
pub(crate) fn fitted_label(ui: &mut Ui, text: String, font: FontId, colour: Color32) -> Response {
    let natural = line_width(ui.painter(), &text, &font);
    let fitting = (font.size * ui.available_width() / natural.max(1.0)).floor().clamp(size::TINY, font.size);
    ui.add(Label::new(styled(text, FontId::new(fitting, font.family), colour)).truncate())
}

pub(crate) fn line_width(painter: &Painter, text: &str, font: &FontId) -> f32 {
    painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// Draws wrapped text inside `rect`, at the largest size up to the font's at which it fits.
pub(crate) fn fitted_text(painter: &Painter, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    let lay_out = |font_size: f32| -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.into(), FontId::new(font_size, font.family.clone()), colour, rect.width());
        job.halign = align.x();
        painter.layout_job(job)
    };
    let mut font_size = font.size;
    let mut galley = lay_out(font_size);
    while (galley.size().y > rect.height() || breaks_a_word(&galley)) && font_size > size::TINY {
        font_size -= 1.0;
        galley = lay_out(font_size);
    }
    let top = align.align_size_within_rect(galley.size(), rect).top();
    let x = match align.x() {
        Align::Min => rect.left(),
        Align::Center => rect.center().x,
        Align::Max => rect.right(),
    };
    painter.galley(pos2(x, top), galley, colour);
}

/// Whether a word was too wide for a row of its own.
pub(crate) fn breaks_a_word(galley: &Galley) -> bool {
    let is_letter = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_alphabetic());
    galley
        .rows
        .windows(2)
        .any(|rows| !rows[0].ends_with_newline && is_letter(rows[0].glyphs.last()) && is_letter(rows[1].glyphs.first()))
}

/// A one-line field, `width` wide, with an accessible name. A paste past `max_chars` is cut short.
pub(crate) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    hint: &str,
    width: f32,
    max_chars: usize,
) -> Response {
    let edit = TextEdit::singleline(text).id(Id::unique(("field", name))).hint_text(hint).char_limit(max_chars);
    let edit = edit.margin(Margin::symmetric(size::GAP as i8, size::PAD as i8)).desired_width(width);
    let response = ui.add(edit.min_size(egui::vec2(width, size::TARGET))).accessible_name(name);
    // A phone's keyboard may shorten the page.
    if response.gained_focus() || (response.has_focus() && crate::ui::pointers::is_window_resized(ui)) {
        response.scroll_to_me(None);
    }
    response
}

/// Has a phone open its number pad for a field.
pub(crate) fn ask_for_digits(field: &Response) {
    field.ctx.accesskit_node_builder(field.id, |node| node.set_role(Role::NumberInput));
}

pub(crate) fn describe(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
}

/// Tells a screen reader what is painted in `rect`.
pub(crate) fn describe_area(ui: &mut Ui, rect: Rect, role: Role, name: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    describe(&response, role, name);
    response
}

/// Has a screen reader speak the widget's text whenever it changes.
pub(crate) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
