//! `block-puzzle verify`.

use std::io::{self, Write};

use super::Failure;
use crate::store::{Folders, export, history};
use crate::text;

pub(super) fn print(folders: &Folders) -> Result<(), Failure> {
    let path = folders.history();
    let verdict = history::verify(&path)?;
    if verdict.skipped.newer > 0 {
        let count = text::counted(verdict.skipped.newer as i64, "record", "records");
        text::report("warning", &format!("{count} from a newer version cannot be replayed by this one"));
    }
    let damage =
        verdict.skipped.damage.iter().map(|range| format!("damaged: bytes {} to {}", range.start, range.end - 1));
    let mismatches =
        verdict.mismatches.iter().map(|(id, why)| format!("mismatch: match {}: {why}", export::id_text(*id)));
    let total = format!(
        "{} replayed, {}, {}",
        text::counted(verdict.matches as i64, "match", "matches"),
        text::counted(verdict.mismatches.len() as i64, "mismatch", "mismatches"),
        text::counted(verdict.skipped.damaged_bytes() as i64, "damaged byte", "damaged bytes"),
    );
    let mut out = io::stdout().lock();
    let printed = damage.chain(mismatches).chain([total]).try_for_each(|line| writeln!(out, "{line}"));
    // The exit status is the verdict, even if nobody is left to read the lines.
    if verdict.mismatches.is_empty() && verdict.skipped.damage.is_empty() {
        Ok(printed?)
    } else {
        Err(Failure::Other(format!("{} did not verify", path.display())))
    }
}
