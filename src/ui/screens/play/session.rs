//! The match being played, with its opponent and its saving. Nothing here draws.

use std::time::Duration;

use egui::{Vec2, vec2};

use super::ClockState;
use crate::levels::LevelId;
use crate::play::bests::Unranked;
use crate::play::challenge;
use crate::play::progress::Progress;
use crate::play::{Action, GameRules, LoggedMove, Match, MatchMeta, Occasion, Origin, Record, Summary, Timing};
use crate::puzzle::Move;
use crate::store::Report;
use crate::ui::{Cx, Intent, Opponent, Start};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Reported {
    actions: usize,
    second: u64,
    running: bool,
}

impl Reported {
    fn of(current: &Match, clock: ClockState) -> Self {
        Self {
            actions: current.log().len(),
            second: current.elapsed_ms() / 1000,
            running: clock == ClockState::Running,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReturnsTo {
    Menu,
    /// Leaving for the review ends the match, since only the menu can hold a paused one.
    Review,
}

pub(crate) struct Session {
    pub meta: MatchMeta,
    pub current: Match,
    pub opponent: Opponent,
    pub returns_to: ReturnsTo,
    /// The saver has let go of its journal, though it is still on screen.
    pub is_put_aside: bool,
    /// How many of its actions were copied from another match, as far as this run knows.
    copied: usize,
    reported: Reported,
}

impl Session {
    /// A session whose journal has none of its actions yet.
    pub(crate) fn unsaved(meta: MatchMeta, current: Match, opponent: Opponent, returns_to: ReturnsTo) -> Self {
        let reported = Reported { actions: 0, second: 0, running: false };
        Self { copied: current.log().len(), meta, current, opponent, returns_to, is_put_aside: false, reported }
    }

    /// A session whose journal is up to date.
    pub(crate) fn saved(meta: MatchMeta, current: Match, opponent: Opponent) -> Self {
        let reported = Reported::of(&current, ClockState::Stopped);
        Self { meta, current, opponent, returns_to: ReturnsTo::Menu, is_put_aside: false, copied: 0, reported }
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::of(self.meta.clone(), &self.current)
    }

    /// The request for another match like this one: the same level or challenge, or else a fresh deal.
    pub(super) fn again(&self, cx: &Cx<'_>) -> Intent {
        let setup = self.current.setup();
        let is_solved = |id| self.progress(cx).is_some_and(|progress| progress.stars(id) > 0);
        let start = match setup.occasion {
            // A day's puzzle stays on time past midnight, until it is solved.
            Occasion::DailyPuzzle(date, Timing::OnTime) if !is_solved(LevelId::Day(date)) => {
                Start::Position(Box::new(Match::new(setup.clone())))
            }
            _ if let Some(challenge) = self.opponent.challenge() => Start::Deal(challenge.summary.setup.clone()),
            _ if setup.level.is_some() => Start::Deal(setup.clone()),
            _ => return cx.fresh_match(setup),
        };
        Intent::Begin(start, Origin::Window, self.opponent.clone())
    }

    pub(super) fn awaits_a_link(&self) -> bool {
        challenge::awaits_a_link(&self.current, self.opponent.link())
    }

    /// Whether the match is a rated try that may still pass, so that giving it up costs something.
    pub(super) fn is_at_stake(&self) -> bool {
        self.current.setup().occasion.is_rated() && self.current.end().is_none() && !self.current.is_assisted()
    }

    /// Whether the match continues another, and the player has yet to place a piece of their own.
    pub(super) fn is_only_a_copy(&self) -> bool {
        let is_reopened_level = self.copied > 0 && self.current.setup().level.is_some();
        (is_reopened_level || self.meta.origin == Origin::Practice) && !self.has_played_since_copying()
    }

    fn has_played_since_copying(&self) -> bool {
        // The log does not say whose move in a duel it was.
        if self.current.game().duel().is_some() {
            let is_own_piece = |&logged: &LoggedMove| {
                logged.log_index >= self.copied
                    && matches!(logged.made, Move::Place { .. })
                    && self.current.is_played_here(logged)
            };
            return self.current.standing_moves().iter().any(is_own_piece);
        }
        let mut since = self.current.log().iter().skip(self.copied);
        since.any(|timed| matches!(timed.action, Action::Puzzle(Move::Place { .. }) | Action::Falling(_)))
    }

    /// Whether a restart records the match. Where the deal can be replayed, any action counts, since it may reveal
    /// pieces. So does the move of a duel's second person.
    pub(super) fn is_worth_a_record(&self) -> bool {
        let occasion = self.current.setup().occasion;
        let any_action_counts = occasion.day().is_some()
            || occasion.is_pass_or_miss()
            || self.opponent.is_a_friend()
            || self.current.setup().is_for_two_at_one_device();
        let is_played = self.current.game().pieces() > 0 || (any_action_counts && !self.current.log().is_empty());
        is_played && !self.is_only_a_copy()
    }

    pub(super) fn conclusion(&self, is_recorded: bool) -> Intent {
        if is_recorded {
            Intent::Record(Box::new(Record::of(self.meta.clone(), &self.current)))
        } else {
            Intent::Abandon(self.meta.clone(), self.current.setup().clone())
        }
    }

    /// What the saver has yet to be told, if anything.
    pub(super) fn report(&mut self, clock: ClockState) -> Option<Report> {
        if self.is_put_aside || (self.meta.origin == Origin::Practice && self.is_only_a_copy()) {
            return None;
        }
        let now = Reported::of(&self.current, clock);
        let before = std::mem::replace(&mut self.reported, now);
        (now != before).then(|| Report {
            new_actions: self.current.log()[before.actions..].to_vec(),
            elapsed_ms: self.current.elapsed_ms(),
            running: now.running,
        })
    }

    pub(super) fn unranked(&self, cx: &Cx<'_>) -> Option<Unranked> {
        cx.bests()?.unranked(&self.meta, self.current.setup(), self.current.is_assisted())
    }

    /// The best of the player whose match this is, who may not be the one in the settings.
    pub(super) fn best<'a>(&self, cx: &Cx<'a>) -> Option<&'a Summary> {
        cx.bests()?.best(&self.meta.player, self.current.setup())
    }

    pub(super) fn progress<'a>(&self, cx: &Cx<'a>) -> Option<&'a Progress> {
        cx.progress_of(&self.meta.player)
    }

    pub(super) fn board_cells(&self) -> Vec2 {
        match self.current.setup().rules {
            GameRules::Puzzle(rules) => Vec2::splat(rules.board_size.into()),
            GameRules::Falling(rules) => vec2(rules.width.into(), rules.height.into()),
        }
    }

    /// Whole seconds on the countdown, rounded up so that it shows zero only at the end.
    pub(super) fn seconds_left(&self) -> Option<u64> {
        Some((self.current.setup().rules.duration_ms()? - self.current.elapsed_ms()).div_ceil(1000))
    }

    /// The wait until `at_ms` or the clock's next second, whichever is first.
    pub(super) fn wait_for(&self, at_ms: Option<u64>) -> Duration {
        let now_ms = self.current.elapsed_ms();
        let next_second_ms = (now_ms / 1000 + 1) * 1000;
        Duration::from_millis(at_ms.map_or(next_second_ms, |at_ms| at_ms.min(next_second_ms)).saturating_sub(now_ms))
    }
}
