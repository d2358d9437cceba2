//! Personal bests and the daily run.

use std::sync::Arc;

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Deal, Family, Mode, Origin, Setup, Summary};

/// A date as the seed of its daily match: 20261225.
pub(crate) fn date_seed(date: Date) -> u32 {
    (i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())).unsigned_abs()
}

/// How a result stands against the player's earlier ones under the same mode and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It was assisted, or not played in the window, or a race that fell short.
    Unranked,
    /// The player had seen this deal before.
    Repeat,
    /// There was no best before.
    First,
    /// It beats this former best.
    Beats(Summary),
    /// This best still stands.
    Behind(Summary),
}

#[derive(Clone, Debug, Default)]
struct Player {
    deals_seen: FxHashSet<Deal>,
    bests: FxHashMap<(Mode, Family), Summary>,
    /// For each date with a daily match in the window, the best unassisted score.
    days: FxHashMap<u32, Option<i64>>,
}

/// What every player has achieved. Feed it matches oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bests {
    players: FxHashMap<Arc<str>, Player>,
}

impl Bests {
    /// Counts one more match. One that was `removed` from the lists only uses up its deal.
    pub(crate) fn add(&mut self, summary: &Summary, removed: bool) {
        let player = match self.players.get_mut(&summary.ticket.player) {
            Some(player) => player,
            None => self.players.entry(summary.ticket.player.clone()).or_default(),
        };
        let first_play = player.deals_seen.insert(summary.setup.deal());
        if removed || summary.ticket.origin != Origin::Window {
            return;
        }
        if summary.setup.mode == Mode::Daily {
            let day = player.days.entry(summary.setup.seed).or_default();
            *day = (*day).max(Some(summary.score).filter(|_| !summary.assisted));
        }
        if first_play && is_ranked(summary) {
            let best = player.bests.entry(key(summary.setup)).or_insert_with(|| summary.clone());
            if summary.merit() > best.merit() {
                *best = summary.clone();
            }
        }
    }

    /// Judges a match that has not been added yet.
    pub(crate) fn standing(&self, summary: &Summary) -> Standing {
        let name = &summary.ticket.player;
        if !is_ranked(summary) {
            return Standing::Unranked;
        }
        if self.players.get(name).is_some_and(|player| player.deals_seen.contains(&summary.setup.deal())) {
            return Standing::Repeat;
        }
        match self.best(name, summary.setup) {
            None => Standing::First,
            Some(best) if summary.merit() > best.merit() => Standing::Beats(best.clone()),
            Some(best) => Standing::Behind(best.clone()),
        }
    }

    /// The player's best under the setup's mode and rules.
    pub(crate) fn best(&self, player: &str, setup: Setup) -> Option<&Summary> {
        self.players.get(player)?.bests.get(&key(setup))
    }

    /// Whether this match is its player's best.
    pub(crate) fn is_best(&self, summary: &Summary) -> bool {
        self.best(&summary.ticket.player, summary.setup).is_some_and(|best| best.ticket.id == summary.ticket.id)
    }

    /// The one word that lists put beside a match, if any: "best", or why it could not be one.
    pub(crate) fn note(&self, summary: &Summary) -> &'static str {
        match summary.ticket.origin {
            Origin::Practice => "practice",
            _ if summary.assisted => "assisted",
            Origin::Headless => "headless",
            Origin::Window if self.is_best(summary) => "best",
            Origin::Window => "",
        }
    }

    /// The player's best unassisted score at that day's daily deal, over all attempts.
    pub(crate) fn best_of_day(&self, player: &str, date: Date) -> Option<i64> {
        *self.players.get(player)?.days.get(&date_seed(date))?
    }

    /// Consecutive days with a daily match, up to today. A run that reached yesterday is still alive.
    pub(crate) fn daily_run(&self, player: &str, today: Date) -> usize {
        let Some(player) = self.players.get(player) else { return 0 };
        let played = |date: &Date| player.days.contains_key(&date_seed(*date));
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played(&today))).take_while(played).count()
    }
}

fn key(setup: Setup) -> (Mode, Family) {
    (setup.mode, setup.rules)
}

fn is_ranked(summary: &Summary) -> bool {
    summary.ticket.origin == Origin::Window && !summary.assisted && summary.merit().is_some()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::falling::{self, Goal};
    use crate::play::tests::{setup_of, ticket};
    use crate::play::{End, Match};
    use crate::puzzle::Options;

    fn scored(setup: Setup, score: i64) -> Summary {
        Summary { score, ..Summary::of(ticket(score as u64), &Match::new(setup)) }
    }

    fn ten(seed: u32, score: i64) -> Summary {
        scored(setup_of(Mode::Ten, seed), score)
    }

    #[test]
    fn only_the_first_unassisted_play_of_a_deal_in_the_window_counts() {
        let mut bests = Bests::default();
        let mut headless = ten(4, 900);
        headless.ticket.origin = Origin::Headless;
        let matches = [
            (ten(1, 50), Standing::First),
            (ten(1, 500), Standing::Repeat),
            (Summary { assisted: true, ..ten(2, 600) }, Standing::Unranked),
            (ten(2, 700), Standing::Repeat),
            (headless, Standing::Unranked),
            (ten(5, 50), Standing::Behind(ten(1, 50))),
            (ten(6, 51), Standing::Beats(ten(1, 50))),
        ];
        for (summary, standing) in matches {
            assert_eq!(bests.standing(&summary), standing);
            bests.add(&summary, false);
        }
        assert!(bests.is_best(&ten(6, 51)) && !bests.is_best(&ten(1, 50)));
    }

    #[test]
    fn bests_are_kept_apart_by_rules_and_player_and_removal_does_not_renew_a_deal() {
        let standard = Setup::standard;
        let mut bests = Bests::default();
        bests.add(&scored(standard(Options::default(), 1), 90), false);
        assert_eq!(
            bests.standing(&scored(standard(Options { swap_cost: 4, ..Options::default() }, 2), 1)),
            Standing::First
        );
        let mut friend = scored(standard(Options::default(), 1), 1);
        friend.ticket.player = "Friend".into();
        assert_eq!(bests.standing(&friend), Standing::First);
        bests.add(&ten(7, 10), true);
        assert_eq!((bests.standing(&ten(7, 20)), bests.standing(&ten(8, 5))), (Standing::Repeat, Standing::First));
    }

    #[test]
    fn a_race_is_won_by_the_shortest_time_to_the_goal() {
        let rules = falling::Rules { goal: Goal::FortyLines, ..falling::Rules::default() };
        let race = |seed, played_ms, end| Summary { played_ms, end, ..scored(Setup::falling(rules, seed), 1) };
        let mut bests = Bests::default();
        bests.add(&race(1, 90_000, End::Goal), false);
        assert_eq!(bests.standing(&race(2, 5_000, End::TopOut)), Standing::Unranked);
        assert!(matches!(bests.standing(&race(3, 89_999, End::Goal)), Standing::Beats(_)));
    }

    #[test]
    fn the_daily_run_crosses_the_new_year_and_breaks_at_a_gap() {
        let mut bests = Bests::default();
        for (day, score) in [(20_261_228, 1), (20_261_230, 2), (20_261_231, 3), (20_270_101, 40), (20_270_101, 30)] {
            bests.add(&scored(Setup::daily(day), score), false);
        }
        assert_eq!([1, 2, 3].map(|day| bests.daily_run("Ada", date(2027, 1, day))), [3, 3, 0]);
        assert_eq!([1, 2].map(|day| bests.best_of_day("Ada", date(2027, 1, day))), [Some(40), None]);
    }
}
