//! Grades one decision, a search at a time.

use super::grade::Limits;
use super::reason::{Comparison, Reason};
use super::{Course, Grade, Verdict};
use crate::coach::prices::{Prices, tuned_points};
use crate::coach::{Engine, Hint, Plan};
use crate::puzzle::{Move, Position};
use crate::work::{Step, Work};

/// Any rotations, and the place or swap that ends them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    start: Position,
    /// `start` after the rotations, which may be of any slots. `turns` counts them.
    pub(super) turned: Position,
    pub(super) turns: usize,
    /// The place or swap, in `turned`.
    pub(super) last: Hint,
}

impl Decision {
    /// The decision that legal `moves` make from `start`; `None` while the last of them is a rotation.
    pub(crate) fn of(start: Position, moves: &[Move]) -> Option<Self> {
        let (&last, rotations) = moves.split_last()?;
        let last = match last {
            Move::Rotate(_) => return None,
            Move::Swap(slot) => Hint { slot, turns: 0, place: None },
            Move::Place { slot, at } => Hint { slot, turns: 0, place: Some(at) },
        };
        let mut turned = start;
        for (slot, piece) in (0..).zip(&mut turned.slots) {
            let turns = rotations.iter().filter(|&&made| made == Move::Rotate(slot)).count();
            *piece = piece.map(|piece| piece.turned((turns % 4) as u8));
        }
        Some(Self { start, turned, turns: rotations.len(), last })
    }

    /// The decision, followed by `rest`.
    pub(super) fn course(&self, rest: &[Hint]) -> Option<Course> {
        let mut course = Course::of(self.turned, &[&[self.last], rest].concat())?;
        course.plays[0].turns = self.turns;
        Some(course)
    }

    /// The best course that begins with this decision.
    fn appraise(&self, engine: &Engine) -> Option<Appraisal> {
        // The engine likes to make its best move first. For a grade only what the whole tray comes to counts, or a
        // move that merely puts off a clear would be blamed for losing it.
        let impartial = Engine { first_gain_percent: 0, ..*engine };
        let Plan { steps, value, .. } = impartial.appraise(&self.turned, self.last.slot, self.last.place)?;
        let price = self.turns as i64 * Prices::new(self.start.rules).turn;
        Some(Appraisal { course: self.course(&steps[1..])?, value: value - price })
    }
}

struct Appraisal {
    course: Course,
    value: i64,
}

/// How far a [`Grading`] has come.
enum Known {
    Nothing,
    /// Before the decision, the match could still be saved.
    Open,
    EnginesChoice(Decision),
    OwnWorth(Decision, Box<Appraisal>),
}

/// What really followed a decision.
#[derive(Clone, Copy, Default)]
pub(super) struct Sequel {
    /// The lines that the player cleared with it and the next few.
    pub cleared_soon: u32,
    /// It is one of the last of a match that did not end for want of room.
    pub is_at_the_end: bool,
}

/// Grades one decision in steps. The result is `None` only if the decision is illegal.
pub(crate) struct Grading {
    engine: Engine,
    decision: Decision,
    sequel: Sequel,
    /// Whether the decision leaves no way to place the rest of the tray. The first step finds out.
    is_fatal: bool,
    known: Known,
}

impl Grading {
    /// Grades a decision that no later moves follow.
    pub(crate) fn new(decision: Decision) -> Self {
        Self::with(Engine::new(&decision.start.rules), decision, Sequel::default())
    }

    pub(super) fn with(engine: Engine, decision: Decision, sequel: Sequel) -> Self {
        Self { engine, decision, sequel, is_fatal: false, known: Known::Nothing }
    }

    fn advance(&mut self) -> Option<Step<Grade>> {
        let start = self.decision.start;
        self.known = match std::mem::replace(&mut self.known, Known::Nothing) {
            Known::Nothing if is_lost(&start) => {
                let grade = self.blameless(self.decision.course(&[])?, Reason::LostAsDealt);
                return Some(Step::Done(Grade { verdict: Verdict::Hopeless, ..grade }));
            }
            Known::Nothing => {
                self.is_fatal = is_lost(&self.decision.course(&[])?.end);
                Known::Open
            }
            Known::Open => Known::EnginesChoice(Decision::of(start, &self.engine.hint(&start)?.moves())?),
            Known::EnginesChoice(best) if best.course(&[]) == self.decision.course(&[]) => {
                return Some(Step::Done(self.blameless(best.course(&[])?, Reason::SameChoice)));
            }
            // Both moves get a search of their own, so that neither is flattered by a wider one.
            Known::EnginesChoice(best) => Known::OwnWorth(best, Box::new(self.decision.appraise(&self.engine)?)),
            Known::OwnWorth(best, own) => return Some(Step::Done(self.compare(*own, best.appraise(&self.engine)?))),
        };
        Some(Step::Going(0.0))
    }

    fn blameless(&self, own: Course, reason: Reason) -> Grade {
        Grade { start: self.decision.start, duel: None, own, better: None, verdict: Verdict::Best, loss: 0.0, reason }
    }

    fn compare(&self, own: Appraisal, better: Appraisal) -> Grade {
        let start = self.decision.start;
        if let Some(reordered) = self.as_part_of(&better.course) {
            return self.blameless(reordered, Reason::SameResult);
        }
        let shortfall = better.value - own.value;
        if shortfall <= 0 || own.course.matches(&better.course) {
            return self.blameless(own.course, Reason::AsGood);
        }

        let extra_turns = own.course.turns() as i64 - better.course.turns() as i64;
        let comparison = Comparison {
            start: &start,
            own: &own.course,
            better: &better.course,
            is_fatal: self.is_fatal,
            turns_explain_it: 2 * extra_turns * Prices::new(start.rules).turn >= shortfall,
            cleared_soon: self.sequel.cleared_soon,
            is_at_the_end: self.sequel.is_at_the_end,
        };
        let reason = comparison.reason();
        let limits = Limits::under(&start.rules);
        let loss = match reason {
            Reason::NoRoom => f32::INFINITY,
            // Without a reason that the player can see, the verdict is no worse than `Good`.
            Reason::LittleDifference => tuned_points(shortfall).min(limits.good),
            _ => tuned_points(shortfall),
        };
        let wastes_a_clear = matches!(reason, Reason::MissedClear(_)) && better.course.first().cleared.count() > 0;
        let verdict = match limits.verdict(loss) {
            Verdict::Good if wastes_a_clear => Verdict::Inaccuracy,
            Verdict::Inaccuracy if wastes_a_clear => Verdict::Mistake,
            verdict => verdict,
        };
        Grade { start, duel: None, own: own.course, better: Some(better.course), verdict, loss, reason }
    }

    /// The decision followed by the other plays of `plan`, if that ends as well as `plan` does.
    fn as_part_of(&self, plan: &Course) -> Option<Course> {
        let others = plan.plays.iter().filter(|play| play.slot != self.decision.last.slot);
        let steps: Vec<_> =
            others.map(|play| Hint { slot: play.slot, turns: play.turns as u8, place: play.place }).collect();
        self.decision.course(&steps).filter(|course| course.matches(plan))
    }
}

/// Whether the tray cannot be placed whole, under rules where that ends the match.
fn is_lost(position: &Position) -> bool {
    position.rules.swap_cost.is_none() && position.solve().is_none()
}

impl Work for Grading {
    type Output = Option<Grade>;

    fn step(&mut self) -> Step<Option<Grade>> {
        self.advance().map_or(Step::Done(None), |step| step.map(Some))
    }
}
