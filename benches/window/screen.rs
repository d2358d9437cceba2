//! A private X server without a window manager, and a look at what is drawn on it.

use std::collections::HashSet;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

pub(crate) type Fallible<T> = Result<T, Box<dyn Error>>;

const SIZE: &str = "1600x1000x24";
/// The part of the screen that is watched. Without a window manager, every window opens in this corner.
const WATCHED: [u16; 2] = [320, 240];
/// A window that has only been cleared shows fewer, with the empty screen around it.
const COLOURS_WHEN_PAINTED: usize = 3;
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Screen {
    connection: RustConnection,
    display: String,
    _server: Process,
}

impl Screen {
    pub(crate) fn start() -> Fallible<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", SIZE, "-nolisten", "tcp"]);
        let mut server = Process::start(xvfb.stdout(Stdio::piped()))?;
        let printed = server.0.stdout.take().expect("it is piped");
        let number = BufReader::new(printed).lines().next().ok_or("Xvfb did not start")??;
        let display = format!(":{number}");
        let (connection, _) = RustConnection::connect(Some(&display))?;
        Ok(Self { connection, display, _server: server })
    }

    /// Starts a program that can find nothing of the machine's own desktop, and returns once it has painted.
    pub(crate) fn show(&self, program: &Path, home: &Path) -> Fallible<Process> {
        let mut command = Command::new(program);
        command.env_clear().env("DISPLAY", &self.display).env("HOME", home).env("XDG_RUNTIME_DIR", home);
        let process = Process::start(command.stdout(Stdio::null()))?;
        self.wait_for("a painted window", |colours| colours >= COLOURS_WHEN_PAINTED)?;
        Ok(process)
    }

    pub(crate) fn wait_until_empty(&self) -> Fallible<()> {
        self.wait_for("an empty screen", |colours| colours == 1)
    }

    fn wait_for(&self, what: &str, is_so: impl Fn(usize) -> bool) -> Fallible<()> {
        let start = Instant::now();
        while !is_so(self.colours()?) {
            if start.elapsed() > PATIENCE {
                return Err(format!("gave up waiting for {what}").into());
            }
            std::thread::sleep(BETWEEN_LOOKS);
        }
        Ok(())
    }

    fn colours(&self) -> Fallible<usize> {
        let root = self.connection.setup().roots[0].root;
        let [width, height] = WATCHED;
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, width, height, u32::MAX)?.reply()?;
        // Leaving out runs of one colour keeps the looking from taking time from the program.
        let (pixels, _) = image.data.as_chunks::<4>();
        let colours: HashSet<_> = pixels.chunk_by(|one, next| one == next).map(|run| run[0]).collect();
        Ok(colours.len())
    }
}

/// A child process that is killed when it is dropped.
pub(crate) struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Fallible<Self> {
        let started = command.spawn();
        Ok(Self(started.map_err(|error| format!("cannot start {:?}: {error}", command.get_program()))?))
    }

    pub(crate) fn resident_mebibytes(&self) -> Fallible<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("the program has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
