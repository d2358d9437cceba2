//! A 128-bit set of cells that the compiler can vectorise.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Bits from one row of a board to the next. A spare column is never empty, so no run of empty cells wraps round.
pub(super) const DOWN: usize = 11;

/// The cells of a rectangle whose top-left is bit 0.
pub(super) const fn rectangle(height: usize, width: usize) -> u128 {
    if height == 0 { 0 } else { rectangle(height - 1, width) << DOWN | ((1 << width) - 1) }
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A `u128` as two words. No vector unit has 128-bit lanes, so a loop over `u128`s would stay scalar.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Bits {
    /// Bits 0 to 63.
    pub low: u64,
    /// Bits 64 to 127.
    pub high: u64,
}

impl Bits {
    #[inline(always)]
    pub(super) const fn new(bits: u128) -> Self {
        Self { low: bits as u64, high: (bits >> 64) as u64 }
    }

    #[inline(always)]
    pub(super) fn joined(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    #[inline(always)]
    pub(super) fn count(self) -> i64 {
        i64::from(self.low.count_ones()) + i64::from(self.high.count_ones())
    }

    /// 1 if no bit is set, otherwise 0.
    #[inline(always)]
    pub(super) fn none(self) -> i64 {
        i64::from(self.low | self.high == 0)
    }

    /// The bits that begin three set bits, `step` apart.
    #[inline(always)]
    pub(super) fn threes(self, step: usize) -> Self {
        self & self >> step & self >> (2 * step)
    }

    /// Undoes [`threes`](Self::threes): every bit of the runs that begin here.
    #[inline(always)]
    pub(super) fn spread(self, step: usize) -> Self {
        self | self << step | self << (2 * step)
    }
}

macro_rules! wordwise {
    ($($operation:ident $method:ident $sign:tt),*) => {$(
        impl $operation for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low $sign other.low, high: self.high $sign other.high }
            }
        }
    )*};
}

wordwise!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

/// By 1 to 63 bits.
impl Shl<usize> for Bits {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        Self { low: self.low << by, high: self.high << by | self.low >> (64 - by) }
    }
}

/// By 1 to 63 bits.
impl Shr<usize> for Bits {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        Self { low: self.low >> by | self.high << (64 - by), high: self.high >> by }
    }
}
