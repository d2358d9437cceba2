//! What the engine plays for under each goal, as the cost of a placement.

use crate::falling::{Award, Goal, Placement, Position};

/// A placement one piece later counts this much. It makes the sooner of two equal clears the better.
pub(super) const DISCOUNT: f32 = 0.98;
/// On the scale of [`Aim::cost`], on which a piece that achieves nothing costs 1.
pub(crate) const TOP_OUT_COST: f32 = 45.0;
/// About what good play achieves with one piece.
const POINTS_A_PIECE: f32 = 300.0;
const PIECES_A_GREY_ROW: f32 = 1.8;
/// In a race against the clock, a soft drop takes a person about this much of a piece's time.
const SOFT_DROP_COST: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Points,
    /// The fewest pieces for the lines of a race.
    Lines,
    /// The fewest pieces for the grey rows.
    Dig,
    /// The most rows sent, while others come in.
    Attack,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::Points, Self::Lines, Self::Dig, Self::Attack];

    pub(crate) fn of(goal: Goal) -> Self {
        match goal {
            Goal::Endless | Goal::TwoMinutes => Self::Points,
            Goal::FortyLines => Self::Lines,
            Goal::DigTen | Goal::DigHundred => Self::Dig,
            Goal::Versus => Self::Attack,
        }
    }

    /// One of the goals that have this aim.
    pub(crate) fn goal(self) -> Goal {
        match self {
            Self::Points => Goal::Endless,
            Self::Lines => Goal::FortyLines,
            Self::Dig => Goal::DigHundred,
            Self::Attack => Goal::Versus,
        }
    }

    #[inline(always)]
    pub(crate) fn values_spins(self) -> bool {
        matches!(self, Self::Points | Self::Attack)
    }

    /// The cost of the placement that leads from `before` to `after`. Good play averages about 0.
    #[inline(always)]
    pub(super) fn cost(self, before: &Position, placement: Placement, after: &Position, award: &Award) -> f32 {
        let achieved = match self {
            Self::Points => award.points as f32 / POINTS_A_PIECE,
            Self::Attack => award.attack().into(),
            Self::Dig => PIECES_A_GREY_ROW * f32::from(before.grey_rows - after.grey_rows),
            Self::Lines => {
                let rows = award.rows.min(before.rows_to_go.map_or(u32::MAX, u32::from));
                let is_tucked = before.stack.is_covered(placement.piece);
                (rows as usize * before.stack.width()) as f32 / 4.0 - if is_tucked { SOFT_DROP_COST } else { 0.0 }
            }
        };
        1.0 - achieved
    }
}
