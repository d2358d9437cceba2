//! Draws a level's board: a few nearly full lines and some ornament, all with one symmetry.

use super::motif::Motif;
use super::rng::LevelRng;
use super::{Aim, Recipe};
use crate::cell::Cell;
use crate::puzzle::{Lines, Mosaic, Tile};

/// Families whose colours go together: one for rows, one for columns, and two for ornament.
const SCHEMES: [[u8; 4]; 8] =
    [[6, 1, 3, 2], [5, 7, 2, 3], [4, 1, 6, 2], [3, 6, 1, 5], [7, 5, 6, 1], [1, 6, 4, 7], [3, 5, 7, 2], [4, 2, 7, 6]];
/// The chance that a line lies next to another, and that a hole lies within one piece's reach of another.
const CLUSTER_PERCENT: u8 = 65;
/// How far the ornament may miss the recipe's percentage.
const ORNAMENT_SLACK: usize = 7;
const MOTIF_TRIES: usize = 24;

#[derive(Clone)]
pub(super) struct Composition {
    pub mosaic: Mosaic,
    /// The lines that the level is about.
    pub lines: Lines,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    LeftAndRight,
    FourMirrors,
    HalfTurn,
    QuarterTurn,
}

impl Symmetry {
    /// The cell and its images, on a board whose last row and column are `last`.
    fn orbit(self, cell: Cell, last: i8) -> Vec<Cell> {
        let Cell { row, col } = cell;
        let opposite = Cell::new(last - row, last - col);
        match self {
            Self::LeftAndRight => vec![cell, Cell::new(row, last - col)],
            Self::FourMirrors => vec![cell, Cell::new(row, last - col), Cell::new(last - row, col), opposite],
            Self::HalfTurn => vec![cell, opposite],
            Self::QuarterTurn => vec![cell, Cell::new(col, last - row), opposite, Cell::new(last - col, row)],
        }
    }
}

struct Canvas<'a> {
    mosaic: Mosaic,
    lines: Lines,
    symmetry: Symmetry,
    rng: &'a mut LevelRng,
}

/// `None` if the random choices do not fit together.
pub(super) fn compose(recipe: &Recipe, rng: &mut LevelRng) -> Option<Composition> {
    let [rows, cols] = if rng.chance(50) { recipe.lines } else { [recipe.lines[1], recipe.lines[0]] };
    let symmetries = [Symmetry::LeftAndRight, Symmetry::FourMirrors, Symmetry::HalfTurn, Symmetry::QuarterTurn];
    let symmetry = rng.pick(if rows == cols { &symmetries } else { &symmetries[..3] })?;
    let cols = pick_lines(cols, recipe.side, Pairing::Mirrored, rng)?;
    let rows = match symmetry {
        Symmetry::QuarterTurn => cols,
        Symmetry::LeftAndRight => pick_lines(rows, recipe.side, Pairing::Free, rng)?,
        Symmetry::FourMirrors | Symmetry::HalfTurn => pick_lines(rows, recipe.side, Pairing::Mirrored, rng)?,
    };
    let [row_colour, col_colour, ornament_colours @ ..] = rng.pick(&SCHEMES)?;

    let lines = Lines { rows, cols, boxes: 0 };
    let mut canvas = Canvas { mosaic: Mosaic::blank(recipe.side.into()), lines, symmetry, rng };
    canvas.draw_lines(row_colour, if symmetry == Symmetry::QuarterTurn { row_colour } else { col_colour });
    canvas.punch_holes(recipe.holes.into())?;
    canvas.decorate(recipe.ornament.into(), ornament_colours)?;
    if recipe.aim == Aim::Gems {
        canvas.set_gems()?;
    }
    Some(Composition { mosaic: canvas.mosaic, lines })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    Free,
    /// Each line comes with the one as far from the other edge.
    Mirrored,
}

/// A bit for each of `count` lines.
fn pick_lines(count: u8, side: u8, pairing: Pairing, rng: &mut LevelRng) -> Option<u32> {
    let is_mirrored = pairing == Pairing::Mirrored;
    let mut picked = 0u32;
    if is_mirrored && count % 2 == 1 {
        // The unpaired line must be its own mirror image, and only a board with an odd side has a middle line.
        if side.is_multiple_of(2) {
            return None;
        }
        picked = 1 << (side / 2);
    }
    while picked.count_ones() < count.into() {
        let neighbours = picked << 1 | picked >> 1;
        let wanted = if picked != 0 && rng.chance(CLUSTER_PERCENT) { neighbours & !picked } else { !picked };
        let is_middle = |index: u8| is_mirrored && 2 * index + 1 == side;
        let options: Vec<_> = (0..side).filter(|&index| wanted >> index & 1 == 1 && !is_middle(index)).collect();
        let index = rng.pick(&options)?;
        picked |= 1 << index;
        if is_mirrored {
            picked |= 1 << (side - 1 - index);
        }
    }
    Some(picked)
}

/// The cells of each of the lines.
pub(super) fn cells_of(lines: Lines, side: usize) -> Vec<Vec<Cell>> {
    let along = 0..side as i8;
    let rows = lines.row_numbers().map(|row| along.clone().map(|col| Cell::new(row as i8, col)).collect());
    let cols = lines.col_numbers().map(|col| along.clone().map(|row| Cell::new(row, col as i8)).collect());
    rows.chain(cols).collect()
}

impl Canvas<'_> {
    fn side(&self) -> usize {
        self.mosaic.height()
    }

    fn set_with_images(&mut self, cell: Cell, tile: Tile) {
        for image in self.symmetry.orbit(cell, self.side() as i8 - 1) {
            self.mosaic.set(image, tile);
        }
    }

    fn count(&self, line: &[Cell], tile: Tile) -> usize {
        line.iter().filter(|&&cell| self.mosaic.at(cell) == tile).count()
    }

    fn draw_lines(&mut self, row_colour: u8, col_colour: u8) {
        let only_rows = Lines { cols: 0, ..self.lines };
        for cell in cells_of(self.lines, self.side()).concat() {
            self.mosaic.set(cell, Tile::Block(if only_rows.contains(cell) { row_colour } else { col_colour }));
        }
    }

    /// `None` if a line is left more than half empty, and so no longer looks like a line.
    fn punch_holes(&mut self, least: usize) -> Option<()> {
        let lines = cells_of(self.lines, self.side());
        let mut holes: Vec<Cell> = Vec::new();
        for line in &lines {
            while self.count(line, Tile::Empty) < least {
                let is_near = |cell: Cell, hole: Cell| (cell - hole).row.abs().max((cell - hole).col.abs()) <= 2;
                let filled: Vec<_> = line.iter().copied().filter(|&cell| self.mosaic.at(cell) != Tile::Empty).collect();
                let mut near = filled.clone();
                near.retain(|&cell| holes.iter().any(|&hole| is_near(cell, hole)));
                let huddles = !near.is_empty() && self.rng.chance(CLUSTER_PERCENT);
                let hole = self.rng.pick(if huddles { &near } else { &filled })?;
                self.set_with_images(hole, Tile::Empty);
                holes.push(hole);
            }
        }
        lines.iter().all(|line| self.count(line, Tile::Empty) <= self.side() / 2).then_some(())
    }

    /// Lays up to one motif in each colour on the cells between the lines. `None` if none cover enough.
    fn decorate(&mut self, percent: usize, colours: [u8; 2]) -> Option<()> {
        let side = self.side();
        let between: Vec<_> = Cell::all(side, side).filter(|&cell| !self.lines.contains(cell)).collect();
        for _ in 0..MOTIF_TRIES {
            let motifs = colours.map(|colour| (Motif::random(side, self.rng), colour));
            let motifs = &motifs[..if percent == 0 { 0 } else { 1 + self.rng.below(2) }];
            for &cell in &between {
                let uppermost = motifs.iter().find(|(motif, _)| motif.covers(cell, side));
                self.mosaic.set(cell, uppermost.map_or(Tile::Empty, |&(_, colour)| Tile::Block(colour)));
            }
            let covered = between.len() - self.count(&between, Tile::Empty);
            let board = self.mosaic.board();
            let has_full_line = (0..side).any(|at| board.row_fill(at).max(board.col_fill(at)) as usize == side);
            if (100 * covered / between.len()).abs_diff(percent) <= ORNAMENT_SLACK && !has_full_line {
                return Some(());
            }
        }
        None
    }

    /// Gives each line a gem that lies in no other line, so that every line must be cleared.
    fn set_gems(&mut self) -> Option<()> {
        let only_rows = Lines { cols: 0, ..self.lines };
        let only_cols = Lines { rows: 0, ..self.lines };
        for mut line in cells_of(self.lines, self.side()) {
            line.retain(|&cell| only_rows.contains(cell) != only_cols.contains(cell));
            if self.count(&line, Tile::Gem) == 0 {
                line.retain(|&cell| self.mosaic.at(cell) != Tile::Empty);
                let gem = self.rng.pick(&line)?;
                self.set_with_images(gem, Tile::Gem);
            }
        }
        Some(())
    }
}
