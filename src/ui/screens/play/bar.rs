//! The bar above a match: its name, score, lines and clock, and the pause and mute buttons.

use egui::{Rect, Ui};

use super::HURRY_SECONDS;
use super::session::Session;
use crate::play::Origin;
use crate::text;
use crate::ui::Cx;
use crate::ui::theme::{CONTROL_HEIGHT, Theme};
use crate::ui::widgets::{self, Button, Icon, cut_left, cut_right, labels, motion};

/// Returns whether the pause button was pressed, which after the end is the way to the menu.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, mut rest: Rect, session: &Session) -> bool {
    let (played, theme) = (&session.played, Theme::of(ui));
    let mut buttons = cut_right(&mut rest, 146.0);
    buttons = buttons.shrink2(egui::vec2(0.0, (buttons.height() - CONTROL_HEIGHT) / 2.0));
    let caption = match session.ticket.origin {
        Origin::Practice => "Practice".into(),
        _ if played.is_assisted() => "Assisted".into(),
        _ => labels::rules(played.setup().rules),
    };
    widgets::heading(ui, cut_left(&mut rest, 160.0), crate::ui::old_words::title(played.setup().mode), &caption);

    let left = session.seconds_left().filter(|_| played.end().is_none());
    let hurry = left.is_some_and(|left| left <= HURRY_SECONDS);
    let (caption, clock) = match left {
        Some(left) => (if hurry { "Hurry!" } else { "Time left" }, text::clock(left * 1000)),
        None => ("Time", text::clock(played.elapsed_ms())),
    };
    let clock_rect = widgets::scoreboard(ui, rest, played.game(), played.setup().rules);
    if hurry {
        let beat = (played.elapsed_ms() % 1000) as f32 / 300.0;
        let pulsing = cx.look.motion && beat < 1.0 && !session.clock.is_paused();
        let swell = if pulsing { 4.0 * (1.0 - motion::ease(beat)) } else { 0.0 };
        ui.painter().rect_stroke(clock_rect.expand(2.0 + swell), 10, (2.0, theme.danger), egui::StrokeKind::Outside);
        if pulsing {
            ui.request_repaint();
        }
    }
    widgets::figure(ui, clock_rect, caption, &clock, 28.0, if hurry { theme.danger } else { theme.text });

    let (icon, label) = match (played.end(), session.clock.is_paused()) {
        (Some(_), _) => (Icon::Back, "Menu"),
        (None, true) => (Icon::Play, "Play on"),
        (None, false) => (Icon::Pause, "Pause"),
    };
    let pressed = Button::new(label).icon(icon).tip("Escape").at(ui, cut_left(&mut buttons, 100.0)).clicked();
    let (icon, name) = if cx.settings.muted { (Icon::Muted, "Unmute (M)") } else { (Icon::Sound, "Mute (M)") };
    if Button::icon_only(icon, name).at(ui, buttons).clicked() {
        cx.toggle_mute();
    }
    pressed
}
