//! Asking where to save the listed matches or a backup. The path can be typed, so this works where the system has no
//! file dialog.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Sides, Ui};

use super::exporting::{Contents, Exporting, IfTaken, NotSaved, Request};
use super::listing::Listing;
use crate::store::export::Format;
use crate::ui::Command;
use crate::ui::host::NoDialog;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, Confirmation, Dialog, Icon};
use crate::ui::{Cx, Intent};
use crate::words::{self, Phrase, t};

/// The longest path that Linux allows.
const MAX_PATH_CHARS: usize = 4096;

pub(super) struct ExportDialog {
    contents: Contents,
    /// The extension is added on saving.
    path: String,
    error: Option<Phrase>,
    /// The existing file that the player is being asked whether to replace.
    taken: Option<PathBuf>,
    browsing: Option<Task<Result<Option<PathBuf>, NoDialog>>>,
    writing: Option<Task<Result<PathBuf, NotSaved>>>,
}

impl ExportDialog {
    pub(super) fn new(cx: &Cx<'_>, contents: Contents) -> Self {
        let name = match contents {
            Contents::List(_) => format!("block-puzzle-{}", cx.today()),
            // With this prefix, a backup copied into a data folder is read as a part of the history.
            Contents::Backup => format!("history-block-puzzle-{}", cx.today()),
        };
        Self { contents, path: cx.host.files.suggest(&name), error: None, taken: None, browsing: None, writing: None }
    }

    /// Returns whether the dialog is still open.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx<'_>, listing: &Arc<Listing>) -> bool {
        match Task::finished(&mut self.browsing) {
            Some(Ok(Some(path))) => self.path = path.display().to_string(),
            Some(Err(NoDialog)) => self.error = Some(Phrase::new(|| t!("no-dialog-for-export"))),
            Some(Ok(None)) | None => {}
        }
        match Task::finished(&mut self.writing) {
            Some(Ok(path)) => {
                let place = path.display().to_string();
                let count = listing.sorted.len();
                cx.ask(Intent::Confirm(match self.contents {
                    // A page never hears whether a download came about.
                    _ if !cx.host.files.has_folders() => {
                        Phrase::new(move || t!("download-begun", place = place.as_str()))
                    }
                    Contents::List(_) => Phrase::new(move || t!("exported", count = count, place = place.as_str())),
                    Contents::Backup => Phrase::new(move || t!("backed-up", place = place.as_str())),
                }));
                return false;
            }
            Some(Err(NotSaved::Taken(path))) => self.taken = Some(path),
            Some(Err(NotSaved::NoFolder(folder))) => {
                self.error = Some(Phrase::new(move || t!("export-no-folder", folder = folder.display().to_string())))
            }
            Some(Err(NotSaved::OwnFile(path))) => {
                self.error = Some(Phrase::new(move || t!("export-own-file", place = path.display().to_string())))
            }
            Some(Err(NotSaved::NoName)) => self.error = Some(Phrase::new(move || t!("export-no-name"))),
            Some(Err(NotSaved::Failed(error))) => {
                self.error = Some(Phrase::new(move || t!("export-failed", why = words::file_error(&error))))
            }
            None => {}
        }
        if self.taken.is_some() {
            self.ask_about_replacing(ui, cx, listing);
            return true;
        }

        let (heading, text) = match self.contents {
            Contents::List(_) => (t!("export"), t!("export-text", count = listing.sorted.len())),
            Contents::Backup => (t!("back-up"), t!("back-up-text")),
        };
        let is_in_an_app = cx.host.site.as_ref().is_some_and(|site| site.is_inside_an_app);
        let text = if is_in_an_app { t!("download-inside-an-app") } else { text };
        // Saving does no harm, since it never replaces a file without asking.
        let dialog = Dialog::new(heading, text, Confirmation::Cancelled, t!("cancel"));
        let mut entered = false;
        let answer = dialog
            .or_by_default(Confirmation::Confirmed, t!("save"))
            .ask_with(ui, |ui| entered = self.show_form(ui, cx));
        if (entered || answer == Some(Confirmation::Confirmed)) && self.writing.is_none() {
            self.write(cx, listing, IfTaken::Stop);
        }
        answer != Some(Confirmation::Cancelled)
    }

    /// Returns whether Enter was pressed in the path.
    fn show_form(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> bool {
        if let Contents::List(format) = &mut self.contents {
            let formats = vec![(Format::Csv, "CSV".into()), (Format::Json, "JSON".into())];
            *format = widgets::choices(ui, &t!("format"), formats, format).unwrap_or(*format);
        }
        let mut show_path = |ui: &mut Ui| {
            let width = ui.available_width();
            widgets::text_field(ui, &mut self.path, &t!("file"), &t!("file-hint"), width, MAX_PATH_CHARS)
        };
        let show_browse = |ui: &mut Ui| Button::new(t!("browse")).enabled(self.browsing.is_none()).show(ui);
        let (path, browse) = if cx.host.files.has_folders() {
            Sides::new().height(size::TARGET).shrink_left().show(ui, show_path, show_browse)
        } else {
            (show_path(ui), false)
        };
        if browse {
            let files = cx.host.files.clone();
            let typed = self.path.clone();
            let extension = self.contents.extension();
            self.browsing = Some(cx.runner().call(move || files.pick_destination(&typed, extension)));
        }
        if let Some(error) = &self.error {
            widgets::remark(ui, Icon::Notice, error.text(), cx.look.theme.danger);
        }
        if let Some(writing) = &self.writing {
            widgets::progress_bar(ui, t!("export"), writing.progress());
        }
        path.lost_focus() && Command::Submit.is_pressed(ui)
    }

    fn ask_about_replacing(&mut self, ui: &Ui, cx: &Cx<'_>, listing: &Arc<Listing>) {
        let place = self.taken.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        let Some(answer) =
            Dialog::confirm(t!("replace-question"), t!("replace-text", place = place), t!("replace")).ask(ui)
        else {
            return;
        };
        self.taken = None;
        if answer == Confirmation::Confirmed {
            self.write(cx, listing, IfTaken::Replace);
        }
    }

    fn write(&mut self, cx: &Cx<'_>, listing: &Arc<Listing>, if_taken: IfTaken) {
        self.error = None;
        let request = Request {
            contents: self.contents,
            listing: listing.clone(),
            typed_path: self.path.clone(),
            if_taken,
            settings: cx.settings.clone(),
        };
        self.writing = Some(cx.runner().start(Exporting::new(cx.host, request)));
    }
}
