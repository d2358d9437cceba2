//! The list of matches as CSV or JSON. A player's name stays text in a spreadsheet and in a terminal.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::play::{Summary, code};
use crate::text;

/// The fields of [`Row`], in order; an empty CSV still has its header.
const COLUMNS: [&str; 14] = [
    "id",
    "player",
    "mode",
    "rules",
    "started_at",
    "played_ms",
    "score",
    "lines",
    "pieces",
    "seed",
    "end",
    "assisted",
    "origin",
    "code",
];

#[derive(Serialize)]
struct Row {
    id: String,
    player: String,
    mode: &'static str,
    rules: String,
    started_at: String,
    played_ms: u64,
    score: i64,
    lines: u32,
    pieces: u32,
    seed: u32,
    end: &'static str,
    assisted: bool,
    origin: &'static str,
    code: String,
}

impl Row {
    fn of(summary: &Summary) -> Self {
        Self {
            id: id_text(summary.ticket.id),
            player: summary.ticket.player.to_string(),
            mode: summary.setup.mode.name(),
            rules: summary.setup.rules_text(),
            started_at: format!("{:.3}", text::timestamp(summary.ticket.started_at_ms)),
            played_ms: summary.played_ms,
            score: summary.score,
            lines: summary.lines,
            pieces: summary.pieces,
            seed: summary.setup.seed,
            end: summary.end.name(),
            assisted: summary.assisted,
            origin: summary.ticket.origin.name(),
            code: code::encode(summary.setup),
        }
    }
}

/// A match id as it is shown. The letter keeps a spreadsheet from reading `12e45…` as a number.
pub(crate) fn id_text(id: u64) -> String {
    format!("m{id:016x}")
}

/// Writes a header row and a row for each match.
pub(crate) fn write_csv(out: &mut dyn Write, summaries: &mut dyn Iterator<Item = &Summary>) -> io::Result<()> {
    // A closed pipe must keep its kind, which the crate's own conversion hides.
    let plain = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    writer.write_record(COLUMNS).map_err(plain)?;
    for summary in summaries {
        writer
            .serialize(Row { player: spreadsheet_text(&summary.ticket.player), ..Row::of(summary) })
            .map_err(plain)?;
    }
    writer.flush()
}

/// Writes one array, a match a line.
pub(crate) fn write_json(out: &mut dyn Write, summaries: &mut dyn Iterator<Item = &Summary>) -> io::Result<()> {
    out.write_all(b"[")?;
    let mut separator = "";
    for summary in summaries {
        write!(out, "{separator}\n{}", text::safe_json(&Row::of(summary)))?;
        separator = ",";
    }
    out.write_all(if separator.is_empty() { b"]\n" } else { b"\n]\n" })
}

/// Puts an apostrophe before whatever a spreadsheet could take for the start of a formula.
/// That includes one after a semicolon, where many locales split cells.
fn spreadsheet_text(name: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|char: char| char.is_whitespace() || char == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text::printable(name).split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The file that a typed path names, with `~` as the home folder.
///
/// It always has the right ending, which also keeps a slip from naming one of the game's own files.
pub(crate) fn target(typed: &str, extension: &str, home: Option<PathBuf>) -> PathBuf {
    let typed = Path::new(typed.trim());
    let path = match (typed.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => std::path::absolute(typed).unwrap_or_else(|_| typed.into()),
    };
    // A folder stays as it is, and writing to it is refused.
    let is_whole = path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
    if is_whole { path } else { path.with_added_extension(extension) }
}
