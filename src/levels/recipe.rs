//! What kind of level the generator is asked for.

use std::ops::RangeInclusive;

use super::Player;

/// What a level is built round. Its best solution must show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Plain lines, filled with connected pieces.
    Lines,
    /// The gaps of most pieces lie over filled cells or the border.
    Gaps,
    /// The best solution pays to rotate, and never to swap.
    Rotating,
    /// The best solution pays to swap.
    Swapping,
    /// One move clears a row and a column.
    Crossings,
    /// Pieces go where an earlier clear has made room.
    Order,
    /// No cell may be left over.
    Emptying,
    /// All the other ideas, in a longer level on a larger board.
    BigBoards,
    /// A line could be cleared at once, but that would lose the level.
    TemptingClear,
}

/// A goal, before the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A gem in each of the board's lines.
    Gems,
    /// As many lines as the board is drawn with.
    Lines,
    /// An empty board.
    Empty,
}

/// The generator's parameters, and the demands that the level must meet.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The idea that the level is built round.
    pub idea: Idea,
    /// Its kind of goal.
    pub aim: Aim,
    /// Cells a side, at most 16.
    pub side: u8,
    /// How many nearly full lines run one way, and how many the other.
    pub lines: [u8; 2],
    /// The fewest empty cells in each nearly full line.
    pub holes: u8,
    /// The percentage of the other cells that ornament covers.
    pub ornament: u8,
    /// How many pieces are dealt turned. If any are, par must be out of reach without rotating.
    pub turned: u8,
    /// How many pieces that are not needed come early, and take up the tray.
    pub blockers: u8,
    /// How many small pieces come last, to make up for a slip.
    pub spares: u8,
    /// How many pieces its best solution may place.
    pub length: RangeInclusive<usize>,
    /// The allowed range for the weakest player that solves the level.
    pub grade: RangeInclusive<Player>,
}
