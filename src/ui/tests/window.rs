//! The app in a window that does not exist, and the hands that play it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::epaint::TextShape;
use egui::{Shape, TouchPhase, ViewportCommand, ViewportId};
use egui_kittest::Harness;

use super::*;
use crate::language::Language;
use crate::play::challenge::Invitation;
use crate::puzzle::Position;
use crate::store::{self, History, Remembered};
use crate::ui::{App, Launch};

const USUAL_SIZE: Vec2 = vec2(1000.0, 720.0);
/// For the saver's thread, on a machine that is busy.
const PATIENCE: Duration = Duration::from_secs(60);
/// A frame to take in an input, one to show what came of it, and one for a dialog to take the focus.
const FRAMES_TO_SETTLE: usize = 3;

pub(super) struct Window {
    pub harness: Harness<'static, App>,
    pub world: Rc<World>,
    /// In pixels.
    pub size: Vec2,
}

/// Opening and closing.
impl Window {
    pub(super) fn at_menu() -> Self {
        Self::open(World::new(), None)
    }

    /// With the count-in over, and the clock at zero.
    pub(super) fn playing(setup: Setup) -> Self {
        Self::playing_in(World::new(), setup)
    }

    pub(super) fn playing_in(world: Rc<World>, setup: Setup) -> Self {
        let mut window = Self::open(world, Some(setup));
        window.sit_out_the_count_in();
        window
    }

    pub(super) fn at_history(records: impl IntoIterator<Item = Record>) -> Self {
        let mut window = Self::open(World::with_history(records), None);
        window.open_all_matches();
        window
    }

    pub(super) fn open(world: Rc<World>, setup: Option<Setup>) -> Self {
        Self::launch(world, setup.map(Invitation::Code))
    }

    pub(super) fn launch(world: Rc<World>, wanted: Option<Invitation>) -> Self {
        let (settings, warnings) = store::settings::load(&world.folder.disk);
        let remembered = Remembered::load(&world.folder.disk);
        let launch = Launch { settings, warnings, wanted };
        let builder = Harness::builder().with_size(USUAL_SIZE);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, world.host(), remembered, launch));
        let mut window = Self { harness, world, size: USUAL_SIZE };
        window.settle();
        window
    }

    pub(super) fn begin(&mut self, current: Match) {
        let opponent = crate::ui::Opponent::in_setup(current.setup());
        self.harness.state_mut().open_match(current, Origin::Window, opponent);
    }

    pub(super) fn sized(mut self, size: Vec2) -> Self {
        self.size = size;
        self.settle();
        self
    }

    /// Changes the language wherever the game is, with a frame to measure the new texts and one to place them.
    pub(super) fn switch_to(&mut self, language: Language) {
        self.harness.state_mut().settings.language = Some(language);
        self.frames(2);
        // A dialog under a new heading is measured afresh.
        if self.harness.query_by_role(Role::Dialog).is_some() {
            self.frames(FRAMES_TO_SETTLE);
        }
    }

    /// Ends the app with no chance to close properly, and returns what it leaves behind.
    pub(super) fn kill(self) -> Rc<World> {
        self.world.work.take();
        self.world
    }

    pub(super) fn restart(self) -> Self {
        Self::open(self.kill(), None)
    }

    /// Asks the window to close. Returns whether it would.
    pub(super) fn close(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.frame([]);
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        let closes = !commands.contains(&ViewportCommand::CancelClose);
        self.settle();
        closes
    }
}

/// Time.
impl Window {
    /// One frame, a quarter of a second after the last, with these events in it. Background work stands still.
    pub(super) fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.set_size(self.size / self.harness.ctx.zoom_factor());
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// The same, but only 60 ms after the last.
    pub(super) fn quick_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.06);
        self.frame(events);
        self.harness.input_mut().time = None;
    }

    pub(super) fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame([]);
        }
    }

    /// Draws frames, saves and works until nothing is left to do.
    pub(super) fn settle(&mut self) {
        loop {
            self.frame([]);
            assert!(self.harness.state().host.saver.flush(PATIENCE));
            self.frames(FRAMES_TO_SETTLE - 1);
            if !self.world.do_work() {
                return;
            }
        }
    }

    /// Lets time pass, with a frame at least every second.
    pub(super) fn wait(&mut self, mut ms: u64) {
        while ms > 0 {
            self.sleep(Duration::from_millis(ms.min(1000)));
            ms = ms.saturating_sub(1000);
        }
        self.settle();
    }

    /// Lets time pass with no frame until its end.
    pub(super) fn sleep(&mut self, time: Duration) {
        self.world.clock.set(self.world.clock.get() + time);
        self.frame([]);
    }

    pub(super) fn sit_out_the_count_in(&mut self) {
        while self.shows("Get ready") {
            self.wait(700);
        }
        self.world.sounds.take();
    }

    /// How long the app would wait for its next frame if left alone.
    pub(super) fn next_frame(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }
}

/// Looking.
impl Window {
    pub(super) fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub(super) fn assert_shows(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.shows(text), "{text:?} is not among {:#?}", self.labels());
        }
    }

    fn labels(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.filter(|node| node.role() != Role::TextRun).filter_map(|node| node.label().or(node.value())).collect()
    }

    #[track_caller]
    pub(super) fn rect(&self, label: &str) -> Rect {
        self.assert_shows(&[label]);
        self.harness.get_all_by_label_contains(label).next().unwrap().rect()
    }

    pub(super) fn is_focused(&self, label: &str) -> bool {
        self.harness.get_by_label(label).is_focused()
    }

    pub(super) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Where this very text is painted.
    pub(super) fn painted(&self, text: &str) -> Option<&TextShape> {
        self.shapes().find_map(|shape| match shape {
            Shape::Text(shape) if shape.galley.text() == text => Some(shape),
            _ => None,
        })
    }

    pub(super) fn played(&self) -> &Match {
        self.harness.state().screens.current_match().unwrap()
    }

    pub(super) fn position(&self) -> Position {
        *self.played().game().puzzle().unwrap().position()
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        self.played().log().iter().map(|timed| timed.action).collect()
    }

    pub(super) fn recorded(&self) -> History {
        self.world.folder.history()
    }

    pub(super) fn sounds(&self) -> Vec<Cue> {
        self.world.sounds.borrow().clone()
    }
}

pub(super) fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub(super) fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// Keys, the mouse and fingers.
impl Window {
    pub(super) fn send(&mut self, event: Event) {
        self.frame([event]);
        self.settle();
    }

    /// Scrolls to a control, and clicks it.
    #[track_caller]
    pub(super) fn click(&mut self, label: &str) {
        self.assert_shows(&[label]);
        let is_control = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != Role::Label;
        self.harness.get_all_by_label(label).rfind(is_control).unwrap().scroll_to_me();
        self.frames(FRAMES_TO_SETTLE);
        let control = self.harness.get_all_by_label(label).rfind(is_control).unwrap();
        // What a notice covers is still there for the keyboard.
        let layer = self.harness.ctx.layer_id_at(control.rect().center() / self.harness.ctx.zoom_factor());
        if layer.is_some_and(|layer| layer.order == egui::Order::Middle) {
            control.click_accesskit()
        } else {
            control.click()
        }
        self.settle();
    }

    /// Clicks something that opens a list, a dialog or a screen, and then something in that.
    pub(super) fn choose(&mut self, opener: &str, option: &str) {
        self.click(opener);
        self.click(option);
    }

    pub(super) fn focus(&mut self, label: &str) {
        self.harness.get_by_label(label).focus();
        self.settle();
    }

    pub(super) fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key_with(Modifiers::NONE, key);
        }
    }

    pub(super) fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Holds a key for long enough that the system repeats it.
    pub(super) fn hold(&mut self, key: Key) {
        for _ in 0..8 {
            self.send(key_event(key, true));
        }
        self.send(key_event(key, false));
    }

    /// Replaces the text of a field, and leaves the focus in it.
    pub(super) fn type_into(&mut self, field: &str, text: &str) {
        let is_field =
            |node: &egui_kittest::Node<'_>| matches!(node.accesskit_node().role(), Role::TextInput | Role::NumberInput);
        self.harness.get_all_by_label(field).find(is_field).unwrap().focus();
        self.settle();
        self.key_with(Modifiers::COMMAND, Key::A);
        self.keys(&[Key::Backspace]);
        self.send(Event::Text(text.into()));
    }

    pub(super) fn press(&mut self, at: Pos2) {
        self.frame([Event::PointerMoved(at)]);
        self.send(button_event(at, true));
    }

    pub(super) fn release(&mut self, at: Pos2) {
        self.frame([Event::PointerMoved(at)]);
        self.send(button_event(at, false));
    }

    /// The events that a window sends for the first finger: its own, and a mouse's.
    pub(super) fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        let as_a_mouse = match phase {
            TouchPhase::Start => vec![Event::PointerMoved(pos), button_event(pos, true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => vec![button_event(pos, false), Event::PointerGone],
            TouchPhase::Cancel => vec![Event::PointerGone],
        };
        self.frame([finger_event(0, phase, pos)].into_iter().chain(as_a_mouse));
    }

    /// What a browser sends for a further finger: its own event, and a mouse's at the place of the `first`.
    pub(super) fn touch_also(&mut self, finger: u64, phase: TouchPhase, pos: Pos2, first: Pos2) {
        let as_a_mouse = match phase {
            TouchPhase::Start => vec![button_event(first, true)],
            TouchPhase::Move => vec![Event::PointerMoved(first)],
            TouchPhase::End => {
                self.frame([button_event(pos, false)]);
                vec![button_event(first, false), Event::PointerGone]
            }
            TouchPhase::Cancel => vec![],
        };
        self.frame(as_a_mouse.into_iter().chain([finger_event(finger, phase, pos)]));
    }

    pub(super) fn tap(&mut self, at: Pos2) {
        self.touch(TouchPhase::Start, at);
        self.touch(TouchPhase::End, at);
        self.settle();
    }

    /// Drops one of the world's files on the window.
    pub(super) fn drop_file(&mut self, file: &str) {
        let dropped = Arc::new(Dropped(self.world.folder.path(file)));
        self.harness.input_mut().dropped_files.push(dropped);
        self.settle();
    }

    pub(super) fn lose_focus(&mut self) {
        self.send(Event::WindowFocused(true));
        self.send(Event::WindowFocused(false));
        self.wait(1000);
        self.send(Event::WindowFocused(true));
    }
}

pub(super) fn finger_event(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: egui::TouchDeviceId(0), id: egui::TouchId(finger), phase, pos, force: None }
}

/// Playing.
impl Window {
    /// From the menu, by way of its sheet. `size` is such as "10×10".
    pub(super) fn play_classic(&mut self, size: &str) {
        self.choose("Classic", size);
        self.click(&format!("Play Classic {size}"));
    }

    /// From the menu. An empty history has no table.
    pub(super) fn open_all_matches(&mut self) {
        self.click("History");
        if self.shows("All matches and backups") {
            self.click("All matches and backups");
        }
    }

    pub(super) fn finish(&mut self) {
        for label in ["Pause", "Finish match", "Finish now"] {
            self.click(label);
        }
    }

    pub(super) fn board(&self) -> Rect {
        self.harness.get_by_role(Role::Canvas).rect()
    }

    /// The side of a cell.
    pub(super) fn pitch(&self) -> f32 {
        self.board().width() / self.position().board.size() as f32
    }

    /// The middle of a slot's piece, and where that point is when the piece lies at (row, col).
    pub(super) fn drag_points(&self, slot: u8, row: f32, col: f32) -> (Pos2, Pos2) {
        let piece = self.position().piece(slot).unwrap();
        let middle = vec2(col + piece.width() as f32 / 2.0, row + piece.height() as f32 / 2.0);
        let name = format!("Piece {}", slot + 1);
        let is_slot = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() == Role::Image;
        let from = self.harness.get_all_by_label_contains(&name).find(is_slot).unwrap().rect().center();
        (from, self.board().min + middle * self.pitch())
    }

    pub(super) fn drag(&mut self, slot: u8, row: i8, col: i8) {
        let (from, to) = self.drag_points(slot, row.into(), col.into());
        self.press(from);
        self.release(to);
    }

    /// Drags the first piece that fits to the first place where it does. Returns whether there was one.
    pub(super) fn drag_any(&mut self) -> bool {
        let position = self.position();
        let found = (0..3).find_map(|slot| Some((slot, position.board.places(position.piece(slot).ok()?).next()?)));
        let Some((slot, at)) = found else { return false };
        self.drag(slot, at.row, at.col);
        true
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
