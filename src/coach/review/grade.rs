//! The coach's verdict on one decision.

use super::reason::Comparison;
use super::{Course, Reason, duel_reason};
use crate::puzzle::{Bonus, DuelPosition, Position, Rules};

/// A `standard` board with at least this many cells a side is graded like the default board.
const LARGE_BOARD: u8 = 16;
/// A second try mends a mistake if it loses at most this fraction of what the first try lost.
const MENDED: f32 = 0.25;

/// How a decision compares with the engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The engine's move, or one as good.
    Best,
    /// Close to the engine's move.
    Good,
    /// Clearly worse.
    Inaccuracy,
    /// Much worse.
    Mistake,
    /// Far worse, or the end of the match.
    Blunder,
    /// No move would have saved the match.
    Hopeless,
}

/// The greatest loss that still gets each verdict, in [`tuned_points`](crate::coach::prices::tuned_points).
pub(super) struct Limits {
    pub good: f32,
    inaccuracy: f32,
    mistake: f32,
}

impl Limits {
    pub(super) fn under(rules: &Rules) -> Self {
        // More hangs on each move where the board is small, or a combo multiplies it.
        let [good, inaccuracy, mistake] = match rules.bonus {
            Bonus::None if rules.is_duel() => [1.5, 4.0, 10.0],
            Bonus::None if rules.board_size >= LARGE_BOARD => [0.1, 0.4, 1.5],
            Bonus::None => [0.3, 1.2, 3.5],
            Bonus::Lines | Bonus::Streak => [2.0, 6.0, 15.0],
            Bonus::Combo => [3.0, 10.0, 25.0],
        };
        Self { good, inaccuracy, mistake }
    }

    pub(super) fn verdict(&self, loss: f32) -> Verdict {
        if loss <= 0.0 {
            Verdict::Best
        } else if loss <= self.good {
            Verdict::Good
        } else if loss <= self.inaccuracy {
            Verdict::Inaccuracy
        } else if loss <= self.mistake {
            Verdict::Mistake
        } else {
            Verdict::Blunder
        }
    }
}

impl Verdict {
    /// The verdicts on decisions that mattered, best first.
    pub(crate) const GRADED: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// What the verdict counts towards a match's accuracy, out of 100.
    pub(super) fn credit(self) -> Option<u32> {
        match self {
            Self::Best => Some(100),
            Self::Good => Some(90),
            Self::Inaccuracy => Some(60),
            Self::Mistake => Some(30),
            Self::Blunder => Some(0),
            Self::Hopeless => None,
        }
    }
}

/// The judgement of one decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grade {
    /// The position before the decision.
    pub start: Position,
    /// In a duel, the same with the opponent's tray. Each course is then one play.
    pub duel: Option<DuelPosition>,
    /// The decision, and then the rest of the tray as the engine would play it.
    pub own: Course,
    /// The engine's plan, if it is better.
    pub better: Option<Course>,
    pub verdict: Verdict,
    /// What the decision gave away, roughly in points; infinite if it lost the match.
    pub loss: f32,
    /// The plainest difference between the two courses.
    pub reason: Reason,
}

impl Grade {
    /// The plainest way in which `mistake` is worse than this second try at its position.
    pub(crate) fn gain_over(&self, mistake: &Self) -> Reason {
        if let Some(start) = &self.duel {
            return duel_reason::fault(start, &mistake.own, &self.own);
        }
        let comparison = Comparison {
            start: &self.start,
            own: &mistake.own,
            better: &self.own,
            is_fatal: mistake.reason == Reason::NoRoom,
            turns_explain_it: mistake.own.turns() > self.own.turns(),
            cleared_soon: 0,
            is_at_the_end: false,
        };
        comparison.reason()
    }

    /// Whether this second try at a position is good, or at least wins back most of what `mistake` lost.
    pub(crate) fn mends(&self, mistake: &Self) -> bool {
        matches!(self.verdict, Verdict::Best | Verdict::Good)
            || (self.loss.is_finite() && self.loss <= MENDED * mistake.loss)
    }
}
