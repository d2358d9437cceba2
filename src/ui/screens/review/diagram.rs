//! A graded move as a picture. The board is grey, so that colour means only the player's move or the coach's plan.

use egui::{Align2, Color32, Rect, Role, Ui, vec2};

use crate::coach::{Course, DuelReason, Grade, Measure, Reason};
use crate::puzzle::Seat;
use crate::ui::look::theme::coaching;
use crate::ui::look::{Look, size};
use crate::ui::widgets::duel::{OtherTray, paint_danger};
use crate::ui::widgets::plan::{self, Moves};
use crate::ui::widgets::{self, Grid, board, centred, cut_bottom, cut_top, fitted_line, piece, split_across};
use crate::words::{self, t};

/// The height of the lines above and beneath each of two boards.
const LABEL_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shows {
    /// The answer is kept back.
    OwnMove,
    Both,
}

impl Shows {
    fn plan(self, grade: &Grade) -> Option<&Course> {
        grade.better.as_ref().filter(|_| self == Self::Both)
    }
}

pub(super) fn show_board(ui: &mut Ui, look: Look, area: Rect, grade: &Grade, shows: Shows) {
    let own = grade.own.first();
    let mut name = t!("board-with-move", play = words::play(own));
    let grid = board::paint_grey(ui.painter(), look, area, &grade.start);
    if shows == Shows::Both {
        paint_lines_given_away(ui, look, grid, grade);
    }
    let plan = shows.plan(grade).map_or(&[][..], |better| &better.plays);
    Moves { own: Some(own), plan, first_number: 1 }.paint(ui.painter(), look, grid, grade.start.board.size());
    if let Some(better) = shows.plan(grade) {
        name = t!("board-with-plan", board = name, plays = words::course(better));
    }
    widgets::describe_area(ui, area, Role::Canvas, &name);
}

fn paint_lines_given_away(ui: &Ui, look: Look, grid: Grid, grade: &Grade) {
    if let Reason::Duel(DuelReason::GaveAway(lines)) = grade.reason {
        paint_danger(ui.painter(), look, grid, grade.start.board.size(), lines);
    }
}

/// Only a duel has one.
pub(super) fn show_other_tray(ui: &mut Ui, look: Look, row: Rect, grade: &Grade) {
    if let Some(duel) = &grade.duel {
        let name = &t!("duel-opponent");
        OtherTray { name, position: &duel.other, seat: Seat::Second, is_on_turn: false, lifted: None }
            .show(ui, look, row);
    }
}

pub(super) fn show_tray(ui: &mut Ui, look: Look, row: Rect, grade: &Grade, shows: Shows) {
    let look = Look { seat: grade.duel.map(|_| Seat::First), ..look };
    let slots = piece::tray_at(ui, look, row, &grade.start);
    for (number, &play) in (1..).zip(shows.plan(grade).iter().flat_map(|better| &better.plays)) {
        plan::mark_slot(ui.painter(), slots[usize::from(play.slot)], number, play);
    }
    let own = grade.own.first();
    plan::mark_own_slot(ui.painter(), slots[usize::from(own.slot)], own);
}

/// The boards on which the two courses end, side by side, with what the reason counts marked on each.
pub(super) fn show_outcomes(ui: &mut Ui, look: Look, area: Rect, grade: &Grade, better: &Course) {
    let counted = match grade.reason {
        Reason::WorseBoard { measure, .. } => Some(measure),
        _ => None,
    };
    let side = widgets::share(area.width(), 2);
    let mut both = centred(area, vec2(area.width(), side + 3.0 * (LABEL_HEIGHT + size::GAP)));
    let key = cut_bottom(&mut both, LABEL_HEIGHT);
    if counted.is_some_and(|measure| [&grade.own, better].iter().any(|course| has_dots(measure, course))) {
        let font = size::regular(size::SMALL);
        fitted_line(ui.painter(), key, Align2::CENTER_CENTER, &t!("outcome-dots"), font, look.theme.muted);
    }
    let outcomes = [(t!("outcome-own"), &grade.own, coaching::OWN), (t!("outcome-better"), better, coaching::PLAN)];
    for ((title, course, tint), mut rect) in outcomes.into_iter().zip(split_across(both, 2)) {
        let facts = words::outcome(course);
        widgets::describe_area(ui, rect, Role::Image, &t!("fact", name = title.as_str(), value = facts.as_str()));
        let [above, beneath] = [cut_top(&mut rect, LABEL_HEIGHT), cut_bottom(&mut rect, LABEL_HEIGHT)];
        fitted_line(ui.painter(), above, Align2::CENTER_BOTTOM, &title, size::bold(size::BODY), look.theme.text);
        fitted_line(ui.painter(), beneath, Align2::CENTER_TOP, &facts, size::regular(size::BODY), look.theme.text);
        let grid = paint_outcome(ui, look, rect, course, tint, counted);
        if *course == grade.own {
            paint_lines_given_away(ui, look, grid, grade);
        }
    }
}

fn has_dots(measure: Measure, course: &Course) -> bool {
    !measure.cells(&course.end.board).is_empty()
}

fn paint_outcome(ui: &Ui, look: Look, area: Rect, course: &Course, tint: Color32, counted: Option<Measure>) -> Grid {
    let grid = board::paint_grey(ui.painter(), look, area, &course.end);
    plan::paint_remains(ui.painter(), look, grid, &course.plays, tint);
    let mark = if counted == Some(Measure::Space) { look.theme.focus } else { coaching::BLUNDER };
    for cell in counted.iter().flat_map(|measure| measure.cells(&course.end.board)) {
        ui.painter().circle_filled(grid.inner(cell).center(), grid.pitch / 4.0, mark);
    }
    grid
}
