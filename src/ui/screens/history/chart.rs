//! Score over time, for one set of rules: scores under different rules never share an axis.

use egui::{Role, Sense, Ui};
use egui_plot::{Line, Plot, PlotPoint, PlotPoints, Points};
use jiff::tz::TimeZone;

use super::listing::Listing;
use crate::play::{Family, stats};
use crate::text;
use crate::ui::theme::Theme;
use crate::ui::widgets::{self, labels};

/// A longer series is cut into this many stretches, of which the highest and the lowest match are drawn.
const STRETCHES: usize = 500;
const HOVER_POINTS: f32 = 14.0;

/// The matches under one set of rules. x counts them in the order played, so a long break leaves no gap.
pub(super) struct Chart {
    pub rules: Family,
    pub best: String,
    pub median: String,
    /// The entry at each x.
    entries: Vec<u32>,
    dots: Vec<PlotPoint>,
    average: Vec<PlotPoint>,
}

/// A score, or in a race a time in seconds.
fn value(listing: &Listing, index: u32) -> Option<f64> {
    let summary = &listing.entry(index).summary;
    summary.merit().map(|merit| merit as f64 / if summary.setup.rules.is_race() { -1000.0 } else { 1.0 })
}

fn value_text(rules: Family, value: f64) -> String {
    if rules.is_race() {
        text::fine_clock((value * 1000.0).round() as u64)
    } else {
        text::grouped(value.round() as i64)
    }
}

impl Chart {
    pub(super) fn new(listing: &Listing, rules: Family) -> Self {
        let under_rules =
            listing.by_time.iter().copied().filter(|&index| listing.entry(index).summary.setup.rules == rules);
        let (entries, values): (Vec<_>, Vec<_>) =
            under_rules.filter_map(|index| Some((index, value(listing, index)?))).unzip();
        let averages = stats::moving_average(&values);
        let length = values.len().div_ceil(STRETCHES).max(1);
        let (mut dots, mut average) = (Vec::new(), Vec::new());
        for (start, (values, averages)) in (0..).step_by(length).zip(values.chunks(length).zip(averages.chunks(length)))
        {
            let points = || (start..).zip(values).map(|(x, &y): (u32, _)| PlotPoint::new(x, y));
            dots.extend(points().min_by(|a, b| a.y.total_cmp(&b.y)));
            dots.extend(points().max_by(|a, b| a.y.total_cmp(&b.y)).filter(|_| values.len() > 1));
            average.push(PlotPoint::new(start, averages.iter().sum::<f64>() / averages.len() as f64));
        }
        let best = values.iter().copied().reduce(if rules.is_race() { f64::min } else { f64::max });
        let [best, median] =
            [best, stats::median(values)].map(|value| value.map_or("none".into(), |value| value_text(rules, value)));
        Self { rules, best, median, entries, dots, average }
    }

    /// Fills the room left in `ui`. Returns the id of the match that was clicked.
    pub(super) fn show(&self, ui: &mut Ui, listing: &Listing, zone: &TimeZone, selected: Option<u32>) -> Option<u64> {
        if self.entries.is_empty() {
            widgets::note(ui, "Nothing to chart: no listed match under these rules reached its goal.");
            return None;
        }
        let theme = Theme::of(ui);
        let summary_at = |x: f64| self.entries.get(x as usize).map(|&index| &listing.entry(index).summary);
        let last = self.entries.len().saturating_sub(1);
        let time_at = |x: f64| {
            let summary = summary_at(x).filter(|_| x >= 0.0 && x.fract() == 0.0)?;
            Some(zone.to_datetime(text::timestamp(summary.ticket.started_at_ms)))
        };
        let [first_day, last_day] = [0, last].map(|x| time_at(x as f64).map(|time| time.date()));
        let format = if first_day == last_day { "%H:%M" } else { "%Y-%m-%d" };
        let marked =
            selected.and_then(|index| Some([self.entries.binary_search(&index).ok()? as f64, value(listing, index)?]));
        let marks = move |_| {
            let mut places: Vec<_> = [1, 5, 9].map(|tenths| (last * tenths + 5) / 10).into();
            places.dedup();
            places.into_iter().map(|x| egui_plot::GridMark { value: x as f64, step_size: last.max(1) as f64 }).collect()
        };
        let plot = Plot::new(("progress", self.rules))
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .show_grid([false, true])
            .grid_color(theme.outline)
            .y_grid_spacer(round_marks)
            .set_margin_fraction(egui::vec2(0.03, 0.14))
            .include_x(-0.5)
            .include_x(last as f64 + 0.5)
            .include_y(0.0)
            .min_size(egui::Vec2::splat(30.0))
            .sense(Sense::CLICK)
            .x_grid_spacer(marks)
            .x_axis_formatter(|mark, _| {
                time_at(mark.value).map_or(String::new(), |time| time.strftime(format).to_string())
            })
            .y_axis_formatter(|mark, _| {
                if mark.value.fract() == 0.0 { value_text(self.rules, mark.value) } else { String::new() }
            });
        ui.style_mut().override_font_id = Some(egui::FontId::proportional(12.0));
        let shown = plot.show(ui, |plot| {
            let radius = if self.dots.len() > 150 { 1.5 } else { 3.0 };
            plot.points(
                Points::new("Matches", PlotPoints::Borrowed(&self.dots))
                    .radius(radius)
                    .color(theme.focus)
                    .allow_hover(false),
            );
            plot.line(
                Line::new("Average", PlotPoints::Borrowed(&self.average))
                    .width(2.0)
                    .color(theme.highlight)
                    .allow_hover(false),
            );
            plot.points(
                Points::new("Selected", Vec::from_iter(marked))
                    .radius(6.0)
                    .filled(false)
                    .color(theme.text)
                    .allow_hover(false),
            );
        });
        widgets::describe(
            &shown.response,
            Role::Image,
            &format!("Chart of {} matches under {}", self.entries.len(), crate::ui::old_words::rules_text(self.rules)),
        );

        let pointer = shown.response.hover_pos()?;
        let distances = self.dots.iter().map(|dot| (dot, shown.transform.position_from_point(dot)));
        let (dot, at) = distances.min_by(|a, b| a.1.distance_sq(pointer).total_cmp(&b.1.distance_sq(pointer)))?;
        let summary = summary_at(dot.x).filter(|_| at.distance(pointer) <= HOVER_POINTS)?;
        ui.painter().circle_filled(at, 5.0, theme.text);
        let when = text::local_time(summary.ticket.started_at_ms, zone);
        let name = format!("{} by {}, {when}", labels::merit(summary), text::printable(&summary.ticket.player));
        egui::Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), shown.response.id, at).gap(12.0).show(|ui| {
            match listing.history.note(summary).as_str() {
                "" => ui.label(name),
                note => ui.label(format!("{name} ({note})")),
            }
        });
        shown.response.clicked().then_some(summary.ticket.id)
    }
}

/// Three to five marks at round numbers. egui_plot's own are powers of ten, which leave a low chart with one or none.
fn round_marks(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (low, high) = input.bounds;
    let rough = ((high - low) / 5.0).max(1.0);
    let power = 10f64.powf(rough.log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power);
    let mark = |index: i64| egui_plot::GridMark { value: index as f64 * step, step_size: 10.0 * (high - low) };
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(mark).collect()
}
