//! A game as a pictured card that starts it.

use egui::{Align2, Color32, CornerRadius, Rect, Response, Role, Sense, Ui, Vec2, vec2};

use super::surfaces::fill_rounded;
use super::{Icon, centred, cut_bottom, describe, fitted_line, fitted_text, sample};
use crate::play::Mode;
use crate::ui::look::{Look, size};
use crate::words;

/// A card this much wider than high has its picture at the left, not on top.
const SIDEWAYS: f32 = 1.4;
/// The most of a sideways card's width that its picture takes.
const PICTURE_SHARE: f32 = 0.38;
/// The room that the words need if the pitch is to be among them, beside the picture and under it.
const ROOM_BESIDE: Vec2 = vec2(150.0, 104.0);
const ROOM_BENEATH: Vec2 = vec2(200.0, 230.0);
const LINE_HEIGHT: f32 = 19.0;
/// Room for a detail that is too long for one line, in two small ones.
const DETAIL_HEIGHT: f32 = 30.0;
/// Beside the picture, a detail needs this width or else room for two lines.
const DETAIL_WIDTH: f32 = 92.0;
const PITCH_HEIGHT: f32 = 36.0;
/// The palette indices of the backgrounds behind the modes' pictures, and how strongly they tint the card's colour.
const MOUNTS: [usize; 7] = [5, 3, 1, 0, 4, 6, 2];
const MOUNT_STRENGTH: f32 = 0.8;
/// The part of its mount that shows on each side of a picture.
const MOUNT_MARGIN: f32 = 0.05;

pub(crate) struct ModeCard {
    pub mode: Mode,
    pub name: String,
    /// The rules, or another short fact.
    pub detail: String,
    pub best: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Title,
    /// The title, and the best or else the detail.
    Brief,
    Full,
}

impl Wording {
    fn fitting(room: Rect, needed: Vec2) -> Self {
        if room.width() >= needed.x && room.height() >= needed.y { Self::Full } else { Self::Brief }
    }
}

impl ModeCard {
    /// Paints the whole `card`, of which `face` shows the game and can be pressed. The rest is for buttons.
    pub(crate) fn show(&self, ui: &mut Ui, look: Look, card: Rect, face: Rect) -> Response {
        let response = ui.interact(face, ui.make_persistent_id(&self.name), Sense::click());
        describe(&response, Role::Button, &self.name);
        let description: Vec<_> =
            [words::pitch(self.mode), self.detail.clone()].into_iter().chain(self.best.clone()).collect();
        ui.accesskit_node_builder(response.id, |node| node.set_description(description.join(" ")));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let fill = if response.hovered() { look.theme.card_hovered } else { look.theme.card };
        if face.aspect_ratio() >= SIDEWAYS {
            fill_rounded(ui.painter(), card, size::CARD_RADIUS.into(), fill);
            self.paint_sideways(ui, look, card, face);
        } else {
            self.paint_upright(ui, look, card, face, fill);
        }
        response
    }

    fn paint_sideways(&self, ui: &Ui, look: Look, card: Rect, face: Rect) {
        let face = if card == face { face } else { face.with_max_y(face.bottom() - size::GAP) };
        let width = face.height().min(face.width() * PICTURE_SHARE).round();
        let (mount, rest) = face.split_left_right_at_x(face.left() + width);
        self.paint_picture(ui, look, mount, card);
        let rest = rest.shrink2(vec2(size::GAP, size::TIGHT));
        let is_cramped = rest.width() < DETAIL_WIDTH && rest.height() < size::TITLE + DETAIL_HEIGHT;
        let wording =
            if is_cramped && self.best.is_none() { Wording::Title } else { Wording::fitting(rest, ROOM_BESIDE) };
        // A detail that stands in for the best may need a second line here.
        let spare = if wording == Wording::Brief && self.best.is_none() { LINE_HEIGHT } else { 0.0 };
        let words = centred(rest, vec2(rest.width(), self.height_of_words(wording) + spare));
        self.paint_words(ui, look, words, Align2::LEFT_CENTER, wording);
    }

    fn paint_upright(&self, ui: &Ui, look: Look, card: Rect, face: Rect, fill: Color32) {
        let mut rest = face.shrink(size::GAP);
        let wording = Wording::fitting(rest, ROOM_BENEATH);
        let spare = if wording == Wording::Brief { DETAIL_HEIGHT - LINE_HEIGHT } else { 0.0 };
        let words = cut_bottom(&mut rest, self.height_of_words(wording) + spare);
        let (mount, ground) = card.split_top_bottom_at_y((words.top() - size::TIGHT).round());
        fill_rounded(ui.painter(), ground, CornerRadius { nw: 0, ne: 0, ..size::CARD_RADIUS.into() }, fill);
        self.paint_picture(ui, look, mount, card);
        self.paint_words(ui, look, words, Align2::CENTER_CENTER, wording);
    }

    /// The mount is round at the corners that it shares with the card.
    fn paint_picture(&self, ui: &Ui, look: Look, mount: Rect, card: Rect) {
        let radius_if = |is_shared: bool| if is_shared { size::CARD_RADIUS } else { 0 };
        let corners = CornerRadius {
            nw: size::CARD_RADIUS,
            ne: radius_if(mount.right() == card.right()),
            sw: radius_if(mount.bottom() == card.bottom()),
            se: 0,
        };
        let tint = look.theme.pieces[MOUNTS[usize::from(self.mode.tag()) % MOUNTS.len()]];
        fill_rounded(ui.painter(), mount, corners, look.theme.card.lerp_to_gamma(tint, MOUNT_STRENGTH));
        sample::paint(
            ui.painter(),
            look,
            mount.shrink(mount.size().min_elem() * MOUNT_MARGIN),
            sample::of_mode(self.mode),
        );
    }

    fn height_of_words(&self, wording: Wording) -> f32 {
        match wording {
            Wording::Title => size::TITLE,
            Wording::Brief => size::TITLE + LINE_HEIGHT,
            Wording::Full if self.best.is_some() => size::TITLE + size::TIGHT + PITCH_HEIGHT + 2.0 * LINE_HEIGHT,
            Wording::Full => size::TITLE + size::TIGHT + PITCH_HEIGHT + LINE_HEIGHT,
        }
    }

    fn paint_words(&self, ui: &Ui, look: Look, mut rest: Rect, align: Align2, wording: Wording) {
        let painter = ui.painter();
        let theme = look.theme;
        let mut line = |height: f32| {
            let line = rest.with_max_y(rest.bottom().min(rest.top() + height));
            rest.min.y = line.bottom();
            line
        };
        let title = words::mode(self.mode);
        if wording == Wording::Full {
            fitted_line(painter, line(size::TITLE + size::TIGHT), align, &title, size::bold(size::TITLE), theme.text);
            let pitch = words::pitch(self.mode);
            fitted_text(painter, line(PITCH_HEIGHT), align, &pitch, size::regular(size::SMALL), theme.text);
        } else {
            fitted_line(painter, line(size::TITLE), align, &title, size::bold(size::LARGE), theme.text);
        }
        if wording == Wording::Full || (wording == Wording::Brief && self.best.is_none()) {
            let room = line(if self.best.is_none() { f32::INFINITY } else { LINE_HEIGHT });
            fitted_text(painter, room, align, &self.detail, size::regular(size::SMALL), theme.muted);
        }
        if let Some(best) = &self.best {
            let room = line(LINE_HEIGHT);
            let room = room.with_min_x(room.left() + size::ICON);
            let text = fitted_line(painter, room, align, best, size::bold(size::SMALL), theme.highlight);
            let star = text.left_center() - vec2(size::ICON / 2.0 + 1.0, 0.0);
            Icon::Star.paint(painter, star, size::SMALL, theme.highlight);
        }
    }
}
