//! A match pauses when the player leaves, and only then.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::rig::{Desktop, Process, eventually, wait_until};

#[test]
#[ignore = "needs a real window"]
fn a_key_of_the_window_managers_does_not_pause() {
    let desktop = Desktop::start();
    let window = desktop.open("play --mode ten --seed 1");
    // A busy machine can stretch a tap into a real absence, so one tap that does not pause is enough.
    wait_until("a tap that does not pause", || {
        window.keys("F5");
        // As long as a finger's tap, so that the game draws a frame without the keyboard.
        sleep(Duration::from_millis(150));
        window.keys("F6");
        eventually("the window manager to take the keys", || fs::remove_file(desktop.file("taken")).ok());
        // A paused match ignores the digit.
        wait_until("an answer to a key", || {
            window.keys("1");
            window.shows("Board. Row") || window.shows("Paused")
        });
        let is_paused = window.shows("Paused");
        if is_paused {
            window.press("Resume");
        }
        !is_paused
    });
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
