//! Why a placement is worse than the coach's. Each reason is a difference that can be seen on the field.

use super::Aim;
use super::slots::best_slot;
use crate::falling::{Award, Kind, Placement, Position, Spin, Stack, Tetromino, rows_below, top_of};

/// Two heights, or two sums of steps, must differ by this much to be worth naming.
const PLAINLY_MORE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TopsOut,
    /// The coach's placement makes this clear, which does more for the goal.
    MissedClear {
        rows: u32,
        spin: Spin,
    },
    /// A T could have cleared rows here. After the coach's placement it still can.
    SlotSpoilt(Tetromino),
    /// The piece roofs over so many empty cells, which is more than the coach's does.
    HolesMade(usize),
    /// The piece lies over this cell: the hole of the highest grey row, or the foot of a well that has rows ready.
    WellCovered((i32, i32)),
    BackToBackBroken,
    /// The coach's placement makes a T-slot, and the player's none.
    MissedSlot,
    /// The coach holds, and plays this piece.
    MissedHold(Kind),
    /// The player holds, and the coach plays this piece as it comes.
    NeedlessHold(Kind),
    /// The height of the stack.
    Higher {
        own: u32,
        better: u32,
    },
    /// The sum of the steps between columns.
    Rougher {
        own: u32,
        better: u32,
    },
}

impl Fault {
    /// Whether it says only that the other piece was the one to play.
    pub(crate) fn is_about_hold(self) -> bool {
        matches!(self, Self::MissedHold(_) | Self::NeedlessHold(_))
    }

    /// The cells that it speaks of, on the stack from before the player's piece.
    pub(crate) fn cells(self, stack: &Stack, own: Placement) -> Vec<(i32, i32)> {
        match self {
            Self::HolesMade(_) => holes_under(stack, own.piece),
            Self::WellCovered(cell) => vec![cell],
            Self::SlotSpoilt(slot) => slot.cells().into(),
            _ => Vec::new(),
        }
    }
}

/// A placement and what it leaves.
struct Played {
    placement: Placement,
    award: Award,
    after: Position,
}

impl Played {
    fn of(start: &Position, placement: Placement) -> Self {
        let mut after = *start;
        Self { award: after.place(placement), placement, after }
    }

    fn has_slot(&self) -> bool {
        ready_slot(&self.after.stack).is_some()
    }

    /// Whether a cell of the piece stays above this one.
    fn covers(&self, (x, y): (i32, i32)) -> bool {
        self.award.rows == 0 && self.placement.piece.cells().iter().any(|cell| cell.0 == x && cell.1 >= y)
    }
}

/// The plainest difference that counts against `own`. `None` if it lies only in how the coming pieces fit.
pub(super) fn fault(start: &Position, own: Placement, better: Placement) -> Option<Fault> {
    let aim = Aim::of(start.goal);
    let [own, better] = [own, better].map(|placement| Played::of(start, placement));
    let achieved = |played: &Played| match aim {
        Aim::Points => played.award.points,
        Aim::Attack => played.award.attack().into(),
        Aim::Lines => played.award.rows.into(),
        Aim::Dig => (start.grey_rows - played.after.grey_rows).into(),
    };
    let is_slot_lost = aim.values_spins() && better.has_slot() && !own.has_slot() && own.award.spin == Spin::None;
    let [own_steps, better_steps] = [&own, &better].map(|played| steps(&played.after.stack));
    let [own_top, better_top] = [&own, &better].map(|played| played.after.stack.top());
    let is_chain_lost = better.after.chains.last_clear_was_hard && !own.after.chains.last_clear_was_hard;
    let about_hold = if start.needs_hold(better.placement) { Fault::MissedHold } else { Fault::NeedlessHold };
    let faults = [
        (own.after.is_topped_out && !better.after.is_topped_out).then_some(Fault::TopsOut),
        (better.award.rows > 0 && achieved(&better) > achieved(&own))
            .then_some(Fault::MissedClear { rows: better.award.rows, spin: better.award.spin }),
        ready_slot(&start.stack).filter(|_| is_slot_lost).map(Fault::SlotSpoilt),
        well(start).filter(|&cell| own.covers(cell) && !better.covers(cell)).map(Fault::WellCovered),
        holes_made(start, &own, &better).filter(|_| !(aim.values_spins() && own.has_slot())),
        (aim.values_spins() && start.chains.last_clear_was_hard && is_chain_lost).then_some(Fault::BackToBackBroken),
        is_slot_lost.then_some(Fault::MissedSlot),
        (own_top >= better_top + PLAINLY_MORE).then_some(Fault::Higher { own: own_top, better: better_top }),
        (own_steps >= better_steps + PLAINLY_MORE).then_some(Fault::Rougher { own: own_steps, better: better_steps }),
        Some(better.placement.piece.kind).filter(|&kind| kind != own.placement.piece.kind).map(about_hold),
    ];
    faults.into_iter().flatten().next()
}

fn ready_slot(stack: &Stack) -> Option<Tetromino> {
    best_slot(stack).filter(|slot| slot.rows > 0).map(|slot| slot.piece)
}

/// The cell that a piece must reach next to clear a row, in Dig a grey one, if nothing lies over it yet.
fn well(position: &Position) -> Option<(i32, i32)> {
    let stack = &position.stack;
    let (x, top) = (0..).zip(stack.columns().iter().map(|&column| top_of(column))).min_by_key(|&(_, top)| top)?;
    let is_wanted = !position.goal.is_dig() || top < position.grey_rows.into();
    let y = top.max(u32::from(position.grey_rows.saturating_sub(1)));
    (stack.row(y as usize) | 1 << x == rows_below(stack.width() as u32) as u32 && is_wanted).then_some((x, y as i32))
}

fn holes_made(start: &Position, own: &Played, better: &Played) -> Option<Fault> {
    // A piece that clears rows may take its own roof away.
    let count = |played: &Played| {
        if played.award.rows > 0 { 0 } else { holes_under(&start.stack, played.placement.piece).len() }
    };
    (count(own) > count(better)).then(|| Fault::HolesMade(count(own)))
}

/// The empty cells that were open to the sky until this piece came over them.
fn holes_under(stack: &Stack, piece: Tetromino) -> Vec<(i32, i32)> {
    let cells = piece.cells();
    let lowest = cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y - 1)));
    lowest.flat_map(|(x, y)| (top_of(stack.columns()[x as usize]) as i32..y).map(move |below| (x, below))).collect()
}

fn steps(stack: &Stack) -> u32 {
    stack.columns().windows(2).map(|pair| top_of(pair[0]).abs_diff(top_of(pair[1]))).sum()
}
