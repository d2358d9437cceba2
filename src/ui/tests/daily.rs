//! The Daily screen: the calendar, the streak, the puzzle and the medals.

use super::*;
use crate::play::progress::Medal;
use crate::play::tests::casual_match;

/// A Monday's puzzle is the quickest to make.
const UNTIL_MONDAY: Duration = Duration::from_secs(3 * 86_400);

fn on_monday() -> Window {
    let world = World::new();
    world.clock.set(UNTIL_MONDAY);
    let mut window = Window::open(world, None);
    window.click("Daily");
    window
}

#[test]
fn solving_the_days_puzzle_keeps_the_streak_alive() {
    let mut window = on_monday();
    window.assert_shows(&["No streak yet", "Puzzle · Mon 28 Dec: Easy", "December 2026"]);
    assert!(!window.shows("Tue 29 Dec"), "tomorrow cannot be chosen");
    window.keys(&[Key::Enter]);
    window.solve();
    window.assert_shows(&["Day 1 of your daily streak."]);
    window.click("Calendar");
    window.assert_shows(&["1 day in a row", "Mon 28 Dec, 3 stars, on time", "Solved, with 3 stars"]);
}

#[test]
fn past_days_can_be_played_and_are_marked_as_late() {
    let mut window = on_monday();
    window.click("Earlier month");
    window.click("Mon 30 Nov");
    window.click("Play the puzzle");
    assert!(window.drag_any());
    let mut window = window.restart();
    window.keys(&[Key::Enter]);
    window.click("Retry");
    window.solve();
    window.assert_shows(&["does not count for the streak"]);
    window.click("Calendar");
    window.assert_shows(&["November 2026", "Mon 30 Nov, 3 stars, late", "Solved late", "No streak yet"]);

    window.click("Play the match");
    assert_eq!(window.played().setup(), standard(20_261_130));
    window.finish();
    window.click("Menu");
    window.click("Daily");
    window.click("Earlier month");
    window.click("Mon 30 Nov, 3 stars, late");
    window.assert_shows(&["Best 0, late", "No streak yet"]);
}

#[test]
fn a_look_into_the_deal_of_a_past_day_is_recorded_at_a_restart() {
    let mut window = on_monday();
    window.click("Sun 27 Dec");
    window.click("Play the match");
    window.sit_out_the_count_in();
    window.keys(&[Key::Num1, Key::S]);
    for label in ["Pause", "Restart", "Restart now"] {
        window.click(label);
    }
    assert_eq!(window.played().setup(), standard(20_261_227));
    assert_eq!(window.recorded().entries.len(), 1);
}

#[test]
fn a_medal_is_chased_cheered_once_and_shown_in_the_calendar() {
    let setup = Setup::daily(20_261_228);
    let has_bronze = |played: &Match| played.game().score() >= Medal::Bronze.target();
    let played = (1..).map(|decisions| casual_match(setup, decisions)).find(has_bronze).unwrap();
    let (last, earlier) = played.log().split_last().unwrap();
    let Action::Puzzle(Move::Place { slot, at }) = last.action else { panic!("only a placement scores") };

    let mut window = on_monday();
    window.assert_shows(&["Bronze at 10 points", "Gold at"]);
    window.harness.state_mut().begin(Origin::Window, Match::replayed(setup, earlier, 0).unwrap());
    window.settle();
    window.sit_out_the_count_in();
    window.assert_shows(&["to Bronze"]);
    window.drag(slot, at.row, at.col);
    window.assert_shows(&["to Silver"]);
    assert_eq!(window.sounds().iter().filter(|&&cue| cue == Cue::Fanfare).count(), 1);
    window.finish();
    window.assert_shows(&["Bronze! Only"]);
    window.click("Menu");
    window.click("Daily");
    window.assert_shows(&["Bronze at 10 points: won", "Mon 28 Dec, Bronze, on time", "1 day in a row"]);
}

#[test]
fn help_in_the_days_match_is_said_to_cost_the_medal_before_and_after() {
    let mut window = on_monday();
    window.click("Play the match");
    window.sit_out_the_count_in();
    window.click("Hint");
    window.assert_shows(&["can win no medal"]);
    window.click("Show the hint");
    window.finish();
    window.assert_shows(&["Played with help, so no medal."]);
    window.click("Menu");
    assert_eq!(
        window.harness.get_by_label("Daily").accesskit_node().description().map(|said| said.contains("1 day in a row")),
        Some(true)
    );
    window.click("Daily");
    window.assert_shows(&["Played with help, so no medal."]);
}
