//! Changing the keys of falling blocks.

use egui::{Event, Key, Ui};

use crate::play::bindings::{BindingError, Command, MAX_KEYS_A_COMMAND};
use crate::store::settings::{Invalid, Setting, SettingKey};
use crate::ui::widgets::{Button, Icon};
use crate::ui::{Cx, input};
use crate::words::{self, t};

const KEY_WIDTH: f32 = 116.0;

/// One of a command's keys.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Socket {
    command: Command,
    /// 0 for its first key.
    index: usize,
}

#[derive(Default)]
pub(super) struct Rebinding {
    listening: Option<Socket>,
    refused: Option<(Command, BindingError)>,
}

impl Rebinding {
    /// Takes the next key for the socket that waits, before any widget can react to it.
    pub(super) fn listen(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some(socket) = self.listening else { return };
        let pressed = ui.input_mut(|input| {
            let first = input.events.iter().find_map(|event| match event {
                Event::Key { key, pressed: true, repeat: false, .. } => Some(*key),
                _ => None,
            });
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            first
        });
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        if pressed.is_some() || ui.input(|input| input.pointer.any_pressed()) {
            self.listening = None;
        }
        if let Some(key) = pressed.filter(|&key| key != Key::Escape) {
            self.refused = bind(cx, socket, key).err().map(|why| (socket.command, why));
        }
    }

    pub(super) fn error(&self, key: SettingKey) -> Option<Invalid> {
        let (command, why) = self.refused.clone()?;
        (key == SettingKey::Binding(command)).then_some(Invalid::Binding(why))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
        let keys = cx.settings.bindings.keys(command);
        let name = words::command(command);
        ui.horizontal(|ui| {
            for index in 0..MAX_KEYS_A_COMMAND {
                let socket = Socket { command, index };
                let is_listening = self.listening == Some(socket);
                let label = match keys.get(index) {
                    _ if is_listening => t!("press-a-key"),
                    Some(key) => key.as_str().into(),
                    None => t!("add-a-key"),
                };
                let name = t!("key-socket", command = name.as_str(), index = index, key = label.as_str());
                if Button::new(label).name(name).primary(is_listening).width(KEY_WIDTH).show(ui) {
                    self.listening = Some(socket);
                    self.refused = None;
                }
            }
            if let [first, second] = *keys
                && Button::icon_only(Icon::Cross, t!("remove-key", key = second.as_str(), command = name.as_str()))
                    .show(ui)
            {
                cx.change(Setting::Binding(command, vec![first]));
            }
        });
    }
}

fn bind(cx: &mut Cx<'_>, Socket { command, index }: Socket, key: Key) -> Result<(), BindingError> {
    let key = input::name_of(key)?;
    let mut keys = cx.settings.bindings.keys(command).to_vec();
    match keys.get_mut(index) {
        Some(old) => *old = key,
        None => keys.push(key),
    }
    keys.dedup();
    if let Some(clash) = cx.settings.bindings.clash(command, &keys) {
        return Err(clash);
    }
    cx.change(Setting::Binding(command, keys));
    Ok(())
}
