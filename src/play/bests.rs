//! Personal bests.
//!
//! There is one rule, whenever and in whatever order matches are counted: a match can be a best only if its player
//! began no match on the same deal before it. Levels are there to be tried again, so they have stars instead.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Deal, MatchMeta, Mode, Origin, Setup, Summary};

/// Why a match cannot set a best, however well it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unranked {
    Assisted,
    Headless,
    Practice,
    /// The player had seen its deal before.
    Repeat,
    /// It is a duel between two people.
    TwoPeople,
}

impl Unranked {
    /// The reasons that the match alone shows, without the player's history.
    fn of(meta: &MatchMeta, setup: &Setup, assisted: bool) -> Option<Self> {
        match meta.origin {
            Origin::Practice => Some(Self::Practice),
            _ if assisted => Some(Self::Assisted),
            Origin::Headless => Some(Self::Headless),
            Origin::Window => (setup.mode == Mode::Duel && setup.rival().is_none()).then_some(Self::TwoPeople),
        }
    }
}

/// How a result stands against the player's earlier ones under the same mode and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Unranked(Unranked),
    /// The match is a race that did not reach its goal.
    FellShort,
    /// There is no best yet, and a score of zero or less does not make one.
    Scoreless,
    /// There was no best before.
    First,
    /// The result beats this former best.
    Beats(Summary),
    /// This best still stands.
    Behind(Summary),
}

/// What a list of matches says beside one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Unranked(Unranked),
    Best,
}

/// The matches that are bests: all that a list needs to know for its [`Note`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(FxHashSet<(u64, Option<i64>)>);

impl Notes {
    pub(crate) fn of(&self, summary: &Summary) -> Option<Note> {
        match Unranked::of(&summary.meta, &summary.setup, summary.assisted) {
            Some(reason) => Some(Note::Unranked(reason)),
            None => self.0.contains(&(summary.meta.id, summary.merit())).then_some(Note::Best),
        }
    }
}

#[derive(Debug, Default)]
struct PlayerBests {
    /// For each deal, when the player first began a match on it.
    first_starts: FxHashMap<Deal, i64>,
    /// By setup, with a seed of 0.
    bests: FxHashMap<Setup, Summary>,
}

#[derive(Debug, Default)]
pub(crate) struct Bests {
    players: FxHashMap<Arc<str>, PlayerBests>,
    outdated: bool,
}

impl PlayerBests {
    /// Notes a start. Returns when the deal was first begun, as far as was known until now.
    fn begin(&mut self, deal: Deal, started_at_ms: i64) -> i64 {
        match self.first_starts.entry(deal) {
            Entry::Vacant(unseen) => *unseen.insert(started_at_ms),
            Entry::Occupied(mut seen) => seen.insert(started_at_ms.min(*seen.get())),
        }
    }

    fn has_best_on(&self, deal: Deal) -> bool {
        self.bests.values().any(|best| best.setup.deal() == deal)
    }
}

/// A race must reach its goal, and any other match a score above zero.
fn is_worth_a_best(summary: &Summary) -> bool {
    summary.merit().is_some_and(|merit| merit > 0 || summary.setup.rules.is_race())
}

impl Bests {
    /// Notes that a player has seen a deal, in a match that is unfinished or was removed.
    pub(crate) fn note_start(&mut self, meta: &MatchMeta, setup: &Setup) {
        if setup.mode == Mode::Level {
            return;
        }
        let player = self.players.entry(meta.player.clone()).or_default();
        let first_start_ms = player.begin(setup.deal(), meta.started_at_ms);
        self.outdated |= meta.started_at_ms < first_start_ms && player.has_best_on(setup.deal());
    }

    /// Takes back the start of a match that leaves no record.
    pub(crate) fn forget_start(&mut self, meta: &MatchMeta, setup: &Setup) {
        if let Some(player) = self.players.get_mut(&meta.player)
            && player.first_starts.get(&setup.deal()) == Some(&meta.started_at_ms)
        {
            player.first_starts.remove(&setup.deal());
        }
    }

    /// Counts a result. Counting one twice changes nothing.
    pub(crate) fn add(&mut self, summary: &Summary) {
        let Summary { meta, setup, .. } = summary;
        if setup.mode == Mode::Level {
            return;
        }
        // Looking first saves a copy of the name for every match of a long history.
        let player = match self.players.get_mut(&meta.player) {
            Some(player) => player,
            None => self.players.entry(meta.player.clone()).or_default(),
        };

        let first_start_ms = player.begin(setup.deal(), meta.started_at_ms);
        self.outdated |= meta.started_at_ms < first_start_ms && player.has_best_on(setup.deal());
        let is_first_play = meta.started_at_ms <= first_start_ms;
        if is_first_play && Unranked::of(meta, setup, summary.assisted).is_none() && is_worth_a_best(summary) {
            let best = player.bests.entry(setup.with_seed(0)).or_insert_with(|| summary.clone());
            // Of two equal results, the earlier stays the best.
            let rank = |summary: &Summary| (summary.merit(), std::cmp::Reverse(summary.meta.started_at_ms));
            if rank(summary) > rank(best) {
                *best = summary.clone();
            }
        }
    }

    /// Whether an earlier play has turned up that makes a counted match a repeat. The bests must then be recounted.
    pub(crate) fn is_outdated(&self) -> bool {
        self.outdated
    }

    /// Why a match cannot set a best, if it cannot. This is known from its start.
    pub(crate) fn unranked(&self, meta: &MatchMeta, setup: &Setup, assisted: bool) -> Option<Unranked> {
        let first_start_ms = self.first_start_ms(&meta.player, setup);
        let is_repeat = first_start_ms.is_some_and(|first_ms| first_ms < meta.started_at_ms);
        Unranked::of(meta, setup, assisted).or(is_repeat.then_some(Unranked::Repeat))
    }

    /// Judges a match that has not been added yet.
    pub(crate) fn standing(&self, summary: &Summary) -> Standing {
        if let Some(reason) = self.unranked(&summary.meta, &summary.setup, summary.assisted) {
            return Standing::Unranked(reason);
        }
        match self.best(&summary.meta.player, &summary.setup) {
            _ if summary.merit().is_none() => Standing::FellShort,
            None if is_worth_a_best(summary) => Standing::First,
            None => Standing::Scoreless,
            Some(best) if summary.merit() > best.merit() => Standing::Beats(best.clone()),
            Some(best) => Standing::Behind(best.clone()),
        }
    }

    /// The player's best under the setup's mode and rules.
    pub(crate) fn best(&self, player: &str, setup: &Setup) -> Option<&Summary> {
        self.players.get(player)?.bests.get(&setup.with_seed(0))
    }

    pub(crate) fn notes(&self) -> Notes {
        let bests = self.players.values().flat_map(|player| player.bests.values());
        Notes(bests.map(|best| (best.meta.id, best.merit())).collect())
    }

    /// How many deals the player has begun a match on.
    pub(crate) fn deals_seen(&self, player: &str) -> usize {
        self.players.get(player).map_or(0, |player| player.first_starts.len())
    }

    /// The player's bests, by mode, and newest first within each.
    pub(crate) fn all_of(&self, player: &str) -> Vec<&Summary> {
        let mut bests = Vec::from_iter(self.players.get(player).into_iter().flat_map(|player| player.bests.values()));
        bests.sort_by_key(|best| (best.setup.mode, std::cmp::Reverse(best.meta.started_at_ms)));
        bests
    }

    /// When the player first began a match on this deal. A level has no deal, though another match may have its seed.
    pub(super) fn first_start_ms(&self, player: &str, setup: &Setup) -> Option<i64> {
        if setup.mode == Mode::Level {
            return None;
        }
        self.players.get(player)?.first_starts.get(&setup.deal()).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::falling::{self, Goal};
    use crate::levels::LevelId;
    use crate::play::tests::{meta, setup_of};
    use crate::play::{End, Match};
    use crate::puzzle::Options;

    /// Matches with higher ids begin later.
    fn scored(id: u64, setup: Setup, score: i64) -> Summary {
        Summary { score, ..Summary::of(meta(id), &Match::new(setup)) }
    }

    fn ten(id: u64, seed: u32, score: i64) -> Summary {
        scored(id, setup_of(Mode::Ten, seed), score)
    }

    #[test]
    fn only_the_first_unassisted_play_of_a_deal_in_the_window_counts() {
        let mut bests = Bests::default();
        let mut headless = ten(5, 4, 900);
        headless.meta.origin = Origin::Headless;
        let matches = [
            (ten(1, 1, 50), Standing::First),
            (ten(2, 1, 500), Standing::Unranked(Unranked::Repeat)),
            (Summary { assisted: true, ..ten(3, 2, 600) }, Standing::Unranked(Unranked::Assisted)),
            (ten(4, 2, 700), Standing::Unranked(Unranked::Repeat)),
            (headless, Standing::Unranked(Unranked::Headless)),
            (ten(6, 5, 50), Standing::Behind(ten(1, 1, 50))),
            (ten(7, 6, 51), Standing::Beats(ten(1, 1, 50))),
        ];
        for (summary, standing) in matches {
            assert_eq!(bests.standing(&summary), standing);
            bests.add(&summary);
        }
        assert_eq!([ten(7, 6, 51), ten(1, 1, 50)].map(|summary| bests.notes().of(&summary)), [Some(Note::Best), None]);
        assert!(!bests.is_outdated());
    }

    #[test]
    fn a_score_of_zero_or_less_is_no_best() {
        let mut bests = Bests::default();
        for summary in [ten(1, 1, -6), ten(2, 2, 0)] {
            assert_eq!(bests.standing(&summary), Standing::Scoreless);
            bests.add(&summary);
            assert_eq!(bests.best("Ada", &summary.setup), None);
        }
        assert_eq!(bests.standing(&ten(3, 3, 1)), Standing::First);
    }

    #[test]
    fn bests_are_kept_apart_by_rules_and_player() {
        let mut bests = Bests::default();
        bests.add(&scored(1, Setup::standard(Options::default(), 1), 90));
        let cheaper = Options { swap_cost: 4, ..Options::default() };
        assert_eq!(bests.standing(&scored(2, Setup::standard(cheaper, 2), 1)), Standing::First);
        let mut friend = scored(3, Setup::standard(Options::default(), 1), 1);
        friend.meta.player = "Friend".into();
        assert_eq!(bests.standing(&friend), Standing::First);
    }

    #[test]
    fn an_unfinished_match_uses_up_its_deal_and_can_still_be_the_best() {
        let (first, second) = (ten(1, 7, 5), ten(2, 7, 20));
        let mut bests = Bests::default();
        bests.note_start(&first.meta, &first.setup);
        assert_eq!(bests.standing(&second), Standing::Unranked(Unranked::Repeat));
        bests.add(&second);
        assert_eq!(bests.standing(&first), Standing::First);
        bests.add(&first);
        assert_eq!((bests.best("Ada", &first.setup), bests.is_outdated()), (Some(&first), false));
    }

    #[test]
    fn an_earlier_play_of_a_bests_deal_that_turns_up_later_outdates_the_count() {
        let mut bests = Bests::default();
        bests.add(&ten(2, 7, 20));
        bests.add(&ten(1, 7, -5));
        assert!(bests.is_outdated());
    }

    #[test]
    fn a_match_with_the_seed_of_a_level_does_not_make_that_level_seen() {
        let level = Setup::of_level_id(LevelId::FIRST);
        let namesake = Setup::standard(Options::default(), level.seed);
        let mut achievements = crate::play::Achievements::default();
        achievements.add(&scored(1, namesake.clone(), 10));
        assert_eq!([namesake, level].map(|setup| achievements.has_seen("Ada", &setup)), [true, false]);
    }

    #[test]
    fn a_race_is_won_by_the_shortest_time_to_the_goal() {
        let rules = falling::Rules { goal: Goal::FortyLines, ..falling::Rules::default() };
        let race = |seed, played_ms, end| Summary { played_ms, end, ..scored(1, Setup::falling(rules, seed), 1) };
        let mut bests = Bests::default();
        bests.add(&race(1, 90_000, End::Goal));
        assert_eq!(bests.standing(&race(2, 5_000, End::TopOut)), Standing::FellShort);
        assert!(matches!(bests.standing(&race(3, 89_999, End::Goal)), Standing::Beats(_)));
    }
}
