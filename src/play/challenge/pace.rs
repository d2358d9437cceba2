//! How a finished match stood at each point, for another to be measured against as it is played.

use crate::play::{GameRules, Match, ReplayError, Setup, Timed};

/// A falling piece can lock and score by itself, so the game is looked at this often between its inputs.
const FALLING_GLANCE_MS: u64 = 250;

/// How a match stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoreSoFar {
    pub score: i64,
    pub lines: u32,
}

impl ScoreSoFar {
    pub(crate) fn of(current: &Match) -> Self {
        let game = current.game();
        Self { score: game.score(), lines: game.falling().map_or(game.lines(), |game| game.lines_that_count()) }
    }
}

/// Pairs of a [`point_of`] the match and the score there. Each score holds until the next point.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Pace(Vec<(u64, ScoreSoFar)>);

/// Untimed puzzles are compared after the same number of pieces, not at the same time.
fn goes_by_pieces(rules: GameRules) -> bool {
    rules.puzzle().is_some() && rules.duration_ms().is_none()
}

/// How far a match has come, in pieces or in milliseconds.
fn point_of(current: &Match) -> u64 {
    if goes_by_pieces(current.setup().rules) { current.game().pieces().into() } else { current.elapsed_ms() }
}

impl Pace {
    /// The finished match that the actions make, and its pace.
    pub(super) fn replay(setup: Setup, actions: &[Timed], played_ms: u64) -> Result<(Match, Self), ReplayError> {
        let mut pace = Self::default();
        let mut replayed = Match::new(setup.clone());
        for &timed in actions {
            pace.watch_until(&mut replayed, timed.at_ms);
            let pieces = replayed.game().pieces();
            replayed.replay_one(timed)?;
            // The price of a turn or a swap shows with the piece that it was paid for.
            if !goes_by_pieces(setup.rules) || replayed.game().pieces() != pieces {
                pace.note(&replayed);
            }
        }
        pace.watch_until(&mut replayed, played_ms);
        replayed.advance_to(played_ms);
        replayed.finish();
        pace.note(&replayed);
        Ok((replayed, pace))
    }

    /// Lets a falling game run. Left alone it soon tops out, however far off `ms` is.
    fn watch_until(&mut self, replayed: &mut Match, ms: u64) {
        while replayed.game().falling().is_some() && replayed.end().is_none() && replayed.elapsed_ms() < ms {
            replayed.advance_to(ms.min(replayed.elapsed_ms() + FALLING_GLANCE_MS));
            self.note(replayed);
        }
    }

    fn note(&mut self, replayed: &Match) {
        let point = point_of(replayed);
        // An undo goes back to an earlier point.
        self.0.truncate(self.0.partition_point(|&(earlier, _)| earlier < point));
        if self.at(point) != ScoreSoFar::of(replayed) {
            self.0.push((point, ScoreSoFar::of(replayed)));
        }
    }

    fn at(&self, point: u64) -> ScoreSoFar {
        let passed = &self.0[..self.0.partition_point(|&(earlier, _)| earlier <= point)];
        passed.last().map(|&(_, mark)| mark).unwrap_or_default()
    }

    /// How the finished match stood when it had come as far as `current` has.
    pub(crate) fn beside(&self, current: &Match) -> ScoreSoFar {
        self.at(point_of(current))
    }
}
