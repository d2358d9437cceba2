//! Rated puzzles, each made from a rating and a seed. `docs/levels.md` explains the method.
//!
//! The same two numbers must give the same puzzle in every release, so nothing that this calls may change its results.

use std::ops::RangeInclusive;

use super::compose::{Composition, compose};
use super::cut::{Cut, Takes, cut, vary};
use super::exhaustive::{Exhaustive, Verdict, Ways};
use super::generator::assemble;
use super::rng::LevelRng;
use super::small_recipes::small_recipe;
use super::{Idea, Recipe};
use crate::puzzle::{Level, Piece};
use crate::stream::Stream;
use crate::work::{Step, Work};

pub(crate) const RATINGS: RangeInclusive<u16> = 600..=2400;
/// How far a puzzle's rating may be from the one that was asked for: little at first, and more as the attempts go by.
const TOLERANCE: RangeInclusive<u32> = 60..=150;
const ATTEMPTS_A_POINT_OF_TOLERANCE: u32 = 10;
/// Ratings rise from the lowest, at this chance of passing by instinct, in steps that each make the chance this many
/// times smaller. That is ten times for 850 points.
const EASIEST_CHANCE: f64 = 0.7;
const RATING_STEP: usize = 10;
const CHANCE_A_STEP: f64 = 1.027_459_485;

/// The ratings at which each idea comes.
const IDEAS: [(Idea, RangeInclusive<u16>); 7] = [
    (Idea::Lines, 600..=800),
    (Idea::Gaps, 600..=1700),
    (Idea::Crossings, 600..=2400),
    (Idea::Emptying, 700..=2400),
    (Idea::Rotating, 750..=2400),
    (Idea::Order, 1100..=2400),
    (Idea::TemptingClear, 1100..=2400),
];
/// These seldom work out in a hard puzzle, and take long to rate in one of more than so many pieces.
const RARE_IDEAS: [Idea; 3] = [Idea::Crossings, Idea::Order, Idea::TemptingClear];
const RARE_FROM: u16 = 1500;
const MOST_PIECES_OF_A_RARE_IDEA: usize = 4;
/// A puzzle has two pieces, and one more from each of these ratings, give or take the spread.
const ONE_MORE_PIECE: [u16; 3] = [850, 1300, 1750];
const ONE_MORE_TURNED: [u16; 4] = [1000, 1400, 1800, 2200];
const SPREAD: u16 = 150;

/// A draft that takes more steps than this to rate has too many ways to be a good puzzle.
const MOST_STEPS_A_DRAFT: usize = 1;
/// A draft is given up after this many changes in a row that bring it no nearer to the rating.
const MOST_VAIN_CHANGES: u32 = 45;
/// The chance, in percent, that a change is to the pieces' order and turns, and not to a cell.
const DEALS_AGAIN: u8 = 15;
const ATTEMPTS_A_STEP: u32 = 20;
/// An idea that has not worked out after this many attempts gives way to another.
const ATTEMPTS_AN_IDEA: u32 = 4000;

/// A level with just the pieces that it needs, and how hard it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedPuzzle {
    pub level: Level,
    pub rating: u16,
    pub seed: u32,
}

/// What a level is assembled from.
#[derive(Clone)]
struct Draft {
    recipe: Recipe,
    composition: Composition,
    cuts: Vec<Cut>,
    /// Decides the pieces' order, and which are turned.
    deal: u32,
}

impl Draft {
    /// Twins leave nothing to choose. Pieces of two cells fit so many places that they mislead instinct, but not thought.
    fn is_dull(&self) -> bool {
        let pieces = Vec::from_iter(self.cuts.iter().map(|cut| cut.piece));
        let is_twin = |one: Piece, other: &Piece| (0..4).any(|turns| one.turned(turns).trimmed() == other.trimmed());
        pieces.iter().filter(|piece| piece.cell_count() <= 2).count() > pieces.len().div_ceil(4)
            || (1..pieces.len()).any(|index| pieces[..index].iter().any(|earlier| is_twin(pieces[index], earlier)))
    }

    fn changed(mut self, rng: &mut LevelRng) -> Option<Self> {
        if rng.chance(DEALS_AGAIN) {
            self.deal = rng.seed();
        } else {
            vary(&mut self.cuts, rng)?;
        }
        Some(self)
    }
}

/// Drafts a level, rates it, and changes one cell of one piece at a time for as long as that brings its rating nearer.
pub(crate) struct RatedPuzzleMaker {
    wanted: u16,
    seed: u32,
    rng: LevelRng,
    idea: Idea,
    attempts: u32,
    being_rated: Option<(Draft, Level, Exhaustive<1>)>,
    /// The draft that is being changed, and its rating.
    nearest: Option<(Draft, u16)>,
    vain_changes: u32,
}

impl RatedPuzzleMaker {
    /// A rating outside [`RATINGS`] is taken as the nearest inside.
    pub(crate) fn new(rating: u16, seed: u32) -> Self {
        let wanted = rating.clamp(*RATINGS.start(), *RATINGS.end());
        let rng = LevelRng::new(Stream::new(wanted.into()).word() ^ seed);
        Self { wanted, seed, rng, idea: Idea::Lines, attempts: 0, being_rated: None, nearest: None, vain_changes: 0 }
    }

    /// A draft, its level and the search that will rate it. `None` if the random choices lead nowhere.
    fn attempt(&mut self) -> Option<(Draft, Level, Exhaustive<1>)> {
        if self.attempts.is_multiple_of(ATTEMPTS_AN_IDEA) {
            self.idea = self.next_idea()?;
        }
        self.attempts += 1;
        self.vain_changes += 1;
        let draft = match self.nearest.as_ref().filter(|_| self.vain_changes <= MOST_VAIN_CHANGES) {
            Some((nearest, _)) => nearest.clone().changed(&mut self.rng)?,
            None => {
                self.nearest = None;
                self.fresh_draft()?
            }
        };
        if draft.is_dull() {
            return None;
        }
        let level = assemble(&draft.recipe, &draft.composition, &draft.cuts, &mut LevelRng::new(draft.deal))?;
        let search = Exhaustive::every_way(&level.start(), MOST_STEPS_A_DRAFT)?;
        Some((draft, level, search))
    }

    /// A hard puzzle whose first idea has failed takes one that is sure to work out soon. That could be Emptying too,
    /// but it would then crowd out the others.
    fn next_idea(&mut self) -> Option<Idea> {
        if self.attempts > 0 && self.wanted >= RARE_FROM {
            return Some(Idea::Rotating);
        }
        let ideas = IDEAS.iter().filter(|(_, ratings)| ratings.contains(&self.wanted)).map(|&(idea, _)| idea);
        self.rng.pick(&Vec::from_iter(ideas))
    }

    fn fresh_draft(&mut self) -> Option<Draft> {
        let rng = &mut self.rng;
        let roughly = self.wanted - SPREAD + rng.below(2 * usize::from(SPREAD)) as u16;
        let reached = |steps: &[u16]| steps.iter().filter(|&&from| roughly >= from).count();
        let most_pieces = if RARE_IDEAS.contains(&self.idea) { MOST_PIECES_OF_A_RARE_IDEA } else { usize::MAX };
        let pieces = most_pieces.min(2 + reached(&ONE_MORE_PIECE));
        let turned = pieces.min(reached(&ONE_MORE_TURNED) + rng.below(2));
        let side = rng.pick(if pieces < 4 { &[6, 7] } else { &[7, 8] })?;
        let recipe = small_recipe(self.idea, side, pieces, turned as u8, rng)?;
        let composition = compose(&recipe, rng)?;
        // The pieces of a harder puzzle interlock more, and leave less room for error.
        let rise = ((self.wanted - RATINGS.start()) / 60) as u8;
        let takes = Takes { hole: 85 - rise, spill: 30u8.saturating_sub(2 * rise) };
        let cuts = cut(&recipe, takes, &composition, rng).filter(|cuts| cuts.len() == pieces)?;
        Some(Draft { recipe, composition, cuts, deal: rng.seed() })
    }

    /// Returns the draft's rating if it is near enough.
    fn judge(&mut self, draft: Draft, verdict: Verdict) -> Option<u16> {
        let Verdict::Solvable(Ways { chances, has_shortcut: false, needs_a_turn }) = verdict else { return None };
        if draft.recipe.idea == Idea::Rotating && !needs_a_turn {
            return None;
        }
        let rating = rating_of(chances.iter().sum::<f64>() / chances.len() as f64);
        let miss = rating.abs_diff(self.wanted);
        let least_miss = self.nearest.as_ref().map_or(u16::MAX, |(_, nearest)| nearest.abs_diff(self.wanted));
        if miss < least_miss {
            self.vain_changes = 0;
        }
        if miss <= least_miss {
            self.nearest = Some((draft, rating));
        }
        let tolerance = (TOLERANCE.start() + self.attempts / ATTEMPTS_A_POINT_OF_TOLERANCE).min(*TOLERANCE.end());
        (u32::from(miss) <= tolerance && RATINGS.contains(&rating)).then_some(rating)
    }
}

/// Found by multiplying, since a logarithm may differ in its last bit from one machine to another.
fn rating_of(mut chance: f64) -> u16 {
    let is_reached = |_: &u16| {
        chance *= CHANCE_A_STEP;
        chance > EASIEST_CHANCE
    };
    (*RATINGS.start()..=u16::MAX).step_by(RATING_STEP).find(is_reached).unwrap_or(u16::MAX)
}

impl Work for RatedPuzzleMaker {
    type Output = RatedPuzzle;

    fn step(&mut self) -> Step<RatedPuzzle> {
        let next = self.being_rated.take().or_else(|| (0..ATTEMPTS_A_STEP).find_map(|_| self.attempt()));
        let Some((draft, level, mut search)) = next else { return Step::Going(0.0) };
        match search.step() {
            Step::Going(_) => self.being_rated = Some((draft, level, search)),
            Step::Done(verdict) => {
                if let Some(rating) = self.judge(draft, verdict) {
                    return Step::Done(RatedPuzzle { level, rating, seed: self.seed });
                }
            }
        }
        Step::Going(0.0)
    }
}
