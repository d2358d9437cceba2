//! The keys of falling blocks on their way to a match: repeated, counted, and guarded against a late drop.
//!
//! It all runs on match time, so it is the same at any frame rate.

#[cfg(test)]
mod tests;

use super::key_count::{KeyCount, KeyCounter};
use super::{Action, Match, Outcome};
use crate::falling::{Field, Game, Input, Lock};

/// A hard drop this soon after a piece has locked by itself was meant for that piece.
const LATE_DROP_MS: u64 = 100;

/// How held keys repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handling {
    /// From the press of a direction to its second shift: DAS.
    pub delay_ms: u16,
    /// Between later shifts: ARR. With 0, the piece goes as far as it can at once.
    pub rate_ms: u16,
    /// Between the rows of a soft drop, with 0 as for the rate.
    pub soft_drop_ms: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay_ms: 167, rate_ms: 33, soft_drop_ms: 33 }
    }
}

/// A piece has locked.
#[derive(Clone, Debug)]
pub(crate) struct Landing {
    pub lock: Lock,
    pub before: Field,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    input: Input,
    /// When the key next acts. A key that repeats with no interval acts at every chance from then on.
    due_ms: u64,
    /// Whether the key has been counted for the piece in play.
    is_counted: bool,
}

/// The keys that are down. Call [`advance_to`](Self::advance_to) up to a key's time before pressing or releasing it.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeldKeys {
    pub handling: Handling,
    /// In the order pressed; only the last one repeats.
    sideways: Vec<Held>,
    down: Option<Held>,
    /// The match time from which a hard drop is taken.
    drops_from_ms: u64,
    counter: KeyCounter,
    landings: Vec<Landing>,
}

impl HeldKeys {
    pub(crate) fn new(handling: Handling, current: &Match) -> Self {
        let mut keys = Self { handling, ..Self::default() };
        if !current.log().is_empty() {
            // Some of this piece's keys may have been pressed in an earlier sitting.
            keys.counter.leave_out();
        }
        keys
    }

    pub(crate) fn count(&self) -> KeyCount {
        self.counter.total()
    }

    /// The pieces that have locked since the last call.
    pub(crate) fn take_landings(&mut self) -> Vec<Landing> {
        std::mem::take(&mut self.landings)
    }

    /// Acts once, and starts repeating if the input is a direction. A key that went down while the clock stood still
    /// has `charged_ms` less to wait.
    pub(crate) fn press(&mut self, current: &mut Match, input: Input, charged_ms: u64) {
        let now_ms = current.elapsed_ms();
        let Handling { delay_ms, rate_ms, soft_drop_ms } = self.handling;
        let held_for = |wait_ms: u64| Held { input, due_ms: now_ms + wait_ms, is_counted: true };
        match input {
            Input::Drop if now_ms < self.drops_from_ms => return,
            Input::Left | Input::Right => {
                let wait_ms = u64::from(delay_ms).saturating_sub(charged_ms).max(rate_ms.min(delay_ms).into());
                self.sideways.retain(|held| held.input != input);
                self.sideways.push(held_for(wait_ms));
            }
            Input::Down => self.down = Some(held_for(soft_drop_ms.into())),
            _ => {}
        }
        self.counter.press(input);
        self.send(current, input);
        self.repeat(current);
    }

    /// Acts once, for a gesture and not a key. The piece is left out of the key count.
    pub(crate) fn nudge(&mut self, current: &mut Match, input: Input) {
        if input != Input::Drop || current.elapsed_ms() >= self.drops_from_ms {
            self.counter.leave_out();
            self.send(current, input);
            self.repeat(current);
        }
    }

    /// Stops repeating `input`. If the other direction is still held, it takes over.
    pub(crate) fn release(&mut self, current: &Match, input: Input) {
        if input == Input::Down {
            self.down = None;
        }
        let was_repeating = self.sideways.last().is_some_and(|held| held.input == input);
        self.sideways.retain(|held| held.input != input);
        if was_repeating && let Some(other) = self.sideways.last_mut() {
            // With no interval, the piece would be thrown to the far wall whenever two keys were let go unevenly.
            let wait_ms = if self.handling.rate_ms == 0 { self.handling.delay_ms } else { self.handling.rate_ms };
            other.due_ms = other.due_ms.max(current.elapsed_ms() + u64::from(wait_ms));
        }
    }

    /// Lets go of everything, as when the window loses focus and the releases go elsewhere.
    pub(crate) fn release_all(&mut self) {
        self.sideways.clear();
        self.down = None;
    }

    /// When a held key next acts, or the piece next falls or locks by itself.
    pub(crate) fn next_change_ms(&self, current: &Match) -> Option<u64> {
        let repeats = self.sideways.last().into_iter().chain(&self.down).map(|held| held.due_ms);
        let by_itself = playing(current)?.next_change_ms();
        repeats.filter(|&due_ms| due_ms > current.elapsed_ms()).chain(by_itself).min()
    }

    /// Moves the match's clock to `ms`, making each repeat at its own time.
    pub(crate) fn advance_to(&mut self, current: &mut Match, ms: u64) {
        while current.elapsed_ms() < ms
            && let Some(before) = playing(current).map(|game| game.field().clone())
        {
            // No step is long enough for two locks.
            let until_ms = self.next_change_ms(current).map_or(ms, |change_ms| change_ms.min(ms));
            if let Some(lock) = current.advance_to(until_ms).pop() {
                self.drops_from_ms = lock.at_ms + LATE_DROP_MS;
                self.land(Landing { lock, before });
            }
            self.repeat(current);
        }
    }

    /// Makes every repeat that is due. A soft drop goes first, so that a sliding piece finds the gaps in its way.
    fn repeat(&mut self, current: &mut Match) {
        while self.repeat_down(current) || self.repeat_sideways(current) {}
    }

    /// Returns whether the piece moved.
    fn repeat_down(&mut self, current: &mut Match) -> bool {
        let Some(held) = self.down.as_mut().filter(|held| held.due_ms <= current.elapsed_ms()) else { return false };
        let interval_ms = u64::from(self.handling.soft_drop_ms);
        held.due_ms = current.elapsed_ms() + interval_ms;
        playing(current).is_some_and(|game| game.gravity_us() > interval_ms * 1000) && self.send(current, Input::Down)
    }

    /// Returns whether the piece moved.
    fn repeat_sideways(&mut self, current: &mut Match) -> bool {
        let now_ms = current.elapsed_ms();
        let Some(held) = self.sideways.last_mut().filter(|held| held.due_ms <= now_ms) else { return false };
        held.due_ms = now_ms + u64::from(self.handling.rate_ms);
        let input = held.input;
        self.send(current, input)
    }

    /// Returns whether the input was taken. Pushing against a wall is ordinary play, so a refusal goes no further.
    fn send(&mut self, current: &mut Match, input: Input) -> bool {
        let Some(game) = playing(current) else { return false };
        let before = game.field().clone();
        let was_resting = game.piece().is_some_and(|piece| before.stack().landing(piece) == piece);
        let Ok(outcome) = current.apply(Action::Falling(input)) else { return false };

        if input.steers() && was_resting {
            self.counter.excuse();
        }
        if let Some(held) = self.sideways.iter_mut().find(|held| held.input == input && !held.is_counted) {
            held.is_counted = true;
            self.counter.carry_over();
        }
        if input == Input::Hold {
            self.counter.hold();
            self.note_new_piece();
        }
        if let Outcome::Locked(lock) = outcome {
            if input != Input::Drop {
                self.drops_from_ms = lock.at_ms + LATE_DROP_MS;
            }
            self.land(Landing { lock, before });
        }
        true
    }

    fn land(&mut self, landing: Landing) {
        self.counter.lock(&landing.before, landing.lock.piece);
        self.landings.push(landing);
        self.note_new_piece();
    }

    fn note_new_piece(&mut self) {
        for held in &mut self.sideways {
            held.is_counted = false;
        }
    }
}

/// The game, until the match ends.
fn playing(current: &Match) -> Option<&Game> {
    current.game().falling().filter(|_| current.end().is_none())
}
