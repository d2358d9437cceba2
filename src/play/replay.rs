//! Any moment of a finished match, without playing it from the start.
//!
//! A replay has its own time line, *show time*. It follows the match clock, but spreads out actions that were
//! made at one instant (as a bot's are) and shortens long silences.

use super::{Action, Game, Match, Outcome, Timed};

const ACTIONS_BETWEEN_COPIES: usize = 128;
/// The least and the most show time between two actions.
const PUZZLE_GAP_MS: (u64, u64) = (250, 5_000);
const FALLING_GAP_MS: (u64, u64) = (16, u64::MAX);

/// The match at one point of its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The state of play.
    pub game: Game,
    /// The match clock.
    pub elapsed_ms: u64,
    /// How many actions have been made.
    pub actions: usize,
}

/// A finished match, indexed for seeking.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    actions: Vec<Timed>,
    /// The start, each action and the end, as (show time, match time). Show times strictly increase.
    stops: Vec<(u64, u64)>,
    /// The game after so many actions. There is one after every undo, redo and hint, which a bare game cannot apply.
    copies: Vec<(usize, Game)>,
    clears: Vec<u64>,
}

impl Replay {
    /// Plays the match through once.
    pub(crate) fn of(original: &Match) -> Self {
        let (mut played, actions) = (Match::new(original.setup()), original.log());
        let (least, most) = if played.game().puzzle().is_some() { PUZZLE_GAP_MS } else { FALLING_GAP_MS };
        let copies = vec![(0, played.game().clone())];
        let mut replay = Self { actions: actions.to_vec(), stops: vec![(0, 0)], copies, clears: Vec::new() };
        for index in 0..=actions.len() {
            let (last_show_ms, last_ms) = replay.stops[index];
            let (locks, outcome) = match actions.get(index) {
                Some(&timed) => played.replay_one(timed).expect("a match logs only what it accepted"),
                None => (played.advance_to(original.elapsed_ms()), Outcome::Done),
            };
            let show_ms = last_show_ms + (played.elapsed_ms() - last_ms).clamp(least, most);
            replay.stops.push((show_ms, played.elapsed_ms()));

            let clearing = locks.iter().filter(|lock| lock.cleared != 0);
            replay.clears.extend(clearing.map(|lock| last_show_ms + lock.at_ms - last_ms));
            match outcome {
                Outcome::Moved(moved) if moved.cleared.count() > 0 => replay.clears.push(show_ms),
                Outcome::Locked(lock) if lock.cleared != 0 => replay.clears.push(show_ms),
                _ => {}
            }
            let needs_copy = |timed: &Timed| {
                matches!(timed.action, Action::Undo | Action::Redo | Action::Hint)
                    || (index + 1).is_multiple_of(ACTIONS_BETWEEN_COPIES)
            };
            if actions.get(index).is_some_and(needs_copy) {
                replay.copies.push((index + 1, played.game().clone()));
            }
        }
        replay
    }

    /// The show time of the end.
    pub(crate) fn length_ms(&self) -> u64 {
        self.after_actions(usize::MAX)
    }

    /// The show times at which lines were cleared, in order.
    pub(crate) fn clears(&self) -> &[u64] {
        &self.clears
    }

    /// The show time at which `count` actions have been made; the end if there are fewer.
    pub(crate) fn after_actions(&self, count: usize) -> u64 {
        self.stops[count.min(self.stops.len() - 1)].0
    }

    /// The first stop after `show_ms`, or the end.
    pub(crate) fn step_forward(&self, show_ms: u64) -> u64 {
        self.after_actions(self.stops.partition_point(|stop| stop.0 <= show_ms))
    }

    /// The last stop before `show_ms`, or the start.
    pub(crate) fn step_back(&self, show_ms: u64) -> u64 {
        self.after_actions(self.stops.partition_point(|stop| stop.0 < show_ms).saturating_sub(1))
    }

    /// The match at a show time. It applies fewer than [`ACTIONS_BETWEEN_COPIES`] actions, however long the match.
    pub(crate) fn at(&self, show_ms: u64) -> Moment {
        let stop = self.stops.partition_point(|stop| stop.0 <= show_ms) - 1;
        let (stop_show_ms, stop_ms) = self.stops[stop];
        let next_ms = self.stops.get(stop + 1).map_or(stop_ms, |next| next.1);
        let elapsed_ms = stop_ms.saturating_add(show_ms - stop_show_ms).min(next_ms);

        let actions = stop.min(self.actions.len());
        let (copied, mut game) = self.copies[self.copies.partition_point(|copy| copy.0 <= actions) - 1].clone();
        for timed in &self.actions[copied..actions] {
            game.advance_to(timed.at_ms);
            game.apply(timed.action).expect("each action was accepted when the replay was built");
        }
        game.advance_to(elapsed_ms);
        Moment { game, elapsed_ms, actions }
    }
}
