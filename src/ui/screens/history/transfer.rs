//! The ways in and out of the history: export, back up and import.

use std::sync::Arc;

use egui::Ui;

use super::export_dialog::ExportDialog;
use super::exporting::Contents;
use super::listing::Listing;
use crate::store::export::Format;
use crate::ui::host::FileKind;
use crate::ui::widgets::{Button, Dialog, note};
use crate::ui::{Cx, Intent};
use crate::words::t;

#[derive(Clone, Copy)]
enum TransferKind {
    Export,
    BackUp,
    Import,
}

impl TransferKind {
    const ALL: [Self; 3] = [Self::Export, Self::BackUp, Self::Import];

    fn label(self) -> String {
        match self {
            Self::Export => t!("export"),
            Self::BackUp => t!("back-up"),
            Self::Import => t!("import"),
        }
    }

    fn is_possible(self, listing: &Listing) -> bool {
        match self {
            Self::Export => !listing.rows.is_empty(),
            Self::BackUp => !listing.query.history.entries.is_empty(),
            Self::Import => true,
        }
    }
}

#[derive(Default)]
pub(super) enum Transfer {
    #[default]
    Closed,
    Choosing,
    Saving(Box<ExportDialog>),
}

impl Transfer {
    /// A button for each way, from the right.
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, listing: &Listing) {
        for way in TransferKind::ALL.into_iter().rev() {
            if Button::new(way.label()).enabled(way.is_possible(listing)).show(ui) {
                self.take(cx, way);
            }
        }
    }

    /// One button that leads to them all, for a small window.
    pub(super) fn show_one_button(&mut self, ui: &mut Ui) {
        if Button::new(t!("history-files")).show(ui) {
            *self = Self::Choosing;
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx<'_>, listing: &Arc<Listing>) {
        match self {
            Self::Closed => {}
            Self::Choosing => self.ask_which_way(ui, cx, listing),
            Self::Saving(dialog) => {
                if !dialog.show(ui, cx, listing) {
                    *self = Self::Closed;
                }
            }
        }
    }

    fn ask_which_way(&mut self, ui: &Ui, cx: &mut Cx<'_>, listing: &Listing) {
        let mut dialog = Dialog::new(t!("history-files"), t!("history-files-text"), None, t!("cancel"));
        for way in TransferKind::ALL.into_iter().filter(|way| way.is_possible(listing)) {
            dialog = match way {
                TransferKind::BackUp => dialog.or_by_default(Some(way), way.label()),
                TransferKind::Export | TransferKind::Import => dialog.or(Some(way), way.label()),
            };
        }
        match dialog.ask(ui) {
            Some(Some(way)) => self.take(cx, way),
            Some(None) => *self = Self::Closed,
            None => {}
        }
    }

    fn take(&mut self, cx: &mut Cx<'_>, way: TransferKind) {
        *self = match way {
            TransferKind::Export => Self::Saving(Box::new(ExportDialog::new(cx, Contents::List(Format::Csv)))),
            TransferKind::BackUp => Self::Saving(Box::new(ExportDialog::new(cx, Contents::Backup))),
            TransferKind::Import => {
                cx.ask(Intent::Pick(FileKind::Backup));
                Self::Closed
            }
        };
    }
}

pub(super) fn warn_of_wiping(ui: &mut Ui, cx: &Cx<'_>) {
    if cx.store_view.may_be_wiped() {
        note(ui, t!("may-be-wiped-here"));
    }
}
