//! Which puzzle moves stand, and which have been undone.

use std::collections::VecDeque;

use super::checkpoints::{Checkpoints, MAX_MOVES_FROM_CHECKPOINT};
use super::{Action, Game, Refusal, Timed};
use crate::puzzle::{Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LoggedMove {
    pub made: Move,
    /// Who made it. Only a duel has a second seat.
    pub seat: Seat,
    /// How many logged actions came before it.
    pub log_index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoList {
    /// How many logged actions come before anything that can be undone.
    start: usize,
    /// The moves that stand, then those that have been undone.
    moves: Vec<LoggedMove>,
    standing: usize,
    /// The games after the last few standing moves, so that a run of undos replays from a checkpoint only once. It is
    /// empty until the first undo.
    recent: VecDeque<Game>,
}

impl UndoList {
    pub(super) fn starting_after(actions: usize) -> Self {
        Self { start: actions, ..Self::default() }
    }

    pub(super) fn standing_moves(&self) -> &[LoggedMove] {
        &self.moves[..self.standing]
    }

    /// How long the log was just after so many of the standing moves.
    pub(super) fn actions_after(&self, moves: usize) -> usize {
        self.moves[..moves].last().map_or(self.start, |last| last.log_index + 1)
    }

    /// The move that a redo would make.
    pub(super) fn next_undone(&self) -> Option<LoggedMove> {
        self.moves.get(self.standing).copied()
    }

    /// Notes a new move, which forgets what could have been redone.
    pub(super) fn push(&mut self, logged: LoggedMove, after: &Game) {
        self.moves.truncate(self.standing);
        self.moves.push(logged);
        self.standing += 1;
        if !self.recent.is_empty() {
            self.remember(after);
        }
    }

    /// Returns the game before the last standing move.
    pub(super) fn undo(&mut self, checkpoints: &Checkpoints, log: &[Timed]) -> Result<Game, Refusal> {
        self.standing = self.standing.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        self.recent.pop_back();
        Ok(match self.recent.back() {
            Some(before) => before.clone(),
            None => checkpoints.replay_to(self.actions_after(self.standing), log, &mut |game| self.remember(game)),
        })
    }

    /// Makes the last undone move again in `game`, the present one.
    pub(super) fn redo(&mut self, game: &mut Game) -> Result<(), Refusal> {
        let undone = self.next_undone().ok_or(Refusal::NothingToRedo)?;
        game.apply(Action::Puzzle(undone.made))?;
        self.standing += 1;
        self.remember(game);
        Ok(())
    }

    fn remember(&mut self, game: &Game) {
        if self.recent.len() == MAX_MOVES_FROM_CHECKPOINT {
            self.recent.pop_front();
        }
        self.recent.push_back(game.clone());
    }
}
