//! Playing by mouse and by keyboard.

use std::fs;

use serde_json::json;

use crate::rig::{Desktop, Window};

// Places in a window of 1000×720 that shows a match of `standard`.
const CELL: i64 = 28;
const FIRST_CELL: [i64; 2] = [94, 94];
const SLOTS: [[i64; 2]; 3] = [[786, 301], [786, 443], [786, 585]];
const PAST_THE_EDGE: [i64; 2] = [1100, 300];

fn pick_up(desktop: &Desktop, window: &Window<'_>, slot: usize) {
    window.point(SLOTS[slot]);
    desktop.run("xdotool mousedown 1");
}

/// A piece is held by its middle, and `row` and `col` are those of its top left.
fn put_down(desktop: &Desktop, window: &Window<'_>, row: i64, col: i64) {
    window.point([FIRST_CELL[0] + (col + 1) * CELL, FIRST_CELL[1] + (row + 1) * CELL]);
    desktop.run("xdotool mouseup 1");
}

/// Does with the mouse what a command of `headless` says.
fn act_out(desktop: &Desktop, window: &Window<'_>, command: &str) {
    let words: Vec<_> = command.split(' ').collect();
    let slot: usize = words[1].parse().unwrap();
    match words[..] {
        ["place", _, row, col] => {
            pick_up(desktop, window, slot);
            put_down(desktop, window, row.parse().unwrap(), col.parse().unwrap());
        }
        ["rotate", _] => {
            window.point(SLOTS[slot]);
            desktop.run("xdotool click 3");
        }
        _ => panic!("the coach was not expected to say {command:?}"),
    }
}

#[test]
#[ignore = "needs a real window"]
fn a_dragged_match_clears_a_line_and_is_recorded() {
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    // A headless twin of the match says what to play, and what must come of it.
    let mut script = String::new();
    let expected = loop {
        let twin = desktop.ask("headless --seed 1", &format!("{script}hint"));
        if twin["lines"] != 0 {
            break twin;
        }
        for command in twin["hint"].as_array().unwrap() {
            let command = command.as_str().unwrap();
            act_out(&desktop, &window, command);
            script += &format!("{command}\n");
        }
    };
    window.keys("p");
    let record = window.finish();
    assert_eq!([&record["score"], &record["lines"]], [&expected["score"], &expected["lines"]]);
    assert_eq!(record["pieces"], script.matches("place").count());
}

#[test]
#[ignore = "needs a real window"]
fn a_drag_goes_on_past_the_edge_of_the_window_and_back() {
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    pick_up(&desktop, &window, 0);
    window.point(FIRST_CELL.map(|place| place + CELL));
    window.wait_for("Board. Row 1, column 1: fits");
    window.point(PAST_THE_EDGE);
    window.wait_for("Board. Not over a free place");
    put_down(&desktop, &window, 5, 5);
    window.keys("p");
    assert_eq!(window.finish()["pieces"], 1);
}

#[test]
#[ignore = "needs a real window"]
fn the_keypad_with_num_lock_off_moves_the_piece() {
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    window.keys("1");
    window.wait_for("Board. Row 10, column 10: fits. Piece 1");
    // The keys with these arrows also bear the digits 2, 4, 6 and 8, and those with End and Page Down 1 and 3.
    window.keys("KP_Down KP_Down KP_Up KP_Left KP_Left KP_Left KP_Right KP_End KP_Next KP_Down");
    window.wait_for("Board. Row 12, column 8: fits. Piece 1");
}

#[test]
#[ignore = "needs a real window"]
fn a_row_of_falling_blocks_is_cleared_by_keyboard() {
    let desktop = Desktop::start();
    // A long delay, so that a slow machine cannot turn a tap into a repeat.
    fs::write(desktop.file("settings.toml"), "[falling]\nrepeat_delay_ms = 1000\ncountdown = false").unwrap();
    let window = desktop.open("play --mode falling --seed 1");
    // The S is held and the T piled up; the other four fill the bottom row.
    let moves = [
        ("O", "Left Left Left Left space"),
        ("I", "Left space"),
        ("S", "c"),
        ("Z", "Right Right space"),
        ("T", "Left space"),
        ("L", "x Right Right Right Right space"),
    ];
    for (piece, keys) in moves {
        window.wait_for(&format!("Field. {piece} piece"));
        window.keys(keys);
    }
    window.keys("p");
    let record = window.finish();
    assert_eq!(json!([record["mode"], record["lines"], record["pieces"]]), json!(["falling", 1, 5]));
    desktop.ask("verify", "");
}
