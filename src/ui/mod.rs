//! The window: it turns input into actions and draws state.
//!
//! A screen reads a [`Cx`] and asks for things by leaving [`Intent`]s in it; [`App`] carries them out after drawing.

mod app;
mod context;
mod geometry;
pub(crate) mod host;
mod keyboard;
mod legacy;
mod mipmap;
mod notices;
mod old_words;
mod records;
mod screens;
mod skin;
mod sound;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub(crate) use app::App;
pub(crate) use context::Launch;
use context::{Cx, Intent, Page};
pub(crate) use geometry::viewport;
pub(crate) use sound::Cue;

pub(crate) const TITLE: &str = "Block Puzzle";
