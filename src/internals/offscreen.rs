//! The whole app with no window: frames are built and tessellated, but not sent to a graphics card.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, CursorIcon, Event, FullOutput, Key, PointerButton, Pos2, RawInput, Rect, Shape, vec2};

use super::matches::{BoardFill, before_the_largest_clear};
use crate::platform::{self, Disk, Drops, Folders};
use crate::play::Origin;
use crate::store::Remembered;
use crate::store::settings::Settings;
use crate::ui::host::{Clock, Host, Speaker};
use crate::ui::{App, Cue, Launch, Opponent};

struct Stopped;

impl Clock for Stopped {
    fn steady(&self) -> Duration {
        Duration::ZERO
    }

    fn local(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::now()
    }
}

struct Silent;

impl Speaker for Silent {
    fn play(&mut self, _: Cue, _: u8) {}
}

/// The app at its default size on a 240 Hz screen, silent, with the match's clock stopped.
pub struct Offscreen {
    ctx: Context,
    app: App,
}

impl Offscreen {
    /// Opens the menu, with the files in `folder`.
    pub fn open(folder: &Path) -> Self {
        let ctx = Context::default();
        let launch = Launch { settings: Settings::default(), warnings: Vec::new(), wanted: None };
        let real = platform::host(&ctx, Arc::new(Disk::new(Folders::at(folder))), Drops::Work);
        let host = Host { clock: Box::new(Stopped), speaker: Box::new(Silent), locales: Vec::new(), ..real };
        Self { app: App::new(&ctx, host, Remembered::default(), launch), ctx }
    }

    /// Opens a match in which the key 1, and then Enter, make the largest clear that there is.
    pub fn set_up_the_largest_clear(&mut self, besides: BoardFill) {
        self.app.open_match(before_the_largest_clear(besides), Origin::Window, Opponent::Nobody);
    }

    fn build(&mut self, events: Vec<Event>) -> FullOutput {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 720.0))),
            predicted_dt: 1.0 / 240.0,
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.tick(ui);
            self.app.draw(ui);
        });
        output.textures_delta.clear();
        output
    }

    /// Builds and tessellates one frame. Returns whether a piece is being dragged in it.
    pub fn frame(&mut self, events: Vec<Event>) -> bool {
        let output = self.build(events);
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.platform_output.cursor_icon == CursorIcon::Grabbing
    }

    /// Draws frames until a text that starts with `text` is on screen, and returns its middle.
    pub fn wait_for(&mut self, text: &str) -> Pos2 {
        let middle = |shape: &Shape| match shape {
            Shape::Text(shape) if shape.galley.text().starts_with(text) => Some(shape.visual_bounding_rect().center()),
            _ => None,
        };
        let found =
            (0..100_000).find_map(|_| self.build(Vec::new()).shapes.iter().find_map(|clipped| middle(&clipped.shape)));
        found.unwrap_or_else(|| panic!("{text:?} never appeared"))
    }

    /// Presses and releases a key, in one frame.
    pub fn press(&mut self, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() };
        self.frame(vec![event(true), event(false)]);
    }

    /// Presses or releases the mouse's button, in one frame.
    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.frame(vec![Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        }]);
    }

    /// Waits for `text`, and clicks it.
    pub fn click(&mut self, text: &str) {
        let pos = self.wait_for(text);
        self.button(pos, true);
        self.button(pos, false);
    }
}
