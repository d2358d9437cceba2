//! The card with the figures and the chart.

use std::sync::Arc;

use egui::{Rect, Sides, Ui};

use super::chart::Chart;
use super::listing::Listing;
use crate::play::Setup;
use crate::play::stats::AVERAGE_OVER;
use crate::text;
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, cut_top, note, split_across};
use crate::words::{self, t};

/// A card at least this wide has room to explain the chart beside the list of rules.
const EXPLAINED_WIDTH: f32 = 520.0;

#[derive(Default)]
pub(super) struct ProgressCard {
    /// The rules of the chart that is being made, or else of the one shown.
    rules: Option<Setup>,
    chart: Option<Chart>,
    making: Option<Task<Chart>>,
}

impl ProgressCard {
    /// Turns the chart to a setup's rules.
    pub(super) fn follow(&mut self, cx: &Cx<'_>, listing: &Arc<Listing>, setup: Setup) {
        let is_charted = listing.setups.iter().any(|listed| listed.rules == setup.rules);
        if is_charted && self.rules.is_none_or(|shown| shown.rules != setup.rules) {
            self.rules = Some(setup);
            let listing = listing.clone();
            self.making = Some(cx.runner().call(move || Chart::new(&listing, setup)));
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
        self.show_figures(ui, cx, cut_top(&mut rest, size::TARGET), listing);
        let row = cut_top(&mut rest, size::TARGET);
        widgets::region(ui, row, |ui| self.show_rules(ui, cx, listing));
        let chart = self.chart.as_ref()?;
        let clicked = widgets::region(ui, rest, |ui| chart.show(ui, listing, selected))?;
        listing.rows.iter().position(|&index| index == clicked)
    }

    fn show_figures(&self, ui: &mut Ui, cx: &Cx<'_>, row: Rect, listing: &Listing) {
        let theme = cx.look.theme;
        let totals = listing.totals;
        let [best, median] = self.chart.as_ref().map(Chart::best_and_median).unwrap_or_default();
        let figures = [
            (t!("matches"), words::number(totals.matches as i64), theme.text),
            (t!("time-played"), text::clock(totals.played_ms), theme.text),
            (t!("lines"), words::number(totals.lines as i64), theme.text),
            (t!("best-listed"), best, theme.highlight),
            (t!("median"), median, theme.highlight),
        ];
        let places = split_across(row, figures.len());
        for ((caption, value, colour), rect) in figures.into_iter().zip(places) {
            widgets::figure(ui, rect, &caption, &value, size::LARGE, colour);
        }
    }

    fn show_rules(&mut self, ui: &mut Ui, cx: &Cx<'_>, listing: &Arc<Listing>) {
        let is_shown = |setup: &Setup| self.rules.is_some_and(|shown| shown.rules == setup.rules);
        let chosen = listing.setups.iter().position(is_shown).unwrap_or_default();
        let is_roomy = ui.available_width() >= EXPLAINED_WIDTH;
        let is_explained = is_roomy && self.chart.as_ref().is_some_and(Chart::has_a_line);
        let width = if is_roomy { ui.available_width() * 0.6 } else { ui.available_width() - size::GAP };
        let label = |index: usize| super::chart::name_of_rules(listing.setups[index]);
        let explain = |ui: &mut Ui| is_explained.then(|| note(ui, t!("chart-explained", count = AVERAGE_OVER)));
        let list = |ui: &mut Ui| widgets::drop_down(ui, &t!("chart-rules"), width, listing.setups.len(), chosen, label);
        let (_, picked) = Sides::new().height(size::TARGET).shrink_left().show(ui, explain, list);
        self.follow(cx, listing, listing.setups[picked]);
    }
}
