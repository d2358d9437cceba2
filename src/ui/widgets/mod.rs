//! The parts that screens are built from.

pub mod board;
mod button;
mod cells;
mod dialog;
pub mod field;
mod icons;
pub mod labels;
mod layout;
pub mod motion;
pub mod sample;
mod scoreboard;
mod text;

pub use button::{Button, choices, copy_code_button, drop_down, tabs};
pub use cells::{Cells, Grid};
pub use dialog::Dialog;
pub use icons::{Icon, icon};
pub use layout::{
    Stage, backdrop, card, card_at, card_within, cut_bottom, cut_left, cut_right, cut_top, header, progress_bar,
    region, row_from_right, shares,
};
pub use scoreboard::{heading, scoreboard};
pub use text::{announce, describe, fact, figure, heavy_text, note, styled, text_field, title};
