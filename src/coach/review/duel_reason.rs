//! Why a move in a duel is good or bad. Every reason is a fact that the rules confirm from the two trays in view.

use super::{Course, Habit, Reason};
use crate::puzzle::{DuelPosition, Lines, Position};

/// A piece with this many more cells is plainly the larger.
const PLAINLY_LARGER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelReason {
    /// The coach's move clears these, which is more than the player's does.
    MissedLine(Lines),
    /// After the player's move the opponent can clear any of these, and after the coach's nothing.
    GaveAway(Lines),
    /// The coach's move sets a trap on these lines, and the player's sets none.
    MissedTrap(Lines),
    /// After the coach's move none of the opponent's pieces fits, and after the player's one does.
    MissedJam,
    /// The player uses up a piece of few cells, where the coach keeps it and plays a larger one.
    SmallPiece { own: u32, better: u32 },
    /// After the move, the player's other pieces can finish these lines, and the opponent's none.
    SetTrap(Lines),
    /// After the move, none of the opponent's pieces fits.
    Jammed,
    /// The opponent could have cleared these lines, and after the move can clear none.
    Blocked(Lines),
}

impl DuelReason {
    pub(super) fn habit(self) -> Option<Habit> {
        match self {
            Self::MissedLine(_) => Some(Habit::MissingLines),
            Self::GaveAway(_) => Some(Habit::GivingLines),
            Self::MissedTrap(_) | Self::MissedJam => Some(Habit::MissingTraps),
            Self::SmallPiece { .. } => Some(Habit::WastingPieces),
            Self::SetTrap(_) | Self::Jammed | Self::Blocked(_) => None,
        }
    }
}

/// What a placement leaves for the turns that follow.
struct Aftermath {
    handed_over: Lines,
    trap: Lines,
    is_jam: bool,
}

impl Aftermath {
    fn of(start: &DuelPosition, course: &Course) -> Self {
        let board = course.end.board;
        let handed_over = start.handed_over(board);
        let can_be_sprung = start.turns_left > 2 && handed_over.is_empty();
        Self {
            handed_over,
            trap: if can_be_sprung { course.end.lines_within_reach() } else { Lines::default() },
            is_jam: start.turns_left > 1 && Position { board, ..start.other }.is_jammed(),
        }
    }
}

/// What a sound placement achieves beyond its points, if anything.
pub(super) fn merit(start: &DuelPosition, own: &Course) -> Option<DuelReason> {
    own.first().place?;
    let Aftermath { handed_over, trap, is_jam } = Aftermath::of(start, own);
    let threat = start.handed_over(start.mover.board);
    if !trap.is_empty() {
        Some(DuelReason::SetTrap(trap))
    } else if is_jam {
        Some(DuelReason::Jammed)
    } else {
        (own.lines() == 0 && !threat.is_empty() && handed_over.is_empty()).then_some(DuelReason::Blocked(threat))
    }
}

/// The plainest difference that counts against `own`.
pub(super) fn fault(start: &DuelPosition, own: &Course, better: &Course) -> Reason {
    let [own_play, better_play] = [own.first(), better.first()];
    // A swap does not end the turn, so it misses no line.
    let is_placed = own_play.place.is_some();
    if is_placed && own.lines() < better.lines() {
        return Reason::Duel(DuelReason::MissedLine(better_play.cleared));
    }
    if let Some(reason) = Reason::about_swaps(own_play, better_play) {
        return reason;
    }
    let [after_own, after_better] = [own, better].map(|course| Aftermath::of(start, course));
    let [own_cells, better_cells] = [own_play, better_play].map(|play| play.piece.cell_count());
    let about_the_board = if !after_own.handed_over.is_empty() && after_better.handed_over.is_empty() {
        Some(DuelReason::GaveAway(after_own.handed_over))
    } else if after_own.trap.is_empty() && !after_better.trap.is_empty() {
        Some(DuelReason::MissedTrap(after_better.trap))
    } else if !after_own.is_jam && after_better.is_jam {
        Some(DuelReason::MissedJam)
    } else {
        let is_wasted = start.turns_left > 2 && own_cells + PLAINLY_LARGER <= better_cells;
        is_wasted.then_some(DuelReason::SmallPiece { own: own_cells, better: better_cells })
    };
    match about_the_board.filter(|_| is_placed) {
        Some(reason) => Reason::Duel(reason),
        None if own.turns() > better.turns() => Reason::MoreTurns { own: own.turns(), better: better.turns() },
        None => Reason::LittleDifference,
    }
}
