//! What the sheets of the games with rivals share.

use egui::{Align2, Role, Ui, vec2};

use crate::play::Mode;
use crate::store::RivalChoice;
use crate::ui::look::size;
use crate::ui::widgets::ladder::{self, LadderTile};
use crate::ui::{Cx, Intent, widgets};

/// The room for a sentence, which is the same whatever it says.
const SENTENCE_HEIGHT: f32 = 36.0;

/// A game's ladder, with the `others` that can be chosen in place of a rival.
pub(super) fn show_rivals(ui: &mut Ui, cx: &mut Cx<'_>, mode: Mode, others: &[(RivalChoice, String)]) {
    let ladder = cx.ladder(mode);
    let chosen = cx.chosen_rival(mode).map_or(LadderTile::Other(cx.sheet_choices.rival_in(mode)), LadderTile::Rival);
    let choice = match ladder::choose(ui, cx.look, ladder, others, chosen) {
        Some(LadderTile::Rival(rival)) if rival == ladder.next_rival() => RivalChoice::Next,
        Some(LadderTile::Rival(rival)) => RivalChoice::Number(rival.number()),
        Some(LadderTile::Other(choice)) => choice,
        None => return,
    };
    cx.ask(Intent::Choose(cx.sheet_choices.with_rival_in(mode, choice)));
}

pub(super) fn show_sentence(ui: &mut Ui, cx: &Cx<'_>, sentence: &str) {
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
