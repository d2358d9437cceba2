//! What a lock is worth.

use super::kicks::Kick;
use super::{Kind, Stack, Tetromino};

/// Points at level 1, by the rows cleared.
const PLAIN_POINTS: &[i64] = &[0, 100, 300, 500, 800];
const MINI_SPIN_POINTS: &[i64] = &[100, 200, 400];
const FULL_SPIN_POINTS: &[i64] = &[400, 800, 1200, 1600];
/// Added when the field is left empty.
const PERFECT_POINTS: &[i64] = &[0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_POINTS: &[i64] = &[0, 800, 1200, 1800, 3200];
/// Added for each clearing lock directly before this one.
const COMBO_POINTS: i64 = 50;

/// Whether a T was turned into a tight spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spin {
    /// Not a T-spin.
    None,
    /// Three corners filled, but only one beside the nose.
    Mini,
    /// Three corners filled, with both beside the nose or after the fifth kick of a quarter turn.
    Full,
}

impl Spin {
    /// Judges a piece about to lock. `kick` is from the piece's last movement, if that was a turn.
    #[inline(always)]
    pub(super) fn judge(stack: &Stack, piece: Tetromino, kick: Option<Kick>) -> Self {
        let (Kind::T, Some(kick)) = (piece.kind, kick) else { return Self::None };
        let filled = |corners: [(i32, i32); 2]| {
            corners.into_iter().map(|corner| piece.on_field(corner)).filter(|&(x, y)| stack.is_blocked(x, y)).count()
        };
        let front = filled([(0, 2), (2, 2)]);
        let back = filled([(0, 0), (2, 0)]);
        if front + back < 3 {
            Self::None
        } else if front == 2 || kick.makes_a_full_spin() {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// How one lock scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub rows: u32,
    pub spin: Spin,
    /// This clear and the one before were both hard: four rows, or a T-spin.
    pub back_to_back: bool,
    /// Clearing locks directly before this one, if it clears.
    pub combo: u32,
    /// The field was left empty.
    pub perfect: bool,
    /// The points, level included.
    pub points: i64,
}

/// What scoring remembers between locks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chains {
    pub last_clear_was_hard: bool,
    pub clears_in_a_row: u32,
}

impl Chains {
    /// Scores a lock at `level`, the level before its rows count.
    #[inline(always)]
    pub(super) fn award(&mut self, rows: u32, spin: Spin, perfect: bool, level: u32) -> Award {
        // Only a loaded field can clear more rows than the tables list.
        let by_rows = |table: &[i64]| table[(rows as usize).min(table.len() - 1)];
        let mut points = by_rows(match spin {
            Spin::None => PLAIN_POINTS,
            Spin::Mini => MINI_SPIN_POINTS,
            Spin::Full => FULL_SPIN_POINTS,
        });
        let mut back_to_back = false;
        let mut combo = 0;
        if rows == 0 {
            self.clears_in_a_row = 0;
        } else {
            let hard = rows >= 4 || spin != Spin::None;
            back_to_back = hard && self.last_clear_was_hard;
            combo = self.clears_in_a_row;
            self.last_clear_was_hard = hard;
            self.clears_in_a_row += 1;
        }
        if back_to_back {
            points += points / 2;
        }
        points += COMBO_POINTS * i64::from(combo);
        if perfect {
            points += by_rows(if back_to_back { PERFECT_BACK_TO_BACK_POINTS } else { PERFECT_POINTS });
        }
        Award { rows, spin, back_to_back, combo, perfect, points: points * i64::from(level) }
    }
}
