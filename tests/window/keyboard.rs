//! Other layouts, held modifiers and the clipboard. A number is an X11 key code, and so a place on the keyboard.

use std::fs;

use crate::rig::{Desktop, wait_until};

/// In a window of the usual size.
const NAME_FIELD: [i64; 2] = [400, 463];

#[test]
#[ignore = "needs a real window"]
fn falling_is_played_by_the_places_of_keys_with_any_modifier_down() {
    let desktop = Desktop::start();
    desktop.run("setxkbmap us -variant workman");
    fs::write(desktop.file("settings.toml"), "[falling]\ncountdown = false\n[keys]\ndrop = 'Slash'").unwrap();
    let window = desktop.open("play --mode falling --seed 1");
    // Workman has M where a US keyboard has C.
    window.wait_for("Hold: M or Shift");
    window.keys("54");
    window.wait_for("Field. I piece in column 4");
    assert!(window.shows("Mute"));

    desktop.run("xdotool keydown Control_L key 53 keyup Control_L");
    window.wait_for("Field. I piece in column 6");

    // The slash is released as a question mark. Shift, on its way, swaps the S for the O.
    desktop.run("xdotool keydown 61 keydown Shift_L keyup 61 keyup Shift_L");
    window.wait_for("Field. O piece");
    window.keys("61");
    window.wait_for("Field. Z piece");
}

#[test]
#[ignore = "needs a real window"]
fn text_is_cut_and_pasted_before_the_next_key_acts() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    window.press("Settings");
    window.wait_for("Player name");
    window.point(NAME_FIELD);
    desktop.run("xdotool click 1 sleep 1 key ctrl+a ctrl+x ctrl+v ctrl+v Return");
    wait_until("the name to be saved twice over", || {
        fs::read_to_string(desktop.file("settings.toml")).is_ok_and(|text| text.contains("\"PlayerPlayer\""))
    });
}
