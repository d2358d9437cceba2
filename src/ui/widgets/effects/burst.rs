//! Cleared lines: a light sweeps along them from the piece that finished them, and each cell breaks into shards.

use std::f32::consts::TAU;

use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};

use super::{ease, scatter};
use crate::cell::Cell;
use crate::puzzle::{Game, Lines, Piece};
use crate::ui::look::Look;
use crate::ui::look::theme::frame;
use crate::ui::widgets::{CellPainter, Grid, board};

/// A grid with cells of one point, so that rectangles on it are measured in cells.
const UNIT_GRID: Grid = Grid { origin: egui::Pos2::ZERO, pitch: 1.0, line: 0.0 };

/// The sweep reaches the farthest cell in this time. A cell then swells and vanishes, and its shards fly on.
const SWEEP_SECONDS: f32 = 0.22;
const POP_SECONDS: f32 = 0.14;
const SHARD_SECONDS: f32 = 0.6;
pub(super) const SECONDS: f32 = SWEEP_SECONDS + SHARD_SECONDS;
/// Shards are measured in a fixed part of the board's width, so that they fly alike on any board.
const UNITS_ACROSS: f32 = 14.0;
/// In shard units (see `UNITS_ACROSS`) per second squared.
const GRAVITY: f32 = 16.0;
/// A clear of more lines than this gets no larger an effect.
const MOST_POWER: u32 = 4;

pub(crate) struct Burst {
    /// The cleared cells, in the colours that they had.
    pub cells: Vec<(Cell, Color32)>,
    /// The cleared lines, in cells.
    pub lines: Vec<Rect>,
    /// The middle of the piece that cleared them, and its colour.
    pub origin: Vec2,
    pub tint: Color32,
    /// Cells across the board.
    pub width: f32,
}

impl Burst {
    /// The burst of the lines that `piece` cleared at `at`, where the game was `before`.
    pub(crate) fn of(look: Look, before: &Game, piece: Piece, at: Cell, cleared: Lines) -> Self {
        let side = before.position().board.size();
        let in_its_colour =
            |cell: Cell| (cell, before.filled_by(cell).map_or(look.tint_of(piece), |family| look.piece_tint(family)));
        Self {
            cells: Cell::all(side, side).filter(|&cell| cleared.contains(cell)).map(in_its_colour).collect(),
            lines: board::line_rects(UNIT_GRID, side, cleared).collect(),
            origin: Grid::offset_of(at) + vec2(piece.width() as f32, piece.height() as f32) / 2.0,
            tint: look.tint_of(piece),
            width: side as f32,
        }
    }

    pub(super) fn paint(&self, painter: &Painter, look: Look, grid: Grid, seconds: f32) {
        let power = (self.lines.len() as u32).min(MOST_POWER);
        self.paint_beams(painter, look, grid, seconds, power);

        let distance = |cell: Cell| (Grid::offset_of(cell) + Vec2::splat(0.5) - self.origin).length();
        let farthest = self.cells.iter().map(|&(cell, _)| distance(cell)).fold(1.0, f32::max);
        let mut blocks = CellPainter::new(look);
        let mut shards = Mesh::default();
        for (number, &(cell, tint)) in (0..).zip(&self.cells) {
            let age = seconds - SWEEP_SECONDS * distance(cell) / farthest;
            let rect = grid.inner(cell);
            if age < POP_SECONDS {
                let part = (age / POP_SECONDS).max(0.0);
                let swell = 1.0 + part - 2.0 * part * part;
                blocks.block(rect.scale_from_center(swell), tint.lerp_to_gamma(frame::FLASH, 0.6 * ease(part)));
            }
            if (0.0..SHARD_SECONDS).contains(&age) {
                let unit = self.width * grid.pitch / UNITS_ACROSS;
                for shard in 0..=power + 1 {
                    add_shard(&mut shards, Shard { number: number * 8 + shard, rect, tint, unit, power }, age);
                }
            }
        }
        blocks.paint(painter);
        painter.add(shards);
    }

    /// A band of light on each line, which widens as it fades.
    fn paint_beams(&self, painter: &Painter, look: Look, grid: Grid, seconds: f32, power: u32) {
        let part = seconds / (2.0 * SWEEP_SECONDS);
        if part >= 1.0 {
            return;
        }
        let colour = look.spark(self.tint).lerp_to_gamma(frame::FLASH, 0.35).gamma_multiply(0.8 * (1.0 - part));
        for line in &self.lines {
            let whole = Rect::from_min_max(grid.point(line.min.to_vec2()), grid.point(line.max.to_vec2()));
            let reach = Vec2::splat(2.0 * whole.size().max_elem() * seconds / SWEEP_SECONDS + 3.0 * grid.pitch);
            let lit = whole.intersect(Rect::from_center_size(grid.point(self.origin), reach));
            let spread = grid.pitch * 0.14 * power as f32 * ease(part);
            painter.add(RectShape::filled(lit.expand(spread), 0, colour).with_blur_width(grid.pitch * 0.7));
        }
    }
}

struct Shard {
    number: u32,
    /// The cell that it broke from.
    rect: Rect,
    tint: Color32,
    /// In points.
    unit: f32,
    power: u32,
}

/// A small square that spins, falls and shrinks.
fn add_shard(mesh: &mut Mesh, Shard { number, rect, tint, unit, power }: Shard, age: f32) {
    let speed = (1.0 + 2.2 * scatter(number, 0)) * (0.8 + 0.35 * power as f32);
    let throw = Vec2::angled(TAU * scatter(number, 1)) * speed - vec2(0.0, 2.5);
    let centre = rect.center() + (throw * age + vec2(0.0, GRAVITY * age * age / 2.0)) * unit;
    let remaining = 1.0 - (age / SHARD_SECONDS).powi(2);
    let radius = rect.width().min(unit) * (0.14 + 0.2 * scatter(number, 2)) * remaining;
    let corner = Vec2::angled(TAU * scatter(number, 3) + 9.0 * age) * radius;

    let first = mesh.vertices.len() as u32;
    let lit = tint.lerp_to_gamma(frame::FLASH, 0.45);
    for (offset, colour) in [(corner, lit), (corner.rot90(), tint), (-corner, tint), (-corner.rot90(), tint)] {
        mesh.colored_vertex(centre + offset, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}
