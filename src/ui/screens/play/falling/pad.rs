//! Buttons that steer the falling piece, for a screen with no keyboard. They act on the press, and repeat while held.
//!
//! A thumb finds them by their sizes and the gap between the hands, and each kind vibrates in its own way.

use egui::{Id, Rect, Ui, vec2};

use super::steering::{Holder, InputChange};
use crate::falling::Input;
use crate::play::bindings::Control;
use crate::ui::look::size;
use crate::ui::pointers::{self, Device, Gesture, Motion, Pointer};
use crate::ui::widgets::{Button, Icon, Orientation, centred, cut_left, cut_top};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

/// Each button has its part of the row's width. `None` is a gap.
type Rows = [&'static [(Option<Input>, f32)]; 2];
type Buttons = Vec<(Input, Rect)>;

pub(crate) const LOWEST: f32 = 2.0 * (size::TARGET + size::TIGHT) + size::GAP;
const HIGHEST: f32 = 190.0;
/// One thumb moves the piece and the other turns it.
const UPRIGHT: Rows = [
    &[
        (Some(Input::Left), 0.25),
        (Some(Input::Right), 0.25),
        (None, 0.07),
        (Some(Input::Anticlockwise), 0.19),
        (Some(Input::Clockwise), 0.24),
    ],
    &[(Some(Input::Down), 0.29), (Some(Input::Hold), 0.21), (Some(Input::Flip), 0.19), (Some(Input::Drop), 0.31)],
];
/// On its side, a phone has a thumb at either end.
const LEFT_THUMB: Rows = [&[(Some(Input::Left), 0.5), (Some(Input::Right), 0.5)], &[(Some(Input::Down), 1.0)]];
const RIGHT_THUMB: Rows = [
    &[(Some(Input::Flip), 0.26), (Some(Input::Anticlockwise), 0.32), (Some(Input::Clockwise), 0.42)],
    &[(Some(Input::Hold), 0.36), (Some(Input::Drop), 0.64)],
];
/// The upper row, which is pressed most, has this part of the height.
const UPPER_SHARE: f32 = 0.58;
/// The left thumb's part of a wide window, and the least and most points that it gets.
const LEFT_SHARE: f32 = 0.2;
const LEFT_WIDTHS: (f32, f32) = (112.0, 220.0);

/// Takes the left thumb's room out of `area`, if it has any there.
pub(super) fn cut_left_thumb(ui: &Ui, area: &mut Rect) -> Option<Rect> {
    let has_room = Orientation::of(*area) == Orientation::Wide && pointers::device(ui) == Device::Finger;
    let width = (area.width() * LEFT_SHARE).round().clamp(LEFT_WIDTHS.0, LEFT_WIDTHS.1);
    has_room.then(|| cut_left(area, width))
}

fn button(input: Input) -> Button {
    let icon = match input {
        Input::Left => Icon::Back,
        Input::Right => Icon::Forward,
        Input::Anticlockwise => return Button::new(String::new()).icon(Icon::RotateBack).round(),
        Input::Clockwise => return Button::new(String::new()).icon(Icon::Rotate).round(),
        Input::Down => Icon::Down,
        Input::Drop => Icon::Drop,
        Input::Flip => return Button::new("180°".into()).round(),
        Input::Hold => return Button::new(t!("hold")),
    };
    Button::new(String::new()).icon(icon)
}

fn vibration_ms(input: Input) -> &'static [u32] {
    match input {
        Input::Left | Input::Right | Input::Down => &[6],
        Input::Anticlockwise | Input::Clockwise | Input::Flip => &[8, 30, 8],
        Input::Hold => &[30],
        // The landing has its own.
        Input::Drop => &[],
    }
}

pub(crate) fn in_one_block(area: Rect) -> Buttons {
    lay_out(UPRIGHT, area)
}

/// The buttons of a match. In a wide window, those of the left thumb are on the far side of the well.
pub(super) fn beside_or_under_the_well(ui: &Ui, panel: Rect) -> Buttons {
    let Some(left) = cut_left_thumb(ui, &mut ui.max_rect()) else { return in_one_block(panel) };
    let level_with_panel = Rect::from_x_y_ranges(left.x_range(), panel.y_range());
    [lay_out(LEFT_THUMB, level_with_panel), lay_out(RIGHT_THUMB, panel)].concat()
}

fn lay_out(rows: Rows, area: Rect) -> Buttons {
    let mut lower = centred(area, vec2(area.width(), HIGHEST));
    let height = lower.height() - size::GAP;
    let upper = cut_top(&mut lower, (height * UPPER_SHARE).min(height - size::TARGET).round());
    let mut buttons = Vec::new();
    for (row, mut strip) in rows.into_iter().zip([upper, lower]) {
        let width = strip.width() + size::GAP;
        for &(input, share) in row {
            let rect = cut_left(&mut strip, (width * share - size::GAP).floor());
            buttons.extend(input.map(|input| (input, rect)));
        }
    }
    buttons
}

/// A thumb may slide only between the buttons of inputs that repeat. Sliding onto any other would be an accident.
fn repeats(input: Input) -> bool {
    matches!(input, Input::Left | Input::Right | Input::Down)
}

#[derive(Default)]
pub(crate) struct Pad {
    /// The buttons as last drawn.
    buttons: Vec<(Input, Id, Rect)>,
    held: Vec<(Pointer, Input)>,
}

impl Pad {
    pub(crate) fn show(&mut self, ui: &mut Ui, buttons: Buttons) {
        self.buttons.clear();
        for (input, rect) in buttons {
            let is_held = self.held.iter().any(|&(_, held)| held == input);
            let response = button(input).name(words::control(Control::Play(input))).sunk(is_held).respond_at(ui, rect);
            self.buttons.push((input, response.id, response.interact_rect));
        }
    }

    pub(crate) fn follow(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Vec<InputChange> {
        let mut changes = Vec::new();
        for Gesture { pointer, motion, at } in pointers::gestures(ui) {
            let before = self.held.extract_if(.., |(holder, _)| *holder == pointer).last().map(|(_, input)| input);
            let now = match motion {
                Motion::Down(control) => {
                    self.buttons.iter().find(|(_, id, _)| Some(*id) == control).map(|&(input, ..)| input)
                }
                Motion::Move if before.is_some_and(repeats) => self
                    .buttons
                    .iter()
                    .find(|(input, _, rect)| repeats(*input) && rect.contains(at))
                    .map(|&(input, ..)| input)
                    .or(before),
                Motion::Move => before,
                Motion::Up | Motion::Cancel => None,
            };
            self.held.extend(now.map(|input| (pointer, input)));
            if now != before {
                cx.intents.extend(now.map(|input| Intent::Vibrate(vibration_ms(input))));
                changes.extend(before.map(|_| InputChange::Up(Holder::Pointer(pointer))));
                changes.extend(now.map(|input| InputChange::Down(Holder::Pointer(pointer), input)));
            }
        }
        changes
    }
}
