//! Cut, copy and paste.
//!
//! eframe can turn their keys into those events itself, but then the keys never arrive, and Falling needs them: a
//! player may hold Ctrl while turning with X. So that is switched off, and done here without losing the key.

use std::collections::VecDeque;

use egui::{Context, Event, FullOutput, Key, Modifiers, Plugin, RawInput, ViewportCommand};

/// Only eframe can read the clipboard. It sends the text two frames after it is asked, or nothing if there is none.
/// The game is then given an empty text.
const FRAMES_FOR_A_PASTE: u8 = 4;

#[derive(Default)]
pub(super) struct Shortcuts {
    frames_left: u8,
    /// The answer is for a text field, so what is typed meanwhile must wait.
    is_for_a_field: bool,
    /// Events held back until the paste arrives: an Enter must not overtake the text.
    waiting: VecDeque<Event>,
}

impl Plugin for Shortcuts {
    fn debug_name(&self) -> &'static str {
        "clipboard shortcuts"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.extract_if(.., |event| !matches!(event, Event::Paste(_))));
        let has_arrived = !input.events.is_empty();
        if !has_arrived && self.frames_left == 1 {
            input.events.push(Event::Paste(String::new()));
        }
        self.frames_left = if has_arrived { 0 } else { self.frames_left.saturating_sub(1) };
        while (self.frames_left == 0 || !self.is_for_a_field)
            && let Some(event) = self.waiting.pop_front()
        {
            let shortcut = match event {
                Event::Key { key, pressed: true, modifiers, .. } => shortcut(key, modifiers),
                _ => None,
            };
            input.events.push(event);
            match shortcut {
                Some(Key::Cut) => input.events.push(Event::Cut),
                Some(Key::Copy) => input.events.push(Event::Copy),
                Some(Key::Paste) => {
                    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                    self.frames_left = FRAMES_FOR_A_PASTE;
                    self.is_for_a_field = ctx.text_edit_focused();
                }
                _ => {}
            }
        }
        if self.frames_left > 0 {
            ctx.request_repaint();
        }
    }

    /// A button may ask for a paste too.
    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        if self.frames_left == 0 && commands.any(|command| *command == ViewportCommand::RequestPaste) {
            self.frames_left = FRAMES_FOR_A_PASTE;
            self.is_for_a_field = false;
            ctx.request_repaint();
        }
    }
}

/// The Cut, Copy or Paste key that this press stands for, if any.
fn shortcut(key: Key, modifiers: Modifiers) -> Option<Key> {
    match key {
        Key::Cut | Key::Copy | Key::Paste => Some(key),
        Key::X if modifiers.command_only() => Some(Key::Cut),
        Key::C if modifiers.command_only() => Some(Key::Copy),
        Key::V if modifiers.command_only() => Some(Key::Paste),
        Key::Delete if cfg!(windows) && modifiers.shift => Some(Key::Cut),
        Key::Insert if cfg!(windows) && modifiers.ctrl => Some(Key::Copy),
        Key::Insert if cfg!(windows) && modifiers.shift => Some(Key::Paste),
        _ => None,
    }
}
