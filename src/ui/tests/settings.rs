use std::fs;

use super::*;
use crate::store::settings::{self, Settings};
use crate::ui::legacy::{FIELDS, Field};

fn at_settings() -> Window {
    let mut window = Window::at_menu();
    window.click("Settings");
    window
}

fn on_disk(window: &Window) -> Settings {
    window.recorded();
    let (settings, warnings) = settings::load(&window.folders());
    assert_eq!((&settings, warnings), (&window.harness.state().settings, vec![]));
    settings
}

#[test]
fn each_typed_setting_keeps_its_value_when_blank_or_wrong_and_saves_when_right() {
    let long_name = "x".repeat(41);
    let cases = [
        ("Game", "player", "Zoë", long_name.as_str(), "1 to 40 characters, not 41"),
        ("Game", "standard.duration_seconds", "0", "9", "from 10 to 86400, or 0"),
        ("Game", "standard.line_points", "7", "10001", "from 0 to 10000"),
        ("Game", "standard.cell_points", "2", "-1", "from 0 to 10000"),
        ("Game", "standard.rotate_cost", "3", "1.5", "from 0 to 10000"),
        ("Game", "standard.swap_cost", "4", "five", "from 0 to 10000"),
        ("Game", "standard.tray_size", "5", "6", "from 1 to 5"),
        ("Game", "standard.board_size", "8", "21", "from 8 to 20"),
        ("Look and sound", "texture", "wood", "lava", "choose from bevel, candy"),
        ("Falling", "falling.start_level", "9", "0", "from 1 to 20"),
        ("Falling", "falling.width", "6", "17", "from 6 to 16"),
        ("Falling", "falling.height", "24", "11", "from 12 to 24"),
        ("Falling", "falling.repeat_delay_ms", "90", "0", "from 1 to 1000"),
        ("Falling", "falling.repeat_rate_ms", "10", "501", "from 1 to 500"),
    ];
    let mut window = at_settings();
    for (tab, path, right, wrong, explanation) in cases {
        let (field, before) = (Field::at(path), on_disk(&window));
        window.click(&format!("Section: {tab}"));
        for (typed, explained) in [(wrong, true), (" ", false)] {
            window.type_into(field.label, typed);
            window.keys(&[Key::Enter]);
            assert_eq!((window.shows(explanation), on_disk(&window)), (explained, before.clone()), "{path}");
        }
        window.type_into(field.label, right);
        window.keys(&[Key::Enter]);
        assert_eq!(field.text(&on_disk(&window)), right);
    }
    window.click("Back");
    window.click("Instructions");
    assert!(window.shows("One line: 7 points") && window.shows("Rotating: costs 3 points"));
    window.click("Back");
    window.click("Play Standard");
    assert_eq!(window.played().setup().rules_text(), "standard 8x8 untimed tray=5 line=7 cell=2 rotate=3 swap=4");
}

#[test]
fn each_chosen_setting_is_saved_and_restoring_brings_back_the_defaults() {
    let mut window = at_settings();
    for (tab, button, path, value) in [
        ("Game", "Pieces: Connected", "standard.pieces", "connected"),
        ("Look and sound", "Texture: gem", "texture", "gem"),
        ("Look and sound", "Theme: Light", "theme", "light"),
        ("Look and sound", "Colours: Colour-blind", "palette", "colour-blind"),
        ("Look and sound", "Reduce motion: On", "reduced_motion", "true"),
        ("Look and sound", "Volume", "volume", "50"),
        ("Look and sound", "Mute: On", "muted", "true"),
        ("Falling", "Goal: 40 lines", "falling.goal", "40-lines"),
        ("Falling", "Ghost piece: Off", "falling.ghost", "false"),
    ] {
        window.click(&format!("Section: {tab}"));
        window.harness.get_all_by_label(button).last().unwrap().click();
        window.settle();
        assert_eq!(Field::at(path).text(&on_disk(&window)), value);
    }
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.click("Restore defaults");
    window.click("Restore");
    assert_eq!(on_disk(&window), Settings::default());
    assert_eq!(
        fs::read_to_string(window.folder.path().join("settings.toml")).unwrap().matches(" = ").count(),
        FIELDS.len()
    );
}

#[test]
fn leaving_saves_a_right_edit_and_asks_about_a_wrong_one() {
    let leaves: [fn(&mut Window); 3] =
        [|window| window.click("Back"), |window| window.keys(&[Key::Escape]), |window| _ = window.close()];
    for leave in leaves {
        let mut window = at_settings();
        window.type_into("Tray size", "99");
        window.type_into("Player name", "Mia");
        leave(&mut window);
        assert!(window.shows("Tray size: \"99\" is not"));
        assert_eq!(on_disk(&window), Settings { player: "Mia".into(), ..Settings::default() });
    }
}

#[test]
fn warnings_about_the_file_and_a_broken_texture_show_in_the_window() {
    let folder = new_folder();
    fs::create_dir(folder.path().join("textures")).unwrap();
    fs::write(folder.path().join("textures/mine.png"), "broken").unwrap();
    fs::write(folder.path().join("settings.toml"), "texture = 'Mine'\nvolume = 'loud'").unwrap();
    let mut window = Window::open(folder, None);
    window.until_shown("mine.png is not a PNG, JPEG, WebP, GIF or BMP picture. The default texture is used.");
    assert!(window.shows("volume: \"loud\""));
}

#[test]
fn a_picture_dropped_on_the_window_becomes_the_texture() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = at_settings();
    window.click("Section: Look and sound");
    image::RgbImage::new(4, 4).save(window.folder.path().join("cat.png")).unwrap();
    for (name, shown) in [("gone.png", "The image was not added"), ("cat.png", "Texture: cat")] {
        let dropped = std::sync::Arc::new(Dropped(window.folder.path().join(name)));
        window.harness.input_mut().dropped_files.push(dropped);
        window.until_shown(shown);
    }
    assert_eq!(on_disk(&window).texture, "cat");
}
