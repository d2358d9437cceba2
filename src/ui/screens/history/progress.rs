//! The card with the figures and the chart.

use std::sync::Arc;

use egui::{Align2, Color32, Rect, Role, Ui};

use super::chart::HistoryChart;
use super::listing::Listing;
use crate::play::Setup;
use crate::play::stats::AVERAGE_OVER;
use crate::text;
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, cut_bottom, cut_right, cut_top, fitted_line, split_across};
use crate::words::{self, t};

/// A card at least this wide has the top result and the median beside the list of rules, not under it.
const ONE_ROW_WIDTH: f32 = 520.0;
const RESULTS_WIDTH: f32 = 210.0;
const CAPTION_HEIGHT: f32 = 16.0;

#[derive(Default)]
pub(super) struct ProgressCard {
    /// The rules of the chart that is being made, or else of the one shown.
    rules: Option<Setup>,
    chart: Option<HistoryChart>,
    making: Option<Task<HistoryChart>>,
}

impl ProgressCard {
    pub(super) fn follow(&mut self, cx: &Cx<'_>, listing: &Arc<Listing>, setup: &Setup) {
        let is_charted = listing.setups.iter().any(|listed| listed.rules == setup.rules);
        if is_charted && self.rules.as_ref().is_none_or(|shown| shown.rules != setup.rules) {
            self.rules = Some(setup.clone());
            let (listing, setup) = (listing.clone(), setup.clone());
            self.making = Some(cx.runner().call(move || HistoryChart::new(&listing, setup)));
        }
    }

    /// `selected` is an index into the history's entries. Returns the row of a match that was clicked in the chart.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        card: Rect,
        listing: &Arc<Listing>,
        selected: Option<u32>,
    ) -> Option<usize> {
        if let Some(chart) = Task::finished(&mut self.making) {
            self.chart = Some(chart);
        }
        widgets::paint_card(ui, card);
        let mut rest = card.shrink(size::GAP);
        show_figures(ui, cut_top(&mut rest, size::TARGET), totals(listing), cx.look.theme.text);
        if listing.setups.is_empty() {
            let rating = &cx.progress()?.puzzles;
            widgets::scrolling(ui, rest, "rating", |ui| super::rating::show(ui, rating));
            return None;
        }
        // The totals are of every listed match. What follows is only of those under the chosen rules.
        let mut row = cut_top(&mut rest, size::TARGET);
        let results = if row.width() >= ONE_ROW_WIDTH {
            cut_right(&mut row, RESULTS_WIDTH)
        } else {
            cut_top(&mut rest, size::TARGET)
        };
        widgets::region(ui, row, |ui| self.show_rules(ui, cx, listing));
        let chart = self.chart.as_ref()?;
        let [best, median] = chart.best_and_median();
        show_figures(ui, results, [(t!("best-listed"), best), (t!("median"), median)], cx.look.theme.highlight);
        if chart.has_a_line() {
            let caption = cut_bottom(&mut rest, CAPTION_HEIGHT);
            let text = t!("chart-explained", count = AVERAGE_OVER);
            widgets::describe_area(ui, caption, Role::Label, &text);
            let font = size::regular(size::SMALL);
            fitted_line(ui.painter(), caption, Align2::CENTER_CENTER, &text, font, cx.look.theme.muted);
        }
        let clicked = widgets::region(ui, rest, |ui| chart.show(ui, listing, selected))?;
        listing.rows.iter().position(|&index| index == clicked)
    }

    fn show_rules(&mut self, ui: &mut Ui, cx: &Cx<'_>, listing: &Arc<Listing>) {
        let is_shown = |setup: &Setup| self.rules.as_ref().is_some_and(|shown| shown.rules == setup.rules);
        let chosen = listing.setups.iter().position(is_shown).unwrap_or_default();
        let label = |index: usize| super::chart::name_of_rules(&listing.setups[index]);
        let width = ui.available_width();
        let picked = widgets::drop_down(ui, ("rules", &t!("chart-rules")), width, listing.setups.len(), chosen, label);
        self.follow(cx, listing, &listing.setups[picked]);
    }
}

fn totals(listing: &Listing) -> [(String, String); 3] {
    [
        (t!("matches"), words::number(listing.totals.matches as i64)),
        (t!("time-played"), text::clock(listing.totals.played_ms)),
        (t!("lines"), words::number(listing.totals.lines as i64)),
    ]
}

/// Each figure is a caption and a value.
fn show_figures<const COUNT: usize>(ui: &mut Ui, row: Rect, figures: [(String, String); COUNT], colour: Color32) {
    for ((caption, value), rect) in figures.into_iter().zip(split_across(row, COUNT)) {
        widgets::figure(ui, rect, &caption, &value, size::LARGE, colour);
    }
}
