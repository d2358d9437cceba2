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
pub fn run() -> std::process::ExitCode {
    cli::run()
}
