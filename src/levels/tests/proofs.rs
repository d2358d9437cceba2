//! A try is never called lost wrongly, and near its end always rightly.

use super::*;
use crate::puzzle::{Goal, Mosaic, Piece, Tile};

fn is_proved_lost(game: &Game) -> bool {
    LossProof::within(game, 2).finish()
}

fn can_be_solved(game: &Game) -> bool {
    game.is_solved() || (!game.is_over() && decisions(game, 3).iter().any(|moves| can_be_solved(&after(game, moves))))
}

/// A crowded board with no goal yet, and small pieces.
fn random_level(side: usize, pieces: usize, dice: &mut Stream) -> Level {
    let mut mosaic = Mosaic::blank(side);
    for cell in Cell::all(side, side).filter(|_| dice.below(5) < 3) {
        mosaic.set(cell, Tile::Block(0));
    }
    let pieces =
        std::iter::repeat_with(|| Piece::from_nine_bits(dice.word() & dice.word())).flatten().take(pieces).collect();
    Level { goal: Goal::Lines(u8::MAX), par: 0, solution: Vec::new(), mosaic, pieces }
}

#[test]
fn no_position_on_the_way_to_par_is_called_lost() {
    for number in (1..=LENGTH).step_by(5) {
        let level = journey::level(number);
        let mut game = level.start();
        for &made in &level.solution {
            game.apply(made).unwrap();
            assert!(!LossProof::within(&game, 1).finish(), "level {number}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The goal is set afterwards, to just what some play has achieved.
    #[test]
    fn a_goal_that_play_has_reached_is_never_called_out_of_reach(side in 4..10usize, pieces in 2..7usize, seed: u32) {
        let dice = &mut Stream::new(seed);
        let mut level = random_level(side, pieces, dice);
        let mut game = level.start();
        let mut never_cleared = game.position().board;
        while !game.is_over() {
            let decisions = decisions(&game, 3);
            let tried = (0..6).map(|_| &decisions[dice.below(decisions.len() as u32) as usize]);
            for &made in tried.max_by_key(|moves| after(&game, moves).tally().lines).unwrap() {
                never_cleared = never_cleared.without(game.apply(made).unwrap().cleared);
            }
        }
        level.goal = Goal::Lines(game.tally().lines as u8);
        prop_assert!(!is_proved_lost(&level.start()));
        for cell in level.mosaic.board().cells().filter(|&cell| !never_cleared.is_filled(cell)) {
            level.mosaic.set(cell, Tile::Gem);
        }
        level.goal = Goal::Gems;
        prop_assert!(!is_proved_lost(&level.start()));
    }

    #[test]
    fn with_two_pieces_left_the_verdict_is_that_of_trying_everything(goal in 0..3usize, seed: u32) {
        let dice = &mut Stream::new(seed);
        let mut level = Level { goal: [Goal::Gems, Goal::Empty, Goal::Lines(2)][goal], ..random_level(4, 2, dice) };
        level.mosaic.set(Cell::new(1, 2), Tile::Gem);
        prop_assert_eq!(is_proved_lost(&level.start()), !can_be_solved(&level.start()));
    }
}
