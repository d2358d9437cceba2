//! A setting's value as text. The file and the settings screen both read it here, so they agree on what is allowed.

use toml_edit::Value;

use super::{Colours, Lighting, Number, Setting, SettingKey, Shapes};
use crate::falling::Goal;
use crate::language::Language;
use crate::play::bindings::{BindingError, KeyName};
use crate::text;

pub(crate) const MAX_NAME_CHARS: usize = 40;
/// The longest name that a file can have.
const MAX_TEXTURE_CHARS: usize = 255;

/// The value that leaves a setting to the system.
const SYSTEM: &str = "system";
const NEVER: &str = "never";

/// Why a value is not allowed. `typed` is as much of it as is worth quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Invalid {
    NotInRange {
        typed: String,
        number: Number,
    },
    NotOneOf {
        typed: String,
        choices: Vec<&'static str>,
    },
    NotTrueOrFalse {
        typed: String,
    },
    ControlCharacters,
    NameLength {
        most: usize,
        found: usize,
    },
    /// A table, a date or a list stands where one value belongs.
    NotPlain,
    UnknownTexture {
        typed: String,
    },
    Binding(BindingError),
}

/// A value that is one of a few names.
trait Spelt: Copy + PartialEq + 'static {
    /// Each value with its spelling in the file.
    fn spellings() -> Vec<(Self, &'static str)>;

    fn spelling(self) -> &'static str {
        Self::spellings().into_iter().find(|(value, _)| *value == self).expect("every value has a spelling").1
    }
}

impl Spelt for Lighting {
    fn spellings() -> Vec<(Self, &'static str)> {
        vec![(Self::System, SYSTEM), (Self::Dark, "dark"), (Self::Light, "light")]
    }
}

impl Spelt for Colours {
    fn spellings() -> Vec<(Self, &'static str)> {
        vec![(Self::Classic, "classic"), (Self::ColourBlind, "colour-blind")]
    }
}

impl Spelt for Shapes {
    fn spellings() -> Vec<(Self, &'static str)> {
        vec![(Self::Any, "any"), (Self::Connected, "connected")]
    }
}

impl Spelt for Goal {
    fn spellings() -> Vec<(Self, &'static str)> {
        Goal::ALL.map(|goal| (goal, goal.name())).into()
    }
}

impl Spelt for Option<Language> {
    fn spellings() -> Vec<(Self, &'static str)> {
        [(None, SYSTEM)].into_iter().chain(Language::ALL.map(|language| (Some(language), language.tag()))).collect()
    }
}

impl SettingKey {
    pub(crate) fn parse(self, typed: &str) -> Result<Setting, Invalid> {
        let typed = typed.trim();
        Ok(match self {
            Self::Player => Setting::Player(name(typed, MAX_NAME_CHARS)?),
            Self::Language => {
                Setting::Language(Language::named(typed).map_or_else(|| choice(typed), |named| Ok(Some(named)))?)
            }
            Self::Texture => Setting::Texture(name(typed, MAX_TEXTURE_CHARS)?),
            Self::Lighting => Setting::Lighting(choice(typed)?),
            Self::Colours => Setting::Colours(choice(typed)?),
            Self::ReducedMotion => Setting::ReducedMotion(when_to_reduce_motion(typed)?),
            Self::Shapes => Setting::Shapes(choice(typed)?),
            Self::Goal => Setting::Goal(choice(typed)?),
            Self::Number(number) => Setting::Number(number, whole_number(typed, number)?),
            Self::Switch(switch) => Setting::Switch(switch, on_or_off(typed)?),
            Self::Binding(control) => {
                Setting::Binding(control, KeyName::parse_list(control, typed).map_err(Invalid::Binding)?)
            }
        })
    }
}

impl Setting {
    /// The value as a player would type it.
    pub(crate) fn text(&self) -> String {
        text_of(&self.to_toml()).unwrap_or_default()
    }

    /// Every value that this setting could have instead, if it is one of a few.
    pub(crate) fn alternatives(&self) -> Vec<Self> {
        fn each<T: Spelt>(setting: fn(T) -> Setting) -> Vec<Setting> {
            T::spellings().into_iter().map(|(value, _)| setting(value)).collect()
        }
        match *self {
            Self::Language(_) => each(Self::Language),
            Self::Lighting(_) => each(Self::Lighting),
            Self::Colours(_) => each(Self::Colours),
            Self::ReducedMotion(_) => [None, Some(true), Some(false)].map(Self::ReducedMotion).into(),
            Self::Shapes(_) => each(Self::Shapes),
            Self::Goal(_) => each(Self::Goal),
            Self::Switch(switch, _) => vec![Self::Switch(switch, true), Self::Switch(switch, false)],
            Self::Player(_) | Self::Texture(_) | Self::Number(..) | Self::Binding(..) => Vec::new(),
        }
    }

    pub(super) fn to_toml(&self) -> Value {
        match self {
            Self::Player(name) | Self::Texture(name) => name.into(),
            Self::Language(language) => language.spelling().into(),
            Self::Lighting(lighting) => lighting.spelling().into(),
            Self::Colours(colours) => colours.spelling().into(),
            Self::Shapes(shapes) => shapes.spelling().into(),
            Self::Goal(goal) => goal.spelling().into(),
            Self::Number(_, value) => i64::from(*value).into(),
            Self::ReducedMotion(None) => SYSTEM.into(),
            Self::ReducedMotion(Some(false)) => NEVER.into(),
            Self::ReducedMotion(Some(on)) | Self::Switch(_, on) => (*on).into(),
            Self::Binding(_, keys) => keys.iter().map(|key| key.spelling()).collect(),
        }
    }
}

/// A value from the file as typed text, so that `7`, `7.0` and `"7"` all mean the same.
pub(super) fn text_of(value: &Value) -> Option<String> {
    Some(match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) if could_be_thousands(&number.display_repr()) => number.display_repr().into_owned(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        Value::Array(values) => values.iter().map(text_of).collect::<Option<Vec<_>>>()?.join(", "),
        Value::Datetime(_) | Value::InlineTable(_) => return None,
    })
}

/// "1.000" is a thousand in half the world, so it must not be taken for 1.
fn could_be_thousands(written: &str) -> bool {
    written
        .split_once('.')
        .is_some_and(|(_, digits)| digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

fn whole_number(typed: &str, number: Number) -> Result<u32, Invalid> {
    let digits = typed.strip_suffix(".0").or(typed.strip_suffix(".00")).unwrap_or(typed);
    let value = digits.parse::<i64>().ok().and_then(|value| u32::try_from(value).ok());
    value
        .filter(|&value| number.nearest_allowed(value) == value)
        .ok_or_else(|| Invalid::NotInRange { typed: text::excerpt(typed), number })
}

fn choice<T: Spelt>(typed: &str) -> Result<T, Invalid> {
    let wanted = typed.to_lowercase().replace([' ', '_'], "-").replace("color", "colour");
    let (values, choices): (Vec<T>, Vec<_>) = T::spellings().into_iter().unzip();
    let found = choices.iter().position(|&spelling| spelling == wanted);
    found.map(|index| values[index]).ok_or_else(|| Invalid::NotOneOf { typed: text::excerpt(typed), choices })
}

fn on_or_off(typed: &str) -> Result<bool, Invalid> {
    match typed.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Invalid::NotTrueOrFalse { typed: text::excerpt(typed) }),
    }
}

/// `false` follows the system too: a file holds it whether or not the player has ever looked at the setting.
fn when_to_reduce_motion(typed: &str) -> Result<Option<bool>, Invalid> {
    match typed.to_ascii_lowercase().as_str() {
        SYSTEM => Ok(None),
        NEVER => Ok(Some(false)),
        _ => on_or_off(typed)
            .map(|is_on| is_on.then_some(true))
            .map_err(|_| Invalid::NotOneOf { typed: text::excerpt(typed), choices: vec![SYSTEM, "true", NEVER] }),
    }
}

fn name(typed: &str, most: usize) -> Result<String, Invalid> {
    let found = typed.chars().count();
    if typed.contains(text::is_control) {
        Err(Invalid::ControlCharacters)
    } else if found == 0 || found > most {
        Err(Invalid::NameLength { most, found })
    } else {
        Ok(typed.into())
    }
}
