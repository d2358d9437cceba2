//! The card that says what the coach makes of a move.

use egui::{Align2, Color32, Painter, Pos2, Rect, Role, Ui, Vec2, vec2};

use crate::coach::Verdict;
use crate::ui::look::theme::coaching;
use crate::ui::look::{Look, size};
use crate::ui::widgets::{self, Icon, cut_bottom, cut_left, fitted_line, fitted_text, plan};
use crate::words::t;

const HEADING_HEIGHT: f32 = 22.0;
/// A card at least this high has wider margins, and the key to the colours in a row of its own.
const ROOMY: f32 = 120.0;
/// A card at least this wide has room for the key beside its heading.
const ROOM_FOR_KEY: f32 = 320.0;

pub(super) struct Caption {
    pub verdict: Option<Verdict>,
    pub heading: String,
    pub text: String,
    /// Whether the board has both the player's move and the coach's plan on it.
    pub has_key: bool,
}

impl Caption {
    pub(super) fn show(&self, ui: &mut Ui, look: Look, card: Rect) {
        widgets::paint_card(ui, card);
        let spoken = t!("verdict-spoken", heading = self.heading.as_str(), text = self.text.as_str());
        widgets::announce(&widgets::describe_area(ui, card, Role::Label, &spoken));
        let painter = ui.painter();
        let is_roomy = card.height() >= ROOMY;
        let room = card.shrink2(if is_roomy { Vec2::splat(size::PAD) } else { vec2(size::GAP, size::TIGHT) });
        let (mut top, mut rest) = room.split_top_bottom_at_y(room.top() + HEADING_HEIGHT);
        if self.has_key && is_roomy {
            paint_key(painter, look, cut_bottom(&mut rest, size::SMALL));
        } else if self.has_key && card.width() >= ROOM_FOR_KEY {
            paint_key(painter, look, widgets::cut_right(&mut top, key_width(painter)));
        }
        if let Some(verdict) = self.verdict {
            paint_badge(painter, cut_left(&mut top, size::ICON).center(), size::ICON + 2.0, verdict);
        }
        let [heading_size, text_size] = if is_roomy { [size::LARGE, size::BODY] } else { [size::BODY, size::SMALL] };
        fitted_line(painter, top, Align2::LEFT_CENTER, &self.heading, size::bold(heading_size), look.theme.text);
        fitted_text(painter, rest, Align2::LEFT_CENTER, &self.text, size::regular(text_size), look.theme.text);
    }
}

fn key_width(painter: &Painter) -> f32 {
    let names = [t!("you"), t!("coach")].map(|name| widgets::line_width(painter, &name, &size::regular(size::SMALL)));
    names.iter().map(|name| size::SMALL + size::TIGHT + name + size::GAP).sum()
}

fn paint_key(painter: &Painter, look: Look, mut row: Rect) {
    for (mark, name) in [(None, t!("you")), (Some("1"), t!("coach"))] {
        let swatch = Rect::from_center_size(row.left_center() + vec2(size::SMALL / 2.0, 0.0), Vec2::splat(size::SMALL));
        plan::paint_swatch(painter, swatch, mark);
        row.min.x = swatch.right() + size::TIGHT;
        let text = fitted_line(painter, row, Align2::LEFT_CENTER, &name, size::regular(size::SMALL), look.theme.muted);
        row.min.x = text.right() + size::GAP;
    }
}

pub(super) fn colour_of(verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Best => coaching::PLAN,
        Verdict::Good => coaching::GOOD,
        Verdict::Inaccuracy => coaching::INACCURACY,
        Verdict::Mistake => coaching::MISTAKE,
        Verdict::Blunder => coaching::BLUNDER,
        Verdict::Hopeless => coaching::HOPELESS,
    }
}

/// A disc with the mark that chess players would give the move.
pub(super) fn paint_badge(painter: &Painter, centre: Pos2, diameter: f32, verdict: Verdict) {
    painter.circle_filled(centre, diameter / 2.0, colour_of(verdict));
    let mark_size = (diameter * 0.68).round();
    let write = |mark| _ = painter.text(centre, Align2::CENTER_CENTER, mark, size::bold(mark_size), coaching::INK);
    match verdict {
        Verdict::Best => Icon::Star.paint(painter, centre, mark_size, coaching::INK),
        Verdict::Good => Icon::Check.paint(painter, centre, mark_size, coaching::INK),
        Verdict::Inaccuracy => write("?!"),
        Verdict::Mistake => write("?"),
        Verdict::Blunder => write("??"),
        Verdict::Hopeless => Icon::Minus.paint(painter, centre, mark_size, coaching::INK),
    }
}
