//! The buttons that copy a match code and a challenge.

use egui::{Rect, Ui};

use super::{Button, Icon};
use crate::play::{Setup, code};
use crate::words::t;

const SECONDS_SHOWN: f64 = 2.0;

#[derive(Default)]
pub(crate) struct CopyCodeButton {
    /// In egui's time.
    says_copied_until: f64,
}

impl CopyCodeButton {
    pub(crate) fn show(&mut self, ui: &mut Ui, rect: Rect, setup: &Setup) {
        let code = code::encode(setup);
        let seconds_left = self.says_copied_until - ui.time();
        let button = if seconds_left > 0.0 {
            ui.request_repaint_after_secs(seconds_left as f32 + 0.05);
            Button::new(t!("copied")).icon(Icon::Check)
        } else {
            Button::new(t!("copy-code"))
        };
        if button.key("copy code").tip(t!("copy-code-tip", code = code.as_str())).show_at(ui, rect) {
            self.says_copied_until = ui.time() + SECONDS_SHOWN;
            ui.copy_text(code);
        }
    }
}

pub(crate) fn challenge_button() -> Button {
    Button::new(t!("challenge-a-friend")).tip(t!("challenge-a-friend-tip"))
}
