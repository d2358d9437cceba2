//! The board with what lies over it: the hint, the held piece, its ghost, and the lines that it would clear.

use egui::{CursorIcon, Ui};

use super::Scene;
use super::hand::{Grip, Hand};
use crate::cell::Cell;
use crate::coach::Hint;
use crate::puzzle::{Piece, Position};
use crate::ui::Tier;
use crate::ui::look::Look;
use crate::ui::widgets::board::{self, Aimed};
use crate::ui::widgets::effects::ease;
use crate::ui::widgets::{Grid, Icon, Outline, piece};

/// How long a piece takes to go from its slot to the hand, growing to the board's scale.
const LIFT_SECONDS: f64 = 0.09;
/// How plainly the empty cells of a scattered piece show while it is carried.
const GAPS_OPACITY: f32 = 0.35;
/// A piece that the keyboard holds is not quite solid, or it would seem to have been placed.
const HOVERING_OPACITY: f32 = 0.6;

pub(super) fn paint(ui: &Ui, scene: &Scene<'_, '_>, hand: Option<Hand>, cursor: Option<Cell>, hint: Option<Hint>) {
    let Scene { grid, .. } = *scene;
    let look = scene.cx.look;
    let position = scene.position();
    let held = hand.and_then(|hand| Some((hand, position.piece(hand.slot).ok()?)));
    let aimed = held.and_then(|(hand, piece)| Some(Aimed { piece, at: hand.shown? }));
    board::paint(ui.painter(), look, grid, scene.game(), aimed);
    let would_clear = aimed.is_some_and(|Aimed { piece, at }| position.would_clear(piece, at).count() > 0);
    if held.is_some() && scene.is_standard() && !would_clear {
        board::paint_line_being_built(ui.painter(), look, grid, &position.board);
    }
    board::paint_heat(ui.painter(), board::outer(ui, grid, position.rules), Tier::of(&position));

    if let Some(hint) = hint
        && let (Some(at), Ok(hinted)) = (hint.place, position.piece(hint.slot))
    {
        let turned = hinted.turned(hint.turns);
        piece::paint_ghost(ui.painter(), look, grid.starting_at(at), turned, look.theme.good, Outline::Solid);
    }
    let Some((hand, piece)) = held else { return };
    if let Some(at) = hand.shown {
        piece::paint_ghost(ui.painter(), look, grid.starting_at(at), piece, look.theme.text, Outline::Solid);
    }
    match (hand.grip, hand.shown, cursor) {
        (Grip::Keys, Some(at), _) => piece::paint(ui.painter(), look, grid.starting_at(at), piece, HOVERING_OPACITY),
        (Grip::Keys, None, Some(at)) => paint_misfit(ui, look, grid, &position, piece, at),
        (Grip::Keys | Grip::Chosen, ..) => {}
        _ => paint_carried(ui, scene, hand, piece),
    }
}

/// The keyboard's piece where it does not fit, with a cross on each cell that is in the way.
fn paint_misfit(ui: &Ui, look: Look, grid: Grid, position: &Position, piece: Piece, at: Cell) {
    piece::paint_ghost(ui.painter(), look, grid.starting_at(at), piece, look.theme.danger, Outline::Dashed);
    for cell in piece.cells().map(|cell| at + cell).filter(|&cell| !position.board.is_free(cell)) {
        ui.painter().rect_filled(grid.inner(cell), 2, look.theme.well.gamma_multiply(0.75));
        Icon::Cross.paint(ui.painter(), grid.inner(cell).center(), grid.pitch * 0.9, look.theme.danger);
    }
}

fn paint_carried(ui: &Ui, scene: &Scene<'_, '_>, hand: Hand, held: Piece) {
    let look = scene.cx.look;
    let rules = scene.position().rules;
    let lift = if look.motion { ((ui.time() - hand.since) / LIFT_SECONDS) as f32 } else { 1.0 };
    if lift < 1.0 {
        ui.request_repaint();
    }
    let from = piece::grid_in_slot(scene.tray.slot(hand.slot), held, ui.pixels_per_point());
    let grid = from.towards(hand.grid(scene.grid), ease(lift));
    // A foreground layer keeps the piece above the bar, which is drawn later.
    let painter = ui.layer_painter(egui::LayerId::new(egui::Order::Foreground, ui.make_persistent_id("hand")));
    if rules.deck.is_framed() {
        piece::paint_gaps(&painter, look, grid, held, GAPS_OPACITY);
    }
    piece::paint(&painter, look, grid, held, 1.0);
    ui.set_cursor_icon(CursorIcon::Grabbing);
}
