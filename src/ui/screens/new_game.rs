//! New game: a place to paste a match code or a challenge, and every mode with its rules and choices.

use egui::{Align2, Event, Rect, Role, Sense, Sides, Ui, ViewportCommand, vec2};

use super::settings::controls;
use crate::play::challenge::{self, ChallengeError, Finding, Invitation};
use crate::play::{Mode, Source};
use crate::store::settings::SettingKey;
use crate::ui::Command;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, ModeCard, centred, cut_top, split_across};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, Phrase, t};

const WIDEST: f32 = 940.0;
/// A row has as many cards as can each be this wide.
const NARROWEST_CARD: f32 = 330.0;
const CARD_HEIGHT: f32 = 128.0;
/// The card height in a large window. At the default window size, all of the cards are in view.
const ROOMY_CARD_HEIGHT: f32 = 136.0;
/// One more than a message may be, so that a longer paste is reported as too long and not cut short.
const MAX_PASTE_CHARS: usize = challenge::MAX_CHARS + 1;
/// The room under the field, which is the same whatever it says.
const ADVICE_HEIGHT: f32 = 36.0;

#[derive(Default)]
pub(crate) struct NewGame {
    code: String,
    /// What is wrong with the code, or why there is none.
    complaint: Option<Phrase>,
    /// The text being parsed. It goes into the field for correction if it is invalid.
    submitted: String,
    finding: Option<Task<Result<Invitation, ChallengeError>>>,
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
        }
        if paste_pressed {
            field.surrender_focus();
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        // A paste into the field may be edited first. Any other paste is submitted at once.
        match pasted(ui).filter(|_| !field.has_focus()) {
            Some(text) if text.is_empty() => self.complaint = Some(Phrase::new(|| t!("paste-nothing"))),
            Some(text) => {
                let line = text.chars().take(MAX_PASTE_CHARS).map(|char| if char.is_control() { ' ' } else { char });
                self.submit(cx, line.collect());
            }
            None if play_pressed => self.submit(cx, self.code.clone()),
            None if field.lost_focus() && Command::Submit.is_pressed(ui) => {
                self.submit(cx, self.code.clone());
                field.request_focus();
            }
            None => {}
        }
        match Task::finished(&mut self.finding) {
            Some(Ok(shared)) => {
                self.code.clear();
                cx.ask(Intent::open_shared(shared));
            }
            Some(Err(error)) => {
                self.code = std::mem::take(&mut self.submitted);
                self.complaint = Some(Phrase::new(move || words::challenge_error(error)));
            }
            None => {}
        }
        self.show_advice(ui, cx);
    }

    fn submit(&mut self, cx: &Cx<'_>, text: String) {
        self.complaint = None;
        self.finding = Some(cx.runner().start(Finding::new(&text)));
        self.submitted = text;
    }

    fn show_advice(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let (text, colour) = match &self.complaint {
            Some(complaint) => (complaint.text(), cx.look.theme.danger),
            None => (t!("paste-explained"), cx.look.theme.muted),
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ADVICE_HEIGHT));
        let response = widgets::describe_area(ui, rect, Role::Label, &text);
        if self.complaint.is_some() {
            widgets::announce(&response);
        }
        widgets::fitted_text(ui.painter(), rect, Align2::LEFT_CENTER, &text, size::regular(size::SMALL), colour);
    }
}

/// This frame's pasted text, which is empty if the clipboard is.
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
    if response.clicked() {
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
