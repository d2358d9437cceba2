//! A binding is a place on the keyboard, whatever the layout and the modifiers.

use super::*;
use crate::ui::Inbox;

/// The key at `place` goes down or up, and the layout calls it `typed`.
fn stroke(place: Key, typed: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key: typed, physical_key: Some(place), pressed, repeat: false, modifiers }
}

fn tap(window: &mut Window, place: Key, typed: Key, modifiers: Modifiers) {
    window.send(stroke(place, typed, true, modifiers));
    window.send(stroke(place, typed, false, modifiers));
}

fn with_keys(keys: &str) -> Window {
    Window::playing_in(World::with_settings(&format!("[keys]\n{keys}")), usual())
}

#[test]
fn a_key_that_is_released_under_another_name_works_again_and_works_with_shift() {
    for spelling in ["Slash", "KeySlash"] {
        let mut window = with_keys(&format!("drop = '{spelling}'\nhold = 'C'"));
        window.send(stroke(Key::Slash, Key::Slash, true, Modifiers::NONE));
        window.send(stroke(Key::Slash, Key::Questionmark, true, Modifiers::SHIFT));
        window.send(stroke(Key::Slash, Key::Questionmark, false, Modifiers::SHIFT));
        assert_eq!(inputs(&window), [Drop], "the system's repeat is no press, under any name");
        tap(&mut window, Key::Slash, Key::Slash, Modifiers::NONE);
        tap(&mut window, Key::Slash, Key::Questionmark, Modifiers::SHIFT);
        assert_eq!(inputs(&window), [Drop; 3]);
    }
}

#[test]
fn shift_does_not_turn_one_bound_sign_into_another() {
    // On a German keyboard, the semicolon is the comma with Shift.
    let mut window = with_keys("left = 'Comma'\nright = 'Semicolon'");
    tap(&mut window, Key::Comma, Key::Semicolon, Modifiers::SHIFT);
    assert_eq!(inputs(&window), [Left]);
}

#[test]
fn keys_work_with_any_modifier_down_and_a_bound_q_does_not_quit() {
    let mut window = Window::playing(usual());
    for modifiers in [Modifiers::CTRL | Modifiers::COMMAND, Modifiers::SHIFT, Modifiers::ALT] {
        tap(&mut window, Key::X, Key::X, modifiers);
        // A French keyboard has Q there.
        window.frame([stroke(Key::A, Key::Q, true, modifiers)]);
        let commands = &window.harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
        assert!(!commands.contains(&egui::ViewportCommand::Close));
        window.send(stroke(Key::A, Key::Q, false, modifiers));
    }
    assert_eq!(inputs(&window), [[Clockwise, Flip]; 3].concat());
}

#[test]
fn letting_go_of_ctrl_in_a_browser_lets_go_of_nothing_else() {
    let mut window = Window::playing(usual());
    window.send(stroke(Key::ArrowLeft, Key::ArrowLeft, true, Modifiers::CTRL));
    window
        .frame([stroke(Key::ControlLeft, Key::ControlLeft, false, Modifiers::NONE), key_event(Key::ArrowLeft, false)]);
    window.wait(200);
    assert_eq!(inputs(&window), [Left; 3]);
}

#[test]
fn on_workman_m_holds_and_does_not_mute_and_elsewhere_it_mutes() {
    let mut window = Window::playing(usual());
    tap(&mut window, Key::C, Key::M, Modifiers::NONE);
    assert!(inputs(&window) == [Hold] && !window.harness.state().settings.muted);
    tap(&mut window, Key::M, Key::M, Modifiers::NONE);
    assert!(inputs(&window) == [Hold] && window.harness.state().settings.muted);
}

#[test]
fn a_letter_in_an_earlier_releases_file_is_still_the_key_that_says_it() {
    // On a French keyboard, Q is at the place that the half turn has by default.
    let mut window = with_keys("left = 'Q'\nccw = 'Z'");
    for (place, typed) in [(Key::A, Key::Q), (Key::W, Key::Z), (Key::Z, Key::W), (Key::Num6, Key::ArrowRight)] {
        tap(&mut window, place, typed, Modifiers::NONE);
    }
    assert_eq!(inputs(&window), [Left, Anticlockwise, Right]);
}

#[test]
fn keys_are_shown_by_their_labels_as_reported_or_as_typed_and_those_are_remembered() {
    let mut window = Window::playing(usual());
    window.assert_shows(&["Turn anticlockwise: Z", "Turn 180°: A"]);
    Inbox::post(&window.harness.ctx, |inbox| inbox.keyboard_layout = vec![(Key::Z, 'w'), (Key::X, 'ч'), (Key::C, 'm')]);
    window.frame([stroke(Key::A, Key::A, true, Modifiers::NONE), Event::Text("ö".into())]);
    window.keys(&[Key::P]);
    assert!(window.shows("Full screen: F11") && !window.shows("M, F11"));
    let window = Window::playing_in(window.kill(), usual());
    window.assert_shows(&["Turn anticlockwise: W", "Turn 180°: Ö", "Turn clockwise: Up or X", "Hold: M or Shift"]);
}

#[test]
fn a_rebound_key_keeps_its_place_under_another_layout_and_one_in_use_is_swapped() {
    let mut window = Window::at_menu();
    window.choose("Settings", "Section: Keys");
    window.click("Hard drop, first key: Space");
    window.keys(&[Key::Tab]);
    window.assert_shows(&["\"Tab\" cannot be bound"]);
    window.click("Hard drop, first key: Space");
    window.keys(&[Key::Z]);
    window.assert_shows(&["Hard drop, first key: Z", "\"Turn anticlockwise\" now has: Space"]);
    window.click("Hold, second key: Shift");
    tap(&mut window, Key::ControlLeft, Key::ControlLeft, Modifiers::NONE);
    window.assert_shows(&["Hold, second key: Ctrl"]);
    window.click("Remove X from Turn clockwise");
    window.keys(&[Key::Escape]);

    let mut window = Window::playing_in(window.kill(), usual());
    window.keys(&[Key::Space, Key::X, Key::ControlRight]);
    tap(&mut window, Key::Z, Key::Semicolon, Modifiers::NONE);
    assert_eq!(inputs(&window), [Anticlockwise, Hold, Drop]);
}

#[test]
fn the_field_beside_the_settings_follows_them_at_once_and_records_nothing() {
    let mut window = Window::at_menu();
    window.choose("Settings", "Section: Falling");
    window.keys(&[Key::X]);
    window.choose("Key repeat rate (ARR): Instant", "Key repeat delay (DAS): 83");
    window.click("For trying the keys. Field. T piece in column 4. Next: I, O, J, Z, S. Hold: empty.");
    hold_down(&mut window, Key::ArrowLeft);
    window.wait(82);
    window.assert_shows(&["T piece in column 3"]);
    window.wait(1);
    window.assert_shows(&["T piece in column 1"]);
    window.keys(&[Key::Space; 40]);
    window.keys(&[Key::Escape]);
    assert!(window.shows("Soft drop speed") && window.next_frame() > Duration::from_secs(1));
    window.keys(&[Key::Escape]);
    assert!(window.shows("Play Standard") && window.recorded().entries.is_empty());
}

#[test]
fn on_a_phone_the_field_for_trying_has_the_screen_and_buttons() {
    let mut window = Window::at_menu().sized(PHONE);
    window.choose("Settings", "Section: Falling");
    window.tap(window.rect("Try it").center());
    window.frames(3);
    window.tap(window.rect("Move right").center());
    window.assert_shows(&["T piece in column 5"]);
    window.click("Back");
    window.assert_shows(&["Soft drop speed"]);
}
