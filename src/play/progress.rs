//! How far one player has come in the journey, the calendar, rated puzzles and the ladders of rivals. It is worked out from results, in any order.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Ladder, Mode, Occasion, Origin, PuzzleRating, Setup, Summary, Timing};
use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LAST_LESSON, LENGTH};

/// Trying this many consecutive levels moves the player's place in the journey to them.
const LEVELS_OF_A_PATH: u8 = 3;

/// What a score in the daily match has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The score that earns the medal. `docs/levels.md` says what pace of play each takes.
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

    /// The lowest medal that this score has not earned.
    pub(crate) fn above(score: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }
}

/// The best results at one day's puzzle and match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    /// The puzzle's stars; 0 if it is unsolved.
    pub stars: u8,
    pub has_match: bool,
    /// The best score of the matches with no hint or undo.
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
    /// The results of games begun on time. Only these keep a streak alive.
    pub on_time: Results,
    /// The results of all games, late or not.
    pub best: Results,
    /// There has been a try at the puzzle that was begun on time.
    pub is_puzzle_begun: bool,
}

impl Day {
    /// Whether a try at the puzzle is on time whenever it is made: it was begun on its day, and is not solved yet.
    pub(crate) fn keeps_puzzle_on_time(self) -> bool {
        self.is_puzzle_begun && self.best.stars == 0
    }
}

/// What all the tries at a level of the journey have come to.
#[derive(Clone, Copy, Debug, Default)]
struct Tries {
    /// 0 if the level is unsolved.
    stars: u8,
    is_skipped: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The levels of the journey that have a record.
    levels: FxHashMap<u8, Tries>,
    days: FxHashMap<Date, Day>,
    /// The stars of each try at a day's puzzle, by its start and its id.
    daily_tries: FxHashMap<Date, BTreeMap<(i64, u64), u8>>,
    ladders: FxHashMap<Mode, Ladder>,
    /// The seeds of the duels by link that are over.
    ended_by_link: FxHashSet<u32>,
    pub puzzles: PuzzleRating,
}

impl Progress {
    /// Counts a result. Counting one twice changes nothing.
    pub(super) fn add(&mut self, summary: &Summary) {
        match (summary.setup.occasion, summary.meta.origin) {
            (Occasion::Journey(number), Origin::Window | Origin::Practice) => {
                let tries = self.levels.entry(number).or_default();
                tries.stars = tries.stars.max(summary.stars());
                tries.is_skipped |= summary.is_skip();
            }
            (
                Occasion::DailyPuzzle(date, timing @ (Timing::OnTime | Timing::Late)),
                origin @ (Origin::Window | Origin::Practice),
            ) => {
                let Summary { meta, .. } = summary;
                self.daily_tries.entry(date).or_default().insert((meta.started_at_ms, meta.id), summary.stars());
                // Practice may go on from a friend's solution, so it keeps no streak.
                let timing = if origin == Origin::Practice { Timing::Late } else { timing };
                let day = self.add_to_day(date, timing, Results { stars: summary.stars(), ..Results::default() });
                day.is_puzzle_begun |= timing == Timing::OnTime;
            }
            (Occasion::DailyMatch(date, timing), Origin::Window) => {
                let score = summary.is_for_medals().then_some(summary.score);
                self.add_to_day(date, timing, Results { stars: 0, has_match: true, score });
            }
            (Occasion::Rival(_), _) => {
                let ladder = self.ladders.entry(summary.setup.mode).or_default();
                ladder.strongest_beaten = ladder.strongest_beaten.max(summary.rival_beaten());
            }
            (Occasion::ByLink(_), _) => _ = self.ended_by_link.insert(summary.setup.seed),
            (Occasion::Rated(_) | Occasion::Unrated(_), _) => self.puzzles.add(summary),
            _ => {}
        }
    }

    pub(crate) fn ladder(&self, mode: Mode) -> Ladder {
        self.ladders.get(&mode).copied().unwrap_or_default()
    }

    pub(crate) fn has_ended_duel_by_link(&self, seed: u32) -> bool {
        self.ended_by_link.contains(&seed)
    }

    fn add_to_day(&mut self, date: Date, timing: Timing, results: Results) -> &mut Day {
        let day = self.days.entry(date).or_default();
        day.best = day.best.or_better(results);
        if timing == Timing::OnTime {
            day.on_time = day.on_time.or_better(results);
        }
        day
    }

    /// How a match that this player begins `today` counts.
    pub(crate) fn begun_on(&self, today: Date, setup: &Setup) -> Setup {
        match setup.occasion {
            Occasion::DailyPuzzle(date, _) if self.day(date).keeps_puzzle_on_time() => setup.played_on(date),
            Occasion::Rated(_) if self.puzzles.has_seen(setup) => setup.played_again(),
            _ => setup.played_on(today),
        }
    }

    /// Whether any try at a level has a record.
    pub(crate) fn is_tried(&self, level: LevelId) -> bool {
        match level {
            LevelId::Journey(number) => self.levels.contains_key(&number),
            LevelId::Day(date) => self.day(date).is_puzzle_begun || self.day(date).best.stars > 0,
        }
    }

    /// The most stars at a level; 0 if it is unsolved.
    pub(crate) fn stars(&self, level: LevelId) -> u8 {
        match level {
            LevelId::Journey(number) => self.levels.get(&number).map_or(0, |tries| tries.stars),
            LevelId::Day(date) => self.day(date).best.stars,
        }
    }

    pub(crate) fn is_solved(&self, number: u8) -> bool {
        self.stars(LevelId::Journey(number)) > 0
    }

    /// Whether all of the chapter's levels are solved.
    pub(crate) fn is_finished(&self, chapter: Chapter) -> bool {
        chapter.levels().all(|number| self.is_solved(number))
    }

    /// The stars of these levels of the journey together.
    pub(crate) fn total_stars(&self, numbers: impl Iterator<Item = u8>) -> u32 {
        numbers.map(|number| u32::from(self.stars(LevelId::Journey(number)))).sum()
    }

    /// Any try at a level opens the next, so that no level can bar the way. The tutorial can be passed over whole.
    pub(crate) fn is_open(&self, number: u8) -> bool {
        let is_tried = |number: u8| self.levels.contains_key(&number);
        number == 1 || number == LAST_LESSON + 1 || is_tried(number) || is_tried(number - 1)
    }

    /// The furthest level that the player has reached one by one. A lone level that a friend sent does not count.
    fn place(&self) -> Option<u8> {
        let last_tried_from = |first: u8| (first..=LENGTH).take_while(|number| self.levels.contains_key(number)).last();
        let from_the_start = last_tried_from(1);
        // The level after the tutorial is open to all, so by itself it takes nobody out of the tutorial.
        let past_the_tutorial =
            last_tried_from(LAST_LESSON + 1).filter(|&last| last > LAST_LESSON + 1 || from_the_start.is_none());
        // A run of tries counts anywhere: the history may have lost a try, or the player may go on from a friend's
        // level.
        let ends_a_run = |&last: &u8| (0..LEVELS_OF_A_PATH).all(|back| self.levels.contains_key(&(last - back)));
        from_the_start.max(past_the_tutorial).max((LEVELS_OF_A_PATH..=LENGTH).rfind(ends_a_run))
    }

    /// The level to play now. At the journey's end it is the first that was left unsolved.
    pub(crate) fn next_level(&self) -> Option<u8> {
        let is_passed = |number: u8| self.levels.get(&number).is_some_and(|tries| tries.stars > 0 || tries.is_skipped);
        let first = self.place().map_or(1, |place| place + u8::from(is_passed(place)));
        (first..=LENGTH).chain(1..first).find(|&number| !self.is_solved(number))
    }

    pub(crate) fn day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// The first try at a day's puzzle, counted from 1, that earned at least so many stars.
    pub(crate) fn first_try_with(&self, date: Date, stars: u8) -> Option<usize> {
        Some(self.daily_tries.get(&date)?.values().position(|&earned| earned >= stars)? + 1)
    }

    /// On how many days this was the best medal won.
    pub(crate) fn medals(&self, medal: Medal) -> usize {
        self.days.values().filter(|day| day.best.score.and_then(Medal::for_score) == Some(medal)).count()
    }

    /// Days in a row that were played on time. A streak that reached yesterday is still alive, and after a flight
    /// to the west it may have reached tomorrow.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let is_kept = |date: &Date| self.day(*date).on_time.is_any();
        let ending_on =
            |last: Date| std::iter::successors(Some(last), |date| date.yesterday().ok()).take_while(is_kept).count();
        [today.yesterday(), Ok(today), today.tomorrow()].into_iter().flatten().map(ending_on).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::play::tests::meta;
    use crate::play::{End, Match};

    fn scored(setup: Setup, score: i64) -> Summary {
        Summary { score, ..Summary::of(meta(1), &Match::new(setup)) }
    }

    /// A solved result for `id`, `short` points under par. The first level's board stands in for every id.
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
        by_a_bot.meta.origin = Origin::Headless;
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
        let new_year = date(2027, 1, 1);
        let days =
            [(date(2026, 12, 28), 1), (date(2026, 12, 30), 2), (date(2026, 12, 31), 3), (new_year, 40), (new_year, 30)];
        let progress = progress_of(days.map(|(day, score)| scored(Setup::daily(day), score)));
        assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [3, 3, 0]);
        assert_eq!([1, 2].map(|day| progress.day(date(2027, 1, day)).best.score), [Some(40), None]);
    }

    #[test]
    fn a_solved_puzzle_or_a_match_keeps_the_streak_but_not_if_it_is_late() {
        let puzzle = |day| solved(LevelId::Day(date(2026, 12, day)), 0);
        let late = |summary: Summary| Summary { setup: summary.setup.played_on(date(2026, 12, 26)), ..summary };
        let progress = progress_of([
            late(puzzle(22)),
            late(scored(Setup::daily(date(2026, 12, 22)), 50)),
            puzzle(23),
            scored(Setup::daily(date(2026, 12, 24)), -3),
            puzzle(25),
            Summary { end: End::Stuck, ..puzzle(26) },
        ]);
        assert_eq!(progress.streak(date(2026, 12, 26)), 3);
        let best = Results { stars: 3, has_match: true, score: Some(50) };
        assert_eq!(progress.day(date(2026, 12, 22)), Day { best, ..Day::default() });
    }

    #[test]
    fn a_level_off_the_players_path_does_not_move_them_and_a_skip_does() {
        let solve = |numbers: &[u8]| progress_of(numbers.iter().map(|&number| solved(LevelId::Journey(number), 0)));
        let paths: [(&[u8], u8); 7] = [
            (&[1, 2, 3, 62], 4),
            (&[62, 63], 1),
            (&[1, 2, 3, 6], 4),
            (&[6], 7),
            (&[1, 6, 7], 8),
            (&[1, 2, 120], 3),
            (&[1, 2, 9, 10, 11], 12),
        ];
        for (numbers, next) in paths {
            assert_eq!(solve(numbers).next_level(), Some(next), "{numbers:?}");
        }
        let mut progress = solve(&[1, 2, 3]);
        let skip = scored(Setup::of_level_id(LevelId::Journey(4)), 0);
        progress.add(&Summary { pieces: 2, ..skip.clone() });
        assert_eq!(progress.next_level(), Some(4), "a try that was given up is no skip");
        progress.add(&skip);
        assert_eq!(progress.next_level(), Some(5));
    }

    #[test]
    fn a_puzzle_begun_on_its_day_stays_on_time_until_it_is_solved() {
        let [day, later] = [date(2026, 12, 21), date(2026, 12, 24)];
        let puzzle = solved(LevelId::Day(day), 0);
        let timing = |progress: &Progress| progress.begun_on(later, &puzzle.setup).occasion.day().unwrap().1;
        let mut progress = Progress::default();
        assert_eq!(timing(&progress), Timing::Late);
        progress.add(&Summary { end: End::Stuck, ..puzzle.clone() });
        assert_eq!(timing(&progress), Timing::OnTime);
        progress.add(&puzzle);
        assert_eq!(timing(&progress), Timing::Late);
    }

    #[test]
    fn tomorrow_counts_for_its_day_and_any_later_day_for_nothing() {
        let today = date(2026, 12, 25);
        let begun_today = |summary: Summary| Summary { setup: summary.setup.played_on(today), ..summary };
        let [tomorrow, later] = [26, 27].map(|day| date(2026, 12, day));
        let games = |date| [solved(LevelId::Day(date), 0), scored(Setup::daily(date), 80)].map(begun_today);
        let progress = progress_of([games(tomorrow), games(later)].concat());
        assert_eq!(progress.day(tomorrow).on_time, Results { stars: 3, has_match: true, score: Some(80) });
        assert_eq!(progress.day(later), Day::default());
        assert_eq!([today, tomorrow].map(|date| progress.streak(date)), [1, 1]);
    }

    #[test]
    fn a_seed_that_spells_a_date_wins_nothing() {
        let today = date(2026, 12, 25);
        for seed in [20_261_224, 20_261_225, 20_261_226, 58_730_412] {
            let free = scored(Setup::standard(Default::default(), seed).played_on(today), 80);
            assert!(!free.is_for_medals() && progress_of([free]).days.is_empty());
        }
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
