//! Grades each decision of a finished match against the engine's.

#[cfg(test)]
mod tests;

use super::reason::{self, Choice, Reason};
use super::{Engine, Hint};
use crate::puzzle::{Game, Move, Position, Rules};
use crate::work::{Step, Work};

/// The loss, in points, of a move that dooms a match that could have gone on.
const FATAL_LOSS: f32 = 100.0;
/// About what placing one piece scores in `ten` and `boxes`.
const PIECE_POINTS: f32 = 4.0;
/// The part of a review that is grading, which searches three times a decision. The engine's own match searches once.
const GRADING_FRACTION: f32 = 0.75;
/// Rotations need no search, so one step passes over many.
const ROTATIONS_A_STEP: usize = 1000;
/// How many grades [`Review::costliest`] names.
const COSTLIEST: usize = 3;

/// How a decision compares with the engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The engine's move, or one as good.
    Best,
    /// Close to it.
    Good,
    /// Clearly worse.
    Inaccuracy,
    /// Much worse.
    Mistake,
    /// Far worse, or the end of the match.
    Blunder,
}

impl Verdict {
    /// The verdict on a loss in [`tuned_points`](super::prices::Prices::tuned_points).
    fn of(loss: f32, rules: &Rules) -> Self {
        // The greatest loss that still gets each verdict.
        let [good, inaccuracy, mistake] = if rules.refill_at_once { [0.3, 0.75, 2.0] } else { [2.0, 6.0, 15.0] };
        if loss <= 0.0 {
            Self::Best
        } else if loss <= good {
            Self::Good
        } else if loss <= inaccuracy {
            Self::Inaccuracy
        } else if loss <= mistake {
            Self::Mistake
        } else {
            Self::Blunder
        }
    }
}

/// The judgement of one decision: any rotations, and the place or swap that ends them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grade {
    /// The index of its first move.
    pub first_move: usize,
    /// The index of its place or swap.
    pub last_move: usize,
    /// How it compares.
    pub verdict: Verdict,
    /// What it gave away, roughly in points; 0 exactly when the verdict is [`Verdict::Best`].
    pub loss: f32,
    /// The engine's choice in the position before `first_move`.
    pub better: Hint,
    /// The plainest difference between the two.
    pub reason: Reason,
}

/// A whole match, graded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each decision, in order.
    pub grades: Vec<Grade>,
    /// What the engine scores on the same deal.
    pub engine_score: i64,
    /// The pieces that it placed for that: as many as the player, unless it got stuck.
    pub engine_pieces: u32,
}

impl Review {
    /// The indices of up to three grades that lost something, worst first.
    pub(crate) fn costliest(&self) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.grades.len()).filter(|&index| self.grades[index].loss > 0.0).collect();
        indices.sort_by(|&a, &b| self.grades[b].loss.total_cmp(&self.grades[a].loss));
        indices.truncate(COSTLIEST);
        indices
    }
}

/// Reviews a match up to its first illegal move, if any: first the player's decisions, then the engine's own match.
pub(crate) struct Reviewing {
    engine: Engine,
    moves: Vec<Move>,
    /// The index of the next move to apply to `game`.
    next_move: usize,
    game: Game,
    /// The index of the first move of the decision in hand, and the position before it.
    first_move: usize,
    start: Position,
    grades: Vec<Grade>,
    /// The engine's match on the same deal.
    rival: Game,
}

impl Reviewing {
    /// Will grade `moves`, made from the start of this deal.
    pub(crate) fn new(rules: Rules, seed: u32, moves: Vec<Move>) -> Self {
        let game = Game::new(rules, seed);
        Self {
            engine: Engine::new(&rules),
            moves,
            next_move: 0,
            first_move: 0,
            start: *game.position(),
            grades: Vec::new(),
            rival: game.clone(),
            game,
        }
    }

    /// Applies moves up to the next place or swap, and grades that decision.
    fn grade_next(&mut self) {
        for _ in 0..ROTATIONS_A_STEP {
            let Some(&made) = self.moves.get(self.next_move) else { return };
            let turned = *self.game.position();
            if self.game.apply(made).is_err() {
                self.next_move = self.moves.len();
                return;
            }
            let turns = self.next_move - self.first_move;
            self.next_move += 1;
            let (slot, place) = match made {
                Move::Rotate(_) => continue,
                Move::Swap(slot) => (slot, None),
                Move::Place { slot, at } => (slot, Some(at)),
            };
            if let Some(own) = Choice::new(&self.engine, turned, turns, slot, place) {
                self.grades.extend(grade(&self.engine, &self.start, &own, self.first_move));
            }
            self.first_move = self.next_move;
            self.start = *self.game.position();
            return;
        }
    }
}

impl Work for Reviewing {
    type Output = Review;

    fn step(&mut self) -> Step<Review> {
        if self.next_move < self.moves.len() {
            self.grade_next();
            return Step::Going(GRADING_FRACTION * self.next_move as f32 / self.moves.len() as f32);
        }
        let pieces = self.game.tally().pieces;
        if self.rival.tally().pieces < pieces
            && let Some(hint) = self.engine.hint(self.rival.position())
        {
            for made in hint.moves() {
                self.rival.apply(made).expect("hints are legal");
            }
            let placed = self.rival.tally().pieces as f32 / pieces as f32;
            return Step::Going(GRADING_FRACTION + (1.0 - GRADING_FRACTION) * placed);
        }
        let tally = self.rival.tally();
        Step::Done(Review {
            grades: std::mem::take(&mut self.grades),
            engine_score: tally.score(),
            engine_pieces: tally.pieces,
        })
    }
}

/// Grades one decision made from `start`.
pub(super) fn grade(engine: &Engine, start: &Position, own: &Choice, first_move: usize) -> Option<Grade> {
    let hint = engine.hint(start)?;
    let mut turned = *start;
    turned.slots[usize::from(hint.slot)] = Some(start.piece(hint.slot).ok()?.turned(hint.turns));
    // Both moves get a search of their own, so that neither is flattered by a wider one.
    let better = Choice::new(engine, turned, hint.turns.into(), hint.slot, hint.place)?;

    let prices = engine.prices(start.rules);
    let shortfall = (better.value - own.value).max(0);
    let (loss, verdict) = if prices.swap.is_some() || own.stranded == 0 {
        (prices.points(shortfall), Verdict::of(prices.tuned_points(shortfall), &start.rules))
    } else if better.stranded == 0 {
        (FATAL_LOSS, Verdict::Blunder)
    } else {
        // The match is lost either way, so the board no longer matters.
        let loss = PIECE_POINTS * own.stranded.saturating_sub(better.stranded) as f32;
        (loss, Verdict::of(loss, &start.rules))
    };
    let reason =
        if verdict == Verdict::Best { reason::praise(own, &better) } else { reason::fault(start, own, &better) };
    Some(Grade { first_move, last_move: first_move + own.turns, verdict, loss, better: hint, reason })
}
