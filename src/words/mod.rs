//! Typed messages as whole sentences, from the Fluent files in `assets/locales`.
//!
//! A screen asks for a message with [`t!`]. The functions here word what the lower layers return.

mod challenge;
mod coach;
mod duel;
mod falling;
mod files;
mod game;
mod levels;
mod locale;
mod notation;
mod rated;
mod rival;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::challenge::*;
pub(crate) use self::coach::*;
pub(crate) use self::duel::*;
pub(crate) use self::falling::*;
pub(crate) use self::files::*;
pub(crate) use self::game::*;
pub(crate) use self::levels::*;
#[cfg(test)]
pub(crate) use self::locale::set_language;
pub(crate) use self::locale::{Locale, Phrase, current_language, messages};
pub(crate) use self::notation::*;
pub(crate) use self::rated::*;
pub(crate) use self::rival::*;
pub(crate) use self::settings::*;

/// The message with this id, in the current language. The id and its arguments' names are checked at compile time.
macro_rules! t {
    ($($id_and_arguments:tt)*) => {
        i18n_embed_fl::fl!($crate::words::messages($crate::words::current_language()), $($id_and_arguments)*)
    };
}
pub(crate) use t;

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
