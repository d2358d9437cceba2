//! The names of the settings and of their values, and what can be wrong with them.

use super::{file_error, goal, t};
use crate::falling::Input;
use crate::play::bindings::{BindingError, Control, MAX_KEYS_A_CONTROL};
use crate::store::settings::{
    Colours, Complaint, Invalid, Lighting, MAX_NAME_CHARS, Number, Setting, SettingKey, Settings, Shapes, Switch,
    Warning,
};
use crate::store::textures;

pub(crate) fn setting_label(key: SettingKey) -> String {
    match key {
        SettingKey::Player => t!("setting-player"),
        SettingKey::Language => t!("setting-language"),
        SettingKey::Texture => t!("setting-texture"),
        SettingKey::Lighting => t!("setting-theme"),
        SettingKey::Colours => t!("setting-palette"),
        SettingKey::Shapes => t!("setting-pieces"),
        SettingKey::Goal => t!("setting-goal"),
        SettingKey::Number(Number::Volume) => t!("setting-volume"),
        SettingKey::Number(Number::Duration) => t!("setting-duration"),
        SettingKey::Number(Number::LinePoints) => t!("setting-line-points"),
        SettingKey::Number(Number::CellPoints) => t!("setting-cell-points"),
        SettingKey::Number(Number::RotateCost) => t!("setting-rotate-cost"),
        SettingKey::Number(Number::SwapCost) => t!("setting-swap-cost"),
        SettingKey::Number(Number::TraySize) => t!("setting-tray-size"),
        SettingKey::Number(Number::BoardSize) => t!("setting-board-size"),
        SettingKey::Number(Number::StartLevel) => t!("setting-start-level"),
        SettingKey::Number(Number::FieldWidth) => t!("setting-field-width"),
        SettingKey::Number(Number::FieldHeight) => t!("setting-field-height"),
        SettingKey::Number(Number::RepeatDelay) => t!("setting-repeat-delay"),
        SettingKey::Number(Number::RepeatRate) => t!("setting-repeat-rate"),
        SettingKey::Number(Number::SoftDrop) => t!("setting-soft-drop"),
        SettingKey::ReducedMotion => t!("setting-reduced-motion"),
        SettingKey::Number(Number::TextSize) => t!("setting-text-size"),
        SettingKey::Switch(Switch::Muted) => t!("mute"),
        SettingKey::Switch(Switch::Ghost) => t!("setting-ghost"),
        SettingKey::Switch(Switch::Countdown) => t!("setting-countdown"),
        SettingKey::Switch(Switch::Vibration) => t!("setting-vibration"),
        SettingKey::Switch(Switch::Figures) => t!("setting-figures"),
        SettingKey::Binding(bound) => control(bound),
    }
}

/// What a setting may be, or what it does. It stands beside the setting on screen and in a new file.
pub(crate) fn setting_comment(key: SettingKey) -> Option<String> {
    Some(match key {
        SettingKey::Player => t!("help-player", most = MAX_NAME_CHARS),
        SettingKey::Texture => t!("help-texture"),
        SettingKey::Language
        | SettingKey::Lighting
        | SettingKey::Colours
        | SettingKey::ReducedMotion
        | SettingKey::Shapes
        | SettingKey::Goal => {
            let mut values: Vec<_> = Settings::default().get(key).alternatives().iter().map(Setting::text).collect();
            let last = values.pop()?;
            t!("either", others = values.join(", "), last = last)
        }
        SettingKey::Number(number) => {
            let [least, most] = bounds(number);
            match number {
                Number::Duration => t!("help-duration", least = least, most = most),
                Number::BoardSize => t!("help-board-size", least = least, most = most),
                Number::RepeatDelay => t!("help-repeat-delay", least = least, most = most),
                Number::RepeatRate | Number::SoftDrop => t!("help-repeat-rate", least = least, most = most),
                _ => t!("help-range", least = least, most = most),
            }
        }
        SettingKey::Switch(Switch::Muted) => t!("help-muted"),
        SettingKey::Switch(Switch::Ghost) => t!("help-ghost"),
        SettingKey::Switch(Switch::Countdown) => t!("help-countdown"),
        SettingKey::Switch(Switch::Vibration) => t!("help-vibration"),
        SettingKey::Switch(Switch::Figures) => t!("help-figures"),
        SettingKey::Binding(_) => return None,
    })
}

/// The least and the most allowed, as they are typed: with no separator for thousands.
fn bounds(number: Number) -> [String; 2] {
    [number.range().start().to_string(), number.range().end().to_string()]
}

/// A value as a button or a list shows it.
pub(crate) fn setting_value(setting: &Setting) -> String {
    match *setting {
        Setting::Language(None) => t!("language-system"),
        Setting::Language(Some(language)) => language.own_name().into(),
        Setting::Texture(ref name) => texture(name),
        Setting::Lighting(Lighting::System) | Setting::ReducedMotion(None) => t!("theme-system"),
        Setting::Lighting(Lighting::Dark) => t!("theme-dark"),
        Setting::Lighting(Lighting::Light) => t!("theme-light"),
        Setting::Colours(Colours::Classic) => t!("palette-classic"),
        Setting::Colours(Colours::ColourBlind) => t!("palette-colour-blind"),
        Setting::Shapes(Shapes::Any) => t!("pieces-any"),
        Setting::Shapes(Shapes::Connected) => t!("pieces-connected"),
        Setting::Goal(chosen) => goal(chosen),
        Setting::Switch(_, true) | Setting::ReducedMotion(Some(true)) => t!("on"),
        Setting::Switch(_, false) | Setting::ReducedMotion(Some(false)) => t!("off"),
        Setting::Player(_) | Setting::Number(..) | Setting::Binding(..) => setting.text(),
    }
}

/// Only the built-in textures have other names in other languages.
pub(crate) fn texture(name: &str) -> String {
    t!("texture-name", name = name)
}

/// A key's label in the current language, given its label on an English keyboard.
pub(crate) fn key_name(label: &str) -> String {
    t!("key-name", key = label)
}

pub(crate) fn control(control: Control) -> String {
    match control {
        Control::Play(Input::Left) => t!("command-left"),
        Control::Play(Input::Right) => t!("command-right"),
        Control::Play(Input::Down) => t!("command-down"),
        Control::Play(Input::Drop) => t!("command-drop"),
        Control::Play(Input::Clockwise) => t!("command-clockwise"),
        Control::Play(Input::Anticlockwise) => t!("command-anticlockwise"),
        Control::Play(Input::Flip) => t!("command-flip"),
        Control::Play(Input::Hold) => t!("hold"),
        Control::Pause => t!("pause"),
        Control::Restart => t!("restart"),
    }
}

pub(crate) fn invalid(invalid: &Invalid) -> String {
    match invalid {
        Invalid::NotInRange { typed, number } => {
            let [least, most] = bounds(*number);
            if *number == Number::Duration {
                t!("invalid-duration", typed = typed.as_str(), least = least, most = most)
            } else {
                t!("invalid-number", typed = typed.as_str(), least = least, most = most)
            }
        }
        Invalid::NotOneOf { typed, choices } => {
            t!("invalid-choice", typed = typed.as_str(), choices = choices.join(", "))
        }
        Invalid::NotTrueOrFalse { typed } => t!("invalid-switch", typed = typed.as_str()),
        Invalid::ControlCharacters => t!("invalid-control-characters"),
        Invalid::NameLength { most, found } => t!("invalid-name-length", most = most, found = found),
        Invalid::NotPlain => t!("invalid-not-plain"),
        Invalid::UnknownTexture { typed } => {
            t!("invalid-texture", typed = typed.as_str(), choices = textures::BUILT_IN.map(texture).join(", "))
        }
        Invalid::Binding(BindingError::NoSuchKey { typed }) => t!("invalid-key", typed = typed.as_str()),
        Invalid::Binding(BindingError::TooMany) => t!("invalid-too-many-keys", most = MAX_KEYS_A_CONTROL),
        Invalid::Binding(BindingError::Taken { key, by }) => {
            t!("invalid-key-taken", key = key.us_name(), command = control(*by))
        }
    }
}

pub(crate) fn settings_warning(warning: &Warning) -> String {
    let place = warning.place.as_str();
    match &warning.complaint {
        Complaint::Unreadable(error) => t!("settings-unreadable", why = file_error(error)),
        Complaint::NotUtf8 { line } => t!("settings-not-utf8", place = place, line = line.to_string()),
        Complaint::Syntax { line, quoted, cause } => {
            let line = line.to_string();
            t!("settings-syntax", place = place, line = line, quoted = quoted.as_str(), cause = cause.as_str())
        }
        Complaint::UnknownSection { path } => t!("settings-unknown-section", place = place, path = path.as_str()),
        Complaint::UnknownKey { path, meant } => match meant.map(SettingKey::section) {
            None => t!("settings-unknown-key", place = place, path = path.as_str()),
            Some("") => t!("settings-key-belongs-at-top", place = place, path = path.as_str()),
            Some(section) => t!("settings-key-belongs-in", place = place, path = path.as_str(), section = section),
        },
        Complaint::GivenTwice(key) => t!("settings-given-twice", place = place, path = key.path()),
        Complaint::Invalid(key, why) => t!("settings-invalid", place = place, path = key.path(), why = invalid(why)),
    }
}
