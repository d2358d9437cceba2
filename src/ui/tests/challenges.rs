//! Sending a challenge, and answering one.

use egui::{OutputCommand, ViewportCommand, ViewportId};

use super::*;
use crate::language::Language;
use crate::play::challenge::Invitation;
use crate::play::challenge::tests::{forged, paced_match, received, sent, sent_unchecked};
use crate::ui::host::Site;
use crate::words;

/// Grace's match of `ten`: three pieces, for 3, 5 and then 6 points.
fn graces_match() -> Match {
    let mut played = Match::new(ten(3));
    for slot in 0..3 {
        played.advance_to(played.elapsed_ms() + 1000);
        played.apply(placed(slot, 0, slot as i8)).unwrap();
    }
    played
}

pub(super) fn challenged(text: &str) -> Window {
    Window::launch(World::new(), Some(Invitation::Challenge(received(text))))
}

fn answering(text: &str) -> Window {
    let mut window = challenged(text);
    window.click("Play the same deal");
    window.sit_out_the_count_in();
    window
}

fn copy_challenge(window: &mut Window) -> String {
    window.harness.get_by_label("Challenge a friend").click();
    window.frame([]);
    let commands = window.harness.output().platform_output.commands.clone();
    window.settle();
    let [OutputCommand::CopyText(message)] = &commands[..] else { panic!("{commands:?}") };
    message.clone()
}

/// Presses Paste under New game, with this on the clipboard.
fn paste(window: &mut Window, text: &str) {
    window.harness.get_by_label("Paste").click();
    window.frame([]);
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::RequestPaste));
    window.send(Event::Paste(text.into()));
}

#[test]
fn a_challenge_goes_from_one_players_result_to_anothers_verdict() {
    let mut sender = Window::playing_in(World::with_settings("player = 'Grace'"), ten(3));
    sender.drag(0, 0, 0);
    sender.drag(1, 0, 1);
    sender.finish();
    let message = copy_challenge(&mut sender);
    sender.assert_shows(&["The challenge is copied. Paste it"]);
    assert!(
        message.starts_with("Block Puzzle: Classic 10×10 (No clock)\nI scored 5. Can you beat that?\n⬛"),
        "{message}"
    );

    let mut friend = Window::at_menu();
    friend.click("New game");
    paste(&mut friend, &format!("> {}.", message.replace('\n', "\n> ")));
    friend.assert_shows(&["Grace challenges you", "Grace scored 5.", "Checked"]);
    assert!(!friend.shows("Final board") && !friend.shows("Replay"));
    friend.keys(&[Key::Enter]);
    assert_eq!(*friend.played().setup(), ten(3));
    friend.assert_shows(&["Grace: 0: All square"]);
    friend.drag(2, 5, 5);
    friend.assert_shows(&["Grace: 3: 2 behind"]);
    friend.drag(0, 0, 0);
    friend.drag(1, 0, 1);
    friend.assert_shows(&["Grace: 5: 1 ahead"]);
    friend.finish();
    friend.assert_shows(&["You win!", "You: 6", "Grace: 5"]);

    friend.click("Their replay");
    friend.keys(&[Key::End]);
    friend.assert_shows(&["Replay: Grace", "Score: 5"]);
    assert!(!friend.shows("Try from here") && !friend.shows("Review"));
    let recorded = friend.recorded().entries;
    let results: Vec<_> = recorded.iter().map(|entry| (&*entry.summary.meta.player, entry.summary.score)).collect();
    assert_eq!(results, [("Player", 6)]);
}

#[test]
fn a_history_entry_makes_a_link_where_the_game_has_a_site() {
    let record = ten_record(3, "Grace", 5, 1);
    let mut window = Window::at_history([record.clone()]);
    window.harness.state_mut().host.site =
        Some(Site { address: "https://example.org/blocks/".into(), ..Site::default() });
    let message = copy_challenge(&mut window);
    assert!(message.lines().last().unwrap().starts_with("https://example.org/blocks/#play=BPUZ"), "{message}");
    let challenge = received(&message);
    assert_eq!((challenge.name(), challenge.checked.as_ref().unwrap().finished.log()), ("Grace", &record.actions[..]));
}

#[test]
fn no_message_is_longer_than_two_thousand_characters() {
    let setup = Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1);
    // A hint adds a sentence to the message.
    let mut hinted = Match::new(setup.clone());
    hinted.apply(Action::Hint).unwrap();
    let log = [hinted.log(), paced_match(setup.clone(), 400, 3000).log()].concat();
    let cut_after = |actions| Match::replayed(setup.clone(), &log[..actions], 0).unwrap();
    let long_address = format!("https://html-classic.example.org/html/{}/index.html", "0123456789".repeat(15));
    for language in Language::ALL {
        words::set_language(language);
        for address in [None, Some(long_address.as_str())] {
            let message = |actions| {
                let cut = cut_after(actions);
                words::challenge_message(&Record::of(meta(1), &cut).summary, &cut, address)
            };
            let counts: Vec<_> = (50..log.len()).collect();
            let longest = message(counts[counts.partition_point(|&actions| message(actions).is_whole) - 1]);
            let length = longest.text.encode_utf16().count();
            assert!((1850..=2000).contains(&length), "{length} in {language:?}");
            assert!(received(&longest.text).checked.is_some());
        }
    }
    for (actions, notice) in [(50, "Paste it into"), (log.len(), "too long to send")] {
        let mut window = Window::at_history([Record::of(meta(1), &cut_after(actions))]);
        copy_challenge(&mut window);
        window.assert_shows(&[notice]);
    }
}

#[test]
fn a_sender_with_the_default_name_is_called_a_friend() {
    let mut window = challenged(&sent("Player", &graces_match()));
    window.assert_shows(&["Your friend challenges you"]);
    window.click("Play the same deal");
    window.finish();
    window.assert_shows(&["Your friend wins", "Match finished"]);
}

#[test]
fn looking_at_a_challenge_leaves_no_trace() {
    let mut window = challenged(&sent("Grace", &paced_match(Setup::daily(date(2026, 12, 25)), 20, 1000)));
    window.click("Back");
    let window = window.restart();
    assert!(window.recorded().entries.is_empty());
    assert!(!window.shows("Resume") && !window.shows("Best"));
}

#[test]
fn against_a_clock_the_friends_score_runs_by_itself() {
    let setup = Setup::standard(Options { duration_seconds: 12, connected: true, ..Options::default().warm_up() }, 1);
    let played = paced_match(setup, 20, 500);
    assert!(played.game().score() > 0);
    let mut window = answering(&sent("Grace", &played));
    window.assert_shows(&["Grace: 0: All square"]);
    window.wait(11_900);
    window.assert_shows(&[&format!("Grace: {0}: {0} behind", played.game().score())]);
    window.wait(2000);
    window.assert_shows(&["Grace wins"]);
}

#[test]
fn a_race_goes_by_lines_and_one_that_fell_short_has_no_time() {
    let rules = crate::falling::Rules { goal: crate::falling::Goal::FortyLines, ..Default::default() };
    let mut played = Match::new(Setup::falling(rules, 1));
    played.apply(Action::Falling(crate::falling::Input::Drop)).unwrap();
    let mut window = answering(&sent("Grace", &played));
    window.assert_shows(&["Grace: 0 lines: All square"]);
    window.finish();
    window.assert_shows(&["A draw", "You: Unfinished", "Grace: Unfinished"]);
}

#[test]
fn a_level_that_the_friend_did_not_solve_is_won_by_solving_it() {
    let mut window = challenged(&sent("Grace", &Match::new(super::levels::level(1))));
    window.assert_shows(&["Grace did not solve it."]);
    window.click("Play the same deal");
    window.solve();
    window.assert_shows(&["You win!"]);
}

#[test]
fn the_challenge_outlives_a_kill_a_restart_and_a_second_try() {
    let mut window = answering(&sent("Grace", &graces_match()));
    window.drag(1, 0, 0);
    let mut window = window.restart();
    window.keys(&[Key::Enter]);
    window.assert_shows(&["Grace: 3: 1 behind"]);

    for label in ["Pause", "Restart", "Restart now"] {
        window.click(label);
    }
    assert_eq!((window.played().setup().clone(), window.actions()), (ten(3), vec![]));
    window.finish();
    window.assert_shows(&["Grace wins", "You: 0", "Grace: 6"]);
    window.click("Try again");
    for slot in 0..3 {
        window.drag(slot, 0, slot as i8);
    }
    window.finish();
    window.assert_shows(&["A draw"]);

    window.click("Menu");
    window.play_classic("10×10");
    assert!(!window.shows("Grace"));
}

#[test]
fn help_and_a_result_that_cannot_be_checked_are_both_told() {
    let mut played = graces_match();
    played.apply(Action::Hint).unwrap();
    let caveats = ["Grace used a hint or undo.", "This result is unchecked"];
    let mut window = challenged(&sent_unchecked("Grace", &played));
    window.assert_shows(&caveats);
    assert!(!window.shows("Checked"));
    window.click("Play the same deal");
    window.assert_shows(&["Grace: 6 in the end, unchecked: 6 behind"]);
    window.finish();
    window.assert_shows(&caveats);
    assert!(!window.shows("Their replay"));
}

#[test]
fn what_cannot_be_played_is_explained_and_a_plain_code_starts_its_match() {
    let text = sent("Grace", &graces_match());
    let mut window = Window::at_menu();
    window.click("New game");
    for (pasted, complaint) in [
        (text[..text.len() - 3].into(), "damaged or cut short"),
        (forged(&graces_match()), "has been altered"),
        (text.repeat(20_000), "longer than any challenge"),
        ("Hello".into(), "not a valid match code"),
    ] {
        paste(&mut window, &pasted);
        window.assert_shows(&[complaint]);
    }
    paste(&mut window, "");
    window.assert_shows(&["Copy a friend's challenge or match code first"]);

    paste(&mut window, "0400-2000-01HH-A8P2");
    assert_eq!(*window.played().setup(), standard(1));
}

#[test]
fn a_levels_challenge_shows_par_tells_of_a_hint_and_leaves_the_journey_where_it_was() {
    let far = super::levels::level(62);
    let mut window = answering(&sent("Grace", &Match::new(far)));
    window.assert_shows(&["Par"]);
    window.click("Pause");
    assert!(!window.shows("Skip level"));
    window.click("Resume");
    window.choose("Hint", "Show the hint");
    window.solve();
    window.assert_shows(&["You win!", "You used a hint."]);
    window.click("Retry");
    window.solve();
    window.assert_shows(&["You have played this level before."]);
    window.restart().assert_shows(&["New here? Learn to play"]);
}
