//! The choices on Duel's sheet: the lessons, and who to play.

use egui::Ui;

use super::choices::{show_rivals, show_sentence};
use crate::coach::DuelLesson;
use crate::play::Mode;
use crate::store::RivalChoice;
use crate::ui::widgets::{CardPicture, GameCard};
use crate::ui::{Cx, Intent, Page};
use crate::words::{self, t};

/// Returns the request for the lessons, if they were pressed.
pub(super) fn show_choices(ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Intent> {
    let card =
        GameCard { picture: CardPicture::Game(Mode::Duel), name: t!("duel-lessons"), line: words::pitch(Mode::Duel) };
    let passed = cx.sheet_choices.duel_lessons;
    let passed = (passed > 0).then(|| t!("part-of", part = passed, whole = DuelLesson::ALL.len()));
    let lessons = card.show_as_row(ui, cx.look, passed).then_some(Intent::Open(Page::DuelLessons));
    let people = [(RivalChoice::Alone, t!("duel-two-people")), (RivalChoice::ByLink, t!("duel-by-link"))];
    show_rivals(ui, cx, Mode::Duel, &people);
    let sentence = match cx.chosen_rival(Mode::Duel) {
        Some(rival) => words::duel_rival_pitch(rival, cx.ladder(Mode::Duel).next_rival()),
        None if cx.sheet_choices.duel == RivalChoice::ByLink => t!("duel-by-link-pitch"),
        None => t!("duel-two-people-pitch"),
    };
    show_sentence(ui, cx, &sentence);
    lessons
}

/// Who the next duel is against, in a word or two.
pub(super) fn opponent(cx: &Cx<'_>) -> String {
    match cx.chosen_rival(Mode::Duel) {
        Some(rival) => words::rival_in_full(rival),
        None if cx.sheet_choices.duel == RivalChoice::ByLink => t!("duel-by-link"),
        None => t!("duel-two-people"),
    }
}
