//! What must hold on every screen, at the smallest size.

use std::collections::HashSet;

use super::*;
use crate::play::tests::{sample_record, sample_setups};

/// Opens each screen in turn, with the largest tray and the longest numbers, and hands it to `check`.
fn on_every_screen(mut check: impl FnMut(&mut Window, &str)) {
    let mut window = Window::open(folder_with((0..5).map(|id| sample_record(id, 30))), None);
    let tour = [
        "New game",
        "Back",
        "Instructions",
        "Mode: Boxes",
        "Mode: Falling",
        "Back",
        "Settings",
        "Section: Look and sound",
    ];
    for label in tour.into_iter().chain([
        "Section: Falling",
        "Section: Keys",
        "Restore defaults",
        "Cancel",
        "Back",
        "History",
        "Review",
    ]) {
        window.click(label);
        match label {
            "History" => window.until_shown("Final board"),
            "Review" => window.until_shown("Costliest"),
            _ => {}
        }
        check(&mut window, label);
    }
    for setup in sample_setups() {
        let mut window = Window::playing(setup);
        window.keys(&[Key::ArrowLeft, Key::Space]);
        // A running game of falling blocks keeps the keyboard to itself.
        if window.played().game().puzzle().is_some() {
            check(&mut window, "play");
        }
        for label in ["Pause", "Finish match"] {
            window.click(label);
            check(&mut window, label);
        }
    }
}

fn controls(window: &Window) -> Vec<(String, egui::accesskit::NodeId)> {
    let roles = [Role::Button, Role::RadioButton, Role::TextInput, Role::Slider, Role::ComboBox];
    let dialog = window.harness.query_by_role(Role::Dialog);
    let nodes = dialog.unwrap_or(window.harness.root()).children_recursive().map(|node| node.accesskit_node());
    let nodes = nodes.filter(|node| roles.contains(&node.role()) && !node.is_disabled());
    nodes.map(|node| (node.label().unwrap_or_default(), node.locate().0)).collect()
}

#[test]
fn every_control_has_a_name_and_is_reached_by_tab() {
    on_every_screen(|window, screen| {
        let (controls, mut reached) = (controls(window), HashSet::new());
        for _ in 0..controls.len() + 4 {
            window.harness.key_press(Key::Tab);
            window.harness.run_steps(2);
            reached.extend(window.harness.ctx.memory(|memory| memory.focused()).map(|id| id.accesskit_id()));
        }
        assert!(controls.len() >= 2, "{screen}");
        assert_eq!(window.harness.root().accesskit_node().label().as_deref(), Some("Block Puzzle"));
        for (name, id) in controls {
            assert!(!name.is_empty() && reached.contains(&id), "{screen}: {name:?}");
        }
    });
}

#[test]
fn no_text_is_clipped_and_none_overlaps() {
    on_every_screen(|window, screen| {
        window.send(Event::PointerGone);
        window.harness.run_steps(5);
        let mut texts: Vec<(&str, Rect)> = Vec::new();
        for clipped in &window.harness.output().shapes {
            let egui::Shape::Text(text) = &clipped.shape else { continue };
            let (words, rect) = (text.galley.text(), text.visual_bounding_rect());
            let room = clipped.clip_rect.intersect(Rect::from_min_size(Pos2::ZERO, SIZE)).expand(1.0);
            // The table scrolls, and lists are cut short with an ellipsis on purpose.
            assert!(!rect.is_positive() || room.contains_rect(rect), "{screen}: {words:?} at {rect} is outside {room}");
            assert!(!text.galley.elided || screen == "History", "{screen}: {words:?} is cut short");
            let hit = texts
                .iter()
                .find(|other| other.0 != words && other.1.shrink(0.5).intersects(rect) && rect.is_positive());
            assert!(hit.is_none() || window.shows("Restore the defaults?"), "{screen}: {words:?} overlaps {hit:?}");
            texts.push((words, rect));
        }
        assert!(texts.len() > 5);
    });
}

#[test]
fn a_list_is_opened_moved_through_and_chosen_from_by_keyboard() {
    let mut window = Window::open(folder_with((0..5).map(|id| sample_record(id, 5))), None);
    window.click("History");
    window.harness.get_by_label("Mode filter").focus();
    window.settle();
    window.keys(&[Key::Enter, Key::Escape]);
    assert!(window.shows("Matches 5"), "Escape closes the list, not the screen");
    window.harness.get_by_label("Mode filter").focus();
    window.settle();
    window.keys(&[Key::Enter, Key::ArrowDown, Key::Enter]);
    assert!(window.shows("Matches 2") && window.harness.get_by_label("Mode filter").is_focused());
}
