//! Every place where a piece can come to rest, by shifts, soft drops and quarter turns.
//!
//! All the rows of a column are tried at once: a set of places is a word of bits for each state and column of the box.

use super::kicks::{self, Direction, Kick};
use super::stack::{MAX_WIDTH, rows_below, top_of};
use super::{Kind, Spin, Stack, Tetromino};

/// A box may stick out of the field by this much.
const OVERHANG: i32 = 2;
/// Room on the left for that, and for a kick from there.
const MARGIN: i32 = 2 * OVERHANG;
const COLUMNS: usize = MAX_WIDTH + 2 * MARGIN as usize;

/// For each state, and at `x + MARGIN`, a word with bit `y + OVERHANG` set for each place.
pub(super) type Places = [[u64; COLUMNS]; 4];

/// Where a piece locks, and how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub piece: Tetromino,
    pub spin: Spin,
}

impl Placement {
    /// Whether both fill the same cells with the same spin, however they are turned.
    pub(crate) fn is_same_as(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.covers_the_same_as(other.piece)
    }
}

/// The word of a piece's place in [`Places`], and its bit.
#[inline(always)]
pub(super) fn place_of(places: &mut Places, piece: Tetromino) -> (&mut u64, u64) {
    (&mut places[usize::from(piece.turns)][(piece.x + MARGIN) as usize], 1 << (piece.y + OVERHANG))
}

/// Adds to `found` each set of cells where the piece at `start` can rest, with the best spin that it can have there.
#[inline(always)]
pub(crate) fn find_placements(stack: &Stack, start: Tetromino, found: &mut Vec<Placement>) {
    // An O is the same in every state.
    let start = if start.kind == Kind::O { Tetromino { turns: 0, ..start } } else { start };
    let mut reach = Reach::new(stack, start);
    if reach.has_more_to_find(stack, start) {
        reach.flood();
    }
    let rests = |turns: usize, column: usize| reach.reached[turns][column] & !(reach.free[turns][column] << 1);
    // Upside down, these cover the cells of a box that is one row lower, or one column to the left.
    let has_two_shapes = matches!(start.kind, Kind::I | Kind::S | Kind::Z);
    for turns in 0..if has_two_shapes { 2 } else { reach.states } {
        for column in reach.columns.clone() {
            let mut rows = match turns {
                0 if has_two_shapes => rests(0, column) | rests(2, column) >> 1,
                1 if has_two_shapes => rests(1, column) | rests(3, column + 1),
                _ => rests(turns, column),
            };
            while rows != 0 {
                let bit = rows.trailing_zeros();
                rows &= rows - 1;
                let (x, y) = (column as i32 - MARGIN, bit as i32 - OVERHANG);
                let piece = Tetromino { kind: start.kind, turns: turns as u8, x, y };
                let is_in = |places: &Places| places[turns][column] >> bit & 1 == 1;
                let kick = is_in(&reach.turned_into).then(|| Kick::of_a_quarter_turn(is_in(&reach.by_the_last_kick)));
                found.push(Placement { piece, spin: Spin::judge(stack, piece, kick) });
            }
        }
    }
}

struct Reach {
    kind: Kind,
    states: usize,
    columns: std::ops::Range<usize>,
    free: Places,
    reached: Places,
    turned_into: Places,
    by_the_last_kick: Places,
}

impl Reach {
    /// Above the stack, a piece can take any state in any column, so all that it can drop to is reached at once.
    #[inline(always)]
    fn new(stack: &Stack, start: Tetromino) -> Self {
        let mut open = [0; COLUMNS];
        for (open, column) in open[MARGIN as usize..].iter_mut().zip(stack.columns()) {
            *open = (!column & rows_below(stack.ceiling())) << OVERHANG;
        }
        let none = [[0; COLUMNS]; 4];
        let mut reach = Self {
            kind: start.kind,
            states: if start.kind == Kind::O { 1 } else { 4 },
            columns: OVERHANG as usize..stack.width() + MARGIN as usize - 1,
            free: none,
            reached: none,
            turned_into: none,
            by_the_last_kick: none,
        };
        let is_above_the_stack = start.y >= stack.top() as i32;
        let up_to_the_start = rows_below((start.y + OVERHANG + 1) as u32);
        for turns in 0..reach.states {
            let cells = Tetromino { kind: start.kind, turns: turns as u8, x: 0, y: 0 }.cells();
            for column in reach.columns.clone() {
                let free = cells.iter().fold(u64::MAX, |free, &(x, y)| free & open[column + x as usize] >> y);
                reach.free[turns][column] = free;
                if is_above_the_stack {
                    reach.reached[turns][column] = up_to_the_start & !rows_below(top_of(!free & up_to_the_start));
                }
            }
        }
        let (word, bit) = place_of(&mut reach.reached, start);
        *word |= bit;
        reach
    }

    /// Whether a tuck or a spin is conceivable, or the piece is among the stack already.
    #[inline(always)]
    fn has_more_to_find(&self, stack: &Stack, start: Tetromino) -> bool {
        let mut unreached = 0;
        for turns in 0..self.states {
            for column in self.columns.clone() {
                let free = self.free[turns][column];
                unreached |= free & !(free << 1) & !self.reached[turns][column];
            }
        }
        unreached != 0 || self.kind == Kind::T || start.y < stack.top() as i32
    }

    #[inline(always)]
    fn flood(&mut self) {
        // A bit for each word whose places have yet to be moved on from.
        let mut pending = [0u32; 4];
        pending[..self.states].fill(rows_below(self.columns.end as u32) as u32 & !0 << self.columns.start);
        while let Some(turns) = pending.iter().position(|&columns| columns != 0) {
            let column = pending[turns].trailing_zeros() as usize;
            pending[turns] &= pending[turns] - 1;
            let here = fallen(self.reached[turns][column], self.free[turns][column]);
            self.reached[turns][column] = here;
            let mut arrive = |reached: &mut Places, turns: usize, column: usize, rows: u64| {
                pending[turns] |= u32::from(rows & !reached[turns][column] != 0) << column;
                reached[turns][column] |= rows;
            };
            for beside in [column - 1, column + 1] {
                arrive(&mut self.reached, turns, beside, here & self.free[turns][beside]);
            }
            for direction in [Direction::Clockwise, Direction::Anticlockwise].into_iter().filter(|_| self.states > 1) {
                let to = usize::from(direction.turned(turns as u8));
                let mut unturned = here;
                for (test, (dx, dy)) in kicks::quarter_turn(self.kind, turns as u8, direction).into_iter().enumerate() {
                    let target = column.wrapping_add_signed(dx as isize);
                    // The top bits are never free, so what a rotation carries round is lost.
                    let rows = unturned.rotate_left(dy as u32) & self.free[to][target];
                    unturned &= !rows.rotate_right(dy as u32);
                    arrive(&mut self.reached, to, target, rows);
                    self.turned_into[to][target] |= rows;
                    if test == kicks::LAST_TEST {
                        self.by_the_last_kick[to][target] |= rows;
                    }
                }
            }
        }
    }
}

/// The `rows`, and all that is `free` straight below them.
#[inline(always)]
fn fallen(mut rows: u64, mut free: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16] {
        rows |= free & rows >> distance;
        free &= free >> distance;
    }
    rows
}
