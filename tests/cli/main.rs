//! The command line, tested through the real program.

mod arguments;
mod headless;
mod import;
mod languages;
mod levels;
mod processes;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::tempdir;

/// The program with its files in `folder`, no display, and pipes for its three streams.
fn program(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_block-puzzle"));
    command.arg("--data-dir").arg(folder).args(args.split_whitespace());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = program(folder, args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn replies(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(folder, &format!("headless {args}"), input);
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn history(folder: &Path, filter: &str) -> Vec<Value> {
    serde_json::from_slice(&run(folder, &format!("history --format json {filter}"), "").stdout).unwrap()
}
