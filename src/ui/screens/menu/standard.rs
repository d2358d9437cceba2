//! The choices on Standard's sheet: the rival, the length and the board.

use egui::Ui;

use super::choices::{show_rivals, show_sentence};
use crate::play::Mode;
use crate::store::settings::{Number, Setting, SettingKey};
use crate::store::{RivalChoice, SheetChoices, StandardBoard};
use crate::ui::widgets;
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const SECONDS: [u32; 3] = [60, 180, 300];

pub(super) fn show_choices(ui: &mut Ui, cx: &mut Cx<'_>) {
    show_ladder(ui, cx);
    show_lengths(ui, cx);
    show_boards(ui, cx);
}

fn show_ladder(ui: &mut Ui, cx: &mut Cx<'_>) {
    show_rivals(ui, cx, Mode::Standard, &[(RivalChoice::Alone, t!("rival-none"))]);
    let (next, seconds) = (cx.ladder(Mode::Standard).next_rival(), cx.settings.standard.duration_seconds);
    let pitch = cx.chosen_rival(Mode::Standard).map(|rival| words::rival_pitch(rival, next, seconds));
    show_sentence(ui, cx, &pitch.unwrap_or_else(|| t!("rival-none-pitch")));
}

/// A length of the player's own stands beside the usual three.
fn show_lengths(ui: &mut Ui, cx: &mut Cx<'_>) {
    let set = cx.settings.standard.duration_seconds;
    let lengths = SECONDS.into_iter().chain(Some(set).filter(|set| !SECONDS.contains(set)));
    let options = lengths.map(|seconds| (seconds, words::short_duration(seconds))).collect();
    let group = words::setting_label(SettingKey::Number(Number::Duration));
    if let Some(seconds) = widgets::choices(ui, &group, options, &set) {
        cx.change(Setting::Number(Number::Duration, seconds));
    }
}

fn show_boards(ui: &mut Ui, cx: &mut Cx<'_>) {
    let boards = [
        (StandardBoard::AsSet, words::mode(Mode::Standard), words::pitch(Mode::Standard)),
        (StandardBoard::WarmUp, t!("warm-up"), t!("warm-up-tip")),
        (StandardBoard::ConnectedWarmUp, t!("warm-up-easy"), t!("warm-up-easy-tip")),
    ];
    let chosen = cx.sheet_choices.board;
    let options = boards.iter().map(|(board, name, _)| (*board, name.clone())).collect();
    if let Some(board) = widgets::choices(ui, &t!("mode"), options, &chosen) {
        cx.ask(Intent::Choose(SheetChoices { board, ..cx.sheet_choices.clone() }));
    }
    if let Some((.., sentence)) = boards.iter().find(|(board, ..)| *board == chosen) {
        show_sentence(ui, cx, sentence);
    }
}
