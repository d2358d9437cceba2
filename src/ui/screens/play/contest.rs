//! The opponent's score, running beside the player's own.

use egui::{Align2, Rect, Role, Ui, vec2};

use super::chase::{self, RAIL_HEIGHT, paint_rail};
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::opponent::Contest;
use crate::ui::widgets::{self, cut_left, face, fitted_line};
use crate::words::{self, t};

/// The part of the line that is kept for the lead, however long a friend's name is.
const LEAD_SHARE: f32 = 0.3;
const LEAD_SHARE_BESIDE_A_RIVAL: f32 = 0.58;
const MARKER: egui::Vec2 = vec2(4.0, 10.0);
/// With this much height, the lead stands under the name.
const TWO_LINES: f32 = 56.0;
/// A lead whose words would have to be smaller than this is shown as a number.
const SMALLEST_LEAD: f32 = 11.0;
const LARGEST_FACE: f32 = 44.0;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, mut rect: Rect, contest: &Contest) {
    let theme = cx.look.theme;
    let Contest { rival, ref label, lead, own_place, their_place } = *contest;
    let (lead_words, colour) = match lead {
        0 => (t!("contest-level"), theme.muted),
        1.. if rival.is_some() => (t!("rival-you-lead", by = lead), theme.good),
        _ if rival.is_some() => (t!("rival-you-trail", by = lead.unsigned_abs()), theme.danger),
        1.. => (t!("contest-ahead", by = lead), theme.good),
        _ => (t!("contest-behind", by = lead.unsigned_abs()), theme.danger),
    };
    widgets::describe_area(ui, rect, Role::Label, &t!("fact", name = label.as_str(), value = lead_words.as_str()));

    let painter = ui.painter();
    let is_high = rect.height() >= chase::HEIGHT + size::GAP;
    if let Some(rival) = rival {
        let side = rect.height().min(LARGEST_FACE);
        face::paint(painter, cx.look, cut_left(&mut rect, side), rival, 1.0);
    }
    let (line, rail) = rect.split_top_bottom_at_y(rect.bottom() - RAIL_HEIGHT);
    let lead_share = if rival.is_some() { LEAD_SHARE_BESIDE_A_RIVAL } else { LEAD_SHARE };
    let (name_room, lead_room, lead_align) = if line.height() >= TWO_LINES {
        let (above, beneath) = line.split_top_bottom_at_fraction(0.5);
        (above, beneath, Align2::LEFT_CENTER)
    } else {
        let (left, right) = line.split_left_right_at_fraction(1.0 - lead_share);
        (left, right.with_min_x(right.left() + size::TIGHT), Align2::RIGHT_CENTER)
    };
    let fits = widgets::line_width(painter, &lead_words, &size::bold(SMALLEST_LEAD)) <= lead_room.width();
    let lead_words = if fits { lead_words } else { words::signed(lead) };
    let font = size::bold(if is_high { size::LARGE } else { size::SMALL });
    fitted_line(painter, name_room, Align2::LEFT_CENTER, label, font.clone(), theme.highlight);
    fitted_line(painter, lead_room, lead_align, &lead_words, font, colour);

    paint_rail(painter, cx.look, rail, own_place, if lead > 0 { theme.rail_ahead } else { theme.accent });
    let marker = Rect::from_center_size(rail.lerp_inside(vec2(their_place, 0.5)), MARKER);
    painter.rect_filled(marker, MARKER.x / 2.0, theme.text);
}
