//! Wall kicks of the Super Rotation System.

use super::{Field, Kind, Tetromino};

/// Which way a piece turns.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Clockwise,
    Anticlockwise,
}

type Tests = [(i32, i32); 5];

/// Offsets (right, up) for a clockwise turn out of each state. The turn back tries their negations.
const USUAL: [Tests; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const BAR: [Tests; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The index of the fifth test, which makes any T-spin a full one.
pub(super) const LAST_TEST: usize = 4;

/// The places that a quarter turn tries, in order.
pub(super) fn candidates(piece: Tetromino, direction: Direction) -> [Tetromino; 5] {
    let turns = match direction {
        Direction::Clockwise => (piece.turns + 1) % 4,
        Direction::Anticlockwise => (piece.turns + 3) % 4,
    };
    let turned = Tetromino { turns, ..piece };
    // O covers the same cells in every state, so its first test always fits.
    let table = if piece.kind == Kind::I { BAR } else { USUAL };
    match direction {
        Direction::Clockwise => table[usize::from(piece.turns)].map(|(dx, dy)| turned.moved(dx, dy)),
        Direction::Anticlockwise => table[usize::from(turns)].map(|(dx, dy)| turned.moved(-dx, -dy)),
    }
}

/// The index of the first test that fits, and the piece after it.
pub(super) fn turn(field: &Field, piece: Tetromino, direction: Direction) -> Option<(usize, Tetromino)> {
    candidates(piece, direction).into_iter().enumerate().find(|&(_, turned)| field.fits(turned))
}
