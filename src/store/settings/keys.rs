//! Key bindings for falling blocks.

use crate::falling::Input;
use crate::text;

/// The keys that can be bound. Escape, Tab, M and F11 are missing because they do one thing on every screen.
const NAMES: &str = "Left Right Up Down Space Enter Shift Backspace Insert Delete Home End PageUp PageDown \
    A B C D E F G H I J K L N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12 \
    Comma Period Slash Backslash Semicolon Quote Minus Equals Backtick OpenBracket CloseBracket";
const MAX_KEYS_A_COMMAND: usize = 2;

/// The name of a key that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyName(&'static str);

impl KeyName {
    /// The key of this name, in any letter case.
    pub(crate) fn parse(name: &str) -> Result<Self, String> {
        NAMES.split(' ').find(|known| known.eq_ignore_ascii_case(name.trim())).map(Self).ok_or_else(|| {
            let name = text::excerpt(name.trim());
            format!("{name:?} cannot be bound; use a letter (not M, which mutes), a digit or a name such as Left, Space or Shift")
        })
    }

    /// Its name.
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

/// Each command with its label and default keys.
const COMMANDS: [(Command, &str, &[&str]); 9] = [
    (Command::Play(Input::Left), "Move left", &["Left"]),
    (Command::Play(Input::Right), "Move right", &["Right"]),
    (Command::Play(Input::Down), "Soft drop", &["Down"]),
    (Command::Play(Input::Drop), "Hard drop", &["Space"]),
    (Command::Play(Input::Clockwise), "Turn clockwise", &["Up", "X"]),
    (Command::Play(Input::Anticlockwise), "Turn anticlockwise", &["Z"]),
    (Command::Play(Input::Hold), "Hold", &["C", "Shift"]),
    (Command::Pause, "Pause", &["P"]),
    (Command::Restart, "Restart", &["R"]),
];

/// One or two keys for each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keys([Vec<KeyName>; COMMANDS.len()]);

impl Default for Keys {
    fn default() -> Self {
        Self(COMMANDS.map(|(_, _, names)| names.iter().copied().map(KeyName).collect()))
    }
}

impl Keys {
    pub(super) const fn label(index: usize) -> &'static str {
        COMMANDS[index].1
    }

    /// What a key does.
    pub(crate) fn command(&self, key: KeyName) -> Option<Command> {
        self.0.iter().position(|keys| keys.contains(&key)).map(|index| COMMANDS[index].0)
    }

    /// Each command's label, and its keys as in "Up or X".
    pub(crate) fn listing(&self) -> impl Iterator<Item = (&'static str, String)> + '_ {
        (0..COMMANDS.len()).map(|index| (Self::label(index), self.names(index).join(" or ")))
    }

    pub(super) fn names(&self, index: usize) -> Vec<&'static str> {
        self.0[index].iter().map(|key| key.0).collect()
    }

    /// Binds keys named as in "Up, X". A clash is not checked here, since two commands may be trading keys.
    pub(super) fn bind(&mut self, index: usize, names: &str) -> Result<(), String> {
        let mut keys = names.split(',').map(KeyName::parse).collect::<Result<Vec<_>, _>>()?;
        keys.dedup();
        if keys.len() > MAX_KEYS_A_COMMAND {
            return Err(format!("at most {MAX_KEYS_A_COMMAND} keys can do one thing"));
        }
        self.0[index] = keys;
        Ok(())
    }

    /// Says which other command has one of this command's keys, if any has.
    pub(super) fn clash(&self, index: usize) -> Option<String> {
        (0..COMMANDS.len()).filter(|&other| other != index).find_map(|other| {
            let key = self.0[index].iter().find(|key| self.0[other].contains(key))?;
            Some(format!("{} is already the key for \"{}\"", key.0, Self::label(other)))
        })
    }
}
