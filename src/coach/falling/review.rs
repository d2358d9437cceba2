//! Grades each placement of a finished match of falling blocks.

use std::sync::Arc;

use super::grading::{Grade, Grading};
use crate::falling::{Game, Lock, Position};
use crate::play::{Match, Outcome};
use crate::work::{Step, Work};

/// A longer match has only its last pieces reviewed.
const MOST_PIECES: u32 = 1_000;
const ACTIONS_A_STEP: usize = 250;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GradedPiece {
    /// The game as the piece entered.
    pub start: Game,
    /// The same, but with any rows that came to wait before it locked.
    pub position: Position,
    pub grade: Grade,
}

/// Plays the match again, and grades each piece as it locks.
pub(crate) struct Reviewing {
    finished: Arc<Match>,
    replayed: Match,
    /// The game as the falling piece entered.
    entered: Game,
    grading: Option<(Game, Position, Grading)>,
    graded: Vec<GradedPiece>,
}

/// A piece is judged from where it entered, wherever it was first steered.
pub(crate) fn position_on_entering(game: &Game) -> Position {
    Position { steered: None, ..game.position() }
}

impl Reviewing {
    /// `None` unless the match is of falling blocks.
    pub(crate) fn new(finished: Arc<Match>) -> Option<Self> {
        let replayed = Match::new(finished.setup().clone());
        let entered = replayed.game().falling()?.clone();
        Some(Self { finished, replayed, entered, grading: None, graded: Vec::new() })
    }

    /// Replays one action, or one fall of the piece. `None` at the end of the match.
    fn replay_a_little(&mut self) -> Option<Option<Lock>> {
        let next = self.finished.log().get(self.replayed.log().len()).copied();
        let until_ms = next.map_or(self.finished.elapsed_ms(), |timed| timed.at_ms);
        let change_ms = self.replayed.game().falling()?.next_change_ms().filter(|_| self.replayed.end().is_none())?;
        if self.replayed.elapsed_ms() < until_ms {
            return Some(self.replayed.advance_to(change_ms.min(until_ms)).pop());
        }
        let outcome = self.replayed.apply(next?.action).ok()?;
        Some(if let Outcome::Locked(lock) = outcome { Some(lock) } else { None })
    }
}

impl Work for Reviewing {
    type Output = Vec<GradedPiece>;

    fn step(&mut self) -> Step<Vec<GradedPiece>> {
        let pieces = self.finished.game().pieces();
        if let Some((start, position, mut grading)) = self.grading.take() {
            match grading.step() {
                Step::Done(grade) => self.graded.push(GradedPiece { start, position, grade }),
                Step::Going(_) => self.grading = Some((start, position, grading)),
            }
        }
        for _ in 0..ACTIONS_A_STEP {
            if self.grading.is_some() {
                break;
            }
            let waiting_rows = self.replayed.game().falling().map_or(0, |game| game.position().waiting_rows);
            let Some(locked) = self.replay_a_little() else { return Step::Done(std::mem::take(&mut self.graded)) };
            if let (Some(lock), Some(now)) = (locked, self.replayed.game().falling()) {
                let start = std::mem::replace(&mut self.entered, now.clone());
                if pieces - start.pieces() <= MOST_PIECES {
                    let position = Position { waiting_rows, ..position_on_entering(&start) };
                    self.grading = Some((start, position, Grading::new(position, lock.placement())));
                }
            }
        }
        Step::Going(self.graded.len() as f32 / pieces.clamp(1, MOST_PIECES) as f32)
    }
}
