//! The player's best, and how near this match is to it, or to the daily match's next medal.

use egui::{Align2, Color32, Painter, Rect, Role, StrokeKind, Ui, pos2, vec2};

use super::session::Session;
use crate::play::bests::Unranked;
use crate::play::challenge::ScoreSoFar;
use crate::play::progress::Medal;
use crate::play::{GameRules, Summary};
use crate::text;
use crate::ui::Cx;
use crate::ui::look::{Look, size};
use crate::ui::widgets::{self, Icon, fitted_line, trophies};
use crate::words::{self, t};

pub(super) const HEIGHT: f32 = 26.0;
pub(super) const RAIL_HEIGHT: f32 = 6.0;

/// How the match stands against the best.
struct Chase {
    words: String,
    /// How far along the rail it is, from 0 to 1.
    fraction: f32,
    is_ahead: bool,
}

/// Whether the match would be a new best if it ended now. A race never is, before its goal.
pub(super) fn is_past_the_best(cx: &Cx<'_>, session: &Session) -> bool {
    let merit = session.summary().merit();
    session.unranked(cx).is_none() && session.best(cx).is_some_and(|best| merit > best.merit())
}

/// The daily match has one rail from zero to gold, so a medal never sets it back.
fn share_of_gold(score: i64) -> f32 {
    score as f32 / Medal::Gold.target() as f32
}

fn chase(cx: &Cx<'_>, session: &Session, best: Option<&Summary>) -> Chase {
    let game = session.current.game();
    let is_for_medals = session.summary().is_for_medals();
    let has_gold = Medal::above(game.score()).is_none();
    if is_for_medals && !(has_gold && best.is_some() && session.unranked(cx).is_none()) {
        return Chase {
            words: words::next_medal(game.score()),
            fraction: share_of_gold(game.score()).clamp(0.0, 1.0),
            is_ahead: has_gold,
        };
    }
    let goal = match session.current.setup().rules {
        GameRules::Falling(rules) => rules.goal.rows(),
        GameRules::Puzzle(_) => None,
    };
    let fraction = match (goal, best) {
        _ if is_for_medals => 1.0,
        (Some(goal), _) => ScoreSoFar::of(&session.current).lines as f32 / f32::from(goal),
        (None, Some(best)) => game.score() as f32 / best.score as f32,
        (None, None) => 0.0,
    };
    let is_ahead = is_past_the_best(cx, session);
    let words = match (session.unranked(cx), best) {
        (Some(Unranked::Repeat), _) => t!("chase-repeat"),
        (Some(Unranked::Assisted), _) => t!("chase-assisted"),
        (Some(Unranked::Practice | Unranked::Headless | Unranked::TwoPeople), _) => t!("chase-practice"),
        (None, None) => t!("chase-first"),
        (None, Some(best)) if goal.is_some() => match best.played_ms.checked_sub(session.current.elapsed_ms()) {
            Some(ms) => t!("chase-time-in-hand", time = text::clock(ms)),
            None => t!("chase-time-over"),
        },
        (None, Some(best)) if is_ahead => t!("chase-ahead", points = (game.score() - best.score)),
        (None, Some(best)) => t!("chase-behind", points = (best.score - game.score() + 1)),
    };
    Chase { words, fraction: fraction.clamp(0.0, 1.0), is_ahead }
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, session: &Session) {
    if cx.bests().is_none() {
        return;
    }
    let theme = cx.look.theme;
    let best = session.best(cx);
    let Chase { words, fraction, is_ahead } = chase(cx, session, best);
    let best = best.map_or_else(|| t!("no-best"), |best| t!("best", merit = words::merit(best)));
    widgets::describe_area(ui, rect, Role::Label, &t!("fact", name = best.as_str(), value = words.as_str()));

    let painter = ui.painter();
    let (line, rail) = rect.split_top_bottom_at_y(rect.bottom() - RAIL_HEIGHT);
    Icon::Star.paint(painter, line.left_center() + vec2(size::SMALL / 2.0, 0.0), size::SMALL, theme.highlight);
    let room = line.with_min_x(line.left() + size::ICON);
    let left = fitted_line(painter, room, Align2::LEFT_CENTER, &best, size::bold(size::SMALL), theme.highlight);
    let (font, colour) =
        if is_ahead { (size::bold(size::SMALL), theme.good) } else { (size::regular(size::SMALL), theme.muted) };
    fitted_line(painter, room.with_min_x(left.right() + size::GAP), Align2::RIGHT_CENTER, &words, font, colour);

    paint_rail(painter, cx.look, rail, fraction, if is_ahead { theme.rail_ahead } else { theme.accent });
    for medal in Medal::ALL.into_iter().filter(|_| session.summary().is_for_medals()) {
        let x = (rail.left() + rail.width() * share_of_gold(medal.target())).min(rail.right() - size::TIGHT);
        trophies::paint_medal(painter, pos2(x, rail.bottom()), size::BODY, medal, 1.0);
    }
}

pub(super) fn paint_rail(painter: &Painter, look: Look, rail: Rect, fraction: f32, colour: Color32) {
    painter.rect(rail, RAIL_HEIGHT / 2.0, look.theme.rail, (1.0, look.theme.outline), StrokeKind::Inside);
    if fraction > 0.0 {
        let filled = rail.with_max_x(rail.left() + (rail.width() * fraction).max(RAIL_HEIGHT));
        painter.rect_filled(filled, RAIL_HEIGHT / 2.0, colour);
    }
}
