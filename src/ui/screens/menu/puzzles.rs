//! The sheet of Puzzles. Each of its three games opens with one press.

use egui::Ui;

use crate::levels::journey::LENGTH;
use crate::play::Mode;
use crate::store::{Difficulty, SheetChoices};
use crate::ui::widgets::{self, CardPicture, GameCard};
use crate::ui::{Cx, Intent, Page};
use crate::words::{self, t};

/// Returns the request for the game that was pressed.
pub(super) fn show_games(ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Intent> {
    let rush = cx.rules_of(Mode::Rush);
    let [journey_card, rated_card, rush_card] = [
        (CardPicture::Game(Mode::Level), t!("journey"), place_in_the_journey(cx)),
        (CardPicture::RatedPuzzle, t!("rated"), t!("pitch-rated")),
        (CardPicture::Game(Mode::Rush), words::mode(Mode::Rush), words::pitch(Mode::Rush)),
    ]
    .map(|(picture, name, line)| GameCard { picture, name, line });

    let journey = journey_card.show_as_row(ui, cx.look, None).then_some(Intent::Open(Page::Journey));
    let rated = rated_card.show_as_row(ui, cx.look, rating(cx)).then_some(Intent::NextRatedPuzzle);
    show_difficulties(ui, cx);
    let rush = rush_card.show_as_row(ui, cx.look, cx.best(&rush).map(words::merit)).then(|| cx.fresh_match(&rush));
    journey.or(rated).or(rush)
}

fn show_difficulties(ui: &mut Ui, cx: &mut Cx<'_>) {
    let options = [Difficulty::Easier, Difficulty::Normal, Difficulty::Harder];
    let options = options.map(|difficulty| (difficulty, words::rated_difficulty(difficulty))).into();
    if let Some(difficulty) = widgets::choices(ui, &t!("rated-difficulty"), options, &cx.sheet_choices.difficulty) {
        cx.ask(Intent::Choose(SheetChoices { difficulty, ..cx.sheet_choices.clone() }));
    }
}

/// The player's rating, once they have played a rated puzzle.
pub(super) fn rating(cx: &Cx<'_>) -> Option<String> {
    let rating = &cx.progress()?.puzzles;
    (!rating.curve().is_empty()).then(|| words::rating(rating))
}

pub(super) fn place_in_the_journey(cx: &Cx<'_>) -> String {
    let stars = cx.progress().map_or(0, |progress| progress.total_stars(1..=LENGTH));
    match cx.progress().map_or(Some(1), |progress| progress.next_level()) {
        Some(number) if stars == 0 => t!("level-title", number = number),
        Some(number) => t!("journey-at", number = number, stars = stars),
        None => t!("journey-done", stars = stars),
    }
}
