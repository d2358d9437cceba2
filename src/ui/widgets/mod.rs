//! The parts that screens are built from.

pub(super) mod board;
mod button;
pub(super) mod cells;
pub(super) mod chapter;
mod choices;
mod copy_code;
mod dialog;
mod drop_down;
pub(super) mod duel;
pub(super) mod effects;
pub(super) mod face;
pub(super) mod figures;
mod game_card;
pub(super) mod gauges;
mod grid;
mod icons;
pub(super) mod ladder;
mod layout;
pub(super) mod piece;
pub(super) mod plan;
pub(super) mod right_to_left;
pub(super) mod sample;
mod sheet;
mod stage;
mod surfaces;
mod text;
pub(super) mod trophies;
pub(crate) mod versus;
pub(super) mod well;

pub(super) use button::Button;
pub(super) use cells::CellPainter;
pub(super) use choices::choices;
pub(super) use copy_code::{CopyCodeButton, challenge_button};
pub(super) use dialog::{Confirmation, Dialog};
pub(super) use drop_down::drop_down;
pub(super) use game_card::{CardPicture, GameCard};
pub(super) use grid::{Grid, Outline};
pub(super) use icons::{Icon, icon};
pub(super) use layout::{
    centred, cut_bottom, cut_left, cut_right, cut_top, own_ids, region, share, span, split_across, split_down,
};
pub(super) use sheet::{SheetAnswer, sheet};
pub(super) use stage::{Head, Orientation, RIVAL_HEIGHT, Stage};
pub(super) use surfaces::{
    backdrop, bars, card, card_at, header, paint_card, paint_plaque, progress_bar, scroll_by_page_keys, scrolling,
};
#[cfg(test)]
pub(super) use text::breaks_a_word;
pub(super) use text::{
    announce, ask_for_digits, describe, describe_area, fact, figure, fitted_label, fitted_line, fitted_text, heading,
    line_width, note, points_by_source, remark, styled, text_field,
};
