//! Every setting's key, label, range and spelling, in one table.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml_edit::Value;

use super::{Keys, Settings, Theme};
use crate::falling::{Goal, Rules};
use crate::puzzle::Options;
use crate::text;

const MAX_NAME_CHARS: usize = 40;
const THEMES: &[&str] = &["system", "dark", "light"];
const PALETTES: &[&str] = &["classic", "colour-blind"];
const PIECES: &[&str] = &["any", "connected"];
const GOALS: &[&str] = &[Goal::ALL[0].name(), Goal::ALL[1].name(), Goal::ALL[2].name()];

/// One setting.
#[derive(Debug)]
pub(crate) struct Field {
    /// Its section in the file; empty at the top.
    pub section: &'static str,
    /// Its key in that section.
    pub key: &'static str,
    /// Its name on screen.
    pub label: &'static str,
    /// What it may be. This is also the comment in a new file.
    pub help: &'static str,
    /// Its values, if it is one of a few names.
    pub choices: &'static [&'static str],
    pub(super) get: fn(&Settings) -> Value,
    /// Takes trimmed text, and changes nothing on an error.
    pub(super) set: fn(&mut Settings, &str) -> Result<(), String>,
    /// Which command of [`Keys`] it binds.
    binding: Option<usize>,
}

impl Field {
    /// The field with a path such as `standard.tray_size`.
    ///
    /// # Panics
    /// If there is none: paths are written in the source, never taken from a player.
    pub(crate) fn at(path: &str) -> &'static Self {
        let (section, key) = path.split_once('.').unwrap_or(("", path));
        Self::find(section, key).unwrap_or_else(|| panic!("no setting is called {path}"))
    }

    pub(super) fn find(section: &str, key: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.section == section && field.key == key)
    }

    /// `standard.tray_size`.
    pub(crate) fn path(&self) -> String {
        if self.section.is_empty() { self.key.into() } else { format!("{}.{}", self.section, self.key) }
    }

    /// Its value as a player would type it.
    pub(crate) fn text(&self, settings: &Settings) -> String {
        value_text(&(self.get)(settings)).unwrap_or_default()
    }

    /// Whether its value is a number.
    pub(crate) fn is_number(&self) -> bool {
        (self.get)(&Settings::default()).is_integer()
    }

    /// Sets it from typed text. Blank text keeps the value; wrong text is explained and changes nothing.
    pub(crate) fn enter(&self, settings: &mut Settings, typed: &str) -> Result<(), String> {
        let mut changed = settings.clone();
        if !typed.trim().is_empty() {
            (self.set)(&mut changed, typed.trim())?;
        }
        self.clash(&changed).map_or(Ok(()), Err)?;
        *settings = changed;
        Ok(())
    }

    pub(super) fn clash(&self, settings: &Settings) -> Option<String> {
        settings.keys.clash(self.binding?)
    }
}

/// A value from the file as typed text, so that `7`, `7.0` and `"7"` all mean the same.
pub(super) fn value_text(value: &Value) -> Option<String> {
    Some(match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        Value::Array(values) => values.iter().map(value_text).collect::<Option<Vec<_>>>()?.join(", "),
        Value::Datetime(_) | Value::InlineTable(_) => return None,
    })
}

fn whole<T: TryFrom<i64> + PartialOrd + Display>(typed: &str, range: RangeInclusive<T>) -> Result<T, String> {
    // "1.000" is a thousand in half the world, so it is not taken for 1.
    let digits = typed.strip_suffix(".0").or(typed.strip_suffix(".00")).unwrap_or(typed);
    let number = digits.parse::<i64>().ok().and_then(|number| T::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{:?} is not a whole number from {} to {}", text::excerpt(typed), range.start(), range.end())
    })
}

fn choice(typed: &str, choices: &[&str]) -> Result<usize, String> {
    let wanted = typed.to_lowercase().replace([' ', '_'], "-").replace("color", "colour");
    let found = choices.iter().position(|choice| *choice == wanted);
    found.ok_or_else(|| format!("{:?} is not one of {}", text::excerpt(typed), choices.join(", ")))
}

fn flag(typed: &str) -> Result<bool, String> {
    match typed.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(format!("{:?} is not true or false", text::excerpt(typed))),
    }
}

fn name(typed: &str, max_chars: usize) -> Result<String, String> {
    match typed.chars().count() {
        _ if typed.contains(text::is_control) => Err("a name cannot hold control characters".into()),
        count if count == 0 || count > max_chars => Err(format!("a name has 1 to {max_chars} characters, not {count}")),
        _ => Ok(typed.into()),
    }
}

fn duration(typed: &str) -> Result<u32, String> {
    whole(typed, 0..=0).or_else(|_| whole(typed, Options::DURATION_SECONDS)).map_err(|why| why + ", or 0 for no clock")
}

/// A field that lives at `settings.$place`, read by `$read` and written as `$write`.
macro_rules! field {
    ($section:literal, $key:literal, $label:literal, $help:literal, $($place:ident).+, $read:expr) => {
        field!($section, $key, $label, $help, $($place).+, $read, |value| i64::from(value), &[])
    };
    ($section:literal, $key:literal, $label:literal, $help:literal, $($place:ident).+, $read:expr, $write:expr, $choices:expr) => {
        Field {
            section: $section,
            key: $key,
            label: $label,
            help: $help,
            choices: $choices,
            get: |settings| Value::from($write(settings.$($place).+.to_owned())),
            set: |settings, typed| $read(typed).map(|value| settings.$($place).+ = value),
            binding: None,
        }
    };
}

macro_rules! binding {
    ($key:literal, $index:literal) => {
        Field {
            section: "keys",
            key: $key,
            label: Keys::label($index),
            help: "",
            choices: &[],
            get: |settings| Value::from_iter(settings.keys.names($index)),
            set: |settings, typed| settings.keys.bind($index, typed),
            binding: Some($index),
        }
    };
}

/// Every setting, in the order of a new file.
#[rustfmt::skip]
pub(crate) static FIELDS: [Field; 31] = [
    field!("", "player", "Player name", "1 to 40 characters", player, |typed| name(typed, MAX_NAME_CHARS), String::from, &[]),
    field!("", "texture", "Texture", "by name", texture, |typed| name(typed, 255), String::from, &[]),
    field!("", "theme", "Theme", "system, dark or light", theme,
        |typed| choice(typed, THEMES).map(|index| [Theme::System, Theme::Dark, Theme::Light][index]),
        |theme| THEMES[theme as usize], THEMES),
    field!("", "palette", "Colours", "classic or colour-blind", colour_blind,
        |typed| choice(typed, PALETTES).map(|index| index == 1), |safe| PALETTES[usize::from(safe)], PALETTES),
    field!("", "reduced_motion", "Reduce motion", "turns the animations off", reduced_motion, flag, bool::from, &[]),
    field!("", "volume", "Volume", "0 to 100", volume, |typed| whole(typed, 0..=100)),
    field!("", "muted", "Mute", "M switches it", muted, flag, bool::from, &[]),

    field!("standard", "duration_seconds", "Duration in seconds", "10 to 86400, or 0 for no clock", standard.duration_seconds, duration),
    field!("standard", "line_points", "Points for a line", "0 to 10000", standard.line_points, |typed| whole(typed, Options::POINTS)),
    field!("standard", "cell_points", "Points for a cell", "0 to 10000", standard.cell_points, |typed| whole(typed, Options::POINTS)),
    field!("standard", "rotate_cost", "Cost to rotate", "0 to 10000", standard.rotate_cost, |typed| whole(typed, Options::POINTS)),
    field!("standard", "swap_cost", "Cost to swap", "0 to 10000", standard.swap_cost, |typed| whole(typed, Options::POINTS)),
    field!("standard", "tray_size", "Tray size", "1 to 5", standard.tray_size, |typed| whole(typed, Options::TRAY_SIZE)),
    field!("standard", "board_size", "Board size", "8 to 20 cells a side", standard.board_size, |typed| whole(typed, Options::BOARD_SIZE)),
    field!("standard", "pieces", "Pieces", "any or connected", standard.connected,
        |typed| choice(typed, PIECES).map(|index| index == 1), |connected| PIECES[usize::from(connected)], PIECES),

    field!("falling", "goal", "Goal", "endless, 40-lines or 2-minutes", falling.goal,
        |typed| choice(typed, GOALS).map(|index| Goal::ALL[index]), Goal::name, GOALS),
    field!("falling", "start_level", "Start level", "1 to 20", falling.start_level, |typed| whole(typed, Rules::START_LEVEL)),
    field!("falling", "width", "Field width", "6 to 16", falling.width, |typed| whole(typed, Rules::WIDTH)),
    field!("falling", "height", "Field height", "12 to 24", falling.height, |typed| whole(typed, Rules::HEIGHT)),
    field!("falling", "repeat_delay_ms", "Key repeat delay", "1 to 1000 ms", repeat.delay_ms, |typed| whole(typed, 1..=1000)),
    field!("falling", "repeat_rate_ms", "Key repeat rate", "1 to 500 ms a cell", repeat.rate_ms, |typed| whole(typed, 1..=500)),
    field!("falling", "ghost", "Ghost piece", "shows where the piece will land", ghost, flag, bool::from, &[]),

    binding!("left", 0),
    binding!("right", 1),
    binding!("down", 2),
    binding!("drop", 3),
    binding!("cw", 4),
    binding!("ccw", 5),
    binding!("hold", 6),
    binding!("pause", 7),
    binding!("restart", 8),
];
