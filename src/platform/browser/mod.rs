//! The browser. `docs/browser.md` explains the design.
//!
//! Only `page` calls the browser, through the scripts in `assets/web`. The rest is plain Rust, and is tested anywhere.

mod keeper;
mod mirror;
mod outline;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub(crate) use page::start;
