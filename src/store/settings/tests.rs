//! Reading the settings file as people write it, and saving it without loss.

use proptest::prelude::*;

use super::file::ParsedSettings;
use super::*;
use crate::store::tests::Scratch;
use crate::testing::seeded;
use crate::words;

const FILE: &str = "settings.toml";
const CLEAN: &str = "player = \"Zoë\"\ntheme = \"dark\"\n\n[standard]\nline_points = 7\npieces = \"connected\"\n";

fn clean() -> Settings {
    let standard = Options { line_points: 7, connected: true, ..Options::default() };
    Settings { player: "Zoë".into(), lighting: Lighting::Dark, standard, ..Settings::default() }
}

fn read(bytes: &[u8]) -> (Settings, Vec<String>) {
    let ParsedSettings { settings, complaints, .. } = ParsedSettings::of(bytes);
    let worded = |complaint| words::settings_warning(&Warning { place: "settings.toml".into(), complaint });
    (settings, complaints.into_iter().map(worded).collect())
}

fn load_from(scratch: &Scratch) -> (Settings, Vec<String>) {
    let (settings, warnings) = load(&scratch.disk);
    (settings, warnings.iter().map(words::settings_warning).collect())
}

fn key_at(path: &str) -> SettingKey {
    SettingKey::all().find(|key| key.path() == path).unwrap()
}

/// Returns the file's new text, and the places of any backups.
fn save_keys(scratch: &Scratch, settings: &Settings, paths: &[&str]) -> (String, Vec<String>) {
    let keys: Vec<_> = paths.iter().map(|path| key_at(path)).collect();
    let mut backups = Vec::new();
    save(&scratch.disk, settings, &keys, words::setting_comment, &mut backups).unwrap();
    (String::from_utf8(scratch.read(FILE)).unwrap(), backups)
}

#[test]
fn files_as_people_save_them_mean_the_same() {
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| {
        format!("{mark}{CLEAN}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let texts = [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_uppercase().replace("ZOË", "Zoë"),
        CLEAN.replace(" = \"", "   =\t\" ").replace("\"\n", " \"  \n  ").replace("[standard]", "[ Standard ]"),
        CLEAN.replace('7', "\" 7 \""),
        CLEAN.replace(" = ", "\u{a0}=\u{3000}"),
        CLEAN.replace('7', "7.0"),
        CLEAN.replace('7', "'7.0'"),
        CLEAN.replace("[standard]\n", "standard.").replace("pieces", "standard.pieces"),
    ];
    let encoded = [utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(read(&bytes), (clean(), vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
    let (settings, warnings) = read(&utf16("", u16::to_le_bytes));
    assert!(settings == Settings::default() && warnings[0].contains("line 1 is not UTF-8"), "{warnings:?}");
}

#[test]
fn a_wide_space_inside_a_name_is_kept() {
    let (settings, warnings) = read("player =\u{a0}\"山田\u{3000}太郎\"".as_bytes());
    assert_eq!((settings.player.as_str(), warnings), ("山田\u{3000}太郎", vec![]));
}

#[test]
fn a_wrong_value_or_unknown_key_is_named_and_spoils_nothing_else() {
    for (line, named) in [
        ("tray_size = 6", "standard.tray_size: \"6\" is not a whole number from 1 to 5"),
        ("swap_cost = 2.5", "standard.swap_cost: \"2.5\""),
        ("swap_cost = \"1.000\"", "standard.swap_cost: \"1.000\""),
        ("swap_cost = 1.000", "standard.swap_cost: \"1.000\" is not a whole number"),
        ("duration_seconds = 10.000 # long", "standard.duration_seconds: \"10.000\""),
        ("rotate_cost = [1]", "standard.rotate_cost"),
        ("duration_seconds = 9", "or 0 for no clock"),
        ("Line_Points = 8", "standard.line_points is given twice"),
        ("colour = 3", "unknown key standard.colour"),
        ("texture = \"gem\"", "It belongs at the top"),
        ("[sound]\nx = 1", "unknown section sound"),
        ("[keys]\nhold = \"z\"", "keys.hold: Z is already the key for \"Turn anticlockwise\""),
        ("[keys]\nhold = \"tab\"", "keys.hold: \"tab\" cannot be bound"),
        ("[keys]\nhold = []", "keys.hold: \"\" cannot be bound"),
        ("[keys]\nflip = \"KeyP\"", "keys.flip: P is already the key for \"Pause\""),
        ("[falling]\nsoft_drop_ms = 501", "falling.soft_drop_ms: \"501\" is not a whole number from 0 to 500"),
    ] {
        let (settings, warnings) = read(format!("{CLEAN}{line}").as_bytes());
        assert_eq!((settings, warnings.len()), (clean(), 1));
        assert!(warnings[0].contains(named), "{}", warnings[0]);
    }
}

#[test]
fn two_commands_may_trade_keys_in_the_file() {
    let (settings, warnings) = read(b"[keys]\nleft = \"right\"\nright = [\"LEFT\", \"d\"]");
    assert_eq!((settings.get(key_at("keys.right")).text(), warnings), ("Left, D".into(), vec![]));
}

#[test]
fn a_file_that_has_another_use_for_the_half_turns_key_keeps_it_with_no_warning() {
    for (file, left, flip) in [
        ("left = 'A'", "A", ""),
        ("left = 'keya'\nflip = []", "KeyA", ""),
        ("left = 'A'\nflip = ['ctrl', 'KeySlash']", "A", "Ctrl, KeySlash"),
        ("left = 'J'", "J", "KeyA"),
    ] {
        let (settings, warnings) = read(format!("[keys]\n{file}").as_bytes());
        let keys = ["keys.left", "keys.flip"].map(|path| settings.get(key_at(path)).text());
        assert_eq!((keys, warnings), ([left, flip].map(String::from), vec![]));
        let scratch = Scratch::new();
        save_keys(&scratch, &settings, &[]);
        assert_eq!(load_from(&scratch), (settings, vec![]));
    }
}

#[test]
fn names_have_one_to_forty_characters_and_no_control_codes() {
    let accepted = |name: &str| SettingKey::Player.parse(name).is_ok();
    assert_eq!([&"山".repeat(40), &"a".repeat(41), "a\u{1b}[0m"].map(accepted), [true, false, false]);
    assert!(read(b"player = ' '").1[0].contains("1 to 40"));
}

#[test]
fn an_unknown_texture_lists_the_known_ones() {
    let scratch = Scratch::new();
    scratch.write(FILE, "texture = \"lava\"");
    let (settings, warnings) = load_from(&scratch);
    assert!(settings == Settings::default() && warnings[0].contains("\"lava\"; choose from bevel, candy"));
    scratch.write(FILE, "texture = \"GEM\"");
    assert_eq!(load_from(&scratch).0.texture, "gem");
}

#[test]
fn a_file_that_cannot_be_read_is_reported_untouched_and_kept_on_saving() {
    let scratch = Scratch::new();
    let cases = [
        (b"volume = 5\n\nplayer = Ada\n".to_vec(), "line 3 (player = Ada)", "settings.toml.bak"),
        (b"\nplayer = \"Zo\xEB\"".to_vec(), "line 2 is not UTF-8", "settings.toml.bak-2"),
        (vec![b'#'; 300_000], "limit of 256 KiB", "settings.toml.bak-3"),
    ];
    for (bytes, cause, copy) in cases {
        scratch.write(FILE, &bytes);
        let (settings, warnings) = load_from(&scratch);
        assert!(settings == Settings::default() && warnings[0].contains(cause), "{warnings:?}");
        assert_eq!(scratch.read(FILE), bytes);
        assert!(save_keys(&scratch, &clean(), &["player"]).1[0].contains(copy));
        assert_eq!((scratch.read(copy), load_from(&scratch)), (bytes, (clean(), vec![])));
    }
}

#[test]
fn saving_keeps_comments_spelling_line_ends_and_what_it_was_not_asked_to_change() {
    let scratch = Scratch::new();
    let old =
        "# mine\r\nVolume = 3\r\nfuture = 1\r\n\r\n[STANDARD] # hard\r\n# why\r\nLine_Points = '1'   # was 10\r\n";
    scratch.write(FILE, old);
    let (text, _) = save_keys(&scratch, &clean(), &["standard.line_points", "standard.pieces"]);
    assert_eq!(text, old.replace("'1'", "7") + "pieces = \"connected\"  # any or connected\r\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_read_is_valid_and_can_be_saved_over(edits in prop::collection::vec(any::<(usize, u8)>(), 0..5), noise: Vec<u8>) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (at, byte) in edits {
            bytes[at % CLEAN.len()] = byte % 128;
        }
        prop_assert!(read(&noise).0.standard.is_valid() && read(&bytes).0.standard.is_valid());
        let scratch = Scratch::new();
        scratch.write(FILE, bytes);
        save_keys(&scratch, &clean(), &["player", "theme", "standard.line_points", "standard.pieces"]);
        prop_assert_eq!(load_from(&scratch).0, clean());
    }
}

#[test]
fn a_language_is_known_by_its_tag_a_locale_or_its_own_name() {
    let language = |value: &str| {
        let (settings, warnings) = read(format!("language = {value}").as_bytes());
        (settings.language.map(crate::language::Language::tag), warnings.len())
    };
    for value in ["'de'", "'DE'", "' de-AT '", "'de_DE.UTF-8'", "'Deutsch'"] {
        assert_eq!(language(value), (Some("de"), 0), "{value}");
    }
    for value in ["'pt-BR'", "'pt_BR'", "'pt'", "'português'"] {
        assert_eq!(language(value), (Some("pt-BR"), 0), "{value}");
    }
    assert_eq!(language("'System'"), (None, 0));
    for value in ["'klingon'", "''", "7", "['de']"] {
        assert_eq!(language(value), (None, 1), "{value}");
    }
}
