//! Steering with a finger on the field itself: drag to move, tap to turn, and flick to drop or to hold.

use egui::{Pos2, Rect, Ui};

use crate::falling::Input;
use crate::ui::pointers::{self, FINGER_SLACK, Gesture, Motion, Pointer};

/// The piece moves a cell for each cell that the finger does, but for no less than this many points.
const SHORTEST_STEP: f32 = 22.0;
/// A finger that stays down for longer than this was resting, and turns nothing as it lifts.
const TAP_SECONDS: f64 = 0.5;
/// A flick goes at least this far, up or down, in at most this long.
const FLICK_POINTS: f32 = 60.0;
const FLICK_SECONDS: f64 = 0.25;

struct FingerPath {
    finger: Pointer,
    start: Pos2,
    /// When the finger landed, in egui's time.
    since: f64,
    /// Where the next step is measured from.
    anchor: Pos2,
    is_tap: bool,
}

impl FingerPath {
    /// A step along one axis resets the other, so that a slanting flick does not also shift the piece.
    fn move_to(&mut self, at: Pos2, step: f32) -> Vec<Input> {
        self.is_tap &= self.start.distance(at) < FINGER_SLACK;
        let way = at - self.anchor;
        let is_sideways = way.x.abs() > way.y.abs();
        let steps = (if is_sideways { way.x } else { way.y } / step).trunc();
        if steps == 0.0 {
            return Vec::new();
        }
        let input = if is_sideways {
            self.anchor = Pos2::new(self.anchor.x + steps * step, at.y);
            Some(if steps < 0.0 { Input::Left } else { Input::Right })
        } else {
            self.anchor = Pos2::new(at.x, self.anchor.y + steps * step);
            (steps > 0.0).then_some(Input::Down)
        };
        input.map_or(Vec::new(), |input| vec![input; steps.abs() as usize])
    }

    fn end(&self, at: Pos2, time: f64) -> Option<Input> {
        let way = at - self.start;
        let is_flick = time - self.since <= FLICK_SECONDS && way.y.abs() >= FLICK_POINTS.max(2.0 * way.x.abs());
        if is_flick {
            return Some(if way.y > 0.0 { Input::Drop } else { Input::Hold });
        }
        (self.is_tap && time - self.since <= TAP_SECONDS).then_some(Input::Clockwise)
    }
}

#[derive(Default)]
pub(super) struct Swipe {
    strokes: Vec<FingerPath>,
}

impl Swipe {
    /// The inputs that the fingers which came down in `area` have made this frame.
    pub(super) fn follow(&mut self, ui: &Ui, area: Rect, pitch: f32) -> Vec<Input> {
        let step = pitch.max(SHORTEST_STEP);
        let mut inputs = Vec::new();
        for Gesture { pointer, motion, at } in pointers::gestures(ui) {
            match (motion, self.strokes.iter().position(|stroke| stroke.finger == pointer)) {
                (Motion::Down(None), _) if pointer != Pointer::Mouse && area.contains(at) => {
                    self.strokes.push(FingerPath {
                        finger: pointer,
                        start: at,
                        since: ui.time(),
                        anchor: at,
                        is_tap: true,
                    });
                }
                (Motion::Move, Some(index)) => inputs.extend(self.strokes[index].move_to(at, step)),
                (Motion::Up, Some(index)) => inputs.extend(self.strokes.remove(index).end(at, ui.time())),
                (Motion::Cancel, Some(index)) => _ = self.strokes.remove(index),
                _ => {}
            }
        }
        inputs
    }
}
