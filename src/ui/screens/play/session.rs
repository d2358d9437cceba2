//! The match being played, with its clock and its saving. Nothing here draws.

use std::sync::Arc;
use std::time::Duration;

use egui::{Vec2, vec2};

use crate::levels::LevelId;
use crate::play::bests::Unranked;
use crate::play::challenge::Challenge;
use crate::play::progress::Progress;
use crate::play::{Action, Family, Match, Occasion, Origin, Record, Stopwatch, Summary, Ticket, Timing};
use crate::puzzle::Move;
use crate::store::Report;
use crate::ui::{Cx, Intent};

/// What the saver was last told.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Reported {
    actions: usize,
    second: u64,
    running: bool,
}

pub(super) struct Session {
    pub ticket: Ticket,
    pub current: Match,
    pub stopwatch: Stopwatch,
    /// The challenge that the match answers.
    pub challenge: Option<Arc<Challenge>>,
    /// The way out leads to a review, and not to the menu.
    pub is_over_review: bool,
    /// How many of its actions were copied from another match, as far as this run knows.
    copied: usize,
    reported: Reported,
}

impl Session {
    /// A paused session whose journal has none of its actions yet.
    pub(super) fn unsaved(ticket: Ticket, current: Match) -> Self {
        let reported = Reported { actions: 0, second: 0, running: false };
        let stopwatch = Stopwatch::paused_at(current.elapsed_ms());
        let copied = current.log().len();
        Self { ticket, current, stopwatch, challenge: None, is_over_review: false, copied, reported }
    }

    /// A paused session whose journal is up to date.
    pub(super) fn saved(ticket: Ticket, current: Match) -> Self {
        let mut session = Self::unsaved(ticket, current);
        session.reported = session.to_report();
        session.copied = 0;
        session
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::of(self.ticket.clone(), &self.current)
    }

    /// The request for another match like this one: the same level or challenge, or else a fresh deal.
    pub(super) fn again(&self, cx: &Cx<'_>) -> Intent {
        let setup = self.current.setup();
        let is_solved = |id| self.progress(cx).is_some_and(|progress| progress.stars(id) > 0);
        match (setup.occasion, &self.challenge) {
            // A day's puzzle stays on time past midnight, until it is solved.
            (Occasion::DailyPuzzle(date, Timing::OnTime), challenge) if !is_solved(LevelId::Day(date)) => {
                Intent::Reopen(Box::new(Match::new(setup)), Origin::Window, challenge.clone())
            }
            (_, Some(challenge)) => Intent::Accept(challenge.clone()),
            (Occasion::DailyPuzzle(..) | Occasion::Journey(_), None) => Intent::Start(setup),
            (_, None) => cx.fresh_match(setup),
        }
    }

    /// Whether it goes on from another match, and the player has yet to place a piece of their own.
    pub(super) fn is_only_a_copy(&self) -> bool {
        let mut own_actions = self.current.log().iter().skip(self.copied);
        (self.copied > 0 || self.ticket.origin == Origin::Practice)
            && !own_actions.any(|timed| matches!(timed.action, Action::Puzzle(Move::Place { .. })))
    }

    /// Whether a restart records the match. Where the deal comes again, any look further into it must be known.
    pub(super) fn is_worth_a_record(&self) -> bool {
        let comes_again = self.current.setup().occasion.day().is_some() || self.challenge.is_some();
        let is_played = self.current.game().pieces() > 0 || (comes_again && !self.current.log().is_empty());
        is_played && !self.is_only_a_copy()
    }

    /// The request to record the match, or to drop it.
    pub(super) fn conclusion(&self, is_recorded: bool) -> Intent {
        if is_recorded {
            Intent::Record(Box::new(Record::of(self.ticket.clone(), &self.current)))
        } else {
            Intent::Abandon(self.ticket.clone(), self.current.setup())
        }
    }

    fn to_report(&self) -> Reported {
        let second = self.current.elapsed_ms() / 1000;
        Reported { actions: self.current.log().len(), second, running: !self.stopwatch.is_paused() }
    }

    /// What the saver has yet to be told, if anything.
    pub(super) fn report(&mut self) -> Option<Report> {
        if self.ticket.origin == Origin::Practice && self.is_only_a_copy() {
            return None;
        }
        let now = self.to_report();
        let before = std::mem::replace(&mut self.reported, now);
        (now != before).then(|| Report {
            new_actions: self.current.log()[before.actions..].to_vec(),
            elapsed_ms: self.current.elapsed_ms(),
            running: now.running,
        })
    }

    /// Why this match can set no best, if it cannot.
    pub(super) fn unranked(&self, cx: &Cx<'_>) -> Option<Unranked> {
        cx.bests()?.unranked(&self.ticket, self.current.setup(), self.current.is_assisted())
    }

    /// The best of the player whose match this is, who may not be the one in the settings.
    pub(super) fn best<'a>(&self, cx: &Cx<'a>) -> Option<&'a Summary> {
        cx.bests()?.best(&self.ticket.player, self.current.setup())
    }

    /// How far that player has come.
    pub(super) fn progress<'a>(&self, cx: &Cx<'a>) -> Option<&'a Progress> {
        Some(cx.bests()?.progress(&self.ticket.player))
    }

    /// The board's columns and rows.
    pub(super) fn board_cells(&self) -> Vec2 {
        match self.current.setup().rules {
            Family::Puzzle(rules) => Vec2::splat(rules.board_size.into()),
            Family::Falling(rules) => vec2(rules.width.into(), rules.height.into()),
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
