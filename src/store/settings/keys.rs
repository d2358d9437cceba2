//! Which settings there are, and what each is called in the file.

use std::ops::RangeInclusive;

use crate::falling::{Input, Rules};
use crate::play::bindings::Control;
use crate::puzzle::Options;

/// A setting that is a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Number {
    TextSize,
    Volume,
    Duration,
    LinePoints,
    CellPoints,
    RotateCost,
    SwapCost,
    TraySize,
    BoardSize,
    StartLevel,
    FieldWidth,
    FieldHeight,
    RepeatDelay,
    RepeatRate,
    SoftDrop,
}

impl Number {
    /// The values allowed. A duration may also be 0, for no clock.
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        fn widened<T: Copy + Into<u32>>(range: RangeInclusive<T>) -> RangeInclusive<u32> {
            (*range.start()).into()..=(*range.end()).into()
        }
        match self {
            Self::TextSize => 100..=200,
            Self::Volume => 0..=100,
            Self::Duration => Options::DURATION_SECONDS,
            Self::LinePoints | Self::CellPoints | Self::RotateCost | Self::SwapCost => widened(Options::POINTS),
            Self::TraySize => widened(Options::TRAY_SIZE),
            Self::BoardSize => widened(Options::BOARD_SIZE),
            Self::StartLevel => widened(Rules::START_LEVEL),
            Self::FieldWidth => widened(Rules::WIDTH),
            Self::FieldHeight => widened(Rules::HEIGHT),
            Self::RepeatDelay => 1..=1000,
            Self::RepeatRate | Self::SoftDrop => 0..=500,
        }
    }

    /// How much one press of More or Less changes the value.
    pub(crate) fn step(self) -> u32 {
        match self {
            Self::Duration => 30,
            Self::TextSize => 25,
            Self::Volume | Self::RepeatDelay => 10,
            _ => 1,
        }
    }

    pub(crate) fn nearest_allowed(self, value: u32) -> u32 {
        match (self, value) {
            (Self::Duration, 0) => 0,
            _ => value.clamp(*self.range().start(), *self.range().end()),
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Switch {
    Muted,
    Vibration,
    Ghost,
    Countdown,
    Figures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingKey {
    Player,
    Language,
    Texture,
    Lighting,
    Colours,
    ReducedMotion,
    Shapes,
    Goal,
    Number(Number),
    Switch(Switch),
    Binding(Control),
}

/// Every setting with its section, which is empty at the top of the file, and its name. A new file has this order.
const PLACES: [(SettingKey, &str, &str); 38] = [
    (SettingKey::Player, "", "player"),
    (SettingKey::Language, "", "language"),
    (SettingKey::Texture, "", "texture"),
    (SettingKey::Lighting, "", "theme"),
    (SettingKey::Colours, "", "palette"),
    (SettingKey::ReducedMotion, "", "reduced_motion"),
    (SettingKey::Number(Number::TextSize), "", "text_size"),
    (SettingKey::Number(Number::Volume), "", "volume"),
    (SettingKey::Switch(Switch::Muted), "", "muted"),
    (SettingKey::Switch(Switch::Vibration), "", "vibration"),
    (SettingKey::Number(Number::Duration), "standard", "duration_seconds"),
    (SettingKey::Number(Number::LinePoints), "standard", "line_points"),
    (SettingKey::Number(Number::CellPoints), "standard", "cell_points"),
    (SettingKey::Number(Number::RotateCost), "standard", "rotate_cost"),
    (SettingKey::Number(Number::SwapCost), "standard", "swap_cost"),
    (SettingKey::Number(Number::TraySize), "standard", "tray_size"),
    (SettingKey::Number(Number::BoardSize), "standard", "board_size"),
    (SettingKey::Shapes, "standard", "pieces"),
    (SettingKey::Goal, "falling", "goal"),
    (SettingKey::Number(Number::StartLevel), "falling", "start_level"),
    (SettingKey::Number(Number::FieldWidth), "falling", "width"),
    (SettingKey::Number(Number::FieldHeight), "falling", "height"),
    (SettingKey::Number(Number::RepeatDelay), "falling", "repeat_delay_ms"),
    (SettingKey::Number(Number::RepeatRate), "falling", "repeat_rate_ms"),
    (SettingKey::Number(Number::SoftDrop), "falling", "soft_drop_ms"),
    (SettingKey::Switch(Switch::Ghost), "falling", "ghost"),
    (SettingKey::Switch(Switch::Countdown), "falling", "countdown"),
    (SettingKey::Switch(Switch::Figures), "falling", "figures"),
    (SettingKey::Binding(Control::Play(Input::Left)), "keys", "left"),
    (SettingKey::Binding(Control::Play(Input::Right)), "keys", "right"),
    (SettingKey::Binding(Control::Play(Input::Down)), "keys", "down"),
    (SettingKey::Binding(Control::Play(Input::Drop)), "keys", "drop"),
    (SettingKey::Binding(Control::Play(Input::Clockwise)), "keys", "cw"),
    (SettingKey::Binding(Control::Play(Input::Anticlockwise)), "keys", "ccw"),
    (SettingKey::Binding(Control::Play(Input::Flip)), "keys", "flip"),
    (SettingKey::Binding(Control::Play(Input::Hold)), "keys", "hold"),
    (SettingKey::Binding(Control::Pause), "keys", "pause"),
    (SettingKey::Binding(Control::Restart), "keys", "restart"),
];

impl SettingKey {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        PLACES.into_iter().map(|(key, ..)| key)
    }

    pub(crate) fn find(section: &str, name: &str) -> Option<Self> {
        Self::all().find(|key| key.section() == section && key.name() == name)
    }

    pub(crate) fn section(self) -> &'static str {
        self.place().0
    }

    pub(crate) fn name(self) -> &'static str {
        self.place().1
    }

    /// Such as `standard.tray_size`.
    pub(crate) fn path(self) -> String {
        dotted(self.section(), self.name())
    }

    fn place(self) -> (&'static str, &'static str) {
        let (_, section, name) = PLACES.into_iter().find(|(key, ..)| *key == self).expect("the table lists every key");
        (section, name)
    }
}

pub(super) fn dotted(section: &str, name: &str) -> String {
    if section.is_empty() { name.into() } else { format!("{section}.{name}") }
}
