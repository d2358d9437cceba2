//! Keys, buttons and swipes into inputs to the falling piece.

use std::time::Duration;

use egui::Key;

use crate::falling::Input;
use crate::play::bindings::Control;
use crate::play::{Handling, HeldKeys, Match};
use crate::ui::Cx;
use crate::ui::keyboard::{Press, Stroke};
use crate::ui::pointers::Pointer;
use crate::ui::screens::play::ClockState;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holder {
    /// A key, by its place on the keyboard.
    Key(Key),
    /// A pointer on one of the pad's buttons.
    Pointer(Pointer),
}

pub(crate) enum InputChange {
    Down(Holder, Input),
    Up(Holder),
    /// A step of a finger on the field. It holds nothing down.
    Swipe(Input),
}

struct HeldInput {
    holder: Holder,
    input: Input,
    /// When the input went down, by the steady clock, while it waits for match time to run. `None` once it has acted.
    charging_since: Option<Duration>,
}

pub(crate) struct Steering {
    pub keys: HeldKeys,
    /// In the order pressed.
    grips: Vec<HeldInput>,
}

impl Steering {
    pub(crate) fn new(handling: Handling, current: &Match) -> Self {
        Self { keys: HeldKeys::new(handling, current), grips: Vec::new() }
    }

    pub(crate) fn let_go(&mut self) {
        self.keys.release_all();
        self.grips.clear();
    }

    /// Carries out this frame's keys, and then what the fingers did. While the clock is stopped, keys are only charged.
    pub(crate) fn follow(&mut self, cx: &Cx<'_>, current: &mut Match, clock: ClockState, touches: Vec<InputChange>) {
        // A direction counts however long ago it went down, even if that was on another screen.
        for press in cx.keyboard.held() {
            if let Some(input @ (Input::Left | Input::Right | Input::Down)) = input_of(cx, press) {
                self.grip(Holder::Key(press.place), input, press.since);
            }
        }
        self.act(cx, current, clock);

        let keys = cx.keyboard.strokes().iter().filter_map(|stroke| match stroke {
            Stroke::Down(press) => Some(InputChange::Down(Holder::Key(press.place), input_of(cx, press)?)),
            Stroke::Up(place) => Some(InputChange::Up(Holder::Key(*place))),
        });
        for change in keys.chain(touches) {
            match change {
                InputChange::Down(_, Input::Drop) | InputChange::Swipe(_) if clock == ClockState::Stopped => {}
                InputChange::Down(holder, input) => self.grip(holder, input, cx.now),
                InputChange::Up(holder) => self.release(current, holder),
                InputChange::Swipe(input) => self.keys.nudge(current, input),
            }
            self.act(cx, current, clock);
        }
    }

    fn grip(&mut self, holder: Holder, input: Input, since: Duration) {
        if self.grips.iter().all(|grip| grip.holder != holder) {
            self.grips.push(HeldInput { holder, input, charging_since: Some(since) });
        }
    }

    fn act(&mut self, cx: &Cx<'_>, current: &mut Match, clock: ClockState) {
        if clock == ClockState::Stopped {
            return;
        }
        for grip in &mut self.grips {
            if let Some(since) = grip.charging_since.take() {
                self.keys.press(current, grip.input, cx.now.saturating_sub(since).as_millis() as u64);
            }
        }
    }

    /// An input stays down for as long as anything holds it.
    fn release(&mut self, current: &Match, holder: Holder) {
        let Some(index) = self.grips.iter().position(|grip| grip.holder == holder) else { return };
        let input = self.grips.remove(index).input;
        if self.grips.iter().all(|grip| grip.input != input) {
            self.keys.release(current, input);
        }
    }
}

fn input_of(cx: &Cx<'_>, press: &Press) -> Option<Input> {
    match press.control(&cx.settings.bindings)? {
        Control::Play(input) => Some(input),
        Control::Pause | Control::Restart => None,
    }
}
