//! One seed and one recipe make one level: built from a solution, searched forwards for par, and then graded.

use super::compose::{Composition, compose};
use super::cut::{Cut, Takes, cut};
use super::deal::deal;
use super::ideas::Playthrough;
use super::players::{self, Player};
use super::rng::LevelRng;
use super::{Aim, LevelSearch, Recipe, SearchOptions};
use crate::puzzle::{Goal, Level};

/// A level that can be solved, and how well it came out.
#[derive(Clone, Debug)]
pub struct CandidateLevel {
    pub level: Level,
    /// The weakest player that solves the level.
    pub grade: Player,
    /// How many pieces its best solution places.
    pub length: usize,
    /// The points by which the search beat the solution that the level was built from.
    pub shortcut: i64,
    /// How many of the recipe's demands the level misses.
    pub flaws: usize,
    /// How many positions were judged to make the level.
    pub positions: u32,
}

/// `None` if the seed's choices lead nowhere, which is found out quickly. The solver keeps `width` states.
pub fn candidate(recipe: &Recipe, seed: u32, width: usize) -> Option<CandidateLevel> {
    let rng = &mut LevelRng::new(seed);
    let mut level = build(recipe, rng)?;
    let built_for = level.par;
    let mut positions = 0;
    let found = LevelSearch::from_start(&level, SearchOptions::wide(width)).finish_counting(&mut positions);
    if let Some(better) = found.filter(|found| found.score > level.par) {
        level.par = better.score;
        level.solution = better.moves;
    }

    let playthrough = Playthrough::of(&level)?;
    let length = playthrough.length();
    let grade = players::grade(&level, rng, &mut positions);
    let mut needs = |style: SearchOptions| !players::reaches_par(&level, style, &mut positions);
    let demands = [
        recipe.length.contains(&length),
        recipe.grade.contains(&grade),
        playthrough.shows(recipe.idea),
        recipe.turned == 0
            || (playthrough.rotates() && needs(SearchOptions { may_rotate: false, ..SearchOptions::wide(width) })),
    ];
    let flaws = demands.iter().filter(|&&is_met| !is_met).count();
    Some(CandidateLevel { grade, length, shortcut: level.par - built_for, flaws, positions, level })
}

/// A level whose par is the score of the solution that it was built from.
pub(super) fn build(recipe: &Recipe, rng: &mut LevelRng) -> Option<Level> {
    let composition = compose(recipe, rng)?;
    let cuts = cut(recipe, Takes::USUAL, &composition, rng).filter(|cuts| recipe.length.contains(&cuts.len()))?;
    assemble(recipe, &composition, &cuts, rng)
}

/// `None` unless the cuts reach the goal, and show the recipe's idea.
pub(super) fn assemble(recipe: &Recipe, composition: &Composition, cuts: &[Cut], rng: &mut LevelRng) -> Option<Level> {
    let (pieces, solution) = deal(recipe, cuts, rng)?;
    let goal = match recipe.aim {
        Aim::Gems => Goal::Gems,
        Aim::Empty => Goal::Empty,
        Aim::Lines => Goal::Lines(composition.lines.count() as u8),
    };
    let level = Level { goal, par: 0, solution, mosaic: composition.mosaic.clone(), pieces };
    let playthrough = Playthrough::of(&level).filter(|playthrough| playthrough.shows(recipe.idea))?;
    Some(Level { par: playthrough.score, ..level })
}
