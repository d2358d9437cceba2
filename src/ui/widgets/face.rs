//! The rivals' faces, made of blocks.

use egui::{Painter, Rect, Vec2};

use super::{CellPainter, Grid};
use crate::cell::Cell;
use crate::play::Rival;
use crate::ui::look::Look;
use crate::ui::look::theme::frame;

const SIDE: usize = 7;
/// Smaller blocks have no lines between them, which would drown the features.
const SMALLEST_SPACED: f32 = 8.0;

/// Each has the index of its colour in the palette, and its rows: `#` is that colour, `o` white and `x` black.
const FACES: [(usize, [&str; SIDE]); Rival::COUNT] = [
    (3, ["...#...", "...#...", ".#####.", ".#x#x#.", ".#####.", ".##x##.", "..###.."]),
    (0, [".#...#.", ".#...#.", "#######", "#ox#ox#", "#######", "##xxx##", ".#####."]),
    (1, ["#.###.#", ".#####.", "##x#x##", "#######", "#x###x#", ".#xxx#.", "#.###.#"]),
    (6, ["...o...", "...#...", "#######", "#xx#xx#", "#######", "#oxoxo#", "#######"]),
    (5, [".#.#.#.", "#######", "#oo#oo#", "#ox#xo#", "#######", "##xxx##", ".#.#.#."]),
    (2, ["o.....o", ".#...#.", "#######", "xxxxxxx", "#xo#ox#", "#######", ".#ooo#."]),
    (4, ["#..#..#", "#######", "#x###x#", "#ox#xo#", "#######", "#xoxox#", ".#####."]),
    (2, ["o.o.o.o", "ooooooo", "#######", "xxoxoxx", "#######", "#x###x#", ".#xxx#."]),
];

pub(crate) fn paint(painter: &Painter, look: Look, area: Rect, rival: Rival, opacity: f32) {
    let (colour, rows) = FACES[rival.index()];
    let grid = Grid::fit(area, Vec2::splat(SIDE as f32), 0.0, painter.pixels_per_point());
    // On a light ground, white needs the face's colour round it.
    let white =
        if look.theme.keylines { look.theme.pieces[colour].lerp_to_gamma(frame::FLASH, 0.7) } else { frame::FLASH };
    let mut cells = CellPainter::new(look);
    for (cell, letter) in Cell::all(SIDE, SIDE).zip(rows.iter().flat_map(|row| row.chars())) {
        let tint = match letter {
            '#' => look.theme.pieces[colour],
            'o' => white,
            'x' => frame::FILL,
            _ => continue,
        };
        cells.plain(
            if grid.pitch < SMALLEST_SPACED { grid.outer(cell) } else { grid.inner(cell) },
            tint.gamma_multiply(opacity),
        );
    }
    cells.paint(painter);
}
