//! In the tutorial, a hand shows what to do next: it drags a piece, or taps a button.

use egui::{Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::Scene;
use super::pointer::finger_under;
use crate::cell::Cell;
use crate::coach::{Hint, LevelHint};
use crate::levels::LevelId;
use crate::puzzle::Piece;
use crate::ui::look::theme::frame;
use crate::ui::pointers::{self, Device};
use crate::ui::task::Task;
use crate::ui::widgets::effects::ease;
use crate::ui::widgets::{Grid, Outline, piece};

const LOOP_SECONDS: f64 = 2.4;
/// The hand stops after this many loops, so that a window left open stops repainting.
const LOOPS: f64 = 8.0;
/// The parts of a loop in which the hand moves.
const TRAVEL: std::ops::RangeInclusive<f32> = 0.2..=0.7;
const CARRIED_OPACITY: f32 = 0.75;
/// In points.
const FINGER_WIDTH: f32 = 11.0;

#[derive(Default)]
pub(super) struct Tutor {
    /// How many actions the level had when the search began.
    actions: Option<usize>,
    search: Option<Task<Option<Hint>>>,
    /// The search's answer, once it has come. It has no step if the level is solved, or no way was found.
    next_step: Option<Option<Hint>>,
    /// egui's time when the hand began to show this step.
    since: Option<f64>,
}

impl Tutor {
    /// Searches for the next step after each action.
    pub(super) fn follow(&mut self, scene: &Scene<'_, '_>) {
        let actions = Some(scene.current.log().len());
        if self.actions != actions && scene.current.setup().level_id().is_some_and(LevelId::is_lesson) {
            let search = Some(scene.cx.runner().start(LevelHint::new(scene.game())));
            *self = Self { actions, search, ..Self::default() };
        }
        self.next_step = Task::finished(&mut self.search).or(self.next_step);
    }

    /// The hand keeps out of the way of a player who `is_holding` a piece, but the outline stays.
    pub(super) fn show(&mut self, ui: &Ui, scene: &Scene<'_, '_>, is_holding: bool) {
        let Some(step) = self.next_step else { return };
        let drag = step.filter(|step| step.turns == 0).and_then(|step| {
            let held = scene.position().piece(step.slot).ok()?;
            Some((step.slot, held, step.place?))
        });
        if let Some((_, held, at)) = drag {
            let look = scene.cx.look;
            piece::paint_ghost(ui.painter(), look, scene.grid.starting_at(at), held, look.theme.good, Outline::Dashed);
        }
        if is_holding {
            self.since = None;
            return;
        }
        let part = self.part_of_loop(ui, scene);
        let painter = &ui.layer_painter(egui::LayerId::new(egui::Order::Foreground, ui.make_persistent_id("tutor")));
        match (drag, step) {
            (Some((slot, held, at)), _) => paint_drag(painter, scene, slot, held, at, part),
            (None, Some(Hint { slot, place: Some(_), .. })) => paint_tap(painter, scene.tray.rotate_button(slot), part),
            (None, Some(Hint { slot, .. })) => paint_tap(painter, scene.tray.swap_button(slot), part),
            (None, None) => paint_tap(painter, scene.tray.undo_button(), part),
        }
    }

    /// How far through its loop the hand is, from 0 to 1. A stopped hand is halfway through a drag.
    fn part_of_loop(&mut self, ui: &Ui, scene: &Scene<'_, '_>) -> f32 {
        let loops = (ui.time() - *self.since.get_or_insert(ui.time())) / LOOP_SECONDS;
        if !scene.cx.look.motion || loops >= LOOPS {
            return 0.28;
        }
        ui.request_repaint();
        loops.fract() as f32
    }
}

fn paint_drag(painter: &Painter, scene: &Scene<'_, '_>, slot: u8, held: Piece, at: Cell, part: f32) {
    let from = piece::grid_in_slot(scene.tray.slot(slot), held, painter.pixels_per_point());
    let to = scene.grid.starting_at(at);
    let travelled = ease(egui::remap_clamp(part, TRAVEL, 0.0..=1.0));
    let grid = from.towards(to, travelled);
    piece::paint(painter, scene.cx.look, grid, held, CARRIED_OPACITY);
    let on_piece = |grid: Grid| grid.inner(held.cells().last().unwrap_or_default()).center();
    // A piece rides above a finger, and the hand must show where the finger goes.
    let last_tip = if pointers::device(painter.ctx()) == Device::Finger {
        to.point(finger_under(held, to.pitch))
    } else {
        on_piece(to)
    };
    paint_hand(painter, on_piece(from).lerp(last_tip, travelled));
}

/// Twice a loop, a ring spreads from the fingertip.
fn paint_tap(painter: &Painter, button: Rect, part: f32) {
    let beat = (2.0 * part).fract();
    let tip = button.lerp_inside(vec2(0.5, 0.75));
    painter.circle_stroke(tip, FINGER_WIDTH * (1.0 + 1.5 * ease(beat)), (3.0, frame::GLOW.gamma_multiply(1.0 - beat)));
    paint_hand(painter, tip + Vec2::DOWN * FINGER_WIDTH * 0.5 * beat);
}

/// A hand that points up, with its fingertip at `tip`.
fn paint_hand(painter: &Painter, tip: Pos2) {
    // Left, top, right and bottom of the palm, the thumb and the four fingers, in widths of a finger.
    const PARTS: [[f32; 4]; 6] = [
        [-0.5, 2.2, 2.9, 4.9],
        [-1.3, 2.5, 0.3, 3.5],
        [2.1, 1.9, 2.9, 3.6],
        [1.3, 1.6, 2.15, 3.4],
        [0.45, 1.4, 1.35, 3.4],
        [-0.5, -0.3, 0.5, 3.4],
    ];
    let rects = PARTS.map(|[left, top, right, bottom]| {
        Rect::from_min_max(tip + vec2(left, top) * FINGER_WIDTH, tip + vec2(right, bottom) * FINGER_WIDTH)
    });
    for rect in rects {
        painter.rect_stroke(rect, FINGER_WIDTH, (2.0, frame::FILL), StrokeKind::Outside);
    }
    for rect in rects {
        painter.rect_filled(rect, FINGER_WIDTH, frame::FLASH);
    }
}
