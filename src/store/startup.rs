//! What a window finds when it opens: the history, and whatever an earlier run left half done.

use super::{Disk, Error, Folders, History, Unfinished, unfinished};

/// The result of looking through the data folder.
#[derive(Debug)]
pub(crate) struct Startup {
    /// The history, or why it cannot be read.
    pub history: Result<History, Error>,
    /// Matches that are not in the history, newest first. Those that have ended only need recording.
    pub unfinished: Vec<Unfinished>,
    /// What to tell the player.
    pub warnings: Vec<String>,
}

impl Startup {
    /// Reads the folder. This takes as long as the history does, so it belongs on a background thread.
    pub(crate) fn read(folders: &Folders, progress: impl FnMut(f32)) -> Self {
        let mut warnings = Vec::new();
        // Journals first: once we hold one, nobody else can record its match behind our reading of the history.
        let mut unfinished = unfinished::claim_all(folders, &mut warnings);
        let history = History::load(&folders.history(), progress);
        if let Ok(history) = &history {
            for recorded in unfinished.extract_if(.., |unfinished| history.has_recorded(unfinished.ticket.id)) {
                recorded.journal.discard(&Disk::default());
            }
        }
        Self { history, unfinished, warnings }
    }
}
