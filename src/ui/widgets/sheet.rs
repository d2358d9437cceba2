//! A panel that rises over a screen, with choices or details. On a phone it stands at the bottom, under the thumb.

use egui::{Align2, Context, Frame, Id, Modal, ScrollArea, Sides, Ui, vec2};

use super::{Button, Icon, Orientation, fitted_label, scroll_by_page_keys};
use crate::ui::look::{Theme, size};
use crate::ui::{Command, input};
use crate::words::t;

const WIDEST: f32 = 460.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SheetAnswer {
    Closed,
    /// The button at the sheet's foot was pressed.
    Accepted,
}

/// Shows the sheet for this frame. `content` scrolls, and `accept` stays in view beneath it.
pub(crate) fn sheet(
    ctx: &Context,
    title: String,
    accept: Option<Button>,
    content: impl FnOnce(&mut Ui),
) -> Option<SheetAnswer> {
    let theme = Theme::of(ctx);
    let window = ctx.content_rect();
    let room = window.shrink(size::GAP + size::PAD + 1.0).size();
    let fixed_rows = 1.0 + f32::from(accept.is_some());
    let most_height = room.y - fixed_rows * (size::TARGET + size::GAP);

    let id = Id::unique(("sheet", &title));
    let mut area = Modal::default_area(id).accessible_name(&title);
    if Orientation::of(window) == Orientation::Tall {
        area = area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -size::GAP));
    }
    let frame = Frame::popup(&ctx.global_style()).corner_radius(size::CARD_RADIUS).inner_margin(size::PAD);
    let shown = Modal::new(id).area(area).frame(frame).backdrop_color(theme.shade).show(ctx, |ui| {
        input::ignore_opening_key(ui);
        ui.set_width(WIDEST.min(room.x));
        let show_title = |ui: &mut Ui| fitted_label(ui, title, size::bold(size::TITLE), theme.text);
        let show_close = |ui: &mut Ui| Button::icon_only(Icon::Cross, t!("close")).respond(ui);
        let (_, close) = Sides::new().height(size::TARGET).shrink_left().show(ui, show_title, show_close);
        ScrollArea::vertical().max_height(most_height).min_scrolled_height(most_height).show(ui, |ui| {
            scroll_by_page_keys(ui);
            content(ui);
        });
        let accept = accept.map(|button| button.primary(true).width(ui.available_width()).respond(ui));
        if !input::focus_is_in(ui) {
            accept.as_ref().unwrap_or(&close).request_focus();
        }
        if accept.is_some_and(|accept| accept.clicked()) {
            return Some(SheetAnswer::Accepted);
        }
        (close.clicked() || Command::Cancel.is_pressed(ctx)).then_some(SheetAnswer::Closed)
    });
    let answer = shown.inner.or(shown.backdrop_response.clicked().then_some(SheetAnswer::Closed));
    if answer.is_some() {
        ctx.request_repaint();
    }
    answer
}
