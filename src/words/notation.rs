//! Numbers and dates in figures, as the spoken language writes them.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{spoken, t};
use crate::language::Language;
use crate::text;

const NO_BREAK_SPACE: &str = "\u{a0}";

/// `−12,345`.
pub(crate) fn number(number: i64) -> String {
    let separator = match spoken() {
        Language::English => ",",
        Language::Spanish if number.unsigned_abs() < 10_000 => "",
        Language::German | Language::Spanish | Language::Portuguese => ".",
        Language::French | Language::Russian => NO_BREAK_SPACE,
    };
    text::grouped(number).replace(',', separator)
}

/// `100, 300, 500`.
pub(crate) fn numbers(numbers: &[i64]) -> String {
    numbers.iter().copied().map(number).collect::<Vec<_>>().join(", ")
}

/// A fraction that was written with a point, such as `0.5`.
pub(crate) fn decimal(with_point: &str) -> String {
    match spoken() {
        Language::English => with_point.into(),
        Language::German | Language::Spanish | Language::French | Language::Portuguese | Language::Russian => {
            with_point.replace('.', ",")
        }
    }
}

/// `1:05.27`, for races.
pub(crate) fn fine_clock(ms: u64) -> String {
    decimal(&text::fine_clock(ms))
}

/// `2026-12-25`.
pub(crate) fn date(date: Date) -> String {
    let [year, month, day] = ["%Y", "%m", "%d"].map(|part| date.strftime(part).to_string());
    t!("date-in-figures", year = year, month = month, day = day)
}

/// `14:30`.
pub(crate) fn time_of_day(when: DateTime) -> String {
    when.strftime("%H:%M").to_string()
}

/// `2026-12-25 14:30` in `zone`.
pub(crate) fn local_time(ms: i64, zone: &TimeZone) -> String {
    let when = zone.to_datetime(text::timestamp(ms));
    t!("date-and-time", date = date(when.date()), time = time_of_day(when))
}

/// Reads a date that is typed as [`date`] writes it, or with the year first.
pub(crate) fn read_date(typed: &str) -> Option<Date> {
    let typed = typed.trim();
    // In English, 01/02/2026 is in January for some and in February for others.
    let day_first = || {
        let parts: Vec<_> = typed.split(['.', '/', '-']).map(str::trim).collect();
        let [day, month, year] = parts[..] else { return None };
        let year = year.parse().ok().filter(|_| year.len() == 4)?;
        Date::new(year, month.parse().ok()?, day.parse().ok()?).ok().filter(|_| spoken() != Language::English)
    };
    typed.parse().ok().or_else(day_first)
}
