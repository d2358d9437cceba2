//! Where the files live.

use std::path::{Path, PathBuf};

/// The folders for settings and for data.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's usual folders; `None` if the user has no home folder.
    pub(crate) fn platform() -> Option<Self> {
        let dirs = directories::ProjectDirs::from("", "", "block-puzzle")?;
        Some(Self { config: dirs.config_dir().into(), data: dirs.data_dir().into() })
    }

    /// Everything directly in `folder`.
    pub(crate) fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { config: folder.clone(), data: folder }
    }

    /// The folder of the history and the unfinished matches.
    pub(crate) fn data(&self) -> &Path {
        &self.data
    }

    /// The history file.
    pub(crate) fn history(&self) -> PathBuf {
        self.data.join("history.bin")
    }

    /// The settings file.
    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The folder of the player's own textures.
    pub(crate) fn textures(&self) -> PathBuf {
        self.data.join("textures")
    }

    /// The file of what the window remembers.
    pub(crate) fn state(&self) -> PathBuf {
        self.data.join("window.json")
    }
}
