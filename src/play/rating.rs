//! A player's puzzle rating, and the missed puzzles that are to come back. Both follow from the tries, in the order of time.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{GameRules, Occasion, Origin, Setup, Summary};

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 350.0, volatility: 0.06 };
/// How unsure a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 80.0;
/// Above this deviation a rating is still finding its level.
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// A missed puzzle comes back after this many rated ones, and two that come back have at least so many between them.
const RATED_BEFORE_A_RETURN: usize = 5;
const RATED_BETWEEN_RETURNS: usize = 3;

#[derive(Debug)]
struct Try {
    /// When it began, and its id.
    order: (i64, u64),
    setup: Setup,
    is_a_pass: bool,
}

#[derive(Debug, Default)]
pub(crate) struct PuzzleRating {
    /// Oldest first.
    tries: Vec<Try>,
    so_far: Standing,
}

/// What some tries add up to.
#[derive(Debug, Default)]
struct Standing {
    /// `None` before the first rated puzzle.
    glicko: Option<Glicko2Rating>,
    /// The rating after each rated puzzle.
    curve: Vec<i16>,
    passes: usize,
    seen: FxHashSet<GameRules>,
    /// Each with the count of rated puzzles at which it is due, soonest first.
    missed: VecDeque<(Setup, usize)>,
    next_return: usize,
}

impl PuzzleRating {
    /// Counts a try. Counting one twice changes nothing.
    pub(crate) fn add(&mut self, summary: &Summary) {
        let order = (summary.meta.started_at_ms, summary.meta.id);
        let Err(place) = self.tries.binary_search_by_key(&order, |known| known.order) else { return };
        if summary.meta.origin == Origin::Headless {
            return;
        }
        self.tries.insert(place, Try { order, setup: summary.setup.clone(), is_a_pass: summary.is_a_pass() });
        if place + 1 == self.tries.len() {
            return self.so_far.add(&self.tries[place]);
        }
        // An earlier try changes all that came after it.
        self.so_far = Standing::default();
        for next in &self.tries {
            self.so_far.add(next);
        }
    }

    pub(crate) fn rating(&self) -> i16 {
        self.curve().last().copied().unwrap_or(NEWCOMER.rating as i16)
    }

    /// The rating after each rated puzzle.
    pub(crate) fn curve(&self) -> &[i16] {
        &self.so_far.curve
    }

    pub(crate) fn passes(&self) -> usize {
        self.so_far.passes
    }

    pub(crate) fn is_provisional(&self) -> bool {
        self.so_far.glicko.unwrap_or(NEWCOMER).deviation > PROVISIONAL_DEVIATION
    }

    /// What the rating would be after one more puzzle.
    pub(crate) fn rating_after(&self, puzzle_rating: u16, is_a_pass: bool) -> i16 {
        self.so_far.after(puzzle_rating, is_a_pass).rating.round() as i16
    }

    pub(crate) fn has_seen(&self, setup: &Setup) -> bool {
        self.so_far.seen.contains(&setup.rules)
    }

    /// How many missed puzzles have not been solved since.
    pub(crate) fn missed(&self) -> usize {
        self.so_far.missed.len()
    }

    pub(crate) fn is_missed(&self, setup: &Setup) -> bool {
        self.so_far.missed.iter().any(|(missed, _)| missed.rules == setup.rules)
    }

    /// The missed puzzle to play next, if one is due.
    pub(crate) fn due(&self) -> Option<&Setup> {
        let (setup, due) = self.so_far.missed.front()?;
        (self.curve().len() >= self.so_far.next_return.max(*due)).then_some(setup)
    }
}

impl Standing {
    fn after(&self, puzzle_rating: u16, is_a_pass: bool) -> Glicko2Rating {
        let puzzle = Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        let outcome = if is_a_pass { Outcomes::WIN } else { Outcomes::LOSS };
        glicko2(&self.glicko.unwrap_or(NEWCOMER), &puzzle, &outcome, &Glicko2Config::new()).0
    }

    fn add(&mut self, Try { setup, is_a_pass, .. }: &Try) {
        let is_first_try = self.seen.insert(setup.rules);
        let may_come_back = match setup.occasion {
            Occasion::Rated(puzzle_rating) if is_first_try => {
                let glicko = self.after(puzzle_rating, *is_a_pass);
                self.curve.push(glicko.rating.round() as i16);
                self.glicko = Some(glicko);
                self.passes += usize::from(*is_a_pass);
                true
            }
            _ => self.take_from_the_missed(setup),
        };
        if may_come_back && !is_a_pass {
            self.missed.push_back((setup.played_again(), self.curve.len() + RATED_BEFORE_A_RETURN));
        }
    }

    /// Returns whether it was among them.
    fn take_from_the_missed(&mut self, setup: &Setup) -> bool {
        let place = self.missed.iter().position(|(missed, _)| missed.rules == setup.rules);
        let Some((_, due)) = place.and_then(|place| self.missed.remove(place)) else { return false };
        if due <= self.curve.len() {
            self.next_return = self.curve.len() + RATED_BETWEEN_RETURNS;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::levels::LevelId;
    use crate::play::tests::meta;
    use crate::play::{End, Match};
    use crate::puzzle::Level;

    /// Try number `id` at the puzzle with this number.
    fn tried(id: u64, puzzle: i64, occasion: Occasion, end: End) -> Summary {
        let level = Level { par: puzzle, ..LevelId::FIRST.level() };
        Summary { end, ..Summary::of(meta(id), &Match::new(Setup::carrying(Arc::new(level), 0, occasion))) }
    }

    fn rating_of<'a>(tries: impl IntoIterator<Item = &'a Summary>) -> PuzzleRating {
        let mut rating = PuzzleRating::default();
        tries.into_iter().for_each(|summary| rating.add(summary));
        rating
    }

    const RATED: Occasion = Occasion::Rated(1000);
    const AGAIN: Occasion = Occasion::Unrated(Some(1000));

    #[test]
    fn only_a_first_try_moves_the_rating_and_help_is_a_miss() {
        let pass = tried(1, 1, RATED, End::Goal);
        // By the formulas of Glicko-2, for 1000 ± 350 against 1000 ± 80.
        assert_eq!(rating_of([&pass]).curve(), [1175]);
        assert_eq!(rating_of([&Summary { assisted: true, ..pass.clone() }]).curve(), [825]);
        let mut by_a_bot = tried(4, 2, RATED, End::Goal);
        by_a_bot.meta.origin = Origin::Headless;
        let others =
            [tried(2, 1, RATED, End::Stuck), tried(3, 3, AGAIN, End::Goal), by_a_bot, tried(5, 3, RATED, End::Goal)];
        assert_eq!(rating_of([&pass, &pass].into_iter().chain(&others)).curve(), [1175]);
    }

    #[test]
    fn the_rating_follows_the_order_of_time_however_the_tries_arrive() {
        let ends = [End::Goal, End::Stuck, End::Goal];
        let tries = Vec::from_iter(
            (0..30).map(|id| tried(id, id as i64, Occasion::Rated(900 + 20 * id as u16), ends[id as usize % 3])),
        );
        let in_order = rating_of(&tries);
        assert_eq!(in_order.curve(), rating_of(tries.iter().rev()).curve());
        assert!(!in_order.is_provisional() && rating_of(&tries[..3]).is_provisional());
    }

    #[test]
    fn a_miss_comes_back_after_five_others_until_it_is_solved() {
        let mut rating = rating_of([&tried(0, 0, RATED, End::Stuck)]);
        let mut ids = 1..;
        for end in [End::Finished, End::Goal] {
            for id in ids.by_ref().take(5) {
                assert_eq!(rating.due(), None);
                rating.add(&tried(id, id as i64, RATED, End::Goal));
            }
            let again = tried(ids.next().unwrap(), 0, AGAIN, end);
            assert_eq!(rating.due(), Some(&again.setup));
            rating.add(&again);
        }
        assert_eq!((rating.missed(), rating.curve().len()), (0, 11));
    }
}
