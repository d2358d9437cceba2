//! Plays a level's solution by the real rules, and sees which ideas it shows.

use super::Idea;
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Level, Lines, Move, Piece};

/// How many placements must go where a clear has made room, in a level about order.
const RETURNS: usize = 2;

/// One placement of the solution.
struct PlayedPiece {
    before: Board,
    piece: Piece,
    at: Cell,
    cleared: Lines,
}

impl PlayedPiece {
    /// Whether the piece is in several parts, with a gap that lies over a filled cell or the border.
    fn interlocks(&self) -> bool {
        !self.piece.is_connected() && Cell::all(3, 3).any(|offset| !self.before.is_free(self.at + offset))
    }

    fn is_crossing(&self) -> bool {
        self.cleared.rows != 0 && self.cleared.cols != 0
    }
}

pub(super) struct Playthrough {
    pub score: i64,
    start: Board,
    moves: Vec<Move>,
    landings: Vec<PlayedPiece>,
}

impl Playthrough {
    /// `None` unless the rules accept every move, and the last is the one that reaches the goal.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let mut game = Game::new(level.clone().into_rules(), 0);
        let start = game.position().board;
        let mut landings = Vec::new();
        for &made in &level.solution {
            if game.is_over() {
                return None;
            }
            let before = *game.position();
            let cleared = game.apply(made).ok()?.cleared;
            if let Move::Place { slot, at } = made {
                landings.push(PlayedPiece { before: before.board, piece: before.piece(slot).ok()?, at, cleared });
            }
        }
        game.is_solved().then(|| Self { score: game.tally().score(), start, moves: level.solution.clone(), landings })
    }

    pub(super) fn length(&self) -> usize {
        self.landings.len()
    }

    pub(super) fn rotates(&self) -> bool {
        self.moves.iter().any(|made| matches!(made, Move::Rotate(_)))
    }

    fn swaps(&self) -> bool {
        self.moves.iter().any(|made| matches!(made, Move::Swap(_)))
    }

    pub(super) fn shows(&self, idea: Idea) -> bool {
        let count =
            |holds: &dyn Fn(&PlayedPiece) -> bool| self.landings.iter().filter(|landing| holds(landing)).count();
        let returns = |landing: &PlayedPiece| landing.piece.cells().any(|cell| self.start.is_filled(landing.at + cell));
        match idea {
            Idea::Lines => !self.rotates() && !self.swaps(),
            Idea::Gaps => !self.rotates() && !self.swaps() && 2 * count(&PlayedPiece::interlocks) > self.length(),
            Idea::Rotating => self.rotates() && !self.swaps(),
            Idea::Swapping => self.swaps(),
            Idea::Crossings => count(&PlayedPiece::is_crossing) > 0,
            Idea::Order => count(&returns) >= RETURNS,
            // The recipe's goal and board size already ensure these ideas.
            Idea::Emptying | Idea::BigBoards => true,
        }
    }
}
