//! A level: a board that starts partly filled, a list of pieces, and a goal.

use std::hash::Hash;
use std::sync::Arc;

use super::{Game, Mosaic, Move, Options, Piece, Position, Rules};

/// Points for each piece that is left in the tray or the list when the goal is reached.
pub(crate) const UNUSED_PIECE_POINTS: i64 = 10;
pub(crate) const MOST_STARS: u8 = 3;
/// A score this near to par earns two stars.
pub(crate) const NEAR_PAR: i64 = 10;

/// What solves a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Clearing a line through every gem.
    Gems,
    /// Leaving no cell on the board.
    Empty,
    /// Clearing so many lines.
    Lines(u8),
}

impl Goal {
    /// The goal's name in JSON and in a level's text.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gems => "gems",
            Self::Empty => "empty",
            Self::Lines(_) => "lines",
        }
    }
}

/// A puzzle with nothing hidden and no clock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    /// What solves the level.
    pub goal: Goal,
    /// The score of `solution`.
    pub par: i64,
    /// The best solution that the solver found. Hints follow it; no rule reads it.
    pub solution: Vec<Move>,
    /// The board at the start. It is square.
    pub mosaic: Mosaic,
    /// 3×3 grids, in the order in which they reach the tray.
    pub pieces: Vec<Piece>,
}

/// What [`Rules`] know of a level. They are copied freely, so they do not hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelRules {
    /// Tells one level from another. It differs between machines, so it is never stored.
    pub(crate) checksum: u32,
    /// There are more pieces than the tray holds.
    pub(crate) has_upcoming: bool,
}

impl Level {
    /// The default points and prices of `standard`, on this board.
    pub(crate) fn rules(&self) -> Rules {
        let mut checksum = crc32fast::Hasher::new();
        self.hash(&mut checksum);
        let has_upcoming = self.pieces.len() > Options::CLASSIC.tray_size.into();
        Rules::of_levels(self.mosaic.height() as u8, LevelRules { checksum: checksum.finalize(), has_upcoming })
    }

    /// A game at the level's start.
    pub(crate) fn start(&self) -> Game {
        Game::of_level(Arc::new(self.clone()))
    }

    /// The stars for reaching the goal with this score.
    pub(crate) fn stars(&self, score: i64) -> u8 {
        match self.par.saturating_sub(score) {
            ..=0 => MOST_STARS,
            1..=NEAR_PAR => 2,
            _ => 1,
        }
    }
}

impl Game {
    /// The tray's pieces, and then the upcoming ones.
    pub(crate) fn pieces_left(&self) -> impl Iterator<Item = Piece> {
        self.position().tray().iter().flatten().chain(self.upcoming()).copied()
    }

    /// Whether this is a level whose goal has been reached.
    pub(crate) fn is_solved(&self) -> bool {
        self.level().is_some_and(|level| match level.goal {
            Goal::Gems => self.gems().is_empty(),
            Goal::Empty => self.position().board.is_empty(),
            Goal::Lines(count) => self.tally().lines >= count.into(),
        })
    }

    /// What a level's score has earned: none until its goal is reached.
    pub(crate) fn stars(&self) -> u8 {
        self.level().filter(|_| self.is_solved()).map_or(0, |level| level.stars(self.tally().score()))
    }

    /// Whether both games have the same board, pieces, gems and count of lines, whatever their scores.
    pub(crate) fn has_same_position(&self, other: &Self) -> bool {
        let essence = |game: &Self| {
            let Position { board, slots, .. } = *game.position();
            (board, slots, *game.gems(), game.tally().lines)
        };
        essence(self) == essence(other) && self.upcoming() == other.upcoming()
    }
}
