//! Makes the solution first: cuts one piece after another to fit the holes, until every line has cleared.

use super::compose::{Composition, cells_of};
use super::rng::LevelRng;
use super::{Aim, Idea, Recipe};
use crate::cell::Cell;
use crate::puzzle::{Board, Lines, Options, Piece};

/// The chance that a piece takes a cell that a clear has freed, in a level about order.
const SPILLS_ON_FREED: u8 = 75;
const CELLS_A_PIECE: std::ops::RangeInclusive<u32> = 2..=6;
const TRIES_A_PIECE: usize = 5;

/// The chances, in percent, that a piece takes a cell within its reach.
#[derive(Clone, Copy)]
pub(super) struct Takes {
    /// The fewer holes a piece takes, the more the pieces interlock.
    pub hole: u8,
    /// A free cell beside the lines.
    pub spill: u8,
}

impl Takes {
    pub(super) const USUAL: Self = Self { hole: 90, spill: 35 };
}

/// A piece, and where the solution puts it.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub piece: Piece,
    pub at: Cell,
}

struct Cutter<'a> {
    recipe: &'a Recipe,
    takes: Takes,
    start: Board,
    board: Board,
    /// The lines that have yet to clear.
    lines: Lines,
    rng: &'a mut LevelRng,
}

/// The solution's placements in order; `None` if they would be too many, or some hole takes no piece.
pub(super) fn cut(recipe: &Recipe, takes: Takes, composition: &Composition, rng: &mut LevelRng) -> Option<Vec<Cut>> {
    let start = composition.mosaic.board();
    let mut cutter = Cutter { recipe, takes, start, board: start, lines: composition.lines, rng };
    let mut cuts = Vec::new();
    while cutter.lines.count() > 0 {
        if cuts.len() == *recipe.length.end() {
            return None;
        }
        let cut = cutter.next_cut()?;
        cutter.place(cut);
        cuts.push(cut);
    }
    Some(cuts)
}

impl Cut {
    /// With a cell of the board added or taken away. `None` if the cell is out of its grid, or it gets too large or small.
    fn toggled(self, cell: Cell) -> Option<Self> {
        let (row, col) = (cell - self.at).indices(3, 3)?;
        let piece = Piece::from_nine_bits(self.piece.nine_bits() ^ 1 << (3 * row + col))?;
        CELLS_A_PIECE.contains(&piece.cell_count()).then_some(Self { piece, ..self })
    }

    fn covers(self, cell: Cell) -> bool {
        self.piece.cells().any(|offset| self.at + offset == cell)
    }
}

/// Gives a piece one cell more or less. A cell that another piece had is taken from it. The cuts may no longer fit.
pub(super) fn vary(cuts: &mut [Cut], rng: &mut LevelRng) -> Option<()> {
    let index = rng.below(cuts.len());
    let cell = cuts[index].at + Cell::new(rng.below(3) as i8, rng.below(3) as i8);
    for (other, cut) in cuts.iter_mut().enumerate() {
        if other == index || cut.covers(cell) {
            *cut = cut.toggled(cell)?;
        }
    }
    Some(())
}

impl Cutter<'_> {
    /// Of a few pieces that fill some hole of the line nearest to full, the one that fills the most holes.
    fn next_cut(&mut self) -> Option<Cut> {
        let mut lines = cells_of(self.lines, self.board.size());
        for line in &mut lines {
            line.retain(|&cell| self.board.is_free(cell));
        }
        let holes = lines.iter().min_by_key(|holes| holes.len())?;
        let mut cuts = Vec::new();
        for _ in 0..TRIES_A_PIECE {
            let hole = self.rng.pick(holes)?;
            cuts.extend(self.cut_round(hole));
        }
        let holes_filled = |cut: &Cut| cut.piece.cells().filter(|&cell| self.lines.contains(cut.at + cell)).count();
        cuts.into_iter().max_by_key(holes_filled)
    }

    fn cut_round(&mut self, hole: Cell) -> Option<Cut> {
        let at = hole - Cell::new(self.rng.below(3) as i8, self.rng.below(3) as i8);
        let mut bits = 0;
        for (index, offset) in Cell::all(3, 3).enumerate() {
            let chance = self.chance_of_taking(at + offset);
            bits |= u32::from(at + offset == hole || self.rng.chance(chance)) << index;
        }
        let piece = Piece::from_nine_bits(bits)?;
        let is_shapely = self.recipe.idea != Idea::Lines || piece.is_connected();
        (is_shapely && CELLS_A_PIECE.contains(&piece.cell_count())).then_some(Cut { piece, at })
    }

    fn chance_of_taking(&self, cell: Cell) -> u8 {
        if !self.board.is_free(cell) {
            0
        } else if self.lines.contains(cell) {
            self.takes.hole
        } else if self.recipe.aim == Aim::Empty {
            0
        } else if self.recipe.idea == Idea::Order && self.start.is_filled(cell) {
            SPILLS_ON_FREED
        } else {
            self.takes.spill
        }
    }

    fn place(&mut self, cut: Cut) {
        let filled = self.board.with(cut.piece, cut.at);
        let cleared = filled.full_lines(&Options::CLASSIC.rules());
        self.board = filled.without(cleared);
        self.lines.rows &= !cleared.rows;
        self.lines.cols &= !cleared.cols;
    }
}
