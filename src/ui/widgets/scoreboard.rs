//! The figures above a board.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, vec2};

use super::{cut_left, describe, figure, heavy_text, shares};
use crate::play::{Family, Game};
use crate::text::grouped;
use crate::ui::theme::{SMALL, TITLE, Theme};

/// A name with a caption under it, at the left of `rect`.
pub(crate) fn heading(ui: &mut Ui, rect: Rect, name: &str, caption: &str) {
    let theme = Theme::of(ui);
    describe(
        &ui.interact(rect, ui.make_persistent_id("heading"), Sense::hover()),
        Role::Heading,
        &format!("{name}, {caption}"),
    );
    heavy_text(ui.painter(), rect.left_top() - vec2(0.0, 2.0), Align2::LEFT_TOP, name, TITLE, theme.text);
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, caption, FontId::proportional(SMALL), theme.muted);
}

/// Score, lines and, in falling blocks, level. Returns the place left for the clock.
pub(crate) fn scoreboard(ui: &mut Ui, mut rest: Rect, game: &Game, rules: Family) -> Rect {
    let goal = if let Family::Falling(rules) = rules { rules.goal.lines() } else { None };
    let lines = grouped(game.lines().into()) + &goal.map(|goal| format!("/{goal}")).unwrap_or_default();
    let mut figures =
        vec![("Score", grouped(game.score()), Theme::of(ui).highlight), ("Lines", lines, Theme::of(ui).text)];
    figures.extend(game.falling().map(|game| ("Level", game.level().to_string(), Theme::of(ui).text)));
    let width = shares(rest.width(), figures.len() + 1);
    for (caption, value, colour) in figures {
        figure(ui, cut_left(&mut rest, width), caption, &value, 28.0, colour);
    }
    rest.shrink2(vec2((rest.width() - 100.0).max(0.0) / 2.0, 0.0))
}
