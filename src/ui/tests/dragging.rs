//! Moving pieces by mouse and keyboard. Seed 1 deals `#.#/#../###`, `#.#/..#/#.#` and `..#/.#./#.#`.

use super::window::button_event;
use super::*;

#[test]
fn a_drag_keeps_its_grab_point() {
    for grab in [vec2(0.0, 0.0), vec2(-1.2, -1.2), vec2(1.3, 0.9)] {
        let mut window = Window::playing(standard(1));
        let (from, to) = window.drag_points(0, 5.0, 7.0);
        let tray_pitch = window.rect("Piece 1").size().min_elem() / 3.9;
        window.press(from + grab * tray_pitch);
        window.release(to + grab * window.pitch());
        assert_eq!(window.actions(), [placed(0, 5, 7)]);
    }
}

#[test]
fn a_near_miss_snaps_and_lands_where_the_ghost_showed() {
    let mut window = Window::playing(standard(1));
    let (from, to) = window.drag_points(0, -0.9, 4.3);
    window.press(from);
    window.send(Event::PointerMoved(to));
    window.assert_shows(&["Row 1, column 5: fits"]);
    // The release comes a little further on, nearer to the next column, with no frame in between.
    window.send(button_event(to + vec2(0.3, 0.9) * window.pitch(), false));
    assert_eq!(window.actions(), [placed(0, 0, 4)]);
    assert_eq!(window.sounds(), [Cue::Touch, Cue::Place]);
}

#[test]
fn every_way_of_cancelling_a_drag_costs_nothing() {
    let cancels: [fn(&mut Window); 3] =
        [|window| window.keys(&[Key::Escape]), |window| window.keys(&[Key::P, Key::P]), Window::lose_focus];
    for cancel in cancels {
        let mut window = Window::playing(standard(1));
        let (from, to) = window.drag_points(0, 5.0, 5.0);
        window.press(from);
        window.send(Event::PointerMoved(to));
        cancel(&mut window);
        window.release(to);
        assert_eq!((window.actions(), window.played().game().score()), (vec![], 0));
    }
}

#[test]
fn a_drag_goes_on_past_the_edge_of_the_window_and_back() {
    let mut window = Window::playing(standard(1));
    let (from, to) = window.drag_points(0, 5.0, 5.0);
    window.press(from);
    window.send(Event::PointerMoved(Pos2::new(1200.0, 300.0)));
    window.send(Event::PointerGone);
    window.release(to);
    assert_eq!(window.actions(), [placed(0, 5, 5)]);
}

#[test]
fn a_drop_that_does_not_fit_is_refused_in_words_and_sound() {
    let mut window = Window::playing(standard(1));
    window.drag(0, -2, 5);
    assert!(window.actions().is_empty() && window.shows("It does not fit there."));
    assert_eq!(window.sounds().last(), Some(&Cue::Refuse));
    let (from, _) = window.drag_points(0, 0.0, 0.0);
    window.press(from);
    window.release(Pos2::new(-500.0, 9000.0));
    assert!(window.actions().is_empty() && window.shows("Press a piece's number"));
}

#[test]
fn click_then_click_places_even_after_a_long_press() {
    let mut window = Window::playing(standard(1));
    let (from, to) = window.drag_points(1, 9.0, 2.0);
    window.press(from);
    window.frames(20);
    window.release(from);
    window.press(to);
    window.release(to);
    assert_eq!(window.actions(), [placed(1, 9, 2)]);
}

#[test]
fn a_piece_picked_by_its_key_is_placed_by_a_click() {
    let mut window = Window::playing(ten(3));
    window.keys(&[Key::Num3]);
    let middle_of_a_cell = window.board().min + vec2(7.5, 1.5) * window.pitch();
    window.press(middle_of_a_cell);
    window.release(middle_of_a_cell);
    assert_eq!(window.actions(), [placed(2, 1, 7)]);
}

#[test]
fn right_click_and_r_rotate_in_mid_drag() {
    let mut window = Window::playing(standard(1));
    let (from, pos) = window.drag_points(2, 3.0, 3.0);
    window.press(from);
    window.send(Event::PointerMoved(pos));
    for pressed in [true, false] {
        window.send(Event::PointerButton {
            pos,
            button: PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.keys(&[Key::R]);
    window.release(pos);
    let rotate = Action::Puzzle(Move::Rotate(2));
    assert_eq!(window.actions(), [rotate, rotate, placed(2, 3, 3)]);
    window.assert_shows(&["Score: −2"]);
}

#[test]
fn hovering_rotate_previews_for_free_and_the_buttons_show_their_price() {
    let mut window = Window::playing(standard(1));
    window.send(Event::PointerMoved(window.rect("Rotate piece 1, −1").center()));
    assert!(window.shows("3× for −3") && window.actions().is_empty());
    window.click("Rotate piece 1, −1");
    window.click("Swap piece 3, −5");
    window.assert_shows(&["Score: −6"]);
}

#[test]
fn rotate_is_disabled_where_a_turn_changes_nothing() {
    // The third piece of this deal is the full square.
    let mut window = Window::playing(Setup::standard(Options { connected: true, ..Options::default().warm_up() }, 2));
    assert!(window.harness.get_by_label("Rotate piece 3, −1").accesskit_node().is_disabled());
    window.keys(&[Key::Num3, Key::R]);
    assert!(window.actions().is_empty() && window.shows("Turning this piece changes nothing."));
}

#[test]
fn the_keyboard_alone_plays_and_the_board_says_what_would_happen() {
    let mut window = Window::playing(ten(3));
    window.keys(&[Key::Num1, Key::ArrowLeft]);
    window.key_with(Modifiers::SHIFT, Key::ArrowUp);
    window.keys(&[Key::ArrowUp, Key::Enter, Key::Num2]);
    window.assert_shows(&["Row 1, column 4: does not fit. Piece 2: block; block"]);
    window.keys(&[Key::Space]);
    window.assert_shows(&["The piece would cover a filled cell."]);
    window.keys(&[Key::S]);
    window.assert_shows(&["Pieces cannot be swapped in this mode."]);
    window.keys(&[Key::ArrowRight, Key::Space]);
    assert_eq!(window.actions(), [placed(0, 0, 3), placed(1, 0, 4)]);
}

#[test]
fn the_keypad_without_num_lock_moves_the_piece_and_picks_no_slot() {
    let mut window = Window::playing(ten(3));
    window.keys(&[Key::Num1]);
    for (key, place) in [(Key::ArrowDown, Key::Num2), (Key::ArrowLeft, Key::Num4), (Key::PageDown, Key::Num3)] {
        for pressed in [true, false] {
            window.send(Event::Key {
                key,
                physical_key: Some(place),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
    }
    window.keys(&[Key::Enter]);
    assert_eq!(window.actions(), [placed(0, 5, 3)]);
}
