//! Finds why one move is worse than another.

use super::Engine;
use super::judge::Aspects;
use crate::cell::Cell;
use crate::puzzle::{Board, Lines, Position};

/// A quality of a board in which one move does better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    /// Fewer single holes.
    Holes,
    /// Fewer narrow gaps, which few pieces can fill.
    Gaps,
    /// A snugger fit, and a smoother edge.
    Outline,
    /// More done to finish the lines already begun.
    Lines,
    /// More open space for large pieces.
    Room,
}

/// Why a decision got its verdict. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It clears these lines, and the coach finds nothing better.
    Clears(Lines),
    /// It is the coach's choice too.
    SameChoice,
    /// It is as good as the coach's choice.
    AsGood,
    /// It swaps, where the better move places a piece.
    NeedlessSwap,
    /// It places a piece, where the better move swaps this one, which has no good place.
    MissedSwap { slot: u8 },
    /// It swaps a piece, where the better move swaps this one, which is harder to place.
    WrongSwap { slot: u8 },
    /// It leaves no good place for the rest of the tray, under rules with swaps.
    NoGoodPlace,
    /// It leaves no room for the rest of the tray, under rules without swaps.
    NoRoom,
    /// It spends turns, where the better move needs none.
    NeedlessTurns { spent: usize },
    /// It spends more turns than the better move, which needs at least one.
    ExtraTurns { spent: usize, needed: usize },
    /// The better move would have cleared these lines.
    MissedClear(Lines),
    /// It leaves this many new single holes.
    LeavesHoles { count: usize },
    /// The better move leaves a board that is better in this way.
    WorseAtOnce(Aspect),
    /// The better move's board is better in this way once the whole tray is down.
    WorseAfterTray(Aspect),
    /// The better move plays the tray in a better order.
    WorseOrder,
}

/// A decision and what the engine makes of it.
pub(super) struct Choice {
    /// Rotations paid for, of any slot.
    pub turns: usize,
    /// The value of the best plan that begins with it, less the price of those rotations.
    pub value: i64,
    /// Tray pieces that this plan finds no place for.
    pub stranded: u32,
    turns_price: i64,
    swapped: Option<u8>,
    cells: u32,
    cleared: Lines,
    after: Board,
    /// Of `after`.
    aspects: Aspects,
    /// Of the board on which the plan ends.
    outcome: Aspects,
}

impl Choice {
    /// Appraises a legal place or swap, made in `position` after `turns` rotations led there.
    pub(super) fn new(
        engine: &Engine,
        position: Position,
        turns: usize,
        slot: u8,
        place: Option<Cell>,
    ) -> Option<Self> {
        let plan = engine.appraise(&position, slot, place)?;
        let piece = position.piece(slot).ok()?;
        let filled = place.map_or(position.board, |at| position.board.with(piece, at));
        let cleared = filled.full_lines(&position.rules);
        let after = filled.without(cleared);
        let turns_price = turns as i64 * engine.prices(position.rules).turn;
        Some(Self {
            turns,
            value: plan.value - turns_price,
            stranded: plan.stranded,
            turns_price,
            swapped: if place.is_none() { Some(slot) } else { None },
            cells: piece.cell_count(),
            cleared,
            after,
            aspects: engine.aspects(&position, &after),
            outcome: engine.aspects(&position, &plan.board),
        })
    }
}

/// For a move that lost nothing.
pub(super) fn praise(own: &Choice, best: &Choice) -> Reason {
    if own.cleared.count() > 0 {
        Reason::Clears(own.cleared)
    } else if own.after == best.after && own.swapped == best.swapped {
        Reason::SameChoice
    } else {
        Reason::AsGood
    }
}

/// For a move that is worse than `better`: the plainest difference that the evaluation counts against it.
pub(super) fn fault(start: &Position, own: &Choice, better: &Choice) -> Reason {
    match (own.swapped, better.swapped) {
        (Some(_), None) => return Reason::NeedlessSwap,
        (None, Some(slot)) => return Reason::MissedSwap { slot },
        (Some(swapped), Some(slot)) if swapped != slot => return Reason::WrongSwap { slot },
        _ => {}
    }
    if own.stranded > better.stranded {
        // With swaps in the rules, a plan may also leave a piece in the tray by choice.
        return if start.rules.swap_cost.is_some() { Reason::NoGoodPlace } else { Reason::NoRoom };
    }
    let turns_explain_half = 2 * (own.turns_price - better.turns_price) >= better.value - own.value;
    if turns_explain_half {
        return match better.turns {
            0 => Reason::NeedlessTurns { spent: own.turns },
            needed => Reason::ExtraTurns { spent: own.turns, needed },
        };
    }
    if better.cleared.count() > own.cleared.count() {
        return Reason::MissedClear(better.cleared);
    }
    let holes = single_holes(&own.after);
    let new_holes = holes.saturating_sub(single_holes(&start.board));
    if new_holes > 0 && holes > single_holes(&better.after) {
        return Reason::LeavesHoles { count: new_holes };
    }

    // Of two different pieces the smaller always leaves the tidier board, so only whole plans compare fairly.
    if own.cells == better.cells
        && let Some(aspect) = worst(own.aspects, better.aspects, AT_ONCE_ORDER)
    {
        return Reason::WorseAtOnce(aspect);
    }
    worst(own.outcome, better.outcome, AFTER_TRAY_ORDER).map_or(Reason::WorseOrder, Reason::WorseAfterTray)
}

/// Of aspects that fall equally short, the later one here is named.
const AT_ONCE_ORDER: [Aspect; 5] = [Aspect::Lines, Aspect::Outline, Aspect::Holes, Aspect::Room, Aspect::Gaps];
const AFTER_TRAY_ORDER: [Aspect; 5] = [Aspect::Room, Aspect::Lines, Aspect::Outline, Aspect::Gaps, Aspect::Holes];

/// The aspect in which `own` falls furthest short of `other`, if it is the worse board.
fn worst(own: Aspects, other: Aspects, order: [Aspect; 5]) -> Option<Aspect> {
    let shortfall = |aspect: &Aspect| match aspect {
        Aspect::Holes => other.holes - own.holes,
        Aspect::Gaps => other.gaps - own.gaps,
        Aspect::Outline => other.outline - own.outline,
        Aspect::Lines => other.lines - own.lines,
        Aspect::Room => other.room - own.room,
    };
    let total: i32 = order.iter().map(shortfall).sum();
    if total > 0 { order.into_iter().max_by_key(shortfall) } else { None }
}

/// Empty cells with no empty neighbour.
fn single_holes(board: &Board) -> usize {
    const SIDES: [Cell; 4] = [Cell::new(-1, 0), Cell::new(1, 0), Cell::new(0, -1), Cell::new(0, 1)];
    let is_hole = |&cell: &Cell| board.is_free(cell) && !SIDES.iter().any(|&side| board.is_free(cell + side));
    Cell::all(board.size(), board.size()).filter(is_hole).count()
}
