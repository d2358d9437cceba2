//! The day's puzzle, made from its date alone: easy on Monday, and hard by Sunday.

use jiff::civil::{Date, Weekday};

use super::{Aim, CandidateLevel, Idea, Player, Recipe, candidate};
use crate::day;
use crate::puzzle::Level;
use crate::stream::Stream;
use crate::work::{Step, Work};

const SOLVER_WIDTH: usize = 24;
/// Once this many positions have been judged, the candidate with the fewest flaws is taken.
const BUDGET: u32 = 250_000;
/// A seed that leads nowhere takes about as long as this many positions.
const DEAD_END: u32 = 250;

fn recipe(weekday: Weekday) -> Recipe {
    let monday = Recipe {
        idea: Idea::Gaps,
        aim: Aim::Gems,
        side: 7,
        lines: [3, 0],
        holes: 2,
        ornament: 30,
        turned: 0,
        blockers: 0,
        spares: 2,
        length: 3..=4,
        grade: Player::Greedy..=Player::Greedy,
    };
    let midweek = Recipe {
        side: 8,
        lines: [2, 2],
        holes: 3,
        turned: 1,
        length: 5..=5,
        grade: Player::Shallow..=Player::Deep,
        ..monday
    };
    let weekend = Recipe { side: 9, lines: [3, 2], spares: 1, grade: Player::Deep..=Player::Deep, ..midweek };
    match weekday {
        Weekday::Monday => monday,
        Weekday::Tuesday => Recipe {
            idea: Idea::Rotating,
            lines: [2, 1],
            turned: 1,
            length: 4..=4,
            grade: Player::Shallow..=Player::Shallow,
            ..monday
        },
        Weekday::Wednesday => Recipe { idea: Idea::Crossings, length: 4..=5, ..midweek },
        Weekday::Thursday => Recipe { idea: Idea::Emptying, aim: Aim::Empty, ornament: 0, length: 5..=6, ..midweek },
        Weekday::Friday => {
            Recipe { idea: Idea::Swapping, ornament: 45, blockers: 3, spares: 1, length: 5..=6, ..midweek }
        }
        Weekday::Saturday => Recipe { idea: Idea::Order, turned: 2, ornament: 40, length: 6..=7, ..weekend },
        Weekday::Sunday => {
            Recipe { idea: Idea::BigBoards, side: 10, lines: [4, 2], turned: 3, ornament: 40, length: 7..=8, ..weekend }
        }
    }
}

/// Tries one seed after another until a level meets the day's recipe, or the budget is spent.
pub(crate) struct DailyPuzzle {
    recipe: Recipe,
    seeds: Stream,
    best: Option<CandidateLevel>,
    spent: u32,
}

impl DailyPuzzle {
    pub(crate) fn new(date: Date) -> Self {
        Self { recipe: recipe(date.weekday()), seeds: Stream::new(day::seed_of(date)), best: None, spent: 0 }
    }
}

impl Work for DailyPuzzle {
    type Output = Level;

    fn step(&mut self) -> Step<Level> {
        let made = candidate(&self.recipe, self.seeds.word(), SOLVER_WIDTH);
        self.spent += made.as_ref().map_or(DEAD_END, |made| made.positions);
        if let Some(made) = made
            && self.best.as_ref().is_none_or(|best| made.flaws < best.flaws)
        {
            self.best = Some(made);
        }
        let is_spent = self.spent >= BUDGET;
        match self.best.take_if(|best| best.flaws == 0 || is_spent) {
            Some(best) => Step::Done(best.level),
            None => Step::Going((self.spent as f32 / BUDGET as f32).min(1.0)),
        }
    }
}
