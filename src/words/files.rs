//! What can go wrong with files.

use super::t;
use crate::store::history::{Damage, ImportError, Imported, Skipped};
use crate::store::pictures::Unusable;
use crate::store::settings::{DEFAULT_PLAYER, Settings};
use crate::store::textures::PictureError;
use crate::store::unfinished::{CannotResume, JournalWarning};
use crate::store::{Cause, Error, Operation, Problem, Unsaved};
use crate::text;

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Locked | Cause::NotYet => t!("cause-locked"),
        Cause::Full => t!("cause-browser-full"),
        Cause::Forbidden => t!("cause-browser-forbids"),
        Cause::Wiped => t!("cause-browser-wiped"),
        Cause::ReadOnly => t!("cause-read-only"),
        Cause::NotPlain => t!("cause-not-plain"),
        Cause::TooLarge { limit_kib: kib @ ..1024 } => t!("cause-over-kib", limit = kib),
        Cause::TooLarge { limit_kib } => t!("cause-over-mib", limit = (limit_kib / 1024)),
        Cause::Changed => t!("cause-changed"),
        Cause::System { text, .. } => text.clone(),
    }
}

pub(crate) fn file_error(error: &Error) -> String {
    let cause = cause(&error.cause);
    match error.doing {
        Operation::Read => t!("cannot-read", place = error.place.as_str(), cause = cause),
        Operation::Write => t!("cannot-write", place = error.place.as_str(), cause = cause),
    }
}

pub(crate) fn problem(problem: &Problem) -> String {
    let why = file_error(&problem.error);
    match problem.unsaved {
        Unsaved::Match => t!("unsaved-match", why = why),
        Unsaved::Result => t!("unsaved-result", why = why),
        Unsaved::Removal => t!("unsaved-removal", why = why),
        Unsaved::Assignment => t!("unsaved-renaming", why = why),
        Unsaved::Settings => t!("unsaved-settings", why = why),
        Unsaved::Anything => t!("unsaved-anything", cause = cause(&problem.error.cause)),
    }
}

pub(crate) fn imported(imported: &Imported) -> String {
    let counts = t!("imported", new = imported.new, already = imported.already_there, unreadable = imported.unreadable);
    let name = imported.settings.as_deref().filter(|taken| taken.player != DEFAULT_PLAYER).map(settings_taken);
    [counts].into_iter().chain(name).collect::<Vec<_>>().join(" ")
}

pub(crate) fn settings_taken(settings: &Settings) -> String {
    t!("playing-as", name = text::printable(&settings.player))
}

pub(crate) fn newer_imports(count: usize) -> String {
    t!("import-newer", count = count)
}

pub(crate) fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::NoRecord { place } => t!("import-no-record", place = place.as_str()),
        ImportError::File(error) => file_error(error),
    }
}

/// What to tell the player of a history; nothing if it is whole.
pub(crate) fn skipped(skipped: &Skipped) -> Vec<String> {
    let newer = (skipped.newer > 0).then(|| newer_records(skipped.newer));
    skipped.damage.iter().map(damage).chain(newer).chain(skipped.copies.iter().map(skipped_copy)).collect()
}

pub(crate) fn skipped_copy(error: &Error) -> String {
    t!("history-copy-skipped", why = file_error(error))
}

pub(crate) fn damage(damage: &Damage) -> String {
    let first = damage.stretches.first().map_or(0, |stretch| stretch.start).to_string();
    let places = damage.stretches.len();
    t!("history-damaged", file = damage.file.as_str(), bytes = damage.bytes, places = places, first = first)
}

pub(crate) fn newer_records(count: usize) -> String {
    t!("history-newer", count = count)
}

pub(crate) fn journal_warning(warning: &JournalWarning) -> String {
    match warning {
        JournalWarning::CutShort => t!("journal-cut-short"),
        JournalWarning::Newer { place } => t!("journal-newer", place = place.as_str()),
        JournalWarning::SetAside { place } => t!("journal-set-aside", place = place.as_str()),
        JournalWarning::Failed(error) => t!("cannot-resume", why = file_error(error)),
    }
}

pub(crate) fn cannot_resume(why: &CannotResume) -> String {
    match why {
        CannotResume::Taken => t!("cannot-resume-taken"),
        CannotResume::Failed(error) => t!("cannot-resume", why = file_error(error)),
    }
}

pub(crate) fn picture_error(error: &PictureError) -> String {
    match error {
        PictureError::Missing { name } => t!("picture-missing", name = name.as_str()),
        PictureError::File(error) => file_error(error),
        PictureError::Unusable { place, why } => match why {
            Unusable::UnknownFormat => t!("picture-unknown", place = place.as_str()),
            Unusable::TooManyPixels { megapixels } => {
                t!("picture-too-large", place = place.as_str(), limit = megapixels)
            }
            Unusable::Broken(cause) => t!("picture-broken", place = place.as_str(), cause = cause.as_str()),
        },
    }
}
