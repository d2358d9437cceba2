//! How soon the game's window is painted and how much memory it takes, beside a bare eframe window.
//!
//! It needs Linux and Xvfb. Any arguments are further programs to measure in the same turns.

#[cfg(target_os = "linux")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod turns;

#[cfg(target_os = "linux")]
fn main() -> screen::Fallible<()> {
    if common::is_wanted() { turns::measure() } else { Ok(()) }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark runs only on Linux.");
}
