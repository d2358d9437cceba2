//! The end of a rated puzzle, or of another try at one: passed or missed, the idea, and how the rating has moved.

use std::sync::Arc;

use egui::{Align2, Rect, Role, Ui, vec2};

use super::Exit;
use crate::levels::{Idea, idea_of};
use crate::play::{End, Match, Mode, Occasion, Summary};
use crate::ui::look::size;
use crate::ui::screens::play::puzzle::mark_the_last_piece;
use crate::ui::screens::play::result::mark_the_end;
use crate::ui::screens::play::session::Session;
use crate::ui::screens::play::ways_on::{self, WaysOn};
use crate::ui::widgets::effects::{Callout, Effect, Effects, ease};
use crate::ui::widgets::{self, Button, Grid, Icon, Stage, board, cut_bottom, cut_right, fitted_line, fitted_text};
use crate::ui::{Command, Cue, Cx, Intent, Start, Viewing};
use crate::words::{self, t};

const HIGHEST_CARD: f32 = 110.0;
/// The rating's part of the card's width, and the time that it takes to count to its new value.
const RATING_SHARE: f32 = 0.3;
const COUNTING_SECONDS: f32 = 0.9;
const SOLUTION_PACE_MS: u64 = 1100;

#[derive(Clone, Copy)]
enum Choice {
    Leave(Exit),
    Next,
    Undo,
    Solution,
    Replay,
    FriendsReplay,
    Challenge,
}

pub(crate) struct PassOrMissResult {
    summary: Summary,
    finished: Arc<Match>,
    /// The goal could not have been reached from the last position.
    is_lost: bool,
    idea: Option<Idea>,
    /// The player's rating before and after, if this try moved it.
    rating: Option<(i16, i16)>,
    /// egui's time at the result's first frame.
    since: Option<f64>,
    is_more_open: bool,
}

impl PassOrMissResult {
    /// Marks the end with a sound and a word over the board. The try must not have been counted yet.
    pub(in crate::ui::screens::play) fn new(
        cx: &mut Cx<'_>,
        session: &Session,
        is_lost: bool,
        effects: &mut Effects,
    ) -> Self {
        let summary = session.summary();
        let moves = Vec::from_iter(session.current.standing_moves().iter().map(|logged| logged.made));
        let idea = summary.setup.level.as_ref().and_then(|level| idea_of(level, &moves));
        let rating = match (summary.setup.occasion, session.progress(cx).map(|progress| &progress.puzzles)) {
            (Occasion::Rated(puzzle), Some(own)) if !own.has_seen(&summary.setup) => {
                Some((own.rating(), own.rating_after(puzzle, summary.is_a_pass())))
            }
            _ => None,
        };
        cx.sound(match summary.end {
            End::Goal => Cue::Fanfare,
            _ if is_lost => Cue::Lost,
            _ => mark_the_end(effects, &session.current),
        });
        if summary.is_a_pass() {
            effects.add(Effect::Confetti(session.board_cells()));
            effects.add_headline(Callout::alone(t!("level-solved"), session.board_cells()));
        }
        let is_lost = is_lost || summary.end == End::Stuck;
        Self {
            summary,
            finished: Arc::new(session.current.clone()),
            is_lost,
            idea,
            rating,
            since: None,
            is_more_open: false,
        }
    }

    /// Returns where the board is.
    pub(in crate::ui::screens::play) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        stage: &Stage,
        session: &Session,
    ) -> Option<Grid> {
        let game = self.finished.game().puzzle()?;
        let grid = board::grid(ui, stage.board, game.position().rules);
        board::paint(ui.painter(), cx.look, grid, game, None);
        if self.is_lost {
            mark_the_last_piece(ui.painter(), cx.look, grid, &self.finished);
        }
        widgets::describe_area(ui, stage.board, Role::Image, &t!("final-board"));

        let mut panel = stage.panel;
        panel.max.y = panel.bottom().min(panel.top() + HIGHEST_CARD + size::GAP + ways_on::HEIGHT);
        let buttons = cut_bottom(&mut panel, ways_on::HEIGHT);
        self.show_card(ui, cx, panel, session);
        let by_key = if Command::Cancel.is_pressed_on_screen(ui) {
            Some(Choice::Leave(Exit::Back))
        } else {
            (Command::Undo.is_pressed_on_screen(ui) && self.is_lost).then_some(Choice::Undo)
        };
        let show_time = |ui: &mut Ui| widgets::fact(ui, &t!("time"), &words::time_played(&self.summary));
        if let Some(choice) = self.ways_on(cx, session).show(ui, buttons, &mut self.is_more_open, show_time).or(by_key)
        {
            self.follow(cx, choice, session);
        }
        Some(grid)
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &Cx<'_>, card: Rect, session: &Session) {
        let theme = cx.look.theme;
        widgets::paint_card(ui, card);
        let mut rest = card.shrink2(vec2(size::PAD, size::TIGHT));
        if let Some((before, after)) = self.rating {
            let seconds = (ui.time() - *self.since.get_or_insert(ui.time())) as f32;
            let width = rest.width() * RATING_SHARE;
            show_rating(ui, cx, cut_right(&mut rest, width), before, after, seconds);
        }
        let (headline, remark) = self.verdict(cx, session);
        widgets::announce(&widgets::describe_area(ui, rest, Role::Label, &format!("{headline} {remark}")));
        let rest = widgets::centred(rest, vec2(rest.width(), 3.0 * size::TITLE));
        let (above, below) = rest.split_top_bottom_at_fraction(0.42);
        let colour = if self.summary.is_a_pass() { theme.highlight } else { theme.text };
        fitted_line(ui.painter(), above, Align2::LEFT_CENTER, &headline, size::bold(size::LARGE), colour);
        fitted_text(ui.painter(), below, Align2::LEFT_TOP, &remark, size::regular(size::BODY), theme.text);
    }

    fn verdict(&self, cx: &Cx<'_>, session: &Session) -> (String, String) {
        if let Some(contest) = session.opponent.result(&self.summary) {
            let own = t!("fact", name = t!("challenge-you"), value = words::challenge_figure(&self.summary));
            let mut news = vec![format!("{own}.")];
            news.extend(self.summary.assisted.then(|| t!("challenge-you-assisted")));
            news.extend(contest.caveats);
            return (contest.headline, news.join(" "));
        }
        let comes_back = session.progress(cx).is_some_and(|progress| progress.puzzles.is_missed(&self.summary.setup));
        match self.idea.map(words::idea_in_a_solve) {
            Some(idea) if self.summary.assisted => (t!("solved-with-help"), idea),
            Some(idea) => (t!("level-solved"), idea),
            None if self.is_lost => (t!("missed"), t!("goal-out-of-reach")),
            None => (t!("missed"), if comes_back { t!("puzzle-comes-back") } else { String::new() }),
        }
    }

    /// After a puzzle from a Rush comes the next that was missed in it, and after the last, another Rush.
    fn next(&self, cx: &Cx<'_>) -> (String, Intent) {
        let mut from_this_one = cx.missed_in_rush.iter().skip_while(|missed| missed.rules != self.summary.setup.rules);
        match (from_this_one.next(), from_this_one.next()) {
            (_, Some(missed)) => (t!("next-puzzle"), Intent::start(missed.clone())),
            (Some(_), None) => {
                (t!("play-mode", mode = words::mode(Mode::Rush)), cx.fresh_match(&cx.rules_of(Mode::Rush)))
            }
            (None, None) => (t!("next-puzzle"), Intent::NextRatedPuzzle),
        }
    }

    fn ways_on(&self, cx: &Cx<'_>, session: &Session) -> WaysOn<Choice> {
        let is_solved = self.summary.end == End::Goal;
        let retry = (Choice::Leave(Exit::Retry), Button::new(t!("retry")));
        let solution = (Choice::Solution, Button::new(t!("solution")));
        let challenge = (Choice::Challenge, widgets::challenge_button());
        let theirs = session.opponent.watch_label().map(|label| (Choice::FriendsReplay, Button::new(label)));
        let replay = (Choice::Replay, Button::new(t!("replay")));
        let others = if is_solved {
            [theirs, Some(challenge), Some(retry), Some(solution), Some(replay), None]
        } else {
            let undo = self.is_lost.then(|| (Choice::Undo, Button::new(t!("undo"))));
            [Some(retry), undo, Some(solution), theirs, Some(challenge), Some(replay)]
        };
        WaysOn {
            next: (Choice::Next, Button::new(self.next(cx).0).icon(Icon::Play).focus_by_default(true)),
            others: others.into_iter().flatten().collect(),
            in_view: 2 + usize::from(self.is_lost),
            back: (Choice::Leave(Exit::Back), t!("menu")),
        }
    }

    fn follow(&self, cx: &mut Cx<'_>, choice: Choice, session: &Session) {
        let Self { summary, finished, .. } = self;
        let intent = match choice {
            Choice::Leave(exit) => return exit.take(cx, session),
            Choice::Next => Some(self.next(cx).1),
            Choice::Undo => finished.reopened().ok().map(|current| {
                Intent::Begin(Start::Position(Box::new(current)), summary.meta.origin, session.opponent.clone())
            }),
            Choice::Solution => Match::solution_of(&summary.setup, SOLUTION_PACE_MS).map(|solved| {
                Intent::Watch(Viewing::Solution, Summary::of(summary.meta.clone(), &solved), Arc::new(solved))
            }),
            Choice::Replay => Some(Intent::Watch(Viewing::Replay, summary.clone(), finished.clone())),
            Choice::FriendsReplay => session.opponent.watch(summary, finished),
            Choice::Challenge => Some(Intent::Challenge(summary.clone(), finished.clone())),
        };
        cx.intents.extend(intent);
    }
}

/// The change, over the rating as it counts from the old value to the new.
fn show_rating(ui: &mut Ui, cx: &Cx<'_>, area: Rect, before: i16, after: i16, seconds: f32) {
    let theme = cx.look.theme;
    let part = if cx.look.motion { seconds / COUNTING_SECONDS } else { 1.0 };
    if part < 1.0 {
        ui.request_repaint();
    }
    let change = words::signed((after - before).into());
    let name = t!("fact", name = t!("rating"), value = format!("{after} ({change})"));
    widgets::describe_area(ui, area, Role::Label, &name);
    let shown = before + (f32::from(after - before) * ease(part)).round() as i16;
    let (above, below) =
        widgets::centred(area, vec2(area.width(), 3.0 * size::TITLE)).split_top_bottom_at_fraction(0.42);
    let colour = if after >= before { theme.good } else { theme.danger };
    fitted_line(ui.painter(), above, Align2::RIGHT_CENTER, &change, size::bold(size::LARGE), colour);
    fitted_line(ui.painter(), below, Align2::RIGHT_TOP, &shown.to_string(), size::bold(size::TITLE), theme.text);
}
