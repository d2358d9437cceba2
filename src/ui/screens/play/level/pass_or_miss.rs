//! The end of a rated puzzle, or of another try at one: passed or missed, the idea, and how the rating has moved.

use std::sync::Arc;

use egui::{Align2, Rect, Role, Ui, vec2};

use super::Exit;
use super::ended::{self, ResultPlaces};
use crate::levels::{Idea, idea_of};
use crate::play::{End, Match, Mode, Occasion, Setup, Summary};
use crate::ui::look::size;
use crate::ui::screens::play::puzzle::mark_the_last_piece;
use crate::ui::screens::play::result::mark_the_end;
use crate::ui::screens::play::session::Session;
use crate::ui::screens::play::ways_on::WaysOn;
use crate::ui::widgets::effects::{Callout, Effect, Effects, ease};
use crate::ui::widgets::{self, Button, Grid, Icon, Stage, cut_right, fitted_line, fitted_text};
use crate::ui::{Command, Cue, Cx, Intent, Viewing};
use crate::words::{self, t};

const ROWS_HEIGHT: f32 = 3.0 * size::TITLE;
const FIRST_ROW_SHARE: f32 = 0.42;
/// The rating's part of the card's width, and the time that it takes to count to its new value.
const RATING_SHARE: f32 = 0.3;
const COUNTING_SECONDS: f32 = 0.9;
const SOLUTION_PACE_MS: u64 = 1100;

enum Next<'a> {
    Rated,
    MissedInRush(&'a Setup),
    Rush,
}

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

#[derive(Clone, Copy)]
struct RatingChange {
    before: i16,
    after: i16,
}

pub(crate) struct PassOrMissResult {
    summary: Summary,
    finished: Arc<Match>,
    /// The goal could not have been reached from the last position.
    is_lost: bool,
    idea: Option<Idea>,
    /// `None` unless this try moved the player's rating.
    rating: Option<RatingChange>,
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
                Some(RatingChange { before: own.rating(), after: own.rating_after(puzzle, summary.is_a_pass()) })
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
        let ResultPlaces { grid, card, buttons } = ended::show_board(ui, cx, stage, game);
        if self.is_lost {
            mark_the_last_piece(ui.painter(), cx.look, grid, &self.finished);
        }

        self.show_card(ui, cx, card, session);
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
        if let Some(change) = self.rating {
            let seconds = (ui.time() - *self.since.get_or_insert(ui.time())) as f32;
            let width = rest.width() * RATING_SHARE;
            show_rating(ui, cx, cut_right(&mut rest, width), change, seconds);
        }
        let (headline, remark) = self.verdict(cx, session);
        widgets::announce(&widgets::describe_area(ui, rest, Role::Label, &format!("{headline} {remark}")));
        let (above, below) = two_rows(rest);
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
    fn next<'a>(&self, cx: &Cx<'a>) -> Next<'a> {
        match cx.missed_in_rush.iter().position(|missed| missed.rules == self.summary.setup.rules) {
            Some(place) => cx.missed_in_rush.get(place + 1).map_or(Next::Rush, Next::MissedInRush),
            None => Next::Rated,
        }
    }

    fn ways_on(&self, cx: &Cx<'_>, session: &Session) -> WaysOn<Choice> {
        let is_solved = self.summary.end == End::Goal;
        let next_label = match self.next(cx) {
            Next::Rush => t!("play-mode", mode = words::mode(Mode::Rush)),
            Next::MissedInRush(_) | Next::Rated => t!("next-puzzle"),
        };
        let retry = (Choice::Leave(Exit::Retry), Button::new(t!("retry")));
        let solution = (Choice::Solution, Button::new(t!("solution")));
        let challenge = (Choice::Challenge, widgets::challenge_button());
        let theirs =
            session.opponent.watch_label(&session.current).map(|label| (Choice::FriendsReplay, Button::new(label)));
        let replay = (Choice::Replay, Button::new(t!("replay")));
        let others = if is_solved {
            [theirs, Some(challenge), Some(retry), Some(solution), Some(replay), None]
        } else {
            let undo = self.is_lost.then(|| (Choice::Undo, Button::new(t!("undo"))));
            [Some(retry), undo, Some(solution), theirs, Some(challenge), Some(replay)]
        };
        WaysOn {
            next: (Choice::Next, Button::new(next_label).icon(Icon::Play).focus_by_default(true)),
            others: others.into_iter().flatten().collect(),
            in_view: 2 + usize::from(self.is_lost),
            back: (Choice::Leave(Exit::Back), t!("menu")),
        }
    }

    fn follow(&self, cx: &mut Cx<'_>, choice: Choice, session: &Session) {
        let Self { summary, finished, .. } = self;
        let intent = match choice {
            Choice::Leave(exit) => return exit.take(cx, session),
            Choice::Next => Some(match self.next(cx) {
                Next::MissedInRush(missed) => Intent::start(missed.clone()),
                Next::Rush => cx.fresh_match(&cx.rules_of(Mode::Rush)),
                Next::Rated => Intent::NextRatedPuzzle,
            }),
            Choice::Undo => ended::undo(session),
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

/// The card's rows, which stand level across the verdict and the rating.
fn two_rows(area: Rect) -> (Rect, Rect) {
    widgets::centred(area, vec2(area.width(), ROWS_HEIGHT)).split_top_bottom_at_fraction(FIRST_ROW_SHARE)
}

/// The change, over the rating as it counts from the old value to the new.
fn show_rating(ui: &mut Ui, cx: &Cx<'_>, area: Rect, RatingChange { before, after }: RatingChange, seconds: f32) {
    let theme = cx.look.theme;
    let part = if cx.look.motion { seconds / COUNTING_SECONDS } else { 1.0 };
    if part < 1.0 {
        ui.request_repaint();
    }
    let change = words::signed((after - before).into());
    let name = t!("fact", name = t!("rating"), value = format!("{after} ({change})"));
    widgets::describe_area(ui, area, Role::Label, &name);
    let shown = before + (f32::from(after - before) * ease(part)).round() as i16;
    let (above, below) = two_rows(area);
    let colour = if after >= before { theme.good } else { theme.danger };
    fitted_line(ui.painter(), above, Align2::RIGHT_CENTER, &change, size::bold(size::LARGE), colour);
    fitted_line(ui.painter(), below, Align2::RIGHT_TOP, &shown.to_string(), size::bold(size::TITLE), theme.text);
}
