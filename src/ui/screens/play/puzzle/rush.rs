//! What a Rush has in place of undo and hints: its misses, and Skip.

use std::time::Duration;

use egui::{Rect, Role, Ui, vec2};

use super::Scene;
use crate::levels::Rush;
use crate::ui::Cue;
use crate::ui::look::size;
use crate::ui::widgets::effects::{Callout, Effect};
use crate::ui::widgets::{self, Button, Icon};
use crate::words::t;

const MARK_SIDE: f32 = 18.0;
const SKIP_SHARE: f32 = 0.56;

/// Skip rests this long after a miss, since a finger may have been on its way to skip that very puzzle.
const SKIP_REST: Duration = Duration::from_millis(500);

/// `missed_at` is the steady clock's reading at the last miss. Returns whether Skip was pressed.
pub(super) fn show_tools(
    ui: &mut Ui,
    scene: &Scene<'_, '_>,
    row: Rect,
    rush: &Rush,
    missed_at: Option<Duration>,
) -> bool {
    let theme = scene.cx.look.theme;
    let (marks, skip) = row.split_left_right_at_fraction(1.0 - SKIP_SHARE);
    let count = t!("part-of", part = rush.missed.len(), whole = Rush::MOST_MISSES);
    widgets::describe_area(ui, marks, Role::Label, &t!("fact", name = t!("misses"), value = count));
    for index in 0..Rush::MOST_MISSES {
        let centre = marks.center() + vec2((index as f32 - 1.0) * (MARK_SIDE + size::TIGHT) - size::TIGHT, 0.0);
        let is_missed = index < rush.missed.len();
        ui.painter().circle_filled(centre, MARK_SIDE / 2.0, if is_missed { theme.danger } else { theme.well });
        if is_missed {
            Icon::Cross.paint(ui.painter(), centre, MARK_SIDE * 0.7, theme.well);
        }
    }
    let is_resting = missed_at.is_some_and(|missed_at| scene.cx.now < missed_at + SKIP_REST);
    Button::new(t!("skip-puzzle")).tip(t!("skip-puzzle-tip")).show_at(ui, skip) && !is_resting
}

pub(super) fn misses(scene: &Scene<'_, '_>) -> usize {
    scene.current.game().rush().map_or(0, |rush| rush.missed.len())
}

/// The next puzzle is on the board already, so a miss must be unmistakable.
pub(super) fn mark_a_miss(scene: &mut Scene<'_, '_>) {
    if scene.takes_moves() {
        let board = egui::Vec2::splat(scene.position().board.size() as f32);
        scene.cx.sound(Cue::Lost);
        scene.effects.add(Effect::Callout(Callout::aside(t!("missed"), board)));
    }
}
