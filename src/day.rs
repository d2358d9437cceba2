//! A date as a seed, written as in 20261225.

use std::ops::RangeInclusive;

use jiff::civil::Date;

/// The years that a seed can spell. Every other number stays free to mean something else.
const YEARS: RangeInclusive<u32> = 1900..=9999;
/// A clock that shows an earlier year is wrong.
const FIRST_YEAR_WITH_PUZZLES: i16 = 2000;

pub(crate) fn seed_of(date: Date) -> u32 {
    (i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())).unsigned_abs()
}

/// The date that a seed spells, if it spells one.
pub(crate) fn from_seed(seed: u32) -> Option<Date> {
    let year = Some(seed / 10_000).filter(|year| YEARS.contains(year))?;
    Date::new(year as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// Whether the calendar offers this day's puzzle and match.
pub(crate) fn has_puzzle(date: Date) -> bool {
    date.year() >= FIRST_YEAR_WITH_PUZZLES
}
