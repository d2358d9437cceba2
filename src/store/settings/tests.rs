use std::fs;

use proptest::prelude::*;

use super::file::read;
use super::*;
use crate::store::tests::scratch;
use crate::store::{Disk, Folders};
use crate::testing::seeded;

const CLEAN: &str = "player = \"Zoë\"\ntheme = \"dark\"\n\n[standard]\nline_points = 7\npieces = \"connected\"\n";

fn clean() -> Settings {
    let standard = Options { line_points: 7, connected: true, ..Options::default() };
    Settings { player: "Zoë".into(), theme: Theme::Dark, standard, ..Settings::default() }
}

fn save_fields(folders: &Folders, settings: &Settings, paths: &[&str]) -> (String, Vec<String>) {
    let (fields, mut notices): (Vec<_>, _) = (paths.iter().map(|path| Field::at(path)).collect(), Vec::new());
    save(&Disk::default(), folders, settings, &fields, &mut notices).unwrap();
    (fs::read_to_string(folders.settings()).unwrap(), notices)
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
    let encoded =
        [utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes), utf16("", u16::to_le_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(read(&bytes), (clean(), vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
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
        ("rotate_cost = [1]", "standard.rotate_cost"),
        ("duration_seconds = 9", "or 0 for no clock"),
        ("Line_Points = 8", "standard.line_points is given twice"),
        ("colour = 3", "unknown key standard.colour"),
        ("texture = \"gem\"", "It belongs at the top"),
        ("[sound]\nx = 1", "unknown section sound"),
        ("[keys]\nhold = \"z\"", "keys.hold: Z is already the key for \"Turn anticlockwise\""),
        ("[keys]\nhold = \"m\"", "keys.hold: \"m\" cannot be bound"),
    ] {
        let (settings, warnings) = read(format!("{CLEAN}{line}").as_bytes());
        assert_eq!((settings, warnings.len()), (clean(), 1));
        assert!(warnings[0].contains(named), "{}", warnings[0]);
    }
}

#[test]
fn two_commands_may_trade_keys_in_the_file() {
    let (settings, warnings) = read(b"[keys]\nleft = \"right\"\nright = [\"LEFT\", \"d\"]");
    assert_eq!((Field::at("keys.right").text(&settings), warnings), ("Left, D".into(), vec![]));
}

#[test]
fn names_have_one_to_forty_characters_and_no_control_codes() {
    let accepted = |name: &str| Field::at("player").enter(&mut Settings::default(), name).is_ok();
    assert_eq!([&"山".repeat(40), &"a".repeat(41), "a\u{1b}[0m"].map(accepted), [true, false, false]);
    assert!(read(b"player = ' '").1[0].contains("1 to 40"));
}

#[test]
fn an_unknown_texture_lists_the_known_ones() {
    let (_folder, folders) = scratch();
    fs::write(folders.settings(), "texture = \"lava\"").unwrap();
    let (settings, warnings) = load(&folders);
    assert!(settings == Settings::default() && warnings[0].contains("\"lava\"; choose from bevel, candy"));
    fs::write(folders.settings(), "texture = \"GEM\"").unwrap();
    assert_eq!(load(&folders).0.texture, "gem");
}

#[test]
fn a_file_that_cannot_be_read_is_reported_untouched_and_kept_on_saving() {
    let (folder, folders) = scratch();
    let cases = [
        (b"volume = 5\n\nplayer = Ada\n".to_vec(), "line 3 (player = Ada)", "settings.toml.bak"),
        (b"\nplayer = \"Zo\xEB\"".to_vec(), "line 2 is not UTF-8", "settings.toml.bak-2"),
        (vec![b'#'; 300_000], "limit of 256 KiB", "settings.toml.bak-3"),
    ];
    for (bytes, cause, copy) in cases {
        fs::write(folders.settings(), &bytes).unwrap();
        let (settings, warnings) = load(&folders);
        assert!(settings == Settings::default() && warnings[0].contains(cause), "{warnings:?}");
        assert_eq!(fs::read(folders.settings()).unwrap(), bytes);
        assert!(save_fields(&folders, &clean(), &["player"]).1[0].contains(copy));
        assert_eq!((fs::read(folder.path().join(copy)).unwrap(), load(&folders)), (bytes, (clean(), vec![])));
    }
}

#[test]
fn saving_keeps_comments_spelling_line_ends_and_what_it_was_not_asked_to_change() {
    let (_folder, folders) = scratch();
    let old =
        "# mine\r\nVolume = 3\r\nfuture = 1\r\n\r\n[STANDARD] # hard\r\n# why\r\nLine_Points = '1'   # was 10\r\n";
    fs::write(folders.settings(), old).unwrap();
    let (text, _) = save_fields(&folders, &clean(), &["standard.line_points", "standard.pieces"]);
    assert_eq!(text, old.replace("'1'", "7") + "pieces = \"connected\"  # any or connected\r\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_read_is_valid_and_can_be_saved_over(edits in prop::collection::vec(any::<(usize, u8)>(), 0..5), noise: Vec<u8>) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        edits.iter().for_each(|&(at, byte)| bytes[at % CLEAN.len()] = byte % 128);
        prop_assert!(read(&noise).0.standard.is_valid() && read(&bytes).0.standard.is_valid());
        let (_folder, folders) = scratch();
        fs::write(folders.settings(), bytes).unwrap();
        save_fields(&folders, &clean(), &["player", "theme", "standard.line_points", "standard.pieces"]);
        prop_assert_eq!(load(&folders).0, clean());
    }
}
