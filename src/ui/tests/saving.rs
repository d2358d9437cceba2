use std::fs;

use super::*;
use crate::play::tests::{sample_record, sample_setups};

#[test]
fn a_killed_match_of_any_mode_is_offered_paused_and_recorded_once() {
    for setup in sample_setups() {
        let mut window = Window::playing(setup);
        window.keys(&[Key::ArrowLeft, Key::Space]);
        window.wait(2000);
        window.keys(&[Key::P]);
        let before = window.played().clone();
        assert!(!before.log().is_empty());

        let mut window = window.restart();
        window.click("Instructions");
        assert!(!window.shows("A match is running"), "an offered match does not lock the menu");
        window.click("Back");
        window.click("Resume");
        window.wait(3000);
        assert!(window.shows("Paused") && *window.played() == before);
        window.click("Resume");
        window.wait(1000);
        window.finish();

        let window = window.restart();
        let played: Vec<_> = window.recorded().entries.iter().map(|entry| entry.summary.played_ms).collect();
        assert!(!window.shows("Unfinished match") && played == [3000]);
    }
}

#[test]
fn closing_saves_the_clock_to_the_millisecond() {
    let mut window = Window::playing(standard(1));
    window.wait(1234);
    assert!(window.close());
    let mut window = window.restart();
    window.click("Finish it");
    assert_eq!(window.recorded().entries[0].summary.played_ms, 1234);
}

#[test]
fn a_held_lock_is_told_retried_and_warned_of_before_quitting() {
    let mut window = Window::playing(standard(1));
    let holder = fs::File::create(window.folder.path().join("history.bin")).unwrap();
    holder.lock().unwrap();
    window.finish();
    window.until_shown("The result is not saved yet");
    assert!(!window.close() && window.shows("Quit anyway"));
    window.click("Stay");
    window.click("Play again");
    drop(holder);
    window.until(|window| !window.shows("not saved yet"));
    assert_eq!(window.recorded().entries.len(), 1);
    assert!(window.close());
}

#[test]
fn a_result_that_was_never_written_is_recorded_at_the_next_start() {
    let mut window = Window::playing(standard(1));
    fs::create_dir(window.folder.path().join("history.bin")).unwrap();
    window.finish();
    let mut window = window.restart();
    assert!(window.shows("Past matches cannot be shown") && !window.shows("Unfinished match"));
    fs::remove_dir(window.folder.path().join("history.bin")).unwrap();
    window.settle();
    assert_eq!(window.recorded().entries.len(), 1);
}

#[test]
fn damage_is_told_once_and_a_bad_save_blocks_nothing() {
    let folder = folder_with([sample_record(0, 5)]);
    let path = folder.path().join("history.bin");
    fs::write(&path, [&[0; 7], &fs::read(&path).unwrap()[..]].concat()).unwrap();
    fs::write(folder.path().join("unfinished-7.bin"), "junk").unwrap();
    let mut window = Window::open(folder, None);
    assert!(window.shows("7 bytes skipped") && window.shows("set aside"));
    window.click("Dismiss");
    window.click("Play Standard");
    window.finish();
    window.until(|window| window.harness.state().records.history.as_ref().unwrap().entries.len() == 2);
    assert!(!window.shows("skipped") && !window.restart().shows("skipped"));
}
