//! The coach's review of a finished match: each move beside the better plan, and the match as a whole.

mod caption;
mod chart;
mod diagram;
mod drill;
mod falling;
mod last_tray;
mod steps;

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use self::caption::Caption;
use self::chart::ReviewChart;
use self::diagram::Shows;
use self::drill::Drills;
use self::falling::FallingReview;
pub(super) use self::last_tray::LastTrayScreen;
use self::steps::Steps;
use crate::coach::falling::{self as falling_coach, GradedPiece};
use crate::coach::{DuelReviewing, GradedMove, Review, Reviewing};
use crate::play::Match;
use crate::ui::look::size;
use crate::ui::task::{Runner, Task};
use crate::ui::widgets::{self, Button, Head, Stage, cut_bottom, cut_right, cut_top, own_ids, sample};
use crate::ui::{Cx, Intent, Opponent};
use crate::words::{self, t};

/// The least heights of the caption and of the chart, and so of the whole panel.
const CAPTION_HEIGHT: f32 = 80.0;
const CHART_HEIGHT: f32 = 98.0;
const PANEL_HEIGHT: f32 = 2.0 * size::TARGET + CAPTION_HEIGHT + CHART_HEIGHT + 3.0 * size::GAP;
/// A panel with this much height to spare gives the drills a row of their own.
const ROOM_FOR_A_ROW: f32 = 90.0;
/// The parts of the spare height that go to the tray and to the caption. The chart gets the rest.
const TRAY_SHARE: f32 = 0.17;
const CAPTION_SHARE: f32 = 0.2;
/// The tray's part of a row that it shares with the drills.
const TRAY_WIDTH: f32 = 0.6;
const TRY_WIDTH: f32 = 116.0;

struct Panel {
    tray: Rect,
    caption: Rect,
    steps: Rect,
    chart: Rect,
    learn: Rect,
}

impl Panel {
    fn lay_out(mut rest: Rect) -> Self {
        let own_row = (rest.height() >= PANEL_HEIGHT + ROOM_FOR_A_ROW).then(|| cut_bottom(&mut rest, size::TARGET));
        let spare = (rest.height() - PANEL_HEIGHT).max(0.0);
        let mut tray = cut_top(&mut rest, size::TARGET + (spare * TRAY_SHARE).round());
        let learn = own_row.unwrap_or_else(|| cut_right(&mut tray, (rest.width() * (1.0 - TRAY_WIDTH)).round()));
        let caption = cut_top(&mut rest, CAPTION_HEIGHT + (spare * CAPTION_SHARE).round());
        let steps = cut_top(&mut rest, size::TARGET);
        Self { tray, caption, steps, chart: rest, learn }
    }
}

pub(crate) struct ReviewScreen {
    finished: Arc<Match>,
    task: Option<Task<Reviewed>>,
    navigator: Option<Navigator>,
}

enum Reviewed {
    Puzzle(Review),
    Falling(Vec<GradedPiece>),
}

enum Navigator {
    Puzzle(Box<ReviewNavigator>),
    Falling(Box<FallingReview>),
}

/// The work of reviewing a match, if it is a puzzle.
pub(super) fn reviewing(finished: &Match) -> Option<Reviewing> {
    let setup = finished.setup();
    let moves = finished.standing_moves().iter().map(|logged| logged.made).collect();
    Some(Reviewing::new(setup.rules.puzzle()?, setup.seed, moves))
}

impl ReviewScreen {
    pub(crate) fn new(runner: Runner<'_>, finished: Arc<Match>) -> Option<Self> {
        let task = match (DuelReviewing::new(&finished), falling_coach::Reviewing::new(finished.clone())) {
            (Some(of_a_duel), _) => runner.start_then(of_a_duel, Reviewed::Puzzle),
            (_, Some(of_falling_blocks)) => runner.start_then(of_falling_blocks, Reviewed::Falling),
            _ => runner.start_then(reviewing(&finished)?, Reviewed::Puzzle),
        };
        Some(Self { finished, task: Some(task), navigator: None })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let was_working = self.task.is_some();
        match Task::finished(&mut self.task) {
            Some(Reviewed::Puzzle(review)) if !review.entries.is_empty() => {
                self.navigator = Some(Navigator::Puzzle(Box::new(ReviewNavigator::new(self.finished.clone(), review))))
            }
            Some(Reviewed::Falling(pieces)) if !pieces.is_empty() => {
                self.navigator = Some(Navigator::Falling(Box::new(FallingReview::new(pieces))))
            }
            // The review task has panicked. The app says so, and the screen beneath offers another try.
            None if was_working && self.task.is_none() => return cx.ask(Intent::Back),
            _ => {}
        }
        match &mut self.navigator {
            Some(Navigator::Puzzle(review)) => review.show(ui, cx),
            Some(Navigator::Falling(review)) => review.show(ui, cx),
            None => self.show_waiting(&mut own_ids(ui, "waiting"), cx),
        }
    }

    fn show_waiting(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = Stage::new(ui.max_rect(), 1.0, Head::Header, PANEL_HEIGHT);
        let mut is_left = widgets::header(ui, stage.bar, t!("review"), |_| {});
        sample::paint(ui.painter(), cx.look, stage.board, self.finished.game());
        widgets::region(ui, stage.panel, |ui| {
            widgets::card(ui, |ui| {
                match &self.task {
                    Some(task) => {
                        ui.label(t!("coach-thinking"));
                        widgets::progress_bar(ui, t!("review"), task.progress());
                    }
                    None => _ = ui.label(t!("nothing-to-review")),
                }
                is_left |= Button::new(t!("cancel")).width(ui.available_width()).show(ui);
            });
        });
        if is_left {
            cx.ask(Intent::Back);
        }
    }
}

/// A review that has at least one entry, and the player's place in it.
struct ReviewNavigator {
    finished: Arc<Match>,
    review: Review,
    chart: ReviewChart,
    mistakes: Vec<usize>,
    drill_moves: Vec<usize>,
    /// The drills whose answers the player has not yet found or asked for.
    kept_back: Vec<usize>,
    shown: usize,
    /// The review has just opened: it sums the match up, over the board of its turning point.
    is_summary: bool,
    /// Whether the board gives way to the two boards that the reason speaks of.
    is_comparing: bool,
    drills: Option<Drills>,
}

impl ReviewNavigator {
    fn new(finished: Arc<Match>, review: Review) -> Self {
        Self {
            chart: ReviewChart::new(&review, &finished),
            mistakes: review.grades().mistakes(),
            drill_moves: review.drills(),
            kept_back: review.drills(),
            shown: review.grades().turning_points().first().copied().unwrap_or(review.entries.len() - 1),
            is_summary: true,
            is_comparing: false,
            drills: None,
            finished,
            review,
        }
    }

    fn entry(&self) -> &GradedMove {
        &self.review.entries[self.shown]
    }

    fn is_kept_back(&self) -> bool {
        self.entry().grade.better.is_some() && self.kept_back.iter().any(|&drill| Review::are_alike(drill, self.shown))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match &mut self.drills {
            Some(drills) => {
                if drills.show(&mut own_ids(ui, "drills"), cx).is_break() {
                    let done = &self.drill_moves[..drills.done()];
                    self.kept_back.retain(|index| !done.contains(index));
                    self.drills = None;
                    ui.request_repaint();
                }
            }
            None => self.show_entry(&mut own_ids(ui, "entry"), cx),
        }
    }

    fn show_entry(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = Stage::for_puzzle(ui.max_rect(), self.entry().grade.start.rules, Head::Header, PANEL_HEIGHT);
        let panel = Panel::lay_out(stage.panel);
        self.show_header(ui, cx, stage.bar);
        let stepped =
            if self.is_summary { self.show_ways_in(ui, panel.steps) } else { self.show_steps(ui, panel.steps) };
        let picked = self.chart.show(ui, cx.look, panel.chart, self.shown);
        if let Some(index) = stepped.or(picked).filter(|&index| index != self.shown || self.is_summary) {
            self.shown = index;
            self.is_summary = false;
            ui.request_repaint();
        }
        self.show_learn(ui, panel.learn);

        let grade = &self.entry().grade;
        let shows = if self.is_summary || self.is_kept_back() { Shows::OwnMove } else { Shows::Both };
        match &grade.better {
            Some(better) if self.is_comparing && shows == Shows::Both => {
                let width = stage.board.width().max(stage.panel.width());
                let area = Rect::from_center_size(stage.board.center(), vec2(width, stage.board.height()));
                diagram::show_outcomes(ui, cx.look, area, grade, better);
            }
            _ => diagram::show_board(ui, cx.look, stage.board, grade, shows),
        }
        diagram::show_other_tray(ui, cx.look, stage.other_tray, grade);
        diagram::show_tray(ui, cx.look, panel.tray, grade, shows);
        self.caption().show(ui, cx.look, panel.caption);
    }

    fn caption(&self) -> Caption {
        let grade = &self.entry().grade;
        let number = self.shown + 1;
        let verdict = Some(grade.verdict);
        if self.is_summary {
            let text = words::review_summary(self.review.costliest_habit());
            return if self.mistakes.is_empty() {
                Caption { verdict: None, heading: t!("no-turning-point"), text, has_key: false }
            } else {
                Caption { verdict, heading: t!("turning-point", number = number), text, has_key: false }
            };
        }
        let mut heading = t!("move-graded", number = number, verdict = words::verdict(grade.verdict));
        if self.finished.setup().is_for_two_at_one_device() {
            let players = Opponent::SecondPerson.players();
            heading = t!("fact", name = players.name(self.entry().seat), value = words::verdict(grade.verdict));
        }
        if self.is_kept_back() {
            let text = if grade.own.first().place.is_none() {
                t!("drill-prompt-swapped")
            } else if self.kept_back.contains(&self.shown) {
                t!("answer-kept-back")
            } else {
                t!("answer-kept-back-nearby")
            };
            return Caption { verdict, heading, text, has_key: false };
        }
        Caption { verdict, heading, text: words::explanation(grade), has_key: grade.better.is_some() }
    }

    /// The ways from the summary into the moves. Returns the entry that the player asked for.
    fn show_ways_in(&self, ui: &mut Ui, row: Rect) -> Option<usize> {
        let ways = [(t!("review-from-start"), 0), (t!("review-this-move"), self.shown)];
        let mut wanted = None;
        for ((label, index), rect) in ways.into_iter().zip(widgets::split_across(row, 2)) {
            if Button::new(label).show_at(ui, rect) {
                wanted = Some(index);
            }
        }
        wanted
    }

    fn show_header(&self, ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect) {
        let mut is_practising = false;
        let practise = Button::new(t!("try-from-here")).tip(t!("try-from-here-tip")).width(TRY_WIDTH);
        if widgets::header(ui, rect, t!("review"), |ui| is_practising = practise.show(ui)) {
            cx.ask(Intent::Back);
        }
        if is_practising {
            let actions = self.finished.standing_moves()[self.entry().first_move].log_index;
            cx.ask(Intent::practise(self.finished.clone(), actions));
        }
    }

    /// Returns the entry that the player asked for.
    fn show_steps(&mut self, ui: &mut Ui, row: Rect) -> Option<usize> {
        let (shown, can_compare, is_kept_back) = (self.shown, self.entry().grade.better.is_some(), self.is_kept_back());
        Steps { shown, count: self.review.entries.len(), mistakes: &self.mistakes }.show(ui, row, |ui, middle| {
            let why = Button::new(t!("why")).tip(t!("why-tip")).enabled(can_compare);
            if is_kept_back {
                if Button::new(t!("answer")).name(t!("show-answer")).key("why").show_at(ui, middle) {
                    self.kept_back.retain(|&drill| !Review::are_alike(drill, shown));
                    self.is_comparing = false;
                    ui.request_repaint();
                }
            } else if why.key("why").selected(self.is_comparing && can_compare).show_at(ui, middle) {
                self.is_comparing = !self.is_comparing;
                ui.request_repaint();
            }
        })
    }

    fn show_learn(&mut self, ui: &mut Ui, rect: Rect) {
        let count = self.drill_moves.len();
        let name = t!("learn-from-mistakes", count = count);
        let label = if rect.width() >= 2.0 * TRY_WIDTH { name.clone() } else { t!("learn-short", count = count) };
        if Button::new(label).name(name).primary(count > 0).enabled(count > 0).show_at(ui, rect) {
            let entries = self.drill_moves.iter().map(|&index| self.review.entries[index].clone());
            self.drills = Some(Drills::new(self.finished.clone(), entries.collect()));
            ui.request_repaint();
        }
    }
}
