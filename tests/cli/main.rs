//! The command line, tested through the real program.

mod arguments;
mod duels;
mod falling;
mod headless;
mod import;
mod languages;
mod levels;
mod processes;
mod rated;
mod rivals;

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
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // From another thread, so that a long input cannot wait on output that nobody reads.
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

/// Checks the fields that `expected` has, and no others.
#[track_caller]
fn assert_fields(found: &Value, expected: &Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field}");
    }
}

#[track_caller]
fn assert_wrong_usage(folder: &Path, args: &str, cause: &str) {
    let output = run(folder, args, "");
    assert_eq!(output.status.code(), Some(2), "{args}");
    assert!(text(&output.stderr).contains(cause), "{args}: {}", text(&output.stderr));
}
