//! Numbers packed into bits, the highest bit of each byte first.

/// No number that a match holds is longer than this.
const LONGEST_NUMBER: u32 = 60;

#[derive(Default)]
pub(crate) struct BitWriter {
    bytes: Vec<u8>,
    bits: usize,
}

impl BitWriter {
    pub(crate) fn flag(&mut self, is_set: bool) {
        if self.bits.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits / 8] |= u8::from(is_set) << (7 - self.bits % 8);
        self.bits += 1;
    }

    pub(crate) fn fixed(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            self.flag(value >> place & 1 == 1);
        }
    }

    /// An exponential Golomb code: `order + 1` bits for a value below `2^order`, and two more for each doubling.
    pub(crate) fn number(&mut self, value: u64, order: u32) {
        let raised = value + (1 << order);
        self.fixed(0, raised.ilog2() - order);
        self.fixed(raised, raised.ilog2() + 1);
    }

    /// Zeros fill the last byte.
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Each method undoes the [`BitWriter`] method of the same name, or gives `None` if the bytes do not hold the value.
pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> BitReader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    pub(crate) fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.bits / 8)? >> (7 - self.bits % 8) & 1;
        self.bits += 1;
        Some(bit == 1)
    }

    pub(crate) fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub(crate) fn number(&mut self, order: u32) -> Option<u64> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width > LONGEST_NUMBER {
                return None;
            }
        }
        Some((1 << width | self.fixed(width)?) - (1 << order))
    }

    /// Whether no whole byte is left.
    pub(crate) fn is_used_up(&self) -> bool {
        self.bits.div_ceil(8) == self.bytes.len()
    }
}
