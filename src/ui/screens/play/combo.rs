//! The combo of `eight`: how long it is, and a light for each move that is left to keep it.

use egui::{Align2, Rect, Role, StrokeKind, Ui, vec2};

use crate::puzzle::Position;
use crate::ui::Tier;
use crate::ui::look::theme::coaching;
use crate::ui::look::{Look, size};
use crate::ui::widgets::{self, fitted_line};
use crate::words::t;

const LIGHT_HEIGHT: f32 = 7.0;
/// The word's part of the width. The number has the rest.
const WORD_SHARE: f32 = 0.44;

pub(super) fn show(ui: &mut Ui, look: Look, rect: Rect, position: &Position) {
    let theme = look.theme;
    let streak = position.streak;
    let name = match streak.length {
        0 => t!("no-combo"),
        length => t!("combo-state", count = length, moves = streak.moves_left),
    };
    widgets::describe_area(ui, rect, Role::Label, &name);

    let painter = ui.painter();
    let (fill, ink) = match streak.moves_left {
        0 => (theme.well, theme.muted),
        1 => (coaching::BLUNDER, coaching::INK),
        _ => (Tier::of(position).colour(), theme.on_accent),
    };
    painter.rect_filled(rect, size::RADIUS, fill);
    let inside = rect.shrink2(vec2(size::GAP, size::TIGHT));
    let (text, lights) = inside.split_top_bottom_at_y(inside.bottom() - LIGHT_HEIGHT);
    if streak.length == 0 {
        fitted_line(painter, text, Align2::CENTER_CENTER, &name, size::bold(size::BODY), ink);
    } else {
        let (word, number) = text.split_left_right_at_fraction(WORD_SHARE);
        fitted_line(painter, word, Align2::LEFT_CENTER, &t!("combo-word"), size::bold(size::SMALL), ink);
        let font = size::bold(text.height().min(size::FIGURE + size::TIGHT).floor());
        fitted_line(painter, number, Align2::RIGHT_CENTER, &t!("times", count = streak.length), font, ink);
    }
    for (index, light) in (0..).zip(widgets::split_across(lights, position.rules.streak_moves().into())) {
        let fill = if index < streak.moves_left { ink } else { fill };
        painter.rect(light, LIGHT_HEIGHT / 2.0, fill, (1.0, ink), StrokeKind::Inside);
    }
}
