//! Every language's file, held against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use jiff::civil;

use super::locale::MessageFiles;
use super::*;
use crate::language::Language::{self, *};

pub(crate) fn source(language: Language) -> String {
    let file = MessageFiles::get(&format!("{}/block-puzzle.ftl", language.tag())).unwrap();
    String::from_utf8(file.data.into()).unwrap()
}

/// What a message takes, and what it chooses by.
#[derive(Default)]
struct Outline {
    arguments: BTreeSet<String>,
    /// The keys of each choice's variants.
    choices: Vec<BTreeSet<String>>,
}

impl Outline {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_argument(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_argument(selector);
                    let mut keys = BTreeSet::new();
                    for variant in variants {
                        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                            variant.key;
                        keys.insert(key.into());
                        self.add_pattern(&variant.value);
                    }
                    self.choices.push(keys);
                }
            }
        }
    }

    fn add_argument(&mut self, expression: &InlineExpression<&str>) {
        if let InlineExpression::VariableReference { id } = expression {
            self.arguments.insert(id.name.into());
        }
    }

    fn keys(&self) -> BTreeSet<&str> {
        self.choices.iter().flatten().map(String::as_str).collect()
    }
}

fn outlines(language: Language) -> BTreeMap<String, Outline> {
    let source = source(language);
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors).unwrap();
    let mut outlines = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut outline = Outline::default();
        outline.add_pattern(&message.value.unwrap());
        let id = message.id.name;
        assert!(outlines.insert(id.into(), outline).is_none(), "{language:?} has {id} twice");
    }
    outlines
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    assert_eq!(MessageFiles::iter().count(), Language::ALL.len());
    let english = outlines(English);
    for language in Language::ALL {
        let translated = outlines(language);
        let missing: Vec<_> = english.keys().filter(|id| !translated.contains_key(*id)).collect();
        let extra: Vec<_> = translated.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(missing.is_empty() && extra.is_empty(), "{language:?} lacks {missing:?}, and has {extra:?} too many");
        for (id, outline) in &translated {
            assert_eq!(outline.arguments, english[id].arguments, "{language:?}: {id}");
            // Grammar decides the plural forms, but a mode, a month or a case for 0 is the same in every language.
            let is_lacking = |key: &&str| !["one", "other"].contains(key) && !outline.keys().contains(key);
            assert_eq!(english[id].keys().into_iter().find(is_lacking), None, "{language:?}: {id}");
        }
    }
}

#[test]
fn a_russian_plural_has_all_three_forms() {
    for (id, outline) in outlines(Russian) {
        for keys in outline.choices {
            let forms = ["one", "few", "many"].into_iter().filter(|form| keys.contains(*form)).count();
            assert!(forms == 0 || forms == 3, "{id}");
        }
    }
}

#[test]
fn every_message_formats_without_error() {
    for language in Language::ALL {
        for (id, outline) in outlines(language) {
            let numbers = [0, 1, 2, 5, 21, -1, 1_000_000].map(FluentValue::from);
            for value in numbers.into_iter().chain(outline.keys().into_iter().map(FluentValue::try_number)) {
                let arguments: FluentArgs<'_> = outline.arguments.iter().map(|name| (name, value.clone())).collect();
                let formatted = messages(language).with_fluent_message_and_bundle(&id, |message, bundle| {
                    let mut errors = Vec::new();
                    let text = bundle.format_pattern(message.value().unwrap(), Some(&arguments), &mut errors);
                    (text.trim().is_empty(), errors)
                });
                assert_eq!(formatted, Some((false, Vec::new())), "{language:?}: {id}");
            }
        }
    }
}

#[test]
fn plurals_follow_the_language() {
    let cases = [
        (English, ["0 points", "1 point", "2 points", "11 points", "21 points"]),
        (German, ["0 Punkte", "1 Punkt", "2 Punkte", "11 Punkte", "21 Punkte"]),
        (Spanish, ["0 puntos", "1 punto", "2 puntos", "11 puntos", "21 puntos"]),
        (French, ["0 point", "1 point", "2 points", "11 points", "21 points"]),
        (Portuguese, ["0 pontos", "1 ponto", "2 pontos", "11 pontos", "21 pontos"]),
        (Russian, ["0 очков", "1 очко", "2 очка", "11 очков", "21 очко"]),
    ];
    for (language, expected) in cases {
        set_language(language);
        assert_eq!([0, 1, 2, 11, 21].map(|count| t!("points", count = count)), expected);
    }
    assert_eq!(t!("points", count = (-1023)), "−1\u{a0}023 очка");
    assert_eq!(t!("streak-days", days = 21), "21 день подряд");
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let cases = [
        (English, "1,200|−1,234,567|1:05.27|2026-03-01|Sun 1 Mar|March 2026"),
        (German, "1.200|−1.234.567|1:05,27|01.03.2026|So, 1. März|März 2026"),
        (Spanish, "1200|−1.234.567|1:05,27|01/03/2026|dom 1 mar|Marzo de 2026"),
        (French, "1\u{a0}200|−1\u{a0}234\u{a0}567|1:05,27|01/03/2026|dim. 1er mars|Mars 2026"),
        (Portuguese, "1.200|−1.234.567|1:05,27|01/03/2026|dom, 1 mar|Março de 2026"),
        (Russian, "1\u{a0}200|−1\u{a0}234\u{a0}567|1:05,27|01.03.2026|Вс, 1 марта|Март 2026"),
    ];
    let first = civil::date(2026, 3, 1);
    for (language, expected) in cases {
        set_language(language);
        let written = [number(1200), number(-1_234_567), fine_clock(65_279), date(first), day(first), month(first)];
        assert_eq!(written.join("|"), expected);
        assert_eq!([read_date(&date(first)), read_date(" 2026-03-01 ")], [Some(first); 2], "{language:?}");
    }
}

#[test]
fn a_typed_date_is_never_guessed_at() {
    assert_eq!(read_date("01/03/2026"), None);
    set_language(German);
    assert_eq!(read_date("1. 3. 2026"), Some(civil::date(2026, 3, 1)));
    assert_eq!(["1.3.26", "31.2.2026", "1.3.", "12/25/2026"].map(read_date), [None; 4]);
}

#[test]
fn another_thread_goes_on_in_english() {
    set_language(Russian);
    assert_eq!(std::thread::spawn(|| t!("back")).join().unwrap(), "Back");
    assert_eq!(t!("back"), "Назад");
}

#[test]
fn separators_follow_the_country_and_dates_need_no_leading_zeros() {
    let cases = [
        (Spanish, "es-ES", "12.345,5"),
        (Spanish, "es_MX.UTF-8", "12,345.5"),
        (Spanish, "en-US", "12,345.5"),
        (Spanish, "es-419", "12,345.5"),
        (German, "de-CH", "12’345.5"),
        (Portuguese, "pt-PT", "12\u{a0}345,5"),
    ];
    for (language, locale, written) in cases {
        Locale::new(language, &[locale.into()]).make_current();
        assert_eq!(number(12_345) + &decimal(".5"), written, "{locale}");
        assert_eq!(read_date("2026-6-15"), Some(jiff::civil::date(2026, 6, 15)));
    }
}

#[test]
fn names_sort_as_they_are_read() {
    assert!(["Dix", "Échauffement", "huit", "Niveau 9", "Niveau 10"].map(sorting_key).is_sorted());
}
