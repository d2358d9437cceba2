//! `block-puzzle history`.

use std::io::{self, BufWriter, Write};

use jiff::tz::TimeZone;

use super::Failure;
use super::args::{Format, Query};
use crate::play::Summary;
use crate::store::{Folders, History, export};
use crate::text;

pub(super) fn print(folders: &Folders, query: &Query) -> Result<(), Failure> {
    let history = History::load(&folders.history(), |_| {})?;
    history.skipped.warnings().iter().for_each(|warning| text::report("warning", warning));

    let player = query.player.as_deref().map(|name| name.trim().to_lowercase());
    let mut summaries = history.entries.iter().map(|entry| &entry.summary).filter(|summary| {
        query.mode.is_none_or(|mode| mode == summary.setup.mode)
            && player.as_ref().is_none_or(|player| *player == summary.ticket.player.to_lowercase())
    });
    let mut out = BufWriter::new(io::stdout().lock());
    match query.format {
        Format::Table => write_table(&mut out, &history, summaries)?,
        Format::Csv => export::write_csv(&mut out, &mut summaries)?,
        Format::Json => export::write_json(&mut out, &mut summaries)?,
    }
    Ok(out.flush()?)
}

fn write_table<'a>(
    out: &mut impl Write,
    history: &History,
    summaries: impl Iterator<Item = &'a Summary>,
) -> io::Result<()> {
    let mut summaries = summaries.peekable();
    if summaries.peek().is_none() {
        return writeln!(
            out,
            "{}",
            if history.entries.is_empty() { "No matches yet." } else { "No match fits the filter." }
        );
    }
    // The name comes last: how wide it prints depends on its script and on the terminal.
    let mut write_row = |[date, mode, time, score, lines, end, note, player]: [&str; 8]| {
        writeln!(out, "{date:<16}  {mode:<8}  {time:>8}  {score:>9}  {lines:>6}  {end:<8}  {note:<8}  {player}")
    };
    write_row(["Date", "Mode", "Duration", "Score", "Lines", "End", "Note", "Player"])?;
    let zone = TimeZone::system();
    for summary in summaries {
        write_row([
            &text::local_time(summary.ticket.started_at_ms, &zone),
            summary.setup.mode.name(),
            &text::clock(summary.played_ms),
            &summary.score.to_string(),
            &summary.lines.to_string(),
            summary.end.name(),
            history.bests.note(summary),
            &text::printable(&summary.ticket.player),
        ])?;
    }
    Ok(())
}
