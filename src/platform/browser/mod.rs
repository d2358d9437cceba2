//! The browser. `docs/browser.md` explains the design.
//!
//! Only `page` calls the browser, through the scripts in `assets/web`. The rest is plain Rust, and is tested anywhere.

// The browser build allows these lints for the rest of the crate. No desktop build checks `page`, so they stay on here.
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
