//! The list of matches as CSV or JSON. A player's name stays text in a spreadsheet and in a terminal.

use std::io::{self, Write};

use serde::Serialize;

use crate::play::{Mode, Summary, code};
use crate::text;

/// The fields of [`Row`], in order; an empty CSV still has its header.
const CSV_HEADER: &str = "id,player,mode,rules,started_at,played_ms,score,lines,pieces,seed,end,assisted,origin,code\n";
/// Without this, Excel takes a CSV file to be in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Csv,
    Json,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }
}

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
    /// Only in JSON, since every row of a CSV must have the same columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<RivalsResult>,
    /// A rated puzzle's rating, also only in JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u16>,
    /// A duel's scores by seat, also only in JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<[i64; 2]>,
}

#[derive(Serialize)]
struct RivalsResult {
    number: u8,
    score: i64,
}

impl Row {
    fn of(summary: &Summary) -> Self {
        let rival = summary.setup.rival().zip(summary.opponents_score);
        Self {
            id: id_text(summary.meta.id),
            player: summary.meta.player.to_string(),
            mode: summary.setup.mode.name(),
            rules: summary.setup.rules_text(),
            started_at: format!("{:.3}", text::timestamp(summary.meta.started_at_ms)),
            played_ms: summary.played_ms,
            score: summary.score,
            lines: summary.lines,
            pieces: summary.pieces,
            seed: summary.setup.seed,
            end: summary.end.name(),
            assisted: summary.assisted,
            origin: summary.meta.origin.name(),
            code: code::encode(&summary.setup),
            rival: rival.map(|(rival, score)| RivalsResult { number: rival.number(), score }),
            rating: summary.setup.occasion.puzzle_rating(),
            scores: summary
                .opponents_score
                .filter(|_| summary.setup.mode == Mode::Duel)
                .map(|theirs| [summary.score, theirs]),
        }
    }
}

/// A match id as it is shown. The letter keeps a spreadsheet from reading `12e45…` as a number.
pub(crate) fn id_text(id: u64) -> String {
    format!("m{id:016x}")
}

/// Writes matches a batch at a time, so that a long list is never in memory as text.
pub(crate) struct Exporter<W> {
    out: W,
    format: Format,
    rows: usize,
}

impl<W: Write> Exporter<W> {
    /// Begins the output of a command, for other programs to read.
    pub(crate) fn to_stream(mut out: W, format: Format) -> io::Result<Self> {
        let opening = match format {
            Format::Csv => CSV_HEADER,
            Format::Json => "[",
        };
        out.write_all(opening.as_bytes())?;
        Ok(Self { out, format, rows: 0 })
    }

    /// Begins a file that a player may open in a spreadsheet.
    pub(crate) fn to_file(mut out: W, format: Format) -> io::Result<Self> {
        if format == Format::Csv {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        Self::to_stream(out, format)
    }

    pub(crate) fn write<'a>(&mut self, summaries: impl IntoIterator<Item = &'a Summary>) -> io::Result<()> {
        let mut bytes = Vec::new();
        match self.format {
            Format::Csv => {
                let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(&mut bytes);
                for summary in summaries {
                    let player = spreadsheet_text(&summary.meta.player);
                    writer.serialize(Row { player, rival: None, rating: None, scores: None, ..Row::of(summary) })?;
                    self.rows += 1;
                }
            }
            Format::Json => {
                for summary in summaries {
                    let separator = if self.rows == 0 { "" } else { "," };
                    write!(bytes, "{separator}\n{}", text::safe_json(&Row::of(summary)))?;
                    self.rows += 1;
                }
            }
        }
        self.out.write_all(&bytes)
    }

    pub(crate) fn finish(mut self) -> io::Result<W> {
        let closing = match (self.format, self.rows) {
            (Format::Csv, _) => "",
            (Format::Json, 0) => "]\n",
            (Format::Json, _) => "\n]\n",
        };
        self.out.write_all(closing.as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }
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
