//! The browser. `docs/browser.md` explains the design.
//!
//! Only `page` calls the browser, through the scripts in `assets/web`. The rest is plain Rust, and is tested anywhere.

// The rest of the crate is let off these in a browser. Here no desktop build would catch what they do.
#![warn(dead_code, unused_imports, unreachable_pub)]

mod mirror;
mod outline;
#[cfg(target_family = "wasm")]
mod page;
mod syncer;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub(crate) use page::start;
