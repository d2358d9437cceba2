//! Match codes: a [`Setup`] as a short text that survives being typed by hand. `docs/files.md` gives the layout.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::civil::Date;

use super::numbering::number_of;
use super::symbols::{self, BASE32};
use super::{GameRules, Mode, Occasion, Setup, Source, Timing};
use crate::day;
use crate::falling::{self, Goal};
use crate::levels::LevelId;
use crate::levels::packing::{self, BadLevel};
use crate::puzzle::{Level, Options};

/// The longest text that is searched for a code.
pub(crate) const MAX_CHARS: usize = 2000;
/// The symbols in a code: from one with no changed values to more than one with all sixteen that the layout allows.
const SYMBOLS: RangeInclusive<usize> = 16..=100;
/// A code that carries its level is longer. Its first symbols spell version 1 and the tag of [`Mode::Level`].
const MOST_SYMBOLS_WITH_A_LEVEL: usize = 400;
const STARTS_OF_A_LEVEL: [&str; 2] = ["043", "O43"];
/// The version, the tag and the seed.
const HEAD_BYTES: usize = 6;
const SYMBOLS_A_GROUP: usize = 4;
/// A changed value takes three bytes: its index in the top four bits, and this many bits of number.
const VALUE_BITS: u32 = 20;

/// A code lists only the values that differ from these. They are part of the format, not the game's defaults.
const STANDARD_BASE: [u32; 8] = [300, 10, 0, 1, 5, 3, 20, 0];
const FALLING_BASE: [u32; 4] = [10, 20, 1, 0];

/// Why a text is not a playable code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    /// The text fails its checksum, or is no code at all.
    Mistyped,
    /// The checksum holds, but the rules are unknown to this release.
    Newer,
    /// The text has more than [`MAX_CHARS`] characters.
    TooLong,
    /// The text holds two or more different codes.
    Several,
    /// The checksum holds, but the level that the code carries cannot be played.
    Level(BadLevel),
}

/// The code of a setup, in groups of four characters.
pub(crate) fn encode(setup: &Setup) -> String {
    let mut bytes = to_bytes(setup);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let symbols: Vec<char> = BASE32.encode(&bytes).chars().collect();
    let groups: Vec<_> = symbols.chunks(SYMBOLS_A_GROUP).map(String::from_iter).collect();
    groups.join("-")
}

/// What a code holds before its checksum.
pub(super) fn to_bytes(setup: &Setup) -> Vec<u8> {
    let mut bytes = vec![setup.version, setup.mode.tag()];
    bytes.extend(setup.seed.to_le_bytes());
    if let Some(level) = setup.level.as_ref().filter(|_| setup.occasion.is_pass_or_miss()) {
        bytes.extend(setup.occasion.puzzle_rating().unwrap_or(0).to_le_bytes());
        bytes.extend(packing::pack(level));
    }
    // A day's seed with no changed value means that day's match, so free play on such a seed lists a value anyway.
    let would_pass_for_daily = setup.occasion.is_free_play() && setup.day_with_the_same_deal().is_some();
    for (index, (value, &base)) in values(setup).into_iter().zip(base(setup.source())).enumerate() {
        if value != base || (index == 0 && would_pass_for_daily) {
            let change = (index as u32) << VALUE_BITS | value;
            bytes.extend(&change.to_be_bytes()[1..]);
        }
    }
    bytes
}

/// `level` is the level that the bytes name, if the caller has it.
pub(super) fn from_bytes(bytes: &[u8], level: Option<Level>) -> Result<Setup, CodeError> {
    match bytes.split_first_chunk::<HEAD_BYTES>() {
        Some((&[version, tag, seed @ ..], carried @ [_, ..])) if (version, tag) == (1, Mode::Level.tag()) => {
            with_carried_level(u32::from_le_bytes(seed), carried).map_err(CodeError::Level)
        }
        _ => parse(bytes, level).filter(Setup::is_valid).ok_or(CodeError::Newer),
    }
}

/// Anyone can write any rating into a code, so its puzzle never moves the player's.
fn with_carried_level(seed: u32, bytes: &[u8]) -> Result<Setup, BadLevel> {
    let (&rating, packed) = bytes.split_first_chunk().ok_or(BadLevel::Unsound)?;
    let rating = Some(u16::from_le_bytes(rating)).filter(|&rating| rating != 0);
    let setup = Setup::carrying(Arc::new(packing::unpack(packed)?), seed, Occasion::Unrated(rating));
    Some(setup).filter(Setup::is_valid).ok_or(BadLevel::Unsound)
}

/// The day whose puzzle the bytes name, if any, so that the caller can generate the puzzle in steps.
pub(super) fn days_puzzle(bytes: &[u8]) -> Option<Date> {
    let &[_version, tag, seed @ ..] = bytes.as_array::<HEAD_BYTES>()?;
    day::from_seed(u32::from_le_bytes(seed)).filter(|_| tag == Mode::Level.tag())
}

/// Finds the bytes of the code in a text, such as a pasted message. Only letters and digits matter, in either case.
///
/// Every run of whole words is tried, and the checksum decides. Part of a word is never tried, so a character too many
/// is a typo like any other.
pub(super) fn find_bytes(text: &str) -> Result<Vec<u8>, CodeError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(CodeError::TooLong);
    }
    let mut found = Vec::new();
    for words in symbols::readings(text) {
        for first in 0..words.len() {
            found.extend(codes_beginning(&words[first..]));
        }
    }
    found.sort();
    found.dedup();
    match found.pop() {
        None => Err(CodeError::Mistyped),
        Some(body) if found.is_empty() => Ok(body),
        Some(_) => Err(CodeError::Several),
    }
}

#[cfg(test)]
pub(crate) fn decode(text: &str) -> Result<Setup, CodeError> {
    from_bytes(&find_bytes(text)?, None)
}

/// The body of each run of words that begins with the first of `words`, and passes its checksum.
fn codes_beginning(words: &[String]) -> Vec<Vec<u8>> {
    let mut codes = Vec::new();
    let mut symbols = String::new();
    for word in words {
        symbols.push_str(word);
        let may_carry_a_level = STARTS_OF_A_LEVEL.iter().any(|start| symbols.starts_with(start));
        if symbols.len() > if may_carry_a_level { MOST_SYMBOLS_WITH_A_LEVEL } else { *SYMBOLS.end() } {
            break;
        }
        if symbols.len() >= *SYMBOLS.start() {
            codes.extend(checked_body(&symbols));
        }
    }
    codes
}

/// The bytes before the checksum, if it holds.
fn checked_body(symbols: &str) -> Option<Vec<u8>> {
    let bytes = BASE32.decode(symbols.as_bytes()).ok()?;
    let (body, &checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(body).to_le_bytes() == checksum).then(|| body.to_vec())
}

fn base(source: Source) -> &'static [u32] {
    match source {
        Source::StandardOptions => &STANDARD_BASE,
        Source::FallingOptions => &FALLING_BASE,
        Source::Fixed(_) | Source::Date(_) | Source::Level | Source::Rush(_) => &[],
    }
}

/// What the player can choose, in the order of the mode's base.
fn values(setup: &Setup) -> Vec<u32> {
    if let GameRules::Falling(rules) = setup.rules {
        return [rules.width, rules.height, rules.start_level, number_of(&Goal::ALL, rules.goal)].map(u32::from).into();
    }
    let Some(options) = setup.options() else { return Vec::new() };
    vec![
        options.duration_seconds,
        options.line_points.into(),
        options.cell_points.into(),
        options.rotate_cost.into(),
        options.swap_cost.into(),
        options.tray_size.into(),
        options.board_size.into(),
        options.connected.into(),
    ]
}

fn parse(body: &[u8], level: Option<Level>) -> Option<Setup> {
    let (&[version, tag, seed @ ..], changes) = body.split_first_chunk::<HEAD_BYTES>()?;
    let mode = Mode::from_tag(tag)?;
    let seed = u32::from_le_bytes(seed);
    let (changes, []) = changes.as_chunks::<3>() else { return None };
    let source = mode.source_in(version)?;
    let mut values = base(source).to_vec();
    for &[high, middle, low] in changes {
        let change = u32::from_be_bytes([0, high, middle, low]);
        let index = (change >> VALUE_BITS) as usize;
        *values.get_mut(index)? = change % (1 << VALUE_BITS);
    }
    let setup = match source {
        Source::StandardOptions => {
            let setup = Setup::standard(standard_options(&values)?, seed);
            let day = setup.day_with_the_same_deal().filter(|_| changes.is_empty());
            Setup { occasion: day.map_or(Occasion::FreePlay, |date| Occasion::DailyMatch(date, Timing::Late)), ..setup }
        }
        Source::FallingOptions => Setup::falling(falling_rules(&values).filter(falling::Rules::is_valid)?, seed),
        Source::Level => {
            let id = LevelId::from_seed(seed)?;
            Setup::of_level(id, level.unwrap_or_else(|| id.level()))
        }
        Source::Date(options) => {
            day::from_seed(seed).map_or(Setup::standard(options, seed), |date| Setup::daily_under(options, date))
        }
        Source::Fixed(rules) | Source::Rush(rules) => Setup::new(mode, GameRules::Puzzle(rules), seed),
    };
    Some(Setup { version, ..setup })
}

fn standard_options(values: &[u32]) -> Option<Options> {
    let &[duration_seconds, line, cell, rotate, swap, tray, board, connected @ (0 | 1)] = values else { return None };
    Some(Options {
        duration_seconds,
        line_points: line.try_into().ok()?,
        cell_points: cell.try_into().ok()?,
        rotate_cost: rotate.try_into().ok()?,
        swap_cost: swap.try_into().ok()?,
        tray_size: tray.try_into().ok()?,
        board_size: board.try_into().ok()?,
        connected: connected == 1,
    })
}

fn falling_rules(values: &[u32]) -> Option<falling::Rules> {
    let &[width, height, start_level, goal] = values else { return None };
    Some(falling::Rules {
        width: width.try_into().ok()?,
        height: height.try_into().ok()?,
        start_level: start_level.try_into().ok()?,
        goal: *Goal::ALL.get(goal as usize)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::tests::{sample_setups, setup_of};
    use jiff::civil::date;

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
        assert_eq!(sample_setups().each_ref().map(encode).to_vec(), codes);
        for (code, setup) in codes.into_iter().zip(sample_setups()) {
            assert_eq!(decode(code), Ok(setup.clone()));
            assert_eq!(decode(&format!(" {}\n", code.to_lowercase().replace('-', " ").replace('0', "o"))), Ok(setup));
        }
    }

    #[test]
    fn every_wrong_dropped_or_swapped_character_is_caught() {
        for code in sample_setups().map(|setup| encode(&setup).replace('-', "").into_bytes()) {
            for at in 0..code.len() {
                let edited = |edit: &dyn Fn(&mut Vec<u8>)| {
                    let mut typo = code.clone();
                    edit(&mut typo);
                    typo
                };
                let mut typos =
                    vec![edited(&|typo| _ = typo.remove(at)), edited(&|typo| typo.swap(at, at.saturating_sub(1)))];
                typos.extend(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ!".map(|wrong| edited(&|typo| typo[at] = wrong)));
                for extra in *b"0Z" {
                    typos.push(edited(&|typo| typo.insert(at, extra)));
                    typos.push(edited(&|typo| typo.push(extra)));
                }
                for typo in typos.into_iter().filter(|typo| *typo != code) {
                    assert_eq!(decode(str::from_utf8(&typo).unwrap()), Err(CodeError::Mistyped));
                }
            }
        }
    }

    #[test]
    fn a_code_is_found_in_whatever_a_chat_program_hands_over() {
        let messages = [
            "\"@\"",
            "`@`",
            "(@)",
            "@.",
            "Code: @",
            "I got 1200 in 5 min on @ 2 days ago - beat it",
            "https://example.org/a-1/#play=@",
            "\u{feff}@\u{200e}\r\n",
            "试试@吧",
            "@ or again @",
            "https://out.example/?url=https%3A%2F%2Fexample.org%2F%23play%3D@&from=chat",
            "https://out.example/?url=example.org%252F%2523play%253D@",
            "<@>",
        ];
        for setup in sample_setups() {
            let code = encode(&setup);
            let full_width = code.chars().map(|char| char::from_u32(u32::from(char) + 0xfee0).unwrap()).collect();
            let mut forms = vec![code.clone(), code.replace('0', "0\u{ad}\u{200e}"), full_width];
            forms.extend(["", "\n", "\u{2212}", "\u{2014}", "\u{fe63}"].map(|dash| code.replace('-', dash)));
            forms.extend(["%20", "+", "%0D%0A", "-\n> ", "\r\nAB> > ", "\n>> "].map(|gap| code.replace('-', gap)));
            for form in forms {
                for message in messages {
                    let text = message.replace('@', &form);
                    assert_eq!(decode(&text), Ok(setup.clone()), "{text}");
                }
            }
        }
    }

    #[test]
    fn long_texts_and_texts_with_two_codes_are_refused() {
        let [first, second, ..] = sample_setups().each_ref().map(encode);
        assert_eq!(decode(&format!("{first} {second}")), Err(CodeError::Several));
        assert!(decode(&format!("{first:é<MAX_CHARS$}")).is_ok());
        assert_eq!(decode(&format!("{first:é<MAX_CHARS$}.")), Err(CodeError::TooLong));
        assert_eq!(decode(""), Err(CodeError::Mistyped));
    }

    #[test]
    fn a_code_carries_its_own_version_and_every_version_so_far_is_playable() {
        for mode in Mode::ALL {
            for version in 0..=mode.version() + 1 {
                let setup = setup_of(mode, 5);
                let mut bytes = to_bytes(&setup);
                bytes[0] = version;
                let is_known = (1..=mode.version()).contains(&version);
                assert_eq!(
                    from_bytes(&bytes, None).ok().map(|read| (read.version, read.seed)),
                    is_known.then_some((version, setup.seed))
                );
            }
        }
        assert!(!Setup::knows_version(0) && !Setup::knows_version(u8::MAX));
    }

    #[test]
    fn a_sound_code_with_unknown_rules_asks_for_a_newer_version() {
        for body in [&[2, 0, 1, 0, 0, 0][..], &[1, 99, 1, 0, 0, 0], &[1, 0, 1, 0, 0, 0, 0x60, 0, 99]] {
            let bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
            assert_eq!(decode(&BASE32.encode(&bytes)), Err(CodeError::Newer));
        }
    }

    #[test]
    fn the_code_of_a_days_match_counts_for_that_day_however_its_sender_played_it() {
        let day = date(2027, 1, 6);
        let [on_time, late] = [day, date(2027, 1, 7)].map(|today| Setup::daily(day).played_on(today));
        assert_eq!((late.mode, late.occasion), (Mode::Standard, Occasion::DailyMatch(day, Timing::Late)));
        for sent in [on_time.clone(), late.clone()] {
            let received = decode(&encode(&sent)).unwrap();
            assert_eq!([6, 8].map(|today| received.played_on(date(2027, 1, today))), [on_time.clone(), late.clone()]);
            assert_eq!(received.played_on(date(2027, 1, 1)).occasion, Occasion::FreePlay);
        }
    }

    #[test]
    fn the_code_of_free_play_stays_free_play_whatever_its_seed_spells() {
        for seed in [20_261_224, 20_261_225, 20_261_226, 58_730_412] {
            let free = Setup::standard(Options::default(), seed);
            assert_eq!(decode(&encode(&free)).map(|setup| setup.played_on(date(2026, 12, 25))), Ok(free));
        }
    }
}
