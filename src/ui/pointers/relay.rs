//! Works egui's one pointer for any number of fingers. One finger at a time may drag with it, and a tap by any is
//! played to it as a whole click.

use std::collections::VecDeque;

use egui::{Context, Event, Id, Modifiers, PointerButton, Pos2, Sense, Vec2};

use super::{Pointer, widget_at};
use crate::ui::look::size;

#[derive(Clone, Copy)]
enum RelayStep {
    Press(Pos2),
    Move(Pos2),
    /// Ends a drag, and is never a click.
    Release(Pos2),
    /// Holds the control that the finger landed on.
    Tap(Pos2, Option<Id>),
}

#[derive(Default)]
pub(super) struct Relay {
    /// The finger that egui's pointer is down for, and where it is.
    holder: Option<(Pointer, Pos2)>,
    steps: VecDeque<RelayStep>,
}

impl Relay {
    pub(super) fn is_free(&self) -> bool {
        self.holder.is_none()
    }

    pub(super) fn has_more(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(super) fn take_hold(&mut self, finger: Pointer, at: Pos2) {
        if !self.is_held_by(finger) {
            self.release();
            self.holder = Some((finger, at));
            self.steps.push_back(RelayStep::Press(at));
        }
    }

    pub(super) fn follow(&mut self, finger: Pointer, at: Pos2) {
        if self.is_held_by(finger) {
            self.holder = Some((finger, at));
            self.steps.push_back(RelayStep::Move(at));
        }
    }

    pub(super) fn let_go(&mut self, finger: Pointer) {
        if self.is_held_by(finger) {
            self.release();
        }
    }

    pub(super) fn let_go_of_the_mouse(&mut self, at: Pos2) {
        self.steps.push_back(RelayStep::Release(at));
    }

    pub(super) fn tap(&mut self, at: Pos2, control: Option<Id>) {
        self.release();
        self.steps.push_back(RelayStep::Tap(at, control));
    }

    fn is_held_by(&self, finger: Pointer) -> bool {
        self.holder.is_some_and(|(holder, _)| holder == finger)
    }

    fn release(&mut self) {
        self.steps.extend(self.holder.take().map(|(_, at)| RelayStep::Release(at)));
    }

    /// egui looks for what is under its pointer once a frame, so a frame has no room for a second tap or drag.
    pub(super) fn next_frame(&mut self, ctx: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        // A list moves with neither the frame of the press nor that of the release, so a swipe needs one between them.
        let is_swipe = !self.steps.iter().any(|step| matches!(step, RelayStep::Tap(..)));
        while let Some(step) = self.steps.pop_front() {
            match step {
                RelayStep::Press(at) => {
                    events.extend([Event::PointerMoved(at), button(at, true)]);
                    if is_swipe {
                        break;
                    }
                }
                RelayStep::Release(_) if is_swipe && !events.is_empty() => {
                    self.steps.push_front(step);
                    break;
                }
                RelayStep::Move(at) => events.push(Event::PointerMoved(at)),
                RelayStep::Release(at) => {
                    // A pointer that has been away from where it was pressed makes no click.
                    events.extend([at + Vec2::splat(size::TARGET), at].map(Event::PointerMoved));
                    events.push(button(at, false));
                    if !matches!(self.steps.front(), Some(RelayStep::Tap(..))) {
                        events.push(Event::PointerGone);
                        break;
                    }
                }
                RelayStep::Tap(at, control) => {
                    if widget_at(ctx, at, Sense::CLICK) == control {
                        events.extend([Event::PointerMoved(at), button(at, true), button(at, false)]);
                    }
                    events.push(Event::PointerGone);
                    break;
                }
            }
        }
        events
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
