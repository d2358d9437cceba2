//! History. `player` is its first page, and this file the second: filters, figures, a chart and a table, with the selected match.
//!
//! A large window shows all of them at once. A small one shows the table, the chart or one match.

mod accuracy;
mod chart;
mod detail;
mod export_dialog;
mod exporting;
mod filters;
mod listing;
mod player;
mod progress;
mod rating;
mod table;
mod transfer;

use std::sync::Arc;

use egui::{Align, Layout, Rect, Ui, vec2};

pub(super) use self::accuracy::Accuracies;
use self::detail::{Detail, Removed};
use self::filters::Filters;
use self::listing::{Listing, Order, Query};
pub(super) use self::player::PlayerScreen;
use self::progress::ProgressCard;
use self::table::{MatchTable, RowEvent};
use self::transfer::Transfer;
use crate::play::Mode;
use crate::ui::host::FileKind;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, Icon, centred, cut_right, cut_top, note};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const LARGEST: egui::Vec2 = vec2(1100.0, 900.0);
/// A screen at least this large shows everything at once.
const ROOMY: egui::Vec2 = vec2(860.0, 560.0);
const DETAIL_WIDTH: f32 = 264.0;
const PROGRESS_SHARE: f32 = 0.48;
const MESSAGE: egui::Vec2 = vec2(320.0, 200.0);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Table,
    Chart,
    Match,
}

#[derive(Default)]
pub(crate) struct MatchesScreen {
    filters: Filters,
    order: Order,
    /// The query of the listing being made, or else of the one shown.
    query: Option<Query>,
    listing: Option<Arc<Listing>>,
    making: Option<Task<Listing>>,
    table: MatchTable,
    progress: ProgressCard,
    detail: Option<Detail>,
    pane: Pane,
    transfer: Transfer,
}

impl MatchesScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.keep_listing_current(cx);
        let mut rest = centred(ui.max_rect(), LARGEST);
        let is_roomy = rest.size().min(ROOMY) == ROOMY;
        self.show_header(ui, cx, cut_top(&mut rest, size::TARGET), is_roomy);
        match self.listing.clone() {
            None => show_reading(ui, cx, rest),
            Some(listing) if listing.query.history.entries.is_empty() => show_invitation(ui, cx, rest),
            Some(listing) => {
                self.show_matches(ui, cx, rest, &listing, is_roomy);
                self.transfer.show_dialog(ui, cx, &listing);
            }
        }
        self.keep_listing_current(cx);
    }

    /// Whether Back leads to the list, and not yet off the screen.
    pub(super) fn shows_one_match(&self) -> bool {
        self.pane == Pane::Match
    }

    /// Has a new listing made if the history, the filter or the order has changed, and takes it when it is ready.
    fn keep_listing_current(&mut self, cx: &Cx<'_>) {
        if let Some(listing) = Task::finished(&mut self.making) {
            // If the selected match has left the history, the one that has taken its place is selected.
            let is_same_list =
                |old: &Arc<Listing>| old.query.filter == listing.query.filter && old.query.order == listing.query.order;
            let same_place = self
                .listing
                .clone()
                .filter(is_same_list)
                .map(|_| self.table.selected().min(listing.rows.len().saturating_sub(1)));
            let row = listing.kept_row.or(same_place).unwrap_or(0);
            let listing = Arc::new(listing);
            self.progress = ProgressCard::default();
            self.select(cx, &listing, row);
            cx.runner().dispose_of(self.listing.replace(listing));
        }
        let (Some(history), Some(bests)) = (cx.store_view.history(), cx.bests()) else { return };
        let wanted = Query { history: history.clone(), filter: self.filters.filter.clone(), order: self.order };
        if self.query.as_ref() != Some(&wanted) {
            // Sorting shows the top of the table. Any other change keeps the selection, if it is still listed.
            let is_resorted = self.query.as_ref().is_some_and(|old| old.order != wanted.order);
            let kept = self.detail.as_ref().filter(|_| !is_resorted).map(Detail::fingerprint);
            let notes = bests.notes();
            let zone = cx.local.time_zone().clone();
            self.query = Some(wanted.clone());
            let locale = words::Locale::current();
            self.making = Some(cx.runner().call(move || locale.during(|| Listing::new(wanted, notes, zone, kept))));
        }
    }

    fn select(&mut self, cx: &Cx<'_>, listing: &Arc<Listing>, row: usize) {
        let Some(entry) = listing.entry_in_row(row) else {
            self.detail = None;
            return;
        };
        self.table.select(row);
        self.progress.follow(cx, listing, &entry.summary.setup);
        if self.detail.as_ref().is_none_or(|detail| !detail.shows(entry)) {
            self.detail = Some(Detail::open(cx, &listing.query.history, entry));
        }
        cx.ctx.request_repaint();
    }

    fn show_header(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect, is_roomy: bool) {
        if is_roomy || self.detail.is_none() {
            self.pane = Pane::Table;
        }
        let pane = self.pane;
        let listing = self.listing.clone().filter(|listing| !listing.query.history.entries.is_empty());
        let back = widgets::header(ui, rect, t!("matches"), |ui| match &listing {
            Some(listing) if is_roomy => self.transfer.show_buttons(ui, cx, listing),
            Some(listing) if pane != Pane::Match => {
                self.transfer.show_one_button(ui);
                let (other, label) =
                    if pane == Pane::Table { (Pane::Chart, t!("chart")) } else { (Pane::Table, t!("table")) };
                if Button::new(label).key("other pane").enabled(!listing.rows.is_empty()).show(ui) {
                    self.pane = other;
                }
            }
            _ => {}
        });
        match (back, pane) {
            (true, Pane::Match) => self.pane = Pane::Table,
            (true, _) => cx.ask(Intent::Back),
            (false, _) => {}
        }
    }

    fn show_matches(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut rest: Rect, listing: &Arc<Listing>, is_roomy: bool) {
        if let (Pane::Match, Some(detail)) = (self.pane, &mut self.detail) {
            if let Some(Removed) = detail.show(&mut widgets::own_ids(ui, "match"), cx, rest) {
                self.pane = Pane::Table;
            }
            return;
        }
        let side = (is_roomy && !listing.rows.is_empty()).then(|| cut_right(&mut rest, DETAIL_WIDTH));
        let used = widgets::region(ui, rest, |ui| {
            self.filters.show(ui, &listing.players, cx.today());
            for warning in words::skipped(&listing.query.history.skipped).into_iter().take(2) {
                note(ui, warning);
            }
            transfer::warn_of_wiping(ui, cx);
            ui.min_rect().height()
        });
        cut_top(&mut rest, used);
        if listing.rows.is_empty() {
            return message(ui, rest, t!("no-match-fits"), |ui| {
                if Button::new(t!("show-all")).show(ui) {
                    self.filters = Filters::default();
                }
            });
        }

        let mut picked = None;
        if is_roomy || self.pane == Pane::Chart {
            let height = if is_roomy { (rest.height() * PROGRESS_SHARE).round() } else { rest.height() };
            let selected = listing.rows.get(self.table.selected()).copied();
            picked = self
                .progress
                .show(&mut widgets::own_ids(ui, "progress"), cx, cut_top(&mut rest, height), listing, selected)
                .map(RowEvent::Clicked);
        }
        if self.pane == Pane::Table {
            picked = self.table.show(&mut widgets::own_ids(ui, "rows"), rest, listing, &mut self.order).or(picked);
        }
        match picked {
            Some(RowEvent::MovedTo(row)) => self.select(cx, listing, row),
            Some(RowEvent::Clicked(row)) => {
                self.select(cx, listing, row);
                self.pane = Pane::Match;
            }
            Some(RowEvent::Entered) if is_roomy => cx.intents.extend(self.detail.as_ref().and_then(Detail::replay)),
            Some(RowEvent::Entered) => self.pane = Pane::Match,
            None => {}
        }
        if let (Some(side), Some(detail)) = (side, &mut self.detail) {
            detail.show(ui, cx, side);
        }
    }
}

fn show_reading(ui: &mut Ui, cx: &Cx<'_>, area: Rect) {
    message(ui, area, t!("reading-history"), |ui| {
        widgets::progress_bar(ui, t!("reading-history"), cx.store_view.progress().unwrap_or(1.0));
    });
}

fn show_invitation(ui: &mut Ui, cx: &mut Cx<'_>, area: Rect) {
    message(ui, area, t!("no-matches"), |ui| {
        note(ui, t!("no-matches-text"));
        if Button::new(t!("play-a-match")).icon(Icon::Play).primary(true).focus_by_default(true).show(ui) {
            cx.ask(cx.fresh_match(&cx.rules_of(Mode::default())));
        }
        if Button::new(t!("import-a-backup")).show(ui) {
            cx.ask(Intent::Pick(FileKind::Backup));
        }
    });
}

/// A small card in place of the table, with `more` under its heading.
fn message(ui: &mut Ui, area: Rect, heading: String, more: impl FnOnce(&mut Ui)) {
    widgets::region(ui, centred(area, MESSAGE), |ui| {
        widgets::card(ui, |ui| {
            ui.with_layout(Layout::top_down(Align::Center), |ui| {
                widgets::heading(ui, heading);
                more(ui);
            });
        });
    });
}
