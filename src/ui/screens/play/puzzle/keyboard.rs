//! Playing a puzzle by keyboard.

use egui::{Response, Ui};

use super::Scene;
use super::hand::{Grip, Hand, keep_on_board, put_back};
use crate::cell::Cell;
use crate::play::{Action, Refusal};
use crate::puzzle::{Move, Position};
use crate::ui::commands::{Command, Given};
use crate::words::{self, t};

/// Cells that an arrow moves with Shift.
const STRIDE: i8 = 4;

/// Where the keyboard holds a piece, or last did.
#[derive(Default)]
pub(super) struct Cursor {
    pub at: Option<Cell>,
}

impl Cursor {
    /// Returns what the command asks of the match.
    pub(super) fn follow(
        &mut self,
        ui: &Ui,
        scene: &mut Scene<'_, '_>,
        hand: &mut Option<Hand>,
        given: Given,
        board: &Response,
    ) -> Option<Action> {
        let position = scene.position();
        let held = hand.map(|hand| hand.slot);
        let first_slot = (0..position.rules.tray_size).find(|&slot| position.piece(slot).is_ok());
        let is_steering = hand.is_some_and(|hand| hand.grip == Grip::Keys);
        // The first arrow only takes hold of the piece.
        let stride = i8::from(is_steering) * if given.is_shifted { STRIDE } else { 1 };
        let (slot, step) = match given.command {
            Command::Pick(slot) => (Some(slot), Cell::default()),
            Command::Up => (held, Cell::new(-stride, 0)),
            Command::Down => (held, Cell::new(stride, 0)),
            Command::Left => (held, Cell::new(0, -stride)),
            Command::Right => (held, Cell::new(0, stride)),
            Command::Place if board.has_focus() && held.is_none() => (None, Cell::default()),
            Command::Place if board.has_focus() => {
                let at = if is_steering { self.at } else { (*hand)?.shown };
                return Some(Action::Puzzle(Move::Place { slot: held?, at: at? }));
            }
            Command::Cancel => {
                put_back(scene, hand);
                return None;
            }
            Command::Rotate => return slot_meant(ui, scene, held).map(|slot| Action::Puzzle(Move::Rotate(slot))),
            Command::Swap => return slot_meant(ui, scene, held).map(|slot| Action::Puzzle(Move::Swap(slot))),
            Command::Hint => return Some(Action::Hint),
            Command::Undo => return Some(Action::Undo),
            Command::Redo => return Some(Action::Redo),
            _ => return None,
        };
        board.request_focus();
        self.hold(scene, hand, slot.or(first_slot)?, step);
        None
    }

    /// Holds a slot's piece at the cursor, moved by `step`.
    pub(super) fn hold(&mut self, scene: &mut Scene<'_, '_>, hand: &mut Option<Hand>, slot: u8, step: Cell) {
        let position = scene.position();
        let piece = match position.piece(slot) {
            Ok(piece) => piece,
            Err(refusal) => return scene.refuse(move || words::refusal(Refusal::Puzzle(refusal))),
        };
        let middle = position.board.size() as i8 / 2 - 1;
        // The keyboard takes over from where the mouse had the piece.
        let under_pointer = hand.filter(Hand::follows_pointer).and_then(|hand| hand.shown);
        let from = under_pointer.or(self.at).unwrap_or(Cell::new(middle, middle));
        self.at = Some(keep_on_board(&position.board, piece, from + step));
        *hand = Some(Hand::by_keys(slot));
        *scene.message = None;
    }

    /// A turned or swapped piece may reach further than the old one.
    pub(super) fn keep_on_board(&mut self, position: &Position, hand: Hand) {
        if let (Grip::Keys, Ok(piece)) = (hand.grip, position.piece(hand.slot)) {
            self.at = self.at.map(|at| keep_on_board(&position.board, piece, at));
        }
    }
}

/// The piece in hand, or else the one under the mouse.
fn slot_meant(ui: &Ui, scene: &mut Scene<'_, '_>, held: Option<u8>) -> Option<u8> {
    let slot = held.or(ui.pointer_hover_pos().and_then(|at| scene.tray.slot_at(at)));
    if slot.is_none() {
        scene.refuse(|| t!("pick-first"));
    }
    slot
}
