//! A game as a pictured card that starts it.

use egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, vec2};

use super::{Icon, centred, cut_bottom, cut_left, cut_top, describe, fitted_line, fitted_text, sample};
use crate::play::Game;
use crate::ui::look::{Look, size};

/// A card this much wider than high has its picture at the left, not on top.
const SIDEWAYS: f32 = 1.45;
/// A card with this much room each way has space for larger text, and for the pitch.
const ROOMY: f32 = 200.0;
const LINE_HEIGHT: f32 = 19.0;
const PITCH_HEIGHT: f32 = 38.0;

pub(crate) struct ModeCard<'a> {
    /// The accessible name.
    pub name: String,
    pub title: String,
    pub pitch: String,
    /// The rules, or another short fact.
    pub detail: String,
    pub best: Option<String>,
    pub picture: &'a Game,
}

impl ModeCard<'_> {
    /// Paints the whole `card`, of which `face` shows the game and can be pressed. The rest is for buttons.
    pub(crate) fn show(&self, ui: &mut Ui, look: Look, card: Rect, face: Rect) -> Response {
        let response = ui.interact(face, ui.make_persistent_id(&self.name), Sense::click());
        describe(&response, Role::Button, &self.name);
        let description = [Some(&self.pitch), Some(&self.detail), self.best.as_ref()];
        let description: Vec<_> = description.into_iter().flatten().map(String::as_str).collect();
        ui.accesskit_node_builder(response.id, |node| node.set_description(description.join(" ")));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let fill = if response.hovered() { look.theme.card_hovered } else { look.theme.card };
        ui.painter().rect_filled(card, size::CARD_RADIUS, fill);

        let mut rest = face.shrink(if face.size().min_elem() >= ROOMY { size::PAD } else { size::GAP });
        if face.aspect_ratio() >= SIDEWAYS {
            let side = rest.height().min(rest.width() * 0.45);
            sample::paint(ui.painter(), look, cut_left(&mut rest, side), self.picture);
            let has_pitch = rest.height() >= 100.0 && rest.width() >= 160.0;
            let words = centred(rest, vec2(rest.width(), self.height_of_words(has_pitch, rest)));
            self.paint_words(ui, look, words, Align2::LEFT_CENTER, has_pitch);
        } else {
            let has_pitch = rest.size().min_elem() >= ROOMY;
            let height = self.height_of_words(has_pitch, rest);
            self.paint_words(ui, look, cut_bottom(&mut rest, height), Align2::CENTER_CENTER, has_pitch);
            sample::paint(ui.painter(), look, centred(rest, Vec2::splat(rest.size().min_elem())), self.picture);
        }
        response
    }

    /// The best takes the place of the detail where there is room for only one of them.
    fn has_both_facts(&self, has_pitch: bool) -> bool {
        has_pitch && self.best.is_some()
    }

    fn height_of_words(&self, has_pitch: bool, room: Rect) -> f32 {
        let (title, pitch) = if has_pitch { (size::TITLE + size::GAP, PITCH_HEIGHT) } else { (size::TITLE, 0.0) };
        let facts = if self.has_both_facts(has_pitch) { 2.0 } else { 1.0 };
        (title + pitch + facts * LINE_HEIGHT).min(room.height())
    }

    fn paint_words(&self, ui: &Ui, look: Look, mut rest: Rect, align: Align2, has_pitch: bool) {
        let painter = ui.painter();
        let theme = look.theme;
        let mut line = |height: f32| {
            let line = cut_top(&mut rest, height);
            rest.min.y = line.max.y;
            line
        };
        if has_pitch {
            fitted_line(
                painter,
                line(size::TITLE + size::GAP),
                align,
                &self.title,
                size::bold(size::TITLE),
                theme.text,
            );
            fitted_text(painter, line(PITCH_HEIGHT), align, &self.pitch, size::regular(size::SMALL), theme.text);
        } else {
            fitted_line(painter, line(size::TITLE), align, &self.title, size::bold(size::LARGE), theme.text);
        }
        if self.best.is_none() || self.has_both_facts(has_pitch) {
            fitted_line(painter, line(LINE_HEIGHT), align, &self.detail, size::regular(size::SMALL), theme.muted);
        }
        if let Some(best) = &self.best {
            let room = line(LINE_HEIGHT);
            let room = room.with_min_x(room.min.x + size::ICON);
            let text = fitted_line(painter, room, align, best, size::bold(size::SMALL), theme.highlight);
            Icon::Star.paint(
                painter,
                text.left_center() - vec2(size::ICON / 2.0 + 1.0, 0.0),
                size::SMALL,
                theme.highlight,
            );
        }
    }
}
