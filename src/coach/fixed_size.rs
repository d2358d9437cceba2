//! The two boards with an evaluation of their own, 10×10 and 9×9 with boxes, each in 128 bits.

use std::sync::LazyLock;

use super::bits::Bits;
use super::cpu::accelerated;
use super::judge::{Aspects, Judge, Place, Places, Spot};
use super::weights::FixedSizeTerms;
use crate::cell::Cell;
use crate::puzzle::{Board, Deck, Piece};

/// Bits from one row to the next. The spare column is never empty, so no run of empty cells wraps round.
const DOWN: usize = 11;
/// Boards evaluated together.
const LANES: usize = 8;
/// A piece with this many places adds nothing to `scarcity`.
const PLENTY: i64 = 8;

/// Judges a board of `SIZE` 10, or one of `SIZE` 9 with boxes. A grid has a bit set for each *empty* cell.
pub(super) struct FixedSize<'a, const SIZE: usize> {
    weights: &'a FixedSizeTerms,
    /// The deck's five-cell pieces within 3×3, as three rows each.
    pentominoes: &'static [[u8; 3]],
}

/// A piece, with its bounding box at bit 0.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    cells: u128,
    /// The spots at which the bounding box is on the board.
    spots: u128,
}

const fn rectangle(height: usize, width: usize) -> u128 {
    if height == 0 { 0 } else { rectangle(height - 1, width) << DOWN | ((1 << width) - 1) }
}

fn pentominoes(deck: Deck) -> Vec<[u8; 3]> {
    let wanted = |piece: &&Piece| piece.cell_count() == 5 && piece.height() <= 3 && piece.width() <= 3;
    let rows = |piece: &Piece| std::array::from_fn(|row| piece.rows().get(row).copied().unwrap_or(0));
    deck.pieces().iter().filter(wanted).map(rows).collect()
}

/// The number of `filled` cells in `group`, which has no two cells 64 bits apart.
#[inline(always)]
fn fill(filled: Bits, group: u128) -> i64 {
    let cells = filled & Bits::new(group);
    (cells.low | cells.high).count_ones().into()
}

impl<'a, const SIZE: usize> FixedSize<'a, SIZE> {
    const HAS_BOXES: bool = SIZE == 9;
    const ALL: Bits = Bits::new(rectangle(SIZE, SIZE));
    const CENTRAL: Bits = Bits::new(rectangle(SIZE - 4, SIZE - 4) << (2 * DOWN + 2));
    const ROW: u128 = rectangle(1, SIZE);
    const COLUMN: u128 = rectangle(SIZE, 1);
    const BOX: u128 = rectangle(3, 3);
    /// The top-left cell of each box.
    const BOX_CORNERS: u128 = if Self::HAS_BOXES { 0o111 * (1 | 1 << (3 * DOWN) | 1 << (6 * DOWN)) } else { 0 };

    /// A judge with these weights.
    pub(super) fn new(weights: &'a FixedSizeTerms) -> Self {
        static TEN: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| pentominoes(Deck::Ten));
        static BOXES: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| pentominoes(Deck::Boxes));
        Self { weights, pentominoes: if Self::HAS_BOXES { &BOXES } else { &TEN } }
    }

    /// The board with its full lines emptied, and their number.
    #[inline(always)]
    fn cleared(empty: Bits) -> (Bits, i64) {
        let filled = Self::ALL & !empty;
        let across = filled.threes(1);
        let down = filled.threes(DOWN);
        // Each run is marked at its first cell, then spread back along its length.
        let rows = across.threes(3);
        let columns = down & down >> (3 * DOWN) & down >> (3 * DOWN) >> (3 * DOWN);
        let (rows, columns) = if SIZE == 9 { (rows, columns) } else { (rows & rows >> 1, columns & columns >> DOWN) };
        let boxes = across.threes(DOWN) & Bits::new(Self::BOX_CORNERS);

        let row_cells = rows.spread(1).spread(3);
        let column_cells = (columns | columns << (3 * DOWN) | columns << (3 * DOWN) << (3 * DOWN)).spread(DOWN);
        let last_cells = if SIZE == 9 { Bits::default() } else { row_cells << 1 | column_cells << DOWN };
        let freed = row_cells | column_cells | last_cells | boxes.spread(1).spread(DOWN);
        (empty | freed, rows.count() + columns.count() + boxes.count())
    }

    /// Every count but the two of [`mobility`](Self::mobility). It has no branch, so that a loop of it vectorises.
    #[inline(always)]
    fn terms(empty: Bits) -> FixedSizeTerms {
        let filled = Self::ALL & !empty;
        let left = empty << 1;
        let right = empty >> 1;
        let above = empty << DOWN;
        let below = empty >> DOWN;
        let pairs_across = empty & right;
        let pairs_down = empty & below;
        let across = empty.threes(1);
        let down = empty.threes(DOWN);
        let fives_across = across & across >> 2;
        let fives_down = down & down >> (2 * DOWN);
        let squares = pairs_across & pairs_across >> DOWN;
        let squares = squares | squares << 1;
        let blocks = across.threes(DOWN);
        let first_block = blocks.lowest();
        let next_row = (first_block << (DOWN - 2) | first_block << DOWN).spread(1);
        let overlapping = first_block.spread(1) | next_row | next_row << DOWN;

        let any_neighbour = left | right | above | below;
        let two_neighbours = (left & right) | (above & below) | ((left | right) & (above | below));
        let space = empty.count();
        let bare_wall = (empty & Bits::new(Self::ROW | Self::ROW << ((SIZE - 1) * DOWN))).count()
            + (empty & Bits::new(Self::COLUMN | Self::COLUMN << (SIZE - 1))).count();
        let in_fives = (fives_across | fives_across << 2).spread(1).count()
            + (fives_down | fives_down << (2 * DOWN)).spread(DOWN).count();

        let mut line_focus = 0;
        let mut box_focus = 0;
        let mut ripe_lines = 0;
        let mut ripe_boxes = 0;
        for index in 0..SIZE {
            let row = fill(filled, Self::ROW << (index * DOWN));
            let column = fill(filled, Self::COLUMN << index);
            line_focus += row * row + column * column;
            ripe_lines += (row + 4 - SIZE as i64).max(0) + (column + 4 - SIZE as i64).max(0);
            if Self::HAS_BOXES {
                let cells = fill(filled, Self::BOX << (index / 3 * 3 * DOWN + index % 3 * 3));
                box_focus += cells * cells;
                ripe_boxes += (cells - 5).max(0);
            }
        }
        FixedSizeTerms {
            filled: filled.count() as i32,
            central: (filled & Self::CENTRAL).count() as i32,
            edges: (4 * space - 2 * (pairs_across.count() + pairs_down.count()) - bare_wall) as i32,
            bare_wall: bare_wall as i32,
            checkers: ((empty ^ right) & (empty ^ below) & (below ^ below >> 1)).count() as i32,
            holes: (empty & !any_neighbour).count() as i32,
            dead_ends: (empty & any_neighbour & !two_neighbours).count() as i32,
            outside_squares: (space - (squares | squares << DOWN).count()) as i32,
            outside_blocks: (space - blocks.spread(1).spread(DOWN).count()) as i32,
            outside_threes: (2 * space - across.spread(1).count() - down.spread(DOWN).count()) as i32,
            outside_fives: (2 * space - in_fives) as i32,
            no_block: blocks.none() as i32,
            no_second_block: (blocks & !overlapping).none() as i32,
            no_five: (fives_across.none() + fives_down.none()) as i32,
            misfits: 0,
            scarcity: 0,
            line_focus: line_focus as i32,
            box_focus: box_focus as i32,
            ripe_lines: ripe_lines as i32,
            ripe_boxes: ripe_boxes as i32,
        }
    }

    /// The `misfits` and `scarcity` of `N` boards, given as their low and high words.
    #[inline(always)]
    fn mobility<const N: usize>(&self, low: &[u64; N], high: &[u64; N]) -> ([i64; N], [i64; N]) {
        // For each row of a 3×3 and each set of its cells, the spots at which those cells are empty.
        let mut open_low = [[[0; N]; 8]; 3];
        let mut open_high = [[[0; N]; 8]; 3];
        for lane in 0..N {
            let mut a = Bits { low: low[lane], high: high[lane] };
            for row in 0..3 {
                let b = a >> 1;
                let c = a >> 2;
                let sets = [!Bits::default(), a, b, a & b, c, a & c, b & c, a & b & c];
                for cells in 0..8 {
                    open_low[row][cells][lane] = sets[cells].low;
                    open_high[row][cells][lane] = sets[cells].high;
                }
                a = a >> DOWN;
            }
        }
        let mut misfits = [0; N];
        let mut scarcity = [0; N];
        for rows in self.pentominoes {
            // The bounds checks on these keep the compiler from vectorising across pieces, with slow gathers.
            let top = usize::from(rows[0]);
            let middle = usize::from(rows[1]);
            let bottom = usize::from(rows[2]);
            for lane in 0..N {
                let low = open_low[0][top][lane] & open_low[1][middle][lane] & open_low[2][bottom][lane];
                let high = open_high[0][top][lane] & open_high[1][middle][lane] & open_high[2][bottom][lane];
                let places = Bits { low, high }.count();
                misfits[lane] += i64::from(places == 0);
                scarcity[lane] += (PLENTY - places).max(0);
            }
        }
        (misfits, scarcity)
    }

    /// Clears and evaluates [`LANES`] boards, given as their low and high words.
    #[inline(always)]
    fn evaluate(&self, mut low: [u64; LANES], mut high: [u64; LANES], places: &mut [Place]) {
        let mut lines = [0; LANES];
        let mut values = [0; LANES];
        for lane in 0..LANES {
            let (empty, cleared) = Self::cleared(Bits { low: low[lane], high: high[lane] });
            low[lane] = empty.low;
            high[lane] = empty.high;
            lines[lane] = cleared;
            values[lane] = Self::terms(empty).times(self.weights).total();
        }
        let (misfits, scarcity) = self.mobility(&low, &high);
        for (lane, place) in places.iter_mut().enumerate() {
            let mobility = misfits[lane] as i32 * self.weights.misfits + scarcity[lane] as i32 * self.weights.scarcity;
            place.lines = lines[lane] as u16;
            place.value = values[lane] + mobility;
        }
    }

    fn parts(&self, empty: u128) -> FixedSizeTerms {
        let empty = Bits::new(empty);
        let ([misfits], [scarcity]) = self.mobility(&[empty.low], &[empty.high]);
        FixedSizeTerms { misfits: misfits as i32, scarcity: scarcity as i32, ..Self::terms(empty) }.times(self.weights)
    }
}

impl<const SIZE: usize> Judge for FixedSize<'_, SIZE> {
    type Grid = u128;
    type Shape = Shape;

    fn grid(&self, board: &Board) -> u128 {
        Self::ALL.joined() & !board.rows().iter().rev().fold(0, |filled, &row| filled << DOWN | u128::from(row))
    }

    fn shape(&self, trimmed: Piece) -> Shape {
        Shape {
            cells: trimmed.rows().iter().rev().fold(0, |cells, &row| cells << DOWN | u128::from(row)),
            spots: rectangle(SIZE + 1 - trimmed.height(), SIZE + 1 - trimmed.width()),
        }
    }

    fn spot(&self, cell: Cell) -> Spot {
        (cell.row as usize * DOWN + cell.col as usize) as Spot
    }

    fn cell(&self, spot: Spot) -> Cell {
        Cell::new((usize::from(spot) / DOWN) as i8, (usize::from(spot) % DOWN) as i8)
    }

    fn value(&self, &empty: &u128) -> i32 {
        self.parts(empty).total()
    }

    fn aspects(&self, &empty: &u128) -> Aspects {
        let part = self.parts(empty);
        let nowhere = part.no_block + part.no_second_block + part.no_five + part.misfits + part.scarcity;
        Aspects {
            holes: part.holes,
            gaps: part.dead_ends + part.outside_squares + part.outside_threes,
            outline: part.edges + part.bare_wall + part.checkers,
            lines: part.filled + part.line_focus + part.box_focus + part.ripe_lines + part.ripe_boxes,
            room: part.central + part.outside_blocks + part.outside_fives + nowhere,
        }
    }

    fn put(&self, &empty: &u128, shape: &Shape, spot: Spot) -> (u128, u16) {
        let (after, lines) = Self::cleared(Bits::new(empty & !(shape.cells << spot)));
        (after.joined(), lines as u16)
    }

    fn places(&self, &empty: &u128, shape: &Shape, places: &mut Places) -> usize {
        accelerated(
            #[inline(always)]
            || {
                let mut spots = shape.spots;
                let mut cells = shape.cells;
                while cells != 0 {
                    spots &= empty >> cells.trailing_zeros();
                    cells &= cells - 1;
                }
                let found = spots.count_ones() as usize;
                for batch in places[..found].chunks_mut(LANES) {
                    let mut low = [0; LANES];
                    let mut high = [0; LANES];
                    for (lane, place) in batch.iter_mut().enumerate() {
                        place.spot = spots.trailing_zeros() as Spot;
                        spots &= spots - 1;
                        let after = Bits::new(empty & !(shape.cells << place.spot));
                        low[lane] = after.low;
                        high[lane] = after.high;
                    }
                    self.evaluate(low, high, batch);
                }
                found
            },
        )
    }
}
