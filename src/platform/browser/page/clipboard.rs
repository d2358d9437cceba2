//! The clipboard. eframe can copy only where the browser makes it easy, and cannot paste at the press of a button.

use egui::{Event, OutputCommand, PlatformOutput};
use wasm_bindgen::prelude::*;

use super::Events;
use crate::words::t;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, request: &str);
    #[wasm_bindgen(js_name = pastedText)]
    fn pasted_text(request: &str) -> js_sys::Promise;
}

/// Carries out a frame's requests to copy, in eframe's place.
pub(super) fn copy(output: &mut PlatformOutput) {
    for command in output.commands.extract_if(.., |command| matches!(command, OutputCommand::CopyText(_))) {
        if let OutputCommand::CopyText(text) = command {
            copy_text(&text, &t!("copy-by-hand"));
        }
    }
}

/// The text comes as an event, as it does on a desktop, however long the player takes to allow it.
pub(super) fn paste(events: Events) {
    let pasting = wasm_bindgen_futures::JsFuture::from(pasted_text(&t!("paste-by-hand")));
    wasm_bindgen_futures::spawn_local(async move {
        events.send(Event::Paste(pasting.await.ok().and_then(|text| text.as_string()).unwrap_or_default()));
    });
}
