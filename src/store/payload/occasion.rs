//! A match's occasion in a frame: one byte, which says how to read the seed or names a rival, and then any rating.

use jiff::tz::TimeZone;

use super::Unreadable;
use super::stored::{put, take};
use crate::levels::LevelId;
use crate::play::{MatchMeta, Mode, Occasion, Origin, Rival, Setup, Timing};
use crate::puzzle::Seat;
use crate::{day, text};

const FREE_PLAY: u8 = 0;
const JOURNEY: u8 = 1;
const ON_TIME: u8 = 2;
const LATE: u8 = 3;
const EARLY: u8 = 4;
/// These two are followed by the puzzle's rating.
const RATED: u8 = 5;
const UNRATED: u8 = 6;
/// A duel by link, in which the player has seat 0 or seat 1 of the deal.
const FIRST_SEAT: u8 = 7;
const SECOND_SEAT: u8 = 8;
/// A rival is stored as its number added to this.
const RIVALS: u8 = 16;

pub(super) fn write(bytes: &mut Vec<u8>, occasion: Occasion) {
    put(bytes, to_byte(occasion));
    if occasion.is_pass_or_miss() {
        put(bytes, occasion.puzzle_rating());
    }
}

fn to_byte(occasion: Occasion) -> u8 {
    match occasion {
        Occasion::Rated(_) => RATED,
        Occasion::Unrated(_) => UNRATED,
        Occasion::FreePlay => FREE_PLAY,
        Occasion::ByLink(Seat::First) => FIRST_SEAT,
        Occasion::ByLink(Seat::Second) => SECOND_SEAT,
        Occasion::Journey(_) => JOURNEY,
        Occasion::Rival(rival) => RIVALS + rival.number(),
        Occasion::DailyMatch(_, timing) | Occasion::DailyPuzzle(_, timing) => match timing {
            Timing::OnTime => ON_TIME,
            Timing::Late => LATE,
            Timing::Early => EARLY,
        },
    }
}

pub(super) fn read(bytes: &mut &[u8], mode: Mode, seed: u32) -> Result<Occasion, Unreadable> {
    let byte = take(bytes)?;
    let timing = match (byte, LevelId::from_seed(seed)) {
        (FREE_PLAY, _) => return Ok(Occasion::FreePlay),
        (JOURNEY, Some(LevelId::Journey(number))) => return Ok(Occasion::Journey(number)),
        (RATED, _) => return take::<Option<_>>(bytes)?.map(Occasion::Rated).ok_or(Unreadable::Malformed),
        (UNRATED, _) => return take(bytes).map(Occasion::Unrated),
        (FIRST_SEAT, _) => return Ok(Occasion::ByLink(Seat::First)),
        (SECOND_SEAT, _) => return Ok(Occasion::ByLink(Seat::Second)),
        (RIVALS.., _) => return Rival::new(byte - RIVALS).map(Occasion::Rival).ok_or(Unreadable::Newer),
        (ON_TIME, _) => Timing::OnTime,
        (LATE, _) => Timing::Late,
        (EARLY, _) => Timing::Early,
        // A later release may have more occasions, or a longer journey.
        _ => return Err(Unreadable::Newer),
    };
    let date = day::from_seed(seed).ok_or(Unreadable::Malformed)?;
    Ok(if mode == Mode::Level { Occasion::DailyPuzzle(date, timing) } else { Occasion::DailyMatch(date, timing) })
}

/// The occasion of a match in a frame of version 1 to 3. A level there says whether it was begun on `another_day`.
pub(super) fn inferred(meta: &MatchMeta, setup: &Setup, another_day: bool) -> Result<Occasion, Unreadable> {
    // The player's local date is not stored, but is within a day of the UTC date.
    let utc_date = || TimeZone::UTC.to_datetime(text::timestamp(meta.started_at_ms)).date();
    Ok(match setup.mode {
        Mode::Level => match LevelId::from_seed(setup.seed).ok_or(Unreadable::Newer)? {
            LevelId::Journey(number) => Occasion::Journey(number),
            LevelId::Day(date) if !another_day && meta.origin != Origin::Practice => {
                Occasion::DailyPuzzle(date, Timing::OnTime)
            }
            LevelId::Day(date) if date <= utc_date() => Occasion::DailyPuzzle(date, Timing::Late),
            // A friend's challenge from tomorrow counts for its day, whenever it was answered.
            LevelId::Day(date) => Occasion::DailyPuzzle(date, Timing::of(date, utc_date())),
        },
        Mode::Daily => {
            day::from_seed(setup.seed).map_or(Occasion::FreePlay, |date| Occasion::DailyMatch(date, Timing::OnTime))
        }
        _ => match setup.day_with_the_same_deal() {
            Some(date) if date <= utc_date() => Occasion::DailyMatch(date, Timing::Late),
            _ => Occasion::FreePlay,
        },
    })
}
