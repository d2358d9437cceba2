//! Which keys do what in falling blocks.

use crate::falling::Input;
use crate::text;

/// The keys that type something, and so differ from one layout to the next.
const TYPING: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Comma Period Slash Backslash Semicolon Quote Minus Equals Backtick OpenBracket CloseBracket IntlBackslash";
/// The other keys that can be bound. Escape, Tab and F11 are missing because they do one thing on every screen.
const OTHERS: &str = "Left Right Up Down Space Enter Shift Ctrl Alt Backspace Insert Delete Home End PageUp PageDown \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12";
/// In the settings file, `KeyZ` is a place and `Z` is a letter.
const PLACE_PREFIX: &str = "Key";
pub(crate) const MAX_KEYS_A_CONTROL: usize = 2;

/// Why keys cannot be bound to a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BindingError {
    NoSuchKey { typed: String },
    TooMany,
    Taken { key: KeyName, by: Control },
}

/// The name of a key that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyName {
    /// The key at the place of this US key, whatever it types.
    Place(&'static str),
    /// The key with this label, wherever the layout has it.
    Label(&'static str),
}

fn find(names: &'static str, name: &str) -> Option<&'static str> {
    names.split(' ').find(|known| known.eq_ignore_ascii_case(name))
}

impl KeyName {
    /// The place of a US keyboard's key. A key that types nothing is the same in every layout, and has only a label.
    pub(crate) fn place(name: &str) -> Option<Self> {
        find(TYPING, name).map(Self::Place).or(find(OTHERS, name).map(Self::Label))
    }

    pub(crate) fn label(name: &str) -> Option<Self> {
        find(TYPING, name).or(find(OTHERS, name)).map(Self::Label)
    }

    /// The key of this spelling, in any letter case.
    pub(crate) fn parse(spelling: &str) -> Result<Self, BindingError> {
        let spelling = spelling.trim();
        let key = match spelling.split_at_checked(PLACE_PREFIX.len()) {
            Some((prefix, name)) if prefix.eq_ignore_ascii_case(PLACE_PREFIX) => Self::place(name),
            _ => Self::label(spelling),
        };
        key.ok_or_else(|| BindingError::NoSuchKey { typed: text::excerpt(spelling) })
    }

    /// The keys for one control, spelt as in "Up, KeyX".
    pub(crate) fn parse_list(control: Control, spellings: &str) -> Result<Vec<Self>, BindingError> {
        if spellings.is_empty() && control.may_lack_a_key() {
            return Ok(Vec::new());
        }
        let mut keys = spellings.split(',').map(Self::parse).collect::<Result<Vec<_>, _>>()?;
        keys.dedup();
        if keys.len() > MAX_KEYS_A_CONTROL { Err(BindingError::TooMany) } else { Ok(keys) }
    }

    /// The key's spelling in the settings file.
    pub(crate) fn spelling(self) -> String {
        match self {
            Self::Place(name) => format!("{PLACE_PREFIX}{name}"),
            Self::Label(name) => name.into(),
        }
    }

    /// The key's name on a US keyboard, where a place and a label of one name are one key.
    pub(crate) fn us_name(self) -> &'static str {
        match self {
            Self::Place(name) | Self::Label(name) => name,
        }
    }
}

/// A key of the player's keyboard, by both the names that a binding may have for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyboardKey {
    pub place: KeyName,
    pub label: KeyName,
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// An input to the piece.
    Play(Input),
    /// Pause or resume.
    Pause,
    /// Finish this match and start another.
    Restart,
}

impl Control {
    pub(crate) const ALL: [Self; 10] = [
        Self::Play(Input::Left),
        Self::Play(Input::Right),
        Self::Play(Input::Down),
        Self::Play(Input::Drop),
        Self::Play(Input::Clockwise),
        Self::Play(Input::Anticlockwise),
        Self::Play(Input::Flip),
        Self::Play(Input::Hold),
        Self::Pause,
        Self::Restart,
    ];

    /// The half turn is optional, and a settings file may already use its default key for another control.
    pub(crate) fn may_lack_a_key(self) -> bool {
        self == Self::Play(Input::Flip)
    }

    fn default_keys(self) -> Vec<KeyName> {
        use KeyName::{Label, Place};
        match self {
            Self::Play(Input::Left) => vec![Label("Left")],
            Self::Play(Input::Right) => vec![Label("Right")],
            Self::Play(Input::Down) => vec![Label("Down")],
            Self::Play(Input::Drop) => vec![Label("Space")],
            Self::Play(Input::Clockwise) => vec![Label("Up"), Place("X")],
            Self::Play(Input::Anticlockwise) => vec![Place("Z")],
            Self::Play(Input::Flip) => vec![Place("A")],
            Self::Play(Input::Hold) => vec![Place("C"), Label("Shift")],
            Self::Pause => vec![Place("P")],
            Self::Restart => vec![Place("R")],
        }
    }
}

/// Up to two keys for each control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([(Control, Vec<KeyName>); Control::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Control::ALL.map(|control| (control, control.default_keys())))
    }
}

impl Bindings {
    /// The control that a key is bound to. If both its label and its place are bound, the label wins: only the player
    /// can have asked for it.
    pub(crate) fn control(&self, key: KeyboardKey) -> Option<Control> {
        self.holder(|bound| bound == key.label).or_else(|| self.holder(|bound| bound == key.place))
    }

    /// Whether the key of this US name does anything.
    pub(crate) fn uses(&self, name: &str) -> bool {
        self.holder(|bound| bound.us_name() == name).is_some()
    }

    fn holder(&self, is_wanted: impl Fn(KeyName) -> bool) -> Option<Control> {
        self.0.iter().find(|(_, keys)| keys.iter().any(|&key| is_wanted(key))).map(|(control, _)| *control)
    }

    pub(crate) fn keys(&self, control: Control) -> &[KeyName] {
        self.0.iter().find(|(bound, _)| *bound == control).map_or(&[], |(_, keys)| keys)
    }

    /// Does not check for a [`clash`](Self::clash), since two controls may be trading keys.
    pub(crate) fn bind(&mut self, control: Control, keys: Vec<KeyName>) {
        if let Some(binding) = self.0.iter_mut().find(|(bound, _)| *bound == control) {
            binding.1 = keys;
        }
    }

    /// Says which other control has one of `keys` on a US keyboard, if any has.
    pub(crate) fn clash(&self, control: Control, keys: &[KeyName]) -> Option<BindingError> {
        self.0.iter().filter(|(other, _)| *other != control).find_map(|(other, theirs)| {
            let &key = keys.iter().find(|key| theirs.iter().any(|their| their.us_name() == key.us_name()))?;
            Some(BindingError::Taken { key, by: *other })
        })
    }

    /// The bindings with `pressed` as a control's first or second key. A control that had it gets the old key instead.
    pub(crate) fn with_key(&self, control: Control, index: usize, pressed: KeyboardKey) -> Result<Self, BindingError> {
        // This layout may have the place's US name as the label of another key. If that label is bound, the two clash.
        let namesake = KeyName::Label(pressed.place.us_name());
        let has_namesake = namesake != pressed.label && self.holder(|bound| bound == namesake).is_some();
        let new = if has_namesake { pressed.label } else { pressed.place };
        let is_pressed = |key: &KeyName| *key == pressed.place || *key == pressed.label;

        let mut changed = self.clone();
        let mut own = self.keys(control).to_vec();
        let mut old = (index < own.len()).then(|| own.remove(index)).filter(|old| !is_pressed(old));
        own.retain(|key| !is_pressed(key));
        for (other, theirs) in changed.0.iter_mut().filter(|(other, _)| *other != control) {
            let Some(at) = theirs.iter().position(is_pressed) else { continue };
            theirs.retain(|key| !is_pressed(key));
            if theirs.is_empty() && !other.may_lack_a_key() {
                let given = old.take().or_else(|| own.pop());
                theirs.push(given.ok_or(BindingError::Taken { key: new, by: *other })?);
            } else if let Some(old) = old.take() {
                theirs.insert(at, old);
            }
        }
        own.insert(index.min(own.len()), new);
        let clash = changed.clash(control, &own);
        changed.bind(control, own);
        clash.map_or(Ok(changed), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::falling::Input::*;

    fn key(place: &str, label: &str) -> KeyboardKey {
        KeyboardKey { place: KeyName::place(place).unwrap(), label: KeyName::label(label).unwrap() }
    }

    fn spelt(bindings: &Bindings, inputs: [Input; 2]) -> [String; 2] {
        let spellings = |input| bindings.keys(Control::Play(input)).iter().map(|key| key.spelling());
        inputs.map(|input| spellings(input).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_key_in_use_is_swapped_and_only_the_half_turn_is_ever_left_without_one() {
        for (input, index, name, other, expected) in [
            (Drop, 0, "Z", Anticlockwise, ["KeyZ", "Space"]),
            (Drop, 0, "Up", Clockwise, ["Up", "Space KeyX"]),
            (Drop, 1, "Up", Clockwise, ["Space Up", "KeyX"]),
            (Drop, 1, "Z", Anticlockwise, ["KeyZ", "Space"]),
            (Drop, 1, "A", Flip, ["Space KeyA", ""]),
            (Hold, 0, "Shift", Drop, ["Shift", "Space"]),
            (Hold, 1, "Ctrl", Drop, ["KeyC Ctrl", "Space"]),
        ] {
            let changed = Bindings::default().with_key(Control::Play(input), index, key(name, name)).unwrap();
            assert_eq!(spelt(&changed, [input, other]), expected);
        }
        let mut bindings = Bindings::default();
        bindings.bind(Control::Play(Flip), Vec::new());
        let refusal = BindingError::Taken { key: KeyName::Place("P"), by: Control::Pause };
        assert_eq!(bindings.with_key(Control::Play(Flip), 0, key("P", "P")), Err(refusal));
    }

    #[test]
    fn a_label_follows_the_layout_and_a_place_does_not() {
        // A German keyboard has Y and Z the other way round.
        let [says_y, says_z] = [key("Z", "Y"), key("Y", "Z")];
        let commands = |bindings: &Bindings| [says_y, says_z].map(|key| bindings.control(key));
        let [turn, hold] = [Anticlockwise, Hold].map(Control::Play);
        let mut bindings = Bindings::default();
        assert_eq!(commands(&bindings), [Some(turn), None]);
        bindings.bind(turn, vec![KeyName::Label("Z")]);
        assert_eq!(commands(&bindings), [None, Some(turn)]);
        assert_eq!(commands(&bindings.with_key(hold, 0, says_y).unwrap()), [Some(hold), Some(turn)]);
        assert_eq!(spelt(&bindings.with_key(hold, 0, says_z).unwrap(), [Hold, Anticlockwise]), ["KeyY Shift", "KeyC"]);
    }
}
