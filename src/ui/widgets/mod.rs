//! The parts that screens are built from.

pub(super) mod board;
mod button;
mod cells;
mod dialog;
pub(super) mod field;
mod icons;
pub(super) mod labels;
mod layout;
pub(super) mod motion;
pub(super) mod sample;
mod scoreboard;
mod text;

pub(super) use button::{Button, choices, copy_code_button, drop_down, tabs};
pub(super) use cells::{Cells, Grid};
pub(super) use dialog::Dialog;
pub(super) use icons::{Icon, icon};
pub(super) use layout::{
    Stage, backdrop, card, card_at, card_within, cut_bottom, cut_left, cut_right, cut_top, header, progress_bar,
    region, row_from_right, shares,
};
pub(super) use scoreboard::{heading, scoreboard};
pub(super) use text::{announce, describe, fact, figure, heavy_text, note, styled, text_field, title};
