//! Finds why one course is worse than another. Every reason is a fact counted from the two, never from a weight.

use super::{Course, DuelReason, Measure, Play};
use crate::puzzle::{Bonus, Lines, Position};

/// Why a decision got its verdict. `own` and `better` are counts of the player's course and of the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The coach makes the same decision.
    SameChoice,
    /// Followed by the rest of the coach's plan, the decision ends on the same board.
    SameResult,
    /// The coach finds nothing better.
    AsGood,
    /// The coach prefers another move, but no count shows why.
    LittleDifference,
    /// The tray could not be placed in any order.
    LostAsDealt,
    /// The decision with this index left no way to place the tray.
    LostEarlier { index: usize },
    /// The whole tray could be placed before the decision, and cannot after it.
    NoRoom,
    /// The player swaps, where the coach places a piece.
    NeedlessSwap,
    /// The player places a piece, where the coach swaps one.
    MissedSwap,
    /// The player swaps one piece, and the coach another.
    WrongSwap,
    /// The player pays for more turns.
    MoreTurns { own: usize, better: usize },
    /// The player lets a combo of this length run out, which the coach keeps.
    EndsCombo { length: u32 },
    /// The player clears nothing, and these lines are the first that the coach clears.
    MissedClear(Lines),
    /// The coach clears these lines sooner than the player clears any.
    DelayedClear(Lines),
    /// The player clears something, but less.
    FewerLines { own: u32, better: u32 },
    /// The player scores less.
    FewerPoints { own: i64, better: i64 },
    /// The player ends on a board that is worse by this measure.
    WorseBoard { measure: Measure, own: u32, better: u32 },
    /// What a move in a duel gave away, missed or set up.
    Duel(DuelReason),
}

/// A kind of fault, for summing a match up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    MissingLines,
    DelayingLines,
    SpoilingLines,
    Spending,
    LosingCombos,
    Crowding,
    GivingLines,
    MissingTraps,
    WastingPieces,
}

impl Habit {
    pub(super) const ALL: [Self; 9] = [
        Self::MissingLines,
        Self::DelayingLines,
        Self::SpoilingLines,
        Self::Spending,
        Self::LosingCombos,
        Self::Crowding,
        Self::GivingLines,
        Self::MissingTraps,
        Self::WastingPieces,
    ];
}

impl Reason {
    pub(super) fn about_swaps(own: Play, better: Play) -> Option<Self> {
        match (own.place, better.place) {
            (None, Some(_)) => Some(Self::NeedlessSwap),
            (Some(_), None) => Some(Self::MissedSwap),
            (None, None) if own.slot != better.slot => Some(Self::WrongSwap),
            _ => None,
        }
    }

    /// `None` if the reason names no fault.
    pub(super) fn habit(self) -> Option<Habit> {
        Some(match self {
            Self::MissedClear(_) | Self::FewerLines { .. } | Self::FewerPoints { .. } => Habit::MissingLines,
            Self::DelayedClear(_) | Self::WorseBoard { measure: Measure::Needed, .. } => Habit::DelayingLines,
            Self::WorseBoard { measure: Measure::Splits | Measure::Pockets, .. } => Habit::SpoilingLines,
            Self::NeedlessSwap | Self::MissedSwap | Self::WrongSwap | Self::MoreTurns { .. } => Habit::Spending,
            Self::EndsCombo { .. } => Habit::LosingCombos,
            Self::NoRoom | Self::WorseBoard { .. } => Habit::Crowding,
            Self::Duel(reason) => return reason.habit(),
            Self::SameChoice
            | Self::SameResult
            | Self::AsGood
            | Self::LittleDifference
            | Self::LostAsDealt
            | Self::LostEarlier { .. } => return None,
        })
    }
}

/// A course that the engine thinks worse than another.
pub(super) struct Comparison<'a> {
    pub start: &'a Position,
    pub own: &'a Course,
    pub better: &'a Course,
    /// No order of the rest of the tray fits after the player's move.
    pub is_fatal: bool,
    /// The price of the extra turns is at least half of the difference.
    pub turns_explain_it: bool,
    /// The lines that the player really cleared with this decision and the next few.
    pub cleared_soon: u32,
    /// The match ended too soon afterwards for the board to matter.
    pub is_at_the_end: bool,
}

impl Comparison<'_> {
    /// The plainest difference that counts against the player's course.
    pub(super) fn reason(&self) -> Reason {
        if self.is_fatal {
            return Reason::NoRoom;
        }
        let more_turns = Reason::MoreTurns { own: self.own.turns(), better: self.better.turns() };
        Reason::about_swaps(self.own.first(), self.better.first())
            .or(self.turns_explain_it.then_some(more_turns))
            .or_else(|| self.about_clears())
            .or_else(|| self.about_delays())
            .or_else(|| self.about_boards().filter(|_| !self.is_at_the_end))
            .unwrap_or(Reason::LittleDifference)
    }

    fn about_clears(&self) -> Option<Reason> {
        let Self { own, better, .. } = *self;
        // The player went on to clear more than the engine would have, so nothing was given up.
        if self.cleared_soon > own.lines() {
            return None;
        }
        let has_combos = self.start.rules.bonus == Bonus::Combo;
        if has_combos && own.ends_streak && !better.ends_streak {
            return Some(Reason::EndsCombo { length: self.start.streak.length });
        }
        let first_clear = better.plays.iter().find(|play| play.cleared.count() > 0)?;
        if own.lines() == 0 {
            Some(Reason::MissedClear(first_clear.cleared))
        } else if has_combos && own.points() < better.points() {
            Some(Reason::FewerPoints { own: own.points(), better: better.points() })
        } else {
            (own.lines() < better.lines()).then(|| Reason::FewerLines { own: own.lines(), better: better.lines() })
        }
    }

    /// Only where a slot refills at once. Elsewhere the order within a tray makes no difference.
    fn about_delays(&self) -> Option<Reason> {
        let first_clear = |course: &Course| course.plays.iter().position(|play| play.cleared.count() > 0);
        let coachs = first_clear(self.better).filter(|_| self.start.rules.refill_at_once)?;
        // A clear that the player's plan lacks may have come with the very next move.
        let is_sooner = coachs < first_clear(self.own).unwrap_or(1);
        is_sooner.then(|| Reason::DelayedClear(self.better.plays[coachs].cleared))
    }

    fn about_boards(&self) -> Option<Reason> {
        let telling = Measure::ALL.into_iter().filter(|measure| measure.tells_apart(self.own, self.better));
        let differences = telling.filter_map(|measure| {
            let [own, better] = [self.own, self.better].map(|course| measure.count(&course.end));
            Some((measure.shortfall(own, better)?, Reason::WorseBoard { measure, own, better }))
        });
        let (_, reason) = differences.max_by_key(|&(shortfall, _)| shortfall)?;
        Some(reason)
    }
}
