//! The letters and digits of codes and challenges, and what typing or a chat program may have made of them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

/// Crockford's base 32, which has no letters that pass for digits.
pub(super) static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("32 distinct symbols")
});

/// Unicode's dashes, and the minus signs and long-vowel marks that keyboards put in their place.
const DASHES: &[u32] = &[
    0x2d, 0x2d7, 0x58a, 0x5be, 0x1400, 0x1806, 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0x2043, 0x2053, 0x207b,
    0x208b, 0x2212, 0x2796, 0x2e17, 0x2e1a, 0x2e3a, 0x2e3b, 0x2e40, 0x2e5d, 0x301c, 0x3030, 0x30a0, 0x30fc, 0xfe31,
    0xfe32, 0xfe58, 0xfe63, 0xff0d, 0xff70, 0x10d6e, 0x10ead,
];
/// The characters that Unicode calls default ignorable.
const INVISIBLE: &[RangeInclusive<u32>] = &[
    0xad..=0xad,
    0x34f..=0x34f,
    0x61c..=0x61c,
    0x115f..=0x1160,
    0x17b4..=0x17b5,
    0x180b..=0x180f,
    0x200b..=0x200f,
    0x202a..=0x202e,
    0x2060..=0x206f,
    0x3164..=0x3164,
    0xfe00..=0xfe0f,
    0xfeff..=0xfeff,
    0xffa0..=0xffa0,
    0xfff0..=0xfffb,
    0x1bca0..=0x1bca3,
    0x1d173..=0x1d17a,
    0xe0000..=0xe0fff,
];
const FULL_WIDTH: RangeInclusive<u32> = 0xff01..=0xff5e;
const FULL_WIDTH_ABOVE_ASCII: u32 = 0xfee0;

/// A letter or digit as an ASCII capital, and anything that may stand inside a code as a space.
pub(super) fn simplified(char: char) -> char {
    let number = u32::from(char);
    let is_invisible = char.is_control() || INVISIBLE.iter().any(|range| range.contains(&number));
    if char.is_whitespace() || DASHES.contains(&number) || is_invisible {
        ' '
    } else if FULL_WIDTH.contains(&number) {
        char::from((number - FULL_WIDTH_ABOVE_ASCII) as u8).to_ascii_uppercase()
    } else {
        char.to_ascii_uppercase()
    }
}
