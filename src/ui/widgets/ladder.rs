//! The ladder of rivals: to choose from, or to show who has been beaten.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{
    Icon, cut_right, describe, describe_area, face, fitted_line, fitted_text, share, span, split_across, split_down,
};
use crate::play::{Ladder, Mode, Rival};
use crate::ui::look::{Look, size};
use crate::words::{self, t};

const ROWS: usize = 2;
const COLUMNS: usize = Rival::COUNT / ROWS;
const TILE_HEIGHT: f32 = 62.0;
const FADED: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LadderTile<T> {
    Rival(Rival),
    Other(T),
}

/// `others` are the ways to play without a rival, each with its name. Returns the tile that was pressed.
pub(crate) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: Look,
    ladder: Ladder,
    others: &[(T, String)],
    chosen: LadderTile<T>,
) -> Option<LadderTile<T>> {
    let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), span(TILE_HEIGHT, ROWS)));
    let tile_width = share(area.width(), COLUMNS + 1);
    let beside = if others.is_empty() { area } else { cut_right(&mut area, tile_width) };
    let tiles = split_down(area, ROWS).flat_map(|row| split_across(row, COLUMNS));
    let mut pressed = None;
    for (rival, tile) in Rival::all().zip(tiles) {
        let is_open = rival <= ladder.next_rival();
        if !is_open {
            describe_area(ui, tile, Role::Label, &t!("rival-locked", number = rival.number()));
        } else if show_tile(ui, look, tile, &words::rival_in_full(rival), chosen == LadderTile::Rival(rival)) {
            pressed = Some(LadderTile::Rival(rival));
        }
        let (picture, name) = tile.shrink(size::TIGHT).split_top_bottom_at_y(tile.bottom() - size::ICON - 2.0);
        face::paint(ui.painter(), look, picture, rival, if is_open { 1.0 } else { FADED });
        if is_open {
            let colour = if ladder.has_beaten(rival) { look.theme.good } else { look.theme.text };
            fitted_line(
                ui.painter(),
                name,
                Align2::CENTER_CENTER,
                &words::rival_name(rival),
                size::bold(size::SMALL),
                colour,
            );
        } else {
            Icon::Lock.paint(ui.painter(), name.center(), size::SMALL, look.theme.muted);
        }
        if ladder.has_beaten(rival) {
            Icon::Check.paint(
                ui.painter(),
                tile.right_top() + vec2(-size::GAP, size::GAP),
                size::TINY,
                look.theme.good,
            );
        }
    }
    for ((other, name), tile) in others.iter().zip(split_down(beside, others.len().max(1))) {
        if show_tile(ui, look, tile, name, chosen == LadderTile::Other(*other)) {
            pressed = Some(LadderTile::Other(*other));
        }
        let room = tile.shrink(size::TIGHT);
        fitted_text(ui.painter(), room, Align2::CENTER_CENTER, name, size::bold(size::SMALL), look.theme.text);
    }
    pressed
}

/// Returns whether it was pressed.
fn show_tile(ui: &mut Ui, look: Look, tile: Rect, name: &str, is_chosen: bool) -> bool {
    let theme = look.theme;
    let response = ui.interact(tile, ui.make_persistent_id(("ladder", name)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let fill = if is_chosen || response.hovered() { theme.card_hovered } else { theme.well };
    let edge = if is_chosen { (2.5, theme.text) } else { (1.0, theme.outline) };
    ui.painter().rect(tile, size::RADIUS, fill, edge, StrokeKind::Inside);
    response.clicked()
}

/// A row of all the faces, with those faded that are still to be beaten.
pub(crate) fn show_beaten(ui: &mut Ui, look: Look, mode: Mode, ladder: Ladder) {
    let beaten = Rival::all().filter(|&rival| ladder.has_beaten(rival)).count();
    let heading = t!(
        "fact",
        name = t!("rivals-beaten", game = words::mode(mode)),
        value = t!("part-of", part = beaten, whole = Rival::COUNT)
    );
    super::heading(ui, heading.clone());
    let side = share(ui.available_width(), Rival::COUNT);
    let (row, response) = ui.allocate_exact_size(Vec2::new(ui.available_width(), side), Sense::hover());
    describe(&response, Role::Image, &t!("picture-of", subject = heading));
    for (rival, place) in Rival::all().zip(split_across(row, Rival::COUNT)) {
        face::paint(ui.painter(), look, place, rival, if ladder.has_beaten(rival) { 1.0 } else { FADED });
    }
}
