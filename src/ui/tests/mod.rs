//! The screens, driven as a player would drive them: widgets are found by their accessible names.

mod access;
mod contrast;
mod dragging;
mod falling;
mod history;
mod matches;
mod saving;
mod settings;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Vec2, ViewportCommand, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::sound::Cue;
use super::{App, Launch, host};
use crate::platform::{self, Disk, Folders};
use crate::play::{Action, Family, Match, Record, Setup};
use crate::puzzle::{Move, Options, Position};
use crate::store::{History, Remembered};

/// The smallest size that the screens are laid out for.
const SIZE: Vec2 = vec2(800.0, 600.0);
const PATIENCE: Duration = Duration::from_secs(20);

/// The app in a window that does not exist, with a clock that moves only when told.
struct Window {
    harness: Harness<'static, App>,
    folder: Rc<TempDir>,
    clock: Rc<Cell<Duration>>,
    sounds: Rc<RefCell<Vec<Cue>>>,
}

impl host::Clock for Rc<Cell<Duration>> {
    fn steady(&self) -> Duration {
        self.get()
    }

    fn local(&self) -> jiff::ZonedDateTime {
        static READINGS: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
        let later = Duration::from_millis(READINGS.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
        &jiff::civil::date(2026, 12, 25).to_zoned_datetime(jiff::tz::TimeZone::UTC).unwrap()
            + Duration::from_secs(15 * 3600)
            + later
    }
}

impl host::Speaker for Rc<RefCell<Vec<Cue>>> {
    fn play(&mut self, cue: Cue, _: u8) {
        self.borrow_mut().push(cue);
    }
}

fn standard(seed: u32) -> Setup {
    Setup::standard(Options::default(), seed)
}

fn new_folder() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir().unwrap())
}

impl Window {
    fn at_menu() -> Self {
        Self::open(new_folder(), None)
    }

    fn playing(setup: Setup) -> Self {
        Self::open(new_folder(), Some(setup))
    }

    fn with_settings(toml: &str, setup: Option<Setup>) -> Self {
        let folder = new_folder();
        std::fs::write(folder.path().join("settings.toml"), toml).unwrap();
        Self::open(folder, setup)
    }

    fn open(folder: Rc<TempDir>, setup: Option<Setup>) -> Self {
        let disk = Disk::new(Folders::at(folder.path()));
        let (clock, sounds) = (Rc::new(Cell::new(Duration::ZERO)), Rc::new(RefCell::new(Vec::new())));
        let ((settings, warnings), state) = (crate::store::settings::load(&disk), Remembered::load(&disk));
        let launch = Launch { settings, warnings, setup };
        let host = host::Host {
            clock: Box::new(clock.clone()),
            speaker: Box::new(sounds.clone()),
            ..platform::host(&egui::Context::default(), std::sync::Arc::new(disk), platform::Drops::Work)
        };
        let harness = Harness::builder()
            .with_size(SIZE)
            .build_eframe(|creation| App::new(&creation.egui_ctx, host, state, launch));
        let mut window = Self { harness, folder, clock, sounds };
        window.until(|window| window.harness.state().records.history.is_some());
        window
    }

    /// Ends the app with no chance to close properly, and starts it again.
    fn restart(self) -> Self {
        self.harness.state().records.flush(PATIENCE);
        let folder = self.folder.clone();
        drop(self);
        // The saver's thread lets go of the journals a moment after its handle is dropped.
        let journals = std::fs::read_dir(folder.path())
            .unwrap()
            .flatten()
            .filter_map(|entry| std::fs::File::open(entry.path()).ok());
        journals.for_each(|file| file.lock().unwrap());
        Self::open(folder, None)
    }

    fn folders(&self) -> Disk {
        Disk::new(Folders::at(self.folder.path()))
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// Draws frames until background work has had its effect.
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = std::time::Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "it never happened:\n{:?}", self.harness.root());
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self.settle();
    }

    fn until_shown(&mut self, text: &str) {
        self.until(|window| window.shows(text));
    }

    /// Lets match time pass, with a frame at least every second.
    fn wait(&mut self, mut ms: u64) {
        while ms > 0 {
            self.clock.set(self.clock.get() + Duration::from_millis(ms.min(1000)));
            ms = ms.saturating_sub(1000);
            self.harness.step();
        }
        self.harness.step();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn rect(&self, label: &str) -> Rect {
        self.harness.get_all_by_label_contains(label).next().unwrap().rect()
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press(key);
            self.settle();
        }
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn press(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
    }

    fn release(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, false);
    }

    /// Replaces the text of a field, and leaves the focus in it.
    fn type_into(&mut self, field: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, field).focus();
        self.settle();
        self.key_with(Modifiers::COMMAND, Key::A);
        self.keys(&[Key::Backspace]);
        self.send(Event::Text(text.into()));
    }

    fn lose_focus(&mut self) {
        [true, false].into_iter().for_each(|focused| self.send(Event::WindowFocused(focused)));
    }

    /// Asks the window to close. Returns whether it would.
    fn close(&mut self) -> bool {
        self.harness
            .input_mut()
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
            .events
            .push(egui::ViewportEvent::Close);
        self.harness.step();
        let closes = !self.harness.output().viewport_output[&egui::ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose);
        self.settle();
        closes
    }

    fn played(&self) -> &Match {
        self.harness.state().screens.played().unwrap()
    }

    fn position(&self) -> Position {
        *self.played().game().puzzle().unwrap().position()
    }

    fn actions(&self) -> Vec<Action> {
        self.played().log().iter().map(|timed| timed.action).collect()
    }

    fn recorded(&self) -> History {
        assert_eq!(self.harness.state().records.flush(PATIENCE), [""; 0]);
        crate::work::Work::finish(crate::store::history::Loading::new(std::sync::Arc::new(self.folders())))
            .unwrap()
            .history
    }

    fn finish(&mut self) {
        self.click("Pause");
        self.click("Finish match");
    }

    /// The middle of a slot's piece, and where that point is when the piece lies at (row, col).
    fn drag_points(&self, slot: u8, row: f32, col: f32) -> (Pos2, Pos2) {
        let (board, piece) = (self.harness.get_by_role(Role::Canvas).rect(), self.position().piece(slot).unwrap());
        let pitch = board.width() / self.position().board.size() as f32;
        let middle = vec2(col + piece.width() as f32 / 2.0, row + piece.height() as f32 / 2.0);
        (self.rect(&format!("Piece {}", slot + 1)).center(), board.min + middle * pitch)
    }

    fn drag(&mut self, slot: u8, row: i32, col: i32) {
        let (from, to) = self.drag_points(slot, row as f32, col as f32);
        self.press(from);
        self.release(to);
    }

    /// Drags the first piece that fits to the first place where it does. Returns whether there was one.
    fn drag_any(&mut self) -> bool {
        let position = self.position();
        let found = (0..3).find_map(|slot| Some((slot, position.board.places(position.piece(slot).ok()?).next()?)));
        found.map(|(slot, at)| self.drag(slot, at.row.into(), at.col.into())).is_some()
    }
}

fn placed(slot: u8, row: i8, col: i8) -> Action {
    Action::Puzzle(Move::Place { slot, at: crate::cell::Cell { row, col } })
}

/// A folder whose history holds these matches.
fn folder_with(records: impl IntoIterator<Item = Record>) -> Rc<TempDir> {
    let folder = new_folder();
    for record in records {
        crate::store::history::append(
            &Disk::new(Folders::at(folder.path())),
            &crate::store::history::frame_of(&record),
        )
        .unwrap();
    }
    folder
}
