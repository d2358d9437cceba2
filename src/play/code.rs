//! Match codes: a [`Setup`] as a short text that survives being typed by hand. `docs/files.md` gives the layout.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::{Mode, RULES_VERSION, Rules, Setup};
use crate::falling::{self, Goal};
use crate::puzzle::{Options, Variant};

/// No code is half as long; this only bounds the work done on a stray paste.
const MAX_CHARS: usize = 200;

/// Modes by their number in a code.
const MODES: [Mode; 5] = [Mode::Standard, Mode::Ten, Mode::Boxes, Mode::Daily, Mode::Falling];
/// A code lists only the values that differ from these. They are part of the format, not the game's defaults.
const STANDARD_BASE: [u32; 8] = [300, 10, 0, 1, 5, 3, 20, 0];
const FALLING_BASE: [u32; 4] = [10, 20, 1, 0];

/// Crockford's base 32, which has no letters that pass for digits.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("32 distinct symbols")
});

/// Why a text is not a playable code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    /// It fails its checksum, or is no code at all.
    #[error("this is not a valid match code; check it for a mistyped or missing character")]
    Mistyped,
    /// Its checksum holds, but its rules are not ones that this release has.
    #[error("this match code needs a newer version of Block Puzzle")]
    Newer,
}

/// The code of a setup, in groups of four characters.
pub(crate) fn encode(setup: Setup) -> String {
    let mode = MODES.iter().position(|&mode| mode == setup.mode()).unwrap_or_default();
    let mut bytes = vec![RULES_VERSION, mode as u8];
    bytes.extend(setup.seed.to_le_bytes());
    for (index, (value, base)) in values(setup.rules).into_iter().zip(base(setup.mode())).enumerate() {
        if value != *base {
            // Three bytes a value: its index in the top four bits, and twenty bits of number.
            bytes.extend(&((index as u32) << 20 | value).to_be_bytes()[1..]);
        }
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let text: Vec<char> = BASE32.encode(&bytes).chars().collect();
    text.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// Reads a code. Letter case, spaces and dashes do not matter.
pub(crate) fn decode(code: &str) -> Result<Setup, CodeError> {
    if code.len() > MAX_CHARS {
        return Err(CodeError::Mistyped);
    }
    let is_filler = |char: char| char.is_whitespace() || matches!(char, '-' | '\u{2010}'..='\u{2015}' | '\u{200b}');
    let text = code.replace(is_filler, "").to_ascii_uppercase();
    let bytes = BASE32.decode(text.as_bytes()).map_err(|_| CodeError::Mistyped)?;
    match bytes.split_last_chunk() {
        Some((body, &checksum)) if body.len() >= 6 && crc32fast::hash(body).to_le_bytes() == checksum => {
            parse(body).filter(Setup::is_valid).ok_or(CodeError::Newer)
        }
        _ => Err(CodeError::Mistyped),
    }
}

fn base(mode: Mode) -> &'static [u32] {
    match mode {
        Mode::Standard => &STANDARD_BASE,
        Mode::Falling => &FALLING_BASE,
        Mode::Ten | Mode::Boxes | Mode::Daily => &[],
    }
}

fn values(rules: Rules) -> Vec<u32> {
    match rules {
        Rules::Puzzle(Variant::Standard(options)) => vec![
            options.duration_seconds,
            options.line_points.into(),
            options.cell_points.into(),
            options.rotate_cost.into(),
            options.swap_cost.into(),
            options.tray_size.into(),
            options.board_size.into(),
            options.connected.into(),
        ],
        Rules::Puzzle(_) => Vec::new(),
        Rules::Falling(rules) => {
            vec![rules.width.into(), rules.height.into(), rules.start_level.into(), rules.goal as u32]
        }
    }
}

fn parse(body: &[u8]) -> Option<Setup> {
    let (&[RULES_VERSION, mode, seed @ ..], changes) = body.split_first_chunk::<6>()? else { return None };
    let (mode, seed) = (*MODES.get(usize::from(mode))?, u32::from_le_bytes(seed));
    let (changes, []) = changes.as_chunks::<3>() else { return None };
    let mut values = base(mode).to_vec();
    for &[high, middle, low] in changes {
        *values.get_mut(usize::from(high >> 4))? = u32::from_be_bytes([0, high & 15, middle, low]);
    }
    let byte = |index: usize| u8::try_from(values[index]).ok();
    let points = |index: usize| u16::try_from(values[index]).ok();
    let rules = match mode {
        Mode::Daily => return Some(Setup::daily(seed)),
        Mode::Ten => Rules::Puzzle(Variant::Ten),
        Mode::Boxes => Rules::Puzzle(Variant::Boxes),
        Mode::Standard => Rules::Puzzle(Variant::Standard(Options {
            duration_seconds: values[0],
            line_points: points(1)?,
            cell_points: points(2)?,
            rotate_cost: points(3)?,
            swap_cost: points(4)?,
            tray_size: byte(5)?,
            board_size: byte(6)?,
            connected: *[false, true].get(values[7] as usize)?,
        })),
        Mode::Falling => Rules::Falling(falling::Rules {
            width: byte(0)?,
            height: byte(1)?,
            start_level: byte(2)?,
            goal: *Goal::ALL.get(values[3] as usize)?,
        }),
    };
    Some(Setup::new(rules, seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::tests::sample_setups;

    #[test]
    fn released_codes_keep_their_meaning() {
        let codes = [
            "0400-2000-01HH-A8P2",
            "040F-ZZZZ-ZW0N-300G-4W82-0002-6000-0G01-5H80-01B0-0047-0001-VDYY-FK8",
            "040G-6000-01CF-8JTN",
            "0410-8000-00RV-CF4F",
            "041P-JA9N-0483-ZEMS",
            "0420-C000-0000-01GG-00C2-0003-6000-4Z7S-8E10",
        ];
        assert_eq!(sample_setups().map(encode).to_vec(), codes);
        for (code, setup) in codes.into_iter().zip(sample_setups()) {
            assert_eq!(decode(code), Ok(setup));
            assert_eq!(decode(&format!(" {}\n", code.to_lowercase().replace('-', " ").replace('0', "o"))), Ok(setup));
        }
    }

    #[test]
    fn every_wrong_dropped_or_swapped_character_is_caught() {
        for code in sample_setups().map(|setup| encode(setup).replace('-', "").into_bytes()) {
            for at in 0..code.len() {
                let edited = |edit: &dyn Fn(&mut Vec<u8>)| {
                    let mut typo = code.clone();
                    edit(&mut typo);
                    typo
                };
                let mut typos =
                    vec![edited(&|typo| _ = typo.remove(at)), edited(&|typo| typo.swap(at, at.saturating_sub(1)))];
                typos.extend(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ!".map(|wrong| edited(&|typo| typo[at] = wrong)));
                for typo in typos.into_iter().filter(|typo| *typo != code) {
                    assert_eq!(decode(str::from_utf8(&typo).unwrap()), Err(CodeError::Mistyped));
                }
            }
        }
    }

    #[test]
    fn a_sound_code_with_unknown_rules_asks_for_a_newer_version() {
        for body in [&[2, 0, 1, 0, 0, 0][..], &[1, 9, 1, 0, 0, 0], &[1, 0, 1, 0, 0, 0, 0x60, 0, 99]] {
            let bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
            assert_eq!(decode(&BASE32.encode(&bytes)), Err(CodeError::Newer));
        }
    }

    #[test]
    fn a_daily_code_is_a_standard_match_on_another_day() {
        let setup = decode(&encode(Setup::daily(20_261_225))).unwrap();
        assert_eq!([20_261_225, 20_261_226].map(|date| setup.played_on(date).mode()), [Mode::Daily, Mode::Standard]);
    }
}
