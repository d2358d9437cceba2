//! What stands beside or under the well: the live figures if they are wanted, and the buttons for fingers or the list of keys.

use egui::{Rect, Ui};

use super::super::key_list;
use super::pad;
use crate::play::Setup;
use crate::play::bindings::Control;
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::pointers::{self, Device};
use crate::ui::widgets::figures::{self, Figures, LatestSplit};
use crate::ui::widgets::{self, Orientation, Stage, cut_bottom, cut_top, fact};

/// What the figures and the buttons need when they are under the well.
pub(super) fn height(cx: &Cx<'_>) -> f32 {
    pad::LOWEST + if cx.settings.figures { figures::STRIP_HEIGHT + size::GAP } else { 0.0 }
}

/// Three rows of clears.
const CLEARS_HEIGHT: f32 = 3.0 * figures::ROW_HEIGHT;
const KEY_ROW_HEIGHT: f32 = 20.0;
const HIGHEST_KEY_LIST: f32 = 320.0;
const LOWEST_KEY_LIST: f32 = (Control::ALL.len() + 1) as f32 * KEY_ROW_HEIGHT + 2.0 * size::PAD;

/// `wing` is the free room beside the well. Returns where the buttons for fingers belong, if they are wanted.
pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, stage: &Stage, wing: Rect, figures: &Figures<'_>) -> Option<Rect> {
    let mut rest = stage.panel;
    let has_pad = stage.orientation == Orientation::Tall || pointers::device(ui) == Device::Finger;
    if !cx.settings.figures {
        if !has_pad && rest.height() >= LOWEST_KEY_LIST {
            show_key_list(
                ui,
                cx,
                rest.with_max_y(rest.bottom().min(rest.top() + HIGHEST_KEY_LIST)),
                &Setup::falling(figures.game.rules(), 0),
            );
        }
        return has_pad.then_some(rest);
    }
    if has_pad {
        figures.show_strip(ui, cut_top(&mut rest, figures::STRIP_HEIGHT), LatestSplit::Shown);
        let has_room = rest.height() >= CLEARS_HEIGHT + size::GAP + pad::LOWEST;
        figures.show_clears(ui, if has_room { cut_top(&mut rest, CLEARS_HEIGHT) } else { wing });
        return Some(rest);
    }

    let height = figures::STRIP_HEIGHT + CLEARS_HEIGHT + figures::SPLITS_HEIGHT + 2.0 * (size::GAP + size::PAD);
    let card = cut_top(&mut rest, height);
    widgets::paint_card(ui, card);
    let mut inside = card.shrink(size::PAD);
    figures.show_strip(ui, cut_top(&mut inside, figures::STRIP_HEIGHT), LatestSplit::Hidden);
    figures.show_splits(ui, cut_bottom(&mut inside, figures::SPLITS_HEIGHT));
    figures.show_clears(ui, inside);
    if rest.height() >= LOWEST_KEY_LIST {
        show_key_list(ui, cx, rest, &Setup::falling(figures.game.rules(), 0));
    }
    None
}

fn show_key_list(ui: &mut Ui, cx: &Cx<'_>, area: Rect, setup: &Setup) {
    let keys = key_list(cx, setup);
    widgets::card_at(ui, area, "keys", |ui| {
        // The rows spread to fill the card.
        let row_height = ui.available_height() / keys.len() as f32;
        ui.spacing_mut().item_spacing.y = (row_height - KEY_ROW_HEIGHT).floor().max(0.0);
        for (name, keys) in keys {
            fact(ui, &name, &keys);
        }
    });
}
