//! Names a level: by its number in the journey, or by its date.

use std::fmt;

use jiff::civil::Date;

use super::{DailyPuzzle, journey};
use crate::day;
use crate::puzzle::Level;
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LevelId {
    /// A level of the journey, from 1 to [`journey::LENGTH`].
    Journey(u8),
    /// A day's puzzle.
    Day(Date),
}

impl LevelId {
    pub(crate) const FIRST: Self = Self::Journey(1);

    /// The seed of a match of this level: the level's number, or its date.
    pub(crate) fn seed(self) -> u32 {
        match self {
            Self::Journey(number) => number.into(),
            Self::Day(date) => day::seed_of(date),
        }
    }

    pub(crate) fn from_seed(seed: u32) -> Option<Self> {
        match u8::try_from(seed) {
            Ok(number @ 1..=journey::LENGTH) => Some(Self::Journey(number)),
            _ => day::from_seed(seed).map(Self::Day),
        }
    }

    /// Reads `17` or `2026-12-25`.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        match text.trim().parse::<u8>() {
            Ok(number) => Self::from_seed(number.into()),
            Err(_) => text.trim().parse().ok().filter(|&date| day::has_puzzle(date)).map(Self::Day),
        }
    }

    /// Whether the level is part of the tutorial.
    pub(crate) fn is_lesson(self) -> bool {
        matches!(self, Self::Journey(..=journey::LAST_LESSON))
    }

    /// The journey's next level; `None` for its last level and for a day's puzzle.
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Self::Journey(number) if number < journey::LENGTH => Some(Self::Journey(number + 1)),
            _ => None,
        }
    }

    /// A day's puzzle takes a moment to make. [`DailyPuzzle`] does that in steps.
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Journey(number) => journey::level(number),
            Self::Day(date) => DailyPuzzle::new(date).finish(),
        }
    }
}

/// As [`from_text`](Self::from_text) reads it.
impl fmt::Display for LevelId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Journey(number) => write!(out, "{number}"),
            Self::Day(date) => write!(out, "{date}"),
        }
    }
}
