//! `block-puzzle import`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use super::terminal::{self, Meter};
use crate::store::Storage;
use crate::store::history::{Imported, Importing};
use crate::text::{grouped, printable};
use crate::{platform, words};

/// A file that fails does not keep the others out.
pub(super) fn import(storage: Arc<dyn Storage>, paths: &[PathBuf]) -> Result<(), Failure> {
    let mut has_failed = false;
    for path in paths {
        let chosen = platform::choose(path);
        let place = printable(&chosen.place);
        let outcome = Importing::new(storage.clone(), chosen).and_then(|work| Meter::new("Importing").follow(work));
        match outcome {
            Ok(imported) => report(&place, imported),
            Err(error) => {
                terminal::error(&words::clause(&words::import_error(&error)));
                has_failed = true;
            }
        }
    }
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

fn report(place: &str, imported: Imported) {
    let [new, already_there, unreadable] =
        [imported.new, imported.already_there, imported.unreadable].map(|count| grouped(count as i64));
    // The remaining files are imported even if nobody is left to read this.
    let _ = writeln!(io::stdout(), "{place}: {new} new, {already_there} already there, {unreadable} unreadable");
    if imported.newer > 0 {
        terminal::warn(&words::newer_imports(imported.newer));
    }
}
