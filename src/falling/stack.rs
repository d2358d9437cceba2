//! Which cells are filled, as a word of bits for each column.

use super::{Kind, Rules, Tetromino};

pub(crate) const MAX_WIDTH: usize = *Rules::WIDTH.end() as usize;
/// Rows above the visible ones, where a piece may lock in part.
pub(super) const HIDDEN_ROWS: usize = 20;

/// The filled cells of a field, which are all that a rule or a search reads of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stack {
    /// Bit y of `columns[x]` is set where the cell is filled.
    columns: [u64; MAX_WIDTH],
    width: u8,
    height: u8,
}

/// The bits of the rows below `y`.
#[inline(always)]
pub(crate) fn rows_below(y: u32) -> u64 {
    (1 << y) - 1
}

/// The row just above the highest of these.
#[inline(always)]
pub(crate) fn top_of(rows: u64) -> u32 {
    u64::BITS - rows.leading_zeros()
}

impl Stack {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { columns: [0; MAX_WIDTH], width: rules.width, height: rules.height }
    }

    pub(super) fn emptied(&self) -> Self {
        Self { columns: [0; MAX_WIDTH], ..*self }
    }

    #[inline(always)]
    pub(crate) fn width(&self) -> usize {
        usize::from(self.width).min(MAX_WIDTH)
    }

    /// Visible rows.
    #[inline(always)]
    pub(crate) fn height(&self) -> usize {
        self.height.into()
    }

    /// All the rows, the hidden ones included.
    #[inline(always)]
    pub(super) fn ceiling(&self) -> u32 {
        (self.height() + HIDDEN_ROWS) as u32
    }

    /// From the left. Bit y is set where the cell is filled.
    #[inline(always)]
    pub(crate) fn columns(&self) -> &[u64] {
        &self.columns[..self.width()]
    }

    /// Bit x is set where the cell is filled.
    pub(crate) fn row(&self, y: usize) -> u32 {
        self.columns().iter().rev().fold(0, |row, column| row << 1 | (column >> y & 1) as u32)
    }

    /// The row just above the highest filled cell.
    #[inline(always)]
    pub(crate) fn top(&self) -> u32 {
        top_of(self.columns.iter().fold(0, |rows, column| rows | column))
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.top() == 0
    }

    /// Whether (x, y) is filled, or outside the field.
    #[inline(always)]
    pub(crate) fn is_blocked(&self, x: i32, y: i32) -> bool {
        let column = self.columns().get(x as usize);
        y as u32 >= self.ceiling() || column.is_none_or(|column| column >> y & 1 == 1)
    }

    /// Whether all four cells are free.
    #[inline(always)]
    pub(crate) fn fits(&self, piece: Tetromino) -> bool {
        piece.cells().iter().all(|&(x, y)| !self.is_blocked(x, y))
    }

    /// The piece moved right by `dx` and up by `dy`, if it fits there.
    #[inline(always)]
    pub(crate) fn shifted(&self, piece: Tetromino, dx: i32, dy: i32) -> Option<Tetromino> {
        let moved = piece.moved(dx, dy);
        self.fits(moved).then_some(moved)
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    pub(crate) fn landing(&self, piece: Tetromino) -> Tetromino {
        let fall = |(x, y): (i32, i32)| y - top_of(self.columns[x as usize] & rows_below(y as u32)) as i32;
        piece.moved(0, -piece.cells().map(fall).into_iter().fold(i32::MAX, i32::min))
    }

    /// Whether a piece that fits lies under a filled cell, so that it cannot have fallen straight there.
    #[inline(always)]
    pub(crate) fn is_covered(&self, piece: Tetromino) -> bool {
        piece.cells().iter().any(|&(x, y)| self.columns[x as usize] >> y != 0)
    }

    /// A new piece where the player gets it, a row below its spawn if that is free. `None` if it has no room to spawn.
    #[inline(always)]
    pub(crate) fn entering(&self, kind: Kind) -> Option<Tetromino> {
        let piece = Tetromino::spawn(kind, self.width(), self.height());
        self.fits(piece).then(|| self.shifted(piece, 0, -1).unwrap_or(piece))
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, x: usize, y: usize) {
        self.columns[x] |= 1 << y;
    }

    /// Adds a piece that fits and removes the full rows. Returns them, bit y for row y.
    #[inline(always)]
    pub(crate) fn lock(&mut self, piece: Tetromino) -> u64 {
        for (x, y) in piece.cells() {
            self.fill(x as usize, y as usize);
        }
        let cleared = self.columns().iter().fold(u64::MAX, |full, column| full & column);
        // From the top down, so that the rows still to go keep their numbers.
        let mut left = cleared;
        while left != 0 {
            let below = rows_below(top_of(left) - 1);
            for column in &mut self.columns {
                *column = (*column & below) | (*column >> 1 & !below);
            }
            left &= below;
        }
        cleared
    }

    /// Leaves so many fewer visible rows, but enough for a piece to lie in.
    pub(super) fn lower_the_top(&mut self, rows: u8) {
        self.height = self.height.saturating_sub(rows).max(2);
    }

    /// Pushes everything up by a row that is full but for its `hole`. What passes the ceiling is lost.
    pub(crate) fn raise(&mut self, hole: usize) {
        let (width, kept) = (self.width(), rows_below(self.ceiling()));
        for (x, column) in self.columns[..width].iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(x != hole)) & kept;
        }
    }
}
