//! `block-puzzle history`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::Failure;
use super::args::{HistoryArgs, HistoryFormat};
use super::terminal::{self, ProgressLine};
use crate::play::Summary;
use crate::play::bests::Notes;
use crate::store::Storage;
use crate::store::export::{Exporter, Format};
use crate::store::history::{Loaded, Loading};
use crate::{text, words};

const ROWS_A_BATCH: usize = 1000;

pub(super) fn print(storage: Arc<dyn Storage>, query: &HistoryArgs) -> Result<(), Failure> {
    let loaded = ProgressLine::new("Reading").follow(Loading::new(storage)).map_err(Failure::Store)?;
    for warning in words::skipped(&loaded.history.skipped) {
        terminal::warn(&warning);
    }
    Ok(write_matches(BufWriter::new(io::stdout().lock()), &loaded, query)?)
}

fn write_matches(mut out: impl Write, loaded: &Loaded, query: &HistoryArgs) -> io::Result<()> {
    let Loaded { history, achievements } = loaded;
    let player = query.player.as_deref().map(|name| name.trim().to_lowercase());
    let is_wanted = |summary: &&Summary| {
        query.mode.is_none_or(|mode| mode == summary.setup.mode)
            && player.as_ref().is_none_or(|player| *player == summary.meta.player.to_lowercase())
    };
    let summaries: Vec<_> = history.entries.iter().map(|entry| &entry.summary).filter(is_wanted).collect();
    match query.format {
        HistoryFormat::Table if history.entries.is_empty() => writeln!(out, "No matches yet.")?,
        HistoryFormat::Table if summaries.is_empty() => writeln!(out, "No match fits the filter.")?,
        HistoryFormat::Table => write_table(&mut out, &summaries, &achievements.bests.notes())?,
        HistoryFormat::Csv => export(&mut out, &summaries, Format::Csv)?,
        HistoryFormat::Json => export(&mut out, &summaries, Format::Json)?,
    }
    out.flush()
}

/// Hands `write` a batch at a time. Progress is shown unless the rows themselves go to the terminal.
fn in_batches(summaries: &[&Summary], mut write: impl FnMut(&[&Summary]) -> io::Result<()>) -> io::Result<()> {
    let meter = (!io::stdout().is_terminal()).then(|| ProgressLine::new("Writing"));
    for (number, batch) in summaries.chunks(ROWS_A_BATCH).enumerate() {
        if let Some(meter) = &meter {
            meter.show((number * ROWS_A_BATCH) as f32 / summaries.len() as f32);
        }
        write(batch)?;
    }
    Ok(())
}

fn export(out: &mut impl Write, summaries: &[&Summary], format: Format) -> io::Result<()> {
    let mut exporter = Exporter::to_stream(out, format)?;
    in_batches(summaries, |batch| exporter.write(batch.iter().copied()))?;
    exporter.finish().map(drop)
}

fn write_table(out: &mut impl Write, summaries: &[&Summary], notes: &Notes) -> io::Result<()> {
    // The name comes last: how wide it prints depends on its script and on the terminal.
    let mut write_row = |[date, mode, time, score, lines, end, note, player]: [&str; 8]| {
        writeln!(out, "{date:<16}  {mode:<8}  {time:>8}  {score:>9}  {lines:>6}  {end:<8}  {note:<8}  {player}")
    };
    write_row(["Date", "Mode", "Duration", "Score", "Lines", "End", "Note", "Player"])?;
    let zone = TimeZone::system();
    in_batches(summaries, |batch| {
        for summary in batch {
            write_row([
                &text::local_time(summary.meta.started_at_ms, &zone),
                summary.setup.mode.name(),
                &words::time_played(summary),
                &summary.score.to_string(),
                &summary.lines.to_string(),
                summary.end.name(),
                &notes.of(summary).map(words::note).unwrap_or_default(),
                &text::printable(&summary.meta.player),
            ])?;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::tests::{casual_match, meta, setup_of};
    use crate::play::{Mode, Record};
    use crate::store::tests::Scratch;

    /// For each row of the table, whether it is marked as a best.
    fn marks(scratch: &Scratch) -> Vec<bool> {
        let mut table = Vec::new();
        write_matches(
            &mut table,
            &scratch.load(),
            &HistoryArgs { format: HistoryFormat::Table, player: None, mode: None },
        )
        .unwrap();
        String::from_utf8(table).unwrap().lines().skip(1).map(|row| row.contains(" best ")).collect()
    }

    #[test]
    fn only_the_first_play_of_a_deal_is_marked_even_while_it_is_unfinished() {
        let scratch = Scratch::new();
        let setup = setup_of(Mode::Ten, 3);
        let first = casual_match(setup.clone(), 1);
        scratch.leave_unfinished(meta(1), &first);
        scratch.append(&Record::of(meta(2), &casual_match(setup, 3)));
        assert_eq!(marks(&scratch), [false]);
        scratch.append(&Record::of(meta(1), &first));
        assert_eq!(marks(&scratch), [true, false]);
    }
}
