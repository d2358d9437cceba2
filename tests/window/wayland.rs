//! The game under Weston, a Wayland compositor that draws no title bars. Weston is itself a window on the X server.

use std::fs::{self, File};
use std::process::Command;

use crate::rig::{Desktop, Process, Window, wait_until};

const SOCKET: &str = "wayland";
const ERRORS: &str = "errors.txt";

fn start_weston(desktop: &Desktop) -> Process {
    let options = format!("--backend=x11-backend.so --width=1200 --height=900 --socket={SOCKET} --no-config");
    let weston = Process::start(&mut desktop.command(&format!("weston {options}")));
    wait_until("the compositor", || desktop.file(SOCKET).exists());
    weston
}

fn game(desktop: &Desktop, args: &str) -> Command {
    let mut game = desktop.game(args);
    game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", SOCKET).stderr(File::create(desktop.file(ERRORS)).unwrap());
    game
}

fn errors(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.file(ERRORS)).unwrap()
}

#[test]
#[ignore = "needs a real window"]
fn a_lost_compositor_is_reported_truly_and_the_match_is_kept() {
    let desktop = Desktop::start();
    let weston = start_weston(&desktop);
    let mut window = Window::open(&desktop, &mut game(&desktop, "play --mode ten --seed 1"));
    // The game can be read before the compositor has given it the keyboard.
    wait_until("the keyboard", || {
        window.keys("1");
        window.shows("Board. Row")
    });
    window.keys("Return");
    window.wait_for("Piece 1, used");

    drop(weston);
    assert_eq!(window.process.wait().code(), Some(1));
    assert!(errors(&desktop).contains("the connection to the desktop was lost"), "{}", errors(&desktop));
    assert_eq!(desktop.finish_saved_match()["pieces"], 1);
}

#[test]
#[ignore = "needs a real window"]
fn the_window_has_a_title_bar_and_promises_no_dropping() {
    let desktop = Desktop::start();
    let _weston = start_weston(&desktop);
    // This prints every request to the compositor.
    let window = Window::open(&desktop, game(&desktop, "").env("WAYLAND_DEBUG", "client"));
    wait_until("the title", || errors(&desktop).contains(r#"set_title("Block Puzzle")"#));
    // The bar that bears the title is 35 pixels high. The blank strip that winit draws otherwise is 24.
    wait_until("the title bar", || errors(&desktop).contains("set_window_geometry(0, -35,"));

    window.press("Settings");
    window.wait_for("Add a picture");
    assert!(window.description("Add a picture").unwrap().starts_with("Or copy one into"));
}
