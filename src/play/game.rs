//! A puzzle, a Rush, a duel, a falling game or Versus, behind the few questions that all can answer.

use super::{Action, ContestOutcome, End, GameRules, Mode, Occasion, Outcome, Refusal, Setup};
use crate::falling::Versus;
use crate::levels::Rush;
use crate::puzzle::{Duel, Seat};
use crate::{falling, picture, puzzle};

/// The state of play, without clock, log or undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Puzzle(Box<puzzle::Game>),
    Rush(Box<Rush>),
    /// Its score, lines and pieces are the first seat's.
    Duel(Box<Duel>),
    Falling(Box<falling::Game>),
    /// Its score, lines and pieces are the player's.
    Versus(Box<Versus>),
}

impl Game {
    pub(crate) fn new(setup: &Setup) -> Self {
        match setup.rules {
            _ if setup.mode == Mode::Rush => Self::Rush(Box::new(Rush::new(setup.seed))),
            _ if let Some(level) = &setup.level => Self::Puzzle(Box::new(puzzle::Game::of_level(level.clone()))),
            GameRules::Puzzle(rules) if rules.is_duel() => {
                let seat = if let Occasion::ByLink(seat) = setup.occasion { seat } else { Seat::First };
                Self::Duel(Box::new(Duel::new(rules, setup.seed).seen_from(seat)))
            }
            GameRules::Puzzle(rules) => Self::Puzzle(Box::new(puzzle::Game::new(rules, setup.seed))),
            GameRules::Falling(rules) if setup.is_versus() => Self::Versus(Box::new(Versus::new(rules, setup.seed))),
            GameRules::Falling(rules) => Self::Falling(Box::new(falling::Game::new(rules, setup.seed))),
        }
    }

    /// In a Rush, the puzzle on the board. In a duel, the board with the tray of the seat on turn.
    pub(crate) fn puzzle(&self) -> Option<&puzzle::Game> {
        match self {
            Self::Puzzle(game) => Some(game),
            Self::Rush(rush) => Some(rush.current()),
            Self::Duel(duel) => Some(duel.game_of(duel.mover())),
            Self::Falling(_) | Self::Versus(_) => None,
        }
    }

    /// In Versus, the player's field.
    pub(crate) fn falling(&self) -> Option<&falling::Game> {
        match self {
            Self::Falling(game) => Some(game),
            Self::Versus(versus) => Some(versus.own()),
            Self::Puzzle(_) | Self::Rush(_) | Self::Duel(_) => None,
        }
    }

    pub(crate) fn versus(&self) -> Option<&Versus> {
        if let Self::Versus(versus) = self { Some(versus) } else { None }
    }

    pub(crate) fn rush(&self) -> Option<&Rush> {
        if let Self::Rush(rush) = self { Some(rush) } else { None }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        if let Self::Duel(duel) = self { Some(duel) } else { None }
    }

    pub(super) fn takes_undo(&self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Duel(_))
    }

    pub(super) fn takes_hints(&self) -> bool {
        self.rush().is_none()
    }

    pub(crate) fn score(&self) -> i64 {
        match self {
            Self::Puzzle(game) => game.tally().score(),
            Self::Rush(rush) => rush.solved.into(),
            Self::Duel(duel) => duel.game_of(Seat::First).tally().score(),
            Self::Falling(game) => game.score(),
            Self::Versus(versus) => versus.own().score(),
        }
    }

    pub(crate) fn lines(&self) -> u32 {
        match self {
            Self::Puzzle(game) => game.tally().lines,
            Self::Rush(rush) => rush.lines,
            Self::Duel(duel) => duel.game_of(Seat::First).tally().lines,
            Self::Falling(game) => game.lines(),
            Self::Versus(versus) => versus.own().lines(),
        }
    }

    /// Pieces placed or locked.
    pub(crate) fn pieces(&self) -> u32 {
        match self {
            Self::Puzzle(game) => game.tally().pieces,
            Self::Rush(rush) => rush.pieces,
            Self::Duel(duel) => duel.game_of(Seat::First).tally().pieces,
            Self::Falling(game) => game.pieces(),
            Self::Versus(versus) => versus.own().pieces(),
        }
    }

    /// The visible rows, top first; bit `col` is set where the cell is filled.
    pub(crate) fn board_rows(&self) -> Vec<u32> {
        match self {
            Self::Puzzle(game) => game.position().board.rows().to_vec(),
            Self::Rush(rush) => rush.current().position().board.rows().to_vec(),
            Self::Duel(duel) => duel.position().mover.board.rows().to_vec(),
            Self::Falling(game) => game.field().visible_rows(),
            Self::Versus(versus) => versus.own().field().visible_rows(),
        }
    }

    /// The visible rows as `#` and `.`, top first.
    pub(crate) fn board_picture(&self) -> Vec<String> {
        let rows = self.board_rows();
        let width = self.falling().map_or(rows.len(), |game| game.field().width());
        picture::draw(rows, width)
    }

    /// The end that the rules themselves have reached.
    pub(super) fn end(&self) -> Option<End> {
        match self {
            Self::Puzzle(game) if game.is_solved() => Some(End::Goal),
            Self::Puzzle(game) => game.is_over().then_some(End::Stuck),
            Self::Rush(rush) => rush.is_over().then_some(End::Missed),
            Self::Duel(duel) => {
                let [first, second] = duel.scores();
                duel.is_over().then_some(End::Decided(ContestOutcome::of(first, second)))
            }
            Self::Falling(game) => game.ending().map(|ending| match ending {
                falling::Ending::TopOut => End::TopOut,
                falling::Ending::Goal => End::Goal,
            }),
            Self::Versus(versus) => {
                versus.survivors().map(|[own, theirs]| End::Decided(ContestOutcome::of(own, theirs)))
            }
        }
    }

    pub(super) fn advance_to(&mut self, ms: u64) -> Vec<falling::Lock> {
        match self {
            Self::Puzzle(_) | Self::Rush(_) | Self::Duel(_) => Vec::new(),
            Self::Falling(game) => game.advance_to(ms),
            Self::Versus(versus) => versus.advance_to(ms),
        }
    }

    /// Applies a move or an input. Undo, redo and hints belong to the match.
    pub(super) fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        match (self, action) {
            (Self::Puzzle(game), Action::Puzzle(action)) => Ok(Outcome::Moved(game.apply(action)?)),
            (Self::Rush(rush), Action::Puzzle(made)) => Ok(Outcome::Moved(rush.apply(made)?)),
            (Self::Duel(duel), Action::Puzzle(made)) => Ok(Outcome::Moved(duel.apply(made)?)),
            (Self::Rush(rush), Action::Skip) => {
                rush.skip();
                Ok(Outcome::Done)
            }
            (Self::Falling(game), Action::Falling(input)) => {
                let lock = game.apply(input)?;
                Ok(lock.map_or(Outcome::Done, Outcome::Locked))
            }
            (Self::Versus(versus), Action::Falling(input)) => {
                Ok(versus.apply(0, input)?.map_or(Outcome::Done, Outcome::Locked))
            }
            (Self::Versus(versus), Action::RivalInput(input)) => Ok(versus.apply(1, input).map(|_| Outcome::Done)?),
            _ => Err(Refusal::WrongMode),
        }
    }
}
