//! The buttons that copy a match code and a challenge.

use egui::{Id, Rect, Ui};

use super::{Button, Icon};
use crate::play::{Setup, code};
use crate::words::t;

/// How long the button says that it has copied.
const SECONDS_SHOWN: f64 = 2.0;

pub(crate) fn copy_code_button(ui: &mut Ui, rect: Rect, setup: Setup) {
    let code = code::encode(setup);
    let id = Id::unique(("copied until", &code));
    let seconds_left = ui.data(|data| data.get_temp(id)).map_or(0.0, |until: f64| until - ui.time());
    let button = if seconds_left > 0.0 {
        ui.request_repaint_after_secs(seconds_left as f32 + 0.05);
        Button::new(t!("copied")).icon(Icon::Check)
    } else {
        Button::new(t!("copy-code"))
    };
    if button.key("copy code").tip(t!("copy-code-tip", code = code.as_str())).show_at(ui, rect) {
        let until = ui.time() + SECONDS_SHOWN;
        ui.copy_text(code);
        ui.data_mut(|data| data.insert_temp(id, until));
    }
}

pub(crate) fn challenge_button() -> Button {
    Button::new(t!("challenge-a-friend")).tip(t!("challenge-a-friend-tip"))
}
