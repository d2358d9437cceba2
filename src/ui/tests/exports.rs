//! Saving the listed matches to a file, backing up and importing.

use super::history::records;
use super::*;

fn export_to(window: &mut Window, file: &str) {
    let path = window.world.folder.path(file);
    window.type_into("File", &path.display().to_string());
}

fn exported(window: &mut Window, format: &str) -> String {
    window.choose("Export", &format!("Format: {format}"));
    export_to(window, "out");
    window.click("Save");
    String::from_utf8(window.world.folder.read(&format!("out.{}", format.to_lowercase()))).unwrap()
}

#[test]
fn the_listed_matches_are_saved_in_their_order_as_excel_needs_them() {
    let mut window = Window::at_history(records());
    window.choose("Date filter", "7 days");
    window.click("Sort by Date");
    let csv = exported(&mut window, "CSV");
    let ids: String = csv.lines().skip(1).map(|line| &line[16..17]).collect();
    assert!(csv.starts_with("\u{feff}id,") && csv.contains(",'=Bo,") && ids == "235", "{csv}");
    let json = exported(&mut window, "JSON");
    assert!(json.starts_with('[') && json.contains("\"=Bo\""));
}

#[test]
fn an_export_makes_no_folder_and_its_notice_goes_with_the_screen() {
    let mut window = Window::at_history(records());
    window.click("Export");
    for (file, outcome) in
        [("missing/out", "there is no folder"), ("", "give a name"), ("missing", "Exported 4 matches")]
    {
        export_to(&mut window, file);
        window.click("Save");
        window.assert_shows(&[outcome]);
    }
    window.click("Back");
    assert!(!window.shows("Exported") && !window.world.folder.path("missing").exists());
}

#[test]
fn holding_enter_in_the_path_replaces_no_file() {
    let mut window = Window::at_history(records());
    window.world.folder.write("mine.csv", "precious");
    window.click("Export");
    export_to(&mut window, "mine");
    window.hold(Key::Enter);
    assert!(window.shows("Replace the file?") && window.is_focused("Cancel"));
    assert_eq!(window.world.folder.read("mine.csv"), b"precious");
    window.click("Replace");
    assert!(window.world.folder.read("mine.csv").len() > 100);
}

#[test]
fn browsing_without_a_file_dialog_says_what_to_do() {
    let mut window = Window::at_history(records());
    window.choose("Export", "Browse…");
    window.assert_shows(&["This desktop has no file dialog. Type the path instead"]);
}

#[test]
fn a_backup_holds_more_than_is_listed_and_another_computer_imports_it() {
    let mut phone = Window::at_history(records());
    phone.choose("Date filter", "7 days");
    let mut phone = phone.sized(PHONE);
    phone.choose("Files", "Back up");
    export_to(&mut phone, "backup");
    phone.click("Save");
    phone.assert_shows(&["Backed up your history to"]);

    let mut other = Window::at_history([]);
    other.world.folder.write("backup.bin", phone.world.folder.read("backup.bin"));
    other.drop_file("backup.bin");
    other.assert_shows(&["Imported 4 new matches; 0 already there, 0 unreadable."]);
    other.click("All matches and backups");
    other.assert_shows(&["Matches: 4"]);
    other.drop_file("backup.bin");
    other.assert_shows(&["Imported 0 new matches; 4 already there"]);
    assert_eq!(other.world.folder.records(), phone.world.folder.records());
}

#[test]
fn a_backup_never_replaces_the_history_itself() {
    let mut window = Window::at_history(records());
    window.click("Back up");
    export_to(&mut window, "history");
    window.click("Save");
    assert!(window.shows("one of the game's own files") && !window.shows("Replace"));
}

#[test]
fn an_import_that_cannot_be_done_says_why() {
    let mut window = Window::at_history([]);
    window.click("Import a backup");
    window.assert_shows(&["no file dialog", "block-puzzle import"]);
    window.world.folder.write("firmware.BIN", [7; 500]);
    window.drop_file("firmware.BIN");
    assert!(window.shows("firmware.BIN holds no match") && !window.shows("no file dialog"));
    assert!(!window.world.folder.path("history.bin").exists());
}
