//! Block Puzzle, a game for the desktop and the browser. `docs/architecture.md` is the map of this crate.
//!
//! Programs talk to the game through its command line; the library's one promise is [`run`].

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, unreachable_pub, reason = "what only the command line or a benchmark uses")
)]

mod bits;
mod cell;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod day;
mod falling;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod internals;
mod language;
mod levels;
mod picture;
mod platform;
mod play;
mod puzzle;
mod store;
mod stream;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod words;
mod work;

/// Runs the program with the process's arguments, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Starts the game in the page that has loaded it, and returns at once.
#[cfg(target_family = "wasm")]
pub fn run() -> std::process::ExitCode {
    platform::browser::start();
    std::process::ExitCode::SUCCESS
}
