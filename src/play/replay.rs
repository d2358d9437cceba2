//! Any moment of a finished match, without playing it from the start.
//!
//! A replay has its own time line, *show time*. It follows the match clock, but spreads out actions that were
//! made at one instant (as a bot's are) and shortens long silences.
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::replaying::ACTIONS_A_STEP;
use super::{Action, Game, Match, Outcome, Timed};
use crate::falling::{Input, Lock};
use crate::work::{Step, Work};

/// The show time between two actions.
const PUZZLE_GAP_MS: RangeInclusive<u64> = 250..=5_000;
const FALLING_GAP_MS: RangeInclusive<u64> = 16..=u64::MAX;
/// The cells of an instant slide or soft drop were one movement to the player, and must not slow the replay down.
const SLIDING_GAP_MS: RangeInclusive<u64> = 1..=u64::MAX;

/// The match at one point of its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub game: Game,
    /// The match clock.
    pub elapsed_ms: u64,
    /// How many actions the player has made.
    pub actions: usize,
    /// How long the log was, with a rival's moves.
    pub logged: usize,
}

/// A point on both time lines.
#[derive(Clone, Copy, Debug, Default)]
struct Stop {
    show_ms: u64,
    match_ms: u64,
    /// How long the log was.
    logged: usize,
}

/// A finished match, indexed for seeking.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    finished: Arc<Match>,
    /// The start, each of the player's actions and the end. Show times strictly increase.
    stops: Vec<Stop>,
    clears: Vec<u64>,
}

impl Replay {
    /// Indexes a match in one go. [`Indexing`] does it in steps.
    #[cfg(test)]
    pub(crate) fn of(original: &Match) -> Self {
        Indexing::new(Arc::new(original.clone())).finish()
    }

    /// The show time of the end.
    pub(crate) fn length_ms(&self) -> u64 {
        self.after_actions(usize::MAX)
    }

    /// How many actions the player made.
    pub(crate) fn actions(&self) -> usize {
        self.stops.len() - 2
    }

    /// The show times at which lines were cleared, in order.
    pub(crate) fn clears(&self) -> &[u64] {
        &self.clears
    }

    /// The show time at which `count` actions have been made; the end if there are fewer.
    pub(crate) fn after_actions(&self, count: usize) -> u64 {
        self.stops[count.min(self.stops.len() - 1)].show_ms
    }

    /// The first stop after `show_ms`, or the end.
    pub(crate) fn step_forward(&self, show_ms: u64) -> u64 {
        self.after_actions(self.stops.partition_point(|stop| stop.show_ms <= show_ms))
    }

    /// The last stop before `show_ms`, or the start.
    pub(crate) fn step_back(&self, show_ms: u64) -> u64 {
        self.after_actions(self.stops.partition_point(|stop| stop.show_ms < show_ms).saturating_sub(1))
    }

    /// The match at a show time.
    pub(crate) fn at(&self, show_ms: u64) -> Moment {
        let index = self.stops.partition_point(|stop| stop.show_ms <= show_ms) - 1;
        let stop = self.stops[index];
        let next = self.stops.get(index + 1).unwrap_or(&stop);
        let elapsed_ms = stop.match_ms.saturating_add(show_ms - stop.show_ms).min(next.match_ms);

        // In Versus, the rival's keys lie between the player's.
        let is_past = |timed: &&Timed| matches!(timed.action, Action::RivalInput(_)) && timed.at_ms <= elapsed_ms;
        let logged = stop.logged + self.finished.log()[stop.logged..].iter().take_while(is_past).count();
        let mut game = self.finished.game_after(logged);
        game.advance_to(elapsed_ms);
        Moment { game, elapsed_ms, actions: index.min(self.actions()), logged }
    }
}

/// Plays a match through once, to make its [`Replay`].
pub(crate) struct Indexing {
    current: Match,
    replay: Replay,
    /// The pieces that have locked by themselves since the last stop.
    locks: Vec<Lock>,
}

impl Indexing {
    /// The match must not be a [loaded](Match::is_loaded) one.
    pub(crate) fn new(original: Arc<Match>) -> Self {
        let current = Match::new(original.setup().clone());
        Self {
            current,
            locks: Vec::new(),
            replay: Replay { finished: original, stops: vec![Stop::default()], clears: Vec::new() },
        }
    }

    fn add_action(&mut self, timed: Timed) {
        let gap = self.gap_before(Some(timed.action));
        let (locks, outcome) = self.current.replay_one(timed).expect("a match logs only what it accepted");
        self.locks.extend(locks);
        if let Action::Rival(_) | Action::RivalInput(_) = timed.action {
            return;
        }
        let stop = self.add_stop(gap);
        let cleared = match outcome {
            Outcome::Moved(moved) => moved.cleared.count() > 0,
            Outcome::Locked(lock) => lock.cleared != 0,
            Outcome::Done => false,
        };
        if cleared {
            self.replay.clears.push(stop.show_ms);
        }
    }

    /// The show time allowed before the next action, or with `None` before the end.
    fn gap_before(&self, next: Option<Action>) -> RangeInclusive<u64> {
        let is_repeat = next == self.current.log().last().map(|last| last.action);
        match (self.current.game(), next) {
            (Game::Puzzle(_) | Game::Rush(_) | Game::Duel(_), _) => PUZZLE_GAP_MS,
            (_, Some(Action::Falling(Input::Left | Input::Right | Input::Down))) if is_repeat => SLIDING_GAP_MS,
            _ => FALLING_GAP_MS,
        }
    }

    /// Adds a stop at the present match time.
    fn add_stop(&mut self, allowed: RangeInclusive<u64>) -> Stop {
        let last = self.replay.stops.last().copied().unwrap_or_default();
        for lock in self.locks.drain(..).filter(|lock| lock.cleared != 0) {
            self.replay.clears.push(last.show_ms + lock.at_ms - last.match_ms);
        }
        let match_ms = self.current.elapsed_ms();
        let gap_ms = (match_ms - last.match_ms).clamp(*allowed.start(), *allowed.end());
        let stop = Stop { show_ms: last.show_ms + gap_ms, match_ms, logged: self.current.log().len() };
        self.replay.stops.push(stop);
        stop
    }
}

impl Work for Indexing {
    type Output = Replay;

    fn step(&mut self) -> Step<Replay> {
        let finished = self.replay.finished.clone();
        for _ in 0..ACTIONS_A_STEP {
            let Some(&timed) = finished.log().get(self.current.log().len()) else {
                let locks = self.current.advance_to(finished.elapsed_ms());
                self.locks.extend(locks);
                self.add_stop(self.gap_before(None));
                return Step::Done(self.replay.clone());
            };
            self.add_action(timed);
        }
        Step::Going(self.current.log().len() as f32 / finished.log().len() as f32)
    }
}
