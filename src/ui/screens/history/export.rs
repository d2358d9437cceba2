//! Saving the listed matches as a file. The path can be typed, so this works where the system has no file dialog.

use std::path::PathBuf;

use egui::{Key, Label, Ui};

use super::listing::Listing;
use crate::store::export::{Exporter, Format};
use crate::text::counted;
use crate::ui::host::Destination;
use crate::ui::task::Task;
use crate::ui::theme::{SMALL, Theme};
use crate::ui::widgets::{self, Button, Dialog, styled};
use crate::ui::{Cx, Intent, keyboard};

pub(super) struct Export {
    /// `csv` or `json`.
    extension: &'static str,
    path: String,
    error: Option<String>,
    browsing: Option<Task<Option<PathBuf>>>,
    writing: Option<Task<Result<String, String>>>,
}

impl Export {
    pub(super) fn new(extension: &'static str, cx: &Cx<'_>) -> Self {
        let path = cx.files.suggest(&format!("block-puzzle-{}.{extension}", cx.today));
        Self { extension, path, error: None, browsing: None, writing: None }
    }

    /// Returns whether the dialog is still open.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx<'_>, listing: &Listing) -> bool {
        if let Some(Some(path)) = Task::finished(&mut self.browsing) {
            self.path = path.display().to_string();
        }
        match Task::finished(&mut self.writing) {
            Some(Ok(notice)) => {
                cx.ask(Intent::Done(notice));
                return false;
            }
            Some(Err(why)) => self.error = Some(why),
            None => {}
        }
        let target = cx.files.destination(&self.path, self.extension);
        let matches = counted(listing.rows.len() as i64, "match", "matches");
        let (exists, mut entered) = (matches!(target, Destination::Taken(_)), false);
        let heading = format!("Export as {}", self.extension.to_uppercase());
        let body = format!(
            "{matches}, in the order of the table.{}",
            if exists { " A file of this name exists." } else { "" }
        );
        let answer =
            Dialog::new(&heading, &body).ask_with(ui, &[if exists { "Replace" } else { "Save" }, "Cancel"], 1, |ui| {
                ui.horizontal(|ui| {
                    let field = widgets::text_field(ui, &mut self.path, "File", "Where to save it", 340.0, 4096);
                    entered = field.lost_focus() && keyboard::pressed(ui, Key::Enter);
                    if Button::new("Browse…").enabled(self.browsing.is_none()).show(ui).clicked() {
                        let (files, typed, extension) = (cx.files.clone(), self.path.clone(), self.extension);
                        self.browsing =
                            Some(Task::spawn(ui, move |_| files.pick_destination(&typed, extension).ok()?));
                    }
                });
                if let Some(error) = &self.error {
                    widgets::announce(&ui.add(
                        Label::new(styled(format!("Nothing was saved: {error}."), SMALL, Theme::of(ui).danger)).wrap(),
                    ));
                }
            });
        if (answer == Some(0) || (entered && !exists)) && self.writing.is_none() {
            let (history, rows) = (listing.history.clone(), listing.rows.clone());
            let format = if self.extension == "csv" { Format::Csv } else { Format::Json };
            let files = cx.files.clone();
            self.writing = Some(Task::spawn(ui, move |_| {
                let target = match target {
                    Destination::NoFolder(folder) => return Err(format!("there is no folder {}", folder.display())),
                    Destination::NoName => return Err("give a name for the file".into()),
                    Destination::Free(path) | Destination::Taken(path) => path,
                };
                let write = || {
                    let mut exporter = Exporter::to_file(files.create(&target)?, format)?;
                    exporter.write(rows.iter().map(|&index| &history.entries[index as usize].summary))?;
                    exporter.finish()?.keep()
                };
                write().map_err(|cause| {
                    crate::words::clause(&crate::words::file_error(&crate::store::Error {
                        doing: crate::store::Doing::Write,
                        place: target.display().to_string(),
                        cause,
                    }))
                })?;
                Ok(format!("Exported {matches} to {}", target.display()))
            }));
        }
        answer != Some(1)
    }
}
