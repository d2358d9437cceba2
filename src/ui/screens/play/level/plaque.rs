//! What comes up over the board of a solved level: its stars, and the chapter's picture with the patch it has won.

use egui::emath::easing;
use egui::{Align2, Rect, Role, StrokeKind, Ui, vec2};

use crate::levels::LevelId;
use crate::levels::journey::Chapter;
use crate::play::progress::Progress;
use crate::play::{Occasion, Summary};
use crate::ui::Cx;
use crate::ui::look::size;
use crate::ui::widgets::trophies::Trophy;
use crate::ui::widgets::{self, centred, chapter, cut_top, fitted_line, fitted_text, trophies};
use crate::words;

/// The plaque waits this long, so that the last clear and its gems are seen first.
const DELAY_SECONDS: f32 = 1.2;
const STAR_SECONDS: f32 = 0.22;
const LARGEST: egui::Vec2 = vec2(420.0, 400.0);
/// The plaque's share of the board's side.
const SHARE: f32 = 0.9;
const HEADLINE_HEIGHT: f32 = 30.0;
/// The parts of the height that the stars and a trophy take.
const STARS_SHARE: f32 = 0.19;
const TROPHY_SHARE: f32 = 0.24;

/// `seconds` have passed since the level was solved.
pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    board: Rect,
    summary: &Summary,
    (headline, trophy): (&str, Option<Trophy>),
    seconds: f32,
) {
    let theme = cx.look.theme;
    let seconds = if cx.look.motion { seconds - DELAY_SECONDS } else { f32::INFINITY };
    if seconds < if trophy.is_some() { Trophy::SECONDS } else { 4.0 * STAR_SECONDS } {
        ui.request_repaint();
    }
    let progress = cx.progress_of(&summary.meta.player).filter(|_| seconds >= 0.0);
    let Some((id, progress)) = summary.setup.level_id().zip(progress) else { return };
    let mut plaque = centred(board, LARGEST.min(board.size() * SHARE));
    let star_side = plaque.height() * STARS_SHARE * if trophy.is_some() { 0.6 } else { 1.0 };
    if matches!(id, LevelId::Day(_)) && trophy.is_none() {
        plaque = centred(plaque, vec2(plaque.width(), plaque.height() * 0.6));
    }
    ui.painter().rect(plaque, size::CARD_RADIUS, theme.card, (2.0, theme.accent), StrokeKind::Inside);

    let mut rest = plaque.shrink(size::PAD);
    if let Some(trophy) = trophy {
        trophy.paint(ui.painter(), cut_top(&mut rest, plaque.height() * TROPHY_SHARE), seconds);
    }
    let line = cut_top(&mut rest, HEADLINE_HEIGHT);
    fitted_line(ui.painter(), line, Align2::CENTER_CENTER, headline, size::bold(size::TITLE), theme.highlight);
    for (star, place) in trophies::star_places(cut_top(&mut rest, star_side).center(), star_side) {
        let grown = (seconds / STAR_SECONDS - f32::from(star - 1)).clamp(0.0, 1.0);
        trophies::paint_star(ui.painter(), place, star_side, false, theme.outline);
        if star <= summary.stars() && grown > 0.0 {
            trophies::paint_star(ui.painter(), place, star_side * easing::back_out(grown), true, theme.outline);
        }
    }
    match summary.setup.occasion {
        Occasion::Journey(level) => show_picture(ui, cx, rest, level, progress),
        Occasion::DailyPuzzle(date, timing) => {
            let news = words::streak_news(date, timing, cx.today(), progress);
            widgets::describe_area(ui, rest, Role::Label, &news);
            fitted_text(ui.painter(), rest, Align2::CENTER_CENTER, &news, size::bold(size::LARGE), theme.text);
        }
        _ => {}
    }
}

fn show_picture(ui: &mut Ui, cx: &Cx<'_>, area: Rect, level: u8, progress: &Progress) {
    let chapter = Chapter::of(level);
    widgets::describe_area(ui, area, Role::Image, &words::chapter_picture(chapter, progress));
    let patches = chapter::paint_picture(ui.painter(), cx.look, area, chapter, |level| progress.is_solved(level));
    if !progress.is_finished(chapter) {
        let patch = patches.inner(chapter::place_of(level));
        ui.painter().rect_stroke(patch, 2, (2.5, cx.look.theme.highlight), StrokeKind::Middle);
    }
}
