//! New game: a place to paste a match code or a challenge, and a match under the player's own rules.

use egui::{Align2, Role, Sides, Ui, ViewportCommand, vec2};

use super::settings::{Drafts, form};
use crate::play::Mode;
use crate::play::challenge::{self, ChallengeError, Finding, Invitation};
use crate::store::textures::Catalogue;
use crate::ui::Command;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, Icon, centred, cut_bottom, cut_top};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, Phrase, t};

const LARGEST: egui::Vec2 = vec2(640.0, 900.0);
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
    mode: Mode,
    drafts: Drafts,
    /// Play has been pressed. The match begins in the next frame, when what was typed has become a setting.
    is_starting: bool,
}

impl NewGame {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if std::mem::take(&mut self.is_starting) {
            cx.ask(cx.fresh_match(&cx.rules_of(self.mode).against(cx.chosen_rival(self.mode))));
        }
        let mut rest = centred(ui.max_rect(), LARGEST);
        let goes_back = widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("new-game"), |_| {});
        let foot = cut_bottom(&mut rest, size::TARGET);
        widgets::scrolling(ui, rest, "new game", |ui| {
            widgets::card(ui, |ui| self.show_code(ui, cx));
            widgets::card(ui, |ui| self.show_rules(ui, cx));
        });
        let has_code = !self.code.trim().is_empty();
        let label = if has_code { t!("play-code") } else { t!("play-mode", mode = words::mode(self.mode)) };
        if Button::new(label).key("play").icon(Icon::Play).primary(true).focus_by_default(true).show_at(ui, foot) {
            if has_code {
                self.submit(cx, self.code.clone());
            } else {
                self.is_starting = self.commit(cx);
            }
            ui.request_repaint();
        }
        if goes_back {
            self.commit(cx);
            cx.ask(Intent::Back);
        }
    }

    /// Makes settings of the rules that were typed, and tells of any that are wrong. Returns whether all were right.
    fn commit(&mut self, cx: &mut Cx<'_>) -> bool {
        let wrong = self.drafts.commit_all(cx, &Catalogue::default()).join("\n");
        let is_right = wrong.is_empty();
        if !is_right {
            cx.ask(Intent::Tell(Phrase::new(move || wrong.clone())));
        }
        is_right
    }

    fn show_rules(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::heading(ui, t!("own-rules"));
        widgets::note(ui, t!("own-rules-kept"));
        let modes = [Mode::Standard, Mode::Falling].map(|mode| (mode, words::mode(mode))).into();
        if let Some(mode) = widgets::choices(ui, &t!("mode"), modes, &self.mode) {
            self.commit(cx);
            (self.mode, self.drafts) = (mode, Drafts::default());
        }
        let keys = if self.mode == Mode::Falling { &form::FALLING_RULES[..] } else { &form::STANDARD_RULES };
        for &key in keys {
            form::show_row(ui, cx, &mut self.drafts, key, &Catalogue::default());
        }
    }

    fn show_code(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let show_field = |ui: &mut Ui| {
            let width = ui.available_width();
            widgets::text_field(ui, &mut self.code, &t!("match-code"), &t!("match-code-hint"), width, MAX_PASTE_CHARS)
        };
        let show_paste = |ui: &mut Ui| Button::new(t!("paste")).show(ui);
        let sides = Sides::new().height(size::TARGET).shrink_left();
        let (field, paste_pressed) = sides.show(ui, show_field, show_paste);
        if field.changed() {
            self.complaint = None;
        }
        if paste_pressed {
            field.surrender_focus();
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        // A paste into a field may be edited first. Any other paste is submitted at once.
        match input::pasted(ui).filter(|_| !ui.text_edit_focused()) {
            Some(text) if text.is_empty() => self.complaint = Some(Phrase::new(|| t!("paste-nothing"))),
            Some(text) => {
                let line = text.chars().take(MAX_PASTE_CHARS).map(|char| if char.is_control() { ' ' } else { char });
                self.submit(cx, line.collect());
            }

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
