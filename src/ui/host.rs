//! What the window needs from the world outside it. `platform` supplies the real one; tests bring their own.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::DroppedFileHandle;
use jiff::ZonedDateTime;

use super::Cue;
use crate::play::{MatchMeta, Origin};
use crate::store::{Cause, Chosen, Saver, Storage};

pub(crate) struct Host {
    pub storage: Arc<dyn Storage>,
    pub saver: Box<dyn Saver>,
    pub files: Arc<dyn Files>,
    pub clock: Box<dyn Clock>,
    pub random: Box<dyn Random>,
    pub workers: Box<dyn Workers>,
    pub speaker: Box<dyn Speaker>,
    pub handset: Box<dyn Handset>,
    /// The locales that the system or the browser asks for, best first.
    pub locales: Vec<String>,
    /// The device's main pointer is a finger.
    pub is_made_for_fingers: bool,
    /// False in phone browsers that have no full screen.
    pub can_fill_screen: bool,
    /// `None` on a desktop.
    pub site: Option<Site>,
}

/// The page that the game is in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    /// The page's URL, for share links.
    pub address: String,
    /// The page was opened from the home screen, where iOS gives it storage apart from the browser's.
    pub is_installed: bool,
    /// The page is in the built-in browser of a chat or social app, where downloads fail.
    pub is_inside_an_app: bool,
}

pub(crate) trait Clock {
    /// The time since some fixed moment. It never goes back, and it goes on while the machine sleeps.
    fn steady(&self) -> Duration;

    /// The date and time where the player is.
    fn local(&self) -> ZonedDateTime;
}

pub(crate) trait Random {
    /// A uniformly random number.
    fn roll(&self) -> u64;

    fn seed(&self) -> u32 {
        self.roll() as u32
    }
}

/// The metadata of a match that starts now.
pub(crate) fn new_meta(clock: &dyn Clock, random: &dyn Random, player: &str, origin: Origin) -> MatchMeta {
    MatchMeta {
        id: random.roll(),
        player: player.into(),
        started_at_ms: clock.local().timestamp().as_millisecond(),
        origin,
    }
}

/// Long work. Each call does a little of it, and says whether there is more.
pub(crate) type Steps = Box<dyn FnMut() -> ControlFlow<()> + Send>;

pub(crate) trait Workers {
    /// Calls `steps` until it breaks, on a thread or between frames. Returns at once.
    fn run(&self, steps: Steps);
}

pub(crate) trait Speaker {
    /// `volume` is from 1 to 100.
    fn play(&mut self, cue: Cue, volume: u8);
}

/// What a phone has beyond its screen and speaker. By default there is none of it.
pub(crate) trait Handset {
    fn can_share(&self) -> bool {
        false
    }

    /// Opens the system's share sheet.
    fn share(&self, _text: &str) {}

    fn can_vibrate(&self) -> bool {
        false
    }

    /// Vibrates and rests by turns, for so many milliseconds each.
    fn vibrate(&self, _pattern_ms: &[u32]) {}

    /// Called in every frame.
    fn keep_screen_on(&self, _is_wanted: bool) {}
}

/// The system has no file dialog to show.
#[derive(Debug)]
pub(crate) struct NoDialog;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FileKind {
    #[default]
    Picture,
    Backup,
}

pub(crate) enum Picked {
    File(Chosen),
    Cancelled,
    NoDialog,
}

/// Takes an answer that may be long in coming.
pub(crate) type Callback<T> = Box<dyn FnOnce(T) + Send>;

/// What a typed path names.
pub(crate) enum Destination {
    Free(PathBuf),
    /// A file that exists.
    Taken(PathBuf),
    NoFolder(PathBuf),
    /// A folder, or nothing at all.
    NoName,
}

/// The player's own files, as opposed to the game's. A method that touches one and takes no [`Callback`] may
/// wait, so it is for workers.
pub(crate) trait Files: Send + Sync {
    fn takes_drops(&self) -> bool;

    /// Whether files have paths. If not, a new file is a download, and only its name is chosen.
    fn has_folders(&self) -> bool;

    fn pick(&self, kind: FileKind, reply: Callback<Picked>);

    fn open_dropped(&self, file: DroppedFileHandle, kind: FileKind, reply: Callback<Picked>);

    /// `None` if the player cancelled.
    fn pick_destination(&self, typed: &str, extension: &str) -> Result<Option<PathBuf>, NoDialog>;

    /// A path for a file of this name, where the player would look for it.
    fn suggest(&self, file_name: &str) -> String;

    fn destination(&self, typed: &str, extension: &str) -> Destination;

    /// Whether two paths lead to one file.
    fn is_same(&self, one: &Path, other: &Path) -> bool;

    fn create(&self, path: &Path) -> Result<Box<dyn NewFile>, Cause>;
}

/// A file being written. The destination is untouched until `keep` is called.
pub(crate) trait NewFile: Write + Send {
    fn keep(self: Box<Self>) -> Result<(), Cause>;
}
