//! Mouse and keyboard, turned into picking up, steering and moves.
//!
//! Events are taken one at a time and in order, so a whole drag that falls within one frame still works.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui, Vec2, vec2};

use super::hand::{Grip, Hand, keep_on_board};
use super::{PuzzleView, Table};
use crate::play::Action;
use crate::puzzle::Move;
use crate::ui::sound::Cue;
use crate::ui::widgets::board;
use crate::ui::widgets::motion::Effect;

const SLOT_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
const ARROWS: [(Key, (i32, i32)); 4] =
    [(Key::ArrowUp, (-1, 0)), (Key::ArrowDown, (1, 0)), (Key::ArrowLeft, (0, -1)), (Key::ArrowRight, (0, 1))];
/// Cells that an arrow moves with Shift.
const STRIDE: i32 = 4;

impl PuzzleView {
    /// Returns whether a key was meant for the board, which should then have the focus.
    pub(super) fn read_input(&mut self, ui: &Ui, table: &mut Table<'_, '_>, board_focused: bool) -> bool {
        let mut steered = false;
        for event in ui.input(|input| input.events.clone()) {
            if table.played.end().is_some() || self.asking.is_some() {
                break;
            }
            match event {
                Event::PointerMoved(at) => self.hand.iter_mut().for_each(|hand| hand.move_to(at)),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    self.press(ui, table, pos)
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    self.release(ui, table, pos)
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => {
                    let slot = self.hand.map(|hand| hand.slot).or(table.tray.slot_at(pos));
                    slot.into_iter().for_each(|slot| self.act(ui, table, Action::Puzzle(Move::Rotate(slot))));
                }
                // The release may never be reported now, and a drop at the last known place would be a guess.
                Event::PointerGone
                    if self.hand.is_some_and(|hand| matches!(hand.grip, Grip::Pressed(_) | Grip::Dragged)) =>
                {
                    self.put_back(table)
                }
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    // Some layouts need Shift for the digits.
                    let key = physical_key.filter(|place| SLOT_KEYS.contains(place)).unwrap_or(key);
                    steered |= self.key(ui, table, key, modifiers, repeat, board_focused || steered);
                }
                _ => {}
            }
        }
        steered
    }

    fn press(&mut self, ui: &Ui, table: &mut Table<'_, '_>, at: Pos2) {
        let slot = table.tray.slot_at(at);
        if let Some(hand) = self.hand.filter(|hand| hand.grip == Grip::Carried) {
            if table.board_area.contains(at) {
                // From here the click is a drag, so the piece can still be steered before it is let go.
                self.hand = Some(Hand { grip: Grip::Dragged, pointer: at, ..hand });
                return;
            }
            self.put_back(table);
            if slot == Some(hand.slot) {
                return;
            }
        }
        let Some((slot, piece)) = slot.and_then(|slot| Some((slot, table.position().piece(slot).ok()?))) else {
            return;
        };
        let in_well = board::well_grid(table.tray.well(slot), table.position().rules, piece, ui.pixels_per_point());
        // A press in the well but beside the piece takes hold of its nearest edge.
        let grab = in_well.locate(at).clamp(Vec2::ZERO, vec2(piece.width() as f32, piece.height() as f32));
        self.hand = Some(Hand { slot, grip: Grip::Pressed(at), grab, pointer: at, since: ui.time(), shown: None });
        table.cx.sound(Cue::Touch);
    }

    fn release(&mut self, ui: &Ui, table: &mut Table<'_, '_>, at: Pos2) {
        let Some(hand) = &mut self.hand else { return };
        hand.move_to(at);
        let (hand, position) = (*hand, table.position());
        let Ok(piece) = position.piece(hand.slot) else { return };
        match (hand.grip, hand.landing(table.grid, &position.board, piece)) {
            (Grip::Pressed(_), _) => self.hand = Some(Hand { grip: Grip::Carried, ..hand }),
            (Grip::Dragged, Some(place)) => self.place(ui, table, hand.slot, place),
            (Grip::Dragged, None) => {
                if table.board_area.contains(at) {
                    self.refuse(table, "It does not fit there.");
                }
                self.put_back(table);
            }
            (Grip::Carried | Grip::Keys, _) => {}
        }
    }

    /// Returns whether the key steered a piece.
    fn key(
        &mut self,
        ui: &Ui,
        table: &mut Table<'_, '_>,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        board_focused: bool,
    ) -> bool {
        let position = table.position();
        let first_slot = (0..position.rules.tray_size).find(|&slot| position.piece(slot).is_ok());
        let held = self.hand.map(|hand| hand.slot);
        let pointed = held.or(ui.pointer_hover_pos().and_then(|at| table.tray.slot_at(at)));
        if let Some((_, (down, right))) = ARROWS.into_iter().find(|arrow| arrow.0 == key) {
            let stride = if modifiers.shift { STRIDE } else { 1 };
            let step = if self.hand.is_some_and(|hand| hand.grip == Grip::Keys) {
                (down * stride, right * stride)
            } else {
                (0, 0)
            };
            held.or(first_slot).into_iter().for_each(|slot| self.select(table, slot, step));
            return true;
        }
        match key {
            Key::Z if modifiers.command => {
                self.act(ui, table, if modifiers.shift { Action::Redo } else { Action::Undo })
            }
            Key::Y if modifiers.command => self.act(ui, table, Action::Redo),
            _ if repeat || modifiers.command || modifiers.alt => {}
            Key::H => self.act(ui, table, Action::Hint),
            Key::R | Key::S => match pointed {
                Some(slot) => self.act(
                    ui,
                    table,
                    Action::Puzzle(if key == Key::R { Move::Rotate(slot) } else { Move::Swap(slot) }),
                ),
                None => self.refuse(table, "Pick a piece first."),
            },
            Key::Escape => self.put_back(table),
            Key::Enter | Key::Space if board_focused => match self.hand {
                Some(hand) if hand.grip == Grip::Keys => {
                    self.place(ui, table, hand.slot, self.cursor.unwrap_or_default())
                }
                Some(hand) => hand.shown.into_iter().for_each(|place| self.place(ui, table, hand.slot, place)),
                None => first_slot.into_iter().for_each(|slot| self.select(table, slot, (0, 0))),
            },
            _ => {
                let slot = SLOT_KEYS.iter().position(|&slot_key| slot_key == key);
                slot.into_iter().for_each(|slot| self.select(table, slot as u8, (0, 0)));
                return slot.is_some();
            }
        }
        false
    }

    /// Holds a slot's piece at the keyboard's cursor, moved by `step`.
    pub(super) fn select(&mut self, table: &mut Table<'_, '_>, slot: u8, step: (i32, i32)) {
        let position = table.position();
        let piece = match position.piece(slot) {
            Ok(piece) => piece,
            Err(refusal) => return self.refuse(table, &super::sentence(refusal)),
        };
        let middle = position.board.size() as i32 / 2 - 1;
        let (row, col) = self
            .hand
            .and_then(|hand| hand.shown)
            .filter(|_| step == (0, 0))
            .or(self.cursor)
            .unwrap_or((middle, middle));
        self.cursor = Some(keep_on_board(&position.board, piece, (row + step.0, col + step.1)));
        self.hand =
            Some(Hand { slot, grip: Grip::Keys, grab: Vec2::ZERO, pointer: Pos2::ZERO, since: 0.0, shown: None });
        self.message = None;
    }

    fn place(&mut self, ui: &Ui, table: &mut Table<'_, '_>, slot: u8, (row, col): (i32, i32)) {
        self.act(ui, table, Action::Puzzle(Move::Place { slot, at: crate::ui::old_words::cell(row, col) }));
    }

    /// Returns the held piece to the tray, at no cost.
    fn put_back(&mut self, table: &Table<'_, '_>) {
        let Some(hand) = self.hand.take().filter(|hand| hand.grip != Grip::Keys) else { return };
        if let Ok(piece) = table.position().piece(hand.slot) {
            let home = board::well_grid(table.tray.well(hand.slot), table.position().rules, piece, 1.0);
            self.effects.add(Effect::Return(piece, hand.grid(table.grid, table.grid.pitch), home));
        }
    }
}
