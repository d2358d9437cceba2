//! Grades the decisions of a duel that were made at this device.

use super::grade::Limits;
use super::{Course, Decision, Grade, GradedMove, MatchSnapshot, Reason, Review, Verdict, duel_reason};
use crate::coach::Hint;
use crate::coach::duel::{DuelSearch, Shortfall};
use crate::play::{Game, Match};
use crate::puzzle::{DuelPosition, Seat};
use crate::work::{Step, Work};

enum Stage {
    Searching(Box<DuelSearch>),
    Comparing(Hint, Box<Shortfall>),
}

/// Grades one decision in steps. The result is `None` only if the decision is illegal.
pub(crate) struct DuelGrading {
    start: DuelPosition,
    decision: Decision,
    stage: Option<Stage>,
}

impl DuelGrading {
    pub(crate) fn new(start: DuelPosition, decision: Decision) -> Self {
        Self { start, decision, stage: None }
    }

    fn advance(&mut self) -> Option<Step<Grade>> {
        let (best, shortfall) = match self
            .stage
            .get_or_insert_with(|| Stage::Searching(DuelSearch::new(self.start).into()))
        {
            Stage::Searching(search) => {
                if let Step::Done(best) = search.step() {
                    let Decision { turned, turns, last, .. } = self.decision;
                    let turned = DuelPosition { mover: turned, ..self.start };
                    self.stage =
                        Some(Stage::Comparing(best?, Shortfall::new(&self.start, best?, &turned, turns, last).into()));
                }
                return Some(Step::Going(0.0));
            }
            Stage::Comparing(best, shortfall) => (*best, shortfall.step()),
        };
        let Step::Done(loss) = shortfall else { return Some(Step::Going(0.0)) };
        Some(Step::Done(self.grade(self.decision.course(&[])?, Course::of(self.start.mover, &[best])?, loss)))
    }

    fn grade(&self, own: Course, better: Course, loss: f32) -> Grade {
        let (start, duel) = (self.start.mover, Some(self.start));
        if own == better || loss <= 0.0 {
            let plain = if own == better { Reason::SameChoice } else { Reason::AsGood };
            let reason = duel_reason::merit(&self.start, &own).map_or(plain, Reason::Duel);
            return Grade { start, duel, own, better: None, verdict: Verdict::Best, loss: 0.0, reason };
        }
        let limits = Limits::under(&start.rules);
        let reason = duel_reason::fault(&self.start, &own, &better);
        // A verdict is no worse than its reason can bear out.
        let loss = match reason {
            Reason::LittleDifference => loss.min(limits.good),
            Reason::MoreTurns { own, better } => loss.min((own - better) as f32),
            _ => loss,
        };
        Grade { start, duel, own, better: Some(better), verdict: limits.verdict(loss), loss, reason }
    }
}

impl Work for DuelGrading {
    type Output = Option<Grade>;

    fn step(&mut self) -> Step<Option<Grade>> {
        self.advance().map_or(Step::Done(None), |step| step.map(Some))
    }
}

/// A decision that waits for its grade.
struct Ungraded {
    first_move: usize,
    seat: Seat,
    before: MatchSnapshot,
    grading: DuelGrading,
}

pub(crate) struct DuelReviewing {
    /// The last is the next.
    ungraded: Vec<Ungraded>,
    review: Review,
}

impl DuelReviewing {
    /// `None` unless the match is a duel.
    pub(crate) fn new(finished: &Match) -> Option<Self> {
        let mut duel = Game::new(finished.setup()).duel()?.clone();
        let mut ungraded = Vec::new();
        let mut first_move = 0;
        for logged in finished.standing_moves().split_inclusive(|logged| logged.made.ends_a_decision()) {
            let moves = Vec::from_iter(logged.iter().map(|logged| logged.made));
            let start = duel.position();
            if let Some(decision) = Decision::of(start.mover, &moves).filter(|_| finished.is_played_here(logged[0])) {
                let opponents_score = Some(duel.scores()[Seat::Second.index()]);
                let before = MatchSnapshot { opponents_score, ..MatchSnapshot::of(duel.game_of(Seat::First)) };
                ungraded.push(Ungraded {
                    first_move,
                    seat: duel.mover(),
                    before,
                    grading: DuelGrading::new(start, decision),
                });
            }
            moves.iter().try_for_each(|&made| duel.apply(made).map(drop)).ok()?;
            first_move += moves.len();
        }
        ungraded.reverse();
        Some(Self { ungraded, review: Review::default() })
    }
}

impl Work for DuelReviewing {
    type Output = Review;

    fn step(&mut self) -> Step<Review> {
        let Some(&mut Ungraded { first_move, seat, before, ref mut grading }) = self.ungraded.last_mut() else {
            return Step::Done(std::mem::take(&mut self.review));
        };
        if let Step::Done(grade) = grading.step() {
            self.review.entries.extend(grade.map(|grade| GradedMove { first_move, seat, grade, before }));
            self.ungraded.pop();
        }
        let graded = self.review.entries.len() as f32;
        Step::Going(graded / (graded + self.ungraded.len() as f32).max(1.0))
    }
}
