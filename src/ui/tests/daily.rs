//! The Daily screen: the calendar, the streak, the puzzle and the medals.

use jiff::SignedDuration;

use super::*;
use crate::play::Occasion;
use crate::play::challenge::Invitation;
use crate::play::challenge::tests::{received, sent};
use crate::play::progress::Medal;
use crate::play::tests::casual_match;

/// A Monday's puzzle is the quickest to make.
const UNTIL_MONDAY: Duration = Duration::from_secs(3 * 86_400);

fn on_monday() -> Window {
    let world = World::new();
    world.clock.set(UNTIL_MONDAY);
    let mut window = Window::open(world, None);
    window.click("Today");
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
    assert_eq!(*window.played().setup(), Setup::daily(date(2026, 11, 30)).played_on(date(2026, 12, 28)));
    window.finish();
    window.click("Menu");
    window.click("Today");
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
    assert_eq!(*window.played().setup(), Setup::daily(date(2026, 12, 27)).played_on(date(2026, 12, 28)));
    assert_eq!(window.recorded().entries.len(), 1);
}

#[test]
fn a_medal_is_chased_cheered_once_and_shown_in_the_calendar() {
    let setup = Setup::daily(date(2026, 12, 28));
    let has_bronze = |played: &Match| played.game().score() >= Medal::Bronze.target();
    let played = (1..).map(|decisions| casual_match(setup.clone(), decisions)).find(has_bronze).unwrap();
    let (last, earlier) = played.log().split_last().unwrap();
    let Action::Puzzle(Move::Place { slot, at }) = last.action else { panic!("only a placement scores") };

    let mut window = on_monday();
    window.assert_shows(&["Bronze at 10 points", "Gold at"]);
    window.begin(Match::replayed(setup, earlier, 0).unwrap());
    window.settle();
    window.sit_out_the_count_in();
    window.assert_shows(&["to Bronze"]);
    window.drag(slot, at.row, at.col);
    window.assert_shows(&["to Silver"]);
    assert_eq!(window.sounds().iter().filter(|&&cue| cue == Cue::Fanfare).count(), 1);
    window.finish();
    window.assert_shows(&["Bronze!: ", "to Silver"]);
    window.click("Menu");
    window.click("Today");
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
        window.harness.get_by_label("Today").accesskit_node().description().map(|said| said.contains("1 day in a row")),
        Some(true)
    );
    window.click("Today");
    window.assert_shows(&["Played with help, so no medal."]);
}

const DAY: Duration = Duration::from_secs(86_400);

fn streak(window: &Window, today: i8) -> usize {
    window.world.folder.load().achievements.progress("Player").streak(date(2026, 12, today))
}

#[test]
fn a_seed_that_spells_a_date_is_free_play() {
    for seed in [58_730_412, 20_261_224, 20_261_226] {
        let mut window = Window::playing(standard(seed));
        assert!(window.drag_any());
        window.finish();
        assert!(!window.shows("Daily") && !window.shows("Bronze"));
        assert_eq!(window.recorded().entries[0].summary.setup.occasion, Occasion::FreePlay);
        window.click("Play again");
        assert_ne!(window.played().setup().seed, seed);
    }
}

#[test]
fn a_challenge_counts_by_the_day_on_which_it_is_answered() {
    for (day, friends_day, name) in [(25, 27, "25 Dec"), (26, 26, "26 Dec")] {
        let friends = Setup::daily(date(2026, 12, day)).played_on(date(2026, 12, friends_day));
        let challenge = received(&sent("Grace", &casual_match(friends, 2)));
        let mut window = Window::launch(World::new(), Some(Invitation::Challenge(challenge)));
        assert!(window.shows(name) && !window.shows("late"));
        window.click("Play the same deal");
        window.finish();
        assert_eq!(streak(&window, day), 1);
    }
}

#[test]
fn a_puzzle_begun_on_its_day_stays_on_time_through_a_retry_and_a_long_wait() {
    let mut window = on_monday();
    window.click("Play the puzzle");
    assert!(window.drag_any());
    window.sleep(DAY);
    window.settle();
    window.click("Retry");
    assert!(window.drag_any());
    window.choose("Pause", "Calendar");
    window.sleep(2 * DAY);
    let mut window = window.restart();
    window.choose("Today", "Mon 28 Dec, begun");
    window.assert_shows(&["still on time"]);
    window.click("Resume the puzzle");
    window.choose("Pause", "Retry");
    window.solve();
    window.assert_shows(&["It counts as on time for"]);
    assert_eq!(streak(&window, 28), 1);
    window.click("Retry");
    assert!(matches!(window.played().setup().occasion.day(), Some((_, crate::play::Timing::Late))));
}

#[test]
fn the_calendar_follows_the_date_either_way() {
    let mut window = on_monday();
    window.click("Play the match");
    window.finish();
    window.choose("Menu", "Today");
    window.world.clock_error.set(SignedDuration::from_hours(-24));
    window.settle();
    window.assert_shows(&["1 day in a row", "Puzzle · Sun 27 Dec"]);
    window.world.clock_error.set(SignedDuration::from_hours(24));
    window.settle();
    window.assert_shows(&["1 day in a row", "Puzzle · Tue 29 Dec"]);
}

#[test]
fn a_clock_set_to_1970_is_named_and_nothing_unreadable_is_written() {
    let world = World::new();
    world.clock_error.set(SignedDuration::from_hours(-24 * 20_800));
    let mut window = Window::open(world, None);
    window.click("Today");
    window.assert_shows(&["clock says that it is 1970"]);
    assert!(!window.shows("Play the puzzle") && !window.shows("Play the match"));
}
