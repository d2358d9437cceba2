//! The tip for a newcomer who scatters pieces: pick a line, and finish it. It is given once, and stops nothing.

use egui::{Role, Ui, vec2};

use super::Scene;
use crate::coach::technique::{self, LineBeingBuilt};
use crate::ui::Intent;
use crate::ui::look::size;
use crate::ui::widgets::{self, board};
use crate::words::t;

/// The tip stays for this many pieces, so that a quick player sees it too.
const PIECES_SHOWN_FOR: u32 = 3;
const PLAQUE: egui::Vec2 = vec2(300.0, 84.0);

#[derive(Default)]
pub(super) struct LineTip {
    /// The count of pieces at which it goes.
    until_pieces: u32,
}

impl LineTip {
    pub(super) fn follow(&mut self, scene: &mut Scene<'_, '_>) {
        let is_untold = !scene.cx.is_line_tip_told && scene.is_standard() && !scene.current.is_loaded();
        if is_untold && technique::is_scattering(scene.game()) && has_never_scored(scene) {
            self.until_pieces = scene.game().tally().pieces + PIECES_SHOWN_FOR;
            scene.cx.ask(Intent::NoteLineTip);
        }
    }

    pub(super) fn is_shown(&self, scene: &Scene<'_, '_>) -> bool {
        scene.game().tally().pieces < self.until_pieces && scene.game().tally().lines == 0
    }

    /// Lights the line, and puts the words on the half of the board that it is not in.
    pub(super) fn show(&self, ui: &mut Ui, scene: &Scene<'_, '_>) {
        let board = scene.position().board;
        let Some(built) = LineBeingBuilt::on(&board).filter(|_| self.is_shown(scene)) else { return };
        board::paint_line_being_built(ui.painter(), scene.cx.look, scene.grid, &board);

        let (upper, lower) = scene.grid.rect(board.size(), board.size()).split_top_bottom_at_fraction(0.5);
        let is_line_above = built.line.row_numbers().any(|row| usize::from(row) < board.size() / 2);
        let plaque = widgets::centred(if is_line_above { lower } else { upper }.shrink(size::GAP), PLAQUE);
        let text = t!("line-tip-text", count = built.needed);
        widgets::paint_plaque(ui.painter(), scene.cx.look, plaque, &text);
        widgets::announce(&widgets::describe_area(ui, plaque, Role::Label, &text));
    }
}

fn has_never_scored(scene: &Scene<'_, '_>) -> bool {
    let bests = scene.cx.bests().map(|bests| bests.all_of(&scene.cx.settings.player));
    bests.is_some_and(|bests| bests.iter().all(|best| best.setup.options().is_none()))
}
