//! The keyboard and screen readers, on every screen.

use std::collections::HashSet;

use super::tour::{controls, on_every_screen};
use super::*;

#[test]
fn every_control_has_a_name_and_is_reached_by_tab() {
    on_every_screen(vec2(1000.0, 720.0), &mut |window, screen| {
        // A running game of falling blocks keeps the keyboard to itself.
        if window.shows("Field. ") && !window.shows("For trying") {
            return;
        }
        let nodes = controls(window).into_iter().map(|node| node.accesskit_node()).filter(|node| !node.is_disabled());
        let wanted: Vec<_> = nodes.map(|node| (node.label().unwrap_or_default(), node.locate().0)).collect();
        let mut reached = HashSet::new();
        for _ in 0..wanted.len() + 4 {
            window.frame([true, false].map(|pressed| window::key_event(Key::Tab, pressed)));
            reached.extend(window.harness.ctx.memory(|memory| memory.focused()).map(|id| id.accesskit_id()));
        }
        assert!(!wanted.is_empty(), "{screen}");
        assert_eq!(window.harness.root().accesskit_node().label().as_deref(), Some("Block Puzzle"));
        for (name, id) in wanted {
            assert!(!name.is_empty() && reached.contains(&id), "{screen}: {name:?}");
        }
    });
}

#[test]
fn a_list_is_opened_moved_through_and_chosen_from_by_keyboard() {
    let mut window = Window::at_history((0..5).map(|id| sample_record(id, 5)));
    window.focus("Mode filter");
    window.keys(&[Key::Enter, Key::Escape]);
    assert!(window.shows("Matches: 5"), "Escape closes the list, not the screen");
    window.focus("Mode filter");
    window.keys(&[Key::Enter, Key::ArrowDown, Key::Enter]);
    assert!(window.shows("Matches: 2") && window.is_focused("Mode filter"));
}

#[test]
fn shortcuts_are_named_with_cmd_on_a_mac() {
    let mut window = Window::playing(standard(1));
    window.keys(&[Key::P]);
    window.assert_shows(&["Undo: Ctrl+Z"]);
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.settle();
    window.assert_shows(&["Undo: Cmd+Z"]);
}
