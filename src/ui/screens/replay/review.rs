//! The coach's review beside a replay.

use std::sync::Arc;

use egui::{Label, Painter, Ui};

use super::transport::Transport;
use crate::coach::{Grade, Review, Reviewing, Verdict};
use crate::play::{Match, Replay};
use crate::puzzle::{Move, Piece};
use crate::text::grouped;
use crate::ui::Cx;
use crate::ui::look::{Look, size};
use crate::ui::task::{Runner, Task};
use crate::ui::widgets::{self, Button, Grid, Icon, Outline, fact, note, piece, styled};
use crate::words::{self, t};

pub(super) struct Reviewer {
    finished: Arc<Match>,
    task: Option<Task<Review>>,
    review: Option<Review>,
}

impl Reviewer {
    pub(super) fn new(finished: Arc<Match>) -> Self {
        Self { finished, task: None, review: None }
    }

    pub(super) fn start(&mut self, runner: Runner<'_>) {
        let setup = self.finished.setup();
        let Some(rules) = setup.rules.puzzle() else { return };
        let moves = self.finished.standing_moves().iter().map(|logged| logged.made).collect();
        self.task = Some(runner.start(Reviewing::new(rules, setup.seed, moves)));
    }

    pub(super) fn is_begun(&self) -> bool {
        self.task.is_some() || self.review.is_some()
    }

    /// When the review arrives, goes to the costliest move.
    pub(super) fn poll(&mut self, replay: &Replay, transport: &mut Transport) {
        let Some(review) = Task::finished(&mut self.task) else { return };
        let first = review.costliest().first().map(|&index| &review.grades[index]).or(review.grades.first());
        if let Some(grade) = first {
            transport.go_to(self.show_ms_before(replay, grade.first_move));
        }
        self.review = Some(review);
    }

    /// The show time just before one of the moves that stand.
    fn show_ms_before(&self, replay: &Replay, standing_move: usize) -> u64 {
        replay.after_actions(self.finished.standing_moves()[standing_move].log_index)
    }

    fn piece_before(&self, replay: &Replay, standing_move: usize, slot: u8) -> Option<Piece> {
        replay.at(self.show_ms_before(replay, standing_move)).game.puzzle()?.position().piece(slot).ok()
    }

    /// The grade, and its place among the grades, of the decision that is being made after so many logged actions.
    fn grade_at(&self, actions: usize) -> Option<(usize, &Grade)> {
        let next = self.finished.standing_moves().binary_search_by_key(&actions, |logged| logged.log_index).ok()?;
        let grades = &self.review.as_ref()?.grades;
        let index = grades.partition_point(|grade| grade.last_move < next);
        grades.get(index).filter(|grade| grade.first_move <= next).map(|grade| (index, grade))
    }

    /// Draws the player's next move in dashes, and the coach's in a solid line if it is another.
    pub(super) fn paint(&self, painter: &Painter, look: Look, grid: Grid, replay: &Replay, actions: usize) {
        let Some((_, grade)) = self.grade_at(actions) else { return };
        if let Move::Place { slot, at } = self.finished.standing_moves()[grade.last_move].made
            && let Some(own) = self.piece_before(replay, grade.last_move, slot)
        {
            piece::paint_ghost(painter, look, grid.starting_at(at), own, look.theme.text, Outline::Dashed);
        }
        if let Some(at) = grade.better.place.filter(|_| grade.verdict != Verdict::Best)
            && let Some(better) = self.piece_before(replay, grade.first_move, grade.better.slot)
        {
            let turned = better.turned(grade.better.turns);
            piece::paint_ghost(painter, look, grid.starting_at(at), turned, look.theme.good, Outline::Solid);
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        replay: &Replay,
        transport: &mut Transport,
        actions: usize,
    ) {
        ui.spacing_mut().item_spacing.y = size::TIGHT;
        let Some(review) = &self.review else { return self.show_start(ui, cx) };
        let current = self.grade_at(actions);
        match current {
            Some((index, grade)) => self.show_grade(ui, cx, index, grade, review),
            None => _ = note(ui, t!("step-to-a-move")),
        }
        ui.separator();
        let costliest = review.costliest();
        note(ui, if costliest.is_empty() { t!("nothing-better") } else { t!("costliest-moves") });
        let width = widgets::share(ui.available_width(), costliest.len().max(1));
        ui.horizontal(|ui| {
            for index in costliest {
                let is_current = current.is_some_and(|(current, _)| current == index);
                if Button::new(t!("move", number = (index + 1))).primary(is_current).width(width).show(ui) {
                    transport.go_to(self.show_ms_before(replay, review.grades[index].first_move));
                    ui.request_repaint();
                }
            }
        });
        fact(ui, &t!("you"), &grouped(self.finished.game().score()));
        fact(ui, &t!("coach-in", count = review.engine_pieces), &grouped(review.engine_score));
    }

    fn show_grade(&self, ui: &mut Ui, cx: &Cx<'_>, index: usize, grade: &Grade, review: &Review) {
        let theme = cx.look.theme;
        let colour = match grade.verdict {
            Verdict::Best | Verdict::Good => theme.good,
            Verdict::Inaccuracy => theme.highlight,
            Verdict::Mistake | Verdict::Blunder => theme.danger,
        };
        let heading = t!(
            "move-graded",
            number = (index + 1),
            count = review.grades.len(),
            verdict = words::verdict(grade.verdict)
        );
        ui.add(Label::new(styled(heading, size::bold(size::BODY), colour)).wrap());
        widgets::announce(
            &ui.add(Label::new(styled(words::reason(grade.reason), size::regular(size::SMALL), theme.text)).wrap()),
        );
        if grade.verdict != Verdict::Best {
            let advice = t!("coach-says", hint = words::hint(grade.better));
            ui.add(Label::new(styled(advice, size::regular(size::SMALL), theme.good)).wrap());
        }
        let swapped = matches!(self.finished.standing_moves()[grade.last_move].made, Move::Swap(_));
        note(ui, if swapped { t!("you-swapped") } else { t!("your-move-dashed") });
    }

    /// The offer of a review, or its progress.
    fn show_start(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let width = ui.available_width();
        if let Some(task) = &self.task {
            ui.label(t!("coach-thinking"));
            widgets::progress_bar(ui, t!("review"), task.progress());
            if Button::new(t!("cancel")).width(width).show(ui) {
                self.task = None;
            }
            return;
        }
        let has_moves = !self.finished.standing_moves().is_empty();
        if Button::new(t!("review-with-coach")).icon(Icon::Hint).enabled(has_moves).width(width).show(ui) {
            self.start(cx.runner());
        }
        note(ui, t!("review-explained"));
    }
}
