//! The coach's review beside a replay.

use egui::{Context, Label, Painter, Ui};

use super::transport::Transport;
use crate::coach::{self, Grade, Review, Verdict};
use crate::play::{Match, Replay};
use crate::puzzle::{Move, Position};
use crate::text::{counted, grouped};
use crate::ui::Cx;
use crate::ui::task::Task;
use crate::ui::theme::{BODY, SMALL, Theme, board as colours};
use crate::ui::widgets::{self, Button, Grid, Icon, board, fact, labels, note, styled};

#[derive(Default)]
pub(super) struct Reviewer {
    task: Option<Task<Option<Review>>>,
    review: Option<Review>,
}

impl Reviewer {
    pub(super) fn start(&mut self, ctx: &Context, played: &Match) {
        let Some(rules) = played.game().puzzle().map(|game| game.position().rules) else { return };
        let (seed, moves): (_, Vec<_>) =
            (played.setup().seed, played.standing_moves().iter().map(|logged| logged.made).collect());
        self.task = Some(Task::spawn(ctx, move |progress| {
            let mut work = coach::Reviewing::new(rules, seed, moves);
            loop {
                match crate::work::Work::step(&mut work) {
                    crate::work::Step::Done(review) => return Some(review),
                    crate::work::Step::Going(done) if !progress(done) => return None,
                    _ => {}
                }
            }
        }));
    }

    pub(super) fn is_begun(&self) -> bool {
        self.task.is_some() || self.review.is_some()
    }

    /// The grade, and its number, of the decision that is being made after so many logged actions.
    fn grade_at(&self, played: &Match, actions: usize) -> Option<(usize, &Grade)> {
        let next = played.standing_moves().binary_search_by_key(&actions, |played| played.log_index).ok()?;
        let grades = &self.review.as_ref()?.grades;
        let index = grades.partition_point(|grade| grade.last_move < next);
        grades.get(index).filter(|grade| grade.first_move <= next).map(|grade| (index, grade))
    }

    /// Draws the player's next move in dashes, and the coach's in a solid line if it is another.
    pub(super) fn paint(
        &self,
        painter: &Painter,
        cx: &Cx<'_>,
        grid: Grid,
        played: &Match,
        replay: &Replay,
        actions: usize,
    ) {
        let Some((_, grade)) = self.grade_at(played, actions) else { return };
        let position_before = |index: usize| -> Option<Position> {
            Some(*replay.at(replay.after_actions(played.standing_moves()[index].log_index)).game.puzzle()?.position())
        };
        let ghost = |index: usize, slot: u8, turns: u8, (row, col): (i8, i8), colour, dashed| {
            if let Some(piece) = position_before(index).and_then(|position| position.piece(slot).ok()) {
                board::ghost(painter, cx.look, grid.from(row.into(), col.into()), piece.turned(turns), colour, dashed);
            }
        };
        if let Move::Place { slot, at: crate::cell::Cell { row, col } } = played.standing_moves()[grade.last_move].made
        {
            ghost(grade.last_move, slot, 0, (row, col), colours::INK, true);
        }
        if let Some(place) = grade.better.place.filter(|_| grade.verdict != Verdict::Best) {
            ghost(
                grade.first_move,
                grade.better.slot,
                grade.better.turns,
                (place.row, place.col),
                colours::HINT,
                false,
            );
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        played: &Match,
        replay: &Replay,
        transport: &mut Transport,
        actions: usize,
    ) {
        let show_ms_of = |grade: &Grade| replay.after_actions(played.standing_moves()[grade.first_move].log_index);
        if let Some(review) = Task::finished(&mut self.task).flatten() {
            let first = review.costliest().first().map(|&index| &review.grades[index]).or(review.grades.first());
            first.into_iter().for_each(|grade| transport.go_to(show_ms_of(grade)));
            self.review = Some(review);
            ui.request_repaint();
        }
        let (theme, width) = (Theme::of(ui), ui.available_width());
        let Some(review) = &self.review else { return self.show_start(ui, played) };
        fact(ui, "You", &grouped(played.game().score()));
        fact(
            ui,
            &format!("Coach, in {}", counted(review.engine_pieces.into(), "piece", "pieces")),
            &grouped(review.engine_score),
        );

        let (current, costliest) = (self.grade_at(played, actions), review.costliest());
        note(ui, if costliest.is_empty() { "The coach found nothing better." } else { "Costliest moves" });
        ui.horizontal(|ui| {
            for index in costliest {
                let (label, here) =
                    (format!("Move {}", index + 1), current.is_some_and(|(current, _)| current == index));
                if Button::new(&label).primary(here).size(widgets::shares(width, 3), 30.0).show(ui).clicked() {
                    transport.go_to(show_ms_of(&review.grades[index]));
                    ui.request_repaint();
                }
            }
        });
        ui.separator();
        let Some((index, grade)) = current else {
            note(ui, "Step to a move to see its grade.");
            return;
        };
        let colour = match grade.verdict {
            Verdict::Best | Verdict::Good => theme.good,
            Verdict::Inaccuracy => theme.highlight,
            Verdict::Mistake | Verdict::Blunder => theme.danger,
        };
        ui.label(styled(
            format!("Move {} of {}: {:?}", index + 1, review.grades.len(), grade.verdict),
            BODY + 1.0,
            colour,
        ));
        widgets::announce(
            &ui.add(Label::new(styled(crate::ui::old_words::reason(grade.reason), BODY - 1.0, theme.text)).wrap()),
        );
        if grade.verdict != Verdict::Best {
            ui.add(Label::new(styled(format!("Coach: {}", labels::hint(grade.better)), SMALL, theme.good)).wrap());
        }
        note(
            ui,
            if let Move::Swap(_) = played.standing_moves()[grade.last_move].made {
                "You swapped."
            } else {
                "Your move is dashed."
            },
        );
    }

    /// The offer of a review, or its progress.
    fn show_start(&mut self, ui: &mut Ui, played: &Match) {
        let width = ui.available_width();
        if let Some(task) = &self.task {
            ui.label("The coach is thinking…");
            widgets::progress_bar(ui, "Review", task.progress());
            self.task.take_if(|_| Button::new("Cancel").width(width).show(ui).clicked());
        } else if !played.standing_moves().is_empty() {
            note(ui, "The coach grades each move, and shows where another would have been better.");
            if Button::new("Review with the coach").icon(Icon::Hint).width(width).show(ui).clicked() {
                self.start(ui, played);
            }
        }
    }
}
