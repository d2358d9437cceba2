//! A level: a board that starts partly filled, a list of pieces, and a goal.

use internment::Intern;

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

impl Level {
    /// The default points and prices of `standard`, on this board and with these pieces.
    ///
    /// Rules are copied freely, so they hold only a pointer: each distinct level is kept once, until the program ends.
    pub(crate) fn into_rules(self) -> Rules {
        let prices = self.prices();
        Rules { level: Some(Intern::new(self)), ..prices }
    }

    /// The level's rules, with `level` left as `None`.
    pub(crate) fn prices(&self) -> Rules {
        Options { duration_seconds: 0, board_size: self.mosaic.height() as u8, ..Options::CLASSIC }.rules()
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
    pub(crate) fn level(&self) -> Option<&'static Level> {
        self.position().rules.level.map(|level| level.as_ref())
    }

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
            (board, slots, *game.gems(), game.upcoming(), game.tally().lines)
        };
        essence(self) == essence(other)
    }
}
