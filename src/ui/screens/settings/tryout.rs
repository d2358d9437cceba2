//! A field in which to try the keys and the handling. It runs while it has the focus, and nothing of it is kept.

use std::time::Duration;

use egui::{Rect, Role, Sense, Ui};

use crate::falling::{Goal, Rules};
use crate::play::{GameRules, Match, Setup, Stopwatch};
use crate::ui::Command;
use crate::ui::Cx;
use crate::ui::input::{self, OwnKeys};
use crate::ui::pointers::{self, Device};
use crate::ui::screens::play::ClockState;
use crate::ui::screens::play::falling::pad::{self, Pad};
use crate::ui::screens::play::falling::steering::Steering;
use crate::ui::screens::play::falling::{celebration, describe};
use crate::ui::widgets::effects::Effects;
use crate::ui::widgets::well::{self, Ghost};
use crate::ui::widgets::{self, Orientation, cut_bottom, cut_right};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Room {
    /// The field waits for a click, or for Tab.
    BesideTheSettings,
    /// In a small window the field replaces the settings, and starts at once.
    Alone,
}

pub(super) struct Tryout {
    current: Match,
    /// `None` while the field does not have the focus.
    stopwatch: Option<Stopwatch>,
    steering: Steering,
    pad: Pad,
    effects: Effects,
}

/// The player's field and speed, with no goal.
fn rules(cx: &Cx<'_>) -> Rules {
    Rules { goal: Goal::Endless, ..cx.settings.falling }
}

impl Tryout {
    pub(super) fn new(cx: &Cx<'_>) -> Self {
        let setup = Setup::falling(rules(cx), 0);
        let current = Match::new(setup);
        Self {
            steering: Steering::new(cx.settings.handling, &current),
            current,
            stopwatch: None,
            pad: Pad::default(),
            effects: Effects::default(),
        }
    }

    /// Lets Escape leave the field, and not the whole screen. It must come before anything else reads that key.
    pub(super) fn take_escape(&self, ui: &Ui) {
        if self.stopwatch.is_some() && Command::Cancel.is_pressed_on_screen(ui) {
            Command::Cancel.swallow(ui);
            if let Some(field) = ui.memory(egui::Memory::focused) {
                ui.memory_mut(|memory| memory.surrender_focus(field));
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut area: Rect, room: Room) {
        if self.current.end().is_some() || self.current.setup().rules != GameRules::Falling(rules(cx)) {
            *self = Self { pad: std::mem::take(&mut self.pad), ..Self::new(cx) };
        }
        let touches = self.pad.follow(ui, cx);
        let pad_area = (pointers::device(ui) == Device::Finger).then(|| match Orientation::of(area) {
            Orientation::Wide if room == Room::Alone => {
                let width = area.width() / 2.0;
                cut_right(&mut area, width)
            }
            _ => cut_bottom(&mut area, pad::LOWEST),
        });
        self.pad.show(ui, pad_area.map(pad::in_one_block).unwrap_or_default());

        let grid = well::grid(area, rules(cx), ui.pixels_per_point());
        let Some(outer) = self.current.game().falling().map(|game| well::outer(grid, game.field())) else { return };
        let response = ui.interact(outer, ui.make_persistent_id("tryout"), Sense::click());
        if response.clicked() || !touches.is_empty() {
            response.request_focus();
        } else if room == Room::Alone {
            input::focus_by_default(&response);
        }
        input::keep_keys(&response, OwnKeys::Arrows);
        if response.has_focus() {
            self.let_time_pass(cx);
            self.steering.follow(cx, &mut self.current, ClockState::Running, touches);
            cx.keyboard.withhold_from_shortcuts(ui, &cx.settings.bindings);
            self.follow_up(cx);
        } else {
            self.stopwatch = None;
            self.steering.let_go();
        }

        let Some(game) = self.current.game().falling() else { return };
        well::paint(ui.painter(), cx.look, grid, game, Ghost::shown_if(cx.settings.ghost));
        self.effects.paint(ui, cx.look, grid);
        widgets::describe(&response, Role::Canvas, &t!("tryout-name", field = describe(game)));
    }

    fn let_time_pass(&mut self, cx: &Cx<'_>) {
        self.steering.keys.handling = cx.settings.handling;
        if let Some(now_ms) =
            self.stopwatch.get_or_insert(Stopwatch::start(self.current.elapsed_ms(), cx.now)).read(cx.now)
        {
            self.steering.keys.advance_to(&mut self.current, now_ms);
        }
    }

    /// Celebrates locked pieces, and asks for the next frame: at once if the stack has reached the top.
    fn follow_up(&mut self, cx: &mut Cx<'_>) {
        for landing in self.steering.keys.take_landings() {
            celebration::celebrate(cx, &mut self.effects, &landing);
        }
        let next_change_ms = self.steering.keys.next_change_ms(&self.current).unwrap_or(0);
        let wait_ms = next_change_ms.saturating_sub(self.current.elapsed_ms());
        cx.ctx.request_repaint_after(Duration::from_millis(wait_ms + 1));
    }
}
