//! Follows a level, to say at once when its goal is provably out of reach.

use egui::{Align2, Painter, Rect, Role, StrokeKind, Ui, vec2};

use super::Scene;
use crate::levels::LossProof;
use crate::play::Match;
use crate::puzzle::Move;
use crate::ui::look::{Look, size};
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, Grid, cut_bottom, split_across};
use crate::words::t;

const HIGHEST_CARD: f32 = 140.0;
const MARK_WIDTH: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WayOut {
    Undo,
    Retry,
    GiveUp,
}

#[derive(Default)]
pub(super) struct LossWatch {
    /// How many actions the match had when the proof began.
    actions: usize,
    proof: Option<Task<bool>>,
    is_lost: bool,
}

impl LossWatch {
    /// Begins a proof after each action.
    pub(super) fn follow(&mut self, scene: &Scene<'_, '_>) {
        let actions = scene.current.log().len();
        if self.actions != actions && scene.game().level().is_some() {
            let proof = scene.takes_moves().then(|| scene.cx.runner().start(LossProof::new(scene.game())));
            *self = Self { actions, proof, is_lost: false };
        }
        self.is_lost |= Task::finished(&mut self.proof) == Some(true);
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_lost
    }
}

/// A card in place of the pieces, which are of no more use.
pub(super) fn show_ways_out(ui: &mut Ui, scene: &Scene<'_, '_>, area: Rect) -> Option<WayOut> {
    let theme = scene.cx.look.theme;
    let card = widgets::centred(area, vec2(area.width(), HIGHEST_CARD));
    ui.painter().rect(card, size::CARD_RADIUS, theme.card, (2.0, theme.danger), StrokeKind::Inside);
    let mut rest = card.shrink(size::PAD);
    let row = cut_bottom(&mut rest, size::TARGET);
    let text = t!("goal-out-of-reach");
    widgets::announce(&widgets::describe_area(ui, rest, Role::Label, &text));
    widgets::fitted_text(ui.painter(), rest, Align2::CENTER_CENTER, &text, size::bold(size::BODY), theme.text);
    let mut buttons = vec![
        (WayOut::Undo, Button::new(t!("undo")).key("lost undo").primary(true).focus_by_default(true)),
        (WayOut::Retry, Button::new(t!("retry")).key("lost retry")),
    ];
    if scene.current.setup().occasion.is_pass_or_miss() {
        buttons.push((WayOut::GiveUp, Button::new(t!("give-up"))));
    }
    let places = split_across(row, buttons.len());
    let mut pressed = None;
    for ((way_out, button), rect) in buttons.into_iter().zip(places) {
        pressed = button.show_at(ui, rect).then_some(way_out).or(pressed);
    }
    pressed
}

/// Outlines where the last piece was put.
pub(crate) fn mark_the_last_piece(painter: &Painter, look: Look, grid: Grid, current: &Match) {
    let placed = current.standing_moves().iter().enumerate().rev().find_map(|(index, logged)| match logged.made {
        Move::Place { slot, at } => Some((current.puzzle_after(index)?.position().piece(slot).ok()?, at)),
        Move::Rotate(_) | Move::Swap(_) => None,
    });
    for cell in placed.into_iter().flat_map(|(piece, at)| piece.cells().map(move |offset| at + offset)) {
        painter.rect_stroke(grid.inner(cell), 2, (MARK_WIDTH, look.theme.danger), StrokeKind::Middle);
    }
}
