//! The controls of a replay: the scrub bar, play, step and speed.

use egui::{Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::play::Replay;
use crate::ui::Command;
use crate::ui::commands;
use crate::ui::input::{self, OwnKeys};
use crate::ui::look::{Theme, size};
use crate::ui::widgets::{Button, Icon, split_across};
use crate::words::{self, t};

pub(super) const HEIGHT: f32 = 2.0 * size::TARGET + size::TIGHT;
const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 1;
/// A longer wait for a frame is a hidden window or a sleep, and the replay does not jump over it.
const LONGEST_FRAME_SECONDS: f64 = 0.5;
const FRAME_SECONDS: f32 = 0.033;
const RAIL_HEIGHT: f32 = 6.0;
const KNOB_RADIUS: f32 = 9.0;
/// Marks of clears are at least this far apart, in points: a long match has thousands.
const MARK_SPACING: f32 = 2.0;

pub(super) struct Transport {
    show_ms: u64,
    is_playing: bool,
    /// egui's time at the last frame that was played.
    last_frame: Option<f64>,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Default for Transport {
    fn default() -> Self {
        Self { show_ms: 0, is_playing: false, last_frame: None, speed: USUAL_SPEED }
    }
}

impl Transport {
    /// The place in the replay's show time.
    pub(super) fn show_ms(&self) -> u64 {
        self.show_ms
    }

    pub(super) fn play(&mut self) {
        self.is_playing = true;
        self.last_frame = None;
    }

    fn go_to(&mut self, show_ms: u64) {
        self.show_ms = show_ms;
        self.is_playing = false;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect, replay: &Replay) {
        let was = (self.show_ms, self.is_playing, self.speed);
        self.play_on(ui.time(), replay);
        let bar = self.show_scrub_bar(ui, area.with_max_y(area.top() + size::TARGET), replay);
        self.show_buttons(ui, area.with_min_y(area.bottom() - size::TARGET), replay);
        if bar.has_focus() {
            self.follow_keys(ui, replay);
        }
        if self.is_playing || was != (self.show_ms, self.is_playing, self.speed) {
            ui.request_repaint_after_secs(FRAME_SECONDS);
        }
    }

    fn play_on(&mut self, now: f64, replay: &Replay) {
        if self.is_playing {
            let seconds = (now - self.last_frame.replace(now).unwrap_or(now)).min(LONGEST_FRAME_SECONDS);
            let passed_ms = (seconds * 1000.0 * SPEEDS[self.speed]).round() as u64;
            self.show_ms = (self.show_ms + passed_ms).min(replay.length_ms());
            self.is_playing = self.show_ms < replay.length_ms();
        }
    }

    fn play_or_pause(&mut self, replay: &Replay) {
        if self.is_playing {
            return self.go_to(self.show_ms);
        }
        if self.show_ms == replay.length_ms() {
            self.show_ms = 0;
        }
        self.play();
    }

    fn show_buttons(&mut self, ui: &mut Ui, area: Rect, replay: &Replay) {
        let places: Vec<_> = split_across(area, 4).collect();
        if Button::icon_only(Icon::StepBack, Command::Left.label(ui, t!("step-back"))).show_at(ui, places[0]) {
            self.go_to(replay.step_back(self.show_ms));
        }
        let (icon, name) =
            if self.is_playing { (Icon::Pause, t!("pause-replay")) } else { (Icon::Play, t!("play-replay")) };
        if Button::icon_only(icon, Command::PlayOrPause.label(ui, name))
            .key("play or pause")
            .primary(true)
            .show_at(ui, places[1])
        {
            self.play_or_pause(replay);
        }
        if Button::icon_only(Icon::StepForward, Command::Right.label(ui, t!("step-forward"))).show_at(ui, places[2]) {
            self.go_to(replay.step_forward(self.show_ms));
        }
        let label = words::decimal(&format!("{}×", SPEEDS[self.speed]));
        let name = t!("speed", times = label.as_str());
        if Button::new(label).name(name).key("speed").tip(t!("speed-tip")).show_at(ui, places[3]) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    fn follow_keys(&mut self, ui: &Ui, replay: &Replay) {
        for given in commands::given(ui) {
            match given.command {
                Command::Left => self.go_to(replay.step_back(self.show_ms)),
                Command::Right => self.go_to(replay.step_forward(self.show_ms)),
                Command::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                Command::Down => self.speed = self.speed.saturating_sub(1),
                Command::First => self.go_to(0),
                Command::Last => self.go_to(replay.length_ms()),
                Command::PlayOrPause => self.play_or_pause(replay),
                _ => {}
            }
        }
    }

    fn show_scrub_bar(&mut self, ui: &mut Ui, rect: Rect, replay: &Replay) -> Response {
        let theme = Theme::of(ui);
        let length_ms = replay.length_ms() as f64;
        let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB_RADIUS, RAIL_HEIGHT));
        let response = ui.interact(rect, ui.make_persistent_id("scrub"), Sense::click_and_drag());
        input::focus_by_default(&response);
        input::keep_keys(&response, OwnKeys::Arrows);
        if let Some(pointer) = response.interact_pointer_pos() {
            let fraction = egui::remap_clamp(pointer.x, rail.x_range(), 0.0..=1.0);
            self.go_to((f64::from(fraction) * length_ms) as u64);
        }
        let percent = (self.show_ms as f64 / length_ms * 100.0).round();
        response.widget_info(|| WidgetInfo {
            value: Some(percent),
            ..WidgetInfo::labeled(Role::Slider, true, t!("replay-position"))
        });

        let x_of = |ms: u64| rail.left() + rail.width() * (ms as f64 / length_ms) as f32;
        let painter = ui.painter();
        painter.rect_filled(rail, RAIL_HEIGHT / 2.0, theme.rail);
        painter.rect_filled(rail.with_max_x(x_of(self.show_ms)), RAIL_HEIGHT / 2.0, theme.focus);
        let mut clears = replay.clears();
        while let Some(x) = clears.first().copied().map(x_of) {
            painter.vline(x, rail.top() - size::PAD..=rail.top() - size::TIGHT, (1.5, theme.highlight));
            clears = &clears[clears.partition_point(|&ms| x_of(ms) < x + MARK_SPACING)..];
        }
        painter.circle(pos2(x_of(self.show_ms), rail.center().y), KNOB_RADIUS, theme.text, (2.0, theme.card));
        response.on_hover_text(t!("replay-marks"))
    }
}
