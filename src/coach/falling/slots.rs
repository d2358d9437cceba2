//! The places that are ready for a T-spin.

use crate::falling::{Kind, Stack, Tetromino, top_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub piece: Tetromino,
    /// The rows that a T would clear there.
    pub rows: u32,
    /// The cells that its rows lack besides the T's own, from the lowest row. A flat T has only two rows.
    pub missing: [u32; 3],
}

impl Slot {
    pub(super) fn is_upright(&self) -> bool {
        self.piece.turns != 2
    }
}

/// The slot that clears the most rows, and of those the nearest to complete. It finds the shapes of the double and the triple.
#[inline(always)]
pub(super) fn best_slot(stack: &Stack) -> Option<Slot> {
    let columns = stack.columns();
    let mut best: Option<Slot> = None;
    for x in 1..columns.len() - 1 {
        // Each test is of a column from three rows below the top of another, so that the floor needs no case of its own.
        let from_below = |column: usize, top: u32| columns[column] << 3 >> top;
        for (open, roofed, turns) in [(x - 1, x + 1, 3), (x + 1, x - 1, 1)] {
            // The T comes down the open side and the middle, and turns under the roof.
            let y = top_of(columns[open]);
            if (from_below(roofed, y) & 0b1_1100 == 0b1_0100) & (from_below(x, y) >> 2 == 0) {
                consider(&mut best, stack, Tetromino { kind: Kind::T, turns: 2, x: x as i32 - 1, y: y as i32 - 1 });
            }
            // The T slides over the middle until it is under the roof, and its last kick takes it two rows down.
            let y = top_of(columns[x]);
            if (from_below(x, y) == 0b101) & (from_below(roofed, y) & 0b1_1111 == 0b1_0000) && columns[open] >> y == 0 {
                let piece = Tetromino { kind: Kind::T, turns, x: roofed as i32 - 1, y: y as i32 - 3 };
                if stack.shifted(piece, 0, -1).is_none() && stack.is_blocked(2 * roofed as i32 - x as i32, y as i32 - 1)
                {
                    consider(&mut best, stack, piece);
                }
            }
        }
    }
    best
}

#[inline(always)]
fn consider(best: &mut Option<Slot>, stack: &Stack, piece: Tetromino) {
    let own_cells = if piece.turns == 2 { [1, 3, 0] } else { [1, 2, 1] };
    let mut slot = Slot { piece, rows: 0, missing: [0; 3] };
    for (row, own) in own_cells.into_iter().enumerate().filter(|&(_, own)| own > 0) {
        let filled = stack.columns().iter().map(|column| (column >> piece.y >> row & 1) as u32).sum::<u32>();
        slot.missing[row] = stack.width() as u32 - own - filled;
        slot.rows += u32::from(slot.missing[row] == 0);
    }
    let rank = |slot: &Slot| (slot.rows, u32::MAX - slot.missing.iter().sum::<u32>());
    if best.is_none_or(|best| rank(&slot) > rank(&best)) {
        *best = Some(slot);
    }
}
