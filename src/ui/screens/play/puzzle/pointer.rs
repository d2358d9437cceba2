//! The mouse and the finger: picking a piece up, carrying it and letting it go.

use egui::{Event, PointerButton, Pos2, TouchPhase, Ui, Vec2, vec2};

use super::hand::{Grip, Hand};
use super::{PuzzleView, Scene};
use crate::play::Action;
use crate::puzzle::{Move, Piece};
use crate::ui::Cue;
use crate::ui::input::{self, Device};
use crate::ui::look::size;
use crate::ui::widgets::piece;
use crate::words::t;

/// A press that travels less than this, in points, is a click or a tap: the piece stays in hand for a second one.
const MOUSE_SLACK: f32 = 5.0;
const FINGER_SLACK: f32 = 12.0;
/// A piece rides a cell above the finger, and at least this many points, so that the finger hides none of it.
const FINGER_CLEARANCE: f32 = 44.0;

fn extent(piece: Piece) -> Vec2 {
    vec2(piece.width() as f32, piece.height() as f32)
}

/// The same hand, with the piece riding above the finger.
fn lifted(ui: &Ui, scene: &Scene<'_, '_>, hand: Hand, piece: Piece) -> Hand {
    let clearance = FINGER_CLEARANCE.max(scene.grid.pitch);
    let side = scene.position().board.size();
    let lowest_finger = ui.content_rect().bottom() - size::MARGIN;
    let shortfall = scene.grid.rect(side, side).bottom() + clearance - lowest_finger;
    Hand {
        grip: Grip::Pressed { at: hand.pointer, slack: FINGER_SLACK },
        grab: extent(piece) * vec2(0.5, 1.0) + vec2(0.0, clearance / scene.grid.pitch),
        sinks_from: (shortfall > 0.0).then_some(lowest_finger - shortfall),
        ..hand
    }
}

impl PuzzleView {
    /// A pointer that leaves the window keeps its piece: the system goes on reporting it while its button is down.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, event: &Event) {
        match *event {
            Event::PointerMoved(at) => {
                if let Some(hand) = &mut self.hand {
                    hand.move_to(at);
                }
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.press(ui, scene, pos)
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                self.release(ui, scene, pos)
            }
            Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => {
                if let Some(slot) = self.hand.map(|hand| hand.slot).or(scene.tray.slot_at(pos)) {
                    self.act(scene, Action::Puzzle(Move::Rotate(slot)));
                }
            }
            Event::Touch { phase: TouchPhase::Cancel, .. } => self.put_back(scene),
            _ => {}
        }
    }

    fn press(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, at: Pos2) {
        let slot = scene.tray.slot_at(at).filter(|_| !input::is_second_half(ui, at));
        // A piece that was picked by a key goes under the pointer, as if it had been picked by a tap.
        if let Some(hand) = self.hand.as_mut().filter(|hand| hand.grip == Grip::Keys && scene.board_area.contains(at))
            && let Ok(piece) = scene.position().piece(hand.slot)
        {
            *hand = Hand { grip: Grip::Chosen, grab: extent(piece) / 2.0, shown: None, ..*hand };
        }
        // A piece that is still being dragged at a press has had its release go astray, so it counts as carried.
        if let Some(hand) = self.hand.filter(|hand| hand.grip != Grip::Keys) {
            if scene.board_area.contains(at) {
                // From here the click is a drag, so the piece can still be steered before it is let go.
                self.hand = Some(Hand { grip: Grip::Dragged, pointer: at, ..hand });
                return;
            }
            let is_set_down = hand.grip != Grip::Chosen && slot == Some(hand.slot);
            self.put_back(scene);
            if is_set_down {
                return;
            }
        }
        if let Some(slot) = slot {
            self.pick_up(ui, scene, slot, at);
        }
    }

    fn pick_up(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, slot: u8, at: Pos2) {
        let position = scene.position();
        let Ok(piece) = position.piece(slot) else { return };
        let in_slot = piece::grid_in_slot(scene.tray.slot(slot), piece, ui.pixels_per_point());
        let by_mouse = Hand {
            slot,
            grip: Grip::Pressed { at, slack: MOUSE_SLACK },
            // A press in the slot but beside the piece takes hold of its nearest edge.
            grab: in_slot.locate(at).clamp(Vec2::ZERO, extent(piece)),
            pointer: at,
            sinks_from: None,
            since: ui.time(),
            shown: None,
        };
        self.hand =
            Some(if input::device(ui) == Device::Finger { lifted(ui, scene, by_mouse, piece) } else { by_mouse });
        scene.cx.sound(Cue::Touch);
    }

    fn release(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, at: Pos2) {
        let Some(hand) = &mut self.hand else { return };
        hand.move_to(at);
        let hand = *hand;
        let position = scene.position();
        let Ok(piece) = position.piece(hand.slot) else { return };
        match hand.grip {
            // The next touch is aimed at the board itself, so the piece lands under it.
            Grip::Pressed { .. } if input::device(ui) == Device::Finger => {
                self.hand = Some(Hand { grip: Grip::Chosen, grab: extent(piece) / 2.0, sinks_from: None, ..hand });
            }
            Grip::Pressed { .. } => self.hand = Some(Hand { grip: Grip::Carried, ..hand }),
            Grip::Dragged => match hand.landing(scene.grid, &position.board, piece) {
                Some(place) => self.place(scene, hand.slot, place),
                None => {
                    if scene.board_area.contains(hand.grid(scene.grid).point(extent(piece) / 2.0)) {
                        self.refuse(scene, || t!("does-not-fit"));
                    }
                    self.put_back(scene);
                }
            },
            Grip::Carried | Grip::Chosen | Grip::Keys => {}
        }
    }
}
