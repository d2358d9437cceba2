//! The choices on Standard's sheet: the rival, the length and the board.

use egui::{Align2, Role, Ui, vec2};

use crate::play::Mode;
use crate::play::progress::Progress;
use crate::store::settings::{Number, Setting, SettingKey};
use crate::store::{RivalChoice, SheetChoices, StandardBoard};
use crate::ui::look::size;
use crate::ui::widgets::{self, ladder};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const SECONDS: [u32; 3] = [60, 180, 300];
/// The room for a sentence, which is the same whatever it says.
const SENTENCE_HEIGHT: f32 = 36.0;

pub(super) fn show_choices(ui: &mut Ui, cx: &mut Cx<'_>) {
    show_rivals(ui, cx);
    show_lengths(ui, cx);
    show_boards(ui, cx);
}

fn show_rivals(ui: &mut Ui, cx: &mut Cx<'_>) {
    // The sheet keeps its shape while the history is being read.
    let unknown = Progress::default();
    let progress = cx.progress().unwrap_or(&unknown);
    if let Some(pressed) = ladder::choose(ui, cx.look, progress, cx.chosen_rival()) {
        let rival = match pressed {
            None => RivalChoice::Alone,
            Some(rival) if rival == cx.next_rival() => RivalChoice::Next,
            Some(rival) => RivalChoice::Number(rival.number()),
        };
        cx.ask(Intent::Choose(SheetChoices { rival, ..cx.sheet_choices.clone() }));
    }
    let seconds = cx.settings.standard.duration_seconds;
    let pitch = cx.chosen_rival().map(|rival| words::rival_pitch(rival, cx.next_rival(), seconds));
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

fn show_sentence(ui: &mut Ui, cx: &Cx<'_>, sentence: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), SENTENCE_HEIGHT));
    widgets::describe_area(ui, rect, Role::Label, sentence);
    widgets::fitted_text(
        ui.painter(),
        rect,
        Align2::LEFT_TOP,
        sentence,
        size::regular(size::SMALL),
        cx.look.theme.muted,
    );
}
