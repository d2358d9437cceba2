//! A private X server with a window manager, and a folder for the game's files.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::reader::Reader;
use super::{Process, Window, wait_until};

/// After Alt+Tab, Openbox holds the keyboard until Alt is let go, as other window managers do for any key of theirs.
/// It then leaves a file to show that it did.
const OPENBOX_CONFIG: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
  <keybind key="A-Tab"><action name="NextWindow">
    <finalactions><action name="Execute"><command>touch taken</command></action></finalactions>
  </action></keybind>
</keyboard></openbox_config>"#;

pub(crate) struct Desktop {
    pub(super) reader: Reader,
    _manager: Process,
    _server: Process,
    display: String,
    /// The game's data folder, and every program's home and runtime folder.
    folder: TempDir,
}

impl Desktop {
    /// The screen's width and height.
    pub(crate) const SIZE: [i64; 2] = [1600, 1000];

    pub(crate) fn start() -> Self {
        // In memory, so that no result depends on how long a disk takes to sync.
        let folder = tempfile::tempdir_in("/dev/shm").unwrap();
        let [width, height] = Self::SIZE;
        let xvfb = format!("Xvfb -displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let (server, number) = Process::start_server(&mut command_in(folder.path(), "", &xvfb));
        let display = format!(":{number}");
        let command = |line: &str| command_in(folder.path(), &display, line);

        fs::write(folder.path().join("openbox.xml"), OPENBOX_CONFIG).unwrap();
        let manager = Process::start(command("openbox --config-file openbox.xml --startup").arg("touch ready"));
        let reader = Reader::start(folder.path(), command);
        wait_until("the window manager", || folder.path().join("ready").exists());
        Self { reader, _manager: manager, _server: server, display, folder }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A program and its arguments, split at spaces, to be run on this desktop.
    pub(crate) fn command(&self, line: &str) -> Command {
        command_in(self.folder.path(), &self.display, line)
    }

    /// What a command prints, if it succeeds.
    pub(crate) fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).stdout(Stdio::piped()).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {line}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    #[track_caller]
    pub(crate) fn run(&self, line: &str) {
        assert!(self.output(line).is_some(), "{line} failed");
    }

    /// The game, at a scale of 100% and with no other program to be found.
    pub(crate) fn game(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_block-puzzle"));
        command.args(args.split_whitespace()).arg("--data-dir").arg(self.folder.path());
        confine(&mut command, self.folder.path(), &self.display);
        command.env("PATH", self.folder.path()).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts the game and waits until its window has the keyboard.
    pub(crate) fn open(&self, args: &str) -> Window<'_> {
        Window::open(self, &mut self.game(args))
    }

    /// The last JSON value that a subcommand prints for `input`.
    pub(crate) fn ask(&self, args: &str, input: &str) -> Value {
        let mut child = self.game(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{args} failed");
        let values = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        values.map_while(Result::ok).last().unwrap_or_default()
    }

    /// Opens the game, takes up the untimed match that it offers with Enter, finishes it, and returns its record.
    pub(crate) fn finish_saved_match(&self) -> Value {
        let window = self.open("");
        window.wait_for("Resume");
        window.keys("Return");
        window.press("Pause");
        window.finish()
    }
}

fn command_in(folder: &Path, display: &str, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    confine(&mut command, folder, display);
    command.args(words).env("PATH", std::env::var_os("PATH").unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Leaves a program no way to find the machine's own desktop, bus, sound server or settings.
fn confine(command: &mut Command, folder: &Path, display: &str) {
    command.env_clear().current_dir(folder).env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("DISPLAY", display).env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/bus", folder.display()));
    command.env("GSETTINGS_BACKEND", "memory");
}
