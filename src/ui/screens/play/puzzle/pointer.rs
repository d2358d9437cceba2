//! The mouse and the finger: picking a piece up, carrying it and letting it go.

use egui::{Event, PointerButton, Pos2, Ui, Vec2, vec2};

use super::hand::{Grip, Hand};
use super::{PuzzleView, Scene};
use crate::play::Action;
use crate::puzzle::{Move, Piece};
use crate::ui::Cue;
use crate::ui::look::size;
use crate::ui::pointers::{FINGER_SLACK, Gesture, Motion, Pointer};
use crate::ui::widgets::piece;
use crate::words::t;

/// A press that travels less than this, in points, is a click or a tap: the piece stays in hand for a second one.
const MOUSE_SLACK: f32 = 5.0;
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
    /// A mouse that leaves the window keeps its piece: the system goes on reporting it while its button is down.
    pub(super) fn follow_pointer(
        &mut self,
        ui: &Ui,
        scene: &mut Scene<'_, '_>,
        Gesture { pointer, motion, at }: Gesture,
    ) {
        match (motion, self.hand.as_mut().filter(|hand| hand.holder == pointer)) {
            (Motion::Down(None), _) => self.press(ui, scene, pointer, at),
            (Motion::Move, Some(hand)) => hand.move_to(at),
            (Motion::Up, Some(_)) => self.release(scene),
            (Motion::Cancel, Some(hand)) if hand.is_gripped() => self.put_back(scene),
            _ => {}
        }
    }

    pub(super) fn follow_right_button(&mut self, scene: &mut Scene<'_, '_>, event: &Event) {
        if let Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } = *event
            && let Some(slot) = self.hand.map(|hand| hand.slot).or(scene.tray.slot_at(pos))
        {
            self.act(scene, Action::Puzzle(Move::Rotate(slot)));
        }
    }

    fn press(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, pointer: Pointer, at: Pos2) {
        let slot = scene.tray.slot_at(at);
        match self.hand {
            // Only a thumb that rests on a piece gives way to another finger, and only for another piece.
            Some(hand) if hand.is_gripped() && hand.holder != pointer => {
                let gives_way = hand.grip != Grip::Dragged && slot.is_some_and(|slot| slot != hand.slot);
                if !gives_way {
                    return;
                }
            }
            // From here the click is a drag, so the piece can still be steered before it is let go.
            Some(hand) if scene.board_area.contains(at) => {
                let Ok(piece) = scene.position().piece(hand.slot) else { return };
                // A piece that was picked by a key or a tap lands under the pointer.
                let aimed =
                    if hand.follows_pointer() { hand } else { Hand { grab: extent(piece) / 2.0, shown: None, ..hand } };
                self.hand = Some(Hand { grip: Grip::Dragged, holder: pointer, pointer: at, ..aimed });
                return;
            }
            Some(hand) if hand.grip != Grip::Keys => {
                self.put_back(scene);
                if hand.follows_pointer() && slot == Some(hand.slot) {
                    return;
                }
            }
            _ => {}
        }
        if let Some(slot) = slot {
            self.pick_up(ui, scene, pointer, slot, at);
        }
    }

    fn pick_up(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, holder: Pointer, slot: u8, at: Pos2) {
        let position = scene.position();
        let Ok(piece) = position.piece(slot) else { return };
        let in_slot = piece::grid_in_slot(scene.tray.slot(slot), piece, ui.pixels_per_point());
        let by_mouse = Hand {
            slot,
            grip: Grip::Pressed { at, slack: MOUSE_SLACK },
            holder,
            // A press in the slot but beside the piece takes hold of its nearest edge.
            grab: in_slot.locate(at).clamp(Vec2::ZERO, extent(piece)),
            pointer: at,
            sinks_from: None,
            since: ui.time(),
            shown: None,
        };
        self.hand = Some(if holder == Pointer::Mouse { by_mouse } else { lifted(ui, scene, by_mouse, piece) });
        scene.cx.sound(Cue::Touch);
    }

    fn release(&mut self, scene: &mut Scene<'_, '_>) {
        let Some(hand) = self.hand else { return };
        let position = scene.position();
        let Ok(piece) = position.piece(hand.slot) else { return };
        match hand.grip {
            Grip::Pressed { .. } if hand.holder != Pointer::Mouse => {
                self.hand = Some(Hand { grip: Grip::Chosen, sinks_from: None, ..hand });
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
