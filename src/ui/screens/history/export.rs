//! Saving the listed matches as a file. The path can be typed, so this works where the system has no file dialog.

use std::path::{Path, PathBuf};

use egui::{Key, Label, Ui};
use jiff::civil::Date;

use super::listing::Listing;
use crate::store::{Disk, export};
use crate::text::counted;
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
    pub(super) fn new(extension: &'static str, today: Date) -> Self {
        let user = directories::UserDirs::new();
        let folder = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir())).unwrap_or(Path::new(""));
        let path = folder.join(format!("block-puzzle-{today}.{extension}")).display().to_string();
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
        let target = export::target(&self.path, self.extension, std::env::home_dir());
        let matches = counted(listing.rows.len() as i64, "match", "matches");
        let (exists, mut entered) = (target.is_file(), false);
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
                        let name = target.file_name().unwrap_or_default().to_string_lossy();
                        let dialog =
                            rfd::FileDialog::new().add_filter(self.extension, &[self.extension]).set_file_name(name);
                        self.browsing = Some(Task::spawn(ui, move |_| dialog.save_file()));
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
            let write = if self.extension == "csv" { export::write_csv } else { export::write_json };
            self.writing = Some(Task::spawn(ui, move |_| {
                match target.parent() {
                    Some(folder) if !folder.is_dir() => return Err(format!("there is no folder {}", folder.display())),
                    Some(_) if !target.is_dir() => {}
                    _ => return Err("give a name for the file".into()),
                }
                let mut bytes = Vec::new();
                write(&mut bytes, &mut rows.iter().map(|&index| &history.entries[index as usize].summary))
                    .map_err(|error| error.to_string())?;
                Disk::default().replace(&target, &bytes).map_err(|error| error.to_string())?;
                Ok(format!("Exported {matches} to {}", target.display()))
            }));
        }
        answer != Some(1)
    }
}
