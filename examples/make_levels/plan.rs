//! The recipe for each place in the journey. Each chapter is about one idea, and its levels grow in four stages.

use block_puzzle::internals::{Aim, Idea, Player, Recipe};

const LEVELS_A_CHAPTER: usize = 15;
const LEVELS_A_STAGE: usize = 4;
/// Neighbouring levels take these in turn, for a change.
const AIMS: [Aim; 4] = [Aim::Gems, Aim::Gems, Aim::Lines, Aim::Gems];
const ORNAMENTS: [u8; 4] = [25, 40, 20, 32];

/// How large the levels of one stage are. The fields are a [`Recipe`]'s.
#[derive(Clone, Copy)]
struct Stage {
    side: u8,
    lines: [u8; 2],
    length: usize,
    turned: u8,
}

const CHAPTERS: [(Idea, [Stage; 4]); 8] = [
    (
        Idea::Lines,
        [
            Stage { side: 6, lines: [2, 0], length: 2, turned: 0 },
            Stage { side: 6, lines: [2, 0], length: 2, turned: 0 },
            Stage { side: 7, lines: [3, 0], length: 3, turned: 0 },
            Stage { side: 7, lines: [2, 1], length: 4, turned: 0 },
        ],
    ),
    (
        Idea::Gaps,
        [
            Stage { side: 7, lines: [2, 0], length: 3, turned: 0 },
            Stage { side: 7, lines: [3, 0], length: 3, turned: 0 },
            Stage { side: 8, lines: [3, 0], length: 4, turned: 0 },
            Stage { side: 8, lines: [4, 0], length: 5, turned: 0 },
        ],
    ),
    (
        Idea::Rotating,
        [
            Stage { side: 7, lines: [2, 0], length: 3, turned: 1 },
            Stage { side: 7, lines: [3, 0], length: 4, turned: 2 },
            Stage { side: 8, lines: [2, 2], length: 5, turned: 2 },
            Stage { side: 8, lines: [4, 0], length: 5, turned: 3 },
        ],
    ),
    (
        Idea::Swapping,
        [
            Stage { side: 7, lines: [2, 0], length: 3, turned: 1 },
            Stage { side: 7, lines: [3, 0], length: 4, turned: 1 },
            Stage { side: 8, lines: [2, 2], length: 5, turned: 1 },
            Stage { side: 9, lines: [3, 2], length: 6, turned: 2 },
        ],
    ),
    (
        Idea::Crossings,
        [
            Stage { side: 7, lines: [2, 1], length: 3, turned: 1 },
            Stage { side: 8, lines: [2, 2], length: 4, turned: 1 },
            Stage { side: 9, lines: [3, 2], length: 5, turned: 2 },
            Stage { side: 9, lines: [3, 3], length: 6, turned: 2 },
        ],
    ),
    (
        Idea::Order,
        [
            Stage { side: 7, lines: [2, 1], length: 4, turned: 1 },
            Stage { side: 8, lines: [2, 2], length: 5, turned: 1 },
            Stage { side: 9, lines: [3, 2], length: 6, turned: 2 },
            Stage { side: 9, lines: [3, 3], length: 7, turned: 2 },
        ],
    ),
    (
        Idea::Emptying,
        [
            Stage { side: 7, lines: [2, 1], length: 4, turned: 1 },
            Stage { side: 8, lines: [2, 2], length: 5, turned: 2 },
            Stage { side: 9, lines: [3, 2], length: 7, turned: 2 },
            Stage { side: 10, lines: [4, 2], length: 8, turned: 3 },
        ],
    ),
    (
        Idea::BigBoards,
        [
            Stage { side: 11, lines: [3, 2], length: 7, turned: 2 },
            Stage { side: 12, lines: [4, 2], length: 8, turned: 3 },
            Stage { side: 13, lines: [3, 3], length: 9, turned: 3 },
            Stage { side: 14, lines: [4, 4], length: 10, turned: 4 },
        ],
    ),
];

/// `None` if the journey has no level with this number.
pub(crate) fn recipe(number: usize) -> Option<Recipe> {
    let index = number.checked_sub(1)?;
    let (idea, stages) = *CHAPTERS.get(index / LEVELS_A_CHAPTER)?;
    let place = index % LEVELS_A_CHAPTER;
    // The first stage is a level short.
    let stage = (place + 1) / LEVELS_A_STAGE;
    let Stage { side, lines, length, turned } = stages[stage];
    let usual = Recipe {
        idea,
        aim: AIMS[place % AIMS.len()],
        side,
        lines,
        holes: if side < 8 { 2 } else { 3 },
        ornament: ORNAMENTS[place % ORNAMENTS.len()],
        turned,
        blockers: 0,
        spares: 2,
        length: length..=length,
        grade: Player::Shallow..=Player::Deep,
    };
    let hardest = Player::Deep..=Player::Deep;
    let rising = if stage < 2 { usual.grade.clone() } else { hardest.clone() };
    Some(match idea {
        Idea::Lines => Recipe { grade: Player::Random..=Player::Greedy, ..usual },
        Idea::Gaps => Recipe { grade: Player::Greedy..=Player::Shallow, ..usual },
        Idea::Rotating => usual,
        Idea::Swapping => Recipe { ornament: 45, blockers: 3, spares: 1, ..usual },
        Idea::Crossings => Recipe { grade: rising, ..usual },
        Idea::Order => Recipe { ornament: 45, grade: rising, ..usual },
        Idea::Emptying => Recipe { aim: Aim::Empty, ornament: 0, grade: rising, ..usual },
        Idea::BigBoards | Idea::TemptingClear => {
            Recipe { blockers: u8::from(stage > 0), spares: 1, grade: hardest, ..usual }
        }
    })
}
