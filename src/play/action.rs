//! What can be done to a match, and what comes of it.

use super::ContestOutcome;
use crate::{falling, puzzle};

/// Anything that a player, a bot or a replay does to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// In a duel, a move of the seat on turn, whoever plays it.
    Puzzle(puzzle::Move),
    Falling(falling::Input),
    /// Takes back a puzzle move.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Marks the match as assisted; the hint itself comes from the coach.
    Hint,
    /// A move by the match's rival, on a board of its own.
    Rival(puzzle::Move),
    /// An input to the rival's piece in Versus.
    RivalInput(falling::Input),
    /// Gives up the present puzzle of a Rush, as a miss.
    Skip,
}

impl Action {
    /// Whether it is made in a match of the rival's own, and so does nothing to the player's.
    pub(crate) fn is_rivals(self) -> bool {
        matches!(self, Self::Rival(_))
    }
}

/// An action and the match time at which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    /// Milliseconds of play, pauses left out.
    pub at_ms: u64,
    pub action: Action,
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// A puzzle move was made.
    Moved(puzzle::Outcome),
    /// A falling piece locked.
    Locked(falling::Lock),
    /// Nothing was scored.
    Done,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Puzzle(puzzle::Refusal),
    Falling(falling::Refusal),
    /// The end of a match is final.
    Ended,
    /// The action is for the other kind of game, such as a puzzle move in falling blocks.
    WrongMode,
    /// No move has been made.
    NothingToUndo,
    /// No move has been undone.
    NothingToRedo,
}

impl From<puzzle::Refusal> for Refusal {
    fn from(refusal: puzzle::Refusal) -> Self {
        Self::Puzzle(refusal)
    }
}

impl From<falling::Refusal> for Refusal {
    fn from(refusal: falling::Refusal) -> Self {
        Self::Falling(refusal)
    }
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// The clock ran out.
    Time,
    /// No piece fitted.
    Stuck,
    /// The stack reached the top.
    TopOut,
    /// A race's lines were cleared, or a level was solved.
    Goal,
    /// The match reached the most actions, or the longest time, that one may have.
    Limit,
    /// The player ended it.
    Finished,
    /// A Rush had its last miss.
    Missed,
    /// A duel had its last turn, or a field of Versus topped out, and this is how it went for the player.
    Decided(ContestOutcome),
}

impl End {
    /// The name in JSON and CSV.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Stuck => "stuck",
            Self::TopOut => "top-out",
            Self::Goal => "goal",
            Self::Limit => "limit",
            Self::Finished => "finished",
            Self::Missed => "missed",
            Self::Decided(ContestOutcome::Won) => "won",
            Self::Decided(ContestOutcome::Lost) => "lost",
            Self::Decided(ContestOutcome::Drawn) => "drawn",
        }
    }
}
