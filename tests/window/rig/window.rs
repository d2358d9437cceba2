//! The running game: what it shows, and the keyboard and mouse that play it.

use std::process::Command;

use serde_json::Value;

use super::reader::Widget;
use super::{Desktop, Process, eventually, poll, wait_until};

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    /// The X window that has the keyboard. Under a Wayland compositor, it is the compositor's.
    pub id: String,
}

impl<'a> Window<'a> {
    /// Starts `game`, and waits until it has drawn itself and can be typed at.
    pub(crate) fn open(desktop: &'a Desktop, game: &mut Command) -> Self {
        let process = Process::start(game);
        let id = eventually("a window with the keyboard", || {
            // The window manager goes on naming a window that has died, so only one with a title counts.
            let id = desktop.output("xdotool getactivewindow")?;
            desktop.output(&format!("xdotool getwindowname {id}")).filter(|title| !title.is_empty()).and(Some(id))
        });
        let window = Self { desktop, process, id };
        // The menu has the one button, and every match the other.
        wait_until("the first screen", || window.shows("Settings") || window.shows("Mute"));
        window
    }

    /// Whether the name of anything on screen starts with `words`.
    pub(crate) fn shows(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// What a screen reader says after the name that starts with `words`.
    pub(crate) fn description(&self, words: &str) -> Option<String> {
        self.desktop.reader.description(&self.find(words)?)
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, words: &str) {
        if poll(|| self.find(words)).is_none() {
            self.give_up(words);
        }
    }

    /// Waits for a button whose name starts with `words`, and presses it as a screen reader would.
    #[track_caller]
    pub(crate) fn press(&self, words: &str) {
        if poll(|| self.find(words).filter(|button| self.desktop.reader.press(button))).is_none() {
            self.give_up(words);
        }
    }

    /// The shortest name wins, so that "Export" is the button and not a sentence about it.
    fn find(&self, words: &str) -> Option<Widget> {
        let widgets = self.desktop.reader.widgets().into_iter();
        widgets.filter(|widget| widget.name.starts_with(words)).min_by_key(|widget| widget.name.len())
    }

    #[track_caller]
    fn give_up(&self, words: &str) {
        let names: Vec<_> = self.desktop.reader.widgets().into_iter().map(|widget| widget.name).collect();
        panic!("gave up waiting for {words:?} among {names:#?}");
    }

    /// Taps each of `keys`, which are X's names for them with spaces between.
    pub(crate) fn keys(&self, keys: &str) {
        self.desktop.run(&format!("xdotool key {keys}"));
    }

    /// Moves the pointer to a place measured from the window's top left.
    pub(crate) fn point(&self, [x, y]: [i64; 2]) {
        self.desktop.run(&format!("xdotool mousemove --window {} -- {x} {y}", self.id));
    }

    /// Finishes a paused match, closes the game, and returns the only record in the history.
    pub(crate) fn finish(self) -> Value {
        self.press("Finish match");
        self.press("Finish now");
        self.wait_for("Play again");
        let desktop = self.desktop;
        self.close();
        let mut history = desktop.ask("history --format json", "");
        assert_eq!(history.as_array().map(Vec::len), Some(1), "{history}");
        history[0].take()
    }

    pub(crate) fn close(mut self) {
        self.desktop.run(&format!("wmctrl -i -c {}", self.id));
        assert!(self.process.wait().success());
    }
}
