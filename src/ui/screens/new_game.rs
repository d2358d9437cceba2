//! New game: a place to paste a match code, and every mode with its rules and choices.

use egui::{Key, Rect, Sense, Sides, Ui, vec2};

use super::settings::controls;
use crate::play::{Mode, Source, code};
use crate::store::settings::SettingKey;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Icon, ModeCard, centred, cut_top, split_across};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, t};

const WIDEST: f32 = 940.0;
/// A row has as many cards as can each be this wide.
const NARROWEST_CARD: f32 = 330.0;
const CARD_HEIGHT: f32 = 128.0;
/// In a large window.
const ROOMY_CARD_HEIGHT: f32 = 160.0;
/// One more than a code may be, so that a longer paste is refused by name and not cut short.
const MAX_PASTE_CHARS: usize = code::MAX_CHARS + 1;

#[derive(Default)]
pub(crate) struct NewGame {
    code: String,
    code_error: Option<code::CodeError>,
}

impl NewGame {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut rest = centred(ui.max_rect(), vec2(WIDEST, f32::INFINITY));
        if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("new-game"), |_| {}) {
            cx.ask(Intent::Back);
        }
        widgets::scrolling(ui, rest, "modes", |ui| {
            widgets::card(ui, |ui| self.show_code(ui, cx));
            let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
            for modes in Mode::with_cards().chunks(columns) {
                show_row(ui, cx, modes);
            }
        });
    }

    fn show_code(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let show_field = |ui: &mut Ui| {
            let width = ui.available_width();
            widgets::text_field(ui, &mut self.code, &t!("match-code"), &t!("match-code-hint"), width, MAX_PASTE_CHARS)
        };
        let sides = Sides::new().height(size::TARGET).shrink_left();
        let (field, pressed) = sides.show(ui, show_field, |ui| Button::new(t!("play-code")).show(ui));
        if field.changed() {
            self.code_error = None;
        }
        if pressed || (field.lost_focus() && input::pressed(ui, Key::Enter)) {
            match code::decode(&self.code) {
                Ok(setup) => cx.ask(Intent::Start(setup)),
                Err(error) => {
                    self.code_error = Some(error);
                    field.request_focus();
                }
            }
        }
        if let Some(error) = self.code_error {
            widgets::remark(ui, Icon::Notice, words::code_error(error), cx.look.theme.danger);
        }
    }
}

fn has_goals(mode: Mode) -> bool {
    matches!(mode.source(), Source::FallingOptions)
}

/// What a mode's choices take under its card's face.
fn footer_height(mode: Mode) -> f32 {
    if has_goals(mode) || mode.hard_choice().is_some() { size::TARGET + size::GAP } else { 0.0 }
}

fn show_row(ui: &mut Ui, cx: &mut Cx<'_>, modes: &[Mode]) {
    let face_height = if size::is_small(ui.content_rect().size()) { CARD_HEIGHT } else { ROOMY_CARD_HEIGHT };
    let footer_height = modes.iter().copied().map(footer_height).fold(0.0, f32::max);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), face_height + footer_height), Sense::hover());
    for (&mode, rect) in modes.iter().zip(split_across(row, modes.len())) {
        show_mode(ui, cx, mode, rect);
    }
}

fn show_mode(ui: &mut Ui, cx: &mut Cx<'_>, mode: Mode, rect: Rect) {
    let (face, footer) = rect.split_top_bottom_at_y(rect.bottom() - footer_height(mode));
    let footer = footer.shrink2(vec2(size::GAP, 0.0)).with_max_y(footer.top() + size::TARGET);
    let rules = cx.rules_of(mode);
    let is_last = cx.last_mode == Some(mode);
    let detail = if is_last { t!("last-played", rules = words::rules(rules)) } else { words::rules(rules) };
    let best = cx.best(rules).map(|best| t!("best", merit = words::merit(best)));
    let card = ModeCard { mode, name: words::mode(mode), detail, best };
    let response = card.show(ui, cx.look, rect, face);
    if mode == Mode::default() {
        input::focus_by_default(&response);
    }
    if input::is_pressed(&response) {
        cx.ask(cx.fresh_match(rules));
    }
    if has_goals(mode) {
        widgets::region(ui, footer, |ui| controls::choice(ui, cx, SettingKey::Goal));
    }
    if let Some(hard) = mode.hard_choice() {
        show_hard_choice(ui, cx, hard, footer);
    }
}

fn show_hard_choice(ui: &mut Ui, cx: &mut Cx<'_>, mode: Mode, rect: Rect) {
    let rules = cx.rules_of(mode);
    let label = match cx.best(rules) {
        Some(best) => t!("hard-choice-with-best", mode = words::mode(mode), merit = words::merit(best)),
        None => t!("hard-choice", mode = words::mode(mode)),
    };
    if Button::new(label).tip(words::pitch(mode)).show_at(ui, rect) {
        cx.ask(cx.fresh_match(rules));
    }
}
