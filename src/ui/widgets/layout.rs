//! Dividing a rectangle, for the screens that are one picture and do not scroll.

use egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::ui::look::size::GAP;

/// Takes a strip off the top of `rest`, and leaves a gap after it.
pub(crate) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_max_y(rest.min.y + height);
    rest.min.y = (strip.max.y + GAP).min(rest.max.y);
    strip
}

pub(crate) fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_min_y(rest.max.y - height);
    rest.max.y = (strip.min.y - GAP).max(rest.min.y);
    strip
}

pub(crate) fn cut_left(rest: &mut Rect, width: f32) -> Rect {
    let strip = rest.with_max_x(rest.min.x + width);
    rest.min.x = (strip.max.x + GAP).min(rest.max.x);
    strip
}

pub(crate) fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let strip = rest.with_min_x(rest.max.x - width);
    rest.max.x = (strip.min.x - GAP).max(rest.min.x);
    strip
}

/// The size of each of `count` equal things that fill `length` with gaps between them.
pub(crate) fn share(length: f32, count: usize) -> f32 {
    ((length + GAP) / count as f32 - GAP).floor().max(0.0)
}

/// The length of `count` things of this size with gaps between them.
pub(crate) fn span(each: f32, count: usize) -> f32 {
    count as f32 * (each + GAP) - GAP
}

/// `count` equal parts, side by side.
pub(crate) fn split_across(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let first = area.with_max_x(area.min.x + share(area.width(), count));
    let step = (area.width() + GAP) / count as f32;
    (0..count).map(move |index| first.translate(vec2((step * index as f32).round(), 0.0)))
}

/// `count` equal parts, one above the other.
pub(crate) fn split_down(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let first = area.with_max_y(area.min.y + share(area.height(), count));
    let step = (area.height() + GAP) / count as f32;
    (0..count).map(move |index| first.translate(vec2(0.0, (step * index as f32).round())))
}

/// The middle of `area`, no larger than `most`.
pub(crate) fn centred(area: Rect, most: Vec2) -> Rect {
    let size = area.size().min(most);
    Rect::from_min_size((area.center() - size / 2.0).round(), size)
}

/// Lays out `content` top-down inside `rect`.
pub(crate) fn region<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// The same room, with ids that depend on `name` and on nothing that was drawn before. With shared ids, the focus would
/// pass from a widget of one screen to whatever is drawn at the same point of the next.
pub(crate) fn own_ids(ui: &mut Ui, name: impl egui::AsIdSalt) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(ui.make_persistent_id(name)))
}
