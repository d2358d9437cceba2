//! The player's own files, and the dialogs that choose them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::DroppedFileHandle;

use super::disk::{self, Replacement};
use super::threads;
use crate::store::{Cause, Chosen, history, textures};
use crate::ui::host::{Callback, Destination, FileKind, Files, NewFile, NoDialog, Picked};
use crate::words::t;

/// Whether a file can be dropped on the window. Under Wayland, winit never reports one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Drops {
    Work,
    Ignored,
}

pub(crate) struct DesktopFiles {
    pub drops: Drops,
}

impl Files for DesktopFiles {
    fn takes_drops(&self) -> bool {
        self.drops == Drops::Work
    }

    fn has_folders(&self) -> bool {
        true
    }

    fn pick(&self, kind: FileKind, reply: Callback<Picked>) {
        let (name, endings) = match kind {
            FileKind::Picture => (t!("pictures"), &textures::ENDINGS[..]),
            FileKind::Backup => (t!("backups"), &[history::EXTENSION][..]),
        };
        // Some dialogs match endings by their letter case, and cameras write capitals.
        let endings: Vec<_> = endings.iter().flat_map(|&ending| [ending.into(), ending.to_uppercase()]).collect();
        threads::spawn(move || {
            reply(match explain(rfd::FileDialog::new().add_filter(name, &endings).pick_file()) {
                Ok(Some(path)) => Picked::File(choose(&path)),
                Ok(None) => Picked::Cancelled,
                Err(NoDialog) => Picked::NoDialog,
            });
        });
    }

    fn open_dropped(&self, file: DroppedFileHandle, _: FileKind, reply: Callback<Picked>) {
        threads::spawn(move || reply(Picked::File(choose(file.path()))));
    }

    fn pick_destination(&self, typed: &str, extension: &str) -> Result<Option<PathBuf>, NoDialog> {
        let target = target(typed, extension, std::env::home_dir());
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        explain(rfd::FileDialog::new().add_filter(extension, &[extension]).set_file_name(name).save_file())
    }

    fn suggest(&self, file_name: &str) -> String {
        let user = directories::UserDirs::new();
        let folder = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
        folder.unwrap_or(Path::new("")).join(file_name).display().to_string()
    }

    fn destination(&self, typed: &str, extension: &str) -> Destination {
        let path = target(typed, extension, std::env::home_dir());
        match path.parent() {
            Some(folder) if !folder.is_dir() => Destination::NoFolder(folder.into()),
            _ if path.is_dir() || typed.trim().is_empty() => Destination::NoName,
            _ if path.exists() => Destination::Taken(path),
            _ => Destination::Free(path),
        }
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        // Nothing but a plain file may be opened to compare it: a pipe could wait for ever.
        other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
    }

    fn create(&self, path: &Path) -> Result<Box<dyn NewFile>, Cause> {
        Ok(Box::new(Replacement::begin(path, Arc::default())?))
    }
}

impl NewFile for Replacement {
    fn keep(self: Box<Self>) -> Result<(), Cause> {
        self.commit().map(drop)
    }
}

pub(crate) fn choose(path: &Path) -> Chosen {
    Chosen { place: path.display().to_string(), opened: disk::open(path) }
}

/// Tells a cancelled dialog from one that could not be opened. rfd returns `None` for both.
fn explain(picked: Option<PathBuf>) -> Result<Option<PathBuf>, NoDialog> {
    if picked.is_some() || has_dialogs() { Ok(picked) } else { Err(NoDialog) }
}

/// Whether zenity or the desktop portal is there: rfd needs one of them.
#[cfg(target_os = "linux")]
fn has_dialogs() -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let has_zenity = std::env::split_paths(&folders).any(|folder| folder.join("zenity").is_file());
    let portal = || super::theme::portal("org.freedesktop.portal.FileChooser");
    has_zenity || portal().and_then(|chooser| chooser.get_property::<u32>("version")).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialogs() -> bool {
    true
}

/// The file that a typed path names, with `~` as the home folder, and without the quotes that copying a path adds.
/// It always has the right ending.
fn target(typed: &str, extension: &str, home: Option<PathBuf>) -> PathBuf {
    let typed = typed.trim();
    let unquoted = ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let typed = Path::new(unquoted.unwrap_or(typed));
    let path = match (typed.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => std::path::absolute(typed).unwrap_or_else(|_| typed.into()),
    };
    // A folder stays as it is, and writing to it is refused.
    if path.is_dir() { path } else { crate::platform::with_ending(path, extension) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_becomes_a_whole_one_with_the_right_ending() {
        let home = tempfile::tempdir().unwrap();
        let here = std::env::current_dir().unwrap();
        let target = |typed| target(typed, "csv", Some(home.path().into()));
        assert_eq!(target(" ~/a.CSV "), home.path().join("a.CSV"));
        assert_eq!(target("\"~/my scores\""), home.path().join("my scores.csv"));
        assert_eq!(target("~"), home.path());
        assert_eq!(target("~b"), here.join("~b.csv"));
        assert_eq!(target("history.bin"), here.join("history.bin.csv"));
    }
}
