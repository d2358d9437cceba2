//! What the window remembers between runs. Losing it costs nothing, so a bad file counts as none.

use serde::{Deserialize, Serialize};

use super::{Disk, Error, Folders, disk};

/// The contents of `window.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    /// Width and height in points, when neither maximised nor full screen.
    pub size: Option<[f32; 2]>,
    /// The window was maximised.
    pub maximized: bool,
    /// The window filled the screen.
    pub fullscreen: bool,
    /// The name of the mode last picked.
    pub mode: String,
    /// The warnings about the history that the player has been shown, so that each is shown once.
    pub told: Vec<String>,
}

impl State {
    /// The saved state, or the default.
    pub(crate) fn load(folders: &Folders) -> Self {
        let bytes = disk::read_limited(&folders.state(), 64).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(super) fn save(&self, disk: &Disk, folders: &Folders) -> Result<(), Error> {
        disk.replace(&folders.state(), &serde_json::to_vec_pretty(self).expect("plain data always encodes"))
    }
}
