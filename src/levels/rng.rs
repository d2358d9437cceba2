//! Seeded choices, in integers only, so that every machine makes the same ones.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use crate::stream::{self, Stream};

pub(super) struct LevelRng(ChaCha8Rng);

impl LevelRng {
    pub(super) fn new(seed: u32) -> Self {
        Self(Stream::new(seed).generator())
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        stream::uniform(bound as u32, || self.0.next_u32()) as usize
    }

    /// The seed for another generator.
    pub(super) fn seed(&mut self) -> u32 {
        self.0.next_u32()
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
