//! Where the files live.

use std::path::{Path, PathBuf};

use crate::store::{Directory, Name};

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The system's usual folders; `None` if the user has no home folder.
    pub(crate) fn usual() -> Option<Self> {
        let dirs = directories::ProjectDirs::from("", "", "block-puzzle")?;
        Some(Self { config: dirs.config_dir().into(), data: dirs.data_dir().into() })
    }

    /// Keeps both settings and data directly in `folder`.
    pub(crate) fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { config: folder.clone(), data: folder }
    }

    pub(super) fn of(&self, directory: Directory) -> PathBuf {
        match directory {
            Directory::Settings => self.config.clone(),
            Directory::Data => self.data.clone(),
            Directory::Textures => self.data.join("textures"),
        }
    }

    pub(super) fn path(&self, name: &Name) -> PathBuf {
        let folder = self.of(name.directory);
        if name.file.is_empty() { folder } else { folder.join(&name.file) }
    }
}
