//! Duels as matches: undo, their results, and their links.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::play::bests::{Standing, Unranked};
use crate::play::challenge::{ChallengeError, DuelLink, Finding, Invitation, LinkFit, LinkedDuel, awaits_a_link};
use crate::puzzle::Seat;
use crate::puzzle::tests::duel::any_move;
use crate::testing::seeded;
use crate::work::Work;

/// Plays so many turns at random, for whichever seat is on turn. Each takes two seconds.
pub(crate) fn play_turns(current: &mut Match, turns: usize, seed: u32) {
    let mut dice = Stream::new(seed);
    for _ in 0..turns {
        current.advance_to(current.elapsed_ms() + 2000);
        let mover = current.game().duel().unwrap().mover();
        while let Some(duel) = current.game().duel().filter(|duel| duel.mover() == mover) {
            current.apply(Action::Puzzle(any_move(duel, &mut dice))).unwrap();
        }
    }
}

pub(crate) fn after_turns(setup: Setup, turns: usize) -> Match {
    let mut played = Match::new(setup);
    play_turns(&mut played, turns, 1);
    played
}

pub(crate) fn link_in(text: &str) -> Arc<DuelLink> {
    match Finding::new(text).finish() {
        Ok(Invitation::Duel(link)) => link,
        other => panic!("{other:?} in {text}"),
    }
}

pub(crate) fn link_of(current: &Match) -> Arc<DuelLink> {
    link_in(&DuelLink::write("Ada", current))
}

/// Makes the friend's moves that a link has.
pub(crate) fn follow(current: &mut Match, link: &DuelLink) {
    while let Some(made) = link.next_move(current) {
        current.apply(Action::Puzzle(made)).unwrap();
    }
}

/// The receiver's match, with all of the link's moves made.
pub(crate) fn opened(link: &DuelLink) -> Match {
    let mut current = link.before_the_last_turn();
    follow(&mut current, link);
    current
}

fn fit(link: &DuelLink, current: &Match) -> Option<LinkFit> {
    link.fit(&LinkedDuel::of(current, None).unwrap())
}

#[test]
fn undo_takes_a_rivals_reply_back_too_and_redo_makes_both_again() {
    let mut played = after_turns(Setup::duel(1).against(Some(Rival::FIRST)), 1);
    assert_eq!(played.apply(Action::Undo), Err(Refusal::NothingToUndo), "the rival has opened");
    play_turns(&mut played, 2, 2);
    let before = played.game().clone();
    played.apply(Action::Undo).unwrap();
    assert_eq!((played.game().duel().unwrap().position().turns_left, played.is_opponents_turn()), (29, false));
    played.apply(Action::Redo).unwrap();
    assert!(*played.game() == before && played.is_assisted());
    assert_eq!(Record::of(meta(1), &played).verify().unwrap().game(), &before);
}

#[test]
fn two_people_undo_one_move_and_by_link_only_within_the_turn() {
    let mut shared = after_turns(Setup::duel(2), 2);
    shared.apply(Action::Undo).unwrap();
    assert_eq!(shared.near_seat(), Seat::Second);

    let mut linked = after_turns(Setup::duel_by_link(2), 1);
    assert_eq!(linked.apply(Action::Undo), Err(Refusal::NothingToUndo));
    play_turns(&mut linked, 1, 2);
    assert_eq!(linked.apply(Action::Undo), Err(Refusal::NothingToUndo));
    linked.apply(Action::Puzzle(Move::Rotate(0))).unwrap();
    assert!(linked.apply(Action::Undo).is_ok() && linked.apply(Action::Undo).is_err());
}

#[test]
fn a_win_counts_on_duels_own_ladder_and_two_peoples_duel_is_nobodys_best() {
    let won = |setup: &dyn Fn(u32) -> Setup| {
        let summaries = (0..).map(|seed| Summary::of(meta(1), &after_turns(setup(seed), 30)));
        summaries
            .into_iter()
            .find(|summary| summary.end == End::Decided(ContestOutcome::Won) && summary.score > 0)
            .unwrap()
    };
    let mut achievements = Achievements::default();
    for of_two_people in [won(&Setup::duel), won(&Setup::duel_by_link)] {
        assert_eq!(achievements.bests.standing(&of_two_people), Standing::Unranked(Unranked::TwoPeople));
        achievements.add(&of_two_people);
        assert!(achievements.bests.all_of("Ada").is_empty());
    }
    let against_a_rival = won(&|seed| Setup::duel(seed).against(Some(Rival::FIRST)));
    assert_eq!(Summary { end: End::Finished, played_ms: 999_999, ..against_a_rival.clone() }.rival_beaten(), None);
    achievements.add(&against_a_rival);
    let next = [Mode::Duel, Mode::Standard].map(|mode| achievements.progress("Ada").ladder(mode).next_rival().number());
    assert_eq!((next, achievements.bests.all_of("Ada").len()), ([2, 1], 1));
}

#[test]
fn a_link_knows_how_it_stands_to_a_duel() {
    let mut host = after_turns(Setup::duel_by_link(4), 1);
    let first = link_of(&host);
    let mut guest = opened(&first);
    assert_eq!([fit(&first, &host), fit(&first, &guest)], [LinkFit::Own, LinkFit::Repeated].map(Some));
    guest.apply(Action::Puzzle(Move::Rotate(0))).unwrap();
    assert_eq!(fit(&first, &guest), Some(LinkFit::Repeated));

    let mut second_guest = opened(&first);
    play_turns(&mut guest, 1, 5);
    play_turns(&mut second_guest, 1, 6);
    let [answer, other_answer] = [&guest, &second_guest].map(link_of);
    assert_eq!([fit(&first, &guest), fit(&answer, &host)], [LinkFit::Stale, LinkFit::Next].map(Some));

    // A friend who plays the host's turn too cannot slip it in.
    let mut usurper = opened(&answer);
    play_turns(&mut usurper, 1, 7);
    let mut usurper = opened(&link_of(&usurper));
    play_turns(&mut usurper, 1, 8);
    assert_eq!(fit(&link_of(&usurper), &host), Some(LinkFit::Crossed));

    follow(&mut host, &answer);
    assert_eq!(fit(&other_answer, &host), Some(LinkFit::Crossed));
    assert_eq!(fit(&answer, &after_turns(Setup::duel_by_link(6), 1)), None);
}

#[test]
fn a_link_that_stops_within_a_turn_or_has_no_turn_is_refused() {
    let mut played = Match::new(Setup::duel_by_link(4));
    let error = |played: &Match| Finding::new(&DuelLink::write("Ada", played)).finish().err();
    assert_eq!(error(&played), Some(ChallengeError::AlteredDuel));
    play_turns(&mut played, 2, 1);
    played.apply(Action::Puzzle(Move::Rotate(0))).unwrap();
    assert_eq!(error(&played), Some(ChallengeError::AlteredDuel));
}

#[test]
fn no_altered_link_passes_for_the_next_turn_with_another_past() {
    let host = after_turns(Setup::duel_by_link(4), 9);
    let mut guest = opened(&link_of(&host));
    play_turns(&mut guest, 1, 2);
    let honest = link_of(&guest);
    let mut refused = 0;
    for bit in 0..8 * honest.bytes().len() {
        let mut bytes = honest.bytes().to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        match DuelLink::from_bytes(&bytes).ok().filter(|link| fit(link, &host) == Some(LinkFit::Next)) {
            Some(link) => assert!(link.moves.iter().zip(host.standing_moves()).all(|(sent, own)| *sent == own.made)),
            None => refused += 1,
        }
    }
    assert!(refused > 4 * honest.bytes().len());
    let text = DuelLink::write("Ada", &guest);
    assert_eq!(Finding::new(&text[..text.len() - 3]).finish(), Err(ChallengeError::Damaged));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn two_friends_play_one_duel_by_links_and_each_is_the_first_seat_of_their_own_match(seed: u32) {
        let mut sender = after_turns(Setup::duel_by_link(seed), 1);
        let mut receiver = opened(&link_of(&sender));
        while receiver.end().is_none() {
            prop_assert!(awaits_a_link(&sender, None) && !receiver.is_opponents_turn());
            play_turns(&mut receiver, 1, sender.log().len() as u32);
            std::mem::swap(&mut sender, &mut receiver);
            let link = link_of(&sender);
            prop_assert_eq!(fit(&link, &receiver), Some(LinkFit::Next));
            prop_assert!(link.text().len() < 300);
            follow(&mut receiver, &link);
        }
        prop_assert_eq!(sender.game().board_rows(), receiver.game().board_rows());
        prop_assert_eq!(Some(sender.game().score()), receiver.opponents_score());
        prop_assert!(Record::of(meta(1), &sender).verify().is_ok() && Record::of(meta(2), &receiver).verify().is_ok());
    }
}
