//! The player's settings. The file and the settings screen both read values through one table of [`Field`]s.

mod fields;
mod file;
mod keys;
#[cfg(test)]
mod tests;

pub(crate) use fields::{FIELDS, Field};
pub(crate) use file::load;
pub(super) use file::save;
pub(crate) use keys::{Command, KeyName, Keys};

use super::textures;
use crate::falling;
use crate::play::{Mode, Repeat, Setup};
use crate::puzzle::Options;

/// Dark or light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    /// As the desktop is.
    System,
    /// Always dark.
    Dark,
    /// Always light.
    Light,
}

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The name on new matches.
    pub player: String,
    /// The name of the cell texture.
    pub texture: String,
    /// Dark or light.
    pub theme: Theme,
    /// Use the colour-blind-safe palette.
    pub colour_blind: bool,
    /// No animations.
    pub reduced_motion: bool,
    /// 0 to 100.
    pub volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// The rules of `standard`.
    pub standard: Options,
    /// The rules of `falling`.
    pub falling: falling::Rules,
    /// How held keys repeat in `falling`.
    pub repeat: Repeat,
    /// Show where the falling piece would land.
    pub ghost: bool,
    /// The keys of `falling`.
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            player: "Player".into(),
            texture: textures::DEFAULT.into(),
            theme: Theme::System,
            colour_blind: false,
            reduced_motion: false,
            volume: 60,
            muted: false,
            standard: Options::default(),
            falling: falling::Rules::default(),
            repeat: Repeat::default(),
            ghost: true,
            keys: Keys::default(),
        }
    }
}

impl Settings {
    /// A new match under these settings. `today` is the date as a daily seed.
    pub(crate) fn setup(&self, mode: Mode, seed: u32, today: u32) -> Setup {
        Setup::of_mode(mode, self.standard, self.falling, seed, today)
    }
}
