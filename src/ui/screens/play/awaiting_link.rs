//! A duel by link between the player's turn and the friend's: the link to send, and a place for the answer.

use egui::{Align2, Role, Ui, ViewportCommand, vec2};

use super::session::Session;
use crate::puzzle::Seat;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Grid, Icon, Stage, centred, cut_bottom, cut_top, duel, piece, split_across};
use crate::ui::{Cx, Intent, input};
use crate::words::{Phrase, t};

const HIGHEST_PANEL: f32 = 250.0;
const TRAY_SHARE: f32 = 0.55;

/// Returns where the board is.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage, session: &Session, is_sent: &mut bool) -> Option<Grid> {
    let current = session.current.game().duel()?;
    let grid = duel::show_table(ui, cx.look, stage, current, &session.opponent.players());
    widgets::describe_area(ui, stage.board, Role::Image, &t!("duel-board"));
    let mut rest = centred(stage.panel, vec2(f32::INFINITY, HIGHEST_PANEL));
    let buttons = Vec::from_iter(split_across(cut_bottom(&mut rest, size::TARGET), 2));
    let tray_height = (rest.height() * TRAY_SHARE).round();
    let own = current.game_of(Seat::First).position();
    piece::tray_at(ui, cx.look.for_seat(Seat::First), cut_top(&mut rest, tray_height), own);
    let (text, send) =
        if *is_sent { (t!("duel-sent-text"), t!("duel-send-again")) } else { (t!("duel-send-text"), t!("duel-send")) };
    widgets::announce(&widgets::describe_area(ui, rest, Role::Label, &text));
    widgets::fitted_text(
        ui.painter(),
        rest,
        Align2::CENTER_CENTER,
        &text,
        size::regular(size::BODY),
        cx.look.theme.text,
    );
    if Button::new(t!("duel-paste")).show_at(ui, buttons[0]) {
        ui.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    if Button::new(send).key("send").icon(Icon::Share).primary(!*is_sent).focus_by_default(true).show_at(ui, buttons[1])
    {
        *is_sent = true;
        cx.intents.extend(cx.send_turn(&session.meta.player, &session.current));
    }
    match input::pasted(ui) {
        Some(text) if text.is_empty() => cx.ask(Intent::Tell(Phrase::new(|| t!("duel-paste-nothing")))),
        Some(text) => cx.ask(Intent::OpenPasted(text)),
        None => {}
    }
    Some(grid)
}
