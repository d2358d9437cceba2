//! Holds the source to the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// From the top floor down.
const FLOORS: [&str; 10] = ["cli", "platform", "ui", "words", "store", "coach", "play", "levels", "puzzle", "falling"];

/// Each file of a floor with its code, less the tests.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
    vec![(path.display().to_string(), code.collect())]
}

fn assert_never_mentioned(floors: &[&str], words: &[String]) {
    for floor in floors {
        let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(floor));
        assert!(sources.len() > 1, "{floor}");
        for (file, code) in sources {
            assert_eq!(words.iter().find(|word| code.contains(*word)), None, "in {file}");
        }
    }
}

#[test]
fn imports_run_downward_only() {
    for (index, floor) in FLOORS.into_iter().enumerate() {
        let above: Vec<_> = FLOORS[..index].iter().map(|higher| format!("crate::{higher}")).collect();
        assert_never_mentioned(&[floor], &above);
    }
}

#[test]
fn nothing_below_platform_touches_files_threads_or_the_wall_clock() {
    let words = ["std::fs", "std::thread", "std::env", "Instant", "SystemTime", "::now()", "rfd::", "getrandom"];
    assert_never_mentioned(&FLOORS[2..], &words.map(String::from));
}

#[test]
fn nothing_below_ui_knows_of_egui() {
    assert_never_mentioned(&FLOORS[3..], &["egui".into()]);
}
