//! How far one player has come in the journey and the calendar. It is worked out from results, in any order.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{Mode, Origin, Summary};
use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LAST_LESSON, LENGTH};

/// What a score in the daily match has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The score that earns it. `docs/levels.md` says what pace of play each takes.
    pub(crate) fn target(self) -> i64 {
        match self {
            Self::Bronze => 10,
            Self::Silver => 40,
            Self::Gold => 80,
        }
    }

    pub(crate) fn for_score(score: i64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.target())
    }

    /// The lowest that this score has not earned.
    pub(crate) fn above(score: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }
}

/// The best results at one day's puzzle and match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    /// For the puzzle; 0 if it is unsolved.
    pub stars: u8,
    pub has_match: bool,
    /// Of the matches with no hint or undo.
    pub score: Option<i64>,
}

impl Results {
    /// Whether the puzzle was solved or the match played.
    pub(crate) fn is_any(self) -> bool {
        self.stars > 0 || self.has_match
    }

    fn or_better(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            has_match: self.has_match || other.has_match,
            score: self.score.max(other.score),
        }
    }
}

/// One day of the calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Day {
    /// Of what was begun on the day itself. Only this keeps a streak alive.
    pub on_time: Results,
    /// Of everything, late or not.
    pub best: Results,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// For each level of the journey that has a record, the most stars; 0 if it is unsolved.
    stars: FxHashMap<u8, u8>,
    days: FxHashMap<Date, Day>,
}

impl Progress {
    /// Counts a result. Counting one twice changes nothing.
    pub(super) fn add(&mut self, summary: &Summary) {
        let Summary { ticket, setup, .. } = summary;
        let stars = summary.stars();
        let (date, results, is_on_time) = match (setup.level_id(), setup.daily_date(), ticket.origin) {
            (Some(LevelId::Journey(number)), _, Origin::Window | Origin::Practice) => {
                let most = self.stars.entry(number).or_default();
                *most = stars.max(*most);
                return;
            }
            (Some(LevelId::Day(date)), _, Origin::Window | Origin::Practice) => {
                let is_on_time = !setup.late && ticket.origin == Origin::Window;
                (date, Results { stars, ..Results::default() }, is_on_time)
            }
            (_, Some(date), Origin::Window) => {
                let score = summary.is_for_medals().then_some(summary.score);
                (date, Results { stars: 0, has_match: true, score }, setup.mode == Mode::Daily)
            }
            _ => return,
        };
        let day = self.days.entry(date).or_default();
        day.best = day.best.or_better(results);
        if is_on_time {
            day.on_time = day.on_time.or_better(results);
        }
    }

    /// The most stars at a level; 0 if it is unsolved.
    pub(crate) fn stars(&self, level: LevelId) -> u8 {
        match level {
            LevelId::Journey(number) => self.stars.get(&number).copied().unwrap_or(0),
            LevelId::Day(date) => self.day(date).best.stars,
        }
    }

    pub(crate) fn is_solved(&self, number: u8) -> bool {
        self.stars(LevelId::Journey(number)) > 0
    }

    /// Whether all of its levels are solved.
    pub(crate) fn is_finished(&self, chapter: Chapter) -> bool {
        chapter.levels().all(|number| self.is_solved(number))
    }

    /// The stars of these levels of the journey together.
    pub(crate) fn total_stars(&self, numbers: impl Iterator<Item = u8>) -> u32 {
        numbers.map(|number| u32::from(self.stars(LevelId::Journey(number)))).sum()
    }

    /// Any try at a level opens the next, so that no level can bar the way. The tutorial can be passed over whole.
    pub(crate) fn is_open(&self, number: u8) -> bool {
        let is_tried = |number: u8| self.stars.contains_key(&number);
        number == 1 || number == LAST_LESSON + 1 || is_tried(number) || is_tried(number - 1)
    }

    /// The level to play now: the one after the furthest solved, or else the first that was left unsolved.
    pub(crate) fn next_level(&self) -> Option<u8> {
        let furthest = (1..=LENGTH).rfind(|&number| self.is_solved(number)).unwrap_or(0);
        (furthest + 1..=LENGTH).chain(1..furthest).find(|&number| !self.is_solved(number))
    }

    pub(crate) fn day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// Days in a row that were played on time, up to today. A streak that reached yesterday is still alive.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let is_kept = |date: &Date| self.day(*date).on_time.is_any();
        let latest = if is_kept(&today) { Some(today) } else { today.yesterday().ok() };
        std::iter::successors(latest, |date| date.yesterday().ok()).take_while(is_kept).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::play::tests::ticket;
    use crate::play::{End, Match, Setup};

    fn scored(setup: Setup, score: i64) -> Summary {
        Summary { score, ..Summary::of(ticket(1), &Match::new(setup)) }
    }

    /// Any level will do for its id. `short` is how far under par it was solved.
    fn solved(id: LevelId, short: i64) -> Summary {
        let level = LevelId::FIRST.level();
        Summary { end: End::Goal, ..scored(Setup::of_level(id, level.clone()), level.par - short) }
    }

    fn progress_of(summaries: impl IntoIterator<Item = Summary>) -> Progress {
        let mut progress = Progress::default();
        for summary in summaries {
            progress.add(&summary);
        }
        progress
    }

    #[test]
    fn a_level_keeps_its_most_stars_and_a_hint_holds_a_try_to_one() {
        let [first, second, third, fourth] = [1, 2, 3, 4].map(LevelId::Journey);
        let mut by_a_bot = solved(fourth, 0);
        by_a_bot.ticket.origin = Origin::Headless;
        let assisted = Summary { assisted: true, ..solved(third, 0) };
        let progress = progress_of([solved(first, 0), solved(first, 11), solved(second, 10), assisted, by_a_bot]);
        assert_eq!([first, second, third, fourth].map(|level| progress.stars(level)), [3, 2, 1, 0]);
        assert_eq!((progress.total_stars(1..=LENGTH), progress.next_level()), (6, Some(4)));
    }

    #[test]
    fn any_try_opens_the_next_level_and_skipped_ones_come_round_again() {
        let given_up = Summary { end: End::Finished, ..solved(LevelId::Journey(2), 0) };
        let progress = progress_of([solved(LevelId::FIRST, 0), given_up]);
        assert_eq!((1..=LENGTH).filter(|&number| progress.is_open(number)).collect::<Vec<_>>(), [1, 2, 3, 6]);

        let all_but_one = (1..=LENGTH).filter(|&number| number != 9).map(|number| solved(LevelId::Journey(number), 0));
        let mut progress = progress_of(all_but_one);
        assert_eq!(progress.next_level(), Some(9));
        progress.add(&solved(LevelId::Journey(9), 0));
        assert_eq!(progress.next_level(), None);
    }

    #[test]
    fn the_streak_crosses_the_new_year_and_breaks_at_a_gap() {
        let days = [(20_261_228, 1), (20_261_230, 2), (20_261_231, 3), (20_270_101, 40), (20_270_101, 30)];
        let progress = progress_of(days.map(|(day, score)| scored(Setup::daily(day), score)));
        assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [3, 3, 0]);
        assert_eq!([1, 2].map(|day| progress.day(date(2027, 1, day)).best.score), [Some(40), None]);
    }

    #[test]
    fn a_solved_puzzle_or_a_match_keeps_the_streak_but_not_if_it_is_late() {
        let puzzle = |day| solved(LevelId::Day(date(2026, 12, day)), 0);
        let late = |summary: Summary| Summary { setup: summary.setup.played_on(20_261_226), ..summary };
        let progress = progress_of([
            late(puzzle(22)),
            late(scored(Setup::daily(20_261_222), 50)),
            puzzle(23),
            scored(Setup::daily(20_261_224), -3),
            puzzle(25),
            Summary { end: End::Stuck, ..puzzle(26) },
        ]);
        assert_eq!(progress.streak(date(2026, 12, 26)), 3);
        let best = Results { stars: 3, has_match: true, score: Some(50) };
        assert_eq!(progress.day(date(2026, 12, 22)), Day { on_time: Results::default(), best });
    }

    #[test]
    fn a_medal_is_won_at_its_target() {
        for medal in Medal::ALL {
            assert_eq!(Medal::for_score(medal.target()), Some(medal));
            assert_eq!(Medal::above(medal.target() - 1), Some(medal));
        }
        assert_eq!((Medal::for_score(0), Medal::above(Medal::Gold.target())), (None, None));
    }
}
