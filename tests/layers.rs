//! Holds the source to the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// From the top down.
const LAYERS: [&str; 11] =
    ["internals", "cli", "platform", "ui", "words", "store", "coach", "play", "levels", "puzzle", "falling"];

/// What every layer may use.
const BASICS: [&str; 8] =
    ["bits.rs", "cell.rs", "day.rs", "language.rs", "picture.rs", "stream.rs", "text.rs", "work.rs"];

/// Each file at or under `path` with its code, less the tests.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
    vec![(path.display().to_string(), with_groups_spelled_out(&code.collect::<String>()))]
}

/// Adds `crate::text crate::words` for `use crate::{text, words};`, and does the same for `std`.
fn with_groups_spelled_out(code: &str) -> String {
    let mut spelled_out = code.to_owned();
    for root in ["crate::", "std::"] {
        for rest in code.split(&format!("use {root}{{")).skip(1) {
            let (group, _) = rest.split_once(';').unwrap();
            spelled_out.extend(group.split(',').map(|name| format!(" {root}{}", name.trim())));
        }
    }
    spelled_out
}

/// `parts` are files or folders in `src`.
fn assert_never_mentioned(parts: &[&str], words: &[String]) {
    for part in parts {
        let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part));
        assert!(!sources.is_empty(), "{part}");
        for (file, code) in sources {
            assert_eq!(words.iter().find(|word| code.contains(*word)), None, "in {file}");
        }
    }
}

fn paths_of(layers: &[&str]) -> Vec<String> {
    layers.iter().map(|layer| format!("crate::{layer}")).collect()
}

#[test]
fn all_of_src_is_in_the_table() {
    let known = [&LAYERS[..], &BASICS, &["lib.rs", "main.rs", "testing.rs"]].concat();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let name = entry.unwrap().file_name();
        assert!(known.contains(&name.to_str().unwrap()), "{name:?}");
    }
}

#[test]
fn screens_read_commands_and_keep_their_state_in_their_own_fields() {
    let words = [" Key::", "(Key::", "[Key::", "egui::Key::", "data_mut", "insert_temp"].map(String::from);
    assert_never_mentioned(&["ui/screens", "ui/widgets", "ui/app", "ui/look"], &words);
}

#[test]
fn no_stored_or_scored_rule_follows_the_default_settings() {
    assert_never_mentioned(&["store/payload", "coach", "play", "levels", "puzzle"], &["Options::default()".into()]);
}

#[test]
fn imports_run_downward_only() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        assert_never_mentioned(&[layer], &paths_of(&LAYERS[..index]));
    }
    assert_never_mentioned(&BASICS, &paths_of(&LAYERS));
}

#[test]
fn nothing_below_platform_touches_files_threads_or_the_wall_clock() {
    let words = ["std::fs", "std::thread", "std::env", "Instant", "SystemTime", "::now()", "rfd::", "getrandom"];
    assert_never_mentioned(&[&LAYERS[3..], &BASICS].concat(), &words.map(String::from));
}

#[test]
fn nothing_below_ui_knows_of_egui() {
    assert_never_mentioned(&[&LAYERS[4..], &BASICS].concat(), &["egui".into()]);
}
