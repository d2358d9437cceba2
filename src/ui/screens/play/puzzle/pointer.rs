//! The mouse and the finger: picking a piece up, carrying it and letting it go.

use egui::{Event, PointerButton, Pos2, Ui, Vec2, vec2};

use super::Scene;
use super::hand::{Grip, Hand, put_back};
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

/// Where a finger is while it carries the piece, in cells from the top-left of the piece's grid.
pub(super) fn finger_under(piece: Piece, pitch: f32) -> Vec2 {
    extent(piece) * vec2(0.5, 1.0) + vec2(0.0, FINGER_CLEARANCE.max(pitch) / pitch)
}

/// The same hand, with the piece riding above the finger.
fn lifted(ui: &Ui, scene: &Scene<'_, '_>, hand: Hand, piece: Piece) -> Hand {
    let clearance = FINGER_CLEARANCE.max(scene.grid.pitch);
    let side = scene.position().board.size();
    let lowest_finger = ui.content_rect().bottom() - size::MARGIN;
    let shortfall = scene.grid.rect(side, side).bottom() + clearance - lowest_finger;
    Hand {
        grip: Grip::Pressed { at: hand.pointer, slack: FINGER_SLACK },
        grab: finger_under(piece, scene.grid.pitch),
        sinks_from: (shortfall > 0.0).then_some(lowest_finger - shortfall),
        ..hand
    }
}

/// Returns the move that the gesture makes. A mouse that leaves the window keeps its piece: the system goes on reporting
/// it while its button is down.
pub(super) fn follow(
    ui: &Ui,
    scene: &mut Scene<'_, '_>,
    hand: &mut Option<Hand>,
    Gesture { pointer, motion, at }: Gesture,
) -> Option<Move> {
    match (motion, hand.as_mut().filter(|held| held.holder == pointer)) {
        (Motion::Down(None), _) => press(ui, scene, hand, pointer, at),
        (Motion::Move, Some(held)) => held.move_to(at),
        (Motion::Up, Some(_)) => return release(scene, hand),
        (Motion::Cancel, Some(held)) if held.is_gripped() => put_back(scene, hand),
        _ => {}
    }
    None
}

pub(super) fn turn_by_right_click(scene: &Scene<'_, '_>, hand: Option<Hand>, event: &Event) -> Option<Move> {
    let Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } = *event else { return None };
    hand.map(|hand| hand.slot).or(scene.tray.slot_at(pos)).map(Move::Rotate)
}

fn press(ui: &Ui, scene: &mut Scene<'_, '_>, hand: &mut Option<Hand>, pointer: Pointer, at: Pos2) {
    let slot = scene.tray.slot_at(at);
    match *hand {
        // Only a thumb that rests on a piece gives way to another finger, and only for another piece.
        Some(held) if held.is_gripped() && held.holder != pointer => {
            let gives_way = held.grip != Grip::Dragged && slot.is_some_and(|slot| slot != held.slot);
            if !gives_way {
                return;
            }
        }
        // From here the click is a drag, so the piece can still be steered before it is let go.
        Some(held) if scene.board_area.contains(at) => {
            let Ok(piece) = scene.position().piece(held.slot) else { return };
            // A piece that was picked by a key or a tap lands under the pointer.
            let aimed =
                if held.follows_pointer() { held } else { Hand { grab: extent(piece) / 2.0, shown: None, ..held } };
            *hand = Some(Hand { grip: Grip::Dragged, holder: pointer, pointer: at, ..aimed });
            return;
        }
        Some(held) if held.grip != Grip::Keys => {
            put_back(scene, hand);
            if held.follows_pointer() && slot == Some(held.slot) {
                return;
            }
        }
        _ => {}
    }
    *hand = slot.and_then(|slot| pick_up(ui, scene, pointer, slot, at)).or(*hand);
}

fn pick_up(ui: &Ui, scene: &mut Scene<'_, '_>, holder: Pointer, slot: u8, at: Pos2) -> Option<Hand> {
    let piece = scene.position().piece(slot).ok()?;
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
    scene.cx.sound(Cue::Touch);
    Some(if holder == Pointer::Mouse { by_mouse } else { lifted(ui, scene, by_mouse, piece) })
}

fn release(scene: &mut Scene<'_, '_>, hand: &mut Option<Hand>) -> Option<Move> {
    let held = (*hand)?;
    let position = scene.position();
    let piece = position.piece(held.slot).ok()?;
    match held.grip {
        Grip::Pressed { .. } if held.holder == Pointer::Mouse => *hand = Some(Hand { grip: Grip::Carried, ..held }),
        Grip::Pressed { .. } => *hand = Some(Hand { grip: Grip::Chosen, sinks_from: None, ..held }),
        Grip::Dragged if let Some(at) = held.landing(scene.grid, &position.board, piece) => {
            return Some(Move::Place { slot: held.slot, at });
        }
        Grip::Dragged => {
            if scene.board_area.contains(held.grid(scene.grid).point(extent(piece) / 2.0)) {
                scene.refuse(|| t!("does-not-fit"));
            }
            put_back(scene, hand);
        }
        Grip::Carried | Grip::Chosen | Grip::Keys => {}
    }
    None
}
