//! The real program in a real window, with a real mouse and keyboard.
//!
//! These need the packages that `.ci/run` lists, so they run only on request:
//! `cargo test --test window -- --ignored --test-threads=1`.

#![cfg(target_os = "linux")]

mod files;
mod focus;
mod idling;
mod keyboard;
mod playing;
mod rig;
mod shape;
mod signals;
mod sound;
mod wayland;
