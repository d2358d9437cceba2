//! The choices on Falling's sheet: the kind of game, and then its goal or its rival.

use egui::Ui;

use super::choices::{show_rivals, show_sentence};
use crate::falling::{Goal, Rules};
use crate::play::{Mode, Rival, Setup};
use crate::store::settings::Setting;
use crate::ui::Cx;
use crate::ui::widgets::{self, CardPicture, GameCard};
use crate::words::{self, t};

const ALONE: &[Goal] = &[Goal::Endless, Goal::FortyLines, Goal::TwoMinutes];
const DIG: &[Goal] = &[Goal::DigTen, Goal::DigHundred];
const VERSUS: &[Goal] = &[Goal::Versus];

pub(super) fn show_choices(ui: &mut Ui, cx: &mut Cx<'_>) {
    let chosen = cx.settings.falling.goal;
    let kinds = [(ALONE, t!("falling-lines")), (DIG, t!("falling-dig")), (VERSUS, words::goal(Goal::Versus))];
    let goals = kinds.iter().map(|&(goals, _)| goals).find(|goals| goals.contains(&chosen)).unwrap_or(ALONE);
    if let Some(other) = widgets::choices(ui, &t!("mode"), kinds.into(), &goals).filter(|&other| other != goals) {
        cx.change(Setting::Goal(other[0]));
    }
    // The sheet keeps its height, so that no button moves from under a finger.
    let bottom = ui.cursor().top() + widgets::span(GameCard::ROW_HEIGHT, ALONE.len());
    if goals == VERSUS {
        show_sentence(ui, cx, &words::goal_pitch(Goal::Versus));
        show_rivals(ui, cx, Mode::Falling, &[]);
        let rival = cx.chosen_rival(Mode::Falling).unwrap_or(Rival::FIRST);
        show_sentence(ui, cx, &words::versus_rival_pitch(rival, cx.ladder(Mode::Falling).next_rival()));
    }
    for &goal in goals.iter().filter(|_| goals != VERSUS) {
        let card = GameCard {
            picture: CardPicture::Game(Mode::Falling),
            name: words::goal(goal),
            line: words::goal_pitch(goal),
        };
        let best = cx.best(&Setup::falling(Rules { goal, ..cx.settings.falling }, 0));
        if card.show_as_choice(ui, cx.look, goal == chosen, best.map(words::merit)) {
            cx.change(Setting::Goal(goal));
        }
    }
    ui.expand_to_include_y(bottom);
}
