//! Seeded choices, in integers only, so that every machine makes the same ones.

use crate::stream::Stream;

pub(super) struct LevelRng(Stream);

impl LevelRng {
    pub(super) fn new(seed: u32) -> Self {
        Self(Stream::new(seed))
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    /// True so many times in a hundred.
    pub(super) fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    /// `None` if there is nothing to pick from.
    pub(super) fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.below(options.len())])
    }
}
