//! Fingers alone: no hover, no right button and no key.

use egui::{Shape, TouchPhase};

use super::window::finger_event;
use super::*;
use crate::falling::Input;
use crate::ui::look::size;

/// Where the last textured cells of the frame are, which are those of the piece in hand.
fn carried_piece(window: &Window) -> Rect {
    let is_cells = |shape: &&Shape| matches!(shape, Shape::Mesh(mesh) if mesh.texture_id != egui::TextureId::default());
    window.shapes().filter(is_cells).last().unwrap().visual_bounding_rect()
}

fn tap_on(window: &mut Window, label: &str) {
    window.tap(window.harness.get_by_label(label).rect().center());
}

fn swipe(window: &mut Window, from: Pos2, by: Vec2) {
    window.touch(TouchPhase::Start, from);
    for tenth in 1..=10u8 {
        window.touch(TouchPhase::Move, from + by * f32::from(tenth) / 10.0);
    }
    window.touch(TouchPhase::End, from + by);
    window.settle();
}

#[test]
fn the_piece_rides_above_the_finger_and_lands_where_it_is_seen() {
    for size in [PHONE, PHONE.yx()] {
        let mut window = Window::playing(standard(1)).sized(size);
        let (from, _) = window.drag_points(0, 0.0, 0.0);
        let finger = window.board().center();
        window.touch(TouchPhase::Start, from);
        window.touch(TouchPhase::Move, finger);
        window.settle();
        let piece = carried_piece(&window);
        assert!(finger.y - piece.bottom() >= size::TARGET && (piece.center().x - finger.x).abs() < 1.0, "{piece}");

        window.touch(TouchPhase::End, finger);
        let [Action::Puzzle(Move::Place { slot: 0, at })] = window.actions()[..] else { panic!("nothing was placed") };
        let landed = window.board().min + vec2(at.col.into(), at.row.into()) * window.pitch();
        assert!((landed - piece.min).abs().max_elem() <= window.pitch() / 2.0 + 1.0);
    }
}

#[test]
fn a_finger_reaches_the_bottom_row_without_leaving_the_window() {
    for size in [PHONE, PHONE.yx(), vec2(1000.0, 720.0)] {
        for (setup, slot, row) in [(standard(1), 0, 17), (ten(3), 2, 9)] {
            let mut window = Window::playing(setup.clone()).sized(size);
            let (from, to) = window.drag_points(slot, row.into(), 0.0);
            window.touch(TouchPhase::Start, from);
            let is_there = |window: &mut Window, at: Pos2| {
                window.touch(TouchPhase::Move, at);
                window.shows(&format!("Row {}, column 1: fits", row + 1))
            };
            let mut lower = (to.y as u16..size.y as u16).map(|y| Pos2::new(to.x, y.into()));
            let at = lower.find(|&at| is_there(&mut window, at)).unwrap_or_else(|| panic!("{size} {setup:?}"));
            window.touch(TouchPhase::End, at);
            assert_eq!(window.actions(), [placed(slot, row, 0)]);
        }
    }
}

#[test]
fn a_tap_on_a_piece_and_a_tap_on_the_board_place_it_under_the_finger() {
    let mut window = Window::playing(ten(3)).sized(PHONE);
    let (from, to) = window.drag_points(0, 4.0, 6.0);
    window.tap(from);
    assert!(window.actions().is_empty());
    window.tap(to);
    assert_eq!(window.actions(), [placed(0, 4, 6)]);
}

#[test]
fn a_touch_that_the_system_takes_away_costs_nothing() {
    let mut window = Window::playing(standard(1)).sized(PHONE);
    let (from, to) = window.drag_points(0, 8.0, 8.0);
    window.touch(TouchPhase::Start, from);
    window.touch(TouchPhase::Move, to);
    window.touch(TouchPhase::Cancel, to);
    window.tap(to);
    assert!(window.actions().is_empty());
}

#[test]
fn a_whole_match_is_played_by_taps() {
    let mut window = Window::at_menu().sized(PHONE);
    tap_on(&mut window, "Play Standard");
    for (piece, button) in [("Piece 1", "Rotate piece 1, −1"), ("Piece 2", "Swap piece 2, −5")] {
        window.tap(window.rect(piece).center());
        tap_on(&mut window, button);
    }
    for label in ["Undo", "Undo the move", "Redo", "Hint"] {
        tap_on(&mut window, label);
    }
    window.assert_shows(&["Score: −6", "on the outline"]);
    for label in [
        "Pause",
        "Finish match",
        "Finish now",
        "More",
        "Replay",
        "Step back (Left)",
        "Back",
        "Menu",
        "History",
        "All matches and backups",
    ] {
        tap_on(&mut window, label);
    }
    tap_on(&mut window, "Standard");
    window.assert_shows(&["Final board", "Play this deal again"]);
}

#[test]
fn lists_scroll_under_a_finger_and_nothing_on_the_way_is_pressed() {
    let records = (0..30).map(|id| sample_record(id, 2));
    let mut window = Window::open(World::with_history(records), None).sized(PHONE);
    for (page, start) in [
        ("New game", "More: Duration in seconds"),
        ("Settings", "Texture: wood"),
        ("Instructions", "Picture: Pick a line"),
    ] {
        tap_on(&mut window, page);
        let before = window.rect(start);
        swipe(&mut window, before.center(), vec2(0.0, -120.0));
        assert!(window.rect(start).top() < before.top() - 100.0, "{page}");
        tap_on(&mut window, "Back");
    }
    assert_eq!(window.harness.state().settings, crate::store::settings::Settings::default());

    window.open_all_matches();
    let standards =
        |window: &Window| window.harness.get_all_by_label("Standard").map(|node| node.rect()).collect::<Vec<_>>();
    let before = standards(&window);
    swipe(&mut window, Pos2::new(180.0, 500.0), vec2(0.0, -200.0));
    assert!(standards(&window) != before && !window.shows("Final board"));
}

#[test]
fn falling_blocks_are_steered_by_two_thumbs_at_once() {
    let mut window = Window::playing(setup_of(Mode::Falling, 1)).sized(PHONE);
    let [left, turn] = ["Move left", "Turn clockwise"].map(|label| window.rect(label).center());
    window.touch(TouchPhase::Start, left);
    window.frame([finger_event(1, TouchPhase::Start, turn)]);
    window.frame([finger_event(1, TouchPhase::End, turn)]);
    window.wait(180);
    window.touch(TouchPhase::End, left);
    window.wait(300);
    tap_on(&mut window, "Hard drop");
    assert_eq!(window.actions(), [Input::Left, Input::Clockwise, Input::Left, Input::Drop].map(Action::Falling));
}

#[test]
fn falling_blocks_are_steered_on_the_field_itself() {
    use Input::*;
    let mut window = Window::playing(setup_of(Mode::Falling, 1)).sized(PHONE);
    let from = Pos2::new(180.0, 250.0);
    let mut inputs_of = |ways: &[Vec2], wait: usize| {
        let before = window.actions().len();
        window.quick_frame([finger_event(0, TouchPhase::Start, from)]);
        window.frames(wait);
        let moves = ways.iter().map(|&way| finger_event(0, TouchPhase::Move, from + way));
        window.quick_frame(moves.chain([finger_event(0, TouchPhase::End, from + ways[ways.len() - 1])]));
        let inputs = window.actions().split_off(before).into_iter();
        inputs
            .map(|action| if let Action::Falling(input) = action { input } else { panic!("{action:?}") })
            .collect::<Vec<_>>()
    };
    assert_eq!(inputs_of(&[vec2(-50.0, 5.0), vec2(-20.0, 5.0)], 0), [Left, Left, Right]);
    assert_eq!(inputs_of(&[vec2(3.0, 3.0)], 0), [Clockwise]);
    assert_eq!(inputs_of(&[vec2(0.0, -70.0)], 0), [Hold]);
    assert_eq!(inputs_of(&[vec2(0.0, 70.0)], 2), [Down, Down, Down], "a slow drag drops nothing");
    assert_eq!(inputs_of(&[vec2(12.0, 35.0), vec2(25.0, 70.0)], 0), [Down, Down, Down, Drop]);
}

#[test]
fn on_its_side_a_phone_has_buttons_for_each_thumb_and_names_no_keys() {
    let mut window = Window::at_menu().sized(PHONE.yx());
    tap_on(&mut window, "Falling");
    tap_on(&mut window, "Play Falling");
    let field = window.harness.get_by_label_contains("Field.").rect();
    assert!(window.rect("Move right").right() < field.left() && field.right() < window.rect("Hard drop").left());
    assert!(window.rect("Move left").size().min_elem() >= size::TARGET);
    tap_on(&mut window, "Pause");
    assert!(window.shows("Flick down") && !window.shows("F11"));
}

#[test]
fn a_piece_that_was_tapped_and_then_turned_is_dragged_like_any_other() {
    let actions = [false, true].map(|is_tapped_first| {
        let mut window = Window::playing(standard(1)).sized(TABLET);
        let (from, to) = window.drag_points(1, 8.0, 8.0);
        if is_tapped_first {
            window.tap(from);
        }
        tap_on(&mut window, "Rotate piece 2, −1");
        swipe(&mut window, from, to - from);
        window.actions()
    });
    assert!(actions[0].len() == 2 && actions[0] == actions[1], "{actions:?}");
}
