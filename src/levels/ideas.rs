//! Plays a level's solution by the real rules, and sees which ideas it shows.

use super::{Idea, LossProof};
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Goal, Level, Lines, Move, Piece};
use crate::work::Work;

/// How many placements must go where a clear has made room, in a level about order.
const RETURNS: usize = 2;
/// The steps that may go on proving one tempting clear wrong.
const PROOF_STEPS: usize = 1;

/// One placement of the solution.
struct PlayedPiece {
    before: Game,
    piece: Piece,
    at: Cell,
    cleared: Lines,
}

impl PlayedPiece {
    /// Whether the piece is in several parts, with a gap that lies over a filled cell or the border.
    fn interlocks(&self) -> bool {
        !self.piece.is_connected()
            && Cell::all(3, 3).any(|offset| !self.before.position().board.is_free(self.at + offset))
    }

    fn is_crossing(&self) -> bool {
        self.cleared.rows != 0 && self.cleared.cols != 0
    }

    /// Whether the piece cleared nothing, though one as it lay in the tray could have, and every such clear loses.
    fn resists_a_clear(&self) -> bool {
        let position = self.before.position();
        let pieces = (0..).zip(position.tray()).filter_map(|(slot, &piece)| Some((slot, piece?)));
        let clears = pieces.flat_map(|(slot, piece)| {
            let clearing = position.board.places(piece).filter(move |&at| position.would_clear(piece, at).count() > 0);
            clearing.map(move |at| Move::Place { slot, at })
        });
        let loses = |clear| {
            let mut game = self.before.clone();
            game.apply(clear).is_ok() && LossProof::within(&game, PROOF_STEPS).finish()
        };
        let mut clears = clears.peekable();
        self.cleared.count() == 0 && clears.peek().is_some() && clears.all(loses)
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
        Self::along(level, &level.solution)
    }

    fn along(level: &Level, moves: &[Move]) -> Option<Self> {
        let mut game = level.start();
        let start = game.position().board;
        let mut landings = Vec::new();
        for &made in moves {
            if game.is_over() {
                return None;
            }
            let before = game.clone();
            let cleared = game.apply(made).ok()?.cleared;
            if let Move::Place { slot, at } = made {
                landings.push(PlayedPiece { piece: before.position().piece(slot).ok()?, before, at, cleared });
            }
        }
        game.is_solved().then(|| Self { score: game.tally().score(), start, moves: moves.into(), landings })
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
            Idea::TemptingClear => self.landings.first().is_some_and(PlayedPiece::resists_a_clear),
            // The recipe's goal and board size already ensure these ideas.
            Idea::Emptying | Idea::BigBoards => true,
        }
    }
}

/// The most notable idea in these moves, if they solve the level.
pub(crate) fn idea_of(level: &Level, moves: &[Move]) -> Option<Idea> {
    const MOST_NOTABLE_FIRST: [Idea; 5] =
        [Idea::TemptingClear, Idea::Crossings, Idea::Order, Idea::Rotating, Idea::Gaps];
    let playthrough = Playthrough::along(level, moves)?;
    if level.goal == Goal::Empty {
        return Some(Idea::Emptying);
    }
    Some(MOST_NOTABLE_FIRST.into_iter().find(|&idea| playthrough.shows(idea)).unwrap_or(Idea::Lines))
}
