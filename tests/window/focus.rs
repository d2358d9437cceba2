//! A match pauses when the player leaves, and only then.

use std::thread::sleep;
use std::time::Duration;

use crate::rig::{Desktop, Process, wait_until};

/// Plays while the window manager takes the keyboard for as long as a finger's tap.
fn goes_on_after_a_tap() -> bool {
    const FIRST_HELD: &str = "Board. Row 10, column 10: fits. Piece 1";
    const SECOND_HELD: &str = "Board. Row 10, column 10: fits. Piece 2";
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    window.keys("1");
    window.wait_for(FIRST_HELD);

    desktop.run("xdotool keydown alt key Tab");
    sleep(Duration::from_millis(200));
    desktop.run("xdotool keyup alt");
    wait_until("the window manager to take the keys", || desktop.file("taken").exists());

    window.keys("2");
    wait_until("an answer to the key", || window.shows(SECOND_HELD) || window.shows("Paused"));
    window.shows(SECOND_HELD)
}

#[test]
#[ignore = "needs a real window"]
fn a_key_of_the_window_managers_does_not_pause() {
    // A busy machine can stretch a tap into a real absence, so it gets more than one try.
    assert!((0..5).any(|_| goes_on_after_a_tap()));
}

#[test]
#[ignore = "needs a real window"]
fn another_window_taking_the_focus_pauses() {
    let desktop = Desktop::start();
    let window = desktop.open("play --mode ten --seed 1");
    let _other = Process::start(&mut desktop.command("xev"));
    window.wait_for("Paused");
}

#[test]
#[ignore = "needs a real window"]
fn a_minimised_match_comes_back_paused() {
    let desktop = Desktop::start();
    let window = desktop.open("play --mode ten --seed 1");
    desktop.run(&format!("xdotool windowminimize {}", window.id));
    // A hidden window draws nothing to wait for. Staying away for longer than this does no harm.
    sleep(Duration::from_secs(2));
    desktop.run(&format!("xdotool windowactivate {}", window.id));
    window.wait_for("Paused");
}
