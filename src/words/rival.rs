//! The rivals, and how a match has gone against one.

use super::t;
use crate::coach;
use crate::play::{ContestOutcome, Rival, Summary};

pub(crate) fn rival_name(rival: Rival) -> String {
    t!("rival-name", number = rival.number())
}

/// "Rival 3: Cog".
pub(crate) fn rival_in_full(rival: Rival) -> String {
    t!("rival-in-full", number = rival.number(), name = rival_name(rival))
}

/// How it plays, and what beating it would open.
pub(crate) fn rival_pitch(rival: Rival, next_to_beat: Rival, duration_seconds: u32) -> String {
    let seconds = (f64::from(coach::usual_turn_ms(rival, duration_seconds)) / 500.0).round() / 2.0;
    let pitch = t!("rival-pitch", name = rival_name(rival), seconds = super::decimal(&seconds.to_string()));
    with_what_it_opens(pitch, rival, next_to_beat)
}

pub(super) fn with_what_it_opens(pitch: String, rival: Rival, next_to_beat: Rival) -> String {
    if rival == next_to_beat && rival.next().is_some() { format!("{pitch} {}", t!("rival-opens-next")) } else { pitch }
}

pub(crate) fn rival_verdict(rival: Rival, outcome: ContestOutcome) -> String {
    match outcome {
        ContestOutcome::Won => t!("rival-beaten", name = rival_name(rival)),
        ContestOutcome::Lost => t!("challenge-lost", name = rival_name(rival)),
        ContestOutcome::Drawn => t!("challenge-drawn"),
    }
}

/// What the two scores alone do not say.
pub(crate) fn rival_remark(own: &Summary) -> Option<String> {
    match own.against_the_rival()? {
        _ if own.is_conceded() && own.setup.options().is_some_and(|options| options.duration_seconds == 0) => {
            Some(t!("rival-too-short"))
        }
        _ if own.is_conceded() => Some(t!("rival-conceded")),
        ContestOutcome::Won if own.assisted => Some(t!("rival-won-with-help")),
        ContestOutcome::Won if own.rival_beaten().is_none() => Some(t!("rival-won-for-nothing")),
        ContestOutcome::Lost => {
            let margin = own.opponents_score? - own.score;
            let is_close = own.score > 0 && margin <= own.setup.options()?.worth_of_a_line().into();
            is_close.then(|| t!("rival-close"))
        }
        _ => own.rival_beaten().filter(|rival| rival.next().is_none()).map(|_| t!("rival-last-beaten")),
    }
}
