//! The tray that ended a match: how it could have been placed, a piece at a time.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Role, Ui};

use super::caption::Caption;
use crate::coach::{Play, WayOut};
use crate::play::{Match, Summary};
use crate::puzzle::Position;
use crate::ui::Command;
use crate::ui::look::size;
use crate::ui::look::theme::coaching;
use crate::ui::task::{Runner, Task};
use crate::ui::widgets::plan::{self, Moves};
use crate::ui::widgets::{
    self, Button, Head, Icon, Stage, board, centred, cut_bottom, cut_left, cut_right, cut_top, piece,
};
use crate::ui::{Cx, Intent, Viewing};
use crate::words::{self, t};

/// What the tray, the words and the buttons need when they are under the board, and the most that they take.
const PANEL_HEIGHT: f32 = 210.0;
const HIGHEST_PANEL: f32 = 290.0;
const TRAY_SHARE: f32 = 0.3;
/// How long each step is shown until the player takes over.
const STEP_TIME: Duration = Duration::from_millis(2500);

pub(crate) struct LastTrayScreen {
    summary: Summary,
    finished: Arc<Match>,
    /// How many moves came before the tray, and the position in which it was dealt.
    earlier_moves: usize,
    dealt: Position,
    search: Option<Task<Option<WayOut>>>,
    way_out: Option<WayOut>,
    /// How many pieces of the way out have been placed.
    step: usize,
    /// The steady clock's reading at which the next step comes by itself.
    next_step_at: Option<Duration>,
}

impl LastTrayScreen {
    /// `None` unless the match is a puzzle. Its tray must be one that refills only when it is empty.
    pub(crate) fn new(runner: Runner<'_>, summary: Summary, finished: Arc<Match>) -> Option<Self> {
        let moves = finished.standing_moves();
        let earlier_moves = moves.len() - moves.len() % usize::from(finished.setup().rules.puzzle()?.tray_size);
        let dealt = *finished.puzzle_after(earlier_moves)?.position();
        let made: Vec<_> = moves[earlier_moves..].iter().map(|logged| logged.made).collect();
        let search = Some(runner.call(move || WayOut::find(dealt, &made)));
        Some(Self { summary, finished, earlier_moves, dealt, search, way_out: None, step: 0, next_step_at: None })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let was_searching = self.search.is_some();
        if let Some(way_out) = Task::finished(&mut self.search) {
            self.way_out = way_out;
            self.next_step_at = cx.look.motion.then_some(cx.now + STEP_TIME);
        } else if was_searching && self.search.is_none() {
            // The search task has panicked, which does not prove that there was no way out.
            return cx.ask(Intent::Back);
        }
        self.play_on(cx);
        let stage = Stage::new(ui.max_rect(), 1.0, Head::Header, PANEL_HEIGHT);
        if widgets::header(ui, stage.bar, t!("last-tray"), |_| {}) {
            cx.ask(Intent::Back);
        }
        let mut panel = centred(stage.panel, egui::vec2(f32::INFINITY, HIGHEST_PANEL));
        let buttons = cut_bottom(&mut panel, size::TARGET);
        match self.way_out.as_ref().map(|way_out| way_out.kept) {
            Some(kept) => self.show_buttons(ui, cx, buttons, kept),
            None if Button::new(t!("review")).icon(Icon::Hint).show_at(ui, buttons) => {
                cx.ask(Intent::Watch(Viewing::Review, self.summary.clone(), self.finished.clone()));
            }
            None => {}
        }

        let position = self.present();
        self.show_board(ui, cx, stage.board, &position);
        let tray_height = (panel.height() * TRAY_SHARE + size::PAD).round();
        let slots = piece::tray_at(ui, cx.look, cut_top(&mut panel, tray_height), &position);
        if let Some(play) = self.next_play() {
            plan::mark_slot(ui.painter(), slots[usize::from(play.slot)], self.step + 1, play);
        }
        self.show_words(ui, cx, panel);
    }

    fn plays(&self) -> &[Play] {
        self.way_out.as_ref().map_or(&[], |way_out| &way_out.course.plays)
    }

    fn next_play(&self) -> Option<Play> {
        self.plays().get(self.step).copied()
    }

    /// The player's own move, if this is the step at which it departs from the way out.
    fn fatal(&self) -> Option<Play> {
        self.way_out.as_ref().filter(|way_out| way_out.kept == self.step).map(|way_out| way_out.fatal)
    }

    fn play_on(&mut self, cx: &Cx<'_>) {
        let Some(mut due) = self.next_step_at.filter(|_| self.next_play().is_some()) else { return };
        if cx.now >= due {
            self.step += 1;
            due = cx.now + STEP_TIME;
            self.next_step_at = Some(due);
        }
        cx.ctx.request_repaint_after(due - cx.now);
    }

    fn present(&self) -> Position {
        let mut position = self.dealt;
        for (slot, at) in self.plays()[..self.step].iter().filter_map(|play| Some((play.slot, play.place?))) {
            position.place(slot, at).expect("a way out is legal");
        }
        position
    }

    fn show_board(&self, ui: &mut Ui, cx: &Cx<'_>, area: Rect, position: &Position) {
        widgets::describe_area(ui, area, Role::Canvas, &t!("last-tray-board", count = self.step));
        let grid = board::paint_grey(ui.painter(), cx.look, area, position);
        plan::paint_remains(ui.painter(), cx.look, grid, &self.plays()[..self.step], coaching::LATER_IN_PLAN[0]);
        let next = self.next_play();
        let moves = Moves { own: self.fatal(), plan: next.as_slice(), first_number: self.step + 1 };
        moves.paint(ui.painter(), cx.look, grid, position.board.size());
    }

    fn show_words(&self, ui: &mut Ui, cx: &Cx<'_>, card: Rect) {
        let (heading, text) = match (&self.way_out, self.next_play()) {
            _ if self.search.is_some() => (t!("coach-thinking"), String::new()),
            (None, _) => (t!("no-way-out"), t!("no-way-out-text")),
            (Some(_), None) => (t!("way-out-done"), t!("way-out-done-text")),
            (Some(way_out), Some(play)) => {
                let heading = t!("way-out-step", number = (self.step + 1), count = self.plays().len());
                (heading, words::way_out_step(play, self.step.cmp(&way_out.kept)))
            }
        };
        let has_key = self.fatal().is_some();
        Caption { verdict: None, heading, text, has_key }.show(ui, cx.look, card);
    }

    /// `kept` is how many of the player's own moves the way out begins with.
    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut row: Rect, kept: usize) {
        let last = self.plays().len();
        let back = Button::icon_only(Icon::StepBack, Command::Left.label(ui, t!("step-back"))).enabled(self.step > 0);
        let forward = Button::icon_only(Icon::StepForward, Command::Right.label(ui, t!("step-forward")))
            .enabled(self.step < last);
        let width = widgets::share(row.width(), 4);
        if back.show_at(ui, cut_left(&mut row, width)) || Command::Left.is_pressed(ui) {
            self.go_to(self.step.saturating_sub(1));
        }
        if forward.primary(true).show_at(ui, cut_right(&mut row, width)) || Command::Right.is_pressed(ui) {
            self.go_to(last.min(self.step + 1));
        }
        if Button::new(t!("try-it-yourself")).tip(t!("try-from-here-tip")).show_at(ui, row)
            && let Some(fatal) = self.finished.standing_moves().get(self.earlier_moves + kept)
        {
            cx.ask(Intent::practise(self.finished.clone(), fatal.log_index));
        }
    }

    fn go_to(&mut self, step: usize) {
        self.step = step;
        self.next_step_at = None;
    }
}
