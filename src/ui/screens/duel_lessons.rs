//! Duel's three lessons. Each is a position to play from, until it is passed.

use egui::{Align2, Role, Ui, vec2};

use super::play::Exercise;
use crate::coach::DuelLesson;
use crate::play::{Game, Mode};
use crate::puzzle::{Duel, Rules, Seat};
use crate::store::SheetChoices;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Grid, Icon, Outline, Stage, centred, cut_bottom, duel, own_ids, piece};
use crate::ui::{Cue, Cx, Intent, Opponent};
use crate::words::{self, t};

const HIGHEST_CARD: f32 = 180.0;

pub(super) struct DuelLessons {
    /// Which of them, from 0.
    index: usize,
    exercise: Exercise,
    /// After a failed try, the answer is outlined.
    has_failed: bool,
    verdict: Option<bool>,
}

impl DuelLessons {
    /// Begins with the first that is not `passed`, or over again.
    pub(super) fn after(passed: usize) -> Self {
        let index = passed % DuelLesson::ALL.len();
        let start = Game::Duel(Box::new(DuelLesson::ALL[index].start()));
        Self { index, exercise: Exercise::new(DuelLesson::setup(), start), has_failed: false, verdict: None }
    }

    fn lesson(&self) -> DuelLesson {
        DuelLesson::ALL[self.index]
    }

    fn duel(&self) -> &Duel {
        self.exercise.game().duel().expect("a lesson is a duel")
    }

    fn is_at_its_start(&self) -> bool {
        self.duel().last_turn().is_none()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = Exercise::stage(ui, Rules::DUEL, 0.0);
        let ui = &mut own_ids(ui, (self.index, self.verdict));
        let prompt = match self.verdict {
            Some(_) => None,
            None if self.is_at_its_start() || self.duel().mover() == Seat::Second => {
                Some(words::lesson_task(self.lesson()))
            }
            None => Some(t!("duel-lesson-spring")),
        };
        let title = t!("duel-lesson-title", number = (self.index + 1), name = words::lesson_name(self.lesson()));
        if self.exercise.show_bar(ui, cx, &stage, title, prompt, |_| {}) {
            cx.ask(Intent::Back);
        }
        match self.verdict {
            None => self.show_try(ui, cx, &stage),
            Some(is_passed) => self.show_verdict(ui, cx, &stage, is_passed),
        }
    }

    fn show_try(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) {
        let grid = self.exercise.show(ui, cx, stage);
        if self.is_at_its_start() && (self.has_failed || self.exercise.is_hinted()) {
            self.paint_answer(ui, cx, grid);
        }
        self.verdict = self.lesson().verdict(self.duel());
        if self.verdict == Some(true) {
            cx.sound(Cue::Fanfare);
            let duel_lessons = cx.sheet_choices.duel_lessons.max(self.index + 1);
            cx.ask(Intent::Choose(SheetChoices { duel_lessons, ..cx.sheet_choices.clone() }));
        }
        if self.verdict.is_some() {
            ui.request_repaint();
        }
    }

    fn paint_answer(&self, ui: &Ui, cx: &Cx<'_>, grid: Grid) {
        let (slot, at) = self.lesson().answer();
        if let Ok(held) = self.lesson().start().position().mover.piece(slot) {
            piece::paint_ghost(ui.painter(), cx.look, grid.starting_at(at), held, cx.look.theme.good, Outline::Dashed);
        }
    }

    fn show_verdict(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage, is_passed: bool) {
        let players = Opponent::in_setup(&DuelLesson::setup()).players();
        let grid = duel::show_table(ui, cx.look, stage, self.duel(), &players);
        self.exercise.effects.paint(ui, cx.look, grid);
        let card = centred(stage.panel, vec2(f32::INFINITY, HIGHEST_CARD));
        widgets::paint_card(ui, card);
        let mut rest = card.shrink(size::PAD);
        let foot = cut_bottom(&mut rest, size::TARGET);
        let text = words::lesson_verdict(self.lesson(), is_passed, self.duel().game_of(Seat::Second).tally().lines > 0);
        widgets::announce(&widgets::describe_area(ui, rest, Role::Label, &text));
        widgets::fitted_text(
            ui.painter(),
            rest,
            Align2::CENTER_CENTER,
            &text,
            size::bold(size::BODY),
            cx.look.theme.text,
        );
        let is_last = self.index + 1 == DuelLesson::ALL.len();
        let button = match is_passed {
            false => Button::new(t!("try-again")).icon(Icon::Undo),
            true if is_last => Button::new(t!("play-mode", mode = words::mode(Mode::Duel))).icon(Icon::Play),
            true => Button::new(t!("next-drill")).icon(Icon::Forward),
        };
        if button.primary(true).focus_by_default(true).show_at(ui, foot) {
            match is_passed {
                false => *self = Self { has_failed: true, ..Self::after(self.index) },
                true if is_last => cx.ask(cx.fresh_match(&cx.duel())),
                true => *self = Self::after(self.index + 1),
            }
            ui.request_repaint();
        }
    }
}
