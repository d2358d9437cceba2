//! Taking in one of the player's files, picked or dropped: a picture as a texture, or a backup into the history.

use super::host::{FileKind, Host, Picked};
use super::task::{Runner, Task};
use crate::store::history::{self, ImportError, Imported, Importing};
use crate::store::textures::{self, PictureError};
use crate::store::{Chosen, Shelf};
use crate::words::{self, Phrase, t};

/// How far a file has come.
pub(super) enum News {
    /// A picture has become the texture of this name.
    Texture(String),
    Importing,
    Imported(Imported),
    Failed(Phrase),
}

impl News {
    fn failed(why: impl Fn() -> String + 'static) -> Self {
        Self::Failed(Phrase::new(why))
    }
}

#[derive(Default)]
pub(super) struct Intake {
    wanted: FileKind,
    choosing: Option<Task<Picked>>,
    picture: Option<Task<Result<String, PictureError>>>,
    backup: Option<Task<Result<Imported, ImportError>>>,
}

impl Intake {
    pub(super) fn pick(&mut self, runner: Runner<'_>, host: &Host, kind: FileKind) {
        let (task, reply) = runner.await_reply();
        host.files.pick(kind, reply);
        self.wanted = kind;
        self.choosing = Some(task);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.picture.is_some() || self.backup.is_some()
    }

    pub(super) fn poll(&mut self, runner: Runner<'_>, host: &Host) -> Option<News> {
        self.take_dropped_file(runner, host);
        match Task::finished(&mut self.choosing) {
            Some(Picked::File(chosen)) => return self.take(runner, host, chosen),
            Some(Picked::NoDialog) => return Some(self.explain_no_dialog(runner, host)),
            Some(Picked::Cancelled) | None => {}
        }
        if let Some(added) = Task::finished(&mut self.picture) {
            let failure = |why| News::failed(move || t!("picture-not-added", why = words::picture_error(&why)));
            return Some(added.map_or_else(failure, News::Texture));
        }
        let imported = Task::finished(&mut self.backup)?;
        Some(imported.map_or_else(|why| News::failed(move || words::import_error(&why)), News::Imported))
    }

    fn take_dropped_file(&mut self, runner: Runner<'_>, host: &Host) {
        let Some(file) = runner.ctx.input(|input| input.raw.dropped_files.first().cloned()) else { return };
        let is_backup = file.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case(history::EXTENSION));
        self.wanted = if is_backup { FileKind::Backup } else { FileKind::Picture };
        let (task, reply) = runner.await_reply();
        host.files.open_dropped(file, self.wanted, reply);
        self.choosing = Some(task);
    }

    fn take(&mut self, runner: Runner<'_>, host: &Host, chosen: Chosen) -> Option<News> {
        let storage = host.storage.clone();
        match self.wanted {
            FileKind::Picture => {
                self.picture = Some(runner.call(move || textures::import(&*storage, chosen)));
                None
            }
            FileKind::Backup if self.backup.is_some() => Some(News::failed(|| t!("import-under-way"))),
            FileKind::Backup => match Importing::new(storage, chosen) {
                Ok(importing) => {
                    self.backup = Some(runner.start(importing));
                    Some(News::Importing)
                }
                Err(why) => Some(News::failed(move || words::import_error(&why))),
            },
        }
    }

    fn explain_no_dialog(&self, runner: Runner<'_>, host: &Host) -> News {
        match self.wanted {
            FileKind::Backup => News::failed(|| t!("no-dialog-for-import")),
            FileKind::Picture => {
                // The message sends the player to this folder. If it cannot be made, they will find out why there.
                let storage = host.storage.clone();
                runner.set_off(move || _ = storage.prepare(Shelf::Textures));
                let folder = textures::folder(&*host.storage);
                News::failed(move || t!("no-dialog-for-pictures", folder = folder.as_str()))
            }
        }
    }
}
