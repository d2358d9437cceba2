//! What a match is played for. It is decided once, when the match is made or read, and never from its seed again.

use jiff::civil::Date;

use super::Rival;
use crate::levels::LevelId;
use crate::puzzle::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Occasion {
    /// In a duel, two people at one device.
    FreePlay,
    DailyMatch(Date, Timing),
    DailyPuzzle(Date, Timing),
    /// The level of the journey with this number.
    Journey(u8),
    /// Free play against a rival, who plays the same deal or a duel's second seat.
    Rival(Rival),
    /// The first try at a puzzle with this rating, which moves the player's own.
    Rated(u16),
    /// Any other try at such a puzzle, or at one from a Rush, which has no rating.
    Unrated(Option<u16>),
    /// A duel with a distant friend. The player has this seat of the deal, and in their own match it is the first.
    ByLink(Seat),
}

/// When a day's game was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timing {
    /// On its day, or on the day before: a friend further east is there already.
    OnTime,
    Late,
    /// Before the day had begun in any time zone. Such a game counts for nothing.
    Early,
}

impl Timing {
    pub(crate) fn of(date: Date, today: Date) -> Self {
        if date < today {
            Self::Late
        } else if date == today || date.yesterday().is_ok_and(|eve| eve == today) {
            Self::OnTime
        } else {
            Self::Early
        }
    }
}

impl Occasion {
    /// A level, with a day's puzzle taken to be on time.
    pub(crate) fn of_level(id: LevelId) -> Self {
        match id {
            LevelId::Journey(number) => Self::Journey(number),
            LevelId::Day(date) => Self::DailyPuzzle(date, Timing::OnTime),
        }
    }

    pub(crate) fn level_id(self) -> Option<LevelId> {
        match self {
            Self::Journey(number) => Some(LevelId::Journey(number)),
            Self::DailyPuzzle(date, _) => Some(LevelId::Day(date)),
            _ => None,
        }
    }

    /// Whether the player chose the rules and the deal is any, with a rival or without.
    pub(crate) fn is_free_play(self) -> bool {
        matches!(self, Self::FreePlay | Self::Rival(_))
    }

    /// Whether it is a level in which only the goal counts, and not the points.
    pub(crate) fn is_pass_or_miss(self) -> bool {
        matches!(self, Self::Rated(_) | Self::Unrated(_))
    }

    pub(crate) fn is_by_link(self) -> bool {
        matches!(self, Self::ByLink(_))
    }

    pub(crate) fn is_rated(self) -> bool {
        matches!(self, Self::Rated(_))
    }

    pub(crate) fn puzzle_rating(self) -> Option<u16> {
        match self {
            Self::Rated(rating) | Self::Unrated(Some(rating)) => Some(rating),
            _ => None,
        }
    }

    pub(crate) fn is_daily_match(self) -> bool {
        matches!(self, Self::DailyMatch(..))
    }

    /// The date and the timing, for a day's match or puzzle.
    pub(crate) fn day(self) -> Option<(Date, Timing)> {
        match self {
            Self::DailyMatch(date, timing) | Self::DailyPuzzle(date, timing) => Some((date, timing)),
            _ => None,
        }
    }
}
