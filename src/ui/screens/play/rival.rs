//! A friend's score, running beside the player's own. It takes the place of the player's best.

use egui::{Align2, Rect, Role, Ui, vec2};

use super::chase::{RAIL_HEIGHT, paint_rail};
use crate::play::Match;
use crate::play::challenge::{Challenge, Mark};
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::widgets::{self, fitted_line};
use crate::words::{self, t};

/// The part of the line that is kept for the lead, however long the friend's name is.
const LEAD_SHARE: f32 = 0.3;
const MARKER: egui::Vec2 = vec2(4.0, 10.0);

/// In points, or in a race in lines.
struct Standing {
    own: i64,
    theirs: i64,
    their_last: i64,
}

impl Standing {
    fn of(challenge: &Challenge, current: &Match) -> Self {
        let figure = |mark: Mark| if current.setup().rules.is_race() { mark.lines.into() } else { mark.score };
        let last = Mark { score: challenge.summary.score, lines: challenge.summary.lines };
        let theirs = challenge.checked.as_ref().map_or(last, |checked| checked.pace.beside(current));
        Self { own: figure(Mark::of(current)), theirs: figure(theirs), their_last: figure(last) }
    }

    /// How far along the rail a figure lies.
    fn fraction(&self, figure: i64) -> f32 {
        (figure as f32 / self.own.max(self.theirs).max(self.their_last).max(1) as f32).max(0.0)
    }
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, challenge: &Challenge, current: &Match) {
    let theme = cx.look.theme;
    let standing = Standing::of(challenge, current);
    let name = words::friend(challenge.name());
    let friend = match challenge.checked {
        None => t!("rival-unchecked", name = name, merit = words::challenge_figure(&challenge.summary)),
        Some(_) if current.setup().rules.is_race() => t!("rival-lines", name = name, lines = standing.theirs),
        Some(_) => t!("rival-score", name = name, score = standing.theirs),
    };
    let lead = standing.own - standing.theirs;
    let (lead_words, colour) = match lead {
        0 => (t!("rival-level"), theme.muted),
        1.. => (t!("rival-ahead", by = lead), theme.good),
        _ => (t!("rival-behind", by = lead.unsigned_abs()), theme.muted),
    };
    widgets::describe_area(ui, rect, Role::Label, &t!("fact", name = friend.as_str(), value = lead_words.as_str()));

    let painter = ui.painter();
    let (line, rail) = rect.split_top_bottom_at_y(rect.bottom() - RAIL_HEIGHT);
    let (left, right) = line.split_left_right_at_fraction(1.0 - LEAD_SHARE);
    fitted_line(painter, left, Align2::LEFT_CENTER, &friend, size::bold(size::SMALL), theme.highlight);
    fitted_line(painter, right, Align2::RIGHT_CENTER, &lead_words, size::bold(size::SMALL), colour);

    let fill = if lead > 0 { theme.rail_ahead } else { theme.accent };
    paint_rail(painter, cx.look, rail, standing.fraction(standing.own), fill);
    let marker = Rect::from_center_size(rail.lerp_inside(vec2(standing.fraction(standing.theirs), 0.5)), MARKER);
    painter.rect_filled(marker, MARKER.x / 2.0, theme.text);
}
