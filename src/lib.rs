//! Block Puzzle, a desktop game. `docs/architecture.md` is the map of this crate.
//!
//! Programs talk to the game through its command line; the library's one promise is [`run`].

mod cell;
mod cli;
mod coach;
mod falling;
#[doc(hidden)]
pub mod internals;
mod picture;
#[allow(dead_code, unused_imports, reason = "the screens do not use all of it yet")]
mod platform;
#[allow(dead_code, unused_imports, reason = "the screens do not use all of it yet")]
mod play;
mod puzzle;
#[allow(dead_code, unused_imports, reason = "the screens do not use all of it yet")]
mod store;
mod stream;
#[cfg(test)]
mod testing;
mod text;
#[allow(dead_code, unused_imports, reason = "the screens do not use all of it yet")]
mod ui;
#[allow(dead_code, unused_imports, reason = "the screens do not use all of it yet")]
mod words;
mod work;

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
