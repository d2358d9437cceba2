//! The controls under a replay: play, step, speed and the scrub bar.

use egui::{Key, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::play::Replay;
use crate::ui::keyboard;
use crate::ui::theme::Theme;
use crate::ui::widgets::{Button, Icon, cut_left, cut_right};

const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub(super) struct Transport {
    /// The place in the replay's show time.
    pub show_ms: u64,
    /// egui's time at the last frame, while playing.
    playing_since: Option<f64>,
    speed: usize,
}

impl Transport {
    /// At the start; playing if `now`, egui's time, is given.
    pub(super) fn new(now: Option<f64>) -> Self {
        Self { show_ms: 0, playing_since: now, speed: 1 }
    }

    /// Pauses at a place.
    pub(super) fn go_to(&mut self, show_ms: u64) {
        (self.show_ms, self.playing_since) = (show_ms, None);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mut rest: Rect, replay: &Replay) {
        let (before, length_ms) = (self.show_ms, replay.length_ms());
        if let Some(since) = self.playing_since {
            self.show_ms = (self.show_ms + ((ui.time() - since).min(0.5) * 1000.0 * SPEEDS[self.speed]).round() as u64)
                .min(length_ms);
            self.playing_since = (self.show_ms < length_ms).then(|| ui.time());
        }
        let (icon, name) =
            if self.playing_since.is_some() { (Icon::Pause, "Pause (Space)") } else { (Icon::Play, "Play (Space)") };
        let mut button = |icon, name| Button::icon_only(icon, name).at(ui, cut_left(&mut rest, 38.0)).clicked();
        let (back, toggle, forward) = (
            button(Icon::StepBack, "Step back (Left)"),
            button(icon, name),
            button(Icon::StepForward, "Step forward (Right)"),
        );
        let speed_rect = cut_right(&mut rest, 52.0);

        let bar = self.scrub_bar(ui, rest.shrink2(vec2(6.0, 0.0)), replay);
        let label = format!("{}×", SPEEDS[self.speed]);
        let faster =
            Button::new(&label).name(&format!("Speed {label}")).tip("Speed (Up, Down)").at(ui, speed_rect).clicked();
        let presses = |key| if bar.has_focus() { ui.input(|input| input.num_presses(key)) } else { 0 };
        self.speed = (self.speed + presses(Key::ArrowUp)).saturating_sub(presses(Key::ArrowDown)).min(SPEEDS.len() - 1);
        self.speed = (self.speed + usize::from(faster)) % SPEEDS.len();
        (0..usize::from(back) + presses(Key::ArrowLeft)).for_each(|_| self.go_to(replay.step_back(self.show_ms)));
        (0..usize::from(forward) + presses(Key::ArrowRight))
            .for_each(|_| self.go_to(replay.step_forward(self.show_ms)));
        [(Key::Home, 0), (Key::End, length_ms)]
            .into_iter()
            .filter(|&(key, _)| presses(key) > 0)
            .for_each(|(_, ms)| self.go_to(ms));
        if toggle || (bar.has_focus() && keyboard::pressed(ui, Key::Space)) {
            self.show_ms %= length_ms;
            self.playing_since = self.playing_since.is_none().then(|| ui.time());
            ui.request_repaint();
        }
        if self.playing_since.is_some() || self.show_ms != before {
            ui.request_repaint_after_secs(0.033);
        }
    }

    fn scrub_bar(&mut self, ui: &mut Ui, rect: Rect, replay: &Replay) -> egui::Response {
        let (theme, length_ms) = (Theme::of(ui), replay.length_ms() as f64);
        let response = ui.interact(rect, ui.make_persistent_id("scrub"), Sense::drag());
        keyboard::focus_by_default(&response);
        keyboard::keep_arrows(&response, false);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.go_to((f64::from((pointer.x - rect.left()) / rect.width()).clamp(0.0, 1.0) * length_ms) as u64);
        }
        let percent = (self.show_ms as f64 / length_ms * 100.0).round();
        response.widget_info(|| WidgetInfo {
            value: Some(percent),
            ..WidgetInfo::labeled(Role::Slider, true, "Replay position")
        });

        let x_of = |ms: u64| rect.left() + rect.width() * (ms as f64 / length_ms) as f32;
        let (painter, rail) = (ui.painter(), Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0)));
        painter.rect_filled(rail, 3, theme.outline);
        painter.rect_filled(rail.with_max_x(x_of(self.show_ms)), 3, theme.focus);
        // At most one mark every two points, found by bisection: a long match has thousands of clears.
        let mut clears = replay.clears();
        while let Some(x) = clears.first().copied().map(x_of) {
            painter.vline(x, rail.top() - 10.0..=rail.top() - 2.0, (1.5, theme.highlight));
            clears = &clears[clears.partition_point(|&ms| x_of(ms) < x + 2.0)..];
        }
        painter.circle(pos2(x_of(self.show_ms), rail.center().y), 7.0, theme.text, (2.0, theme.card));
        response.on_hover_text("The marks are clears.")
    }
}
