//! What a browser asks of the game: where Back leads, and when a new version may take over.

use super::*;

fn depth(window: &Window) -> usize {
    window.harness.state().depth(&window.harness.ctx)
}

fn is_at_rest(window: &Window) -> bool {
    window.harness.state().is_at_rest(&window.harness.ctx)
}

/// Presses Back as often as the game says that it takes, and sees each press take one step.
fn go_back_to_the_menu(window: &mut Window, steps: usize) {
    for left in (1..=steps).rev() {
        assert_eq!(depth(window), left);
        assert!(!is_at_rest(window));
        window.keys(&[Key::BrowserBack]);
    }
    assert!(depth(window) == 0 && window.shows("Instructions"));
}

#[test]
fn back_pauses_a_match_and_then_leaves_it_running_behind_the_menu() {
    let mut window = Window::playing(standard(1));
    go_back_to_the_menu(&mut window, 2);
    assert!(window.played().end().is_none() && !is_at_rest(&window));
}

#[test]
fn back_closes_a_dialog_then_a_match_of_the_history_then_the_history() {
    let mut window = Window::at_history([sample_record(1, 30)]).sized(PHONE);
    window.keys(&[Key::Enter]);
    window.click("Remove…");
    go_back_to_the_menu(&mut window, 4);
    assert!(is_at_rest(&window) && window.recorded().entries.len() == 1);
}

#[test]
fn back_is_not_taken_for_a_keyboard() {
    let mut window = Window::playing(ten(3)).sized(PHONE);
    window.tap(window.board().center());
    window.keys(&[Key::BrowserBack]);
    assert!(window.shows("Or by two taps") && !window.shows("Escape"));
}
