//! Pictures and exports, on a desktop that has no file dialog.

use std::fs;

use serde_json::Value;

use crate::rig::{Desktop, eventually, wait_until};

#[test]
#[ignore = "needs a real window"]
fn a_picture_can_be_added_as_the_message_says() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    window.press("Settings");
    window.press("Add a picture");
    let folder = desktop.file("textures");
    window.wait_for(&format!("This desktop has no file dialog. Copy a picture into {}", folder.display()));

    fs::write(folder.join("mine.png"), include_bytes!("../../assets/icon.png")).unwrap();
    wait_until("the picture to be listed", || {
        // The folder is looked at only when something wakes the window.
        window.keys("shift");
        window.shows("Texture: mine")
    });
}

#[test]
#[ignore = "needs a real window"]
fn the_history_can_be_exported_to_the_suggested_path() {
    let desktop = Desktop::start();
    desktop.ask("headless --seed 1 --record", "place 0 5 5");
    let window = desktop.open("");
    window.press("History");
    window.press("All matches and backups");
    window.wait_for("Replay");
    window.press("Export");
    window.press("Format: JSON");
    window.press("Browse");
    window.wait_for("This desktop has no file dialog. Type the path");
    window.press("Save");
    let exported: Value = eventually("the export", || {
        let mut files = fs::read_dir(desktop.file("")).unwrap().flatten();
        let export = files.find(|file| file.file_name().to_string_lossy().starts_with("block-puzzle-"))?;
        serde_json::from_slice(&fs::read(export.path()).ok()?).ok()
    });
    assert_eq!(exported, desktop.ask("history --format json", ""));
}
