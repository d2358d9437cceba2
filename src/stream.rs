//! The random stream behind every deal.
//!
//! Stored matches and match codes hold only a seed, so nothing here may ever change what it returns.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A position in the ChaCha8 stream of a seed.
///
/// The generator is rebuilt for each draw, which keeps a game small enough to copy freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stream {
    seed: u32,
    /// ChaCha's stream number: a seed has many streams, which have nothing to do with each other.
    number: u32,
    words_drawn: u64,
}

impl Stream {
    /// The start of the stream whose key is `seed`, little-endian, followed by zeros.
    pub fn new(seed: u32) -> Self {
        Self { seed, number: 0, words_drawn: 0 }
    }

    /// The start of the same seed's next stream, however much has been drawn from this one.
    pub fn following(self) -> Self {
        Self { seed: self.seed, number: self.number + 1, words_drawn: 0 }
    }

    /// The next 32 raw bits.
    pub fn word(&mut self) -> u32 {
        let word = self.generator().next_u32();
        self.words_drawn += 1;
        word
    }

    /// A uniform number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        uniform(bound, || self.word())
    }

    /// The rest of the stream, for one who draws many words and need not copy it.
    pub(crate) fn generator(self) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&self.seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(self.number.into());
        generator.set_word_pos(self.words_drawn.into());
        generator
    }
}

/// A uniform number in `0..bound`, from as many raw words as that takes.
pub(crate) fn uniform(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    // Words past the last whole multiple of `bound` would favour small numbers.
    let fair = u32::MAX - u32::MAX % bound;
    loop {
        let word = next_word();
        if word < fair {
            return word % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_chacha8_keystream_of_the_zero_key() {
        let mut stream = Stream::new(0);
        assert_eq!(stream.word().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
        assert_eq!(stream.word().to_le_bytes(), [0x89, 0x5f, 0x40, 0xd6]);
    }
}
