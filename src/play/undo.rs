//! Undo and redo without limit, in little memory: a list of moves with a copy of the game now and then.

use super::Refusal;
use crate::puzzle::{Game, Move};

const MOVES_BETWEEN_COPIES: usize = 64;

/// A move that stands, and its place in the match's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// The move.
    pub action: Move,
    /// How many logged actions came before it.
    pub log_index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoList {
    /// Those from `done` on have been undone.
    moves: Vec<Played>,
    done: usize,
    /// `copies[n]` is the game after `n * MOVES_BETWEEN_COPIES` moves.
    copies: Vec<Game>,
}

impl UndoList {
    pub(super) fn starting_at(game: &Game) -> Self {
        Self { copies: vec![game.clone()], ..Self::default() }
    }

    /// The moves that lead to the present game.
    pub(super) fn line(&self) -> &[Played] {
        &self.moves[..self.done]
    }

    pub(super) fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Notes a new move, which forgets what could have been redone.
    pub(super) fn push(&mut self, played: Played, after: &Game) {
        self.moves.truncate(self.done);
        self.copies.truncate(self.done / MOVES_BETWEEN_COPIES + 1);
        self.moves.push(played);
        self.done += 1;
        if self.done.is_multiple_of(MOVES_BETWEEN_COPIES) {
            self.copies.push(after.clone());
        }
    }

    pub(super) fn undo(&mut self) -> Result<Game, Refusal> {
        self.done = self.done.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        Ok(self.rebuild())
    }

    pub(super) fn redo(&mut self) -> Result<Game, Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.done += 1;
        Ok(self.rebuild())
    }

    fn rebuild(&self) -> Game {
        let copy = self.done / MOVES_BETWEEN_COPIES;
        let mut game = self.copies[copy].clone();
        for played in &self.moves[copy * MOVES_BETWEEN_COPIES..self.done] {
            game.apply(played.action).expect("each move was accepted in this same state before");
        }
        game
    }
}
