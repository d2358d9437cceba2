//! What the player chooses before a falling match, and the speed that follows from the level.

use std::fmt;
use std::ops::RangeInclusive;

/// Microseconds a row at levels 1 to 18: (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds.
const GRAVITY_US: [u64; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457,
];
/// Twenty rows in a sixtieth of a second, from level 19 on.
const FASTEST_US: u64 = 833;

/// Microseconds that a piece takes to fall one row.
pub(super) fn gravity_us(level: u32) -> u64 {
    GRAVITY_US.get(level as usize - 1).copied().unwrap_or(FASTEST_US)
}

/// What ends a match, besides topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Only topping out ends the match.
    Endless,
    /// Forty lines; the shortest time is best.
    FortyLines,
    /// Two minutes; the highest score is best.
    TwoMinutes,
    /// So many grey rows; the shortest time is best.
    DigTen,
    DigHundred,
    /// The rival's field tops out first.
    Versus,
}

impl Goal {
    /// Every goal, in the order that stored matches number them.
    pub(crate) const ALL: [Self; 6] =
        [Self::Endless, Self::FortyLines, Self::TwoMinutes, Self::DigTen, Self::DigHundred, Self::Versus];

    /// The name in settings and in rules texts.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Endless => "endless",
            Self::FortyLines => "40-lines",
            Self::TwoMinutes => "2-minutes",
            Self::DigTen => "dig-10",
            Self::DigHundred => "dig-100",
            Self::Versus => "versus",
        }
    }

    /// The rows that end a race. In Dig, only grey ones count.
    pub(crate) fn rows(self) -> Option<u8> {
        match self {
            Self::FortyLines => Some(40),
            Self::DigTen => Some(10),
            Self::DigHundred => Some(100),
            Self::Endless | Self::TwoMinutes | Self::Versus => None,
        }
    }

    #[inline(always)]
    pub(crate) fn is_dig(self) -> bool {
        matches!(self, Self::DigTen | Self::DigHundred)
    }

    /// Whether grey rows enter. Such a goal has the usual field, and level 1 throughout.
    pub(crate) fn has_garbage(self) -> bool {
        self.is_dig() || self == Self::Versus
    }

    /// The time that ends the match.
    pub(crate) fn duration_ms(self) -> Option<u64> {
        (self == Self::TwoMinutes).then_some(120_000)
    }
}

/// The rules of one falling match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub width: u8,
    /// Visible rows.
    pub height: u8,
    /// The lowest level played.
    pub start_level: u8,
    pub goal: Goal,
}

impl Default for Rules {
    fn default() -> Self {
        Self { width: 10, height: 20, start_level: 1, goal: Goal::Endless }
    }
}

impl Rules {
    pub(crate) const WIDTH: RangeInclusive<u8> = 6..=16;
    pub(crate) const HEIGHT: RangeInclusive<u8> = 12..=24;
    pub(crate) const START_LEVEL: RangeInclusive<u8> = 1..=20;

    pub(crate) fn usual(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }

    /// These rules, without any choice that their goal does not leave to the player.
    pub(crate) fn as_played(self) -> Self {
        if self.goal.has_garbage() { Self::usual(self.goal) } else { self }
    }

    /// Whether every value is in its range.
    pub(crate) fn is_valid(&self) -> bool {
        Self::WIDTH.contains(&self.width)
            && Self::HEIGHT.contains(&self.height)
            && Self::START_LEVEL.contains(&self.start_level)
            && *self == self.as_played()
    }
}

/// A short text that is equal exactly when the rules are.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "falling {}x{} {}", self.width, self.height, self.goal.name())?;
        if self.start_level != 1 {
            write!(f, " level={}", self.start_level)?;
        }
        Ok(())
    }
}
