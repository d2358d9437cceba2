//! Wall kicks: those of the Super Rotation System, and those of the half turn, which it lacks.

use super::{Field, Kind, Tetromino};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Clockwise,
    Anticlockwise,
    /// By 180°.
    Half,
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
/// Offsets for a half turn out of each state, as TETR.IO has them. The I tries only the first two.
const HALF: [[(i32, i32); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const BAR_HALF_TESTS: usize = 2;

/// How a turn found room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kick {
    pub direction: Direction,
    /// The index of the test that fitted.
    pub test: usize,
}

impl Kick {
    /// Whether it is the fifth test of a quarter turn, which makes any T-spin a full one.
    pub(super) fn makes_a_full_spin(self) -> bool {
        self.direction != Direction::Half && self.test == 4
    }
}

/// The places that a turn tries, in order.
pub(super) fn candidates(piece: Tetromino, direction: Direction) -> impl Iterator<Item = Tetromino> {
    let quarters = match direction {
        Direction::Clockwise => 1,
        Direction::Half => 2,
        Direction::Anticlockwise => 3,
    };
    let turned = Tetromino { turns: (piece.turns + quarters) % 4, ..piece };
    let [from, to] = [piece.turns, turned.turns].map(usize::from);
    // O covers the same cells in every state, so its first test always fits.
    let table = if piece.kind == Kind::I { &BAR } else { &USUAL };
    let (offsets, sign): (&[(i32, i32)], i32) = match direction {
        Direction::Clockwise => (&table[from], 1),
        Direction::Anticlockwise => (&table[to], -1),
        Direction::Half if piece.kind == Kind::I => (&HALF[from][..BAR_HALF_TESTS], 1),
        Direction::Half => (&HALF[from], 1),
    };
    offsets.iter().map(move |&(dx, dy)| turned.moved(sign * dx, sign * dy))
}

/// The first test that fits, and the piece after it.
pub(super) fn turn(field: &Field, piece: Tetromino, direction: Direction) -> Option<(Kick, Tetromino)> {
    let (test, turned) = candidates(piece, direction).enumerate().find(|&(_, turned)| field.fits(turned))?;
    Some((Kick { direction, test }, turned))
}
