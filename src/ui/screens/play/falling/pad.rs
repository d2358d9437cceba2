//! Buttons that steer the falling piece, for a screen with no keyboard. They act on the press, and repeat while held.

use egui::{Id, Rect, Ui, vec2};

use super::steering::{Holder, InputChange};
use crate::falling::Input;
use crate::play::bindings::Control;
use crate::ui::look::size;
use crate::ui::pointers::{self, Device, Gesture, Motion, Pointer};
use crate::ui::widgets::{Button, Icon, Orientation, centred, cut_left, split_across, split_down};
use crate::words::{self, t};

type Rows = [&'static [Input]; 2];
type Buttons = Vec<(Input, Rect)>;

pub(crate) const LOWEST: f32 = 2.0 * (size::TARGET + size::TIGHT) + size::GAP;
const HIGHEST: f32 = 190.0;
/// One thumb moves the piece and the other turns it.
const UPRIGHT: Rows = [
    &[Input::Left, Input::Right, Input::Anticlockwise, Input::Clockwise],
    &[Input::Down, Input::Hold, Input::Flip, Input::Drop],
];
/// On its side, a phone has a thumb at either end.
const LEFT_THUMB: Rows = [&[Input::Left, Input::Right], &[Input::Down]];
const RIGHT_THUMB: Rows = [&[Input::Anticlockwise, Input::Flip, Input::Clockwise], &[Input::Hold, Input::Drop]];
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
        Input::Anticlockwise => Icon::RotateBack,
        Input::Clockwise => Icon::Rotate,
        Input::Down => Icon::Down,
        Input::Drop => Icon::Drop,
        Input::Flip => return Button::new("180°".into()),
        Input::Hold => return Button::new(t!("hold")),
    };
    Button::new(String::new()).icon(icon)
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
    let strips = split_down(centred(area, vec2(area.width(), HIGHEST)), rows.len());
    let in_row = |(row, strip): (&'static [Input], Rect)| row.iter().copied().zip(split_across(strip, row.len()));
    rows.into_iter().zip(strips).flat_map(in_row).collect()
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

    pub(crate) fn follow(&mut self, ui: &Ui) -> Vec<InputChange> {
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
                changes.extend(before.map(|_| InputChange::Up(Holder::Pointer(pointer))));
                changes.extend(now.map(|input| InputChange::Down(Holder::Pointer(pointer), input)));
            }
        }
        changes
    }
}
