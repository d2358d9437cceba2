//! How often each kind of clear has been made.

use super::{Award, Spin};

/// More rows than this vanish at once only from a loaded field.
const MOST_ROWS: u32 = 4;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// One kind of clear, and how often it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClearCount {
    pub spin: Spin,
    pub rows: u32,
    pub count: u32,
}

/// The clears of a game so far. No rule reads them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clears {
    /// By spin, then by rows.
    locks: [[u32; MOST_ROWS as usize + 1]; SPINS.len()],
    pub back_to_back: u32,
    pub perfect: u32,
    pub longest_combo: u32,
}

impl Clears {
    pub(super) fn add(&mut self, award: &Award) {
        self.locks[award.spin as usize][award.rows.min(MOST_ROWS) as usize] += 1;
        self.back_to_back += u32::from(award.back_to_back);
        self.perfect += u32::from(award.perfect);
        self.longest_combo = self.longest_combo.max(award.combo);
    }

    /// Singles to Quads, and then each kind of T-spin that has been made.
    pub(crate) fn counts(&self) -> Vec<ClearCount> {
        let mut counts = Vec::new();
        for spin in SPINS {
            for (rows, count) in (0..).zip(self.locks[spin as usize]) {
                let is_listed = if spin == Spin::None { rows > 0 } else { count > 0 };
                if is_listed {
                    counts.push(ClearCount { spin, rows, count });
                }
            }
        }
        counts
    }
}
