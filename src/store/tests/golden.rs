//! Files as the first format version wrote them. Every later release must open them whole: never edit them.

use std::fs;
use std::path::Path;

use super::super::settings::{self, Field};
use super::*;
use crate::play::tests::{sample_setups, ticket};

fn golden() -> (tempfile::TempDir, Folders) {
    let (folder, folders) = scratch();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/v1")).unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    (folder, folders)
}

#[test]
fn the_history_lists_and_replays_as_it_did() {
    let (folder, folders) = golden();
    let mut json = Vec::new();
    export::write_json(&mut json, &mut load(&folders).entries.iter().map(|entry| &entry.summary)).unwrap();
    let rows = |json: &[u8]| serde_json::from_slice::<Vec<serde_json::Map<_, _>>>(json).unwrap();
    let (found, released) = (rows(&json), rows(&fs::read(folder.path().join("history.json")).unwrap()));
    assert_eq!(found.len(), released.len());
    for (found, released) in found.iter().zip(released) {
        released.iter().for_each(|(field, value)| assert_eq!(found.get(field), Some(value), "{field}"));
    }
    let verdict = history::verify(&folders.history()).unwrap();
    assert_eq!((verdict.matches, verdict.mismatches, verdict.skipped.warnings()), (found.len() + 1, vec![], vec![]));
}

#[test]
fn the_unfinished_matches_resume() {
    let (_folder, folders) = golden();
    let unfinished = Startup::read(&folders, |_| {}).unfinished;
    let facts = |Unfinished { ticket, played, .. }: &Unfinished| {
        (ticket.clone(), played.setup(), played.log().len(), played.elapsed_ms(), played.game().score())
    };
    let expected = [(ticket(105), sample_setups()[5], 19, 6604, 80), (ticket(100), sample_setups()[0], 19, 6604, -4)];
    assert_eq!(unfinished.iter().map(facts).collect::<Vec<_>>(), expected);
}

#[test]
fn the_settings_and_window_state_keep_their_meaning() {
    let (_folder, folders) = golden();
    let (settings, warnings) = settings::load(&folders);
    assert_eq!(warnings, [""; 0]);
    let released: toml_edit::DocumentMut = fs::read_to_string(folders.settings()).unwrap().parse().unwrap();
    let check = |path: String, item: &toml_edit::Item| {
        let written = item.as_value().unwrap().clone().decorated("", "").to_string().replace(['"', '[', ']'], "");
        assert_eq!(Field::at(&path).text(&settings), written);
    };
    for (name, item) in released.iter() {
        match item.as_table() {
            Some(table) => table.iter().for_each(|(key, item)| check(format!("{name}.{key}"), item)),
            None => check(name.into(), item),
        }
    }
    let state = State::load(&folders);
    assert_eq!((state.size, state.maximized, state.mode.as_str()), (Some([1024.0, 700.0]), true, "boxes"));
}
