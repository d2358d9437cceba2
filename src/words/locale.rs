//! The current language, and its messages.
//!
//! The language is per thread, and is English until a [`Locale`] is made current there. Only the window does that, so
//! the command line, and whatever is written to a file in the background, stay in English.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;

use super::notation::Separators;
use crate::language::Language;

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/locales"]
pub(super) struct MessageFiles;

/// A language, with the way that the player's country writes numbers in it.
#[derive(Clone, Copy)]
pub(crate) struct Locale {
    language: Language,
    pub(super) separators: Separators,
}

thread_local! {
    static LOCALE: Cell<Locale> = const { Cell::new(Locale { language: Language::English, separators: Separators::ENGLISH }) };
}

impl Locale {
    pub(crate) fn new(language: Language, locales: &[String]) -> Self {
        Self { language, separators: Separators::of(language, language.country_among(locales).as_deref()) }
    }

    pub(crate) fn current() -> Self {
        LOCALE.get()
    }

    pub(crate) fn make_current(self) {
        LOCALE.set(self);
    }

    /// Runs `work` in this locale, for background work that depends on the player's language.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = LOCALE.replace(self);
        let result = work();
        before.make_current();
        result
    }
}

#[cfg(test)]
pub(crate) fn set_language(language: Language) {
    Locale::new(language, &[]).make_current();
}

pub(crate) fn current_language() -> Language {
    LOCALE.get().language
}

/// A language's file is parsed when it is first asked for, and no other file is.
pub(crate) fn messages(language: Language) -> &'static FluentLanguageLoader {
    static LOADED: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    LOADED[language as usize].get_or_init(|| load(language))
}

fn load(language: Language) -> FluentLanguageLoader {
    // Every language has every message, so each is its own fallback.
    let loader = FluentLanguageLoader::new("block-puzzle", language.tag().parse().expect("the tag is well formed"));
    loader.load_fallback_language(&MessageFiles).expect("the messages are compiled in");
    loader.with_bundles_mut(|bundle| {
        // The marks that isolate an argument's direction are control characters to a terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(super::number(number.value as i64)),
            _ => None,
        }));
    });
    loader
}

/// A message that is kept for longer than a frame. It is worded on each use, so it follows a change of language.
pub(crate) struct Phrase(Box<dyn Fn() -> String>);

impl Phrase {
    pub(crate) fn new(wording: impl Fn() -> String + 'static) -> Self {
        Self(Box::new(wording))
    }

    pub(crate) fn text(&self) -> String {
        self.0()
    }
}
