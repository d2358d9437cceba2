//! A host in which nothing happens by itself: the clock, the dice and background work all obey the test.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::DroppedFileHandle;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, ZonedDateTime};

use crate::platform::{self, DesktopFiles, Drops, SaverThread};
use crate::play::Record;
use crate::store::Cause;
use crate::store::tests::Scratch;
use crate::ui::Cue;
use crate::ui::host::{
    Callback, Clock, Destination, FileKind, Files, Handset, Host, NewFile, NoDialog, Picked, Random, Site, Speaker,
    Steps, Workers,
};

/// It outlasts a window, as a computer does. Its day begins at 15:00 on 25 December 2026.
pub(super) struct World {
    pub folder: Scratch,
    pub clock: Cell<Duration>,
    pub locale: Cell<&'static str>,
    pub is_a_phone: Cell<bool>,
    pub site: RefCell<Option<Site>>,
    /// How far the calendar has been set forward, or back.
    pub clock_error: Cell<SignedDuration>,
    pub sounds: RefCell<Vec<Cue>>,
    pub vibrations: RefCell<Vec<Vec<u32>>>,
    pub shared: RefCell<Vec<String>>,
    pub is_screen_kept_on: Cell<bool>,
    pub work: RefCell<Vec<Steps>>,
    rolls: Cell<u64>,
}

impl World {
    pub(super) fn new() -> Rc<Self> {
        let folder = Scratch::new();
        Rc::new(Self {
            folder,
            clock: Cell::default(),
            locale: Cell::new("en"),
            is_a_phone: Cell::default(),
            site: RefCell::default(),
            clock_error: Cell::default(),
            sounds: RefCell::default(),
            vibrations: RefCell::default(),
            shared: RefCell::default(),
            is_screen_kept_on: Cell::default(),
            work: RefCell::default(),
            rolls: Cell::new(100),
        })
    }

    pub(super) fn with_history(records: impl IntoIterator<Item = Record>) -> Rc<Self> {
        let world = Self::new();
        for record in records {
            world.folder.append(&record);
        }
        world
    }

    pub(super) fn with_settings(toml: &str) -> Rc<Self> {
        let world = Self::new();
        world.folder.write("settings.toml", toml);
        world
    }

    pub(super) fn host(self: &Rc<Self>) -> Host {
        Host {
            storage: self.folder.storage(),
            saver: Box::new(SaverThread::start(self.folder.storage(), || {})),
            files: Arc::new(WithoutDialogs(DesktopFiles { drops: Drops::Ignored })),
            clock: Box::new(self.clone()),
            random: Box::new(self.clone()),
            workers: Box::new(self.clone()),
            speaker: Box::new(self.clone()),
            handset: Box::new(self.clone()),
            locales: vec![self.locale.get().into()],
            is_made_for_fingers: self.is_a_phone.get(),
            can_fill_screen: true,
            site: self.site.borrow().clone(),
        }
    }

    /// Does all the background work. Returns whether there was any.
    pub(super) fn do_work(&self) -> bool {
        let waiting = self.work.take();
        let was_any = !waiting.is_empty();
        for mut steps in waiting {
            while steps().is_continue() {}
        }
        was_any
    }
}

impl Clock for Rc<World> {
    fn steady(&self) -> Duration {
        self.clock.get()
    }

    fn local(&self) -> ZonedDateTime {
        let start = jiff::civil::date(2026, 12, 25).at(15, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap();
        // Every match takes a roll, so no two begin in the same millisecond.
        &(&start + self.clock_error.get()) + (self.clock.get() + Duration::from_millis(self.rolls.get()))
    }
}

impl Random for Rc<World> {
    fn roll(&self) -> u64 {
        self.rolls.replace(self.rolls.get() + 1)
    }
}

impl Workers for Rc<World> {
    fn run(&self, steps: Steps) {
        self.work.borrow_mut().push(steps);
    }
}

impl Speaker for Rc<World> {
    fn play(&mut self, cue: Cue, _: u8) {
        self.sounds.borrow_mut().push(cue);
    }
}

impl Handset for Rc<World> {
    fn can_share(&self) -> bool {
        self.is_a_phone.get()
    }

    fn share(&self, text: &str) {
        self.shared.borrow_mut().push(text.into());
    }

    fn can_vibrate(&self) -> bool {
        self.is_a_phone.get()
    }

    fn vibrate(&self, pattern_ms: &[u32]) {
        self.vibrations.borrow_mut().push(pattern_ms.into());
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        self.is_screen_kept_on.set(is_wanted);
    }
}

/// Real files, on a desktop that has no file dialog.
struct WithoutDialogs(DesktopFiles);

impl Files for WithoutDialogs {
    fn takes_drops(&self) -> bool {
        self.0.takes_drops()
    }

    fn has_folders(&self) -> bool {
        true
    }

    fn pick(&self, _: FileKind, reply: Callback<Picked>) {
        reply(Picked::NoDialog);
    }

    fn open_dropped(&self, file: DroppedFileHandle, _: FileKind, reply: Callback<Picked>) {
        reply(Picked::File(platform::choose(file.path())));
    }

    fn pick_destination(&self, _: &str, _: &str) -> Result<Option<PathBuf>, NoDialog> {
        Err(NoDialog)
    }

    fn suggest(&self, file_name: &str) -> String {
        format!("/no such folder/{file_name}")
    }

    fn destination(&self, typed: &str, extension: &str) -> Destination {
        self.0.destination(typed, extension)
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        self.0.is_same(one, other)
    }

    fn create(&self, path: &Path) -> Result<Box<dyn NewFile>, Cause> {
        self.0.create(path)
    }
}
