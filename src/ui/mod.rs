//! The window: it turns input into actions and draws state.
//!
//! A screen reads a [`Cx`] and asks for things by leaving [`Intent`]s in it; [`App`] carries them out after drawing.

mod app;
mod context;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod geometry;
mod keyboard;
mod mipmap;
mod notices;
mod records;
mod screens;
mod skin;
mod sound;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub(crate) use app::App;
pub(crate) use context::World;
use context::{Cx, Intent, Page};
pub(crate) use window::open;

const TITLE: &str = "Block Puzzle";
