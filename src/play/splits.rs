//! The times at which a falling match passed each ten lines.

use crate::falling::Lock;

pub(crate) const LINES_A_SPLIT: u32 = 10;

/// Splits follow from the log, so every record has them without storing them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Splits {
    times_ms: Vec<u64>,
}

impl Splits {
    pub(super) fn note(&mut self, lock: &Lock) {
        self.times_ms.resize((lock.lines_that_count / LINES_A_SPLIT) as usize, lock.at_ms);
    }

    pub(super) fn times_ms(&self) -> &[u64] {
        &self.times_ms
    }
}
