//! Falling blocks by keyboard. Seed 1 deals O, I, S, Z, T, L, J.

pub(super) mod coach;
mod figures;
mod keys;
mod starts;
mod versus;

use super::window::key_event;
use super::*;
use crate::falling::Input::*;
use crate::falling::{self, Goal, Input};
use crate::play::GameRules;
use crate::text::fine_clock;

fn setup(rules: falling::Rules) -> Setup {
    Setup::falling(rules, 1)
}

fn usual() -> Setup {
    setup(falling::Rules::default())
}

fn inputs(window: &Window) -> Vec<Input> {
    window
        .actions()
        .into_iter()
        .filter_map(|action| if let Action::Falling(input) = action { Some(input) } else { None })
        .collect()
}

fn hold_down(window: &mut Window, key: Key) {
    window.harness.key_down(key);
    window.settle();
}

#[test]
fn every_default_key_acts_and_no_button_steals_one() {
    let mut window = Window::playing(usual());
    window.keys(&[
        Key::Tab,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::Tab,
        Key::ArrowUp,
        Key::X,
        Key::Z,
        Key::A,
        Key::ArrowDown,
        Key::C,
    ]);
    window.click("Mute");
    window.keys(&[Key::Space, Key::ShiftRight, Key::Enter]);
    assert_eq!(inputs(&window), [Left, Right, Clockwise, Clockwise, Anticlockwise, Flip, Down, Hold, Drop, Hold]);
    assert!(window.shows("Level: 1") && window.shows("Unmute") && !window.shows("Paused"));
}

#[test]
fn repeat_is_the_games_own_and_the_systems_is_ignored() {
    let mut window =
        Window::playing_in(World::with_settings("[falling]\nrepeat_delay_ms = 100\nrepeat_rate_ms = 50"), usual());
    for _ in 0..5 {
        hold_down(&mut window, Key::ArrowLeft);
    }
    window.wait(170);
    assert_eq!(window.played().log().iter().map(|timed| timed.at_ms).collect::<Vec<_>>(), [0, 100, 150]);
}

#[test]
fn no_key_sticks_after_losing_focus_and_resuming_with_space_drops_nothing() {
    let mut window = Window::playing(usual());
    hold_down(&mut window, Key::ArrowLeft);
    window.lose_focus();
    window.keys(&[Key::Space]);
    window.sit_out_the_count_in();
    window.wait(900);
    assert_eq!((inputs(&window), window.played().elapsed_ms()), (vec![Left], 900));
}

#[test]
fn a_clear_is_named_on_screen() {
    let mut window = Window::playing(setup(falling::Rules { width: 6, ..falling::Rules::default() }));
    window.keys(&[Key::ArrowLeft, Key::ArrowLeft, Key::Space, Key::ArrowRight, Key::Space]);
    assert!(window.shows("Single") && window.shows("+100") && window.shows("Lines: 1"));
}

#[test]
fn after_game_over_keys_and_pause_do_nothing_and_a_new_game_starts_from_zero() {
    let mut window = Window::playing(usual());
    while window.played().end().is_none() {
        window.keys(&[Key::Space]);
    }
    let ended = window.played().clone();
    window.keys(&[Key::Space, Key::P, Key::C, Key::Enter, Key::Space]);
    window.lose_focus();
    assert!(*window.played() == ended && window.shows("Topped out") && !window.shows("Paused"));
    window.keys(&[Key::R]);
    assert!(window.shows("Score: 0") && window.played().end().is_none());
}

#[test]
fn restart_asks_and_records_the_match() {
    let mut window = Window::playing(usual());
    window.keys(&[Key::Space, Key::R, Key::Space]);
    assert_eq!((window.actions().len(), window.played().end()), (1, None), "a stray drop does not confirm");
    window.keys(&[Key::R, Key::Tab, Key::Enter]);
    assert!(window.actions().is_empty() && !window.shows("Paused"));
    assert_eq!(window.recorded().entries[0].summary.pieces, 1);
}

#[test]
fn new_game_sets_the_goal_and_two_minutes_end_by_time() {
    let mut window = Window::at_menu();
    window.click("New game");
    window.choose("Mode: Falling", "Goal: 2 minutes");
    window.click("Play Falling");
    assert_eq!(
        window.played().setup().rules,
        GameRules::Falling(falling::Rules { goal: Goal::TwoMinutes, ..falling::Rules::default() })
    );
    let mut window =
        Window::playing(setup(falling::Rules { goal: Goal::TwoMinutes, height: 24, ..falling::Rules::default() }));
    window.wait(121_000);
    assert_eq!((window.played().end(), window.played().elapsed_ms()), (Some(End::Time), 120_000));
}

#[test]
fn a_drop_that_comes_just_after_the_piece_has_locked_spares_the_next() {
    let mut window = Window::playing_in(World::with_settings("falling.soft_drop_ms = 0"), usual());
    window.keys(&[Key::ArrowDown]);
    window.wait(560);
    window.keys(&[Key::Space]);
    assert_eq!(window.played().game().pieces(), 1);
    window.wait(40);
    window.keys(&[Key::Space]);
    assert_eq!(window.played().game().pieces(), 2);
}
