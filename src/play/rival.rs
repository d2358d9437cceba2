//! The ladder of computer rivals, and who has won against one. `coach` chooses a rival's moves.

use std::cmp::Ordering;

use super::{End, Origin, Summary};

/// A match with no clock must last this long to count against a rival.
const SHORTEST_UNTIMED_MS: u64 = 60_000;

/// A place on the ladder, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rival(u8);

impl Rival {
    pub(crate) const COUNT: usize = 8;
    pub(crate) const FIRST: Self = Self(1);

    /// `number` counts from 1.
    pub(crate) fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number.into()).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=u8::MAX).map_while(Self::new)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// Its place in a table of all the rivals.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}

/// How far a player has come on one game's ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub(super) strongest_beaten: Option<Rival>,
}

impl Ladder {
    /// Beating a rival counts for those below it too.
    pub(crate) fn has_beaten(self, rival: Rival) -> bool {
        Some(rival) <= self.strongest_beaten
    }

    /// The strongest rival that is open.
    pub(crate) fn next_rival(self) -> Rival {
        self.strongest_beaten.map_or(Rival::FIRST, |beaten| beaten.next().unwrap_or(beaten))
    }
}

/// How a match has gone for the player, against a rival or a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContestOutcome {
    Won,
    Lost,
    Drawn,
}

impl ContestOutcome {
    pub(crate) fn of<T: Ord>(own: T, theirs: T) -> Self {
        match own.cmp(&theirs) {
            Ordering::Greater => Self::Won,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Drawn,
        }
    }
}

impl Summary {
    /// Whether the player stopped too soon to win. Otherwise one early line and Finish would beat anybody.
    pub(crate) fn is_conceded(&self) -> bool {
        let least_ms = self.setup.rules.duration_ms().unwrap_or(SHORTEST_UNTIMED_MS);
        self.end == End::Finished && (self.played_ms < least_ms || self.setup.is_head_to_head())
    }

    /// `None` if the match had no rival.
    pub(crate) fn against_the_rival(&self) -> Option<ContestOutcome> {
        let theirs = self.setup.rival().and(self.opponents_score)?;
        Some(match self.end {
            End::Decided(outcome) => outcome,
            _ if self.is_conceded() => ContestOutcome::Lost,
            _ if self.setup.is_versus() => ContestOutcome::Drawn,
            _ => ContestOutcome::of(self.score, theirs),
        })
    }

    /// The rival, if this is a win that counts on the ladder. Under harsh prices, doing nothing may beat a rival.
    pub(crate) fn rival_beaten(&self) -> Option<Rival> {
        let is_earned = self.score > 0 || self.setup.is_head_to_head();
        let counts = is_earned && !self.assisted && self.meta.origin == Origin::Window;
        self.setup.rival().filter(|_| counts && self.against_the_rival() == Some(ContestOutcome::Won))
    }
}

#[cfg(test)]
mod tests {
    use super::ContestOutcome::*;
    use super::*;
    use crate::play::tests::meta;
    use crate::play::{Achievements, Match, MatchMeta, Mode, Setup, code};
    use crate::puzzle::Options;

    /// A match that ran its time, in which the rival scored 50.
    fn scored(number: u8, score: i64) -> Summary {
        let unplayed = Match::new(Setup::standard(Options::CLASSIC, number.into()).against(Rival::new(number)));
        Summary {
            score,
            opponents_score: Some(50),
            end: End::Time,
            played_ms: 300_000,
            ..Summary::of(meta(1), &unplayed)
        }
    }

    #[test]
    fn the_higher_score_wins_unless_the_player_stops_early() {
        assert_eq!([51, 50, 49].map(|score| scored(1, score).against_the_rival()), [Won, Drawn, Lost].map(Some));
        let early = Summary { end: End::Finished, played_ms: 299_999, ..scored(1, 99) };
        assert_eq!(early.against_the_rival(), Some(Lost));
        let setup = Setup::standard(Options { duration_seconds: 0, ..Options::CLASSIC }, 1).against(Some(Rival::FIRST));
        let untimed = |played_ms| Summary { setup: setup.clone(), played_ms, ..early.clone() }.against_the_rival();
        assert_eq!([59_999, 60_000].map(untimed), [Some(Lost), Some(Won)]);
    }

    #[test]
    fn only_an_unassisted_win_in_the_window_opens_the_next_rival() {
        let mut achievements = Achievements::default();
        let mut next_after = |summary: Summary| {
            achievements.add(&summary);
            achievements.progress("Ada").ladder(Mode::Standard).next_rival().number()
        };
        assert_eq!(next_after(scored(1, 50)), 1);
        assert_eq!(next_after(Summary { opponents_score: Some(-10_000), ..scored(1, 0) }), 1);
        assert_eq!(next_after(Summary { assisted: true, ..scored(1, 60) }), 1);
        assert_eq!(next_after(Summary { meta: MatchMeta { origin: Origin::Headless, ..meta(2) }, ..scored(1, 60) }), 1);
        assert_eq!([3, 1, 8].map(|number| next_after(scored(number, 60))), [4, 4, 8]);
        assert_eq!(achievements.bests.best("Ada", &Setup::standard(Options::CLASSIC, 0)).unwrap().score, 60);
    }

    #[test]
    fn a_code_has_no_rival_and_never_turns_into_a_daily() {
        let alone = Setup::standard(Options::CLASSIC, 20_261_224);
        assert_eq!(code::decode(&code::encode(&alone.against(Some(Rival::FIRST)))), Ok(alone));
    }
}
