use super::*;
use crate::play::{End, Mode, Origin, code};

fn ten(seed: u32) -> Setup {
    crate::play::tests::setup_of(crate::play::Mode::Ten, seed)
}

fn short() -> Setup {
    Setup::standard(Options { duration_seconds: 12, ..Options::default() }, 1)
}

#[test]
fn the_first_launch_is_one_click_from_playing_and_the_picker_remembers() {
    let mut window = Window::at_menu();
    window.click("Play Standard");
    assert!(window.shows("Time left 5:00"));
    window.finish();
    window.click("Menu");
    window.click("New game");
    window.click("Boxes");
    assert_eq!(window.played().setup().mode, Mode::Boxes);
    assert!(window.restart().shows("Play Boxes"));
}

#[test]
fn pausing_losing_focus_and_sleeping_all_hide_the_board_and_stop_the_clock() {
    let pauses: [fn(&mut Window); 4] = [
        |window| window.keys(&[Key::P]),
        |window| window.click("Pause"),
        Window::lose_focus,
        |window| {
            window.clock.set(Duration::from_secs(3600));
            window.settle();
        },
    ];
    for pause in pauses {
        let mut window = Window::playing(standard(1));
        window.wait(2500);
        pause(&mut window);
        window.wait(3000);
        assert!(
            window.shows("Paused")
                && window.shows("Rotate: Right-click or R")
                && !window.shows("Board")
                && !window.shows("Piece 1")
        );
        window.keys(&[Key::Enter]);
        window.wait(500);
        assert_eq!((window.played().elapsed_ms(), window.actions()), (3000, vec![]));
    }
}

#[test]
fn a_window_that_never_had_the_focus_keeps_playing() {
    let mut window = Window::playing(standard(1));
    window.send(Event::WindowFocused(false));
    assert!(!window.shows("Paused"));
}

#[test]
fn time_runs_out_after_a_warning_and_the_result_is_written_once() {
    let mut window = Window::playing(short());
    window.wait(2000);
    assert!(window.shows("Hurry! 0:10"));
    window.wait(20_000);
    assert!(window.shows("Time is up: 0") && window.shows("Final board"));
    assert_eq!(*window.sounds.borrow(), [vec![Cue::Tick; 10], vec![Cue::End]].concat());
    let history = window.recorded();
    assert_eq!((history.entries.len(), history.entries[0].summary.played_ms), (1, 12_000));
    assert_eq!(
        std::fs::read(window.folder.path().join("history.bin"))
            .unwrap()
            .windows(4)
            .filter(|bytes| *bytes == b"\xF8BP\xFF")
            .count(),
        1
    );

    window.click("Warm up");
    assert_eq!(window.played().setup().rules_text(), "standard 12x12 300s connected");
}

#[test]
fn all_four_menu_entries_refuse_during_a_match_and_offer_to_finish_it() {
    let mut window = Window::playing(standard(1));
    window.click("Pause");
    window.click("Menu");
    for entry in ["New game", "Settings", "History", "Instructions"] {
        window.click(entry);
        assert!(window.shows(&format!("\"{entry}\" has to wait")) && window.played().end().is_none());
        window.keys(&[Key::Escape]);
    }
    window.click("Instructions");
    window.click("Finish the match");
    assert!(window.shows("Swapping: costs 5 points"));
    assert_eq!(window.recorded().entries[0].summary.end, End::Finished);
}

#[test]
fn a_jam_is_announced_with_the_ways_out() {
    let mut window = Window::playing(Setup::standard(Options { board_size: 8, ..Options::default() }, 1));
    while window.drag_any() {}
    assert!(window.shows("Nothing fits") && window.shows("Piece 1, fits nowhere") && window.played().end().is_none());
    window.click("Finish match");
    assert_eq!(window.played().end(), Some(End::Finished));
}

#[test]
fn a_lost_ten_shows_the_board_and_the_misfits_and_offers_practice() {
    let mut window = Window::playing(ten(3));
    while window.drag_any() {}
    assert!(window.shows("No room left") && window.shows("fits nowhere"));
    assert!(!window.rect("Final board").intersects(window.rect("Play again")));
    let moves = window.played().standing_moves().len();
    window.click("Undo last move");
    assert_eq!((window.played().standing_moves().len(), window.played().end()), (moves - 1, None));
    window.finish();
    let origins: Vec<_> =
        window.recorded().entries.iter().map(|entry| (entry.summary.ticket.origin, entry.summary.assisted)).collect();
    assert_eq!(origins, [(Origin::Window, false), (Origin::Practice, true)]);
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.played().standing_moves().len(), window.played().end()), (moves - 2, None));
}

#[test]
fn the_first_undo_asks_and_later_ones_do_not() {
    let mut window = Window::playing(standard(1));
    window.drag(0, 0, 0);
    window.drag(1, 5, 5);
    window.key_with(Modifiers::COMMAND, Key::Z);
    window.click("Cancel");
    assert!(!window.played().is_assisted());
    window.click("Undo");
    window.click("Undo the move");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert!(window.played().standing_moves().is_empty() && window.shows("Assisted"));
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.click("Redo");
    assert_eq!(window.played().standing_moves().len(), 2);
}

#[test]
fn hints_ask_once_and_following_them_clears_lines_and_builds_a_streak() {
    let mut window = Window::playing(crate::play::tests::setup_of(crate::play::Mode::Boxes, 4));
    window.keys(&[Key::H]);
    assert!(!window.played().is_assisted());
    window.keys(&[Key::Enter]);
    for _ in 0..30 {
        window.until_shown("on the outline");
        let clears = window.shows("fits and clears");
        window.keys(&[Key::Enter]);
        assert_eq!([window.shows("Cleared "), window.shows("Streak ")], [clears; 2]);
        if clears {
            return assert!(
                window.played().is_assisted() && matches!(window.sounds.borrow().last(), Some(Cue::Clear(_)))
            );
        }
        window.keys(&[Key::H]);
    }
    panic!("thirty hints cleared nothing");
}

#[test]
fn beating_a_best_is_celebrated_and_play_again_starts_afresh() {
    let mut window = Window::playing(ten(3));
    window.finish();
    window.click("Play again");
    window.drag_any();
    window.finish();
    assert!(window.shows("New best! It was 0.") && window.sounds.borrow().last() == Some(&Cue::Best));
    window.click("Play again");
    assert!(window.shows("Score 0") && window.played().setup().rules == ten(3).rules);
}

#[test]
fn the_daily_deal_shows_its_best_and_run_on_the_menu() {
    let mut window = Window::with_settings("[standard]\nboard_size = 8", None);
    window.click("Play today's deal");
    assert_eq!(window.played().setup(), Setup::daily(20_261_225));
    window.click("Swap piece 1, −5");
    window.finish();
    window.click("Menu");
    assert!(window.shows("Today's best: −5") && window.shows("1 day in a row"));
}

#[test]
fn a_copied_code_plays_the_same_deal_and_a_mistyped_one_changes_nothing() {
    let mut window = Window::playing(short());
    window.finish();
    window.harness.get_by_label("Copy code").click();
    window.harness.step();
    let copied = code::encode(short());
    assert_eq!(window.harness.output().platform_output.commands, [egui::OutputCommand::CopyText(copied.clone())]);

    let mut friend = Window::at_menu();
    friend.click("New game");
    friend.type_into("Match code", &copied.replacen('0', "7", 1));
    friend.keys(&[Key::Enter]);
    assert!(friend.shows("mistyped") && friend.harness.state().screens.played().is_none());
    friend.type_into("Match code", &format!(" {} ", copied.to_lowercase()));
    friend.keys(&[Key::Enter]);
    assert_eq!((friend.played().setup(), friend.actions()), (short(), vec![]));
}

#[test]
fn m_mutes_and_is_saved() {
    let mut window = Window::playing(standard(1));
    window.keys(&[Key::M]);
    window.drag(0, 0, 0);
    assert!(window.sounds.borrow().is_empty() && window.shows("Unmute (M)"));
    assert!(window.restart().shows("Unmute"));
}

#[test]
fn still_screens_ask_for_no_frames_and_a_still_match_for_one_a_second() {
    let next_frame = |window: &mut Window| {
        window.until(|window| window.harness.state().records.progress().is_none());
        window.harness.run_steps(8);
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    assert_eq!(next_frame(&mut Window::at_menu()), Duration::MAX);
    let mut window = Window::playing(standard(1));
    window.wait(1250);
    assert_eq!(next_frame(&mut window).as_millis(), 751);
    window.keys(&[Key::P]);
    assert_eq!(next_frame(&mut window), Duration::MAX);
}

#[test]
fn reduced_motion_turns_the_animations_off() {
    for (reduced, animates) in [(false, true), (true, false)] {
        let mut window = Window::with_settings(&format!("reduced_motion = {reduced}"), Some(standard(1)));
        // Two swaps, so that the score differs from the price.
        window.keys(&[Key::Num1, Key::S]);
        window.harness.key_press(Key::Num2);
        window.harness.key_press(Key::S);
        window.harness.step();
        let is_price = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text() == "−5");
        assert_eq!(window.harness.output().shapes.iter().any(is_price), animates);
    }
}
