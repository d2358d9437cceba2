//! Learning from mistakes: the player is put back before each, and tries again before seeing the answer.

use std::ops::ControlFlow;
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::caption::Caption;
use super::diagram::{self, Shows};
use crate::coach::{DuelGrading, Grade, GradedMove, Grading, Verdict};
use crate::play::Match;
use crate::ui::look::size;
use crate::ui::screens::play::Exercise;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, Icon, Stage, centred, cut_bottom, cut_top, own_ids, plan, split_across};
use crate::ui::{Cue, Cx};
use crate::words::{self, t};

/// What the tray, the verdict and the buttons need when they are under the board, and the most that they take.
const PANEL_HEIGHT: f32 = 190.0;
const HIGHEST_PANEL: f32 = 290.0;
const TRAY_SHARE: f32 = 0.32;

enum DrillPhase {
    Trying(Box<Exercise>),
    Judging(Option<Task<Option<Grade>>>),
    Judged(Box<Grade>),
    Answered,
    Over,
}

#[derive(Clone, Copy)]
enum DrillChoice {
    TryAgain,
    Answer,
    Next,
    Leave,
}

pub(super) struct Drills {
    finished: Arc<Match>,
    /// Never empty.
    mistakes: Vec<GradedMove>,
    present: usize,
    /// How many the player has put right without seeing the answer.
    mended: usize,
    phase: DrillPhase,
}

impl Drills {
    pub(super) fn new(finished: Arc<Match>, mistakes: Vec<GradedMove>) -> Self {
        let mut drills = Self { finished, mistakes, present: 0, mended: 0, phase: DrillPhase::Over };
        drills.set_up();
        drills
    }

    fn mistake(&self) -> &Grade {
        &self.mistakes[self.present].grade
    }

    /// How many of the drills, from the first, have been put right or answered.
    pub(super) fn done(&self) -> usize {
        let is_present_done = match &self.phase {
            DrillPhase::Trying(_) | DrillPhase::Judging(_) => false,
            DrillPhase::Judged(attempt) => attempt.mends(self.mistake()),
            DrillPhase::Answered | DrillPhase::Over => true,
        };
        self.present + usize::from(is_present_done)
    }

    fn set_up(&mut self) {
        let game =
            self.finished.game_after_moves(self.mistakes[self.present].first_move).expect("only puzzles are reviewed");
        self.phase = DrillPhase::Trying(Box::new(Exercise::new(self.finished.setup().clone(), game)));
    }

    /// Returns `Break` when the player leaves.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> ControlFlow<()> {
        self.take_grade(cx);
        let rules = self.mistake().start.rules;
        let stage = Exercise::stage(ui, rules, PANEL_HEIGHT);
        let ui = &mut own_ids(ui, std::mem::discriminant(&self.phase));

        let from_bar = self.show_bar(ui, cx, &stage);
        let from_below = match self.phase {
            DrillPhase::Trying(_) => self.show_exercise(ui, cx, &stage),
            _ => self.show_verdict(ui, cx, &stage),
        };
        let Some(choice) = from_bar.or(from_below) else { return ControlFlow::Continue(()) };
        ui.request_repaint();
        match choice {
            DrillChoice::TryAgain => self.set_up(),
            DrillChoice::Answer => self.phase = DrillPhase::Answered,
            DrillChoice::Next if self.present + 1 == self.mistakes.len() => self.phase = DrillPhase::Over,
            DrillChoice::Next => {
                self.present += 1;
                self.set_up();
            }
            DrillChoice::Leave => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn take_grade(&mut self, cx: &mut Cx<'_>) {
        let DrillPhase::Judging(task) = &mut self.phase else { return };
        match Task::finished(task).flatten() {
            Some(attempt) => {
                let mends = attempt.mends(self.mistake());
                self.mended += usize::from(mends);
                cx.sound(if mends { Cue::Fanfare } else { Cue::Refuse });
                self.phase = DrillPhase::Judged(Box::new(attempt));
            }
            None if task.is_none() => self.set_up(),
            None => {}
        }
    }

    fn show_bar(&self, ui: &mut Ui, cx: &Cx<'_>, stage: &Stage) -> Option<DrillChoice> {
        let title = t!("drill-number", number = (self.present + 1), count = self.mistakes.len());
        let DrillPhase::Trying(exercise) = &self.phase else {
            let top = stage.bar.with_max_y(stage.bar.top() + size::TARGET);
            return widgets::header(ui, top, title, |_| {}).then_some(DrillChoice::Leave);
        };
        let prompt = Some(words::drill_prompt(self.mistake(), exercise.is_hinted()));
        let mut wants_answer = false;
        let is_back = exercise.show_bar(ui, cx, stage, title, prompt, |ui| {
            wants_answer = Button::new(t!("answer")).name(t!("show-answer")).show(ui);
        });
        is_back.then_some(DrillChoice::Leave).or(wants_answer.then_some(DrillChoice::Answer))
    }

    fn show_exercise(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) -> Option<DrillChoice> {
        let (played, duel) = (self.mistake().own.first(), self.mistake().duel);
        let DrillPhase::Trying(exercise) = &mut self.phase else { return None };
        let grid = exercise.show(ui, cx, stage);
        plan::outline_own(ui.painter(), cx.look, grid, played);
        if let Some(decision) = exercise.decision() {
            self.phase = DrillPhase::Judging(Some(match duel {
                Some(start) => cx.runner().start(DuelGrading::new(start, decision)),
                None => cx.runner().start(Grading::new(decision)),
            }));
        }
        None
    }

    fn show_verdict(&self, ui: &mut Ui, cx: &Cx<'_>, stage: &Stage) -> Option<DrillChoice> {
        let mistake = self.mistake();
        let next = (DrillChoice::Next, Button::new(t!("next-drill")).icon(Icon::Forward));
        let said = |heading: String, text: String| Caption { verdict: None, heading, text, has_key: false };
        let (grade, shows, caption, buttons) = match &self.phase {
            DrillPhase::Trying(_) | DrillPhase::Judging(_) => {
                (mistake, Shows::OwnMove, said(t!("coach-thinking"), String::new()), Vec::new())
            }
            DrillPhase::Judged(attempt) if attempt.mends(mistake) => {
                (&**attempt, Shows::Both, praise(attempt, mistake), vec![next])
            }
            DrillPhase::Judged(attempt) => {
                let answer = (DrillChoice::Answer, Button::new(t!("show-answer")));
                let again = (DrillChoice::TryAgain, Button::new(t!("try-again")).icon(Icon::Undo));
                (&**attempt, Shows::OwnMove, rebuke(attempt, mistake), vec![answer, again])
            }
            DrillPhase::Answered => {
                let caption = Caption { has_key: true, ..said(t!("the-answer"), words::explanation(mistake)) };
                (mistake, Shows::Both, caption, vec![next])
            }
            DrillPhase::Over => {
                let tally = t!("drills-tally", mended = self.mended, count = self.mistakes.len());
                let leave = (DrillChoice::Leave, Button::new(t!("back-to-review")));
                (mistake, Shows::Both, said(t!("drills-over"), tally), vec![leave])
            }
        };

        diagram::show_board(ui, cx.look, stage.board, grade, shows);
        diagram::show_other_tray(ui, cx.look, stage.other_tray, grade);
        let mut panel = centred(stage.panel, vec2(f32::INFINITY, HIGHEST_PANEL));
        let row = cut_bottom(&mut panel, size::TARGET);
        let tray_height = (panel.height() * TRAY_SHARE).round();
        diagram::show_tray(ui, cx.look, cut_top(&mut panel, tray_height), grade, shows);
        caption.show(ui, cx.look, panel);
        show_buttons(ui, row, buttons)
    }
}

fn praise(attempt: &Grade, mistake: &Grade) -> Caption {
    // A move can win back most of a loss and still have a poor grade of its own.
    let (verdict, heading) = match attempt.verdict {
        Verdict::Best => (Verdict::Best, t!("drill-best")),
        Verdict::Good => (Verdict::Good, t!("drill-good")),
        _ => (Verdict::Good, t!("drill-better")),
    };
    Caption {
        verdict: Some(verdict),
        heading,
        text: words::drill_praise(attempt, mistake),
        has_key: attempt.better.is_some(),
    }
}

fn rebuke(attempt: &Grade, mistake: &Grade) -> Caption {
    let heading = t!("drill-not-yet", verdict = words::verdict(attempt.verdict));
    Caption { verdict: Some(attempt.verdict), heading, text: words::drill_rebuke(attempt, mistake), has_key: false }
}

/// The last button is the default.
fn show_buttons(ui: &mut Ui, row: Rect, buttons: Vec<(DrillChoice, Button)>) -> Option<DrillChoice> {
    let count = buttons.len();
    let mut pressed = None;
    for (index, ((choice, button), rect)) in buttons.into_iter().zip(split_across(row, count.max(1))).enumerate() {
        let leads = index + 1 == count;
        if button.primary(leads).focus_by_default(leads).show_at(ui, rect) {
            pressed = Some(choice);
        }
    }
    pressed
}
