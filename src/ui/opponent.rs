//! Who a match is played against, and all that the screens of a match say of them.

use std::sync::Arc;

use super::{Intent, Viewing};
use crate::play::challenge::{Challenge, ContestOutcome, ScoreSoFar};
use crate::play::{Match, Summary};
use crate::words::{self, t};

#[derive(Clone)]
pub(crate) enum Opponent {
    /// The player's own best, or a level's par.
    Nobody,
    Friend(Arc<Challenge>),
}

/// How the player and the opponent stand during the match: in points, or in lines for a race.
pub(super) struct Contest {
    /// The opponent's name and figure.
    pub label: String,
    pub own: i64,
    pub theirs: i64,
    pub their_last: i64,
}

/// How the match has gone against the opponent.
pub(super) struct ContestResult<'a> {
    pub name: String,
    pub theirs: &'a Summary,
    pub verdict: ContestOutcome,
    pub headline: String,
    /// Why the comparison may not be fair.
    pub caveats: Vec<String>,
}

impl Opponent {
    pub(super) fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Nobody => None,
            Self::Friend(challenge) => Some(challenge),
        }
    }

    pub(super) fn is_somebody(&self) -> bool {
        !matches!(self, Self::Nobody)
    }

    /// What there is to beat, as a sentence.
    pub(super) fn target(&self) -> Option<String> {
        self.challenge().map(words::challenge_result)
    }

    pub(super) fn contest(&self, current: &Match) -> Option<Contest> {
        let challenge = self.challenge()?;
        let is_race = current.setup().rules.is_race();
        let figure = |mark: ScoreSoFar| if is_race { mark.lines.into() } else { mark.score };
        let last = ScoreSoFar { score: challenge.summary.score, lines: challenge.summary.lines };
        let theirs = figure(challenge.checked.as_ref().map_or(last, |checked| checked.pace.beside(current)));
        let name = words::friend(challenge.name());
        let label = match challenge.checked {
            None => t!("rival-unchecked", name = name, merit = words::challenge_figure(&challenge.summary)),
            Some(_) if is_race => t!("rival-lines", name = name, lines = theirs),
            Some(_) => t!("rival-score", name = name, score = theirs),
        };
        Some(Contest { label, own: figure(ScoreSoFar::of(current)), theirs, their_last: figure(last) })
    }

    pub(super) fn result(&self, own: &Summary) -> Option<ContestResult<'_>> {
        self.challenge().map(|challenge| ContestResult {
            name: words::friend(challenge.name()),
            theirs: &challenge.summary,
            verdict: challenge.verdict(own),
            headline: words::challenge_verdict(challenge, own),
            caveats: words::challenge_caveats(challenge),
        })
    }

    /// The request to watch the opponent's match, if the challenge includes it.
    pub(super) fn replay(&self) -> Option<Intent> {
        let challenge = self.challenge()?;
        let finished = challenge.checked.as_ref()?.finished.clone();
        Some(Intent::Watch(Viewing::FriendsReplay, challenge.summary.clone(), finished))
    }
}
