//! Key repeat for falling blocks. It runs on match time, so it is the same at any frame rate.

use super::{Action, Match, Outcome};
use crate::falling::{Input, Lock};

const SOFT_DROP_MS: u64 = 33;

/// How a held direction repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    /// From the press to the second shift.
    pub delay_ms: u16,
    /// Between later shifts; at least 1.
    pub rate_ms: u16,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { delay_ms: 167, rate_ms: 33 }
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    input: Input,
    due_ms: u64,
}

/// The keys that are down. Call [`advance_to`](Self::advance_to) up to a key's time before pressing or releasing it.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeldKeys {
    repeat: Repeat,
    /// In the order pressed; only the last one repeats.
    sideways: Vec<Held>,
    down: Option<Held>,
}

impl HeldKeys {
    /// No key is down.
    pub(crate) fn new(repeat: Repeat) -> Self {
        Self { repeat, ..Self::default() }
    }

    /// Acts once, and starts repeating if the input is a direction.
    pub(crate) fn press(&mut self, current: &mut Match, input: Input) -> Option<Lock> {
        self.release(current, input);
        let now = current.elapsed_ms();
        match input {
            Input::Left | Input::Right => {
                self.sideways.push(Held { input, due_ms: now + u64::from(self.repeat.delay_ms) })
            }
            Input::Down => self.down = Some(Held { input, due_ms: now + SOFT_DROP_MS }),
            _ => {}
        }
        send(current, input)
    }

    /// Stops repeating `input`. If the other direction is still held, it takes over.
    pub(crate) fn release(&mut self, current: &Match, input: Input) {
        if input == Input::Down {
            self.down = None;
        }
        let was_repeating = self.sideways.last().is_some_and(|held| held.input == input);
        self.sideways.retain(|held| held.input != input);
        if was_repeating && let Some(other) = self.sideways.last_mut() {
            other.due_ms = other.due_ms.max(current.elapsed_ms() + u64::from(self.repeat.rate_ms));
        }
    }

    /// Lets go of everything, as when the window loses focus and the releases go elsewhere.
    pub(crate) fn release_all(&mut self) {
        *self = Self::new(self.repeat);
    }

    /// When a held key next acts.
    pub(crate) fn next_due_ms(&self) -> Option<u64> {
        self.sideways.last().into_iter().chain(&self.down).map(|held| held.due_ms).min()
    }

    /// Moves the match's clock to `ms`, making each repeat at its own time. Returns the pieces that locked.
    pub(crate) fn advance_to(&mut self, current: &mut Match, ms: u64) -> Vec<Lock> {
        let mut locks = Vec::new();
        while let Some(due_ms) = self.next_due_ms()
            && due_ms <= ms
            && current.end().is_none()
        {
            locks.extend(current.advance_to(due_ms));
            if let Some(held) = self.sideways.last_mut().filter(|held| held.due_ms == due_ms) {
                held.due_ms += u64::from(self.repeat.rate_ms.max(1));
                locks.extend(send(current, held.input));
            }
            if let Some(held) = self.down.as_mut().filter(|held| held.due_ms == due_ms) {
                held.due_ms += SOFT_DROP_MS;
                if current.game().falling().is_some_and(|game| game.gravity_us() > SOFT_DROP_MS * 1000) {
                    locks.extend(send(current, Input::Down));
                }
            }
        }
        locks.extend(current.advance_to(ms));
        locks
    }
}

/// Pushing against a wall is ordinary play, so a refusal is dropped here.
fn send(current: &mut Match, input: Input) -> Option<Lock> {
    match current.apply(Action::Falling(input)) {
        Ok(Outcome::Locked(lock)) => Some(lock),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::falling::{self, Input::*};
    use crate::play::Setup;

    /// Plays (time, input, pressed) with a frame every `frame_ms`, for one second.
    fn run(start_level: u8, keys: &[(u64, Input, bool)], frame_ms: usize) -> Match {
        let rules = falling::Rules { width: 16, start_level, ..falling::Rules::default() };
        let mut current = Match::new(Setup::falling(rules, 1));
        let mut held_keys = HeldKeys::default();
        for &(at_ms, input, pressed) in keys.iter().chain(&[(1000, Hold, false)]) {
            for frame in (current.elapsed_ms()..at_ms).step_by(frame_ms).chain([at_ms]) {
                held_keys.advance_to(&mut current, frame);
            }
            if pressed {
                held_keys.press(&mut current, input);
            } else {
                held_keys.release(&current, input);
            }
        }
        current
    }

    fn times(current: &Match, input: Input) -> Vec<u64> {
        current.log().iter().filter(|timed| timed.action == Action::Falling(input)).map(|timed| timed.at_ms).collect()
    }

    #[test]
    fn a_held_key_shifts_at_once_then_after_the_delay_then_at_the_rate() {
        assert_eq!(times(&run(1, &[(10, Left, true), (250, Left, false)], 16), Left), [10, 177, 210, 243]);
    }

    #[test]
    fn the_later_direction_wins_and_repeat_does_not_stall_after_a_change() {
        let current = run(1, &[(0, Left, true), (100, Right, true), (310, Right, false), (400, Left, false)], 16);
        assert_eq!((times(&current, Left), times(&current, Right)), (vec![0, 343, 376], vec![100, 267, 300]));
        let current = run(1, &[(0, Left, true), (100, Right, true), (120, Left, false), (310, Right, false)], 16);
        assert_eq!(times(&current, Right), [100, 267, 300]);
    }

    #[test]
    fn soft_drop_repeats_only_where_it_is_faster_than_gravity() {
        let keys = [(0, Down, true), (100, Down, false)];
        assert_eq!(times(&run(1, &keys, 16), Down), [0, 33, 66, 99]);
        assert_eq!(times(&run(12, &keys, 16), Down), [0]);
    }

    #[test]
    fn the_frame_rate_makes_no_difference() {
        let keys = [(5, Left, true), (90, Down, true), (300, Right, true), (610, Drop, true), (700, Right, false)];
        for frame_ms in [4, 7, 33, 500] {
            assert_eq!(run(9, &keys, frame_ms), run(9, &keys, 1));
        }
    }
}
