//! The modes. A puzzle mode with fixed rules is a [`Rules`] constant, a variant of [`Mode`] and a row of
//! [`MODES`]; its codes and its rules text follow from that row.

use crate::puzzle::{Options, Rules};

/// A kind of match, as the player picks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mode {
    /// Coin-flip pieces against a clock.
    #[default]
    Standard,
    /// 8×8 with combos and a fair deal, until nothing fits.
    Eight,
    /// 9×9 with boxes, until nothing fits.
    Nine,
    /// `nine` with a harsher deck.
    Boxes,
    /// Classic `standard` rules, with the date as the seed.
    Daily,
    /// 10×10, until nothing fits.
    Ten,
    Falling,
    /// A level of the journey, a day's puzzle or a rated one.
    Level,
    /// Three minutes of ever harder puzzles.
    Rush,
    /// Two players take turns on one board.
    Duel,
}

/// Where a mode's rules come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The mode always has these rules.
    Fixed(Rules),
    /// The player's options for `standard`.
    StandardOptions,
    /// `standard` with these options, and the date as the seed.
    Date(Options),
    /// The player's rules for `falling`.
    FallingOptions,
    /// The level that the seed names, or that comes with it.
    Level,
    /// Puzzles that are made from the seed, under these rules.
    Rush(Rules),
}

struct Description {
    mode: Mode,
    name: &'static str,
    /// Stored in codes and files, so a tag never changes and is never reused.
    tag: u8,
    /// The rules of each version, from 1. New matches get the last, and old ones keep theirs.
    versions: &'static [Source],
}

impl Description {
    fn source_in(&self, version: u8) -> Option<Source> {
        self.versions.get(usize::from(version.checked_sub(1)?)).copied()
    }
}

/// Every mode, in the order shown.
const MODES: &[Description] = &[
    Description { mode: Mode::Standard, name: "standard", tag: 0, versions: &[Source::StandardOptions] },
    Description { mode: Mode::Eight, name: "eight", tag: 5, versions: &[Source::Fixed(Rules::EIGHT)] },
    Description { mode: Mode::Nine, name: "nine", tag: 6, versions: &[Source::Fixed(Rules::NINE)] },
    Description { mode: Mode::Boxes, name: "boxes", tag: 2, versions: &[Source::Fixed(Rules::BOXES)] },
    Description { mode: Mode::Daily, name: "daily", tag: 3, versions: &[Source::Date(Options::CLASSIC)] },
    Description { mode: Mode::Ten, name: "ten", tag: 1, versions: &[Source::Fixed(Rules::TEN)] },
    Description { mode: Mode::Falling, name: "falling", tag: 4, versions: &[Source::FallingOptions] },
    Description { mode: Mode::Level, name: "level", tag: 7, versions: &[Source::Level] },
    Description { mode: Mode::Rush, name: "rush", tag: 8, versions: &[Source::Rush(Rules::RUSH)] },
    Description { mode: Mode::Duel, name: "duel", tag: 9, versions: &[Source::Fixed(Rules::DUEL)] },
];

impl Mode {
    /// Every mode, in the order shown.
    pub(crate) const ALL: [Self; MODES.len()] = {
        let mut all = [Self::Standard; MODES.len()];
        let mut index = 0;
        while index < MODES.len() {
            all[index] = MODES[index].mode;
            index += 1;
        }
        all
    };

    /// Whether it is one of the genre's own games, which are played until nothing fits.
    pub(crate) fn is_classic(self) -> bool {
        matches!(self.source(), Source::Fixed(rules) if !rules.is_duel())
    }

    /// The name on the command line and in exports.
    pub(crate) fn name(self) -> &'static str {
        self.description().name
    }

    /// The mode with this name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The mode's number in codes and files.
    pub(crate) fn tag(self) -> u8 {
        self.description().tag
    }

    /// The mode with this number, if this release has it.
    pub(crate) fn from_tag(tag: u8) -> Option<Self> {
        MODES.iter().find(|row| row.tag == tag).map(|row| row.mode)
    }

    /// The rules version that new matches get.
    pub(crate) fn version(self) -> u8 {
        self.description().versions.len() as u8
    }

    /// Where the rules of a new match come from.
    pub(crate) fn source(self) -> Source {
        *self.description().versions.last().expect("every mode has a first version")
    }

    /// Where the rules of a version come from, if this release has that version.
    pub(crate) fn source_in(self, version: u8) -> Option<Source> {
        self.description().source_in(version)
    }

    fn description(self) -> &'static Description {
        MODES.iter().find(|row| row.mode == self).expect("every mode has a row")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_tags_are_unique() {
        for mode in Mode::ALL {
            assert_eq!(Mode::from_name(mode.name()), Some(mode));
            assert_eq!(Mode::from_tag(mode.tag()), Some(mode));
        }
    }

    #[test]
    fn a_version_chooses_its_own_rules() {
        const OLD: Source = Source::Fixed(Rules::TEN);
        const NEW: Source = Source::Fixed(Rules { line_points: 20, ..Rules::TEN });
        let changed = Description { versions: &[OLD, NEW], ..*Mode::Ten.description() };
        assert_eq!([0, 1, 2, 3].map(|version| changed.source_in(version)), [None, Some(OLD), Some(NEW), None]);
    }

    #[test]
    fn daily_shares_the_version_of_standard_which_it_becomes_on_other_days() {
        assert_eq!(Mode::Daily.version(), Mode::Standard.version());
    }
}
