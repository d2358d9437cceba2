//! The keyboard by the places of its keys: which are down, and since when.
//!
//! egui knows a key by what it types. That changes with Shift, so a key may be released under another name than it was
//! pressed under.

mod labels;

use std::time::Duration;

use egui::{Context, Event, Key, Modifiers};

pub(super) use self::labels::Labels;
use super::Command;
use crate::play::bindings::{Bindings, Control, KeyName, KeyboardKey};

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub place: Key,
    /// `None` if the key cannot be bound.
    pub key: Option<KeyboardKey>,
    /// The US letter at this place, if the layout is not known to have that letter anywhere, as in Hebrew.
    missing_letter: Option<KeyName>,
    /// When the key went down, by the steady clock.
    pub since: Duration,
    /// Whether the physical key is known. If not, `place` is the key that was typed.
    is_placed: bool,
}

impl Press {
    pub(super) fn control(&self, bindings: &Bindings) -> Option<Control> {
        let key = self.key?;
        bindings.control(key).or_else(|| bindings.control(KeyboardKey { label: self.missing_letter?, ..key }))
    }
}

/// A key going down or up. Key repeats are not strokes.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Down(Press),
    Up(Key),
}

pub(super) struct Keyboard {
    pub labels: Labels,
    down: Vec<Press>,
    /// What was down when this frame began.
    held: Vec<Press>,
    strokes: Vec<Stroke>,
    /// For each place, what it typed when it was last pressed with no modifier.
    typed: Vec<(Key, Key)>,
}

impl Keyboard {
    pub(super) fn new(labels: Labels) -> Self {
        Self { labels, down: Vec::new(), held: Vec::new(), strokes: Vec::new(), typed: Vec::new() }
    }

    /// Takes in a frame's events, and corrects which of them egui has marked as repeats.
    pub(super) fn follow(&mut self, ctx: &Context, now: Duration) {
        self.held.clone_from(&self.down);
        self.strokes.clear();
        ctx.input_mut(|input| {
            for event in &mut input.events {
                match event {
                    Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                        let place = physical_key.unwrap_or(*key);
                        *repeat = self.down.iter().any(|press| press.place == place);
                        if !*repeat {
                            let key = self.identify(place, *key, *modifiers);
                            let missing_letter = self.missing_letter(place, key);
                            self.press(Press {
                                place,
                                key,
                                missing_letter,
                                since: now,
                                is_placed: physical_key.is_some(),
                            });
                        }
                    }
                    // The releases will go to another window. A Mac sends none for keys that were pressed with Cmd.
                    Event::WindowFocused(false) | Event::Key { key: Key::SuperLeft | Key::SuperRight, .. } => {
                        self.release(|_| true);
                    }
                    Event::Key { physical_key: Some(place), .. } => self.release(|press| press.place == *place),
                    // When Ctrl comes up in a browser, eframe fakes a release with no physical key for every held key.
                    Event::Key { key, .. } => self.release(|press| press.place == *key && !press.is_placed),
                    _ => {}
                }
            }
        });
        self.labels.learn(ctx.input(|input| labels::typed_in(&input.events)));
    }

    fn press(&mut self, press: Press) {
        self.down.push(press);
        self.strokes.push(Stroke::Down(press));
    }

    fn release(&mut self, is_released: impl Fn(&Press) -> bool) {
        let released = self.down.extract_if(.., |press| is_released(press));
        self.strokes.extend(released.map(|press| Stroke::Up(press.place)));
    }

    fn identify(&mut self, place: Key, typed: Key, modifiers: Modifiers) -> Option<KeyboardKey> {
        let typed = self.without_modifiers(place, typed, modifiers);
        if matches!(typed, Key::Escape | Key::Tab | Key::F11) {
            return None;
        }
        let label = KeyName::label(name_of(typed)).or(KeyName::label(name_of(place)))?;
        // A key that types nothing, such as the keypad's Left, is that key wherever it is.
        let is_typing = KeyName::place(label.us_name()) != Some(label);
        let place = KeyName::place(name_of(place)).filter(|_| is_typing).unwrap_or(label);
        Some(KeyboardKey { place, label })
    }

    fn missing_letter(&self, place: Key, key: Option<KeyboardKey>) -> Option<KeyName> {
        let is_letter = |name: &str| name.len() == 1 && name.starts_with(char::is_alphabetic);
        let is_elsewhere = self.labels.0.iter().any(|(_, label)| label == place.name())
            || self.typed.iter().any(|&(_, typed)| typed == place);
        KeyName::label(place.name()).filter(|_| {
            is_letter(place.name()) && !is_elsewhere && key.is_some_and(|key| !is_letter(key.label.us_name()))
        })
    }

    /// What a key types by itself, as far as that is known.
    fn without_modifiers(&mut self, place: Key, typed: Key, modifiers: Modifiers) -> Key {
        if !modifiers.shift && !modifiers.alt {
            self.typed.retain(|&(other, _)| other != place);
            self.typed.push((place, typed));
        }
        match self.typed.iter().find(|&&(other, _)| other == place) {
            Some(&(_, known)) => known,
            None if (Key::A..=Key::Z).contains(&typed) => typed,
            None => place,
        }
    }

    pub(super) fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// The keys that were down before this frame's strokes, oldest first.
    pub(super) fn held(&self) -> &[Press] {
        &self.held
    }

    pub(super) fn presses(&self) -> impl Iterator<Item = &Press> {
        self.strokes.iter().filter_map(|stroke| if let Stroke::Down(press) = stroke { Some(press) } else { None })
    }

    pub(super) fn is_pressed(&self, bindings: &Bindings, control: Control) -> bool {
        self.presses().any(|press| press.control(bindings) == Some(control))
    }

    pub(super) fn is_down(&self, bindings: &Bindings, control: Control) -> bool {
        self.down.iter().any(|press| press.control(bindings) == Some(control))
    }

    /// One key does one thing: in this frame, an M that is bound does not mute, and a bound Q does not quit with Ctrl.
    pub(super) fn withhold_from_shortcuts(&self, ctx: &Context, bindings: &Bindings) {
        let is_bound = |place| {
            self.presses().chain(&self.down).any(|press| press.place == place && press.control(bindings).is_some())
        };
        let is_withheld = |event: &Event, wanted| {
            matches!(*event, Event::Key { key, physical_key, modifiers, .. }
                if key == wanted && !modifiers.mac_cmd && is_bound(physical_key.unwrap_or(key)))
        };
        if ctx.input(|input| input.events.iter().any(|event| is_withheld(event, Key::M))) {
            Command::Mute.swallow(ctx);
        }
        ctx.input_mut(|input| input.events.retain(|event| !is_withheld(event, Key::Q)));
    }
}

/// A modifier has one name for both sides of the keyboard.
fn name_of(key: Key) -> &'static str {
    match key {
        Key::ShiftLeft | Key::ShiftRight => "Shift",
        Key::ControlLeft | Key::ControlRight => "Ctrl",
        Key::AltLeft | Key::AltRight => "Alt",
        _ => key.name(),
    }
}
