//! A way to play a tray, followed through by the rules.

use crate::cell::Cell;
use crate::coach::Hint;
use crate::puzzle::{Bonus, Lines, Piece, Position};

/// One piece placed or swapped, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub slot: u8,
    /// The quarter turns paid for before the play.
    pub turns: usize,
    /// The piece after those turns.
    pub piece: Piece,
    /// `None` for a swap.
    pub place: Option<Cell>,
    pub cleared: Lines,
    /// What the placement scored. Prices are not taken off.
    pub points: i64,
}

impl Play {
    /// The cells of the board that it fills.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.place.into_iter().flat_map(move |at| self.piece.cells().map(move |offset| at + offset))
    }
}

/// Plays of different slots, in order. Nothing is dealt between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    /// Never empty.
    pub plays: Vec<Play>,
    pub end: Position,
    /// Whether the streak at the start ran out during the course.
    pub ends_streak: bool,
}

impl Course {
    /// Follows `steps` from `start`; `None` if there is none, or one is illegal.
    pub(super) fn of(start: Position, steps: &[Hint]) -> Option<Self> {
        let mut course = Self { plays: Vec::with_capacity(steps.len()), end: start, ends_streak: false };
        for &Hint { slot, turns, place } in steps {
            let piece = course.end.piece(slot).ok()?.turned(turns);
            course.end.slots[usize::from(slot)] = Some(piece);
            let (cleared, points) = match place {
                Some(at) => course.end.place(slot, at).ok()?,
                None => Default::default(),
            };
            course.plays.push(Play { slot, turns: turns.into(), piece, place, cleared, points: points.total() });
            course.ends_streak |= start.streak.length > 0 && course.end.streak.length == 0;
        }
        (!steps.is_empty()).then_some(course)
    }

    pub(crate) fn first(&self) -> Play {
        self.plays[0]
    }

    pub(crate) fn lines(&self) -> u32 {
        self.plays.iter().map(|play| play.cleared.count()).sum()
    }

    pub(crate) fn points(&self) -> i64 {
        self.plays.iter().map(|play| play.points).sum()
    }

    pub(super) fn turns(&self) -> usize {
        self.plays.iter().map(|play| play.turns).sum()
    }

    /// Whether it ends on the same board as `other`, with as many points, no more turns and a combo as long.
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.first().place.is_some()
            && self.end.board == other.end.board
            && self.points() >= other.points()
            && self.turns() <= other.turns()
            && (self.end.streak >= other.end.streak || self.end.rules.bonus != Bonus::Combo)
    }
}
