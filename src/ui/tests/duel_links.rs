//! A duel with a distant friend, and every link that can go astray.

use super::*;
use crate::play::challenge::{DuelLink, Invitation};
use crate::play::tests::duels::{after_turns, link_in, link_of, opened, play_turns};
use crate::ui::host::Site;

fn phone_of(name: &str) -> Rc<World> {
    let world = World::with_settings(&format!("player = '{name}'"));
    world.is_a_phone.set(true);
    world.site.replace(Some(Site { address: "https://example.org/".into(), ..Site::default() }));
    world
}

/// A new tab, as tapping a link opens one.
pub(super) fn tapping(world: &Rc<World>, message: &str) -> Window {
    Window::launch(world.clone(), Some(Invitation::Duel(link_in(message))))
}

fn play_and_send(window: &mut Window) -> String {
    window.wait_for_the_other_seat();
    window.take_a_turn();
    window.wait(1000);
    window.click("Send the link");
    assert!(window.shows("Now wait for their answer") || window.played().end().is_some());
    window.world.shared.take().pop().unwrap()
}

/// Ada has opened, and Grace has answered. Returns their windows, and their messages.
fn two_turns_in() -> ([Window; 2], [String; 2]) {
    let mut ada = Window::open(phone_of("Ada"), None);
    ada.choose("Duel", "By link");
    ada.click("Play Duel by link");
    let first = play_and_send(&mut ada);
    let mut grace = tapping(&phone_of("Grace"), &first);
    grace.assert_shows(&["Ada sent you a duel", "send a link back"]);
    grace.click("Play");
    assert_eq!((grace.actions().len(), grace.shows("Ada to play.")), (0, true));
    let second = play_and_send(&mut grace);
    ([ada, grace], [first, second])
}

fn unfinished_duels(world: &World) -> usize {
    world.folder.resume_all().len()
}

#[test]
fn an_answer_continues_the_duel_in_a_new_tab_or_pasted_into_the_old_one() {
    let ([ada, mut grace], [first, second]) = two_turns_in();
    assert!(
        first.starts_with("Block Puzzle: Duel\nMe 0, you 0. Your turn!\nhttps://example.org/#play=BPUZ"),
        "{first}"
    );
    let mut new_tab = tapping(&ada.world, &second);
    let third = play_and_send(&mut new_tab);
    new_tab.assert_shows(&["Grace: ", "Turns left: 13"]);
    grace.send(Event::Paste(format!("> {}", third.replace('\n', "\n> "))));
    grace.wait_for_the_other_seat();
    assert_eq!(grace.played().game().board_rows(), new_tab.played().game().board_rows());

    // The name and the turn are kept, and a duel that waits for the friend does not lead the menu.
    let mut ada = new_tab.restart();
    assert!(!ada.shows("Grace") && unfinished_duels(&ada.world) == 1);
    ada.click("Duel");
    ada.harness.get_by_label_contains("Grace to play").click();
    ada.settle();
    ada.assert_shows(&["Send the link"]);
    grace.restart().assert_shows(&["Your turn · ", " · Ada"]);
}

#[test]
fn a_link_that_brings_no_next_turn_says_why_and_changes_nothing() {
    let ([ada, grace], [first, second]) = two_turns_in();
    let check = |world: &Rc<World>, message: &str, notice: &str, turns_left: u8| {
        let mut window = tapping(world, message);
        window.wait_for_the_other_seat();
        assert_eq!((window.shows(notice), window.duel().position().turns_left), (true, turns_left), "{notice}");
        window.kill();
        assert_eq!(unfinished_duels(world), 1);
    };
    let [ada, grace] = [ada, grace].map(Window::kill);
    check(&ada, &first, "That is your own link", 29);
    check(&grace, &first, "That is an old link", 28);
    check(&ada, &second, "Your turn", 28);
    check(&ada, &second, "You have opened this link already", 28);

    let playing = tapping(&ada, &second);
    tapping(&ada, &second).assert_shows(&["open in another tab or window"]);
    drop(playing);

    let mut window = tapping(&grace, &second);
    window.send(Event::Paste(first[..first.len() - 4].into()));
    window.assert_shows(&["damaged or cut short", "Send the link"]);
    window.click("Dismiss");
    window.finish();
    let grace = window.kill();
    tapping(&grace, &first).assert_shows(&["You have finished this duel", "Second duel"]);
    assert_eq!((unfinished_duels(&grace), grace.folder.records().len()), (0, 1));
}

#[test]
fn a_crossed_link_leaves_the_duel_as_it_was_and_can_be_opened_beside_it() {
    let ([ada, _], [first, second]) = two_turns_in();
    let mut second_friend = opened(&link_in(&first));
    play_turns(&mut second_friend, 1, 3);
    let crossed = DuelLink::write("Bo", &second_friend);
    let mut window = tapping(&ada.kill(), &second);
    window.wait_for_the_other_seat();
    let world = window.kill();

    let mut window = tapping(&world, &crossed);
    window.assert_shows(&["does not fit your duel", "Your duel is unchanged"]);
    window.click("Cancel");
    assert_eq!(unfinished_duels(&window.kill()), 1);
    let mut window = tapping(&world, &crossed);
    window.click("Second duel");
    window.wait_for_the_other_seat();
    window.kill();
    assert_eq!(unfinished_duels(&world), 2);
    tapping(&world, &second).assert_shows(&["opened this link already", "Grace: "]);
}

#[test]
fn the_last_turn_is_sent_from_the_result_and_ends_the_duel_for_both() {
    let mut host = after_turns(Setup::duel_by_link(4), 28);
    host.apply(Action::Hint).unwrap();
    play_turns(&mut host, 1, 1);
    let ada = phone_of("Ada");
    ada.folder.leave_unfinished(meta(1), &host);
    let mut grace = tapping(&phone_of("Grace"), &link_of(&host).text());
    grace.assert_shows(&["new to this device"]);
    grace.click("Play");
    let last = play_and_send(&mut grace);
    grace.assert_shows(&["Ada used a hint or undo."]);
    assert!(last.contains("That was the last turn"), "{last}");

    let mut ada = tapping(&ada, &last);
    ada.wait_for_the_other_seat();
    ada.wait(1000);
    assert!(ada.shows("Play again") && !ada.shows("Send the link"));
    assert_ne!(ada.shows("You win!"), grace.shows("You win!"));
    let [of_ada, of_grace] = [&ada, &grace].map(|window| window.recorded().entries[0].summary.clone());
    assert_eq!((Some(of_ada.score), of_ada.opponents_score), (of_grace.opponents_score, Some(of_grace.score)));
    assert_eq!((ada.world.folder.verify().flaws, unfinished_duels(&ada.world)), (vec![], 0));
}

#[test]
fn a_tab_that_was_left_waiting_cannot_record_a_duel_that_has_gone_on_in_another() {
    let ([mut old_tab, _], [_, second]) = two_turns_in();
    let mut new_tab = tapping(&old_tab.world, &second);
    new_tab.wait_for_the_other_seat();
    old_tab.finish();
    old_tab.assert_shows(&["another window"]);
    old_tab.click("Dismiss");
    play_and_send(&mut new_tab);
    old_tab.lose_focus();
    old_tab.settle();
    assert!(old_tab.shows("History") && !old_tab.shows("Send the link"));
    new_tab.finish();
    assert_eq!((new_tab.world.folder.records().len(), unfinished_duels(&new_tab.world)), (1, 0));
}

#[test]
fn an_answer_that_has_not_been_shown_yet_is_not_replaced_by_another() {
    let ([ada, _], [first, second]) = two_turns_in();
    let mut second_friend = opened(&link_in(&first));
    play_turns(&mut second_friend, 1, 3);
    let world = tapping(&ada.kill(), &second).kill();
    tapping(&world, &DuelLink::write("Bo", &second_friend)).assert_shows(&["does not fit your duel"]);
    let mut window = tapping(&world, &second);
    window.wait_for_the_other_seat();
    window.assert_shows(&["Grace: "]);
}
