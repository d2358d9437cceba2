//! Moves drawn over a board and its tray. The coach's are green and numbered; the player's is orange, dotted and dashed.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{CellPainter, Grid, Icon, Outline, board};
use crate::cell::Cell;
use crate::coach::Play;
use crate::ui::look::theme::coaching;
use crate::ui::look::{Look, size};

/// The side of a mark on the corner of a slot, and how far it stands out from the slot to leave the piece in view.
const TAG: f32 = 15.0;
const OVERHANG: f32 = 3.0;
/// The height of a number, as a part of its cell's.
const NUMBER_SHARE: f32 = 0.62;

pub(crate) struct Moves<'a> {
    pub own: Option<Play>,
    pub plan: &'a [Play],
    /// The number of the plan's first play.
    pub first_number: usize,
}

impl Moves<'_> {
    /// `side` is the board's, in cells.
    pub(crate) fn paint(&self, painter: &Painter, look: Look, grid: Grid, side: usize) {
        for line in self.plan.iter().flat_map(|play| board::line_rects(grid, side, play.cleared)) {
            painter.rect(line, 2, coaching::PLAN.gamma_multiply(0.22), (1.5, look.theme.good), StrokeKind::Inside);
        }
        let own_cells = self.own.into_iter().flat_map(Play::cells);
        let mut cells = CellPainter::new(look.plain_blocks());
        cells.shape(grid, own_cells.clone(), coaching::OWN);
        // A clear lets a cell be used twice.
        let mut numbers: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        for (index, play) in self.plan.iter().enumerate().rev() {
            let tint = index.checked_sub(1).map_or(coaching::PLAN, |later| coaching::LATER_IN_PLAN[later % 2]);
            cells.shape(grid, play.cells(), tint);
            for cell in play.cells() {
                numbers.entry(cell).or_default().insert(0, (self.first_number + index).to_string());
            }
        }
        cells.paint(painter);

        for cell in own_cells {
            if numbers.contains_key(&cell) {
                paint_corner(painter, grid.inner(cell));
            } else {
                paint_dot(painter, grid.inner(cell));
            }
        }
        for play in self.plan {
            grid.outline(painter, play.cells(), coaching::INK, Outline::Solid);
        }
        if let Some(own) = self.own {
            outline_own(painter, look, grid, own);
        }
        let one_number = (grid.pitch * NUMBER_SHARE).clamp(size::TINY + 1.0, size::TITLE);
        for (cell, numbers) in numbers {
            let font = size::bold((one_number / (numbers.len() as f32).powf(0.7)).floor());
            painter.text(grid.inner(cell).center(), Align2::CENTER_CENTER, numbers.join("·"), font, coaching::INK);
        }
    }
}

/// The cells that `plays` have filled and not cleared.
pub(crate) fn paint_remains(painter: &Painter, look: Look, grid: Grid, plays: &[Play], tint: Color32) {
    let mut remains = Vec::new();
    for play in plays {
        remains.extend(play.cells());
        remains.retain(|&cell| !play.cleared.contains(cell));
    }
    let mut cells = CellPainter::new(look.plain_blocks());
    cells.shape(grid, remains, tint);
    cells.paint(painter);
}

/// The player's half of a cell that the plan uses too.
fn paint_corner(painter: &Painter, cell: Rect) {
    let corners = vec![cell.right_top(), cell.right_bottom(), cell.left_bottom()];
    painter.add(Shape::convex_polygon(corners, coaching::OWN, Stroke::NONE));
}

pub(crate) fn outline_own(painter: &Painter, look: Look, grid: Grid, play: Play) {
    grid.outline(painter, play.cells(), coaching::OWN, Outline::Solid);
    grid.outline(painter, play.cells(), look.theme.text, Outline::Dashed);
}

fn paint_dot(painter: &Painter, rect: Rect) {
    painter.circle_filled(rect.center(), rect.width() / 7.0, coaching::INK);
}

/// A sample of a plan's cell with this number, or else of the player's.
pub(crate) fn paint_swatch(painter: &Painter, rect: Rect, number: Option<&str>) {
    painter.rect_filled(rect, 3, if number.is_some() { coaching::PLAN } else { coaching::OWN });
    match number {
        Some(number) => {
            let font = size::bold(rect.height() - 3.0);
            painter.text(rect.center(), Align2::CENTER_CENTER, number, font, coaching::INK);
        }
        None => paint_dot(painter, rect),
    }
}

/// Marks the slot that a plan plays as its `number`th, at the top, with any turns or swap.
pub(crate) fn mark_slot(painter: &Painter, slot: Rect, number: usize, play: Play) {
    let tag = Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(TAG), slot.expand(OVERHANG));
    paint_swatch(painter, tag, Some(&number.to_string()));
    paint_turns_or_swap(painter, tag, coaching::PLAN, play);
}

/// Marks the slot that the player played, at the bottom.
pub(crate) fn mark_own_slot(painter: &Painter, slot: Rect, play: Play) {
    let tag = Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(TAG), slot.expand(OVERHANG));
    paint_swatch(painter, tag, None);
    paint_turns_or_swap(painter, tag, coaching::OWN, play);
}

/// To the right of `tag`, an arrow for each turn, or the sign of a swap.
fn paint_turns_or_swap(painter: &Painter, tag: Rect, fill: Color32, play: Play) {
    const MOST_ARROWS: usize = 3;
    let icons = if play.place.is_none() { vec![Icon::Swap] } else { vec![Icon::Rotate; play.turns.min(MOST_ARROWS)] };
    let side = TAG - size::TIGHT;
    let strip = Rect::from_min_size(tag.right_top(), vec2(icons.len() as f32 * side, TAG));
    for (index, icon) in icons.into_iter().enumerate() {
        let centre = strip.left_center() + vec2((index as f32 + 0.5) * side, 0.0);
        painter.rect_filled(Rect::from_center_size(centre, vec2(side + 2.0, TAG)), 2, fill);
        icon.paint(painter, centre, side - 1.0, coaching::INK);
    }
}
