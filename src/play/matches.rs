//! A match in progress: a game with a clock, a log and an end.

use super::undo::{Played, UndoList};
use super::{Action, End, Game, Outcome, Refusal, Setup, Timed};
use crate::{falling, puzzle};

/// A match ends with [`End::Limit`] when it has this many actions.
pub(crate) const MAX_ACTIONS: usize = 1_000_000;
/// About 31 years. A match with no clock ends here, which keeps every time exact in JSON.
const MAX_ELAPSED_MS: u64 = 1_000_000_000_000;

/// Why a list of actions is not a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {number} does not replay: {refusal}")]
pub(crate) struct ReplayError {
    number: usize,
    refusal: Refusal,
}

/// One match of any mode. Time is passed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    setup: Setup,
    game: Game,
    undo: UndoList,
    log: Vec<Timed>,
    elapsed_ms: u64,
    end: Option<End>,
    assisted: bool,
    /// The state was set by hand, so the log no longer explains it.
    loaded: bool,
}

impl Match {
    /// A match at its start.
    pub(crate) fn new(setup: Setup) -> Self {
        let game = Game::new(setup);
        let undo = game.puzzle().map(UndoList::starting_at).unwrap_or_default();
        Self { setup, game, undo, log: Vec::new(), elapsed_ms: 0, end: None, assisted: false, loaded: false }
    }

    /// The match after `actions`, with its clock at `elapsed_ms`.
    pub(crate) fn replayed(setup: Setup, actions: &[Timed], elapsed_ms: u64) -> Result<Self, ReplayError> {
        let mut replayed = Self::new(setup);
        for &timed in actions {
            replayed.replay_one(timed)?;
        }
        replayed.advance_to(elapsed_ms);
        Ok(replayed)
    }

    /// Lets time pass up to a logged action and applies it. Returns everything that scored.
    pub(super) fn replay_one(&mut self, timed: Timed) -> Result<(Vec<falling::Lock>, Outcome), ReplayError> {
        let locks = self.advance_to(timed.at_ms);
        let number = self.log.len() + 1;
        Ok((locks, self.apply(timed.action).map_err(|refusal| ReplayError { number, refusal })?))
    }

    /// Whether a puzzle could go on after the first `actions` of the log.
    pub(crate) fn can_practise_after(&self, actions: usize) -> bool {
        let is_last = actions >= self.log.len();
        self.game.puzzle().is_some() && actions + 1 < MAX_ACTIONS && !(is_last && self.game.end().is_some())
    }

    /// An assisted copy of this match's first `actions`, with the clock at the last of them.
    pub(crate) fn practice_after(&self, actions: usize) -> Option<Self> {
        let mut practice = Self::replayed(self.setup, self.log.get(..actions)?, 0).ok()?;
        practice.apply(Action::Hint).ok()?;
        Some(practice)
    }

    /// Mode, rules and seed.
    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// The state of play.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Every accepted action, in order.
    pub(crate) fn log(&self) -> &[Timed] {
        &self.log
    }

    /// The puzzle moves that lead to the present state, undone ones left out.
    pub(crate) fn line(&self) -> &[Played] {
        self.undo.line()
    }

    /// Whether an undone move can be made again.
    pub(crate) fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    /// Milliseconds of play.
    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Why it ended, once it has.
    pub(crate) fn end(&self) -> Option<End> {
        self.end
    }

    /// Whether a hint or undo was used.
    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether its state was set by hand. Such a match cannot be replayed, so it is never recorded.
    pub(crate) fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Moves the clock forward to `ms`, or to the end if that comes first. Returns the pieces that locked.
    pub(crate) fn advance_to(&mut self, ms: u64) -> Vec<falling::Lock> {
        if self.end.is_some() || ms <= self.elapsed_ms {
            return Vec::new();
        }
        let (stop_ms, end) = self.setup.rules.duration_ms().map_or((MAX_ELAPSED_MS, End::Limit), |ms| (ms, End::Time));
        let locks = self.game.advance_to(ms.min(stop_ms));
        self.elapsed_ms = ms.min(stop_ms);
        if let Some(game) = self.game.falling() {
            self.elapsed_ms = game.now_ms();
            self.end = self.game.end();
        }
        self.end = self.end.or((self.elapsed_ms == stop_ms).then_some(end));
        locks
    }

    /// Applies one action now, or refuses it and leaves the match unchanged.
    pub(crate) fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        if self.end.is_some() {
            return Err(Refusal::Ended);
        }
        let mut outcome = Outcome::Done;
        match (&mut self.game, action) {
            (Game::Puzzle(game), Action::Undo) => **game = self.undo.undo()?,
            (Game::Puzzle(game), Action::Redo) => **game = self.undo.redo()?,
            // Only the first hint changes anything, so only it is logged.
            (Game::Puzzle(_), Action::Hint) if self.assisted => return Ok(outcome),
            (Game::Puzzle(_), Action::Hint) => {}
            (game, _) => outcome = game.apply(action)?,
        }
        if let (Some(game), Action::Puzzle(action)) = (self.game.puzzle(), action) {
            self.undo.push(Played { action, log_index: self.log.len() }, game);
        }
        self.assisted |= matches!(action, Action::Undo | Action::Hint);
        self.log.push(Timed { at_ms: self.elapsed_ms, action });
        self.end = self.game.end().or((self.log.len() >= MAX_ACTIONS).then_some(End::Limit));
        Ok(outcome)
    }

    /// Ends the match now, unless it has ended.
    pub(crate) fn finish(&mut self) {
        self.end.get_or_insert(End::Finished);
    }

    /// Sets a puzzle's board and tray by hand.
    pub(crate) fn load_puzzle(&mut self, board: puzzle::Board, tray: &[Option<puzzle::Piece>]) {
        if let (Game::Puzzle(game), None) = (&mut self.game, self.end) {
            game.load(board, tray);
            self.undo = UndoList::starting_at(game);
            (self.loaded, self.end) = (true, self.game.end());
        }
    }

    /// Sets a falling game's field and queue by hand.
    pub(crate) fn load_falling(&mut self, field: falling::Field, queue: &[falling::Kind]) {
        if let (Game::Falling(game), None) = (&mut self.game, self.end) {
            game.load(field, queue);
            (self.loaded, self.end) = (true, self.game.end());
        }
    }
}
