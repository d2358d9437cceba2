//! The history screen: filters, figures, a chart and a table, with the selected match beside them.

mod chart;
mod detail;
mod export;
mod filters;
mod listing;
mod table;

use std::sync::Arc;

use egui::{Align, Layout, Rect, Ui, vec2};
use jiff::tz::TimeZone;

use self::chart::Chart;
use self::detail::Detail;
use self::export::Export;
use self::filters::Filters;
use self::listing::{Listing, Order};
use crate::play::Mode;
use crate::play::stats::AVERAGE_OVER;
use crate::text::{self, grouped};
use crate::ui::legacy::History;
use crate::ui::records::Records;
use crate::ui::theme::{CONTROL_HEIGHT, LARGE, RADIUS, Theme};
use crate::ui::widgets::{self, Button, Icon, card_at, cut_left, cut_right, cut_top, note, region, shares, styled};
use crate::ui::{Cx, Intent, keyboard};

pub(crate) struct HistoryScreen {
    zone: TimeZone,
    filters: Filters,
    order: Order,
    listing: Option<Listing>,
    chart: Option<Chart>,
    /// The selected row, and its match.
    selected: Option<(usize, Detail)>,
    /// The table has yet to scroll to the selected row.
    reveal: bool,
    export: Option<Export>,
}

impl Default for HistoryScreen {
    fn default() -> Self {
        let (zone, filters, order) = (TimeZone::system(), Filters::default(), Order::default());
        Self { zone, filters, order, listing: None, chart: None, selected: None, reveal: false, export: None }
    }
}

impl HistoryScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, records: &Records) {
        let mut rest = Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(1100.0, 900.0)));
        let mut top = cut_top(&mut rest, 40.0);
        if widgets::header(ui, cut_left(&mut top, 220.0), "History") {
            cx.ask(Intent::Back);
        }
        let Some(history) = &records.history else {
            return message(ui, rest, "Reading the history", "", |ui| {
                widgets::progress_bar(ui, "Reading", records.progress().unwrap_or(0.0))
            });
        };
        let listing = self.current_listing(ui, cx, history);
        self.show_export(ui, cx, top, &listing);
        if history.entries.is_empty() {
            message(
                ui,
                rest,
                "No matches yet",
                "Every match you finish is kept here, with its replay and a chart of your progress.",
                |ui| {
                    let play = Button::new("Play a match").icon(Icon::Play).primary(true).size(200.0, 44.0).show(ui);
                    keyboard::focus_by_default(&play);
                    cx.intents.extend(play.clicked().then(|| Intent::Start(cx.new_setup(Mode::default()))));
                },
            );
        } else {
            self.show_matches(ui, cx, rest, &listing);
        }
        if listing.filter != self.filters.filter || listing.order != self.order {
            ui.request_repaint();
        }
        self.listing = Some(listing);
    }

    /// Takes out the listing, made anew if the history, the filter or the order has changed.
    fn current_listing(&mut self, ui: &Ui, cx: &Cx<'_>, history: &Arc<History>) -> Listing {
        let is_current = |old: &Listing| {
            Arc::ptr_eq(&old.history, history) && old.filter == self.filters.filter && old.order == self.order
        };
        let resorted = self.listing.as_ref().is_some_and(|old| old.order != self.order);
        self.listing.take().filter(is_current).unwrap_or_else(|| {
            let listing = Listing::new(history.clone(), self.filters.filter.clone(), self.order, &self.zone);
            let kept = self
                .selected
                .as_ref()
                .filter(|_| !resorted)
                .and_then(|(_, detail)| listing.row_of(detail.summary.ticket.id));
            self.chart = None;
            self.select(ui, cx, &listing, kept.unwrap_or(0));
            listing
        })
    }

    /// Selects a row, and turns the chart to that match's rules.
    fn select(&mut self, ui: &Ui, cx: &Cx<'_>, listing: &Listing, row: usize) {
        let entry = listing.rows.get(row).map(|&index| listing.entry(index));
        let old = self.selected.take().map(|(_, detail)| detail);
        let Some(entry) = entry else { return };
        let detail = old
            .filter(|old| old.summary == entry.summary)
            .unwrap_or_else(|| Detail::open(ui, cx.folders, &listing.history, entry));
        if self.chart.as_ref().is_none_or(|chart| chart.rules != entry.summary.setup.rules) {
            self.chart = Some(Chart::new(listing, entry.summary.setup.rules));
        }
        (self.selected, self.reveal) = (Some((row, detail)), true);
        ui.request_repaint();
    }

    fn show_export(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut top: Rect, listing: &Listing) {
        let mut buttons = cut_right(&mut top, 228.0).shrink2(vec2(0.0, 3.0));
        for (label, extension) in [("Export CSV", "csv"), ("Export JSON", "json")] {
            if Button::new(label).enabled(!listing.rows.is_empty()).at(ui, cut_left(&mut buttons, 110.0)).clicked() {
                self.export = Some(Export::new(extension, cx));
            }
        }
        let warnings = crate::words::skipped(&listing.history.skipped);
        if !warnings.is_empty() {
            note(&mut widgets::row_from_right(ui, top), "Part of the file could not be read.")
                .on_hover_text(warnings.join("\n"));
        }
        self.export.take_if(|export| !export.show(ui, cx, listing));
    }

    fn show_matches(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut rest: Rect, listing: &Listing) {
        let side = cut_right(&mut rest, 228.0);
        let used = region(ui, rest, |ui| {
            self.filters.show(ui, &listing.players, cx.today);
            ui.min_rect().height()
        });
        cut_top(&mut rest, used);
        if listing.rows.is_empty() {
            return message(ui, rest.with_max_x(side.max.x), "No match fits these filters", "", |ui| {
                if Button::new("Show all matches").width(200.0).show(ui).clicked() {
                    self.filters = Filters::default();
                }
            });
        }
        let progress_height = (rest.height() * 0.46).clamp(190.0, 290.0);
        let clicked = self.show_progress(ui, cut_top(&mut rest, progress_height), listing);
        ui.painter().rect_filled(rest, RADIUS + 2, Theme::of(ui).card);
        let (selected, reveal) = (self.selected.as_ref().map(|(row, _)| *row), std::mem::take(&mut self.reveal));
        let table::Asked { moved, replay } = region(ui, rest.shrink2(vec2(10.0, 6.0)), |ui| {
            table::show(ui, listing, &self.zone, &mut self.order, selected, reveal)
        });
        if let Some(row) = moved.or(clicked.and_then(|id| listing.row_of(id))) {
            self.select(ui, cx, listing, row);
        }
        if let Some((_, detail)) = &mut self.selected {
            cx.intents.extend(replay.then(|| detail.replay(false)).flatten());
            card_at(ui, side, "detail", |ui| detail.show(ui, cx, &self.zone, side.height() - 28.0));
        }
    }

    /// The figures and the chart. Returns the id of a match clicked in the chart.
    fn show_progress(&mut self, ui: &mut Ui, card: Rect, listing: &Listing) -> Option<u64> {
        let (chart, theme) = (self.chart.as_mut()?, Theme::of(ui));
        ui.painter().rect_filled(card, RADIUS + 2, theme.card);
        let mut rest = card.shrink(10.0);
        let (mut row, totals) = (cut_top(&mut rest, 40.0), listing.totals);
        let figures = [
            ("Matches", grouped(totals.matches as i64), theme.text),
            ("Time played", text::clock(totals.played_ms), theme.text),
            ("Lines", grouped(totals.lines as i64), theme.text),
            ("Best listed", chart.best.clone(), theme.highlight),
            ("Median", chart.median.clone(), theme.highlight),
        ];
        let width = shares(row.width(), figures.len());
        for (caption, value, colour) in figures {
            widgets::figure(ui, cut_left(&mut row, width), caption, &value, LARGE + 2.0, colour);
        }
        let mut row = widgets::row_from_right(ui, cut_top(&mut rest, CONTROL_HEIGHT - 4.0));
        let chosen = listing.rules.iter().position(|rules| *rules == chart.rules).unwrap_or_default();
        let picked = widgets::drop_down(&mut row, "Rules of the chart", 200.0, listing.rules.len(), chosen, |index| {
            crate::ui::old_words::rules_text(listing.rules[index])
        });
        note(&mut row, format!("Best, median, scores and {AVERAGE_OVER}-match average for"));
        if picked != chosen {
            *chart = Chart::new(listing, listing.rules[picked]);
        }
        let selected = self.selected.as_ref().map(|(row, _)| listing.rows[*row]);
        region(ui, rest, |ui| chart.show(ui, listing, &self.zone, selected))
    }
}

/// A card in place of the table, with `more` under its text.
fn message(ui: &mut Ui, area: Rect, heading: &str, body: &str, more: impl FnOnce(&mut Ui)) {
    ui.painter().rect_filled(area, RADIUS + 2, Theme::of(ui).card);
    region(ui, Rect::from_center_size(area.center(), vec2(340.0, 150.0)), |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.label(styled(heading, LARGE + 2.0, Theme::of(ui).text));
            if !body.is_empty() {
                note(ui, body);
            }
            more(ui);
        });
    });
}
