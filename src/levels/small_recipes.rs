//! Recipes for rated puzzles and for Rush: a small board, and just the pieces that it needs.

use super::rng::LevelRng;
use super::{Aim, Idea, Player, Recipe};

/// For each count of pieces from one up, the nearly full lines that suit it, as in [`Recipe::lines`].
const PARALLEL: [&[[u8; 2]]; 5] =
    [&[[1, 0], [2, 0]], &[[2, 0], [3, 0]], &[[2, 0], [3, 0]], &[[3, 0], [4, 0]], &[[4, 0], [3, 0], [5, 0]]];
const CROSSING: [&[[u8; 2]]; 5] =
    [&[[1, 1]], &[[1, 1], [2, 1]], &[[2, 1], [2, 2]], &[[2, 2], [3, 1], [2, 1]], &[[2, 2], [3, 2], [3, 1], [4, 1]]];
const ORNAMENT: [u8; 3] = [20, 30, 40];

/// One of the many recipes for so many `pieces`, from 1 to 5. Most attempts at it lead nowhere, which is found out quickly.
pub(super) fn small_recipe(idea: Idea, side: u8, pieces: usize, turned: u8, rng: &mut LevelRng) -> Option<Recipe> {
    let crosses = matches!(idea, Idea::Crossings | Idea::Order) || (pieces < 5 && rng.chance(30));
    let is_emptied = idea == Idea::Emptying;
    Some(Recipe {
        idea,
        aim: if is_emptied { Aim::Empty } else { Aim::Gems },
        side,
        lines: rng.pick(if crosses { CROSSING } else { PARALLEL }[pieces - 1])?,
        holes: rng.pick(&if pieces < 4 { [2, 3] } else { [3, side / 2] })?,
        ornament: if is_emptied { 0 } else { rng.pick(&ORNAMENT)? },
        turned: match idea {
            Idea::Lines | Idea::Gaps => 0,
            Idea::Rotating => turned.max(1),
            _ => turned,
        },
        blockers: 0,
        spares: 0,
        length: pieces..=pieces,
        grade: Player::Random..=Player::Deep,
    })
}
