//! Replays and reviews.

use super::*;
use crate::coach::Reviewing;
use crate::play::tests::play_randomly;
use crate::work::Work;
use crate::{text, words};

#[test]
fn every_mode_replays_steps_and_scrubs_and_its_deal_can_be_played_again() {
    for id in 0..6 {
        let record = sample_record(id, 20);
        let count = record.actions.len();
        let mut window = Window::at_history([record.clone()]);
        window.click("Replay");
        for (key, actions) in
            [(Key::Home, 0), (Key::ArrowRight, 1), (Key::ArrowRight, 2), (Key::ArrowLeft, 1), (Key::End, count)]
        {
            window.keys(&[key]);
            window.assert_shows(&[&format!("Board after {actions} of {count}")]);
        }
        window.assert_shows(&[&format!("Score: {}", text::grouped(record.summary.score))]);
        window.tap(window.rect("Replay position").left_center() + vec2(1.0, 0.0));
        window.assert_shows(&["Board after 0 of"]);
        window.keys(&[Key::ArrowUp, Key::Space]);
        window.frames(record.summary.played_ms as usize / 500 + 20);
        window.assert_shows(&["Speed 2×", &format!("Board after {count} of")]);
        window.keys(&[Key::Escape]);
        window.click("Play this deal again");
        assert_eq!(window.played().setup(), record.summary.setup);
    }
}

#[test]
fn a_review_leads_to_the_costliest_move_and_practice_starts_there() {
    let mut played = Match::new(ten(8));
    play_randomly(&mut played, 25, 1);
    let moves = played.standing_moves().iter().map(|logged| logged.made).collect();
    let review = Reviewing::new(crate::puzzle::Rules::TEN, 8, moves).finish();
    let index = review.costliest()[1];

    let mut window = Window::at_history([Record::of(ticket(1), &played)]);
    window.choose("Review", &format!("Move {}", index + 1));
    window.assert_shows(&[&words::reason(review.grades[index].reason), &format!("pieces: {}", review.engine_score)]);
    window.click("Try from here");
    assert_eq!(window.played().standing_moves().len(), review.grades[index].first_move);
    window.finish();
    assert_eq!(window.recorded().entries[1].summary.ticket.origin, Origin::Practice);
}

#[test]
fn a_review_can_be_cancelled() {
    let mut window = Window::at_history([ten_record(1, "Ada", 6, 1)]);
    window.click("Replay");
    for label in ["Review with the coach", "Cancel"] {
        window.harness.get_by_label(label).click();
        window.frames(2);
    }
    window.settle();
    assert!(window.shows("Review with the coach") && !window.shows("thinking") && !window.shows("failed"));
}

#[test]
fn opening_a_long_replay_replays_nothing_within_a_frame() {
    let mut played = Match::new(Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1));
    for _ in 0..20_000 {
        played.apply(Action::Puzzle(Move::Swap(0))).unwrap();
    }
    let mut window = Window::at_history([Record::of(ticket(1), &played)]);
    let ((), in_frames) = crate::testing::counting_moves(|| {
        window.harness.get_by_label("Replay").click();
        window.frames(5);
    });
    let (_, in_the_background) = crate::testing::counting_moves(|| window.world.do_work());
    assert!(in_frames == 0 && in_the_background >= 20_000, "{in_frames} and {in_the_background}");
}
