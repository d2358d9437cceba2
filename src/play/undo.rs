//! Undo and redo without limit, in little time and memory.
//!
//! The games after the last few moves are kept whole, so most undos only step back to one of them. When they run out,
//! they are rebuilt from a checkpoint. Each rebuilt game is later either undone or pushed out by a newer one, so any
//! run of actions applies at most about two moves for each.

use std::collections::VecDeque;

use super::Refusal;
use crate::puzzle::{Game, Move};

const MOVES_BETWEEN_CHECKPOINTS: usize = 64;

/// A move, and its place in the match's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LoggedMove {
    /// The move.
    pub made: Move,
    /// How many logged actions came before it.
    pub log_index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoList {
    /// The moves that stand, then those that have been undone.
    moves: Vec<LoggedMove>,
    standing: usize,
    /// `checkpoints[n]` is the game after `n * MOVES_BETWEEN_CHECKPOINTS` moves.
    checkpoints: Vec<Game>,
    /// The games after the last few standing moves, ending with the present one. It is empty until the first undo, so
    /// that a match without any pays nothing for it.
    recent: VecDeque<Game>,
}

impl UndoList {
    pub(super) fn starting_at(game: &Game) -> Self {
        Self { checkpoints: vec![game.clone()], ..Self::default() }
    }

    /// The moves that lead to the present game.
    pub(super) fn standing_moves(&self) -> &[LoggedMove] {
        &self.moves[..self.standing]
    }

    /// The game after so many of the standing moves; `None` if there are fewer, or the game is no puzzle.
    pub(super) fn game_after(&self, moves: usize) -> Option<Game> {
        let checkpoint = moves / MOVES_BETWEEN_CHECKPOINTS;
        let mut game = self.checkpoints.get(checkpoint)?.clone();
        for logged in self.standing_moves().get(checkpoint * MOVES_BETWEEN_CHECKPOINTS..moves)? {
            repeat(&mut game, logged.made);
        }
        Some(game)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.standing < self.moves.len()
    }

    /// Notes a new move, which forgets what could have been redone.
    pub(super) fn push(&mut self, logged: LoggedMove, after: &Game) {
        self.moves.truncate(self.standing);
        self.checkpoints.truncate(self.standing / MOVES_BETWEEN_CHECKPOINTS + 1);
        self.moves.push(logged);
        self.standing += 1;
        if self.standing.is_multiple_of(MOVES_BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(after.clone());
        }
        if !self.recent.is_empty() {
            self.remember(after);
        }
    }

    /// Takes the last standing move back from `game`, the present one.
    pub(super) fn undo(&mut self, game: &mut Game) -> Result<(), Refusal> {
        self.standing = self.standing.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        self.recent.pop_back();
        match self.recent.back() {
            Some(before) => *game = before.clone(),
            None => *game = self.rebuild(),
        }
        Ok(())
    }

    /// Makes the last undone move again in `game`, the present one.
    pub(super) fn redo(&mut self, game: &mut Game) -> Result<(), Refusal> {
        let undone = self.moves.get(self.standing).ok_or(Refusal::NothingToRedo)?;
        repeat(game, undone.made);
        self.standing += 1;
        self.remember(game);
        Ok(())
    }

    /// Plays from the last checkpoint to the present game, remembering each game on the way.
    fn rebuild(&mut self) -> Game {
        let checkpoint = self.standing / MOVES_BETWEEN_CHECKPOINTS;
        let mut game = self.checkpoints[checkpoint].clone();
        self.remember(&game);
        for index in checkpoint * MOVES_BETWEEN_CHECKPOINTS..self.standing {
            repeat(&mut game, self.moves[index].made);
            self.remember(&game);
        }
        game
    }

    fn remember(&mut self, game: &Game) {
        if self.recent.len() == MOVES_BETWEEN_CHECKPOINTS {
            self.recent.pop_front();
        }
        self.recent.push_back(game.clone());
    }
}

fn repeat(game: &mut Game, made: Move) {
    game.apply(made).expect("the move was accepted in this same state before");
}
