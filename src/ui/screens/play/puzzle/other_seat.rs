//! A duel's other seat: its tray, and the moves of a rival or a link, which are shown one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use egui::Ui;

use super::{Scene, duel};
use crate::coach::{DuelRival, Hint};
use crate::play::{Action, Outcome};
use crate::puzzle::Move;
use crate::ui::task::Task;
use crate::ui::widgets::duel::OtherTray;
use crate::ui::widgets::effects::{Effect, ease};
use crate::ui::widgets::{Outline, piece};
use crate::ui::{Cue, Opponent};

/// The waits before a turn's first move and before each further one, and a piece's way to the board.
const THINKING: Duration = Duration::from_millis(700);
const BETWEEN_MOVES: Duration = Duration::from_millis(350);
const FLIGHT: Duration = Duration::from_millis(450);

/// Times are readings of the steady clock.
#[derive(Default)]
pub(super) struct OtherSeat {
    /// How many actions the match had after the last move that was known here. An undo makes the rest void.
    actions: Option<usize>,
    search: Option<Task<Option<Hint>>>,
    plan: VecDeque<Move>,
    not_before: Duration,
    /// The next move, and when it begins.
    coming: Option<(Move, Duration)>,
}

impl OtherSeat {
    /// Makes the next move if it is due.
    pub(super) fn follow(&mut self, scene: &mut Scene<'_, '_>) {
        let (now, actions) = (scene.cx.now, Some(scene.current.log().len()));
        if self.actions != actions {
            *self = Self { actions, not_before: now + THINKING, ..Self::default() };
        }
        if scene.current.is_opponents_turn() && self.coming.is_none() {
            self.coming = self.next_move(scene).map(|made| (made, now.max(self.not_before)));
        }
        let Some((made, begins)) = self.coming else { return };
        let ends = if let Move::Place { .. } = made { begins + FLIGHT } else { begins };
        if now >= ends {
            make(scene, made);
            (self.actions, self.coming, self.not_before) = (Some(scene.current.log().len()), None, now + BETWEEN_MOVES);
        }
        scene.cx.ctx.request_repaint_after(begins.saturating_sub(now));
    }

    fn next_move(&mut self, scene: &Scene<'_, '_>) -> Option<Move> {
        let Opponent::Rival(rival) = *scene.opponent else { return scene.opponent.link()?.next_move(scene.current) };
        self.plan.extend(Task::finished(&mut self.search).flatten().iter().flat_map(Hint::moves));
        if self.plan.is_empty() && self.search.is_none() {
            self.search = Some(scene.cx.runner().start(DuelRival::new(rival, scene.duel()?.position())));
        }
        self.plan.pop_front()
    }

    /// The tray, and a piece on its way from there to the board.
    pub(super) fn show(&self, ui: &mut Ui, scene: &Scene<'_, '_>) {
        let Some(duel) = scene.duel() else { return };
        let flight = match self.coming {
            Some((Move::Place { slot, at }, begins)) => scene.cx.now.checked_sub(begins).map(|flown| (slot, at, flown)),
            _ => None,
        };
        let players = scene.opponent.players();
        let tray = OtherTray::of(duel, &players, scene.current.near_seat().other());
        OtherTray { lifted: flight.map(|(slot, ..)| slot), ..tray }.show(ui, scene.cx.look, scene.other_tray);
        let Some((slot, at, flown)) = flight else { return };
        let Ok(held) = tray.position.piece(slot) else { return };
        let look = scene.cx.look.for_seat(tray.seat);
        let to = scene.grid.starting_at(at);
        piece::paint_ghost(ui.painter(), look, to, held, look.theme.text, Outline::Dashed);
        if look.motion {
            let from = piece::grid_in_slot(slot_rect(scene, slot), held, ui.pixels_per_point());
            piece::paint(ui.painter(), look, from.towards(to, ease(flown.div_duration_f32(FLIGHT))), held, 1.0);
        }
    }
}

fn slot_rect(scene: &Scene<'_, '_>, slot: u8) -> egui::Rect {
    OtherTray::lay_out(scene.other_tray).1[usize::from(slot)]
}

fn make(scene: &mut Scene<'_, '_>, made: Move) {
    let Some(before) = scene.current.game().puzzle().cloned() else { return };
    let Ok(Outcome::Moved(outcome)) = scene.current.apply(Action::Puzzle(made)) else { return };
    *scene.message = None;
    if let Move::Rotate(slot) | Move::Swap(slot) = made {
        scene.cx.sound(Cue::Touch);
        let at = scene.grid.locate(slot_rect(scene, slot).center_bottom());
        scene.effects.add(Effect::Points { points: outcome.points, at });
    }
    duel::celebrate(scene, &before, outcome);
}
