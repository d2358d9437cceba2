//! Whole games by the engine, through the rules' own keys.

use crate::coach::Verdict;
use crate::coach::falling::{Aim, Grading, Search, VersusRival, first_within_reach, pause_ms, position_on_entering};
use crate::falling::{Ending, Game, Goal, Input, Rules, Versus};
use crate::play::Rival;
use crate::stream::Stream;
use crate::work::Work;

/// A game between rivals that lasts this long has no winner.
const LONGEST_GAME_MS: u64 = 20 * 60_000;
/// Twenty times the width at which a review finds its own placement.
const WIDER: usize = 480;
/// One piece in so many is placed at random, so that there is some mess to judge.
const PIECES_A_SLIP: u32 = 12;
/// In Versus, about as many rows arrive as a strong rival sends.
const PIECES_AN_ATTACK: u32 = 4;
const LARGEST_ATTACK: u32 = 6;

fn make(game: &mut Game, inputs: Vec<Input>) {
    for input in inputs {
        game.apply(input).expect("the keys have been tried");
    }
}

/// How many pieces a race of `dig-100` takes by hints. `None` if it tops out.
pub fn pieces_for_a_hundred_rows(seed: u32) -> Option<u32> {
    let mut game = Game::new(Rules::usual(Goal::DigHundred), seed);
    while let Some((_, inputs)) = first_within_reach(&game, &Search::for_a_hint(game.position()).finish()) {
        make(&mut game, inputs);
    }
    (game.ending() == Some(Ending::Goal)).then_some(game.pieces())
}

/// Two rivals against each other, each at its own pace. Returns the index of the winner, and the game's length.
pub fn rivals_game(numbers: [u8; 2], seed: u32) -> (Option<usize>, u64) {
    let rivals = numbers.map(|number| Rival::new(number).expect("a place on the ladder"));
    let mut versus = Versus::new(Rules::usual(Goal::Versus), seed);
    let mut hands: [VersusRival; 2] = Default::default();
    let mut due_ms = rivals.map(|rival| pause_ms(rival, Input::Drop));
    loop {
        let field = usize::from(due_ms[1] < due_ms[0]);
        versus.advance_to(due_ms[field]);
        if versus.survivors().is_some() || due_ms[field] > LONGEST_GAME_MS {
            return (versus.survivors().and_then(|stand| stand.iter().position(|&stands| stands)), due_ms[field]);
        }
        let inputs = hands[field].next_key(rivals[field], &versus.fields()[field]);
        due_ms[field] += pause_ms(rivals[field], inputs[0]);
        inputs.into_iter().for_each(|input| _ = versus.apply(field, input));
    }
}

/// What the review makes of so many placements that a far wider search has chosen: each loss, and if it is called a mistake.
pub fn grades_of_a_wider_search(aim: Aim, first_seed: u32, count: usize) -> Vec<(f32, bool)> {
    let mut dice = Stream::new(first_seed);
    let mut grades = Vec::new();
    for seed in first_seed.. {
        let mut game = Game::new(Rules::usual(aim.goal()), seed);
        while game.ending().is_none() && game.pieces() < 100 {
            if dice.below(PIECES_AN_ATTACK) == 0 {
                game.receive(1 + dice.below(LARGEST_ATTACK) as u8);
            }
            let start = position_on_entering(&game);
            let mut choices = Search::of_width(WIDER, start).finish();
            let grade = Grading::new(start, choices[0].placement).finish();
            grades.push((grade.loss, matches!(grade.verdict, Verdict::Mistake | Verdict::Blunder)));
            if grades.len() == count {
                return grades;
            }
            if dice.below(PIECES_A_SLIP) == 0 {
                let slip = dice.below(choices.len() as u32 / 2 + 1) as usize;
                choices.swap(0, slip);
            }
            let (_, inputs) = first_within_reach(&game, &choices).expect("a piece that has entered can be dropped");
            make(&mut game, inputs);
        }
    }
    grades
}
