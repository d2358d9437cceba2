//! No slip costs the player anything: a held key, a late click, a dialog over a running clock.

use super::window::button_event;
use super::*;

#[test]
fn every_question_stops_the_clock_hides_the_board_and_focuses_the_harmless_answer() {
    let questions: [fn(&mut Window); 5] = [
        |window| window.keys(&[Key::H]),
        |window| window.click("Undo"),
        |window| window.key_with(Modifiers::COMMAND, Key::Z),
        |window| window.choose("Pause", "Finish match"),
        |window| window.choose("Pause", "Restart"),
    ];
    for ask in questions {
        let mut window = Window::playing(standard(1));
        window.drag(0, 0, 0);
        window.wait(1000);
        ask(&mut window);
        window.wait(5000);
        assert!(window.is_focused("Cancel") && !window.shows("Piece 1"));
        window.keys(&[Key::Enter]);
        let played = window.played();
        assert_eq!((played.elapsed_ms(), played.end(), window.actions()), (1000, None, vec![placed(0, 0, 0)]));
        assert!(!played.is_assisted() && !window.shows("Cancel"));
    }
}

#[test]
fn a_held_key_is_one_press() {
    for key in [Key::Enter, Key::Space] {
        let mut window = Window::playing(standard(1));
        window.focus("Swap piece 1, −5");
        window.hold(key);
        assert_eq!(window.played().game().score(), -5);
        window.focus("Hint");
        window.hold(key);
        assert!(window.shows("Use a hint?") && !window.played().is_assisted());
    }
    let mut window = Window::playing(standard(1));
    window.keys(&[Key::Num1]);
    window.hold(Key::S);
    window.hold(Key::R);
    window.hold(Key::Escape);
    assert!(window.played().game().score() == -6 && !window.shows("Paused"));
}

#[test]
fn the_key_that_resumes_a_match_leaves_the_focus_on_the_board() {
    let mut window = Window::playing(standard(1));
    window.keys(&[Key::P, Key::Enter, Key::Enter]);
    assert!(window.harness.get_by_role(Role::Canvas).is_focused() && window.actions().is_empty());
}

#[test]
fn input_meant_for_the_match_never_acts_on_the_result() {
    let mut window = Window::playing(short());
    window.wait(12_000);
    let again = window.rect("Play again").center();
    window.tap(again);
    window.keys(&[Key::Enter, Key::Space, Key::Escape]);
    window.key_with(Modifiers::COMMAND, Key::Z);
    window.assert_shows(&["Time is up"]);

    // Nor does a press that is let go of only later.
    window.frame([Event::PointerMoved(again), button_event(again, true)]);
    window.sleep(Duration::from_secs(1));
    window.send(button_event(again, false));
    window.assert_shows(&["Time is up"]);
    window.tap(again);
    window.assert_shows(&["Get ready"]);
}

#[test]
fn the_second_half_of_a_double_click_does_not_press_what_the_first_put_there() {
    // The tray of Standard comes up where Play again was.
    let cases = [(PHONE, "Piece 1"), (vec2(412.0, 915.0), "Piece 2"), (vec2(412.0, 915.0), "Piece 3")];
    for (size, target) in cases {
        let mut window = Window::playing(standard(1)).sized(size);
        let place = window.rect(target);
        window.finish();
        let overlap = place.intersect(window.rect("Play again"));
        assert!(overlap.is_positive(), "{target} at {place}, {overlap}");
        let at = overlap.center();
        let click = [Event::PointerMoved(at), button_event(at, true), button_event(at, false)];
        window.frame(click.clone());
        for _ in 0..4 {
            window.quick_frame([]);
        }
        window.quick_frame(click.clone());
        window.settle();
        assert!(window.actions().is_empty() && window.shows("Get ready"), "{target}");
        window.frame(click);
        window.settle();
        assert!(!window.shows("Get ready"), "a later click counts on {target}");
    }
}

#[test]
fn both_halves_of_a_double_click_count_on_a_button_that_stays() {
    let mut window = Window::playing(standard(1));
    let at = window.rect("Rotate piece 1").center();
    for _ in 0..2 {
        window.quick_frame([Event::PointerMoved(at), button_event(at, true), button_event(at, false)]);
    }
    assert_eq!(window.played().game().score(), -2);
}

#[test]
fn a_moment_without_the_focus_holds_the_clock_and_keeps_the_drag() {
    let mut window = Window::playing(standard(1));
    window.send(Event::WindowFocused(true));
    let (from, to) = window.drag_points(0, 5.0, 5.0);
    window.press(from);
    window.send(Event::WindowFocused(false));
    window.wait(200);
    window.send(Event::WindowFocused(true));
    window.wait(1000);
    window.release(to);
    assert_eq!((window.actions(), window.played().elapsed_ms()), (vec![placed(0, 5, 5)], 1000));
}

#[test]
fn a_task_that_dies_is_reported_and_can_be_tried_again() {
    let mut window = Window::at_history([ten_record(1, "Ada", 6, 1)]);
    window.click("Replay");
    window.harness.get_by_label("Review").click();
    window.frames(3);
    window.assert_shows(&["The coach is thinking"]);
    // A panic unwinds, and drops the work half done.
    window.world.work.take();
    window.settle();
    window.assert_shows(&["in the background has failed"]);
    window.click("Review");
    window.assert_shows(&["Accuracy"]);
}
