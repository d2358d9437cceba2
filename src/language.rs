//! The languages that the game speaks, and which of them a locale asks for.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
}

impl Language {
    pub(crate) const ALL: [Self; 6] =
        [Self::English, Self::German, Self::Spanish, Self::French, Self::Portuguese, Self::Russian];

    /// The language's value in the settings file, and its folder in `assets/locales`.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Portuguese => "pt-BR",
            Self::Russian => "ru",
        }
    }

    /// What its speakers call it.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Portuguese => "Português (Brasil)",
            Self::Russian => "Русский",
        }
    }

    /// The language of a tag or a locale, such as `pt-PT` or `de_AT.UTF-8`. The country makes no difference.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| first_word(language.tag()) == first_word(locale))
    }

    /// The language that a player means by its tag, a locale or its own name.
    pub(crate) fn named(typed: &str) -> Option<Self> {
        let by_name = || Self::ALL.into_iter().find(|language| first_word(language.own_name()) == first_word(typed));
        Self::of_locale(typed).or_else(by_name)
    }

    /// The country of the first locale in this language that names one, or else of any locale.
    pub(crate) fn country_among(self, locales: &[String]) -> Option<String> {
        let own = locales.iter().filter(|locale| Self::of_locale(locale) == Some(self));
        own.chain(locales).find_map(|locale| {
            let mut subtags = locale.split(['.', '@']).next()?.split(['-', '_']).skip(1);
            subtags.find(|subtag| (2..=3).contains(&subtag.len())).map(str::to_uppercase)
        })
    }

    /// The first of a system's locales that the game speaks, or else English.
    pub(crate) fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let wanted = |locale: &str| match first_word(locale).as_str() {
            // On Unix these ask for no translation, whatever other variables say.
            "c" | "posix" => Some(Self::English),
            _ => Self::of_locale(locale),
        };
        locales.into_iter().find_map(|locale| wanted(locale.as_ref())).unwrap_or_default()
    }
}

fn first_word(text: &str) -> String {
    text.split(['-', '_', '.', '@', ' ']).next().unwrap_or_default().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_first_locale_that_the_game_speaks_is_taken() {
        let cases: [(&[&str], Language); 11] = [
            (&["de_AT.UTF-8"], German),
            (&["pt_PT"], Portuguese),
            (&["fr@euro"], French),
            (&["es-419"], Spanish),
            (&["RU"], Russian),
            (&["uk-UA", "ru", "en"], Russian),
            (&["en-GB", "de"], English),
            (&["C.UTF-8", "de_DE"], English),
            (&["ja_JP", ""], English),
            (&["est", "frr-DE"], English),
            (&[], English),
        ];
        for (locales, language) in cases {
            assert_eq!(Language::preferred(locales), language, "{locales:?}");
        }
    }
}
