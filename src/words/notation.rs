//! Numbers and dates in figures, as the current language writes them in the player's country.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{Locale, current_language, t};
use crate::language::Language;
use crate::text;

const NO_BREAK_SPACE: &str = "\u{a0}";
/// The countries where Spanish has a decimal point. 419 is Latin America as a whole.
const SPANISH_WITH_A_POINT: [&str; 13] =
    ["419", "BZ", "CU", "DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US"];

/// The separators of a number's digits, as in Unicode's CLDR.
#[derive(Clone, Copy)]
pub(super) struct Separators {
    thousands: &'static str,
    decimal: &'static str,
    /// Numbers below this have no thousands separator.
    least_grouped: u64,
}

impl Separators {
    pub(super) const ENGLISH: Self = Self { thousands: ",", decimal: ".", least_grouped: 1000 };

    pub(super) fn of(language: Language, country: Option<&str>) -> Self {
        let (thousands, decimal, least_grouped) = match (language, country) {
            (Language::English, _) => return Self::ENGLISH,
            (Language::Spanish, Some(country)) if SPANISH_WITH_A_POINT.contains(&country) => return Self::ENGLISH,
            (Language::German, Some("CH" | "LI")) => ("’", ".", 1000),
            (Language::German, Some("AT"))
            | (Language::Spanish, Some("CR"))
            | (Language::French | Language::Russian, _) => (NO_BREAK_SPACE, ",", 1000),
            (Language::Portuguese, Some("PT" | "AO" | "CV" | "MZ")) => (NO_BREAK_SPACE, ",", 10_000),
            (Language::Spanish, Some("AR" | "BO" | "CL" | "CO" | "EC" | "PY" | "UY" | "VE"))
            | (Language::German | Language::Portuguese, _) => (".", ",", 1000),
            (Language::Spanish, _) => (".", ",", 10_000),
        };
        Self { thousands, decimal, least_grouped }
    }
}

/// `−12,345`.
pub(crate) fn number(number: i64) -> String {
    let Separators { thousands, least_grouped, .. } = Locale::current().separators;
    text::grouped(number).replace(',', if number.unsigned_abs() < least_grouped { "" } else { thousands })
}

/// `100, 300, 500`.
pub(crate) fn numbers(numbers: &[i64]) -> String {
    numbers.iter().copied().map(number).collect::<Vec<_>>().join(", ")
}

/// A fraction that was written with a point, such as `0.5`.
pub(crate) fn decimal(with_point: &str) -> String {
    with_point.replace('.', Locale::current().separators.decimal)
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

/// Reads a date that is typed as [`date`] writes it, or with the year first. Leading zeros may be left out.
pub(crate) fn read_date(typed: &str) -> Option<Date> {
    let parts: Vec<_> = typed.split(['.', '/', '-']).map(str::trim).collect();
    let [year, month, day] = match parts[..] {
        [year, month, day] if year.len() == 4 => [year, month, day],
        // In English, 01/02/2026 is in January for some and in February for others.
        [day, month, year] if year.len() == 4 && current_language() != Language::English => [year, month, day],
        _ => return typed.trim().parse().ok(),
    };
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}

/// Orders names as a reader expects: with no regard to case or accents, and "Level 9" before "Level 10".
pub(crate) fn sorting_key(name: &str) -> String {
    let plain = |letter: char| match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'ё' => 'е',
        _ => letter,
    };
    let letters: Vec<char> = name.to_lowercase().chars().map(plain).collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|first: char| first.is_ascii_digit()) { format!("{run:0>10}") } else { run })
        .collect()
}
