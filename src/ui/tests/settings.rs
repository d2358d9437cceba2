//! The settings screen.

use super::*;
use crate::store::settings::{self, SettingKey, Settings};
use crate::words;

fn at_settings() -> Window {
    let mut window = Window::at_menu();
    window.click("Settings");
    window
}

fn key_at(path: &str) -> SettingKey {
    SettingKey::all().find(|key| key.path() == path).unwrap()
}

fn on_disk(window: &Window) -> Settings {
    let (settings, warnings) = settings::load(&window.world.folder.disk);
    assert_eq!((&settings, warnings), (&window.harness.state().settings, vec![]));
    settings
}

#[test]
fn each_typed_setting_keeps_its_value_when_blank_or_wrong_and_saves_when_right() {
    let long_name = "x".repeat(41);
    let cases = [
        ("General", "player", "Zoë", long_name.as_str(), "1 to 40 characters, not 41"),
        ("Standard", "standard.duration_seconds", "0", "9", "from 10 to 86400, or 0"),
        ("Standard", "standard.line_points", "7", "10001", "from 0 to 10000"),
        ("Standard", "standard.cell_points", "2", "-1", "from 0 to 10000"),
        ("Standard", "standard.rotate_cost", "3", "1.000", "from 0 to 10000"),
        ("Standard", "standard.swap_cost", "4", "five", "from 0 to 10000"),
        ("Standard", "standard.tray_size", "5", "6", "from 1 to 5"),
        ("Standard", "standard.board_size", "8", "21", "from 8 to 20"),
        ("General", "volume", "15", "101", "from 0 to 100"),
        ("General", "texture", "wood", "lava", "choose from bevel, candy"),
        ("Falling", "falling.start_level", "9", "0", "from 1 to 20"),
        ("Falling", "falling.width", "6", "17", "from 6 to 16"),
        ("Falling", "falling.height", "24", "11", "from 12 to 24"),
        ("Falling", "falling.repeat_delay_ms", "90", "0", "from 1 to 1000"),
        ("Falling", "falling.repeat_rate_ms", "0", "501", "from 0 to 500"),
        ("Falling", "falling.soft_drop_ms", "0", "-1", "from 0 to 500"),
    ];
    let mut window = at_settings();
    for (tab, path, right, wrong, explanation) in cases {
        let key = key_at(path);
        let before = on_disk(&window);
        window.click(&format!("Section: {tab}"));
        for (typed, explained) in [(wrong, true), (" ", false)] {
            window.type_into(&words::setting_label(key), typed);
            window.keys(&[Key::Enter]);
            assert_eq!((window.shows(explanation), on_disk(&window)), (explained, before.clone()), "{path}");
        }
        window.type_into(&words::setting_label(key), right);
        window.keys(&[Key::Enter]);
        assert_eq!(on_disk(&window).get(key).text(), right);
    }
    window.choose("Back", "Instructions");
    window.assert_shows(&["One line: 7 points", "Rotating: costs 3 points"]);
    window.choose("Back", "Play Standard");
    assert_eq!(window.played().setup().rules_text(), "standard 8x8 untimed tray=5 line=7 cell=2 rotate=3 swap=4");
}

#[test]
fn choices_steppers_and_presets_are_saved_and_restoring_brings_back_the_defaults() {
    let mut window = at_settings();
    for (tab, button, path, value) in [
        ("Standard", "Pieces: Connected", "standard.pieces", "connected"),
        ("Standard", "Duration in seconds: 1 min", "standard.duration_seconds", "60"),
        ("Standard", "Less: Duration in seconds", "standard.duration_seconds", "30"),
        ("Standard", "Less: Duration in seconds", "standard.duration_seconds", "0"),
        ("Standard", "More: Duration in seconds", "standard.duration_seconds", "30"),
        ("Standard", "Board size: 12×12", "standard.board_size", "12"),
        ("Standard", "More: Tray size", "standard.tray_size", "4"),
        ("General", "Texture: gem", "texture", "gem"),
        ("General", "Theme: Light", "theme", "light"),
        ("General", "Colours: Colour-blind", "palette", "colour-blind"),
        ("General", "Reduce motion: On", "reduced_motion", "true"),
        ("General", "Less: Volume", "volume", "50"),
        ("General", "Mute: On", "muted", "true"),
        ("Falling", "Goal: 40 lines", "falling.goal", "40-lines"),
        ("Falling", "Ghost piece: Off", "falling.ghost", "false"),
        ("Falling", "Count-in: Off", "falling.countdown", "false"),
        ("Falling", "Soft drop speed: Instant", "falling.soft_drop_ms", "0"),
    ] {
        window.choose(&format!("Section: {tab}"), button);
        assert_eq!(on_disk(&window).get(key_at(path)).text(), value);
    }
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.choose("Restore defaults", "Restore");
    assert_eq!(on_disk(&window), Settings::default());
}

#[test]
fn a_step_wins_over_a_half_typed_value() {
    let mut window = at_settings();
    window.click("Section: Standard");
    window.type_into("Tray size", "99");
    window.click("More: Tray size");
    assert!(on_disk(&window).standard.tray_size == 4 && !window.shows("\"99\""));
}

#[test]
fn leaving_saves_a_right_edit_and_asks_about_a_wrong_one() {
    let leaves: [fn(&mut Window); 3] =
        [|window| window.click("Back"), |window| window.keys(&[Key::Escape]), |window| _ = window.close()];
    for leave in leaves {
        let mut window = at_settings();
        window.click("Section: Standard");
        window.type_into("Tray size", "99");
        window.click("Section: General");
        window.type_into("Player name", "Mia");
        leave(&mut window);
        window.assert_shows(&["Tray size: \"99\" is not"]);
        assert_eq!(on_disk(&window), Settings { player: "Mia".into(), ..Settings::default() });
    }
}

#[test]
fn quitting_with_no_request_to_close_saves_what_is_being_typed() {
    let mut window = at_settings();
    window.type_into("Player name", "Mia");
    eframe::App::on_exit(window.harness.state_mut(), None);
    assert_eq!(on_disk(&window).player, "Mia");
}
