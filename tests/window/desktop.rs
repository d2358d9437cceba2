//! A private X server with a window manager, and the game in it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// A child process that does not outlive the test.
pub(crate) struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    _processes: [Process; 2],
    display: String,
    /// The game's data folder, and its home folder too.
    folder: TempDir,
}

/// Repeats `attempt` until it gives a value.
pub(crate) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(value) => return value,
            None => assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}"),
        }
        sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Process(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, folder) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let ready = folder.path().join("ready");
        let mut manager = Command::new("openbox");
        manager
            .args(["--startup", &format!("touch {}", ready.display())])
            .env("DISPLAY", &display)
            .env("HOME", folder.path());
        let manager =
            Process(manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("openbox is installed"));
        eventually("the window manager", || ready.exists().then_some(()));
        std::fs::write(folder.path().join("window.json"), r#"{"size": [800, 600]}"#).unwrap();
        Self { _processes: [manager, server], display, folder }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn game(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_block-puzzle"));
        command.args(args.split_whitespace()).arg("--data-dir").arg(self.folder());
        command.env_clear().env("DISPLAY", &self.display).env("HOME", self.folder()).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("XDG_RUNTIME_DIR", self.folder());
        command
    }

    /// Starts the game and waits until its window has the keyboard.
    pub(crate) fn open(&self, args: &str) -> Window<'_> {
        let process = Process(self.game(args).spawn().unwrap());
        let id = eventually("the window", || {
            let id = self.xdotool("getactivewindow")?;
            (self.xdotool(&format!("getwindowpid {id}"))? == process.0.id().to_string()).then_some(id)
        });
        sleep(Duration::from_secs(1));
        Window { desktop: self, process, id }
    }

    /// The last line that a subcommand prints for `input`, or for `history` all of them, as JSON.
    pub(crate) fn ask(&self, args: &str, input: &str) -> Value {
        let mut child = self.game(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{args}");
        serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter()
            .map_while(Result::ok)
            .last()
            .unwrap_or_default()
    }

    fn xdotool(&self, args: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(args.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }
}

/// Dropping it kills the game.
pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
}

impl Window<'_> {
    /// Runs an xdotool command, and leaves time for a frame.
    pub(crate) fn send(&self, command: &str) {
        self.desktop.xdotool(command).unwrap();
        sleep(Duration::from_millis(200));
    }

    pub(crate) fn point(&self, (x, y): (i64, i64)) {
        self.send(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub(crate) fn click(&self, at: (i64, i64)) {
        self.point(at);
        self.send("click 1");
    }

    pub(crate) fn close(mut self) {
        self.send("key alt+F4");
        assert!(eventually("the game to exit", || self.process.0.try_wait().unwrap()).success());
    }
}
