//! Buttons that steer the falling piece, for a screen with no keyboard. They act on the press, and repeat while held.

use egui::{Event, PointerButton, Pos2, Rect, TouchPhase, Ui, vec2};

use super::{Change, Holder};
use crate::falling::Input;
use crate::play::bindings::Command;
use crate::ui::input;
use crate::ui::widgets::{Button, Icon, centred, split_across, split_down};
use crate::words::{self, t};

const HIGHEST: f32 = 190.0;
/// One thumb moves the piece and the other turns it.
const ROWS: [&[(Input, Option<Icon>)]; 2] = [
    &[
        (Input::Left, Some(Icon::Back)),
        (Input::Right, Some(Icon::Forward)),
        (Input::Anticlockwise, Some(Icon::RotateBack)),
        (Input::Clockwise, Some(Icon::Rotate)),
    ],
    &[(Input::Down, Some(Icon::Down)), (Input::Hold, None), (Input::Drop, Some(Icon::Drop))],
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

enum Gesture {
    Press(Pointer, Pos2),
    Release(Pointer),
}

#[derive(Default)]
pub(super) struct Pad {
    held: Vec<(Pointer, Input)>,
}

impl Pad {
    /// Reads events itself, because egui follows only the first finger.
    pub(super) fn show(&mut self, ui: &mut Ui, panel: Rect) -> Vec<Change> {
        let mut buttons = Vec::new();
        for (row, area) in ROWS.into_iter().zip(split_down(centred(panel, vec2(panel.width(), HIGHEST)), ROWS.len())) {
            for (&(input, icon), rect) in row.iter().zip(split_across(area, row.len())) {
                let button = icon.map_or_else(|| Button::new(t!("hold")), |icon| Button::new(String::new()).icon(icon));
                button.name(words::command(Command::Play(input))).respond_at(ui, rect);
                buttons.push((input, rect));
            }
        }

        let mut changes = Vec::new();
        for gesture in ui.input(|input| gestures(&input.events)) {
            match gesture {
                Gesture::Press(_, at) if input::is_second_half(ui, at) => {}
                Gesture::Press(pointer, at) => {
                    if let Some(&(input, _)) = buttons.iter().find(|(_, rect)| rect.contains(at)) {
                        self.held.push((pointer, input));
                        changes.push(Change::Down(Holder::Button(input), input));
                    }
                }
                Gesture::Release(pointer) => {
                    let released = self.held.extract_if(.., |(other, _)| *other == pointer);
                    changes.extend(released.map(|(_, input)| Change::Up(Holder::Button(input))));
                }
            }
        }
        changes
    }
}

fn gestures(events: &[Event]) -> Vec<Gesture> {
    // The first finger also sends the events of a mouse.
    let is_touched = events.iter().any(|event| matches!(event, Event::Touch { .. }));
    let gesture = |event: &Event| match *event {
        Event::Touch { id, phase: TouchPhase::Start, pos, .. } => Some(Gesture::Press(Pointer::Finger(id.0), pos)),
        Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
            Some(Gesture::Release(Pointer::Finger(id.0)))
        }
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } if !is_touched => {
            Some(if pressed { Gesture::Press(Pointer::Mouse, pos) } else { Gesture::Release(Pointer::Mouse) })
        }
        _ => None,
    };
    events.iter().filter_map(gesture).collect()
}
