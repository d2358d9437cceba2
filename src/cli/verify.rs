//! `block-puzzle verify`.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use super::Failure;
use super::terminal::{self, ProgressLine};
use crate::play::Mismatch;
use crate::store::history::{Findings, Flaw, MAIN_FILE, Verifying};
use crate::store::{Directory, Name, Storage, export};
use crate::{text, words};

pub(super) fn print(storage: Arc<dyn Storage>) -> Result<(), Failure> {
    let findings = ProgressLine::new("Verifying").follow(Verifying::new(storage.clone())).map_err(Failure::Store)?;
    if findings.skipped.newer > 0 {
        let records = counted(findings.skipped.newer as u64, "record", "records");
        terminal::warn(&format!("{records} from a newer version cannot be replayed by this one"));
    }
    for error in &findings.skipped.copies {
        terminal::warn(&words::skipped_copy(error));
    }
    let printed = write_findings(&mut BufWriter::new(io::stdout().lock()), &findings);
    // The exit status is the verdict, even if nobody is left to read the lines.
    if findings.flaws.is_empty() && findings.skipped.damage.is_empty() {
        Ok(printed?)
    } else {
        Err(Failure::Other(format!("{} did not verify", storage.locate(&Name::new(Directory::Data, MAIN_FILE)))))
    }
}

fn write_findings(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    for damage in &findings.skipped.damage {
        let file =
            if damage.file == MAIN_FILE { String::new() } else { format!(" of {}", text::printable(&damage.file)) };
        for stretch in &damage.stretches {
            writeln!(out, "damaged: bytes {} to {}{file}", stretch.start, stretch.end - 1)?;
        }
    }
    for (id, flaw) in &findings.flaws {
        writeln!(out, "mismatch: match {}: {}", export::id_text(*id), describe(flaw))?;
    }
    writeln!(
        out,
        "{} replayed, {}, {}",
        counted(findings.matches as u64, "match", "matches"),
        counted(findings.flaws.len() as u64, "mismatch", "mismatches"),
        counted(findings.skipped.damaged_bytes(), "damaged byte", "damaged bytes"),
    )?;
    out.flush()
}

fn describe(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Undecodable => "its actions cannot be decoded".into(),
        Flaw::Mismatch(Mismatch::Refused(error)) => {
            format!("action {} does not replay: {}", error.number, words::clause(&words::refusal(error.refusal)))
        }
        Flaw::Mismatch(Mismatch::Differs { field, recorded, replayed }) => {
            format!("{field} is recorded as {recorded} but replays as {replayed}")
        }
        Flaw::Mismatch(Mismatch::FinalBoard) => "the final board replays differently".into(),
    }
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", text::grouped(count as i64), if count == 1 { one } else { many })
}
