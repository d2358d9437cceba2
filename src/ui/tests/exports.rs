//! Saving the listed matches to a file.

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
    window.choose("Date filter", "Last 7 days");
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
