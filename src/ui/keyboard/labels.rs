//! What the player's keyboard says on its keys. Some systems tell; on the others it is learnt as keys are pressed.

use egui::{Event, Key};

use crate::play::bindings::{Bindings, Control, KeyName};
use crate::words::{self, t};

/// The end of the Latin letters. A keyboard for another script has a US keyboard's labels as well.
const LAST_LATIN: char = '\u{24f}';

/// The keys whose labels differ from a US keyboard's, as (US name, label).
#[derive(Clone)]
pub(crate) struct Labels(pub Vec<(String, String)>);

impl Labels {
    pub(in crate::ui) fn learn(&mut self, layout: impl IntoIterator<Item = (Key, char)>) {
        for (place, typed) in layout {
            let Some(KeyName::Place(name)) = KeyName::place(place.name()) else { continue };
            // The capital of ß is two letters, which no key says.
            let mut capital = typed.to_uppercase();
            let label = if capital.len() == 1 { capital.next() } else { None }.unwrap_or(typed).to_string();
            self.0.retain(|(other, _)| other != name);
            if label != us_label(name) && typed <= LAST_LATIN && !typed.is_whitespace() && !typed.is_control() {
                self.0.push((name.into(), label));
            }
        }
        self.0.sort_unstable();
    }

    pub(crate) fn of(&self, key: KeyName) -> String {
        let learnt = self.0.iter().find(|(name, _)| matches!(key, KeyName::Place(place) if place == name));
        words::key_name(learnt.map_or(us_label(key.us_name()), |(_, label)| label))
    }

    /// A control's keys in words, such as "Up or X".
    pub(crate) fn of_control(&self, bindings: &Bindings, control: Control) -> String {
        match *bindings.keys(control) {
            [] => t!("no-key"),
            [only] => self.of(only),
            [first, second, ..] => t!("either", others = self.of(first), last = self.of(second)),
        }
    }
}

/// Punctuation by its sign, and every other key by its name.
fn us_label(name: &'static str) -> &'static str {
    match Key::from_name(name) {
        Some(Key::IntlBackslash) => "\\",
        Some(Key::Minus) => "-",
        Some(Key::Quote) => "'",
        Some(key) if key.symbol_or_name().len() == 1 => key.symbol_or_name(),
        _ => name,
    }
}

/// The key pressed in a frame with no modifier, and what it typed. `None` for several keys, whose texts are ambiguous.
pub(super) fn typed_in(events: &[Event]) -> Option<(Key, char)> {
    let mut presses = events.iter().filter(|event| matches!(event, Event::Key { pressed: true, .. }));
    let mut texts = events.iter().filter_map(|event| if let Event::Text(text) = event { Some(text) } else { None });
    match (presses.next()?, presses.next(), texts.next()?, texts.next()) {
        (Event::Key { physical_key: Some(place), modifiers, .. }, None, text, None) if modifiers.is_none() => {
            Some((*place, text.parse().ok()?))
        }
        _ => None,
    }
}
