//! Says in a sentence why one move is worse than another.

use super::Engine;
use super::judge::Aspects;
use crate::puzzle::{Board, Lines, Position};

/// A decision and what the engine makes of it.
pub struct Choice {
    /// Rotations paid for, of any slot.
    pub turns: usize,
    /// The value of the best plan that begins with it, less the price of those rotations.
    pub value: i64,
    /// Tray pieces that this plan finds no place for.
    pub stranded: u32,
    turns_price: i64,
    swapped: Option<u8>,
    cleared: Lines,
    after: Board,
    aspects: Aspects,
}

impl Choice {
    /// Appraises a legal place or swap, made in `position` after `turns` rotations led there.
    pub fn new(engine: &Engine, position: Position, turns: usize, slot: u8, place: Option<(i8, i8)>) -> Option<Self> {
        let plan = engine.appraise(&position, slot, place)?;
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
            cleared,
            after,
            aspects: engine.aspects(&position, &after),
        })
    }
}

/// For a move that lost nothing.
pub fn praise(played: &Choice, engines: &Choice) -> String {
    if played.cleared.count() > 0 {
        format!("Your move clears {}, and the coach finds nothing better.", played.cleared.describe())
    } else if (played.after, played.swapped) == (engines.after, engines.swapped) {
        "Your move is the coach's choice too.".into()
    } else {
        "Your move is as good as the coach's choice.".into()
    }
}

/// For a move that is worse than `better`: the plainest difference that the evaluation counts against it.
pub fn fault(start: &Position, played: &Choice, better: &Choice) -> String {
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

    let (own, other) = (played.aspects, better.aspects);
    let differences = [
        (other.holes - own.holes, "The better move leaves fewer single holes."),
        (other.gaps - own.gaps, "Your move leaves more narrow gaps, which few pieces can fill."),
        (other.outline - own.outline, "The better move fits more snugly, and leaves a smoother edge."),
        (other.lines - own.lines, "The better move does more to finish the lines already begun."),
        (other.room - own.room, "Your move leaves less open space for large pieces."),
    ];
    let looks_worse = differences.iter().map(|(difference, _)| difference).sum::<i32>() > 0;
    match differences.into_iter().max_by_key(|&(difference, _)| difference) {
        Some((_, sentence)) if looks_worse => sentence.into(),
        _ => "The better move leaves better places for the other pieces in the tray.".into(),
    }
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
