//! The player's settings. A [`SettingKey`] names one, and a [`Setting`] is one with its value.

mod file;
mod keys;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use file::{Comment, Complaint, Warning, load, save};
pub(super) use file::{from_text, to_text};
pub(crate) use keys::{Number, SettingKey, Switch};
pub(crate) use values::{Invalid, MAX_NAME_CHARS};

use jiff::civil::Date;

use super::textures;
use crate::falling::{self, Goal};
use crate::language::Language;
use crate::play::bindings::{Bindings, Control, KeyName};
use crate::play::{Handling, Mode, Setup};
use crate::puzzle::Options;

pub(crate) const DEFAULT_PLAYER: &str = "Player";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lighting {
    System,
    Dark,
    Light,
}

/// The colours of the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    Classic,
    ColourBlind,
}

/// What `standard` deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shapes {
    Any,
    Connected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Player(String),
    Language(Option<Language>),
    Texture(String),
    Lighting(Lighting),
    Colours(Colours),
    ReducedMotion(Option<bool>),
    Shapes(Shapes),
    Goal(Goal),
    Number(Number, u32),
    Switch(Switch, bool),
    Binding(Control, Vec<KeyName>),
}

impl Setting {
    pub(crate) fn key(&self) -> SettingKey {
        match *self {
            Self::Player(_) => SettingKey::Player,
            Self::Language(_) => SettingKey::Language,
            Self::Texture(_) => SettingKey::Texture,
            Self::Lighting(_) => SettingKey::Lighting,
            Self::Colours(_) => SettingKey::Colours,
            Self::ReducedMotion(_) => SettingKey::ReducedMotion,
            Self::Shapes(_) => SettingKey::Shapes,
            Self::Goal(_) => SettingKey::Goal,
            Self::Number(number, _) => SettingKey::Number(number),
            Self::Switch(switch, _) => SettingKey::Switch(switch),
            Self::Binding(control, _) => SettingKey::Binding(control),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The name on new matches.
    pub player: String,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub texture: String,
    pub lighting: Lighting,
    pub colours: Colours,
    /// No animations. `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// In percent.
    pub text_size: u8,
    /// 0 to 100.
    pub volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// On a phone that can.
    pub vibration: bool,
    pub standard: Options,
    pub falling: falling::Rules,
    /// How held keys repeat in `falling`.
    pub handling: Handling,
    /// Show where the falling piece would land.
    pub ghost: bool,
    /// Count in before `falling` starts or goes on.
    pub countdown: bool,
    /// Show speed, finesse, clears and splits while `falling` is played.
    pub figures: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            player: DEFAULT_PLAYER.into(),
            language: None,
            texture: textures::DEFAULT.into(),
            lighting: Lighting::System,
            colours: Colours::Classic,
            reduced_motion: None,
            text_size: 100,
            volume: 60,
            muted: false,
            vibration: true,
            standard: Options::default(),
            falling: falling::Rules::default(),
            handling: Handling::default(),
            ghost: true,
            countdown: true,
            figures: false,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// A new match under these settings.
    pub(crate) fn setup(&self, mode: Mode, seed: u32, today: Date) -> Setup {
        Setup::of_mode(mode, self.standard, self.falling, seed, today)
    }

    pub(crate) fn get(&self, key: SettingKey) -> Setting {
        match key {
            SettingKey::Player => Setting::Player(self.player.clone()),
            SettingKey::Language => Setting::Language(self.language),
            SettingKey::Texture => Setting::Texture(self.texture.clone()),
            SettingKey::Lighting => Setting::Lighting(self.lighting),
            SettingKey::Colours => Setting::Colours(self.colours),
            SettingKey::Shapes if self.standard.connected => Setting::Shapes(Shapes::Connected),
            SettingKey::Shapes => Setting::Shapes(Shapes::Any),
            SettingKey::Goal => Setting::Goal(self.falling.goal),
            SettingKey::Number(number) => Setting::Number(number, self.number(number)),
            SettingKey::ReducedMotion => Setting::ReducedMotion(self.reduced_motion),
            SettingKey::Switch(switch @ Switch::Muted) => Setting::Switch(switch, self.muted),
            SettingKey::Switch(switch @ Switch::Ghost) => Setting::Switch(switch, self.ghost),
            SettingKey::Switch(switch @ Switch::Countdown) => Setting::Switch(switch, self.countdown),
            SettingKey::Switch(switch @ Switch::Vibration) => Setting::Switch(switch, self.vibration),
            SettingKey::Switch(switch @ Switch::Figures) => Setting::Switch(switch, self.figures),
            SettingKey::Binding(control) => Setting::Binding(control, self.bindings.keys(control).to_vec()),
        }
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Player(name) => self.player = name,
            Setting::Language(language) => self.language = language,
            Setting::Texture(name) => self.texture = name,
            Setting::Lighting(lighting) => self.lighting = lighting,
            Setting::Colours(colours) => self.colours = colours,
            Setting::Shapes(shapes) => self.standard.connected = shapes == Shapes::Connected,
            Setting::Goal(goal) => self.falling.goal = goal,
            Setting::Number(number, value) => self.set_number(number, number.nearest_allowed(value)),
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::Switch(Switch::Muted, on) => self.muted = on,
            Setting::Switch(Switch::Ghost, on) => self.ghost = on,
            Setting::Switch(Switch::Countdown, on) => self.countdown = on,
            Setting::Switch(Switch::Vibration, on) => self.vibration = on,
            Setting::Switch(Switch::Figures, on) => self.figures = on,
            Setting::Binding(control, keys) => self.bindings.bind(control, keys),
        }
    }

    pub(crate) fn number(&self, number: Number) -> u32 {
        match number {
            Number::TextSize => self.text_size.into(),
            Number::Volume => self.volume.into(),
            Number::Duration => self.standard.duration_seconds,
            Number::LinePoints => self.standard.line_points.into(),
            Number::CellPoints => self.standard.cell_points.into(),
            Number::RotateCost => self.standard.rotate_cost.into(),
            Number::SwapCost => self.standard.swap_cost.into(),
            Number::TraySize => self.standard.tray_size.into(),
            Number::BoardSize => self.standard.board_size.into(),
            Number::StartLevel => self.falling.start_level.into(),
            Number::FieldWidth => self.falling.width.into(),
            Number::FieldHeight => self.falling.height.into(),
            Number::RepeatDelay => self.handling.delay_ms.into(),
            Number::RepeatRate => self.handling.rate_ms.into(),
            Number::SoftDrop => self.handling.soft_drop_ms.into(),
        }
    }

    /// `value` is in the number's range, so it fits its field.
    fn set_number(&mut self, number: Number, value: u32) {
        match number {
            Number::TextSize => self.text_size = value as u8,
            Number::Volume => self.volume = value as u8,
            Number::Duration => self.standard.duration_seconds = value,
            Number::LinePoints => self.standard.line_points = value as u16,
            Number::CellPoints => self.standard.cell_points = value as u16,
            Number::RotateCost => self.standard.rotate_cost = value as u16,
            Number::SwapCost => self.standard.swap_cost = value as u16,
            Number::TraySize => self.standard.tray_size = value as u8,
            Number::BoardSize => self.standard.board_size = value as u8,
            Number::StartLevel => self.falling.start_level = value as u8,
            Number::FieldWidth => self.falling.width = value as u8,
            Number::FieldHeight => self.falling.height = value as u8,
            Number::RepeatDelay => self.handling.delay_ms = value as u16,
            Number::RepeatRate => self.handling.rate_ms = value as u16,
            Number::SoftDrop => self.handling.soft_drop_ms = value as u16,
        }
    }
}
