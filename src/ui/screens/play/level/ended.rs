//! What the results of all levels share. The board stays where it was, and a card and the ways on take the tray's place.

use egui::{Rect, Role, Ui};

use crate::puzzle::Game;
use crate::ui::look::size;
use crate::ui::screens::play::session::Session;
use crate::ui::screens::play::ways_on;
use crate::ui::widgets::{self, Grid, Stage, board, cut_bottom};
use crate::ui::{Cx, Intent, Start};
use crate::words::t;

const HIGHEST_CARD: f32 = 110.0;

pub(super) struct ResultPlaces {
    pub grid: Grid,
    pub card: Rect,
    pub buttons: Rect,
}

/// Shows the final board, and returns where it and the rest of the result lie.
pub(super) fn show_board(ui: &mut Ui, cx: &Cx<'_>, stage: &Stage, game: &Game) -> ResultPlaces {
    let grid = board::grid(ui, stage.board, game.position().rules);
    board::paint(ui.painter(), cx.look, grid, game, None);
    widgets::describe_area(ui, stage.board, Role::Image, &t!("final-board"));
    let mut card = stage.panel;
    card.max.y = card.bottom().min(card.top() + HIGHEST_CARD + size::GAP + ways_on::HEIGHT);
    let buttons = cut_bottom(&mut card, ways_on::HEIGHT);
    ResultPlaces { grid, card, buttons }
}

/// The request to go on from before the last move.
pub(super) fn undo(session: &Session) -> Option<Intent> {
    let reopened = session.current.reopened().ok()?;
    Some(Intent::Begin(Start::Position(Box::new(reopened)), session.meta.origin, session.opponent.clone()))
}
