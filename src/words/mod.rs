//! Typed messages as whole sentences, from the Fluent files in `assets/locales`.
//!
//! A screen asks for a message with [`t!`]. The functions here word what the lower floors return.

mod challenge;
mod coach;
mod files;
mod game;
mod levels;
mod settings;

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

pub(crate) use self::challenge::*;
pub(crate) use self::coach::*;
pub(crate) use self::files::*;
pub(crate) use self::game::*;
pub(crate) use self::levels::*;
pub(crate) use self::settings::*;
use crate::text;

/// The message with this id. The id and the names of its arguments are checked at compile time.
macro_rules! t {
    ($($id_and_arguments:tt)*) => {
        i18n_embed_fl::fl!($crate::words::MESSAGES, $($id_and_arguments)*)
    };
}
pub(crate) use t;

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/locales"]
struct Locales;

pub(crate) static MESSAGES: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let loader = fluent_language_loader!();
    loader.load_fallback_language(&Locales).expect("the English messages are compiled in");
    loader.with_bundles_mut(|bundle| {
        // The marks that isolate an argument's direction are control characters to a terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(text::grouped(number.value as i64)),
            _ => None,
        }));
    });
    loader
});

/// A sentence as the command line writes it after `error:`, with no capital and no full stop.
pub(crate) fn clause(sentence: &str) -> String {
    let mut chars = sentence.trim_end_matches('.').chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// "A, B and C".
fn listed(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => t!("list", others = items.join(", "), last = last),
        only => only.unwrap_or_default(),
    }
}
