//! A match in progress: a game with a clock, a log and an end.

use super::checkpoints::Checkpoints;
use super::splits::Splits;
use super::undo::UndoList;
use super::{Action, End, Game, LoggedMove, Mode, Outcome, Refusal, Setup, Timed};
use crate::puzzle::{Duel, Seat};
use crate::{falling, puzzle};

/// A match ends with [`End::Limit`] when it has this many actions.
pub(crate) const MAX_ACTIONS: usize = 1_000_000;
/// About 31 years. A match with no clock ends here, which keeps every time exact in JSON.
const MAX_ELAPSED_MS: u64 = 1_000_000_000_000;

/// Why a list of actions is not a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplayError {
    /// Which action was refused, from 1.
    pub number: usize,
    pub refusal: Refusal,
}

/// One match of any mode. Time is passed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    setup: Setup,
    game: Game,
    /// In `standard`, the rival's own match. Its moves are in this match's log too, so whatever keeps the log keeps them.
    rival: Option<Box<Match>>,
    undo: UndoList,
    pub(super) checkpoints: Checkpoints,
    log: Vec<Timed>,
    splits: Splits,
    elapsed_ms: u64,
    end: Option<End>,
    assisted: bool,
    /// The state was set by hand, so the log no longer explains it.
    loaded: bool,
}

impl Match {
    pub(crate) fn new(setup: Setup) -> Self {
        let game = Game::new(&setup);
        Self {
            checkpoints: Checkpoints::starting_at(0, &game),
            game,
            rival: setup
                .rival()
                .filter(|_| setup.mode == Mode::Standard)
                .map(|_| Box::new(Self::new(setup.against(None)))),
            setup,
            undo: UndoList::default(),
            log: Vec::new(),
            splits: Splits::default(),
            elapsed_ms: 0,
            end: None,
            assisted: false,
            loaded: false,
        }
    }

    /// A [loaded](Self::is_loaded) match that begins with `game`, which has the setup's rules.
    pub(crate) fn loaded(setup: Setup, game: Game) -> Self {
        let elapsed_ms = game.falling().map_or(0, falling::Game::now_ms);
        let mut loaded = Self { game, elapsed_ms, ..Self::new(setup) };
        loaded.note_loading();
        loaded
    }

    /// The match after `actions`, with its clock at `elapsed_ms`. [`Replaying`](super::Replaying) does this in steps.
    pub(crate) fn replayed(setup: Setup, actions: &[Timed], elapsed_ms: u64) -> Result<Self, ReplayError> {
        let mut replayed = Self::new(setup);
        for &timed in actions {
            replayed.replay_one(timed)?;
        }
        replayed.advance_to(elapsed_ms);
        Ok(replayed)
    }

    /// A level's own solution as a finished match, with a move every `pace_ms`.
    pub(crate) fn solution_of(setup: &Setup, pace_ms: u64) -> Option<Self> {
        let timed = |(number, &made)| Timed { at_ms: number * pace_ms, action: Action::Puzzle(made) };
        let actions = Vec::from_iter((1..).zip(&setup.level.as_ref()?.solution).map(timed));
        Self::replayed(setup.played_again(), &actions, 0).ok()
    }

    /// Lets time pass up to a logged action and applies it. Returns everything that scored.
    pub(super) fn replay_one(&mut self, timed: Timed) -> Result<(Vec<falling::Lock>, Outcome), ReplayError> {
        let locks = self.advance_to(timed.at_ms);
        let number = self.log.len() + 1;
        let outcome = self.apply(timed.action).map_err(|refusal| ReplayError { number, refusal })?;
        Ok((locks, outcome))
    }

    /// Whether the game could go on after the first `actions` of the log.
    pub(crate) fn can_practise_after(&self, actions: usize) -> bool {
        let is_last = actions >= self.log.len();
        self.game.takes_hints() && actions + 1 < MAX_ACTIONS && !(is_last && self.game.end().is_some())
    }

    /// The same match with help counted as taken, if it can go on.
    pub(crate) fn into_practice(mut self) -> Option<Self> {
        self.apply(Action::Hint).ok().map(|_| self)
    }

    /// Whether the coach can grade the match. A level has par instead.
    pub(crate) fn can_be_reviewed(&self) -> bool {
        let has_moved = self.standing_moves().iter().any(|&logged| self.is_played_here(logged));
        (has_moved && self.setup.level.is_none()) || self.game.falling().is_some_and(|game| game.pieces() > 0)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The rival's match up to its last move.
    pub(crate) fn rivals_match(&self) -> Option<&Self> {
        self.rival.as_deref()
    }

    /// The score of the rival, or of a duel's second seat.
    pub(crate) fn opponents_score(&self) -> Option<i64> {
        let second_seat = self.game.duel().map(|duel| duel.scores()[Seat::Second.index()]);
        let second_field = self.game.versus().map(|versus| versus.fields()[1].score());
        second_seat.or(second_field).or_else(|| Some(self.rivals_match()?.game.score()))
    }

    /// The seat whose tray is played from at this device.
    pub(crate) fn near_seat(&self) -> Seat {
        self.game.duel().filter(|_| self.setup.is_for_two_at_one_device()).map_or(Seat::First, Duel::mover)
    }

    /// Whether a duel waits for a rival or a distant friend.
    pub(crate) fn is_opponents_turn(&self) -> bool {
        self.end.is_none() && self.game.duel().is_some_and(|duel| duel.mover() != self.near_seat())
    }

    /// The rival's match, ended where this one stands.
    pub(crate) fn rivals_finished_match(&self) -> Option<Self> {
        let mut finished = self.rivals_match()?.clone();
        finished.advance_to(self.elapsed_ms);
        finished.finish();
        Some(finished)
    }

    /// The log without the rival's moves.
    pub(crate) fn own_actions(&self) -> impl Iterator<Item = Timed> {
        self.log.iter().copied().filter(|timed| !timed.action.is_rivals())
    }

    /// Every accepted action, in order.
    pub(crate) fn log(&self) -> &[Timed] {
        &self.log
    }

    /// When a falling match passed each ten lines.
    pub(crate) fn splits_ms(&self) -> &[u64] {
        self.splits.times_ms()
    }

    /// The puzzle moves that lead to the present state, undone ones left out.
    pub(crate) fn standing_moves(&self) -> &[LoggedMove] {
        self.undo.standing_moves()
    }

    /// The game after so many of the standing moves.
    pub(crate) fn game_after_moves(&self, moves: usize) -> Option<Game> {
        (moves <= self.standing_moves().len()).then(|| self.game_after(self.undo.actions_after(moves)))
    }

    pub(crate) fn puzzle_after(&self, moves: usize) -> Option<puzzle::Game> {
        self.game_after_moves(moves)?.puzzle().cloned()
    }

    /// The moves that an undo takes back: the player's last, with any reply of a duel's rival. By link, a turn that is
    /// over stands, since it may have been sent.
    pub(crate) fn moves_to_undo(&self) -> &[LoggedMove] {
        let standing = self.standing_moves();
        let is_open = |&last: &usize| {
            let is_in_this_turn = last + 1 == standing.len() && self.game.duel().map(Duel::mover) == Some(Seat::First);
            is_in_this_turn || !self.setup.occasion.is_by_link()
        };
        let last_own = standing.iter().rposition(|&logged| self.is_played_here(logged)).filter(is_open);
        &standing[last_own.unwrap_or(standing.len())..]
    }

    /// Whether a person at this device made the move.
    pub(crate) fn is_played_here(&self, logged: LoggedMove) -> bool {
        logged.seat == Seat::First || self.setup.is_for_two_at_one_device()
    }

    /// The game just after so many logged actions. It replays only a few of them, however long the match.
    pub(super) fn game_after(&self, actions: usize) -> Game {
        self.checkpoints.replay_to(actions, &self.log, &mut |_| {})
    }

    /// How long the log was when the present game was first reached.
    fn present_node(&self) -> usize {
        match self.game {
            Game::Puzzle(_) | Game::Duel(_) => self.undo.actions_after(self.standing_moves().len()),
            Game::Rush(_) | Game::Falling(_) | Game::Versus(_) => self.log.len(),
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.undo.next_undone().is_some()
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Why the match ended, once it has.
    pub(crate) fn end(&self) -> Option<End> {
        self.end
    }

    /// Whether an action marks the match as assisted. In a level with par, undo is free.
    pub(crate) fn is_help(&self, action: Action) -> bool {
        action == Action::Hint || (action == Action::Undo && self.setup.level_id().is_none())
    }

    /// A new try at an ended level, from just before its last move. Help that was taken still counts, as may this.
    pub(crate) fn reopened(&self) -> Result<Self, ReplayError> {
        let earlier = self.standing_moves().split_last().map_or(&[][..], |(_, earlier)| earlier);
        let mut actions: Vec<_> = earlier.iter().map(|logged| self.log[logged.log_index]).collect();
        let is_assisted = self.assisted || self.is_help(Action::Undo);
        actions.extend(is_assisted.then_some(Timed { at_ms: self.elapsed_ms, action: Action::Hint }));
        Self::replayed(self.setup.played_again(), &actions, self.elapsed_ms)
    }

    /// Whether the match has had [help](Self::is_help).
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
        let duration_ms = self.setup.rules.duration_ms();
        let stop_ms = duration_ms.unwrap_or(MAX_ELAPSED_MS);
        let locks = self.game.advance_to(ms.min(stop_ms));
        for lock in &locks {
            self.splits.note(lock);
        }
        self.elapsed_ms = ms.min(stop_ms);
        if let Some(game) = self.game.falling() {
            self.elapsed_ms = game.now_ms();
            self.end = self.game.end();
        }
        if self.end.is_none() && self.elapsed_ms == stop_ms {
            self.end = Some(if duration_ms.is_some() { End::Time } else { End::Limit });
        }
        locks
    }

    /// Applies one action now, or refuses it and leaves the match unchanged.
    pub(crate) fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        if self.end.is_some() {
            return Err(Refusal::Ended);
        }
        let mut outcome = Outcome::Done;
        let parent = self.present_node();
        let seat = self.game.duel().map_or(Seat::First, Duel::mover);
        match action {
            Action::Undo | Action::Redo if !self.game.takes_undo() => return Err(Refusal::WrongMode),
            Action::Hint if !self.game.takes_hints() => return Err(Refusal::WrongMode),
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            // Only the first hint changes anything, so only it is logged.
            Action::Hint if self.assisted => return Ok(outcome),
            Action::Hint => {}
            Action::Rival(made) => {
                let rival = self.rival.as_mut().ok_or(Refusal::WrongMode)?;
                rival.advance_to(self.elapsed_ms);
                outcome = rival.apply(Action::Puzzle(made))?;
            }
            Action::Puzzle(_) | Action::Falling(_) | Action::RivalInput(_) | Action::Skip => {
                outcome = self.game.apply(action)?
            }
        }
        if let Action::Puzzle(made) = action
            && self.game.takes_undo()
        {
            self.undo.push(LoggedMove { made, seat, log_index: self.log.len() }, &self.game);
        }
        if let Outcome::Locked(lock) = &outcome {
            self.splits.note(lock);
        }
        self.assisted |= self.is_help(action);
        self.log.push(Timed { at_ms: self.elapsed_ms, action });
        match action {
            Action::Puzzle(_) | Action::Falling(_) | Action::RivalInput(_) | Action::Skip => {
                self.checkpoints.push_move(parent, &self.game, &self.log)
            }
            Action::Undo | Action::Redo => self.checkpoints.push_return(self.present_node()),
            Action::Hint | Action::Rival(_) => self.checkpoints.push_return(parent),
        }
        self.end = self.game.end();
        if self.end.is_none() && self.log.len() >= MAX_ACTIONS {
            self.end = Some(End::Limit);
        }
        Ok(outcome)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let count = Some(self.moves_to_undo().len()).filter(|&count| count > 0).ok_or(Refusal::NothingToUndo)?;
        for _ in 0..count {
            self.game = self.undo.undo(&self.checkpoints, &self.log)?;
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        self.undo.redo(&mut self.game)?;
        while self.undo.next_undone().is_some_and(|reply| !self.is_played_here(reply)) {
            self.undo.redo(&mut self.game)?;
        }
        Ok(())
    }

    /// Ends the match now, unless it has ended.
    pub(crate) fn finish(&mut self) {
        if self.end.is_none() {
            self.end = Some(End::Finished);
        }
    }

    /// Sets a puzzle's board and tray by hand.
    pub(crate) fn load_puzzle(&mut self, board: puzzle::Board, tray: &[Option<puzzle::Piece>]) {
        if self.end.is_none()
            && let Game::Puzzle(game) = &mut self.game
        {
            game.load(board, tray);
            self.note_loading();
        }
    }

    /// Sets a duel's board, and its trays by seat, by hand.
    pub(crate) fn load_duel(&mut self, board: puzzle::Board, trays: [&[Option<puzzle::Piece>]; 2]) {
        if self.end.is_none()
            && let Game::Duel(duel) = &mut self.game
        {
            duel.load(board, trays);
            self.note_loading();
        }
    }

    /// Sets a falling game's field and queue by hand.
    pub(crate) fn load_falling(&mut self, field: falling::Field, queue: &[falling::Kind]) {
        match &mut self.game {
            Game::Falling(game) if self.end.is_none() => game.load(field, queue),
            Game::Versus(versus) if self.end.is_none() => versus.own_mut().load(field, queue),
            _ => return,
        }
        self.note_loading();
    }

    fn note_loading(&mut self) {
        self.undo = UndoList::starting_after(self.log.len());
        self.checkpoints = Checkpoints::starting_at(self.log.len(), &self.game);
        self.loaded = true;
        self.end = self.game.end();
    }
}
