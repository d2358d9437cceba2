//! The figures that a level's ornament is made of.

use super::rng::LevelRng;
use crate::cell::Cell;

/// A figure centred on the board, with every symmetry. The number is its size in cells, except in `Dots`, where it is
/// the parity of the dots' distances from the middle.
#[derive(Clone, Copy)]
pub(super) enum Motif {
    Diamond(usize),
    DiamondRing(usize),
    Corners(usize),
    SquareRing(usize),
    Circle(usize),
    Saltire,
    Dots(usize),
    Chequer(usize),
}

impl Motif {
    pub(super) fn random(side: usize, rng: &mut LevelRng) -> Self {
        let radius = 1 + rng.below(side / 2);
        let motifs = [
            Self::Diamond(radius),
            Self::DiamondRing(radius + rng.below(3)),
            Self::Corners(radius + side / 2 - 1),
            Self::SquareRing(radius - 1),
            Self::Circle(radius),
            Self::Saltire,
            Self::Dots(rng.below(2)),
            Self::Chequer(radius + 1),
        ];
        motifs[rng.below(motifs.len())]
    }

    pub(super) fn covers(self, cell: Cell, side: usize) -> bool {
        let from_middle = |place: i8| (2 * place as usize).abs_diff(side - 1) / 2;
        let [down, across] = [from_middle(cell.row), from_middle(cell.col)];
        match self {
            Self::Diamond(radius) => down + across <= radius,
            Self::DiamondRing(radius) => down + across == radius,
            Self::Corners(radius) => down + across >= radius,
            Self::SquareRing(radius) => down.max(across) == radius,
            Self::Circle(radius) => (down * down + across * across + radius / 2).isqrt() == radius,
            Self::Saltire => down == across,
            Self::Dots(parity) => down % 2 == parity && across % 2 == parity,
            Self::Chequer(radius) => (down + across) % 2 == 0 && down.max(across) < radius,
        }
    }
}
