//! Changing the keys of falling blocks.

use egui::Ui;

use crate::play::bindings::{BindingError, Control, MAX_KEYS_A_CONTROL};
use crate::store::settings::{Invalid, Setting, SettingKey};
use crate::ui::Command;
use crate::ui::Cx;
use crate::ui::commands;
use crate::ui::keyboard::Press;
use crate::ui::look::Theme;
use crate::ui::widgets::{self, Button, Icon};
use crate::words::{self, t};

const KEY_WIDTH: f32 = 116.0;

#[derive(Clone, Copy, PartialEq, Eq)]
struct KeySlot {
    control: Control,
    /// 0 for the control's first key.
    index: usize,
}

#[derive(Default)]
pub(super) struct Rebinding {
    listening: Option<KeySlot>,
    refused: Option<(Control, BindingError)>,
    /// The control that got the last key, and the control that the key was taken from.
    swapped: Option<(Control, Control)>,
}

impl Rebinding {
    /// Binds the next key to the slot that is listening, before any widget can react to the key.
    pub(super) fn listen(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some(key_slot) = self.listening else { return };
        let is_cancelled = Command::Cancel.is_pressed(ui);
        let pressed = cx.keyboard.presses().next().copied();
        commands::swallow_all(ui);
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        if is_cancelled || pressed.is_some() || ui.input(|input| input.pointer.any_pressed()) {
            self.listening = None;
        }
        if let Some(press) = pressed.filter(|_| !is_cancelled) {
            self.refused = self.bind(cx, key_slot, press).err().map(|why| (key_slot.control, why));
        }
    }

    fn bind(&mut self, cx: &mut Cx<'_>, KeySlot { control, index }: KeySlot, press: Press) -> Result<(), BindingError> {
        let key = press.key.ok_or_else(|| BindingError::NoSuchKey { typed: press.place.name().into() })?;
        let before = &cx.settings.bindings;
        let after = before.with_key(control, index, key)?;
        for changed in Control::ALL.into_iter().filter(|&other| after.keys(other) != before.keys(other)) {
            cx.change(Setting::Binding(changed, after.keys(changed).to_vec()));
            if changed != control {
                self.swapped = Some((control, changed));
            }
        }
        Ok(())
    }

    pub(super) fn error(&self, key: SettingKey) -> Option<Invalid> {
        let (control, why) = self.refused.clone()?;
        (key == SettingKey::Binding(control)).then_some(Invalid::Binding(why))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, control: Control) {
        let keys = cx.settings.bindings.keys(control);
        let name = words::control(control);
        ui.horizontal(|ui| {
            for index in 0..MAX_KEYS_A_CONTROL {
                let key_slot = KeySlot { control, index };
                let is_listening = self.listening == Some(key_slot);
                let label = match keys.get(index) {
                    _ if is_listening => t!("press-a-key"),
                    Some(&key) => cx.keyboard.labels.of(key),
                    None => t!("add-a-key"),
                };
                let name = t!("key-socket", command = name.as_str(), index = index, key = label.as_str());
                if Button::new(label)
                    .name(name)
                    .key((SettingKey::Binding(control).name(), index))
                    .primary(is_listening)
                    .width(KEY_WIDTH)
                    .show(ui)
                {
                    self.listening = Some(key_slot);
                    self.refused = None;
                    self.swapped = None;
                }
            }
            if let [first, second] = *keys {
                let name = t!("remove-key", key = cx.keyboard.labels.of(second), command = name.as_str());
                if Button::icon_only(Icon::Cross, name).show(ui) {
                    cx.change(Setting::Binding(control, vec![first]));
                }
            }
        });
        if let Some((_, other)) = self.swapped.filter(|&(taker, _)| taker == control) {
            let keys = cx.keyboard.labels.of_control(&cx.settings.bindings, other);
            let text = t!("key-swapped", command = words::control(other), keys = keys);
            widgets::remark(ui, Icon::Notice, text, Theme::of(ui).muted);
        }
    }
}
