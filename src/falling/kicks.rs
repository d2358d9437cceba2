//! Wall kicks: those of the Super Rotation System, and those of the half turn, which it lacks.

use super::{Kind, Stack, Tetromino};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Clockwise,
    Anticlockwise,
    /// By 180°.
    Half,
}

impl Direction {
    /// The state that a piece has after turning from this one.
    #[inline(always)]
    pub(super) fn turned(self, turns: u8) -> u8 {
        let quarters = match self {
            Self::Clockwise => 1,
            Self::Half => 2,
            Self::Anticlockwise => 3,
        };
        (turns + quarters) % 4
    }
}

pub(super) const LAST_TEST: usize = 4;
type Tests = [(i32, i32); LAST_TEST + 1];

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
    /// All that a spin depends on.
    #[inline(always)]
    pub(super) fn of_a_quarter_turn(is_the_last_test: bool) -> Self {
        Self { direction: Direction::Clockwise, test: if is_the_last_test { LAST_TEST } else { 0 } }
    }

    /// Whether it is the fifth test of a quarter turn, which makes any T-spin a full one.
    pub(super) fn makes_a_full_spin(self) -> bool {
        self.direction != Direction::Half && self.test == LAST_TEST
    }
}

/// The offsets that a quarter turn out of a state tries, in order.
#[inline(always)]
pub(super) fn quarter_turn(kind: Kind, turns: u8, direction: Direction) -> Tests {
    // O covers the same cells in every state, so its first test always fits.
    let table = if kind == Kind::I { &BAR } else { &USUAL };
    match direction {
        Direction::Clockwise => table[usize::from(turns)],
        _ => table[usize::from(direction.turned(turns))].map(|(dx, dy)| (-dx, -dy)),
    }
}

/// The places that a turn tries, in order.
pub(super) fn candidates(piece: Tetromino, direction: Direction) -> impl Iterator<Item = Tetromino> {
    let half = HALF[usize::from(piece.turns)];
    let (quarter_tests, half_tests) = match direction {
        Direction::Half if piece.kind == Kind::I => (0, BAR_HALF_TESTS),
        Direction::Half => (0, half.len()),
        _ => (LAST_TEST + 1, 0),
    };
    let quarter = quarter_turn(piece.kind, piece.turns, direction).into_iter().take(quarter_tests);
    let turned = Tetromino { turns: direction.turned(piece.turns), ..piece };
    quarter.chain(half.into_iter().take(half_tests)).map(move |(dx, dy)| turned.moved(dx, dy))
}

/// The first test that fits, and the piece after it.
pub(super) fn turn(stack: &Stack, piece: Tetromino, direction: Direction) -> Option<(Kick, Tetromino)> {
    let (test, turned) = candidates(piece, direction).enumerate().find(|&(_, turned)| stack.fits(turned))?;
    Some((Kick { direction, test }, turned))
}
