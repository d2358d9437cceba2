//! Score over time, for one set of rules: scores under different rules never share an axis.

use egui::{Role, Sense, Ui, Vec2, vec2};
use egui_plot::{GridInput, GridMark, Line, Plot, PlotPoint, PlotPoints, PlotResponse, Points};

use super::listing::Listing;
use crate::play::{Mode, Origin, Setup, Summary, stats};
use crate::text;
use crate::ui::look::{Theme, size};
use crate::ui::widgets;
use crate::words::{self, t};

/// A longer series is cut into this many stretches, of which the highest and the lowest match are drawn.
const STRETCHES: usize = 500;
/// With more dots than this, they are drawn small.
const MANY_DOTS: usize = 150;
/// How near a dot the pointer must be, in points.
const REACH: f32 = size::TARGET / 2.0;

/// About what the scores at the left take, and a date with a gap beside it.
const Y_AXIS_WIDTH: f32 = 60.0;
const DATE_WIDTH: f32 = 84.0;

/// The daily match shares a chart with `standard`, whose rules it has.
pub(super) fn name_of_rules(setup: &Setup) -> String {
    let setup = if setup.occasion.is_daily_match() {
        Setup { mode: Mode::Standard, ..setup.with_seed(0) }
    } else {
        setup.clone()
    };
    t!("fact", name = words::title(&setup), value = words::rules_in_full(&setup))
}

/// The matches under one set of rules. x counts them in the order played, so a long break leaves no gap.
pub(super) struct HistoryChart {
    setup: Setup,
    best: Option<f64>,
    median: Option<f64>,
    /// The index of the history's entry at each x.
    entries: Vec<u32>,
    dots: Vec<PlotPoint>,
    average: Vec<PlotPoint>,
}

/// A score, or in a race a time in seconds.
fn value_of(summary: &Summary) -> Option<f64> {
    let merit = summary.merit()? as f64;
    Some(if summary.setup.rules.is_race() { -merit / 1000.0 } else { merit })
}

impl HistoryChart {
    pub(super) fn new(listing: &Listing, setup: Setup) -> Self {
        // Practice begins with the moves of another match, which would then be counted twice.
        let is_charted =
            |summary: &Summary| summary.setup.rules == setup.rules && summary.meta.origin != Origin::Practice;
        let under_rules = listing.by_time.iter().copied().filter(|&index| is_charted(listing.summary(index)));
        let (entries, values): (Vec<_>, Vec<_>) =
            under_rules.filter_map(|index| Some((index, value_of(listing.summary(index))?))).unzip();
        let averages = stats::moving_average(&values);
        let length = values.len().div_ceil(STRETCHES).max(1);
        let mut dots = Vec::new();
        let mut average = Vec::new();
        for (number, (stretch, its_averages)) in values.chunks(length).zip(averages.chunks(length)).enumerate() {
            let start = (number * length) as u32;
            let points = (start..).zip(stretch).map(|(x, &y)| PlotPoint::new(x, y));
            dots.extend(points.clone().min_by(|a, b| a.y.total_cmp(&b.y)));
            if stretch.len() > 1 {
                dots.extend(points.max_by(|a, b| a.y.total_cmp(&b.y)));
            }
            average.push(PlotPoint::new(start, its_averages.iter().sum::<f64>() / its_averages.len() as f64));
        }
        let best = values.iter().copied().reduce(if setup.rules.is_race() { f64::min } else { f64::max });
        Self { setup, best, median: stats::median(values), entries, dots, average }
    }

    pub(super) fn has_a_line(&self) -> bool {
        self.average.len() > 1
    }

    pub(super) fn best_and_median(&self) -> [String; 2] {
        [self.best, self.median].map(|value| value.map_or_else(|| t!("none-yet"), |value| self.value_text(value)))
    }

    fn value_text(&self, value: f64) -> String {
        if self.setup.rules.is_race() {
            words::fine_clock((value * 1000.0).round() as u64)
        } else {
            words::number(value.round() as i64)
        }
    }

    /// Fills the room left in `ui`. Returns the match clicked. The result and `selected` index the history's entries.
    pub(super) fn show(&self, ui: &mut Ui, listing: &Listing, selected: Option<u32>) -> Option<u32> {
        if self.entries.is_empty() {
            widgets::note(ui, t!("nothing-to-chart"));
            return None;
        }
        let theme = Theme::of(ui);
        let marked = selected.and_then(|index| {
            Some([self.entries.binary_search(&index).ok()? as f64, value_of(listing.summary(index))?])
        });
        ui.style_mut().override_font_id = Some(size::regular(size::SMALL - 1.0));
        let shown = self.plot(listing, theme, ui.available_width()).show(ui, |plot| {
            let radius = if self.dots.len() > MANY_DOTS { 1.5 } else { 3.0 };
            plot.points(
                Points::new("", PlotPoints::Borrowed(&self.dots)).radius(radius).color(theme.focus).allow_hover(false),
            );
            plot.line(
                Line::new("", PlotPoints::Borrowed(&self.average)).width(2.0).color(theme.highlight).allow_hover(false),
            );
            plot.points(
                Points::new("", Vec::from_iter(marked)).radius(6.0).filled(false).color(theme.text).allow_hover(false),
            );
        });
        let name = t!("chart-name", count = self.entries.len(), rules = name_of_rules(&self.setup));
        widgets::describe(&shown.response, Role::Image, &name);
        self.name_nearest_dot(ui, &shown, listing).filter(|_| shown.response.clicked())
    }

    /// A plot that stands still, with dates along the bottom.
    fn plot<'a>(&'a self, listing: &'a Listing, theme: Theme, width: f32) -> Plot<'a> {
        let last = self.entries.len() - 1;
        let time_at =
            |x: usize| listing.zone.to_datetime(text::timestamp(listing.summary(self.entries[x]).meta.started_at_ms));
        let is_one_day = time_at(0).date() == time_at(last).date();
        let label = move |when: jiff::civil::DateTime| {
            if is_one_day { words::time_of_day(when) } else { words::date(when.date()) }
        };
        let near_both_ends_and_the_middle = move |_| {
            let mut places = [15, 50, 85].map(|percent| (last * percent + 50) / 100).to_vec();
            // Few matches may put two dates too close to read. The middle one gives way.
            let apart = |a: usize, b: usize| (b - a) as f32 / (last + 1) as f32 * (width - Y_AXIS_WIDTH) >= DATE_WIDTH;
            if !apart(places[0], places[1]) || !apart(places[1], places[2]) {
                places.remove(1);
            }
            places.dedup();
            places.into_iter().map(|x| GridMark { value: x as f64, step_size: last.max(1) as f64 }).collect()
        };
        Plot::new(("progress", self.setup.rules))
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
            .set_margin_fraction(vec2(0.03, 0.14))
            .include_x(-0.5)
            .include_x(last as f64 + 0.5)
            .include_y(0.0)
            .min_size(Vec2::splat(size::FIGURE))
            .sense(Sense::CLICK)
            .x_grid_spacer(near_both_ends_and_the_middle)
            .y_grid_spacer(round_marks)
            .x_axis_formatter(move |mark, _| label(time_at((mark.value as usize).min(last))))
            .y_axis_formatter(
                |mark, _| if mark.value.fract() == 0.0 { self.value_text(mark.value) } else { String::new() },
            )
    }

    /// Shows a tooltip for the dot near the pointer, if any, and returns the index of its entry.
    fn name_nearest_dot(&self, ui: &Ui, shown: &PlotResponse<()>, listing: &Listing) -> Option<u32> {
        let pointer = shown.response.hover_pos().or(shown.response.interact_pointer_pos())?;
        let on_screen = self.dots.iter().map(|dot| (dot, shown.transform.position_from_point(dot)));
        let (dot, at) = on_screen.min_by(|(_, a), (_, b)| a.distance_sq(pointer).total_cmp(&b.distance_sq(pointer)))?;
        let &index = self.entries.get(dot.x as usize).filter(|_| at.distance(pointer) <= REACH)?;

        let summary = listing.summary(index);
        let merit = words::merit(summary);
        let player = text::printable(&summary.meta.player);
        let when = words::local_time(summary.meta.started_at_ms, &listing.zone);
        let name = match listing.notes.of(summary) {
            Some(note) => t!("dot-with-note", merit = merit, player = player, when = when, note = words::note(note)),
            None => t!("dot", merit = merit, player = player, when = when),
        };
        ui.painter().circle_filled(at, 5.0, Theme::of(ui).text);
        egui::Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), shown.response.id, at)
            .gap(size::PAD)
            .show(|ui| ui.label(name));
        Some(index)
    }
}

/// Three to five marks at round numbers. egui_plot's own are powers of ten, which leave a low chart with one or none.
fn round_marks(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let rough = ((high - low) / 5.0).max(1.0);
    let power = 10f64.powf(rough.log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power);
    // egui_plot fades the marks whose step it takes to be small, so each claims a large one.
    let mark = |index: i64| GridMark { value: index as f64 * step, step_size: 10.0 * (high - low) };
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(mark).collect()
}
