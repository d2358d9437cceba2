//! Who a match is played against, and all that the screens of a match say of them.

use std::sync::Arc;

use super::widgets::duel::Players;
use super::{Intent, Viewing};
use crate::play::challenge::{Challenge, DuelLink, ScoreSoFar};
use crate::play::{ContestOutcome, End, GameRules, Match, Rival, Setup, Summary};
use crate::words::{self, t};

/// Against a rival, the rail runs from this many lines behind to as many ahead.
const RAIL_LINES: f32 = 4.0;

#[derive(Clone, Default)]
pub(crate) enum Opponent {
    /// The player's own best, or a level's par.
    #[default]
    Nobody,
    Friend(Arc<Challenge>),
    Rival(Rival),
    /// In a duel at one device.
    SecondPerson,
    /// In a duel with a distant friend, whose latest link this is.
    ByLink(Option<Arc<DuelLink>>),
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
    pub own_name: String,
    pub name: String,
    /// The opponent's score or time.
    pub figure: String,
    pub verdict: ContestOutcome,
    pub headline: String,
    /// Whether somebody at this device has won.
    pub is_good_news: bool,
    /// Why the comparison may not be fair, or does not count.
    pub caveats: Vec<String>,
}

impl Opponent {
    pub(super) fn in_setup(setup: &Setup) -> Self {
        match setup.rival() {
            Some(rival) => Self::Rival(rival),
            None if setup.occasion.is_by_link() => Self::ByLink(None),
            None if setup.is_for_two_at_one_device() => Self::SecondPerson,
            None => Self::Nobody,
        }
    }

    pub(super) fn link(&self) -> Option<&DuelLink> {
        if let Self::ByLink(link) = self { link.as_deref() } else { None }
    }

    /// The challenge or the link that an unfinished match must keep.
    pub(super) fn sent_bytes(&self) -> Option<&[u8]> {
        self.challenge().map(Challenge::bytes).or(self.link().map(DuelLink::bytes))
    }

    /// Who has each seat of a duel.
    pub(super) fn players(&self) -> Players {
        let (names, rival) = match self {
            Self::SecondPerson => ([1, 2].map(|number| t!("duel-player", number = number)), None),
            Self::Rival(rival) => ([t!("challenge-you"), words::rival_name(*rival)], Some(*rival)),
            _ => ([t!("challenge-you"), words::distant_friend(self.link().map(|link| link.name.as_str()))], None),
        };
        Players { names, rival }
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
            Self::Nobody | Self::SecondPerson | Self::ByLink(_) => None,
            Self::Friend(challenge) => Some(words::challenge_result(challenge)),
            Self::Rival(rival) => Some(t!("rival-stake", name = words::rival_name(*rival))),
        }
    }

    pub(super) fn contest(&self, current: &Match) -> Option<Contest> {
        match self {
            Self::Nobody | Self::SecondPerson | Self::ByLink(_) => None,
            Self::Friend(challenge) => Some(Contest::with_friend(challenge, current)),
            Self::Rival(rival) => Contest::with_rival(*rival, current),
        }
    }

    pub(super) fn result(&self, own: &Summary) -> Option<ContestResult> {
        Some(match *self {
            Self::Nobody => return None,
            Self::SecondPerson | Self::ByLink(_) => self.result_between_people(own)?,
            Self::Friend(ref challenge) => ContestResult {
                own_name: t!("challenge-you"),
                is_good_news: challenge.verdict(own) == ContestOutcome::Won,
                name: words::friend(challenge.name()),
                figure: words::challenge_figure(&challenge.summary),
                verdict: challenge.verdict(own),
                headline: words::challenge_verdict(challenge, own),
                caveats: words::challenge_caveats(challenge),
            },
            Self::Rival(rival) => {
                let verdict = own.against_the_rival()?;
                ContestResult {
                    own_name: t!("challenge-you"),
                    is_good_news: verdict == ContestOutcome::Won,
                    name: words::rival_name(rival),
                    figure: words::number(own.opponents_score?),
                    verdict,
                    headline: words::rival_verdict(rival, verdict),
                    caveats: Vec::from_iter(words::rival_remark(own)),
                }
            }
        })
    }

    /// A duel between people that is stopped early has no winner.
    fn result_between_people(&self, own: &Summary) -> Option<ContestResult> {
        let [own_name, name] = self.players().names;
        let are_both_here = matches!(self, Self::SecondPerson);
        let verdict = if let End::Decided(verdict) = own.end { verdict } else { ContestOutcome::Drawn };
        let headline = match verdict {
            _ if own.end != End::Decided(verdict) => words::end(own.end),
            ContestOutcome::Won if are_both_here => t!("challenge-lost", name = own_name.as_str()),
            ContestOutcome::Won => t!("challenge-won"),
            ContestOutcome::Lost => t!("challenge-lost", name = name.as_str()),
            ContestOutcome::Drawn => t!("challenge-drawn"),
        };
        let had_help = self.link().is_some_and(|link| link.is_assisted);
        Some(ContestResult {
            figure: words::number(own.opponents_score?),
            is_good_news: verdict == ContestOutcome::Won || (are_both_here && verdict == ContestOutcome::Lost),
            caveats: Vec::from_iter(had_help.then(|| t!("challenge-assisted", name = name.as_str()))),
            own_name,
            name,
            verdict,
            headline,
        })
    }

    /// The label of the button that shows the opponent's own match beside the `finished` one, if there is such a match.
    pub(super) fn watch_label(&self, finished: &Match) -> Option<String> {
        match self {
            Self::Nobody | Self::SecondPerson | Self::ByLink(_) => None,
            Self::Friend(challenge) => challenge.checked.as_ref().map(|_| t!("challenge-watch")),
            Self::Rival(rival) => finished.rivals_match().map(|_| t!("rival-watch", name = words::rival_name(*rival))),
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
        let Summary { score, lines, end, .. } = challenge.summary;
        let last = match (&challenge.checked, current.setup().rules) {
            (Some(checked), _) => ScoreSoFar::of(&checked.finished),
            (None, GameRules::Falling(rules)) if rules.goal.is_dig() => {
                ScoreSoFar { score, lines: rules.goal.rows().filter(|_| end == End::Goal).map_or(0, u32::from) }
            }
            (None, _) => ScoreSoFar { score, lines },
        };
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
