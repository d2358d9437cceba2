//! Who a match is played against, and all that the screens of a match say of them.

use std::sync::Arc;

use super::{Intent, Viewing};
use crate::play::challenge::{Challenge, ScoreSoFar};
use crate::play::{ContestOutcome, Match, Rival, Setup, Summary};
use crate::words::{self, t};

/// Against a rival, the rail runs from this many lines behind to as many ahead.
const RAIL_LINES: f32 = 4.0;

#[derive(Clone)]
pub(crate) enum Opponent {
    /// The player's own best, or a level's par.
    Nobody,
    Friend(Arc<Challenge>),
    Rival(Rival),
}

/// How the player and the opponent stand during the match: in points, or in lines for a race.
pub(super) struct Contest {
    pub rival: Option<Rival>,
    /// The opponent's name and figure.
    pub label: String,
    pub lead: i64,
    /// Where each stands on a rail from 0 to 1.
    pub own_place: f32,
    pub their_place: f32,
}

/// How the match has gone against the opponent.
pub(super) struct ContestResult {
    pub name: String,
    /// The opponent's score or time.
    pub figure: String,
    pub verdict: ContestOutcome,
    pub headline: String,
    /// Why the comparison may not be fair, or does not count.
    pub caveats: Vec<String>,
}

impl Opponent {
    pub(super) fn in_setup(setup: &Setup) -> Self {
        setup.rival().map_or(Self::Nobody, Self::Rival)
    }

    pub(super) fn challenge(&self) -> Option<&Challenge> {
        if let Self::Friend(challenge) = self { Some(challenge) } else { None }
    }

    pub(super) fn is_a_friend(&self) -> bool {
        self.challenge().is_some()
    }

    /// What there is to beat, as a sentence.
    pub(super) fn target(&self) -> Option<String> {
        match self {
            Self::Nobody => None,
            Self::Friend(challenge) => Some(words::challenge_result(challenge)),
            Self::Rival(rival) => Some(t!("rival-stake", name = words::rival_name(*rival))),
        }
    }

    pub(super) fn contest(&self, current: &Match) -> Option<Contest> {
        match self {
            Self::Nobody => None,
            Self::Friend(challenge) => Some(Contest::with_friend(challenge, current)),
            Self::Rival(rival) => Contest::with_rival(*rival, current),
        }
    }

    pub(super) fn result(&self, own: &Summary) -> Option<ContestResult> {
        Some(match *self {
            Self::Nobody => return None,
            Self::Friend(ref challenge) => ContestResult {
                name: words::friend(challenge.name()),
                figure: words::challenge_figure(&challenge.summary),
                verdict: challenge.verdict(own),
                headline: words::challenge_verdict(challenge, own),
                caveats: words::challenge_caveats(challenge),
            },
            Self::Rival(rival) => {
                let verdict = own.against_the_rival()?;
                ContestResult {
                    name: words::rival_name(rival),
                    figure: words::number(own.rival_score?),
                    verdict,
                    headline: words::rival_verdict(rival, verdict),
                    caveats: Vec::from_iter(words::rival_remark(own)),
                }
            }
        })
    }

    /// The label of the button that shows the opponent's match, if that can be shown.
    pub(super) fn watch_label(&self) -> Option<String> {
        match self {
            Self::Nobody => None,
            Self::Friend(challenge) => challenge.checked.as_ref().map(|_| t!("challenge-watch")),
            Self::Rival(rival) => Some(t!("rival-watch", name = words::rival_name(*rival))),
        }
    }

    /// The request to watch the opponent's match, once the player's own is `finished`.
    pub(super) fn watch(&self, own: &Summary, finished: &Match) -> Option<Intent> {
        let Self::Friend(challenge) = self else { return Intent::watch_rival(own, finished) };
        let theirs = challenge.checked.as_ref()?.finished.clone();
        Some(Intent::Watch(Viewing::OpponentsReplay, challenge.summary.clone(), theirs))
    }
}

impl Contest {
    /// The rail ends at the friend's last figure, or at the player's if that is higher.
    fn with_friend(challenge: &Challenge, current: &Match) -> Self {
        let is_race = current.setup().rules.is_race();
        let figure = |mark: ScoreSoFar| if is_race { mark.lines.into() } else { mark.score };
        let last = ScoreSoFar { score: challenge.summary.score, lines: challenge.summary.lines };
        let own = figure(ScoreSoFar::of(current));
        let theirs = figure(challenge.checked.as_ref().map_or(last, |checked| checked.pace.beside(current)));
        let name = words::friend(challenge.name());
        let label = match challenge.checked {
            None => t!("contest-unchecked", name = name, merit = words::challenge_figure(&challenge.summary)),
            Some(_) if is_race => t!("contest-lines", name = name, lines = theirs),
            Some(_) => t!("contest-score", name = name, score = theirs),
        };
        let end = own.max(theirs).max(figure(last)).max(1);
        let [own_place, their_place] = [own, theirs].map(|figure| (figure as f32 / end as f32).max(0.0));
        Self { rival: None, label, lead: own - theirs, own_place, their_place }
    }

    /// Nobody knows where a rival will end, so it stands in the middle of the rail, as in a tug of war.
    fn with_rival(rival: Rival, current: &Match) -> Option<Self> {
        let theirs = current.rivals_match()?.game().score();
        let lead = current.game().score() - theirs;
        let line = current.setup().options()?.worth_of_a_line() as f32;
        Some(Self {
            rival: Some(rival),
            label: t!("contest-score", name = words::rival_name(rival), score = theirs),
            lead,
            own_place: (0.5 + 0.5 * lead as f32 / (RAIL_LINES * line)).clamp(0.0, 1.0),
            their_place: 0.5,
        })
    }
}
