//! The recipe for each place in the journey. Within a chapter the levels grow in four stages.

use block_puzzle::internals::{Aim, Idea, Player, Recipe};

const LEVELS_A_CHAPTER: usize = 15;

/// `number` is from 1 to 120.
pub(crate) fn recipe(number: usize) -> Recipe {
    let place = (number - 1) % LEVELS_A_CHAPTER;
    let stage = (place + 1) / 4;
    let usual = Recipe {
        idea: Idea::Lines,
        // Every fourth level counts lines, for a change.
        aim: if place % 4 == 2 { Aim::Lines } else { Aim::Gems },
        side: 0,
        lines: [0, 0],
        holes: 0,
        ornament: [25, 40, 20, 32][place % 4],
        turned: 0,
        blockers: 0,
        spares: 2,
        length: 0..=0,
        grade: Player::Shallow..=Player::Deep,
    };
    let hard = if stage >= 2 { Player::Deep..=Player::Deep } else { usual.grade.clone() };
    let (stages, recipe): ([Stage; 4], _) = match (number - 1) / LEVELS_A_CHAPTER {
        0 => (
            [(6, [2, 0], 2), (6, [2, 0], 2), (7, [3, 0], 3), (7, [2, 1], 4)],
            Recipe { grade: Player::Random..=Player::Greedy, ..usual },
        ),
        1 => (
            [(7, [2, 0], 3), (7, [3, 0], 3), (8, [3, 0], 4), (8, [4, 0], 5)],
            Recipe { idea: Idea::Gaps, grade: Player::Greedy..=Player::Shallow, ..usual },
        ),
        2 => (
            [(7, [2, 0], 3), (7, [3, 0], 4), (8, [2, 2], 5), (8, [4, 0], 5)],
            Recipe { idea: Idea::Rotating, turned: [1, 2, 2, 3][stage], ..usual },
        ),
        3 => (
            [(7, [2, 0], 3), (7, [3, 0], 4), (8, [2, 2], 5), (9, [3, 2], 6)],
            Recipe { idea: Idea::Swapping, ornament: 45, blockers: 3, spares: 1, turned: [1, 1, 1, 2][stage], ..usual },
        ),
        4 => (
            [(7, [2, 1], 3), (8, [2, 2], 4), (9, [3, 2], 5), (9, [3, 3], 6)],
            Recipe { idea: Idea::Crossings, turned: [1, 1, 2, 2][stage], grade: hard, ..usual },
        ),
        5 => (
            [(7, [2, 1], 4), (8, [2, 2], 5), (9, [3, 2], 6), (9, [3, 3], 7)],
            Recipe { idea: Idea::Order, ornament: 45, turned: [1, 1, 2, 2][stage], grade: hard, ..usual },
        ),
        6 => (
            [(7, [2, 1], 4), (8, [2, 2], 5), (9, [3, 2], 7), (10, [4, 2], 8)],
            Recipe {
                idea: Idea::Emptying,
                aim: Aim::Empty,
                ornament: 0,
                turned: [1, 2, 2, 3][stage],
                grade: hard,
                ..usual
            },
        ),
        _ => (
            [(11, [3, 2], 7), (12, [4, 2], 8), (13, [3, 3], 9), (14, [4, 4], 10)],
            Recipe {
                idea: Idea::BigBoards,
                turned: [2, 3, 3, 4][stage],
                blockers: [0, 1, 1, 1][stage],
                spares: 1,
                grade: Player::Deep..=Player::Deep,
                ..usual
            },
        ),
    };
    let (side, lines, length) = stages[stage];
    Recipe { side, lines, holes: if side < 8 { 2 } else { 3 }, length: length..=length, ..recipe }
}

/// The board's side, its lines each way, and the pieces that the best solution places.
type Stage = (u8, [u8; 2], usize);
