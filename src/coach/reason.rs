//! Says in a sentence why one move is worse than another.

use super::Engine;
use super::judge::Aspects;
use crate::puzzle::{Board, Lines, Position};

/// For each of the [`Aspects`] in turn, when the board shows it straight after the move.
const AT_ONCE: [&str; 5] = [
    "The better move leaves fewer single holes.",
    "Your move leaves more narrow gaps, which few pieces can fill.",
    "The better move fits more snugly, and leaves a smoother edge.",
    "The better move does more to finish the lines already begun.",
    "Your move leaves less open space for large pieces.",
];

/// The same, when it shows only once the other pieces are placed.
const AFTER_THE_TRAY: [&str; 5] = [
    "The better move lets the whole tray go down with fewer single holes.",
    "The better move lets the whole tray go down with fewer narrow gaps.",
    "The better move lets the whole tray fit more snugly.",
    "The better move lets the whole tray do more to finish lines.",
    "The better move leaves more open space once the whole tray is down.",
];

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
        place: Option<(i8, i8)>,
    ) -> Option<Self> {
        let (plan, outcome) = engine.appraise(&position, slot, place)?;
        let piece = position.piece(slot).ok()?;
        let filled = place.map_or(position.board, |(row, col)| position.board.with(piece, row.into(), col.into()));
        let cleared = filled.full_lines(position.rules.boxes);
        let after = filled.without(cleared);
        let turns_price = turns as i64 * engine.prices(position.rules).turn;
        Some(Self {
            turns,
            value: plan.value - turns_price,
            stranded: plan.stranded,
            turns_price,
            swapped: place.is_none().then_some(slot),
            cells: piece.cell_count(),
            cleared,
            after,
            aspects: engine.aspects(&position, &after),
            outcome,
        })
    }
}

/// For a move that lost nothing.
pub(super) fn praise(played: &Choice, engines: &Choice) -> String {
    if played.cleared.count() > 0 {
        format!("Your move clears {}, and the coach finds nothing better.", played.cleared.describe())
    } else if (played.after, played.swapped) == (engines.after, engines.swapped) {
        "Your move is the coach's choice too.".into()
    } else {
        "Your move is as good as the coach's choice.".into()
    }
}

/// For a move that is worse than `better`: the plainest difference that the evaluation counts against it.
pub(super) fn fault(start: &Position, played: &Choice, better: &Choice) -> String {
    match (played.swapped, better.swapped) {
        (Some(_), None) => return "Your swap was not needed: the better move places a piece.".into(),
        (None, Some(slot)) => return format!("The better move swaps piece {}, which has no good place.", slot + 1),
        (Some(own), Some(slot)) if own != slot => {
            return format!("The better move swaps piece {}, which is harder to place.", slot + 1);
        }
        _ => {}
    }
    if played.stranded > better.stranded {
        // With swaps in the rules, a plan may also leave a piece in the tray by choice.
        let room = if start.rules.swap_cost.is_some() { "good place" } else { "room" };
        return format!("Your move leaves no {room} for the rest of the tray.");
    }
    if 2 * (played.turns_price - better.turns_price) >= better.value - played.value {
        return match better.turns {
            0 => format!("Your move spends {} where the better move needs none.", counted(played.turns, "turn")),
            needed => format!(
                "Your move spends {} where the better move needs {}.",
                counted(played.turns, "turn"),
                number(needed)
            ),
        };
    }
    if better.cleared.count() > played.cleared.count() {
        return format!("The better move would have cleared {}.", better.cleared.describe());
    }
    let new_holes = single_holes(&played.after).saturating_sub(single_holes(&start.board));
    if new_holes > 0 && single_holes(&played.after) > single_holes(&better.after) {
        return format!("Your move leaves {}.", counted(new_holes, "single hole"));
    }

    // Of two different pieces the smaller always leaves the tidier board, so only whole plans compare fairly.
    let sentence = if played.cells == better.cells { worst(played.aspects, better.aspects, AT_ONCE) } else { None };
    let sentence = sentence.or_else(|| worst(played.outcome, better.outcome, AFTER_THE_TRAY));
    sentence.unwrap_or("The better move plays the tray in a better order.").into()
}

/// The sentence for the aspect in which `own` falls furthest short of `other`, if it is the worse board.
fn worst(own: Aspects, other: Aspects, sentences: [&'static str; 5]) -> Option<&'static str> {
    let shortfalls = [
        other.holes - own.holes,
        other.gaps - own.gaps,
        other.outline - own.outline,
        other.lines - own.lines,
        other.room - own.room,
    ];
    let (_, sentence) = shortfalls.into_iter().zip(sentences).max()?;
    (shortfalls.iter().sum::<i32>() > 0).then_some(sentence)
}

/// Empty cells with no empty neighbour.
fn single_holes(board: &Board) -> usize {
    let empty = |row: usize| board.rows().get(row).map_or(0, |filled| !filled & ((1 << board.size()) - 1));
    let holes =
        |row: usize| empty(row) & !(empty(row) << 1 | empty(row) >> 1 | empty(row.wrapping_sub(1)) | empty(row + 1));
    (0..board.size()).map(|row| holes(row).count_ones() as usize).sum()
}

fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}
