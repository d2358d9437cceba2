//! What differs between the desktop and the browser. Each supplies the traits that `ui` and `store` ask for.

#[cfg(any(target_family = "wasm", test))]
pub(crate) mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod random;

use std::path::PathBuf;

pub(crate) use clock::SystemClock;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;
pub(crate) use random::SystemRandom;

/// The path with this ending added, unless it has it already.
fn with_ending(path: PathBuf, extension: &str) -> PathBuf {
    let is_whole = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
    if is_whole { path } else { path.with_added_extension(extension) }
}
