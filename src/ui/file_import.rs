//! Taking in one of the player's files, picked or dropped: a picture as a texture, or a backup into the history.

use std::time::Duration;

use egui::Context;

use super::host::{FileKind, Host, Picked};
use super::task::{Runner, Task};
use super::widgets::Dialog;
use crate::store::history::{self, Examining, FileOwner, ImportError, Imported, Importing, Incoming};
use crate::store::settings::{DEFAULT_PLAYER, Settings};
use crate::store::textures::{self, PictureError};
use crate::store::{Chosen, Directory, Error};
use crate::text;
use crate::words::{self, Phrase, t};

/// How often a browser is asked whether it has stored an import.
const ASK_AGAIN: Duration = Duration::from_millis(100);

pub(super) enum ImportEvent {
    /// A picture has become the texture of this name.
    Texture(String),
    Importing,
    /// The backup is imported, and these settings replace the current ones.
    Settings(Box<Settings>),
    Cancelled,
    Imported(Imported),
    /// The backup is imported, but the browser cannot store it.
    NotStored,
    Failed(Phrase),
}

impl ImportEvent {
    fn failed(why: impl Fn() -> String + 'static) -> Self {
        Self::Failed(Phrase::new(why))
    }
}

#[derive(Default)]
pub(super) struct FileImport {
    wanted: FileKind,
    choosing: Option<Task<Picked>>,
    picture: Option<Task<Result<String, PictureError>>>,
    backup: Option<Import>,
}

/// The stages of an import, in order.
enum Import {
    Examining(Option<Task<Result<Incoming, ImportError>>>),
    Asking(Box<Incoming>),
    Answered(Box<Incoming>, FileOwner),
    Writing(Option<Task<Result<Imported, Error>>>),
    /// A browser stores the data some time after it is written.
    Storing(Imported),
    Cancelled,
}

impl FileImport {
    pub(super) fn pick(&mut self, runner: Runner<'_>, host: &Host, kind: FileKind) {
        let (task, reply) = runner.await_callback();
        host.files.pick(kind, reply);
        self.wanted = kind;
        self.choosing = Some(task);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.picture.is_some() || self.backup.is_some()
    }

    pub(super) fn poll(&mut self, runner: Runner<'_>, host: &Host, settings: &Settings) -> Option<ImportEvent> {
        self.take_dropped_file(runner, host);
        match Task::finished(&mut self.choosing) {
            Some(Picked::File(chosen)) => return self.take(runner, host, chosen),
            Some(Picked::NoDialog) => return Some(self.explain_no_dialog(runner, host)),
            Some(Picked::Cancelled) | None => {}
        }
        if let Some(added) = Task::finished(&mut self.picture) {
            let failure = |why| ImportEvent::failed(move || t!("picture-not-added", why = words::picture_error(&why)));
            return Some(added.map_or_else(failure, ImportEvent::Texture));
        }
        self.advance_import(runner, host, settings)
    }

    fn advance_import(&mut self, runner: Runner<'_>, host: &Host, settings: &Settings) -> Option<ImportEvent> {
        let mut news = None;
        self.backup = match self.backup.take()? {
            Import::Examining(mut task) => match Task::finished(&mut task) {
                Some(Ok(incoming)) => {
                    runner.ctx.request_repaint();
                    Some(match incoming.obvious_owner(settings) {
                        Some(whose) => Import::Answered(Box::new(incoming), whose),
                        None => Import::Asking(Box::new(incoming)),
                    })
                }
                Some(Err(why)) => return Some(ImportEvent::failed(move || words::import_error(&why))),
                None => Some(Import::Examining(Some(task?))),
            },
            asking @ Import::Asking(_) => Some(asking),
            Import::Answered(incoming, whose) => {
                let importing = Importing::new(host.storage.clone(), *incoming, whose, settings);
                news = Some(ImportEvent::Importing);
                Some(Import::Writing(Some(runner.start(importing))))
            }
            Import::Writing(mut task) => match Task::finished(&mut task) {
                Some(Ok(imported)) => {
                    runner.ctx.request_repaint();
                    news = imported.settings.clone().map(ImportEvent::Settings);
                    Some(Import::Storing(imported))
                }
                Some(Err(why)) => return Some(ImportEvent::failed(move || words::file_error(&why))),
                None => Some(Import::Writing(Some(task?))),
            },
            Import::Storing(imported) if host.storage.is_all_stored() => return Some(ImportEvent::Imported(imported)),
            Import::Storing(_) if host.saver.status().is_storage_failing() => return Some(ImportEvent::NotStored),
            storing @ Import::Storing(_) => {
                runner.ctx.request_repaint_after(ASK_AGAIN);
                Some(storing)
            }
            Import::Cancelled => return Some(ImportEvent::Cancelled),
        };
        news
    }

    pub(super) fn has_question(&self) -> bool {
        matches!(self.backup, Some(Import::Asking(_)))
    }

    pub(super) fn ask(&mut self, ctx: &Context, settings: &Settings) {
        let Some(Import::Asking(incoming)) = self.backup.take_if(|import| matches!(import, Import::Asking(_))) else {
            return;
        };
        let name = text::printable(incoming.player().unwrap_or_default());
        let mut dialog =
            Dialog::new(t!("whose-heading"), t!("whose-question", name = name.as_str()), None, t!("cancel"));
        if incoming.has_settings() {
            dialog = dialog.or(Some(FileOwner::MineWithSettings), t!("whose-mine-with-settings"));
        } else if name != settings.player && name != DEFAULT_PLAYER {
            dialog = dialog.or(Some(FileOwner::MineWithSettings), t!("whose-mine-with-name"));
        }
        let dialog =
            dialog.or(Some(FileOwner::Mine), t!("whose-mine")).or(Some(FileOwner::SomeoneElses), t!("whose-other"));
        self.backup = Some(match dialog.in_a_column().ask(ctx) {
            Some(Some(whose)) => Import::Answered(incoming, whose),
            Some(None) => Import::Cancelled,
            None => Import::Asking(incoming),
        });
    }

    fn take_dropped_file(&mut self, runner: Runner<'_>, host: &Host) {
        let Some(file) = runner.ctx.input(|input| input.raw.dropped_files.first().cloned()) else { return };
        let is_backup = file.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case(history::EXTENSION));
        self.wanted = if is_backup { FileKind::Backup } else { FileKind::Picture };
        let (task, reply) = runner.await_callback();
        host.files.open_dropped(file, self.wanted, reply);
        self.choosing = Some(task);
    }

    fn take(&mut self, runner: Runner<'_>, host: &Host, chosen: Chosen) -> Option<ImportEvent> {
        let storage = host.storage.clone();
        match self.wanted {
            FileKind::Picture => {
                self.picture = Some(runner.call(move || textures::import(&*storage, chosen)));
                None
            }
            FileKind::Backup if self.backup.is_some() => Some(ImportEvent::failed(|| t!("import-under-way"))),
            FileKind::Backup => match Examining::new(storage, chosen) {
                Ok(examining) => {
                    self.backup = Some(Import::Examining(Some(runner.start(examining))));
                    Some(ImportEvent::Importing)
                }
                Err(why) => Some(ImportEvent::failed(move || words::import_error(&why))),
            },
        }
    }

    fn explain_no_dialog(&self, runner: Runner<'_>, host: &Host) -> ImportEvent {
        match self.wanted {
            FileKind::Backup => ImportEvent::failed(|| t!("no-dialog-for-import")),
            FileKind::Picture => {
                // The message sends the player to this folder. If it cannot be made, they will find out why there.
                let storage = host.storage.clone();
                runner.spawn_detached(move || _ = storage.prepare(Directory::Textures));
                let folder = textures::folder(&*host.storage);
                ImportEvent::failed(move || t!("no-dialog-for-pictures", folder = folder.as_str()))
            }
        }
    }
}
