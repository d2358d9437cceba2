//! Grades each decision of a finished match against the engine's. `docs/coach.md` explains the method.

mod course;
mod duel;
mod duel_reason;
mod grade;
mod grades;
mod grading;
mod last_tray;
mod measure;
mod reason;
#[cfg(test)]
mod tests;

pub(crate) use self::course::{Course, Play};
pub(crate) use self::duel::{DuelGrading, DuelReviewing};
pub(crate) use self::duel_reason::DuelReason;
pub(crate) use self::grade::{Grade, Verdict};
pub(crate) use self::grades::Grades;
use self::grading::Sequel;
pub(crate) use self::grading::{Decision, Grading};
pub(crate) use self::last_tray::WayOut;
pub(crate) use self::measure::Measure;
pub(crate) use self::reason::{Habit, Reason};
use super::Engine;
use crate::puzzle::{Game, Move, Position, Rules, Seat};
use crate::work::{Step, Work};

/// Grading's share of a review's work: it searches three times a decision, and the engine's own match once.
const GRADING_FRACTION: f32 = 0.75;
/// Replaying needs no search, so one step passes over many moves.
const MOVES_A_STEP: usize = 250;
/// The board that so many last moves of `standard` leave is of no account.
const LAST_MOVES: usize = 3;
const MOST_DRILLS: usize = 5;
/// Drills lie at least this many decisions apart, or they would be nearly the same position.
const DRILL_SPACING: usize = 3;

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MatchSnapshot {
    pub score: i64,
    pub pieces: u32,
    pub free_cells: u32,
    /// In a duel, the second seat's. The rest is the first seat's.
    pub opponents_score: Option<i64>,
}

impl MatchSnapshot {
    fn of(game: &Game) -> Self {
        let tally = game.tally();
        Self {
            score: tally.score(),
            pieces: tally.pieces,
            free_cells: game.position().board.free_count(),
            opponents_score: None,
        }
    }
}

/// One decision of a reviewed match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GradedMove {
    /// The index of its first move.
    pub first_move: usize,
    pub seat: Seat,
    pub grade: Grade,
    /// The match just before the decision.
    pub before: MatchSnapshot,
}

/// A whole match, graded.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// One for each decision, in order.
    pub entries: Vec<GradedMove>,
    /// The engine's match on the same deal, after no piece, one piece and so on. It places as many as the player did,
    /// unless it gets stuck. A duel has none.
    pub coachs_match: Vec<MatchSnapshot>,
}

impl Review {
    pub(crate) fn grades(&self) -> Grades {
        self.entries.iter().map(|entry| (entry.grade.verdict, entry.grade.loss)).collect()
    }

    /// The indices of the mistakes that are most worth trying again, in order. The worst is always among them.
    pub(crate) fn drills(&self) -> Vec<usize> {
        let mut drills: Vec<usize> = Vec::new();
        for index in self.grades().worst_first() {
            if drills.len() < MOST_DRILLS && !drills.iter().any(|&drill| Self::are_alike(drill, index)) {
                drills.push(index);
            }
        }
        drills.sort_unstable();
        drills
    }

    /// Whether the coach's plan at one decision could show the answer at another.
    pub(crate) fn are_alike(one: usize, other: usize) -> bool {
        one.abs_diff(other) < DRILL_SPACING
    }

    /// The kind of fault that lost the most, and how many decisions had it. Only those worse than Good count.
    pub(crate) fn costliest_habit(&self) -> Option<(Habit, usize)> {
        let losses = |habit| {
            let grades = self.entries.iter().map(|entry| &entry.grade);
            let faults =
                grades.filter(move |grade| grade.verdict != Verdict::Good && grade.reason.habit() == Some(habit));
            faults.map(|grade| grade.loss)
        };
        let habits = Habit::ALL.into_iter().filter(|&habit| losses(habit).next().is_some());
        let habit = habits.max_by(|&a, &b| losses(a).sum::<f32>().total_cmp(&losses(b).sum()))?;
        Some((habit, losses(habit).count()))
    }
}

/// Where a decision begins.
#[derive(Clone, Copy)]
struct Start {
    first_move: usize,
    position: Position,
    before: MatchSnapshot,
}

impl Start {
    fn of(game: &Game, first_move: usize) -> Self {
        Self { first_move, position: *game.position(), before: MatchSnapshot::of(game) }
    }
}

/// A decision as it was made in the match, and the lines that it cleared.
struct Made {
    start: Start,
    decision: Decision,
    lines: u32,
}

/// Reviews a match up to its first illegal move, if any. It replays the moves, grades the decisions, and then plays
/// the engine's own match. No step searches more than once.
pub(crate) struct Reviewing {
    engine: Engine,
    moves: Vec<Move>,
    /// The index of the next move to apply to `game`.
    next_move: usize,
    game: Game,
    /// The start of the decision that is being replayed.
    start: Start,
    made: Vec<Made>,
    /// How many of `made` have been graded, and the grading of the next.
    graded: usize,
    grading: Option<Grading>,
    coachs_game: Game,
    review: Review,
}

impl Reviewing {
    /// Will grade `moves`, made from the start of this deal.
    pub(crate) fn new(rules: Rules, seed: u32, moves: Vec<Move>) -> Self {
        Self::starting_at(Engine::new(&rules), Game::new(rules, seed), moves)
    }

    fn starting_at(engine: Engine, game: Game, moves: Vec<Move>) -> Self {
        Self {
            engine,
            moves,
            next_move: 0,
            start: Start::of(&game, 0),
            made: Vec::new(),
            graded: 0,
            grading: None,
            review: Review { entries: Vec::new(), coachs_match: vec![MatchSnapshot::of(&game)] },
            coachs_game: game.clone(),
            game,
        }
    }

    fn replay_some(&mut self) {
        for _ in 0..MOVES_A_STEP {
            let Some(&made) = self.moves.get(self.next_move) else { return };
            let Ok(outcome) = self.game.apply(made) else { return self.moves.truncate(self.next_move) };
            self.next_move += 1;
            let start = self.start;
            if let Some(decision) = Decision::of(start.position, &self.moves[start.first_move..self.next_move]) {
                self.made.push(Made { start, decision, lines: outcome.cleared.count() });
                self.start = Start::of(&self.game, self.next_move);
            }
        }
    }

    fn grade_some(&mut self) {
        let ahead = &self.made[self.graded..];
        let made = &ahead[0];
        let grading = self.grading.get_or_insert_with(|| {
            // A clear that waits for one more move is not lost, even if the tray has nothing left to make it with.
            let reach = made.start.position.tray().iter().flatten().count().max(2);
            let cleared_soon = ahead.iter().take(reach).map(|made| made.lines).sum();
            let is_at_the_end = made.start.position.rules.swap_cost.is_some() && ahead.len() <= LAST_MOVES;
            Grading::with(self.engine, made.decision, Sequel { cleared_soon, is_at_the_end })
        });
        let Step::Done(grade) = grading.step() else { return };
        if let Some(mut grade) = grade {
            if grade.verdict == Verdict::Hopeless
                && let Some(index) = self.review.entries.iter().position(|entry| entry.grade.reason == Reason::NoRoom)
            {
                grade.reason = Reason::LostEarlier { index };
            }
            self.review.entries.push(GradedMove {
                first_move: made.start.first_move,
                seat: Seat::First,
                grade,
                before: made.start.before,
            });
        }
        self.grading = None;
        self.graded += 1;
    }

    /// Makes the engine's next decision in its own match. Returns whether there was one.
    fn play_coachs_match(&mut self) -> bool {
        if self.coachs_game.tally().pieces >= self.game.tally().pieces {
            return false;
        }
        let Some(hint) = self.engine.hint(self.coachs_game.position()) else { return false };
        for made in hint.moves() {
            self.coachs_game.apply(made).expect("hints are legal");
        }
        if hint.place.is_some() {
            self.review.coachs_match.push(MatchSnapshot::of(&self.coachs_game));
        }
        true
    }
}

impl Work for Reviewing {
    type Output = Review;

    fn step(&mut self) -> Step<Review> {
        if self.next_move < self.moves.len() {
            self.replay_some();
            return Step::Going(0.0);
        }
        if self.graded < self.made.len() {
            self.grade_some();
            return Step::Going(GRADING_FRACTION * self.graded as f32 / self.made.len() as f32);
        }
        if self.play_coachs_match() {
            let placed = self.coachs_game.tally().pieces as f32 / self.game.tally().pieces as f32;
            return Step::Going(GRADING_FRACTION + (1.0 - GRADING_FRACTION) * placed);
        }
        Step::Done(std::mem::take(&mut self.review))
    }
}
