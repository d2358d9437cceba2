//! What is fixed before a match starts: its mode, rules and seed.

use std::fmt;

use crate::falling;
use crate::puzzle::{Options, PieceSet, Variant};

/// Stored with every match and code. A rule that changes gets a new number, and the old rule stays for old matches.
pub(crate) const RULES_VERSION: u8 = 1;

/// A kind of match, as the player picks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mode {
    /// Coin-flip pieces against a clock.
    #[default]
    Standard,
    /// 10×10, until nothing fits.
    Ten,
    /// 9×9 with boxes, until nothing fits.
    Boxes,
    /// Default `standard` rules, with the date as the seed.
    Daily,
    /// Falling blocks.
    Falling,
}

impl Mode {
    /// Every mode, in the order shown.
    pub(crate) const ALL: [Self; 5] = [Self::Standard, Self::Ten, Self::Boxes, Self::Daily, Self::Falling];

    /// The name on the command line and in exports.
    pub(crate) fn name(self) -> &'static str {
        ["standard", "ten", "boxes", "daily", "falling"][self as usize]
    }

    /// The name on screen.
    pub(crate) fn title(self) -> &'static str {
        ["Standard", "Ten", "Boxes", "Daily", "Falling"][self as usize]
    }

    /// The mode with this name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name.trim()))
    }
}

/// The rules of a match of either family. Scores are comparable exactly when these are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    /// Drag and drop.
    Puzzle(Variant),
    /// Falling blocks.
    Falling(falling::Rules),
}

impl Rules {
    /// When the clock ends the match, if it does.
    pub(crate) fn duration_ms(self) -> Option<u64> {
        match self {
            Self::Puzzle(Variant::Standard(options)) => {
                Some(u64::from(options.duration_seconds) * 1000).filter(|&ms| ms > 0)
            }
            Self::Puzzle(_) => None,
            Self::Falling(rules) => rules.goal.duration_ms(),
        }
    }

    /// Whether the shortest time to the goal wins, not the highest score.
    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Falling(rules) if rules.goal.lines().is_some())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(variant) => variant.fmt(f),
            Self::Falling(rules) => rules.fmt(f),
        }
    }
}

/// Mode, rules and seed: all that two players need to play the same match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The rules.
    pub rules: Rules,
    /// Decides the deal.
    pub seed: u32,
    /// This is the deal of the day whose date is `seed`.
    pub daily: bool,
}

impl Setup {
    /// Any match but a daily one.
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        Self { rules, seed, daily: false }
    }

    /// The deal of a day, written as in 20261225.
    pub(crate) fn daily(date: u32) -> Self {
        Self { rules: Rules::Puzzle(Variant::Standard(Options::default())), seed: date, daily: true }
    }

    /// The same deal played on `date`: another day's daily match is a `standard` one.
    pub(crate) fn played_on(self, date: u32) -> Self {
        Self { daily: self.daily && self.seed == date, ..self }
    }

    /// The mode that it counts as.
    pub(crate) fn mode(&self) -> Mode {
        match self.rules {
            Rules::Puzzle(Variant::Standard(_)) if self.daily => Mode::Daily,
            Rules::Puzzle(Variant::Standard(_)) => Mode::Standard,
            Rules::Puzzle(Variant::Ten) => Mode::Ten,
            Rules::Puzzle(Variant::Boxes) => Mode::Boxes,
            Rules::Falling(_) => Mode::Falling,
        }
    }

    /// Equal for matches that are dealt the same pieces, whatever their other rules.
    pub(crate) fn deal(&self) -> (Option<PieceSet>, u32) {
        match self.rules {
            Rules::Puzzle(variant) => (Some(variant.rules().pieces), self.seed),
            Rules::Falling(_) => (None, self.seed),
        }
    }

    /// Whether a match can be played under it. What comes from a file or a code is checked with this.
    pub(crate) fn is_valid(&self) -> bool {
        let in_range = match self.rules {
            Rules::Puzzle(Variant::Standard(options)) => options.is_valid(),
            Rules::Puzzle(_) => true,
            Rules::Falling(rules) => rules.is_valid(),
        };
        in_range && (!self.daily || *self == Self::daily(self.seed))
    }
}
