//! A duel's 8×8 board in one word, with bit `8 * row + col` for each cell, and the pieces that go on it.

use std::sync::OnceLock;

use crate::cell::Cell;
use crate::puzzle::{Board, Piece};

const SIDE: usize = 8;
const TOP_ROW: u64 = 0xff;
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The indices of the set bits, lowest first.
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

fn bits_of(rows: impl DoubleEndedIterator<Item = u64>) -> u64 {
    rows.rev().fold(0, |bits, row| bits << SIDE | row)
}

#[derive(Clone, Copy)]
pub(super) struct Bitboard(pub u64);

impl Bitboard {
    pub(super) fn of(board: &Board) -> Self {
        Self(bits_of(board.rows().iter().map(|&row| row.into())))
    }

    /// The board with `cells` filled and its full lines cleared, and the number of those.
    pub(super) fn after(self, cells: u64) -> (Self, u32) {
        let filled = self.0 | cells;
        let all_along = |step: usize| [1, 2, 4].into_iter().fold(filled, |run, cells| run & run >> (cells * step));
        let [rows, columns] = [all_along(1) & LEFT_COLUMN, all_along(SIDE) & TOP_ROW];
        if rows | columns == 0 {
            return (Self(filled), 0);
        }
        (Self(filled & !((rows * TOP_ROW) | (columns * LEFT_COLUMN))), rows.count_ones() + columns.count_ones())
    }

    /// The empty cells of each line that one piece could finish, since they lie within three cells.
    pub(super) fn gaps(self) -> Gaps {
        let free = !self.0;
        let mut gaps = Gaps { cells: [0; 2 * SIDE], count: 0 };
        for index in 0..SIDE {
            for (line, step) in [(TOP_ROW << (index * SIDE), 1), (LEFT_COLUMN << index, SIDE)] {
                let gap = free & line;
                if gap != 0 && gap >> gap.trailing_zeros() >> (3 * step) == 0 {
                    gaps.cells[gaps.count] = gap;
                    gaps.count += 1;
                }
            }
        }
        gaps
    }

    /// How many sides of `cells` touch a filled cell or the border.
    pub(super) fn contacts(self, cells: u64) -> u32 {
        let free = !self.0;
        let open = [free << SIDE, free >> SIDE, free << 1 & !LEFT_COLUMN, (free & !LEFT_COLUMN) >> 1];
        open.into_iter().map(|beside_a_free_cell| (cells & !beside_a_free_cell).count_ones()).sum()
    }
}

pub(super) struct Gaps {
    cells: [u64; 2 * SIDE],
    pub count: usize,
}

/// A piece in one of its turns, pushed into the top left corner. A place for it is the bit that the corner moves to.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub cells: u64,
    pub turns: u8,
    /// The cells from the last bit down.
    reversed: u64,
    /// Its places on an empty board.
    on_the_board: u64,
}

impl Shape {
    fn of(piece: Piece, turns: u8) -> Self {
        let shape = piece.turned(turns).trimmed();
        let cells = bits_of(shape.rows().iter().map(|&row| row.into()));
        let on_the_board = (LEFT_COLUMN >> (SIDE * (shape.height() - 1))) * (TOP_ROW >> (shape.width() - 1));
        Self { cells, turns, reversed: cells.reverse_bits(), on_the_board }
    }

    pub(super) fn places(&self, board: Bitboard) -> u64 {
        set_bits(self.cells).fold(self.on_the_board, |places, cell| places & !board.0 >> cell)
    }

    /// The most lines that it can clear from one of these places.
    pub(super) fn most_lines(&self, places: u64, gaps: &Gaps) -> u32 {
        // The places that clear at least one line, at least two, and so on.
        let mut at_least = [0; 4];
        for &gap in &gaps.cells[..gaps.count] {
            let mut filling = set_bits(gap).fold(places, |places, cell| places & self.reversed >> (63 - cell));
            for count in &mut at_least {
                (*count, filling) = (*count | filling, *count & filling);
            }
        }
        at_least.iter().filter(|&&places| places != 0).count() as u32
    }
}

/// The different turns of a 3×3 piece, cheapest first.
pub(super) fn shapes_of(piece: Piece) -> &'static [Shape] {
    static SHAPES: [OnceLock<Vec<Shape>>; 1 << 9] = [const { OnceLock::new() }; _];
    SHAPES[piece.nine_bits() as usize].get_or_init(|| {
        let unturned = Shape::of(piece, 0);
        let turned = (1..4).map(|turns| Shape::of(piece, turns)).take_while(|shape| shape.cells != unturned.cells);
        [unturned].into_iter().chain(turned).collect()
    })
}

/// Where a move puts the grid of `piece`, whose shape goes to `place`.
pub(super) fn cell_of(piece: Piece, place: u32) -> Cell {
    Cell::new((place as usize / SIDE) as i8, (place as usize % SIDE) as i8) - piece.margin()
}

/// Undoes [`cell_of`].
pub(super) fn place_of(piece: Piece, at: Cell) -> u32 {
    let Cell { row, col } = at + piece.margin();
    (row as usize * SIDE + col as usize) as u32
}
