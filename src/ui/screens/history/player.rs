//! History's first page: the player, and what they have achieved.

use std::time::Duration;

use egui::{Align2, Role, Ui, vec2};

use super::accuracy::{Accuracies, GRADED};
use crate::levels::journey::LENGTH;
use crate::play::progress::{Medal, Progress};
use crate::play::{Mode, Summary};
use crate::store::History;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, centred, cut_bottom, cut_top, fact, note, split_across, trophies};
use crate::ui::{Cx, Intent, Page};
use crate::words::{self, t};

const LARGEST: egui::Vec2 = vec2(560.0, 900.0);
const FIGURES_HEIGHT: f32 = 56.0;
const MEDAL_SIDE: f32 = 48.0;
const UNWON_OPACITY: f32 = 0.35;
/// The older ones are in the table, marked as bests.
const MOST_BESTS_A_MODE: usize = 6;
/// Grading waits this long, so that it costs nothing to a player who is only passing on to the table.
const GRADING_DELAY: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct PlayerScreen {
    /// The steady clock's reading at the first frame.
    opened_at: Option<Duration>,
}

impl PlayerScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, accuracies: &mut Accuracies) {
        let mut rest = centred(ui.max_rect(), LARGEST);
        if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("history"), |_| {}) {
            cx.ask(Intent::Back);
        }
        let (Some(history), Some(progress)) = (cx.store_view.history(), cx.progress()) else {
            return super::show_reading(ui, cx, rest);
        };
        if history.entries.is_empty() {
            return super::show_invitation(ui, cx, rest);
        }
        match (*self.opened_at.get_or_insert(cx.now) + GRADING_DELAY).checked_sub(cx.now) {
            Some(wait) => ui.request_repaint_after(wait),
            None => accuracies.go_on(cx, history),
        }

        let foot = cut_bottom(&mut rest, size::TARGET);
        widgets::scrolling(ui, rest, "player", |ui| {
            widgets::scroll_by_page_keys(ui);
            super::transfer::warn_of_wiping(ui, cx);
            widgets::card(ui, |ui| show_trophies(ui, cx, progress));
            widgets::card(ui, |ui| super::rating::show(ui, &progress.puzzles));
            widgets::card(ui, |ui| {
                for mode in [Mode::Standard, Mode::Duel, Mode::Falling] {
                    widgets::ladder::show_beaten(ui, cx.look, mode, progress.ladder(mode));
                }
            });
            widgets::card(ui, |ui| show_bests(ui, cx));
            widgets::card(ui, |ui| show_accuracy(ui, cx, history, accuracies));
        });
        if Button::new(t!("all-matches")).primary(true).focus_by_default(true).show_at(ui, foot) {
            cx.ask(Intent::Open(Page::AllMatches));
        }
    }
}

fn show_trophies(ui: &mut Ui, cx: &Cx<'_>, progress: &Progress) {
    let theme = cx.look.theme;
    widgets::fitted_label(ui, cx.settings.player.clone(), size::bold(size::TITLE), theme.text);
    let figures = [
        (t!("days-in-a-row"), progress.streak(cx.today()) as i64),
        (t!("stars"), progress.total_stars(1..=LENGTH).into()),
    ];
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), FIGURES_HEIGHT));
    for ((caption, value), place) in figures.into_iter().zip(split_across(row, 2)) {
        widgets::figure(ui, place, &caption, &words::number(value), size::FIGURE, theme.highlight);
    }
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), MEDAL_SIDE));
    for (medal, place) in Medal::ALL.into_iter().rev().zip(split_across(row, Medal::ALL.len())) {
        let count = progress.medals(medal);
        widgets::describe_area(ui, place, Role::Label, &t!("fact", name = words::medal(medal), value = count));
        let (left, right) = place.split_left_right_at_fraction(0.55);
        let centre = left.right_center() - vec2(MEDAL_SIDE / 2.0, 0.0);
        trophies::paint_medal(ui.painter(), centre, MEDAL_SIDE, medal, if count > 0 { 1.0 } else { UNWON_OPACITY });
        let count = words::number(count as i64);
        widgets::fitted_line(ui.painter(), right, Align2::LEFT_CENTER, &count, size::bold(size::TITLE), theme.text);
    }
}

fn show_bests(ui: &mut Ui, cx: &Cx<'_>) {
    widgets::heading(ui, t!("bests"));
    let bests = cx.bests().map(|bests| bests.all_of(&cx.settings.player)).unwrap_or_default();
    if bests.is_empty() {
        note(ui, t!("no-best"));
    }
    for best in bests
        .chunk_by(|one, next| one.setup.mode == next.setup.mode)
        .flat_map(|bests| bests.iter().take(MOST_BESTS_A_MODE))
    {
        fact(ui, &name_of_best(best), &words::merit(best));
    }
}

fn name_of_best(best: &Summary) -> String {
    match best.setup.mode {
        Mode::Standard | Mode::Falling => {
            format!("{} · {}", words::title(&best.setup), words::rules_in_full(&best.setup))
        }
        _ => words::title(&best.setup),
    }
}

fn show_accuracy(ui: &mut Ui, cx: &Cx<'_>, history: &History, accuracies: &Accuracies) {
    let (known, is_grading) = accuracies.so_far(history, &cx.settings.player);
    let mean = |some: &[u32]| (2 * some.iter().sum::<u32>() + some.len() as u32).checked_div(2 * some.len() as u32);
    let (earlier, later) = known.split_at(known.len() / 2);
    widgets::heading(
        ui,
        match mean(&known) {
            Some(mean) => t!("fact", name = t!("accuracy"), value = t!("percent", number = mean)),
            None => t!("accuracy"),
        },
    );
    if known.len() > 1 {
        widgets::bars(ui, &Vec::from_iter(known.iter().map(|&accuracy| i64::from(accuracy))), 0..=100);
    }
    note(
        ui,
        match (mean(earlier), mean(later)) {
            _ if is_grading => t!("coach-thinking"),
            (Some(before), Some(now)) => t!("accuracy-trend", count = known.len(), before = before, now = now),
            _ => t!("accuracy-explained", count = GRADED),
        },
    );
}
