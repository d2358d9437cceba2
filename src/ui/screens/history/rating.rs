//! The card with the player's puzzle rating, and its graph.

use egui::{Align2, Pos2, Role, Ui, vec2};

use crate::play::PuzzleRating;
use crate::ui::look::{Theme, size};
use crate::ui::widgets::{self, cut_left, fact, fitted_line, note};
use crate::words::{self, t};

const HEIGHT: f32 = 110.0;
const SCALE_WIDTH: f32 = 36.0;
/// The scale begins and ends at a multiple of this.
const ROUND: i16 = 100;
/// Of a longer curve, only this many ratings are drawn, evenly spread.
const MOST_POINTS: usize = 300;

pub(super) fn show(ui: &mut Ui, rating: &PuzzleRating) {
    if rating.curve().is_empty() {
        widgets::heading(ui, t!("puzzle-rating"));
        note(ui, t!("rating-explained"));
        return;
    }
    widgets::heading(ui, t!("fact", name = t!("puzzle-rating"), value = words::rating(rating)));
    show_graph(ui, rating.curve());
    ui.spacing_mut().item_spacing.y = size::TIGHT;
    fact(ui, &t!("rating-solved"), &t!("part-of", part = rating.passes(), whole = rating.curve().len()));
    if rating.missed() > 0 {
        fact(ui, &t!("rating-to-come-back"), &words::number(rating.missed() as i64));
    }
    if rating.is_provisional() {
        note(ui, t!("rating-provisional"));
    }
}

/// The line begins at a newcomer's rating.
fn show_graph(ui: &mut Ui, curve: &[i16]) {
    let theme = Theme::of(ui);
    let count = curve.len().min(MOST_POINTS);
    let spread = (1..=count).map(|index| curve[index * curve.len() / count - 1]);
    let ratings = Vec::from_iter([PuzzleRating::default().rating()].into_iter().chain(spread));
    let (lowest, highest) =
        ratings.iter().fold((i16::MAX, i16::MIN), |(low, high), &next| (low.min(next), high.max(next)));
    let [bottom, top] = [lowest.div_euclid(ROUND), highest.div_euclid(ROUND) + 1].map(|hundreds| hundreds * ROUND);

    let (_, mut plot) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let name = t!("rating-graph", lowest = lowest.to_string(), highest = highest.to_string());
    widgets::describe_area(ui, plot, Role::Image, &name);
    let scale = cut_left(&mut plot, SCALE_WIDTH);
    let plot = plot.shrink2(vec2(size::TIGHT, size::GAP));
    let painter = ui.painter();
    for (mark, align, y) in [(top, Align2::RIGHT_TOP, plot.top()), (bottom, Align2::RIGHT_BOTTOM, plot.bottom())] {
        fitted_line(painter, scale, align, &mark.to_string(), size::regular(size::SMALL), theme.muted);
        painter.hline(plot.x_range(), y, (1.0, theme.outline));
    }
    let place = |(index, &rating): (usize, &i16)| {
        plot.lerp_inside(vec2(index as f32 / count as f32, f32::from(top - rating) / f32::from(top - bottom)))
    };
    let line: Vec<Pos2> = ratings.iter().enumerate().map(place).collect();
    painter.circle_filled(line[count], size::TIGHT, theme.highlight);
    painter.line(line, (2.0, theme.highlight));
}
