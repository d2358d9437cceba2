//! Replays.

use super::*;
use crate::play::tests::play_randomly;
use crate::text;

#[test]
fn every_mode_replays_steps_and_scrubs_and_its_deal_can_be_played_again() {
    for (id, setup) in (0..).zip(setups_of_every_deal()) {
        let mut played = Match::new(setup);
        play_randomly(&mut played, 20, id);
        let record = Record::of(meta(id.into()), &played);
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
        assert_eq!(*window.played().setup(), record.summary.setup);
    }
}

#[test]
fn on_a_phone_the_tray_of_a_replay_is_in_view() {
    let mut window = Window::at_history([ten_record(1, "Ada", 6, 1)]);
    window.click("Replay");
    assert!(window.sized(PHONE).rect("Piece 3").bottom() < PHONE.y - 44.0);
}

#[test]
fn opening_a_long_replay_replays_nothing_within_a_frame() {
    let mut played = Match::new(Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1));
    for _ in 0..20_000 {
        played.apply(Action::Puzzle(Move::Swap(0))).unwrap();
    }
    let mut window = Window::at_history([Record::of(meta(1), &played)]);
    let ((), in_frames) = crate::testing::counting_moves(|| {
        window.harness.get_by_label("Replay").click();
        window.frames(5);
    });
    let (_, in_the_background) = crate::testing::counting_moves(|| window.world.do_work());
    assert!(in_frames == 0 && in_the_background >= 20_000, "{in_frames} and {in_the_background}");
}
