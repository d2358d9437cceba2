//! The opponent's score, running beside the player's own. It takes the place of the player's best.

use egui::{Align2, Rect, Role, Ui, vec2};

use super::chase::{RAIL_HEIGHT, paint_rail};
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::opponent::Contest;
use crate::ui::widgets::{self, fitted_line};
use crate::words::t;

/// The part of the line that is kept for the lead, however long the friend's name is.
const LEAD_SHARE: f32 = 0.3;
const MARKER: egui::Vec2 = vec2(4.0, 10.0);

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, contest: &Contest) {
    let theme = cx.look.theme;
    let Contest { label: ref friend, own, theirs, their_last } = *contest;
    let fraction = |figure: i64| (figure as f32 / own.max(theirs).max(their_last).max(1) as f32).max(0.0);
    let lead = own - theirs;
    let (lead_words, colour) = match lead {
        0 => (t!("rival-level"), theme.muted),
        1.. => (t!("rival-ahead", by = lead), theme.good),
        _ => (t!("rival-behind", by = lead.unsigned_abs()), theme.muted),
    };
    widgets::describe_area(ui, rect, Role::Label, &t!("fact", name = friend.as_str(), value = lead_words.as_str()));

    let painter = ui.painter();
    let (line, rail) = rect.split_top_bottom_at_y(rect.bottom() - RAIL_HEIGHT);
    let (left, right) = line.split_left_right_at_fraction(1.0 - LEAD_SHARE);
    fitted_line(painter, left, Align2::LEFT_CENTER, friend, size::bold(size::SMALL), theme.highlight);
    fitted_line(painter, right, Align2::RIGHT_CENTER, &lead_words, size::bold(size::SMALL), colour);

    let fill = if lead > 0 { theme.rail_ahead } else { theme.accent };
    paint_rail(painter, cx.look, rail, fraction(own), fill);
    let marker = Rect::from_center_size(rail.lerp_inside(vec2(fraction(theirs), 0.5)), MARKER);
    painter.rect_filled(marker, MARKER.x / 2.0, theme.text);
}
