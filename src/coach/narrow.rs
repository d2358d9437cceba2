//! The boards of `ten` and `boxes`, each in one 128-bit word.

use std::sync::LazyLock;

use super::cpu::accelerated;
use super::judge::{Aspects, Judge, Place, Places, Spot};
use super::weights::NarrowTerms;
use crate::puzzle::{Board, Piece, PieceSet, Rules};

/// Bits from one row to the next. The spare column is never empty, so no run of empty cells wraps round.
const DOWN: usize = 11;

/// Judges boards of up to 10×10. A grid has a bit set for each *empty* cell.
pub struct Narrow<'a> {
    weights: &'a NarrowTerms,
    layout: &'static Layout,
}

/// A piece, with its bounding box at bit 0.
#[derive(Clone, Copy)]
pub struct Shape {
    cells: u128,
    /// The spots at which the bounding box is on the board.
    spots: u128,
}

/// The masks of one mode.
struct Layout {
    size: usize,
    all: u128,
    central: u128,
    top_row: u128,
    left_column: u128,
    /// The cells beside the top and bottom walls, then those beside the left and right walls.
    rims: [u128; 2],
    /// The top-left cell of each box; none if boxes do not clear.
    box_corners: u128,
    /// Rows, then columns.
    lines: [u128; 20],
    boxes: [u128; 9],
    /// For each five-cell piece within 3×3, its cells as `3 * row + col`.
    pentominoes: Vec<[u8; 5]>,
}

const fn rectangle(height: usize, width: usize) -> u128 {
    if height == 0 { 0 } else { rectangle(height - 1, width) << DOWN | ((1 << width) - 1) }
}

const BLOCK: u128 = rectangle(3, 3);

impl Layout {
    fn new(size: usize, pieces: PieceSet, boxes: bool) -> Self {
        let (top_row, left_column) = (rectangle(1, size), rectangle(size, 1));
        let mut lines = [0; 20];
        for index in 0..size {
            lines[index] = top_row << (index * DOWN);
            lines[size + index] = left_column << index;
        }
        let corners: [u128; 9] =
            std::array::from_fn(|index| u128::from(boxes) << (index / 3 * 3 * DOWN + index % 3 * 3));
        let pentominoes = pieces.deck().iter().filter(|piece| piece.height() <= 3 && piece.width() <= 3);
        let cells = |piece: &Piece| piece.cells().map(|(row, col)| (3 * row + col) as u8).collect::<Vec<_>>();
        Self {
            size,
            all: rectangle(size, size),
            central: rectangle(size - 4, size - 4) << (2 * DOWN + 2),
            top_row,
            left_column,
            rims: [lines[0] | lines[size - 1], lines[size] | lines[2 * size - 1]],
            box_corners: corners.iter().sum(),
            lines,
            boxes: corners.map(|corner| corner * BLOCK),
            pentominoes: pentominoes.filter_map(|piece| cells(piece).try_into().ok()).collect(),
        }
    }
}

#[inline(always)]
fn count(cells: u128) -> i32 {
    cells.count_ones() as i32
}

/// The cells that begin three set cells, `step` bits apart.
#[inline(always)]
fn threes(cells: u128, step: usize) -> u128 {
    cells & cells >> step & cells >> (2 * step)
}

/// Undoes [`threes`]: every cell of the runs that begin at `starts`.
#[inline(always)]
fn spread(starts: u128, step: usize) -> u128 {
    starts | starts << step | starts << (2 * step)
}

impl<'a> Narrow<'a> {
    /// A judge for `ten` or `boxes`.
    pub fn new(rules: &Rules, weights: &'a NarrowTerms) -> Self {
        static TEN: LazyLock<Layout> = LazyLock::new(|| Layout::new(10, PieceSet::Ten, false));
        static BOXES: LazyLock<Layout> = LazyLock::new(|| Layout::new(9, PieceSet::Boxes, true));
        Self { weights, layout: if rules.boxes { &BOXES } else { &TEN } }
    }

    #[inline(always)]
    fn cleared(&self, empty: u128) -> (u128, u16) {
        let layout = self.layout;
        let filled = layout.all & !empty;
        let (across, down) = (threes(filled, 1), threes(filled, DOWN));
        // Runs of nine, overlapped by one more where the board is ten wide.
        let extra = layout.size - 9;
        let (rows, columns) = (threes(across, 3), threes(down, 3 * DOWN));
        let rows = rows & rows >> extra & layout.left_column;
        let columns = columns & columns >> (extra * DOWN) & layout.top_row;
        let boxes = threes(across, DOWN) & layout.box_corners;
        if rows | columns | boxes == 0 {
            return (empty, 0);
        }
        // No two partial products overlap, so each multiplication stamps one line at every set bit.
        let freed = (rows * layout.top_row) | (columns * layout.left_column) | (boxes * BLOCK);
        (empty | freed, (count(rows) + count(columns) + count(boxes)) as u16)
    }

    #[inline(always)]
    fn terms(&self, empty: u128) -> NarrowTerms {
        let layout = self.layout;
        let filled = layout.all & !empty;
        let (left, right, above, below) = (empty << 1, empty >> 1, empty << DOWN, empty >> DOWN);
        let (pairs_across, pairs_down) = (empty & right, empty & below);
        let (across, down) = (threes(empty, 1), threes(empty, DOWN));
        let (fives_across, fives_down) = (across & across >> 2, down & down >> (2 * DOWN));
        let squares = pairs_across & pairs_across >> DOWN;
        let squares = squares | squares << 1;
        let blocks = threes(across, DOWN);
        let in_blocks = spread(spread(blocks, 1), DOWN);

        let any_neighbour = left | right | above | below;
        let two_neighbours = (left & right) | (above & below) | ((left | right) & (above | below));
        let diagonal = empty >> (DOWN + 1);
        let space = count(empty);
        let bare_wall = count(empty & layout.rims[0]) + count(empty & layout.rims[1]);
        NarrowTerms {
            filled: count(filled),
            central: count(filled & layout.central),
            edges: 4 * space - 2 * (count(pairs_across) + count(pairs_down)) - bare_wall,
            bare_wall,
            checkers: count((empty ^ right) & (empty ^ below) & (below ^ diagonal)),
            holes: count(empty & !any_neighbour),
            dead_ends: count(empty & any_neighbour & !two_neighbours),
            outside_squares: space - count(squares | squares << DOWN),
            outside_blocks: space - count(in_blocks),
            outside_threes: 2 * space - count(spread(across, 1)) - count(spread(down, DOWN)),
            outside_fives: 2 * space
                - count(spread(fives_across | fives_across << 2, 1))
                - count(spread(fives_down | fives_down << (2 * DOWN), DOWN)),
            no_block: i32::from(blocks == 0),
            no_second_block: i32::from(!has_two_apart(blocks)),
            no_five: i32::from(fives_across == 0) + i32::from(fives_down == 0),
            misfits: if blocks == 0 { self.misfits(empty) } else { 0 },
            line_focus: focus(filled, &layout.lines),
            box_focus: if layout.box_corners == 0 { 0 } else { focus(filled, &layout.boxes) },
        }
    }

    #[inline(always)]
    fn misfits(&self, empty: u128) -> i32 {
        let mut shifted = [0; 9];
        for (cell, shifted) in shifted.iter_mut().enumerate() {
            *shifted = empty >> (cell / 3 * DOWN + cell % 3);
        }
        let mut misfits = 0;
        for cells in &self.layout.pentominoes {
            let mut spots = u128::MAX;
            for &cell in cells {
                spots &= shifted[usize::from(cell)];
            }
            misfits += i32::from(spots == 0);
        }
        misfits
    }
}

/// Whether some 3×3 of `blocks` is clear of the first one in reading order.
#[inline(always)]
fn has_two_apart(blocks: u128) -> bool {
    const OVERLAPPING: u128 = rectangle(3, 5) >> 2;
    blocks.unbounded_shr(blocks.trailing_zeros()) & !OVERLAPPING != 0
}

#[inline(always)]
fn focus<const N: usize>(filled: u128, groups: &[u128; N]) -> i32 {
    let mut sum = 0;
    for group in groups {
        // A group's cells in the two halves of the word never share a bit position, so one count serves.
        let cells = filled & group;
        let fill = (cells as u64 | (cells >> 64) as u64).count_ones() as i32;
        sum += fill * fill;
    }
    sum
}

impl Judge for Narrow<'_> {
    type Grid = u128;
    type Shape = Shape;

    fn grid(&self, board: &Board) -> u128 {
        self.layout.all & !board.rows().iter().rev().fold(0, |filled, &row| filled << DOWN | u128::from(row))
    }

    fn shape(&self, trimmed: Piece) -> Shape {
        let room = self.layout.size + 1;
        Shape {
            cells: trimmed.rows().iter().rev().fold(0, |cells, &row| cells << DOWN | u128::from(row)),
            spots: rectangle(room - trimmed.height(), room - trimmed.width()),
        }
    }

    fn spot(&self, row: i32, col: i32) -> Spot {
        (row * DOWN as i32 + col) as Spot
    }

    fn cell(&self, spot: Spot) -> (i32, i32) {
        (i32::from(spot) / DOWN as i32, i32::from(spot) % DOWN as i32)
    }

    fn value(&self, &empty: &u128) -> i32 {
        self.terms(empty).times(self.weights).total()
    }

    fn aspects(&self, &empty: &u128) -> Aspects {
        let part = self.terms(empty).times(self.weights);
        Aspects {
            holes: part.holes,
            gaps: part.dead_ends + part.outside_squares + part.outside_threes,
            outline: part.edges + part.bare_wall + part.checkers,
            lines: part.filled + part.line_focus + part.box_focus,
            room: part.central
                + part.outside_blocks
                + part.outside_fives
                + part.no_block
                + part.no_second_block
                + part.no_five
                + part.misfits,
        }
    }

    fn put(&self, &empty: &u128, shape: &Shape, spot: Spot) -> (u128, u16) {
        self.cleared(empty & !(shape.cells << spot))
    }

    fn places(&self, &empty: &u128, shape: &Shape, places: &mut Places) -> usize {
        accelerated(
            #[inline(always)]
            || {
                let (mut spots, mut cells) = (shape.spots, shape.cells);
                while cells != 0 {
                    spots &= empty >> cells.trailing_zeros();
                    cells &= cells - 1;
                }
                let found = count(spots) as usize;
                for place in &mut places[..found] {
                    let spot = spots.trailing_zeros() as Spot;
                    spots &= spots - 1;
                    let (after, lines) = self.cleared(empty & !(shape.cells << spot));
                    *place = Place { spot, lines, value: self.terms(after).times(self.weights).total() };
                }
                found
            },
        )
    }
}
