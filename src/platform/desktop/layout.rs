//! Reads the keyboard layout from X11, since winit reveals a key's character only when it is pressed.

use egui::{Context, Key};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

/// Each run of typing keys: the X11 code of its first, and what a US keyboard has there.
const RUNS: [(u8, &str); 4] = [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];

/// Asks in the background. If the server does not answer, the labels are learnt from presses as elsewhere.
pub(super) fn report(ctx: Context) {
    super::threads::spawn(move || {
        if let Some(layout) = ask() {
            crate::ui::Inbox::post(&ctx, |inbox| inbox.keyboard_layout = layout);
        }
    });
}

fn ask() -> Option<Vec<(Key, char)>> {
    let (connection, _) = x11rb::connect(None).ok()?;
    let first_code = connection.setup().min_keycode;
    let count = connection.setup().max_keycode - first_code;
    let mapping = connection.get_keyboard_mapping(first_code, count).ok()?.reply().ok()?;
    let typed_at = |code: u8| {
        let index = usize::from(code.checked_sub(first_code)?) * usize::from(mapping.keysyms_per_keycode);
        character(*mapping.keysyms.get(index)?)
    };
    let keys = RUNS.into_iter().flat_map(|(code, run)| (code..).zip(run.chars()));
    Some(keys.filter_map(|(code, us)| Some((Key::from_name(&us.to_string())?, typed_at(code)?))).collect())
}

/// X11 numbers the Latin-1 characters as Unicode does, and the dead accents apart.
fn character(keysym: u32) -> Option<char> {
    match keysym {
        0xfe50 => Some('`'),
        0xfe51 => Some('´'),
        0xfe52 => Some('^'),
        0xfe53 => Some('~'),
        _ => u8::try_from(keysym).ok().map(char::from),
    }
}
