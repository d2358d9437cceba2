//! A month of days, each with what it has earned.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::{day_of, is_offered};
use crate::play::progress::{Day, Medal};
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Icon, cut_left, cut_right, fitted_line, trophies};
use crate::words::{self, t};

const WEEK: usize = 7;
const MOST_WEEKS: usize = 6;
const WEEKDAYS_HEIGHT: f32 = 16.0;
/// The width of the rings round a day that kept the streak and round the chosen day.
const RING: f32 = 2.5;
/// The smallest size at which every day is large enough for a finger.
pub(super) const SMALLEST: Vec2 = vec2(
    WEEK as f32 * size::TARGET + 2.0 * size::TIGHT,
    (MOST_WEEKS + 1) as f32 * size::TARGET + WEEKDAYS_HEIGHT + 2.0 * size::TIGHT,
);

#[derive(Default)]
pub(super) struct Calendar {
    /// The first day of the month on show, if that is not the chosen day's.
    month: Option<Date>,
}

impl Calendar {
    /// Returns the day that was pressed.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, card: Rect, chosen: Date) -> Option<Date> {
        widgets::paint_card(ui, card);
        let month = self.month.unwrap_or(chosen.first_of_month());
        let area = card.shrink(size::TIGHT);
        let (heading, rest) = area.split_top_bottom_at_y(area.top() + size::TARGET);
        let (weekdays, days) = rest.split_top_bottom_at_y(rest.top() + WEEKDAYS_HEIGHT);
        self.show_heading(ui, cx, heading, month);

        let first_place = month.weekday().to_monday_zero_offset() as usize;
        let weeks = (first_place + month.days_in_month() as usize).div_ceil(WEEK);
        let step = (days.size() / vec2(WEEK as f32, weeks as f32)).floor();
        let left = days.center().x - step.x * WEEK as f32 / 2.0;
        for (column, weekday) in Weekday::Monday.cycle_forward().take(WEEK).enumerate() {
            let start = left + column as f32 * step.x;
            let rect = Rect::from_x_y_ranges(start..=start + step.x, weekdays.y_range());
            let name = words::short_weekday(weekday);
            fitted_line(
                ui.painter(),
                rect,
                Align2::CENTER_CENTER,
                &name,
                size::regular(size::SMALL),
                cx.look.theme.muted,
            );
        }
        let mut pressed = None;
        for (place, date) in (first_place..).zip(month.series(1.day()).take(month.days_in_month() as usize)) {
            let corner = egui::pos2(left, days.top()) + vec2((place % WEEK) as f32, (place / WEEK) as f32) * step;
            if show_day(ui, cx, Rect::from_min_size(corner, step), date, date == chosen) {
                pressed = Some(date);
            }
        }
        pressed
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &Cx<'_>, mut row: Rect, month: Date) {
        let ways = [
            (-1, Icon::Back, t!("earlier-month"), cut_left(&mut row, size::TARGET)),
            (1, Icon::Forward, t!("later-month"), cut_right(&mut row, size::TARGET)),
        ];
        for (months, icon, name, rect) in ways {
            let other = month.checked_add(months.months()).ok().filter(|&first| is_offered(cx, first));
            if Button::icon_only(icon, name).enabled(other.is_some()).show_at(ui, rect) {
                self.month = other;
                ui.request_repaint();
            }
        }
        let name = words::month(month);
        widgets::announce(&widgets::describe_area(ui, row, Role::Heading, &name));
        fitted_line(ui.painter(), row, Align2::CENTER_CENTER, &name, size::bold(size::LARGE), cx.look.theme.text);
    }
}

/// Returns whether the day was pressed.
fn show_day(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, date: Date, is_chosen: bool) -> bool {
    let theme = cx.look.theme;
    let number = date.day().to_string();
    if !is_offered(cx, date) {
        fitted_line(ui.painter(), rect, Align2::CENTER_CENTER, &number, size::regular(size::SMALL), theme.muted);
        return false;
    }
    let day = day_of(cx, date);
    let response = ui.interact(rect, ui.make_persistent_id(date), Sense::click());
    let is_waiting = cx.waiting(|setup| setup.occasion.day().is_some_and(|(day, _)| day == date)).is_some();
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, words::day_in_calendar(date, day, is_waiting))
    });

    let face = rect.shrink(1.5);
    let is_kept = day.on_time.is_any();
    let (fill, ink) = if is_kept { (theme.well, theme.highlight) } else { (theme.control, theme.text) };
    ui.painter().rect_filled(face, size::RADIUS, if response.hovered() { theme.control_hovered } else { fill });
    if is_kept {
        let ring = if is_chosen { face.shrink(RING) } else { face };
        ui.painter().rect_stroke(ring, size::RADIUS, (RING, theme.accent), StrokeKind::Inside);
    }
    if is_chosen {
        ui.painter().rect_stroke(face, size::RADIUS, (RING, theme.text), StrokeKind::Inside);
    }
    paint_earnings(ui, face.shrink(2.0), &number, day, ink);
    if is_waiting {
        Icon::Play.paint(ui.painter(), face.right_top() + vec2(-size::GAP, size::GAP), size::PAD, theme.highlight);
    }
    response.clicked()
}

/// The day's number, and under it its stars and medal, and whether they came late.
fn paint_earnings(ui: &Ui, face: Rect, number: &str, day: Day, ink: egui::Color32) {
    let painter = ui.painter();
    if !day.best.is_any() {
        fitted_line(painter, face, Align2::CENTER_CENTER, number, size::bold(size::BODY), ink);
        return;
    }
    let is_late = !day.on_time.is_any();
    let (above, below) = face.split_top_bottom_at_fraction(if is_late { 0.4 } else { 0.55 });
    let (marks, foot) = below.split_top_bottom_at_fraction(if is_late { 0.5 } else { 0.8 });
    fitted_line(painter, above, Align2::CENTER_CENTER, number, size::bold(size::SMALL), ink);
    if is_late {
        fitted_line(painter, foot, Align2::CENTER_CENTER, &t!("late"), size::regular(size::TINY + 1.0), ink);
    }

    let medal = day.best.score.and_then(Medal::for_score);
    let side = face.width().min(face.height()) / 4.2;
    let count = day.best.stars + u8::from(medal.is_some());
    let mut places =
        (0..count).map(|index| marks.center() + vec2((f32::from(index) - f32::from(count - 1) / 2.0) * side, 0.0));
    for place in places.by_ref().take(day.best.stars.into()) {
        trophies::paint_star(painter, place, side, true, ink);
    }
    if let Some((medal, place)) = medal.zip(places.next()) {
        trophies::paint_medal(painter, place, side * 1.3, medal, 1.0);
    }
}
