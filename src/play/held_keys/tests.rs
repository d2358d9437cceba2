//! Seed 1 deals O, I, S, Z, T, L, J.

use proptest::prelude::*;

use super::*;
use crate::falling::Input::*;
use crate::falling::Rules;
use crate::play::{Replay, Setup};
use crate::testing::seeded;

const INSTANT: Handling = Handling { delay_ms: 100, rate_ms: 0, soft_drop_ms: 0 };

struct Player {
    current: Match,
    keys: HeldKeys,
    frame_ms: usize,
}

impl Player {
    fn under(rules: Rules, handling: Handling) -> Self {
        let current = Match::new(Setup::falling(rules, 1));
        Self { keys: HeldKeys::new(handling, &current), current, frame_ms: 16 }
    }

    fn with(handling: Handling) -> Self {
        Self::under(Rules::default(), handling)
    }

    fn on_a_wide_field(start_level: u8) -> Self {
        Self::under(Rules { width: 16, start_level, ..Rules::default() }, Handling::default())
    }

    fn at(&mut self, ms: u64) -> &mut Self {
        for frame in (self.current.elapsed_ms()..ms).step_by(self.frame_ms).chain([ms]) {
            self.keys.advance_to(&mut self.current, frame);
        }
        self
    }

    fn press(&mut self, input: Input) -> &mut Self {
        self.keys.press(&mut self.current, input, 0);
        self
    }

    fn release(&mut self, input: Input) -> &mut Self {
        self.keys.release(&self.current, input);
        self
    }

    fn tap(&mut self, inputs: &[Input]) -> &mut Self {
        for &input in inputs {
            self.press(input).release(input);
        }
        self
    }

    fn times(&self, input: Input) -> Vec<u64> {
        let made = self.current.log().iter().filter(|timed| timed.action == Action::Falling(input));
        made.map(|timed| timed.at_ms).collect()
    }

    /// Pieces, presses and faults.
    fn count(&self) -> (u32, u32, u32) {
        let count = self.keys.count();
        (count.pieces, count.presses, count.faults)
    }
}

#[test]
fn a_held_key_shifts_at_once_then_after_the_delay_then_at_the_rate() {
    let mut player = Player::on_a_wide_field(1);
    player.at(10).press(Left).at(250).release(Left).at(1000);
    assert_eq!(player.times(Left), [10, 177, 210, 243]);
}

#[test]
fn the_later_direction_wins_and_repeat_does_not_stall_after_a_change() {
    let mut player = Player::on_a_wide_field(1);
    player.press(Left).at(100).press(Right).at(310).release(Right).at(400);
    assert_eq!((player.times(Left), player.times(Right)), (vec![0, 343, 376], vec![100, 267, 300]));
    let mut player = Player::on_a_wide_field(1);
    player.press(Left).at(100).press(Right).at(120).release(Left).at(310);
    assert_eq!(player.times(Right), [100, 267, 300]);
}

#[test]
fn soft_drop_repeats_at_its_own_speed_and_only_where_that_is_faster_than_gravity() {
    assert_eq!(Player::on_a_wide_field(1).press(Down).at(100).times(Down), [0, 33, 66, 99]);
    assert_eq!(Player::on_a_wide_field(12).press(Down).at(100).times(Down), [0]);
    let slow = Handling { soft_drop_ms: 45, ..Handling::default() };
    assert_eq!(Player::with(slow).press(Down).at(100).times(Down), [0, 45, 90]);
}

#[test]
fn an_instant_soft_drop_reaches_the_floor_and_does_not_lock() {
    let mut player = Player::with(INSTANT);
    player.press(Down).at(499);
    assert_eq!((player.times(Down), player.current.game().pieces()), (vec![0; 19], 0));
}

#[test]
fn an_instant_soft_drop_takes_no_time_to_speak_of_in_a_replay() {
    let mut player = Player::with(INSTANT);
    player.at(100).press(Down).at(400);
    assert_eq!(Replay::of(&player.current).length_ms(), 400 + 18);
}

#[test]
fn with_a_rate_of_zero_a_charged_key_keeps_every_piece_at_the_wall() {
    let mut player = Player::with(INSTANT);
    player.press(Left).at(150).tap(&[Drop]).at(200).tap(&[Clockwise]);
    let [the_o, the_i, the_turned_i] = [&[0, 100, 100, 100][..], &[150; 3], &[200; 2]];
    assert_eq!(player.times(Left), [the_o, the_i, the_turned_i].concat());
}

#[test]
fn with_a_rate_of_zero_a_tap_back_is_not_undone_by_a_late_release() {
    let mut player = Player::with(INSTANT);
    player.press(Left).at(150).tap(&[Right]).at(180).release(Left).at(400);
    assert_eq!(player.times(Left), [0, 100, 100, 100]);
}

#[test]
fn a_key_that_was_charged_before_the_clock_ran_repeats_that_much_sooner() {
    for (handling, charged_ms, times) in [
        (Handling::default(), 100, [0, 67, 100, 133]),
        (Handling::default(), 5000, [0, 33, 66, 99]),
        (INSTANT, 5000, [0; 4]),
    ] {
        let mut player = Player::with(handling);
        player.keys.press(&mut player.current, Left, charged_ms);
        assert_eq!(player.at(500).times(Left), times);
    }
}

#[test]
fn a_hard_drop_just_after_a_piece_has_locked_by_itself_is_ignored() {
    let mut by_waiting = Player::with(INSTANT);
    by_waiting.tap(&[Down]).at(500);
    let mut by_the_last_reset = Player::with(INSTANT);
    by_the_last_reset.at(500).tap(&[Down]).tap(&[Clockwise; 15]);
    for mut player in [by_waiting, by_the_last_reset] {
        assert_eq!(player.current.game().pieces(), 1);
        player.at(599).tap(&[Drop]);
        player.keys.nudge(&mut player.current, Drop);
        player.at(600).tap(&[Drop, Drop]);
        assert_eq!(player.times(Drop), [600, 600], "one hard drop never holds up the next");
    }
}

#[test]
fn a_held_key_is_one_press_and_each_needless_one_is_a_fault() {
    let mut player = Player::with(Handling::default());
    assert_eq!(player.press(Left).at(400).release(Left).tap(&[Drop]).count(), (1, 2, 0));
    assert_eq!(player.tap(&[Right, Right, Right, Drop]).count(), (2, 6, 2));
    assert_eq!(player.tap(&[Clockwise, Clockwise, Clockwise, Drop]).count(), (3, 10, 4));
    assert_eq!(player.keys.count().faulty_pieces, 2);
}

#[test]
fn a_direction_that_is_kept_down_is_no_new_press_but_steers_the_next_piece() {
    let mut player = Player::with(INSTANT);
    player.press(Left).at(100).tap(&[Drop]).release(Left);
    // The I was carried to the wall, and is brought back to where it appeared.
    player.tap(&[Right, Right, Right, Drop]);
    assert_eq!(player.count(), (2, 6, 4));
}

#[test]
fn a_half_turn_is_as_good_as_two_quarters_and_a_held_piece_takes_its_keys_with_it() {
    for (turns, presses) in [(&[Flip][..], 8), (&[Clockwise, Clockwise], 9)] {
        let mut player = Player::with(Handling::default());
        player.tap(&[Drop, Drop, Drop, Left, Right, Hold]).tap(turns).tap(&[Drop]);
        assert_eq!(player.count(), (4, presses, 0));
    }
}

#[test]
fn a_piece_that_is_steered_along_the_stack_has_no_faults() {
    assert_eq!(Player::with(INSTANT).tap(&[Down, Left, Right, Drop]).count(), (1, 4, 0));
    assert_eq!(Player::with(INSTANT).tap(&[Left, Right, Down, Drop]).count(), (1, 4, 2));
}

#[test]
fn a_piece_that_was_swiped_or_begun_in_an_earlier_sitting_is_not_counted() {
    let mut player = Player::with(INSTANT);
    player.keys.nudge(&mut player.current, Left);
    assert_eq!(player.tap(&[Drop, Left]).count(), (0, 0, 0));
    player.keys = HeldKeys::new(INSTANT, &player.current);
    assert_eq!(player.tap(&[Drop, Left, Drop]).count(), (1, 2, 0));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_frame_rate_makes_no_difference_and_the_log_replays(
        start_level in Rules::START_LEVEL,
        (delay_ms, rate_ms, soft_drop_ms) in (1..200u16, 0..3u16, 0..3u16),
        steps in prop::collection::vec((0..400u64, 0..8usize, any::<bool>()), 0..60),
        frame_ms in 2..500usize,
    ) {
        let handling = Handling { delay_ms, rate_ms: 20 * rate_ms, soft_drop_ms: 20 * soft_drop_ms };
        let [smooth, jerky] = [1, frame_ms].map(|frame_ms| {
            let mut player = Player { frame_ms, ..Player::under(Rules { start_level, ..Rules::default() }, handling) };
            for &(wait_ms, input, is_press) in &steps {
                let input = [Left, Right, Down, Drop, Clockwise, Anticlockwise, Flip, Hold][input];
                player.at(player.current.elapsed_ms() + wait_ms);
                if is_press { player.press(input) } else { player.release(input) };
            }
            player
        });
        prop_assert_eq!((&smooth.current, smooth.count()), (&jerky.current, jerky.count()));
        prop_assert_eq!(smooth.count().0, smooth.current.game().pieces());
        let replayed = Match::replayed(smooth.current.setup().clone(), smooth.current.log(), smooth.current.elapsed_ms());
        prop_assert_eq!(replayed, Ok(smooth.current));
    }
}
