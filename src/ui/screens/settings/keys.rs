//! Rebinding the keys of falling blocks.

use egui::{Event, Key, Label, Ui};

use super::controls;
use crate::ui::legacy::{FIELDS, Field};
use crate::ui::theme::{SMALL, Theme};
use crate::ui::widgets::{self, Button, Icon, note, styled};
use crate::ui::{Cx, keyboard};

#[derive(Default)]
pub(super) struct Rebinding {
    /// The binding that waits for a key, and whether that is its first or second.
    listening: Option<(&'static Field, usize)>,
    refused: Option<(&'static Field, String)>,
}

impl Rebinding {
    /// Takes the next key for the binding that waits, before any widget can react to it.
    pub(super) fn listen(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some((field, place)) = self.listening else { return };
        let (key, clicked) = ui.input_mut(|input| {
            let first = input.events.iter().find_map(|event| match event {
                Event::Key { key, pressed: true, repeat: false, .. } => Some(*key),
                _ => None,
            });
            input.events.retain(|event| !matches!(event, Event::Key { .. }));
            (first, input.pointer.any_pressed())
        });
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        self.listening = self.listening.filter(|_| key.is_none() && !clicked);
        if let Some(key) = key.filter(|&key| key != Key::Escape) {
            let bind = |name: crate::play::bindings::KeyName| {
                let mut names = names(field, cx);
                names.resize(names.len().max(place + 1), String::new());
                names[place] = name.as_str().into();
                cx.set(field, &names.join(","))
            };
            self.refused = keyboard::name_of(key).and_then(bind).err().map(|why| (field, why));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        note(ui, "The keys of Falling. Press a button, then the new key; Escape keeps the old one.");
        for field in FIELDS.iter().filter(|field| field.section == "keys") {
            controls::labelled(ui, field.label, super::LABEL_WIDTH, |ui| {
                let names = names(field, cx);
                for (place, ordinal) in ["first", "second"].into_iter().enumerate() {
                    let waits = self.listening.is_some_and(|(waiting, at)| std::ptr::eq(waiting, field) && at == place);
                    let label =
                        if waits { "Press a key" } else { names.get(place).map_or("Add a key", String::as_str) };
                    let name = format!("{}, {ordinal} key: {label}", field.label);
                    if Button::new(label).name(&name).primary(waits).width(104.0).show(ui).clicked() {
                        (self.listening, self.refused) = (Some((field, place)), None);
                    }
                }
                if names.len() > 1
                    && Button::icon_only(Icon::Cross, &format!("Remove {} from {}", names[1], field.label))
                        .show(ui)
                        .clicked()
                {
                    cx.choose(field, &names[0]);
                }
                if let Some((_, why)) = self.refused.as_ref().filter(|(refused, _)| std::ptr::eq(*refused, field)) {
                    widgets::icon(ui, Icon::Notice, 16.0, Theme::of(ui).danger);
                    widgets::announce(&ui.add(Label::new(styled(why, SMALL, Theme::of(ui).danger)).wrap()));
                }
            });
        }
    }
}

fn names(field: &Field, cx: &Cx<'_>) -> Vec<String> {
    field.text(cx.settings).split(", ").map(String::from).collect()
}
