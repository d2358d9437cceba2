//! Grades each decision of a finished match against the engine's.

use super::reason::{self, Choice};
use super::{Engine, Hint};
use crate::puzzle::{Game, Move, Position, Rules};

/// The loss, in points, of a move that dooms a match that could have gone on.
const FATAL_LOSS: f32 = 100.0;
/// About what placing one piece scores in `ten` and `boxes`.
const PIECE_POINTS: f32 = 4.0;

/// How a decision compares with the engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The engine's move, or one as good.
    Best,
    /// Close to it.
    Good,
    /// Clearly worse.
    Inaccuracy,
    /// Much worse.
    Mistake,
    /// Far worse, or the end of the match.
    Blunder,
}

impl Verdict {
    /// The word for it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Inaccuracy => "Inaccuracy",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
    }

    /// The verdict on a loss in [`tuned_points`](super::prices::Prices::tuned_points).
    fn of(loss: f32, rules: &Rules) -> Self {
        let limits = if rules.refill_at_once { [0.0, 0.3, 0.75, 2.0] } else { [0.0, 2.0, 6.0, 15.0] };
        let verdicts = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake];
        limits.into_iter().zip(verdicts).find(|&(limit, _)| loss <= limit).map_or(Self::Blunder, |(_, verdict)| verdict)
    }
}

/// The judgement of one decision: any rotations, and the place or swap that ends them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grade {
    /// The index of its first move.
    pub first_move: usize,
    /// The index of its place or swap.
    pub last_move: usize,
    /// How it compares.
    pub verdict: Verdict,
    /// What it gave away, roughly in points; 0 exactly when the verdict is [`Verdict::Best`].
    pub loss: f32,
    /// The engine's choice in the position before `first_move`.
    pub better: Hint,
    /// One sentence on the difference.
    pub reason: String,
}

/// A whole match, graded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each decision, in order.
    pub grades: Vec<Grade>,
    /// What the engine scores on the same deal.
    pub engine_score: i64,
    /// The pieces that it placed for that: as many as the player, unless it got stuck.
    pub engine_pieces: u32,
}

impl Review {
    /// The indices of up to three grades that lost something, worst first.
    pub(crate) fn costliest(&self) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.grades.len()).filter(|&index| self.grades[index].loss > 0.0).collect();
        indices.sort_by(|&a, &b| self.grades[b].loss.total_cmp(&self.grades[a].loss));
        indices.truncate(3);
        indices
    }
}

/// Reviews a match up to its first illegal move, if any.
///
/// `progress` is called often with the share done, from 0 to 1. If it returns `false`, the result is `None`.
pub(crate) fn review(rules: Rules, seed: u32, moves: &[Move], progress: &mut dyn FnMut(f32) -> bool) -> Option<Review> {
    /// Grading searches three times for each decision, and the engine's own match once.
    const GRADING_SHARE: f32 = 0.75;

    let engine = Engine::new(&rules);
    let mut game = Game::new(rules, seed);
    let mut grades = Vec::new();
    let (mut first_move, mut start) = (0, *game.position());
    for (index, &action) in moves.iter().enumerate() {
        progress(GRADING_SHARE * index as f32 / moves.len() as f32).then_some(())?;
        let turned = *game.position();
        if game.apply(action).is_err() {
            break;
        }
        let (slot, place) = match action {
            Move::Rotate(_) => continue,
            Move::Swap(slot) => (slot, None),
            Move::Place { slot, row, col } => (slot, Some((row, col))),
        };
        let played = Choice::new(&engine, turned, index - first_move, slot, place);
        grades.extend(played.and_then(|played| grade(&engine, &start, &played, first_move)));
        (first_move, start) = (index + 1, *game.position());
    }

    let pieces = game.tally().pieces;
    let mut rival = Game::new(rules, seed);
    while rival.tally().pieces < pieces {
        progress(GRADING_SHARE + (1.0 - GRADING_SHARE) * rival.tally().pieces as f32 / pieces as f32).then_some(())?;
        let Some(hint) = engine.hint(rival.position()) else { break };
        for action in hint.moves() {
            rival.apply(action).expect("hints are legal");
        }
    }
    progress(1.0).then(|| Review { grades, engine_score: rival.tally().score(), engine_pieces: rival.tally().pieces })
}

/// Grades one decision made from `start`.
pub(super) fn grade(engine: &Engine, start: &Position, played: &Choice, first_move: usize) -> Option<Grade> {
    let hint = engine.hint(start)?;
    let mut turned = *start;
    turned.slots[usize::from(hint.slot)] = Some(start.piece(hint.slot).ok()?.turned(hint.turns));
    // Both moves get a search of their own, so that neither is flattered by a wider one.
    let better = Choice::new(engine, turned, hint.turns.into(), hint.slot, hint.place)?;

    let prices = engine.prices(start.rules);
    let shortfall = (better.value - played.value).max(0);
    let (loss, verdict) = if prices.swap.is_some() || played.stranded == 0 {
        (prices.points(shortfall), Verdict::of(prices.tuned_points(shortfall), &start.rules))
    } else if better.stranded == 0 {
        (FATAL_LOSS, Verdict::Blunder)
    } else {
        // The match is lost either way, so the board no longer matters.
        let loss = PIECE_POINTS * played.stranded.saturating_sub(better.stranded) as f32;
        (loss, Verdict::of(loss, &start.rules))
    };
    let reason =
        if verdict == Verdict::Best { reason::praise(played, &better) } else { reason::fault(start, played, &better) };
    Some(Grade { first_move, last_move: first_move + played.turns, verdict, loss, better: hint, reason })
}
