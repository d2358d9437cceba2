//! Bests: on the menu, in a match, in its result, and through a change of name.

use super::*;
use crate::play::bests::Note;
use crate::play::tests::casual_match;

fn play_the_daily(window: &mut Window) {
    window.begin(Match::new(Setup::daily(date(2026, 12, 25))));
    window.settle();
}

/// What a screen reader is told of a card, beyond its name.
fn card(window: &Window, name: &str) -> String {
    window.harness.get_by_label(name).accesskit_node().description().unwrap()
}

fn starred_scores(window: &Window) -> Vec<i64> {
    let loaded = window.world.folder.load();
    let notes = loaded.achievements.bests.notes();
    let summaries = loaded.history.entries.iter().map(|entry| &entry.summary);
    summaries.filter(|summary| notes.of(summary) == Some(Note::Best)).map(|summary| summary.score).collect()
}

#[test]
fn the_best_is_chased_and_passing_it_is_a_moment_and_then_the_headline() {
    let record = ten_record(1, "Player", 2, 1);
    let best = record.summary.score;
    let mut window = Window::open(World::with_history([record]), None);
    window.choose("Classic", "10×10");
    window.click("Close");
    assert!(card(&window, "Classic").ends_with(&format!("Best {best}")));
    window.play_classic("10×10");
    window.assert_shows(&[&format!("Best {best}: {} to beat it", best + 1)]);
    while window.played().game().score() <= best {
        assert!(!window.sounds().contains(&Cue::Fanfare));
        window.drag_any();
    }
    assert!(window.painted("New best!").is_some());

    while window.drag_any() {}
    assert_eq!(window.sounds().iter().filter(|&&cue| cue == Cue::Fanfare).count(), 1);
    let score = window.played().game().score();
    window.assert_shows(&[&format!("New best!: {score}"), &format!("more than your old best of {best}.")]);
    assert_eq!(window.sounds().last(), Some(&Cue::Best));
    window.wait(1000);
    window.click("Play again");
    window.assert_shows(&["Score: 0", &format!("Best {score}")]);
}

#[test]
fn a_lesser_result_is_compared_with_the_best_and_the_last_matches() {
    let records = [ten_record(1, "Player", 9, 3), ten_record(2, "Player", 0, 2), ten_record(4, "Other", 0, 1)];
    let best = records[0].summary.score;
    let mut window = Window::playing_in(World::with_history(records), ten(3));
    window.drag_any();
    window.finish();
    window.assert_shows(&[&format!("{} points short of your best of {best}.", best - 3)]);
    window.click("More");
    window.assert_shows(&["Better than 1 of your last 2."]);
}

#[test]
fn whether_a_match_can_set_a_best_is_said_before_it_starts() {
    let mut window = Window::at_menu();
    play_the_daily(&mut window);
    window.assert_shows(&["Get ready. This match sets your first best."]);
    window.finish();
    window.click("Menu");
    play_the_daily(&mut window);
    window.assert_shows(&["Get ready. A deal seen before sets no best.", "10 to Bronze"]);
    window.finish();
    window.click("Menu");
    window.click("Play Standard");
    window.assert_shows(&["Get ready. "]);

    let untimed = Window::playing_in(World::with_history([ten_record(3, "Player", 1, 1)]), ten(3));
    untimed.assert_shows(&["A deal seen before sets no best.", "Seen before: sets no best"]);
}

#[test]
fn only_the_first_match_begun_on_a_deal_can_be_its_best_live_and_after_loading() {
    let mut window = Window::playing(ten(3));
    window.drag(2, 0, 0);
    let mut window = window.restart();
    window.begin(Match::new(ten(3)));
    window.settle();
    window.drag(0, 0, 0);
    window.finish();
    window.assert_shows(&["A deal seen before sets no best."]);
    assert_eq!(starred_scores(&window), [0; 0]);

    window.click("Menu");
    window.keys(&[Key::Enter]);
    window.finish();
    window.assert_shows(&["Your first best!: 1", "Match finished"]);
    assert_eq!(starred_scores(&window), [1]);
}

#[test]
fn the_daily_card_shows_the_streak_and_turns_over_at_midnight() {
    let mut window = Window::open(World::with_settings("[standard]\nboard_size = 8"), None);
    let mut tries = (1..).map(|tens| casual_match(Setup::daily(date(2026, 12, 25)), 10 * tens));
    let played = tries.find(|played| played.game().score() > 0).unwrap();
    window.begin(played);
    window.settle();
    window.finish();
    window.assert_shows(&["Days in a row: 1"]);
    window.click("Menu");
    assert_eq!(card(&window, "Today"), "25 Dec: 1 day in a row");
    window.sleep(window.next_frame());
    assert_eq!(card(&window, "Today"), "26 Dec: Keep your streak of 1");
    window.choose("Today", "Play the match");
    assert_eq!(*window.played().setup(), Setup::daily(date(2026, 12, 26)));
}

#[test]
fn a_new_name_is_asked_about_and_the_record_follows_the_same_player() {
    for (answer, name, recorded_as, has_best) in [
        ("Same player", "Mia", "Mia", true),
        ("New player", "Mia", "Player", false),
        ("Cancel", "Player", "Player", true),
    ] {
        let mut window = Window::open(World::with_history([ten_record(1, "Player", 3, 1)]), None);
        window.choose("Classic", "10×10");
        window.choose("Close", "Settings");
        window.type_into("Player name", "Mia");
        window.click("Back");
        window.click(answer);
        assert_eq!(card(&window, "Classic").contains("Best"), has_best, "{answer}");

        let window = window.restart();
        assert!(!window.shows("same player") && card(&window, "Classic").contains("Best") == has_best);
        assert_eq!(window.harness.state().settings.player, name);
        assert_eq!(&*window.recorded().entries[0].summary.meta.player, recorded_as);
    }
}

#[test]
fn a_name_changed_in_the_file_is_asked_about_too_and_a_known_one_is_not() {
    let world = World::with_history([ten_record(1, "Al", 3, 1), ten_record(2, "Bo", 3, 1)]);
    world.folder.write("settings.toml", "player = 'Al'");
    let world = Window::open(world, None).kill();
    world.folder.write("settings.toml", "player = 'Bo'");
    let window = Window::open(world, None);
    assert!(!window.shows("same player"));
    let world = window.kill();
    world.folder.write("settings.toml", "player = 'Robert'");
    Window::open(world, None).assert_shows(&["Bo has matches here."]);
}
