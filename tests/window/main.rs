//! The real program in a real window, with a real mouse and keyboard.
//!
//! These need Xvfb, openbox and xdotool, so they run only on request: `cargo test --test window -- --ignored`.

#![cfg(target_os = "linux")]

mod desktop;

use std::fs;

use desktop::{Desktop, eventually};
use serde_json::Value;

// Places in an 800×600 window.
const CELL: i64 = 20;
const FIRST_CELL: (i64, i64) = (74, 118);
const WELLS: [(i64, i64); 3] = [(588, 145), (588, 306), (588, 467)];
const FINISH_MATCH: (i64, i64) = (170, 355);
const MENU_HISTORY: (i64, i64) = (200, 405);
const FINISH_SAVED: (i64, i64) = (660, 268);
const EXPORT_JSON: (i64, i64) = (728, 32);

fn only_record(desktop: &Desktop) -> Option<Value> {
    let history = desktop.ask("history --format json", "");
    assert!(history.get(1).is_none(), "{history}");
    history.get(0).cloned()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_dragged_match_clears_a_line_and_is_in_the_history_after_a_restart() {
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    // A headless twin of the match says what to play, and what must come of it.
    let mut script = String::new();
    let twin = |script: &str| desktop.ask("headless --seed 1", &format!("{script}hint"));
    while twin(&script)["lines"] == 0 {
        for command in serde_json::from_value::<Vec<String>>(twin(&script)["hint"].take()).unwrap() {
            let numbers: Vec<i64> = command.split(' ').filter_map(|word| word.parse().ok()).collect();
            window.point(WELLS[numbers[0] as usize]);
            if let [_, row, col] = numbers[..] {
                window.send("mousedown 1");
                window.point((FIRST_CELL.0 + (col + 1) * CELL, FIRST_CELL.1 + (row + 1) * CELL));
                window.send("mouseup 1");
            } else {
                window.send(if command.starts_with("rotate") { "click 3" } else { "key s" });
            }
            script += &format!("{command}\n");
        }
    }
    window.send("key p");
    let record = eventually("the result", || {
        window.click(FINISH_MATCH);
        only_record(&desktop)
    });
    window.close();
    let expected = twin(&script);
    assert_eq!([&record["score"], &record["lines"]], [&expected["score"], &expected["lines"]]);
    assert_eq!(record["pieces"], script.matches("place").count());

    // The history screen exports what it lists.
    let window = desktop.open("");
    let listed: Value = eventually("the export", || {
        window.click(MENU_HISTORY);
        window.click(EXPORT_JSON);
        window.send("key Return");
        let mut files = fs::read_dir(desktop.folder()).unwrap().flatten();
        let export = files.find(|file| file.file_name().to_string_lossy().starts_with("block-puzzle-"))?;
        serde_json::from_slice(&fs::read(export.path()).ok()?).ok()
    });
    assert_eq!(listed, Value::Array(vec![record]));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_row_is_cleared_by_keyboard_and_survives_a_kill() {
    let desktop = Desktop::start();
    // A long delay, so that a slow machine cannot turn a tap into a repeat.
    fs::write(desktop.folder().join("settings.toml"), "[falling]\nrepeat_delay_ms = 1000").unwrap();
    let window = desktop.open("play --mode falling --seed 1");
    // The deal is O, I, S, Z, T, L. The S is held and the T piled up; the other four fill the bottom row.
    for piece in ["Left Left Left Left", "Left", "c", "Right Right", "Left", "x Right Right Right Right"] {
        piece.split(' ').chain((piece != "c").then_some("space")).for_each(|key| window.send(&format!("key {key}")));
    }
    window.send("sleep 2");
    drop(window);

    let window = desktop.open("");
    let record = eventually("the result", || {
        window.click(FINISH_SAVED);
        only_record(&desktop)
    });
    window.close();
    assert_eq!([&record["mode"], &record["lines"], &record["pieces"]], [&Value::from("falling"), &1.into(), &5.into()]);
    desktop.ask("verify", "");
}
