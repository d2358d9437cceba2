//! The window's size and state, as the window manager sees them and as the game remembers them.

use std::fs;

use serde_json::{Value, json};

use crate::rig::{Desktop, Window, wait_until};

const USUAL_SIZE: [i64; 2] = [1000, 720];

/// The window's place and size in pixels, without its title bar.
struct Area {
    corner: [i64; 2],
    size: [i64; 2],
}

fn area(desktop: &Desktop, window: &Window<'_>) -> Area {
    let report = desktop.output(&format!("xwininfo -id {}", window.id)).unwrap();
    let number = |label: &str| {
        let text = report.lines().find_map(|line| line.trim().strip_prefix(label));
        text.unwrap().trim().parse().unwrap()
    };
    Area {
        corner: ["Absolute upper-left X:", "Absolute upper-left Y:"].map(number),
        size: ["Width:", "Height:"].map(number),
    }
}

fn is_on_screen(area: Area) -> bool {
    (0..2).all(|axis| area.corner[axis] >= 0 && area.corner[axis] + area.size[axis] <= Desktop::SIZE[axis])
}

/// Has the window manager add or remove a state, as its own menu would.
fn change_state(desktop: &Desktop, window: &Window<'_>, change: &str) {
    desktop.run(&format!("wmctrl -i -r {} -b {change}", window.id));
}

fn remembered(desktop: &Desktop) -> Value {
    let bytes = fs::read(desktop.file("window.json")).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// Waits until the window manager and the game agree, and checks that the game has kept its usual size in mind.
#[track_caller]
fn wait_for_full_screen(desktop: &Desktop, window: &Window<'_>) {
    wait_until("full screen", || area(desktop, window).size == Desktop::SIZE);
    wait_until("the game to notice", || remembered(desktop)["fullscreen"] == true);
    assert_eq!(remembered(desktop)["size"], json!(USUAL_SIZE.map(|side| side as f64)));
}

#[track_caller]
fn wait_for_usual_size(desktop: &Desktop, window: &Window<'_>) {
    wait_until("the usual size", || area(desktop, window).size == USUAL_SIZE);
    wait_until("the game to notice", || {
        let shape = remembered(desktop);
        shape["fullscreen"] == false && shape["maximized"] == false
    });
}

#[test]
#[ignore = "needs a real window"]
fn a_maximised_window_reopens_maximised_and_keeps_its_usual_size() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    change_state(&desktop, &window, "add,maximized_vert,maximized_horz");
    wait_until("the game to notice", || remembered(&desktop)["maximized"] == true);
    window.close();

    let window = desktop.open("");
    wait_until("a maximised window", || area(&desktop, &window).size[0] == Desktop::SIZE[0]);
    window.close();
    assert_eq!(remembered(&desktop)["maximized"], true);
    assert_eq!(remembered(&desktop)["size"], json!(USUAL_SIZE.map(|side| side as f64)));
}

#[test]
#[ignore = "needs a real window"]
fn a_full_screen_reopens_as_one() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    window.keys("F11");
    wait_for_full_screen(&desktop, &window);
    window.close();

    let window = desktop.open("");
    wait_for_full_screen(&desktop, &window);
    window.keys("F11");
    wait_for_usual_size(&desktop, &window);
}

#[test]
#[ignore = "needs a real window"]
fn one_f11_undoes_what_the_window_manager_did() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    change_state(&desktop, &window, "add,fullscreen");
    wait_for_full_screen(&desktop, &window);
    window.keys("F11");
    wait_for_usual_size(&desktop, &window);

    window.keys("F11");
    wait_for_full_screen(&desktop, &window);
    change_state(&desktop, &window, "remove,fullscreen");
    wait_for_usual_size(&desktop, &window);
    window.keys("F11");
    wait_for_full_screen(&desktop, &window);
}

#[test]
#[ignore = "needs a real window"]
fn a_first_window_at_150_percent_fits_the_screen() {
    let desktop = Desktop::start();
    let window = Window::open(&desktop, desktop.game("").env("WINIT_X11_SCALE_FACTOR", "1.5"));
    wait_until("the window to fit", || is_on_screen(area(&desktop, &window)));
    assert_eq!(area(&desktop, &window).size[0], 1500);
}

#[test]
#[ignore = "needs a real window"]
fn a_window_left_on_a_larger_screen_fits_this_one() {
    let desktop = Desktop::start();
    fs::write(desktop.file("window.json"), r#"{"size": [3000, 2000]}"#).unwrap();
    let window = desktop.open("");
    wait_until("the window to fit", || is_on_screen(area(&desktop, &window)));
    window.close();
    assert_eq!(remembered(&desktop)["fullscreen"], false);
}
