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

const FULL_WIDTH: RangeInclusive<u32> = 0xff01..=0xff5e;
const FULL_WIDTH_ABOVE_ASCII: u32 = 0xfee0;

/// The most characters that a mail program puts before the `>` of a quoted line, as in `AB>`.
const LONGEST_QUOTE_PREFIX: usize = 12;

/// A text's words of letters and digits, in capitals: as it stands, and as it was before a redirect escaped it and a
/// reply quoted it. A checksum tells which reading is right.
pub(super) fn readings(text: &str) -> [Vec<String>; 3] {
    // A redirect within a redirect is escaped twice.
    let unescaped = unescape(&unescape(text));
    let mut unquoted: Vec<_> = unescaped.split_whitespace().collect();
    // A `>` in the last word closes a bracket.
    unquoted.iter_mut().rev().skip(1).for_each(|word| *word = without_quote_marks(word));
    [words(text), words(&unescaped), words(&unquoted.join(" "))]
}

fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().replace("&gt;", ">").replace("<br>", "\n")
}

/// Pasting into a field joins the lines, so a quote mark may stand at the start of any word.
fn without_quote_marks(word: &str) -> &str {
    let mark = word.bytes().take(LONGEST_QUOTE_PREFIX + 1).rposition(|byte| byte == b'>');
    mark.map_or(word, |at| &word[at + 1..])
}

fn words(text: &str) -> Vec<String> {
    let plain: String = text.chars().map(as_ascii_capital).collect();
    plain.split(|char: char| !char.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn as_ascii_capital(char: char) -> char {
    let number = u32::from(char);
    let narrow = if FULL_WIDTH.contains(&number) { char::from((number - FULL_WIDTH_ABOVE_ASCII) as u8) } else { char };
    narrow.to_ascii_uppercase()
}
