//! What a lock is worth, and what it is called.

use super::kicks::LAST_TEST;
use super::{Field, Kind, Tetromino};

/// Whether a T was turned into a tight spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spin {
    /// Not a T-spin.
    None,
    /// Three corners filled, but only one beside the nose.
    Mini,
    /// Three corners filled, with both beside the nose or after the fifth kick test.
    Full,
}

impl Spin {
    /// Judges a piece about to lock. `kick` is the test that its last movement used, if that was a turn.
    pub(crate) fn judge(field: &Field, piece: Tetromino, kick: Option<usize>) -> Self {
        let (Kind::T, Some(kick)) = (piece.kind, kick) else { return Self::None };
        let filled = |corners: [(i32, i32); 2]| {
            corners.into_iter().map(|corner| piece.on_field(corner)).filter(|&(x, y)| field.is_filled(x, y)).count()
        };
        let (front, back) = (filled([(0, 2), (2, 2)]), filled([(0, 0), (2, 0)]));
        match (front + back >= 3, front == 2 || kick == LAST_TEST) {
            (false, _) => Self::None,
            (true, false) => Self::Mini,
            (true, true) => Self::Full,
        }
    }
}

/// How one lock scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    /// Rows cleared.
    pub rows: u32,
    /// The kind of T-spin.
    pub spin: Spin,
    /// This clear and the one before were both hard.
    pub back_to_back: bool,
    /// Clearing locks directly before this one, if it clears.
    pub combo: u32,
    /// The field was left empty.
    pub perfect: bool,
    /// The points, level included.
    pub points: i64,
}

impl Award {
    /// What to call it on screen, most important first.
    pub(crate) fn names(&self) -> Vec<String> {
        let spin = match self.spin {
            Spin::None => None,
            Spin::Mini => Some("Mini T-spin"),
            Spin::Full => Some("T-spin"),
        };
        let rows = self.rows.checked_sub(1).map(|index| ["Single", "Double", "Triple", "Quad"][index.min(3) as usize]);
        let clear = spin.into_iter().chain(rows).collect::<Vec<_>>().join(" ");
        [
            (!clear.is_empty()).then_some(clear),
            self.back_to_back.then(|| "Back-to-back".into()),
            (self.combo > 0).then(|| format!("Combo {}", self.combo)),
            self.perfect.then(|| "Perfect clear".into()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// What scoring remembers between locks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Chains {
    last_clear_was_hard: bool,
    clears_in_a_row: u32,
}

impl Chains {
    /// Scores a lock at `level`, the level before its rows count.
    pub(super) fn award(&mut self, rows: u32, spin: Spin, perfect: bool, level: u32) -> Award {
        // Only a loaded field can clear more rows than the tables list.
        let by_rows = |table: &[i64]| table[(rows as usize).min(table.len() - 1)];
        let mut points = by_rows(match spin {
            Spin::None => &[0, 100, 300, 500, 800],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        });
        let (mut back_to_back, mut combo) = (false, 0);
        if rows == 0 {
            self.clears_in_a_row = 0;
        } else {
            let hard = rows >= 4 || spin != Spin::None;
            back_to_back = hard && self.last_clear_was_hard;
            combo = self.clears_in_a_row;
            *self = Self { last_clear_was_hard: hard, clears_in_a_row: combo + 1 };
        }
        if back_to_back {
            points += points / 2;
        }
        points += 50 * i64::from(combo);
        if perfect {
            points += by_rows(&[0, 800, 1200, 1800, if back_to_back { 3200 } else { 2000 }]);
        }
        Award { rows, spin, back_to_back, combo, perfect, points: points * i64::from(level) }
    }
}
