//! Several fingers at once: each acts only on what it landed on, and nothing moves from under one.

use egui::TouchPhase::{End, Move as Slide, Start};

use super::levels::level;
use super::window::{button_event, finger_event};
use super::*;
use crate::falling::{self, Input};

const EDGE: Pos2 = Pos2::new(2.0, 300.0);

impl Window {
    fn centre(&self, label: &str) -> Pos2 {
        self.harness.query_all_by_label(label).last().map_or_else(|| self.rect(label), |exact| exact.rect()).center()
    }

    /// A whole tap by a further finger, while the first stays down.
    fn tap_also(&mut self, at: Pos2, first: Pos2) {
        self.touch_also(7, Start, at, first);
        self.touch_also(7, End, at, first);
        self.settle();
    }
}

#[test]
fn only_the_dragging_fingers_release_acts() {
    let mut window = Window::playing(standard(1)).sized(PHONE);
    let (from, to) = window.drag_points(0, 8.0, 8.0);
    window.touch(Start, from);
    window.touch(Slide, to);
    for stray in [
        EDGE,
        to + vec2(30.0, 0.0),
        window.centre("Piece 2"),
        window.centre("Swap piece 1"),
        window.centre("Rotate piece 1"),
        window.centre("Hint"),
    ] {
        window.tap_also(stray, to);
        assert!(window.actions().is_empty() && window.shows(": fits"), "{stray}");
    }
    window.touch(End, to);
    assert!(matches!(window.actions()[..], [Action::Puzzle(Move::Place { slot: 0, .. })]));
}

#[test]
fn a_held_button_is_not_pressed_by_another_finger() {
    let mut window = Window::playing(standard(1)).sized(TABLET);
    let swap = window.centre("Swap piece 1");
    window.touch(Start, swap);
    for stray in [EDGE, EDGE, swap + vec2(5.0, 0.0)] {
        window.tap_also(stray, swap);
    }
    assert!(window.actions().is_empty());
    window.touch(End, swap);
    assert_eq!(window.actions(), [Action::Puzzle(Move::Swap(0))]);
}

#[test]
fn resting_thumbs_hinder_neither_a_drag_nor_a_button_nor_a_list() {
    let mut window = Window::playing(ten(3)).sized(PHONE);
    window.touch(Start, EDGE);
    window.touch_also(1, Start, window.board().center(), EDGE);
    let (from, to) = window.drag_points(0, 4.0, 1.0);
    for (phase, at) in [(Start, from), (Slide, to), (End, to)] {
        window.touch_also(2, phase, at, EDGE);
    }
    assert_eq!(window.actions().len(), 1);
    for label in ["Pause", "Menu", "New game", "Put it aside"] {
        window.tap_also(window.centre(label), EDGE);
    }

    let before = window.centre("Your own rules");
    for (phase, up) in [(Start, 0.0), (Slide, 20.0), (Slide, 60.0), (Slide, 120.0), (End, 120.0)] {
        window.touch_also(2, phase, before - vec2(0.0, up), EDGE);
    }
    window.settle();
    assert!(window.centre("Your own rules").y < before.y - 90.0);
    // The thumb that has lain on the board is now over a card.
    window.frame([finger_event(1, End, window.centre("Your own rules"))]);
    window.settle();
    window.assert_shows(&["Match code"]);
}

#[test]
fn two_fingers_that_lift_together_never_press_what_the_first_has_put_there() {
    let mut window = Window::at_menu().sized(PHONE);
    let [settings, history] = ["Settings", "History"].map(|label| window.centre(label));
    window.frame([finger_event(0, Start, settings), finger_event(1, Start, history)]);
    window.frame([finger_event(0, End, settings), finger_event(1, End, history)]);
    window.settle();
    window.assert_shows(&["Player name"]);
    assert_eq!(window.harness.state().depth(&window.harness.ctx), 1);
}

#[test]
fn turning_the_phone_puts_a_dragged_piece_back() {
    let mut window = Window::playing(standard(1)).sized(PHONE);
    let (from, to) = window.drag_points(0, 8.0, 8.0);
    window.touch(Start, from);
    window.touch(Slide, to);
    let mut window = window.sized(PHONE.yx());
    window.touch(End, window.board().center());
    assert!(window.actions().is_empty() && !window.shows(": fits"));
}

#[test]
fn a_tapped_piece_is_turned_and_then_lands() {
    let mut window = Window::playing(standard(1)).sized(PHONE);
    for at in [window.drag_points(0, 0.0, 0.0).0, window.centre("Rotate"), window.board().center()] {
        window.tap(at);
    }
    assert!(matches!(
        window.actions()[..],
        [Action::Puzzle(Move::Rotate(0)), Action::Puzzle(Move::Place { slot: 0, .. })]
    ));
}

#[test]
fn a_thumb_slides_from_left_to_right_but_never_onto_a_drop_and_pause_works_meanwhile() {
    let mut window = Window::playing(setup_of(Mode::Falling, 1)).sized(PHONE);
    let [left, right, drop] = ["Move left", "Move right", "Hard drop"].map(|label| window.centre(label));
    for (phase, at) in [(Start, left), (Slide, right), (Slide, drop)] {
        window.touch(phase, at);
    }
    assert_eq!(window.actions(), [Input::Left, Input::Right].map(Action::Falling));
    window.tap_also(window.centre("Pause"), drop);
    window.assert_shows(&["Paused"]);
}

#[test]
fn a_label_that_comes_and_goes_changes_no_button() {
    for (button, is_paused) in [("Hard drop", false), ("Pause", true)] {
        let narrow = Setup::falling(falling::Rules { width: 6, ..falling::Rules::default() }, 1);
        let mut window = Window::playing(narrow).sized(PHONE);
        window.keys(&[Key::ArrowLeft, Key::ArrowLeft, Key::Space, Key::ArrowRight, Key::Space]);
        window.tap(EDGE);
        window.assert_shows(&["+100"]);
        let at = window.centre(button);
        window.touch(Start, at);
        window.wait(3000);
        assert!(!window.shows("+100"));
        window.touch(End, at);
        window.settle();
        assert_eq!(window.shows("Paused"), is_paused, "{button}");
    }
}

#[test]
fn a_notice_moves_nothing_and_goes_by_itself() {
    let mut window = Window::playing(level(6)).sized(PHONE);
    window.solve();
    let before = window.rect("Challenge a friend");
    window.tap(before.center());
    assert!(window.shows("The challenge is copied") && window.rect("Challenge a friend") == before);
    window.frames(40);
    assert!(!window.shows("The challenge is copied"));
}

#[test]
fn a_double_tap_on_a_dialogs_answer_opens_nothing_beneath_it() {
    let mut window = Window::at_history((0..20).map(|id| sample_record(id, 2))).sized(PHONE);
    window.choose("Files", "Export");
    let cancel = window.centre("Cancel");
    for _ in 0..2 {
        window.quick_frame([finger_event(0, Start, cancel)]);
        window.quick_frame([finger_event(0, End, cancel)]);
        window.quick_frame([]);
        window.quick_frame([]);
    }
    window.settle();
    assert!(!window.shows("Cancel") && !window.shows("Final board"));
    window.tap(cancel);
    window.assert_shows(&["Final board"]);
}

#[test]
fn a_tap_that_falls_within_one_frame_seeks_in_a_replay() {
    let mut window = Window::at_history([ten_record(3, "Ada", 9, 1)]);
    window.click("Replay");
    let end = window.rect("Replay position").right_center() - vec2(2.0, 0.0);
    let taps = [
        vec![finger_event(0, Start, end), finger_event(0, End, end)],
        vec![button_event(end, true), button_event(end, false)],
    ];
    for tap in taps {
        window.keys(&[Key::Home]);
        window.assert_shows(&["Score: 0"]);
        window.frame(tap);
        window.settle();
        assert!(!window.shows("Score: 0"));
    }
}

#[test]
fn removing_a_match_on_a_phone_leads_to_the_list_and_says_so() {
    let mut window = Window::at_history((1..=3).map(|id| ten_record(id, "Ada", 3, 1))).sized(PHONE);
    window.keys(&[Key::ArrowDown, Key::Enter]);
    window.choose("Remove…", "Remove it");
    window.assert_shows(&["is removed", "Sort by Date"]);
    assert!(!window.shows("Remove…") && window.recorded().entries.len() == 2);
}

#[test]
fn a_swipe_that_falls_within_one_slow_frame_still_moves_the_list() {
    let mut window = Window::at_menu().sized(PHONE);
    window.tap(window.centre("New game"));
    let from = window.centre("Your own rules");
    let swipe = [(Start, 0.0), (Slide, 60.0), (Slide, 120.0), (End, 120.0)];
    window.frame(swipe.map(|(phase, up)| finger_event(0, phase, from - vec2(0.0, up))));
    window.settle();
    assert!(window.centre("Your own rules").y <= from.y - 120.0);
}
