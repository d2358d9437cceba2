//! Choosing a language. `layout` checks that every screen fits in each.

use super::*;
use crate::language::Language;
use crate::ui::look::{self, size};
use crate::words;

fn on_a_system_in(language: Language, settings: &str) -> Window {
    let world = World::with_settings(settings);
    world.locale.set(language.tag());
    Window::open(world, None)
}

#[test]
fn the_system_decides_unless_the_settings_do() {
    for (settings, label) in [
        ("player = 'Ada'", "Neues Spiel"),
        ("language = 'system'", "Neues Spiel"),
        ("language = 'en'", "New game"),
        ("language = 'pt_BR'", "Novo jogo"),
        ("language = 'klingon'", "„klingon“ ist keiner dieser Werte: system, en, de, es, fr, pt-BR, ru."),
    ] {
        on_a_system_in(Language::German, settings).assert_shows(&[label]);
    }
}

#[test]
fn a_choice_takes_effect_at_once_and_is_kept() {
    let mut window = on_a_system_in(Language::French, "volume = 'loud'");
    window.assert_shows(&["n’est pas un entier"]);
    window.click("Réglages");
    window.click("Langue");
    window.assert_shows(&Language::ALL.map(Language::own_name));
    window.click("Русский");
    window.assert_shows(&["Имя игрока", "не целое число"]);
    assert!(window.harness.get_by_role(Role::ComboBox).is_focused());

    window.click("Сбросить настройки");
    window.click("Сбросить");
    let mut window = window.restart();
    window.click("Настройки");
    window.choose("Язык", "Как в системе");
    window.assert_shows(&["Nom du joueur"]);
}

#[test]
fn a_texture_is_typed_by_either_name_and_stored_by_its_english_one() {
    let mut window = on_a_system_in(Language::German, "");
    window.click("Optionen");

    for (typed, stored) in [("holz", "wood"), ("marble", "marble")] {
        window.type_into("Textur", typed);
        window.keys(&[Key::Enter]);
        assert_eq!(window.harness.state().settings.texture, stored);
    }
}

#[test]
fn the_typeface_has_every_character_of_every_language_in_both_weights() {
    let mut without_fallbacks = look::fonts();
    for family in without_fallbacks.families.values_mut() {
        family.truncate(1);
    }
    let ctx = egui::Context::default();
    ctx.set_fonts(without_fallbacks);
    let mut output = ctx.run_ui(Default::default(), |ui| {
        for language in Language::ALL {
            let text = words::tests::source(language) + language.own_name();
            for font in [size::regular(size::BODY), size::bold(size::BODY)] {
                let is_missing = |&char: &char| char != '\n' && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, char));
                assert_eq!(text.chars().find(is_missing), None, "{language:?}");
            }
        }
        assert!(!ui.fonts_mut(|fonts| fonts.has_glyph(&size::regular(size::BODY), '語')));
    });
    output.textures_delta.clear();
}
