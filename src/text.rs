//! Numbers, times and names as text, for the window and the terminal alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// Whether a terminal would act on the character, or reorder the text after it, instead of showing it.
pub(crate) fn is_control(char: char) -> bool {
    char.is_control() || matches!(char, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each control character replaced by a visible mark.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// The start of a text that may be very long, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(48).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// One line of JSON with every control character escaped, not only those that JSON insists on.
pub(crate) fn safe_json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("plain data always encodes");
    if json.bytes().all(|byte| byte < 0x7f) {
        return json;
    }
    json.chars()
        .map(|char| if is_control(char) { format!("\\u{:04x}", u32::from(char)) } else { char.into() })
        .collect()
}

/// `4:05`, or `1:04:05` from an hour on. Part of a second is dropped.
pub(crate) fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

/// `1:05.27`, for races.
pub(crate) fn fine_clock(ms: u64) -> String {
    format!("{}.{:02}", clock(ms), ms % 1000 / 10)
}

/// `−12,345`.
pub(crate) fn grouped(number: i64) -> String {
    let mut digits = number.unsigned_abs().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    if number < 0 { format!("−{digits}") } else { digits }
}

/// The instant so many milliseconds after 1970 began; that start itself if there is no such date.
pub(crate) fn timestamp(ms: i64) -> Timestamp {
    Timestamp::from_millisecond(ms).unwrap_or_default()
}

/// `2026-12-25 14:30` in `zone`.
pub(crate) fn local_time(ms: i64, zone: &TimeZone) -> String {
    zone.to_datetime(timestamp(ms)).strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times() {
        assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
        assert_eq!([59_999, 300_000, 3_845_000].map(clock), ["0:59", "5:00", "1:04:05"]);
        assert_eq!(fine_clock(65_279), "1:05.27");
        assert_eq!(local_time(1_798_239_600_000, &TimeZone::fixed(jiff::tz::offset(2))), "2026-12-26 01:00");
    }
}
