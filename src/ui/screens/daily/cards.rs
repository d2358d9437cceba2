//! A day's two games: its puzzle, and its match.

use egui::{Align2, Rect, Role, Ui, vec2};
use jiff::civil::Date;

use super::day_of;
use crate::levels::LevelId;
use crate::play::progress::Medal;
use crate::play::{Game, Occasion, Setup, Timing};
use crate::ui::look::size;
use crate::ui::widgets::{
    self, Button, Icon, centred, cut_bottom, cut_left, cut_right, fitted_line, fitted_text, sample, trophies,
};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

/// The most of a card's width that its picture takes.
const PICTURE_SHARE: f32 = 0.42;
const TITLE_HEIGHT: f32 = 22.0;
const HIGHEST_WORDS: f32 = 124.0;
const UNWON_OPACITY: f32 = 0.7;

/// `made` is `None` while the puzzle is being made.
pub(super) fn show_puzzle(ui: &mut Ui, cx: &mut Cx<'_>, card: Rect, date: Date, made: Option<&(Setup, Game)>) {
    let day = day_of(cx, date);
    let is_on_time = day.keeps_puzzle_on_time() || is_waiting(cx, Occasion::DailyPuzzle(date, Timing::OnTime));
    let state = match day.best.stars {
        0 if date < cx.today() && is_on_time => t!("still-on-time"),
        0 if date < cx.today() => t!("counts-as-late"),
        0 => words::difficulty(date.weekday()),
        stars if stars > day.on_time.stars => t!("solved-late", stars = stars),
        stars if date == cx.today() => format!("{}\n{}", t!("solved-with", stars = stars), cx.next_puzzle_in()),
        stars => t!("solved-with", stars = stars),
    };
    let (picture, mut button) = lay_out_card(ui, cx, card, &t!("puzzle-of", date = words::day(date)), &state);
    if let Some((_, start)) = made {
        widgets::describe_area(ui, picture, Role::Image, &t!("puzzle-board"));
        sample::paint(ui.painter(), cx.look, picture, start);
    }
    let setup = made.map(|(setup, _)| setup.clone());
    let waiting = cx.waiting_level(LevelId::Day(date));
    let label = if waiting.is_some() { t!("resume-puzzle") } else { t!("play-puzzle") };
    let is_next = day.best.stars == 0 && setup.is_some();
    let mut play = Button::new(label.clone()).icon(Icon::Play).primary(is_next).focus_by_default(is_next);
    if day.best.stars > 0 {
        let again = cut_right(&mut button, size::TARGET);
        if Button::new(t!("share")).icon(Icon::Share).show_at(ui, button) {
            cx.intents.extend(cx.share_puzzle(&cx.settings.player, date));
        }
        (play, button) = (Button::icon_only(Icon::RotateBack, label), again);
    }
    if play.enabled(setup.is_some()).show_at(ui, button) {
        cx.intents.extend(waiting.or(setup.map(Intent::start)));
    }
}

pub(super) fn show_match(ui: &mut Ui, cx: &mut Cx<'_>, card: Rect, date: Date) {
    let day = day_of(cx, date);
    let setup = Setup::daily(date);
    let state = match day.best.score {
        Some(score) if day.best.score > day.on_time.score => t!("best-late", score = score),
        Some(score) => t!("fact", name = t!("best", merit = score), value = words::next_medal(score)),
        None if day.best.has_match => t!("medal-assisted"),
        None if date < cx.today() && is_waiting(cx, setup.occasion) => t!("still-on-time"),
        None if date < cx.today() => t!("counts-as-late"),
        None => words::rules(&setup),
    };
    let (picture, button) = lay_out_card(ui, cx, card, &t!("match-of", date = words::day(date)), &state);
    show_medals(ui, cx, picture, day.best.score);
    let waiting = cx.waiting(|setup| matches!(setup.occasion, Occasion::DailyMatch(day, _) if day == date));
    let label = if waiting.is_some() { t!("resume-match") } else { t!("play-match") };
    let is_next = day.best.stars > 0;
    if Button::new(label).icon(Icon::Play).primary(is_next).focus_by_default(is_next).show_at(ui, button) {
        cx.ask(waiting.unwrap_or(Intent::start(setup)));
    }
}

fn is_waiting(cx: &Cx<'_>, occasion: Occasion) -> bool {
    cx.waiting(|setup| setup.occasion == occasion).is_some()
}

/// Paints the card and its words. Returns the places that are left for its picture and its button.
fn lay_out_card(ui: &mut Ui, cx: &Cx<'_>, card: Rect, title: &str, state: &str) -> (Rect, Rect) {
    let theme = cx.look.theme;
    widgets::paint_card(ui, card);
    let mut rest = card.shrink(size::GAP);
    let side = rest.height().min(rest.width() * PICTURE_SHARE).round();
    let picture = cut_left(&mut rest, side);
    let mut rest = centred(rest, vec2(rest.width(), HIGHEST_WORDS));
    let button = cut_bottom(&mut rest, size::TARGET);
    let rest = rest.with_max_y(button.top() - 2.0);
    widgets::describe_area(ui, rest, Role::Heading, &t!("fact", name = title, value = state));
    let (above, below) = rest.split_top_bottom_at_y(rest.top() + TITLE_HEIGHT);
    fitted_line(ui.painter(), above, Align2::LEFT_CENTER, title, size::bold(size::LARGE), theme.text);
    // A low card is wide, and has room for one line only.
    let state = if below.height() < 2.0 * size::SMALL { state.replace('\n', " · ") } else { state.into() };
    fitted_text(ui.painter(), below, Align2::LEFT_CENTER, &state, size::regular(size::SMALL), theme.muted);
    (picture, button)
}

/// Each medal with its target, gold at the top. Those not yet won are faint.
fn show_medals(ui: &mut Ui, cx: &Cx<'_>, area: Rect, best: Option<i64>) {
    let theme = cx.look.theme;
    let area = centred(area, egui::Vec2::splat(area.width()));
    ui.painter().rect_filled(area, size::RADIUS, theme.well);
    let height = (area.height() - size::GAP) / Medal::ALL.len() as f32;
    for (row, medal) in Medal::ALL.into_iter().rev().enumerate() {
        let top = area.top() + size::TIGHT + row as f32 * height;
        let rect = Rect::from_x_y_ranges(area.x_range(), top..=top + height);
        let is_won = best >= Some(medal.target());
        widgets::describe_area(ui, rect, Role::Label, &words::medal_target(medal, is_won));
        let disc = rect.lerp_inside(vec2(0.28, 0.5));
        trophies::paint_medal(ui.painter(), disc, height * 0.95, medal, if is_won { 1.0 } else { UNWON_OPACITY });
        if is_won {
            Icon::Check.paint(ui.painter(), rect.lerp_inside(vec2(0.88, 0.5)), size::SMALL, theme.good);
        }
        let room = rect.with_min_x(rect.center().x);
        let target = medal.target().to_string();
        fitted_line(ui.painter(), room, Align2::LEFT_CENTER, &target, size::bold(size::LARGE), theme.text);
    }
}
