//! `block-puzzle import`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use super::terminal::{self, ProgressLine};
use crate::store::history::{Examining, FileOwner, ImportError, Imported, Importing};
use crate::store::settings::{self, SettingKey};
use crate::store::{Chosen, Storage};
use crate::text::{grouped, printable};
use crate::work::Work;
use crate::{platform, words};

/// A file that fails does not keep the others out.
pub(super) fn import(storage: Arc<dyn Storage>, paths: &[PathBuf]) -> Result<(), Failure> {
    let mut has_failed = false;
    for path in paths {
        let chosen = platform::choose(path);
        let place = printable(&chosen.place);
        match import_one(&storage, chosen) {
            Ok(imported) => report(&place, &imported),
            Err(error) => {
                terminal::error(&words::clause(&words::import_error(&error)));
                has_failed = true;
            }
        }
    }
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

/// The command cannot ask the player, so the file's name and settings are taken only if the game was never used.
fn import_one(storage: &Arc<dyn Storage>, chosen: Chosen) -> Result<Imported, ImportError> {
    let incoming = ProgressLine::new("Importing").follow(Examining::new(storage.clone(), chosen)?)?;
    let (before, complaints) = settings::load(&**storage);
    let whose = incoming.obvious_owner(&before).filter(|_| complaints.is_empty()).unwrap_or(FileOwner::AsNamed);
    let mut imported = Importing::new(storage.clone(), incoming, whose, &before).finish().map_err(ImportError::File)?;
    imported.settings.take_if(|taken| **taken == before);
    if let Some(taken) = &imported.settings {
        let keys: Vec<_> = SettingKey::all().collect();
        settings::save(&**storage, taken, &keys, words::setting_comment, &mut Vec::new()).map_err(ImportError::File)?;
    }
    Ok(imported)
}

fn report(place: &str, imported: &Imported) {
    let [new, already_there, unreadable] =
        [imported.new, imported.already_there, imported.unreadable].map(|count| grouped(count as i64));
    // The remaining files are imported even if nobody is left to read this.
    let _ = writeln!(io::stdout(), "{place}: {new} new, {already_there} already there, {unreadable} unreadable");
    if let Some(taken) = &imported.settings {
        terminal::note(&words::settings_taken(taken));
    }
    if imported.newer > 0 {
        terminal::warn(&words::newer_imports(imported.newer));
    }
}
