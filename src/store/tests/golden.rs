//! Files as the first format version wrote them. Every later release must open them whole: never edit them.

use std::path::Path;

use super::exports::exported;
use super::*;
use crate::store::Remembered;
use crate::store::export::Format;
use crate::store::settings::{self, SettingKey};

fn golden() -> Scratch {
    let scratch = Scratch::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/v1")).unwrap().flatten() {
        fs::copy(entry.path(), scratch.path("").join(entry.file_name())).unwrap();
    }
    scratch
}

#[test]
fn the_history_lists_and_replays_as_it_did() {
    let scratch = golden();
    let json = exported(scratch.history().entries.iter().map(|entry| &entry.summary), Format::Json);
    let rows = |json: &[u8]| serde_json::from_slice::<Vec<serde_json::Map<_, _>>>(json).unwrap();
    let found = rows(&json);
    let released = rows(&scratch.read("history.json"));
    assert_eq!(found.len(), released.len());
    for (found, released) in found.iter().zip(released) {
        for (field, value) in &released {
            assert_eq!(found.get(field), Some(value), "{field}");
        }
    }
    let findings = scratch.verify();
    assert_eq!(
        (findings.matches, findings.flaws, words::skipped(&findings.skipped)),
        (found.len() + 1, vec![], vec![])
    );
}

#[test]
fn the_unfinished_matches_resume() {
    let scratch = golden();
    let unfinished = scratch.resume_all();
    let facts = |Resumed { ticket, current, .. }: &Resumed| {
        (ticket.clone(), current.setup(), current.log().len(), current.elapsed_ms(), current.game().score())
    };
    let expected = [(ticket(105), sample_setups()[5], 19, 6604, 80), (ticket(100), sample_setups()[0], 19, 6604, -4)];
    assert_eq!(unfinished.iter().map(facts).collect::<Vec<_>>(), expected);
}

#[test]
fn the_settings_and_window_state_keep_their_meaning() {
    let scratch = golden();
    let (settings, warnings) = settings::load(&scratch.disk);
    assert_eq!(warnings, []);
    let released: toml_edit::DocumentMut = fs::read_to_string(scratch.path("settings.toml")).unwrap().parse().unwrap();
    let check = |section: &str, name: &str, item: &toml_edit::Item| {
        let written = item.as_value().unwrap().clone().decorated("", "").to_string().replace(['"', '[', ']'], "");
        assert_eq!(settings.get(SettingKey::find(section, name).unwrap()).text(), written);
    };
    for (name, item) in released.iter() {
        match item.as_table() {
            Some(table) => {
                for (key, item) in table {
                    check(name, key, item);
                }
            }
            None => check("", name, item),
        }
    }
    let state = Remembered::load(&scratch.disk);
    assert_eq!((state.shape.size, state.shape.maximized, state.mode.as_str()), (Some([1024.0, 700.0]), true, "boxes"));
}
