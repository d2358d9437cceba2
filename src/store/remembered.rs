//! What the window remembers between runs. Losing it costs nothing, so a bad file counts as none.

use serde::{Deserialize, Serialize};

use super::{Cause, Directory, Name, Storage};
use crate::play::Mode;

const MAX_KIB: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WindowShape {
    /// Width and height in points, when neither maximised nor full screen.
    pub size: Option<[f32; 2]>,
    pub maximized: bool,
    pub fullscreen: bool,
}

/// What Play starts on Standard's card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StandardBoard {
    #[default]
    AsSet,
    WarmUp,
    ConnectedWarmUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RivalChoice {
    /// Whichever is the strongest that is open.
    #[default]
    Next,
    Number(u8),
    /// In a duel, this is two people at one device.
    Alone,
    /// Only in a duel.
    ByLink,
}

/// Rated puzzles below, at or above the player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easier,
    #[default]
    Normal,
    Harder,
}

/// What was last chosen on the menu's sheets, where no setting holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SheetChoices {
    pub board: StandardBoard,
    pub rival: RivalChoice,
    pub duel: RivalChoice,
    pub versus: RivalChoice,
    /// How many of the duel's lessons have been passed.
    pub duel_lessons: usize,
    pub difficulty: Difficulty,
    /// The name of a mode.
    pub classic: String,
}

impl SheetChoices {
    pub(crate) fn rival_in(&self, mode: Mode) -> RivalChoice {
        match mode {
            Mode::Duel => self.duel,
            Mode::Falling => self.versus,
            _ => self.rival,
        }
    }

    pub(crate) fn with_rival_in(&self, mode: Mode, choice: RivalChoice) -> Self {
        match mode {
            Mode::Duel => Self { duel: choice, ..self.clone() },
            Mode::Falling => Self { versus: choice, ..self.clone() },
            _ => Self { rival: choice, ..self.clone() },
        }
    }
}

/// The contents of `window.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Remembered {
    #[serde(flatten)]
    pub shape: WindowShape,
    /// The name of the mode last played; empty before the first match.
    pub mode: String,
    pub sheet_choices: SheetChoices,
    /// The name last played under, so that a change is noticed even if it was made in the settings file.
    pub player: String,
    /// The damaged bytes, and the records from a newer version, that the player has been told of.
    pub damage_told: u64,
    pub newer_told: usize,
    /// The player has been told that the browser may wipe the history.
    pub wiping_told: bool,
    /// The player has been shown to pick a line and finish it.
    pub line_tip_told: bool,
    /// What the player's keyboard says on each key where a US one says something else, as (US name, label).
    pub key_labels: Vec<(String, String)>,
}

fn name() -> Name {
    Name::new(Directory::Data, "window.json")
}

impl Remembered {
    pub(crate) fn load(storage: &dyn Storage) -> Self {
        let bytes = storage.read(&name(), MAX_KIB).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(super) fn save(&self, storage: &dyn Storage) -> Result<(), Cause> {
        storage.replace(&name(), &serde_json::to_vec_pretty(self).expect("plain data always encodes"))
    }
}
