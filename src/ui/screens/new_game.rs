//! New game: a place to paste a match code or a challenge, and every mode with its rules and choices.

use egui::{Event, Key, Rect, Sense, Sides, Ui, ViewportCommand, vec2};

use super::settings::controls;
use crate::play::challenge;
use crate::play::{Mode, Source};
use crate::store::settings::SettingKey;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Icon, ModeCard, centred, cut_top, split_across};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, Phrase, t};

const WIDEST: f32 = 940.0;
/// A row has as many cards as can each be this wide.
const NARROWEST_CARD: f32 = 330.0;
const CARD_HEIGHT: f32 = 128.0;
/// In a large window. At its usual size, all of the cards are in view.
const ROOMY_CARD_HEIGHT: f32 = 136.0;
/// One more than a message may be, so that a longer paste is refused by name and not cut short.
const MAX_PASTE_CHARS: usize = challenge::MAX_CHARS + 1;
const PASTE_PATIENCE_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(crate) struct NewGame {
    code: String,
    /// What is wrong with the code, or why there is none.
    complaint: Option<Phrase>,
    /// Paste was pressed at this time of egui's, and nothing has come yet.
    pasting_since: Option<f64>,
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
        let show_buttons = |ui: &mut Ui| (Button::new(t!("play-code")).show(ui), Button::new(t!("paste")).show(ui));
        let sides = Sides::new().height(size::TARGET).shrink_left();
        let (field, (play_pressed, paste_pressed)) = sides.show(ui, show_field, show_buttons);
        if field.changed() {
            self.complaint = None;
            self.pasting_since = None;
        }
        if paste_pressed {
            field.surrender_focus();
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
            self.pasting_since = Some(ui.time());
        }
        // A paste into the field may be edited first. Any other is taken up at once.
        if let Some(text) = pasted(ui).filter(|_| !field.has_focus()) {
            self.code =
                text.chars().take(MAX_PASTE_CHARS).map(|char| if char.is_control() { ' ' } else { char }).collect();
            self.submit(cx);
        } else if play_pressed || (field.lost_focus() && input::pressed(ui, Key::Enter)) {
            self.submit(cx);
            if self.complaint.is_some() {
                field.request_focus();
            }
        }
        self.wait_for_the_paste(ui);
        if let Some(complaint) = &self.complaint {
            widgets::remark(ui, Icon::Notice, complaint.text(), cx.look.theme.danger);
        }
    }

    fn submit(&mut self, cx: &mut Cx<'_>) {
        self.pasting_since = None;
        self.complaint = None;
        match challenge::find(&self.code) {
            Ok(shared) => {
                self.code.clear();
                cx.ask(Intent::open_shared(shared));
            }
            Err(error) => self.complaint = Some(Phrase::new(move || words::challenge_error(error))),
        }
    }

    /// An empty clipboard gives no answer at all.
    fn wait_for_the_paste(&mut self, ui: &Ui) {
        let Some(since) = self.pasting_since else { return };
        if ui.time() - since < PASTE_PATIENCE_SECONDS {
            ui.request_repaint_after_secs(PASTE_PATIENCE_SECONDS as f32);
        } else {
            self.pasting_since = None;
            self.complaint = Some(Phrase::new(|| t!("paste-nothing")));
        }
    }
}

fn pasted(ui: &Ui) -> Option<String> {
    let text_of = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().find_map(text_of))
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
        cx.ask(cx.enter(mode));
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
        None => words::mode(mode),
    };
    if Button::new(label).tip(words::pitch(mode)).show_at(ui, rect) {
        cx.ask(cx.fresh_match(rules));
    }
}
