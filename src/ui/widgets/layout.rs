//! Dividing the window, and the surfaces that things stand on.

use egui::{Align, Frame, Layout, Mesh, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::{Button, Icon, describe, title};
use crate::ui::keyboard;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, MARGIN, RADIUS, Theme};

const SIDE_WIDTH: f32 = 256.0;
const TOP_HEIGHT: f32 = 48.0;
const STRIP_HEIGHT: f32 = 32.0;

/// The layout that play and replay share: a square board, a column beside it, a bar above and a strip below.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub top: Rect,
    pub board: Rect,
    pub side: Rect,
    pub strip: Rect,
}

impl Stage {
    pub(crate) fn fit(area: Rect) -> Self {
        let around = vec2(SIDE_WIDTH + MARGIN, TOP_HEIGHT + STRIP_HEIGHT + 2.0 * GAP);
        let side = (area.size() - around).min_elem().max(100.0);
        let mut rest = Rect::from_center_size(area.center(), around + vec2(side, side));
        let top = cut_top(&mut rest, TOP_HEIGHT);
        let column = cut_right(&mut rest, SIDE_WIDTH);
        rest.max.x -= MARGIN - GAP;
        let strip = cut_bottom(&mut rest, STRIP_HEIGHT);
        Self { top, board: rest, side: column, strip }
    }
}

/// Takes a strip off the top of `rest`, and leaves a gap after it.
pub(crate) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_max_y(rest.min.y + height);
    rest.min.y = strip.max.y + GAP;
    strip
}

pub(crate) fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_min_y(rest.max.y - height);
    rest.max.y = strip.min.y - GAP;
    strip
}

pub(crate) fn cut_left(rest: &mut Rect, width: f32) -> Rect {
    let strip = rest.with_max_x(rest.min.x + width);
    rest.min.x = strip.max.x + GAP;
    strip
}

pub(crate) fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let strip = rest.with_min_x(rest.max.x - width);
    rest.max.x = strip.min.x - GAP;
    strip
}

/// The size of each of `count` equal things that fill `length` with gaps between them.
pub(crate) fn shares(length: f32, count: usize) -> f32 {
    ((length + GAP) / count as f32 - GAP).floor()
}

/// Lays out `content` top-down inside `rect`.
pub(crate) fn region<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A card as wide as the room and as high as its content.
pub(crate) fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(Theme::of(ui).card).corner_radius(RADIUS + 2).inner_margin(14);
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        content(ui)
    });
    shown.inner
}

/// A card that fills `rect`, and scrolls if its content does not fit.
pub(crate) fn card_at<T>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    ui.painter().rect_filled(rect, RADIUS + 2, Theme::of(ui).card);
    region(ui, rect.shrink(14.0), |ui| ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, content).inner)
}

/// A card at the top of `rect`, no higher than its content. It scrolls if that does not fit.
pub(crate) fn card_within<T>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    region(ui, rect, |ui| {
        card(ui, |ui| ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).show(ui, content).inner)
    })
}

/// A screen's first row. Returns whether Back or Escape was pressed.
pub(crate) fn header(ui: &mut Ui, rect: Rect, heading: &str) -> bool {
    let mut row = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    let back = Button::new("Back").icon(Icon::Back).size(88.0, CONTROL_HEIGHT).tip("Escape").show(&mut row);
    row.add_space(GAP);
    title(&mut row, heading);
    back.clicked() || keyboard::escape_pressed(ui)
}

/// A bar that fills as background work goes on.
pub(crate) fn progress_bar(ui: &mut Ui, name: &str, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    describe(&response, Role::ProgressIndicator, name);
    ui.accesskit_node_builder(response.id, |node| node.set_numeric_value(f64::from(fraction) * 100.0));
    ui.painter().rect_filled(rect, 4, Theme::of(ui).control);
    ui.painter().rect_filled(rect.with_max_x(rect.min.x + rect.width() * fraction), 4, Theme::of(ui).highlight);
    ui.request_repaint_after_secs(0.05);
}

/// The gradient behind everything.
pub(crate) fn backdrop(ui: &Ui) {
    let (rect, [top, bottom], mut mesh) = (ui.viewport_rect(), Theme::of(ui).backdrop, Mesh::default());
    mesh.add_colored_rect(rect, top);
    mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
    ui.painter().add(mesh);
}

/// A row inside `rect` that fills from the right.
pub(crate) fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}
