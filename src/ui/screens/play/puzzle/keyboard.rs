//! Playing a puzzle by keyboard.

use egui::{Event, Key, Modifiers, Response, Ui};

use super::hand::{Grip, Hand, keep_on_board};
use super::{PuzzleView, Scene};
use crate::cell::Cell;
use crate::play::{Action, Refusal};
use crate::puzzle::Move;
use crate::words::{self, t};

const SLOT_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
/// Cells that an arrow moves with Shift.
const STRIDE: i8 = 4;

/// What a key asks for.
enum Request {
    Pick(u8),
    Steer(Cell),
    Place,
    PutBack,
    /// A rotation or a swap, of whichever piece is meant.
    Pay(fn(u8) -> Move),
    Do(Action),
}

/// `place` is the key's place on the keyboard, and `is_repeat` says that it is being held.
fn request(key: Key, place: Option<Key>, modifiers: Modifiers, is_repeat: bool) -> Option<Request> {
    let step = if modifiers.shift { STRIDE } else { 1 };
    Some(match key {
        Key::ArrowUp => Request::Steer(Cell::new(-step, 0)),
        Key::ArrowDown => Request::Steer(Cell::new(step, 0)),
        Key::ArrowLeft => Request::Steer(Cell::new(0, -step)),
        Key::ArrowRight => Request::Steer(Cell::new(0, step)),
        Key::Z if modifiers.command && !modifiers.shift => Request::Do(Action::Undo),
        Key::Z | Key::Y if modifiers.command => Request::Do(Action::Redo),
        _ if is_repeat || modifiers.command || modifiers.alt => return None,
        Key::H => Request::Do(Action::Hint),
        Key::R => Request::Pay(Move::Rotate),
        Key::S => Request::Pay(Move::Swap),
        Key::Escape => Request::PutBack,
        Key::Enter | Key::Space => Request::Place,
        // With NumLock off, these are on the keypad, which egui gives the places of the digits.
        Key::End | Key::PageDown => return None,
        // Some layouts need Shift for the digits, so they go by their place as well as by their name.
        _ => {
            let slot_of = |key: Key| SLOT_KEYS.iter().position(|&slot_key| slot_key == key);
            Request::Pick(place.and_then(slot_of).or(slot_of(key))? as u8)
        }
    })
}

impl PuzzleView {
    pub(super) fn follow_keyboard(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, event: &Event, board: &Response) {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else { return };
        let position = scene.position();
        let held = self.hand.map(|hand| hand.slot);
        let first_slot = (0..position.rules.tray_size).find(|&slot| position.piece(slot).is_ok());
        match request(key, physical_key, modifiers, repeat) {
            Some(Request::Pick(slot)) => {
                self.hold_at_cursor(scene, slot, Cell::default());
                board.request_focus();
            }
            Some(Request::Steer(step)) => {
                // The first arrow only takes hold of the piece.
                let is_steering = self.hand.is_some_and(|hand| hand.grip == Grip::Keys);
                if let Some(slot) = held.or(first_slot) {
                    self.hold_at_cursor(scene, slot, if is_steering { step } else { Cell::default() });
                }
                board.request_focus();
            }
            Some(Request::Place) if board.has_focus() => match (self.hand, first_slot) {
                (Some(hand), _) => {
                    if let Some(at) = if hand.grip == Grip::Keys { self.cursor } else { hand.shown } {
                        self.place(scene, hand.slot, at);
                    }
                }
                (None, Some(slot)) => self.hold_at_cursor(scene, slot, Cell::default()),
                (None, None) => {}
            },
            Some(Request::PutBack) => self.put_back(scene),
            Some(Request::Pay(make)) => match held.or(ui.pointer_hover_pos().and_then(|at| scene.tray.slot_at(at))) {
                Some(slot) => self.act(scene, Action::Puzzle(make(slot))),
                None => self.refuse(scene, || t!("pick-first")),
            },
            Some(Request::Do(action)) => self.act(scene, action),
            Some(Request::Place) | None => {}
        }
    }

    /// Holds a slot's piece at the keyboard's cursor, moved by `step`.
    pub(super) fn hold_at_cursor(&mut self, scene: &mut Scene<'_, '_>, slot: u8, step: Cell) {
        let position = scene.position();
        let piece = match position.piece(slot) {
            Ok(piece) => piece,
            Err(refusal) => return self.refuse(scene, move || words::refusal(Refusal::Puzzle(refusal))),
        };
        let middle = position.board.size() as i8 / 2 - 1;
        // The keyboard takes over from where the mouse had the piece.
        let under_pointer = self.hand.filter(Hand::follows_pointer).and_then(|hand| hand.shown);
        let from = under_pointer.or(self.cursor).unwrap_or(Cell::new(middle, middle));
        self.cursor = Some(keep_on_board(&position.board, piece, from + step));
        self.hand = Some(Hand::by_keys(slot));
        self.message = None;
    }
}
