//! What a result means to the player: whether it is a record, and how it compares with their last matches.

use egui::{Align, Align2, Label, Layout, Rect, Role, Sense, Ui, vec2};

use crate::play::bests::Standing;
use crate::play::challenge::ContestOutcome;
use crate::play::progress::Medal;
use crate::play::{Origin, Summary, Timing};
use crate::ui::look::size;
use crate::ui::opponent::ContestResult;
use crate::ui::widgets::{self, fitted_line, styled};
use crate::ui::{Cx, Opponent, input};
use crate::words::{self, t};

/// How many earlier matches a result is compared with, and how far back the history is searched for them.
const COMPARED: usize = 10;
const SEARCHED: usize = 5000;
const HEADLINE_HEIGHT: f32 = 32.0;
const MERIT_HEIGHT: f32 = 56.0;
const BARS_HEIGHT: f32 = 48.0;
/// In a large window.
const ROOMY_BARS_HEIGHT: f32 = 120.0;
const LOWEST_WINDOW_WITH_BARS: f32 = 450.0;
const WIDEST_BAR: f32 = 30.0;

pub(super) struct ResultSummary {
    /// `None` if the history had not been read when the match ended.
    standing: Option<Standing>,
    /// The merits of the player's last matches under these rules, oldest first.
    earlier: Vec<i64>,
    opponent: Opponent,
}

impl ResultSummary {
    pub(super) fn of(cx: &Cx<'_>, summary: &Summary, opponent: Opponent) -> Self {
        let compares = |other: &&Summary| {
            other.meta.player == summary.meta.player
                && other.setup.with_seed(0) == summary.setup.with_seed(0)
                && other.meta.origin == Origin::Window
                && !other.assisted
        };
        let entries = cx.store_view.history().map_or(&[][..], |history| &history.entries);
        let latest = entries.iter().rev().take(SEARCHED).map(|entry| &entry.summary);
        let mut earlier: Vec<_> = latest.filter(compares).filter_map(Summary::merit).take(COMPARED).collect();
        earlier.reverse();
        Self { standing: cx.bests().map(|bests| bests.standing(summary)), earlier, opponent }
    }

    fn is_new_best(&self) -> bool {
        matches!(self.standing, Some(Standing::Beats(_)))
    }

    /// Whether the headline is one to cheer.
    pub(super) fn is_good(&self, summary: &Summary) -> bool {
        match self.opponent.result(summary) {
            Some(contest) => contest.verdict == ContestOutcome::Won,
            None => matches!(self.standing, Some(Standing::Beats(_) | Standing::First)),
        }
    }

    pub(super) fn headline(&self, summary: &Summary) -> String {
        self.greater_news(summary).unwrap_or_else(|| words::end(summary.end))
    }

    /// News that replaces the reason for the match's end as the headline.
    fn greater_news(&self, summary: &Summary) -> Option<String> {
        match (self.opponent.result(summary), &self.standing) {
            (Some(contest), _) => Some(contest.headline),
            (None, Some(Standing::Beats(_))) => Some(t!("new-best")),
            (None, Some(Standing::First)) => Some(t!("first-best")),
            _ => None,
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, cx: &Cx<'_>, summary: &Summary) {
        let theme = cx.look.theme;
        let headline = self.headline(summary);
        let colour = if self.is_good(summary) { theme.highlight } else { theme.text };
        let merit = words::merit(summary);
        let room = vec2(ui.available_width(), HEADLINE_HEIGHT + MERIT_HEIGHT);
        // The focus rests here, not on a button: keys still being pressed at the end must not start a new match.
        let (rect, response) = ui.allocate_exact_size(room, Sense::focusable_noninteractive());
        input::hide_focus_ring(&response);
        widgets::describe(&response, Role::Heading, &t!("fact", name = headline.as_str(), value = merit.as_str()));
        input::focus_by_default(&response);
        let (above, below) = rect.split_top_bottom_at_y(rect.top() + HEADLINE_HEIGHT);
        fitted_line(ui.painter(), above, Align2::CENTER_CENTER, &headline, size::bold(size::TITLE), colour);
        let contest = self.opponent.result(summary);
        match &contest {
            Some(contest) => show_both_results(ui, cx, below, summary, contest),
            None => {
                let font = size::bold(size::HERO);
                fitted_line(ui.painter(), below, Align2::CENTER_CENTER, &merit, font, theme.highlight);
            }
        }

        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            let sentences = [
                self.greater_news(summary).map(|_| words::end(summary.end)),
                self.against_the_best(summary),
                medal(summary),
                daily_streak(cx, summary),
                self.against_the_last(summary),
            ];
            let caveats = contest.map(|contest| contest.caveats).unwrap_or_default();
            for sentence in caveats.into_iter().chain(sentences.into_iter().flatten()) {
                widgets::announce(&ui.add(Label::new(styled(sentence, size::regular(size::BODY), theme.text)).wrap()));
            }
        });
        let has_room = ui.content_rect().height() >= LOWEST_WINDOW_WITH_BARS;
        // Under a challenge's two results, the bars would be mistaken for a chart of those two.
        let has_bars = has_room && !self.earlier.is_empty() && !self.opponent.is_somebody();
        if let Some(merit) = summary.merit().filter(|_| has_bars) {
            self.show_bars(ui, cx, merit);
        }
    }

    fn against_the_best(&self, summary: &Summary) -> Option<String> {
        let is_race = summary.setup.rules.is_race();
        let margin = |other: &Summary| summary.merit().zip(other.merit()).map_or(0, |(own, other)| own.abs_diff(other));
        // The difference of the two times as they are shown.
        let time_margin =
            |other: &Summary| words::fine_clock(10 * (summary.played_ms / 10).abs_diff(other.played_ms / 10));
        Some(match self.standing.as_ref()? {
            Standing::Beats(old) if is_race => {
                t!("news-faster", time = time_margin(old), old = words::merit(old))
            }
            Standing::Beats(old) => t!("news-higher", points = margin(old), old = words::merit(old)),
            Standing::Behind(best) if margin(best) == 0 => t!("news-equal"),
            Standing::Behind(best) if is_race => {
                t!("news-slower", time = time_margin(best), best = words::merit(best))
            }
            Standing::Behind(best) => t!("news-lower", points = margin(best), best = words::merit(best)),
            Standing::First | Standing::Scoreless => return None,
            Standing::FellShort => t!("news-fell-short"),
            Standing::Unranked(reason) => words::unranked(*reason),
        })
    }

    fn against_the_last(&self, summary: &Summary) -> Option<String> {
        let merit = summary.merit().filter(|_| self.earlier.len() > 1 && !self.is_new_best())?;
        let beaten = self.earlier.iter().filter(|&&earlier| merit > earlier).count();
        (beaten > 0).then(|| t!("news-recent", beaten = beaten, count = self.earlier.len()))
    }

    /// The last matches as bars, with this one at the right.
    fn show_bars(&self, ui: &mut Ui, cx: &Cx<'_>, merit: i64) {
        let merits = [&self.earlier[..], &[merit]].concat();
        let height = if size::is_small(ui.content_rect().size()) { BARS_HEIGHT } else { ROOMY_BARS_HEIGHT };
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.vertical_centered(|ui| widgets::note(ui, t!("news-bars", count = merits.len())));
        let highest = merits.iter().copied().max().unwrap_or(merit);
        // Scores stand on zero. Times, and scores below zero, stand on the worst of them.
        let floor = merits.iter().copied().min().unwrap_or(merit).min(0);
        let row = widgets::centred(room, vec2(merits.len() as f32 * (WIDEST_BAR + size::GAP), height - size::GAP));
        for (index, (&value, place)) in merits.iter().zip(widgets::split_across(row, merits.len())).enumerate() {
            let share = value.abs_diff(floor) as f32 / highest.abs_diff(floor).max(1) as f32;
            let bar = place.with_min_y(place.bottom() - egui::lerp(size::TIGHT..=place.height(), share));
            let colour = if index == self.earlier.len() { cx.look.theme.accent } else { cx.look.theme.outline };
            ui.painter().rect_filled(bar, size::TIGHT, colour);
        }
    }
}

/// The player's and the opponent's results side by side, with the winner's highlighted.
fn show_both_results(ui: &mut Ui, cx: &Cx<'_>, area: Rect, own: &Summary, contest: &ContestResult<'_>) {
    let theme = cx.look.theme;
    let you = t!("challenge-you");
    let sides = [(&you, own, ContestOutcome::Won), (&contest.name, contest.theirs, ContestOutcome::Lost)];
    for ((name, summary, wins_at), rect) in sides.into_iter().zip(widgets::split_across(area, 2)) {
        let colour = if contest.verdict == wins_at { theme.highlight } else { theme.muted };
        widgets::figure(ui, rect, name, &words::challenge_figure(summary), size::FIGURE, colour);
    }
}

fn daily_streak(cx: &Cx<'_>, summary: &Summary) -> Option<String> {
    let (date, timing) = summary.setup.occasion.day()?;
    let progress = cx.progress_of(&summary.meta.player)?;
    let is_kept = timing == Timing::OnTime && summary.meta.origin == Origin::Window;
    is_kept.then(|| words::streak_news(date, timing, cx.today(), progress))
}

fn medal(summary: &Summary) -> Option<String> {
    if !summary.is_for_medals() {
        let is_daily = summary.setup.occasion.is_daily_match() && summary.meta.origin == Origin::Window;
        return is_daily.then(|| t!("medal-assisted"));
    }
    let next = words::next_medal(summary.score);
    Some(match Medal::for_score(summary.score) {
        Some(Medal::Gold) => t!("medal-earned", medal = next),
        Some(won) => t!("news-medal", medal = words::medal(won), next = next),
        None => t!("news-no-medal", next = next),
    })
}
