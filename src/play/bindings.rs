//! Which keys do what in falling blocks.

use crate::falling::Input;
use crate::text;

/// The keys that can be bound. Escape, Tab, M and F11 are missing because they do one thing on every screen.
const NAMES: &str = "Left Right Up Down Space Enter Shift Backspace Insert Delete Home End PageUp PageDown \
    A B C D E F G H I J K L N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12 \
    Comma Period Slash Backslash Semicolon Quote Minus Equals Backtick OpenBracket CloseBracket";
pub(crate) const MAX_KEYS_A_COMMAND: usize = 2;

/// Why keys cannot be bound to a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BindingError {
    NoSuchKey { typed: String },
    TooMany,
    Taken { key: KeyName, by: Command },
}

/// The name of a key that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyName(&'static str);

impl KeyName {
    /// The key of this name, in any letter case.
    pub(crate) fn parse(name: &str) -> Result<Self, BindingError> {
        let name = name.trim();
        let known = NAMES.split(' ').find(|known| known.eq_ignore_ascii_case(name));
        known.map(Self).ok_or_else(|| BindingError::NoSuchKey { typed: text::excerpt(name) })
    }

    /// The keys for one command, named as in "Up, X".
    pub(crate) fn parse_list(names: &str) -> Result<Vec<Self>, BindingError> {
        let mut keys = names.split(',').map(Self::parse).collect::<Result<Vec<_>, _>>()?;
        keys.dedup();
        if keys.len() > MAX_KEYS_A_COMMAND { Err(BindingError::TooMany) } else { Ok(keys) }
    }

    pub(crate) fn as_str(self) -> &'static str {
        self.0
    }
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// An input to the piece.
    Play(Input),
    /// Pause or resume.
    Pause,
    /// Finish this match and start another.
    Restart,
}

impl Command {
    pub(crate) const ALL: [Self; 9] = [
        Self::Play(Input::Left),
        Self::Play(Input::Right),
        Self::Play(Input::Down),
        Self::Play(Input::Drop),
        Self::Play(Input::Clockwise),
        Self::Play(Input::Anticlockwise),
        Self::Play(Input::Hold),
        Self::Pause,
        Self::Restart,
    ];

    fn default_keys(self) -> Vec<KeyName> {
        let names: &[&str] = match self {
            Self::Play(Input::Left) => &["Left"],
            Self::Play(Input::Right) => &["Right"],
            Self::Play(Input::Down) => &["Down"],
            Self::Play(Input::Drop) => &["Space"],
            Self::Play(Input::Clockwise) => &["Up", "X"],
            Self::Play(Input::Anticlockwise) => &["Z"],
            Self::Play(Input::Flip) => &["A"],
            Self::Play(Input::Hold) => &["C", "Shift"],
            Self::Pause => &["P"],
            Self::Restart => &["R"],
        };
        names.iter().copied().map(KeyName).collect()
    }
}

/// One or two keys for each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([(Command, Vec<KeyName>); Command::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Command::ALL.map(|command| (command, command.default_keys())))
    }
}

impl Bindings {
    /// What a key does.
    pub(crate) fn command(&self, key: KeyName) -> Option<Command> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|(command, _)| *command)
    }

    pub(crate) fn keys(&self, command: Command) -> &[KeyName] {
        self.0.iter().find(|(bound, _)| *bound == command).map_or(&[], |(_, keys)| keys)
    }

    /// It does not look for a [`clash`](Self::clash), since two commands may be trading keys.
    pub(crate) fn bind(&mut self, command: Command, keys: Vec<KeyName>) {
        if let Some(binding) = self.0.iter_mut().find(|(bound, _)| *bound == command) {
            binding.1 = keys;
        }
    }

    /// Says which command other than `command` has one of `keys`, if any has.
    pub(crate) fn clash(&self, command: Command, keys: &[KeyName]) -> Option<BindingError> {
        self.0.iter().filter(|(other, _)| *other != command).find_map(|(other, theirs)| {
            let &key = keys.iter().find(|key| theirs.contains(key))?;
            Some(BindingError::Taken { key, by: *other })
        })
    }
}
