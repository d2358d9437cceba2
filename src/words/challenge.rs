//! Challenges: the message that is sent, and the words for one that is received.

use super::{code_error, merit, rules, t, title};
use crate::play::challenge::{self, Challenge, ChallengeError, ChallengeText};
use crate::play::{ContestOutcome, Match, Summary};
use crate::store::settings::DEFAULT_PLAYER;

/// Discord's limit, the strictest of the common chat programs, in UTF-16 units.
const LONGEST_MESSAGE: usize = 2000;

pub(crate) fn challenge_error(error: ChallengeError) -> String {
    match error {
        ChallengeError::Code(error) => code_error(error),
        ChallengeError::Damaged => t!("challenge-damaged"),
        ChallengeError::Altered => t!("challenge-altered"),
        ChallengeError::AlteredDuel => t!("duel-link-altered"),
        ChallengeError::Newer => t!("challenge-newer"),
        ChallengeError::Oversized => t!("challenge-oversized"),
        ChallengeError::Several => t!("challenge-several"),
        ChallengeError::OneCutOff => t!("challenge-cut-off"),
    }
}

/// What kind of figure a match's merit is, as the Fluent file selects it.
fn merit_kind(summary: &Summary) -> &'static str {
    match summary.merit() {
        Some(_) if summary.setup.is_won_on_time() => "time",
        Some(_) => "score",
        // Of a Dig's lines, a result does not say how many were grey.
        None if summary.setup.rules.is_race() && !summary.setup.is_dig() => "short",
        None => "unsolved",
    }
}

/// The message that dares a friend to beat a match, and whether its actions fitted in. With the address of the game's
/// `site`, the challenge is a link.
///
/// The name is only inside the challenge, where no chat program can take it for a mention or for markup.
pub(crate) fn challenge_message(summary: &Summary, finished: &Match, site: Option<&str>) -> ChallengeText {
    // The title never says "late", since that depends on when the friend plays.
    let setup =
        summary.setup.occasion.day().map_or(summary.setup.played_again(), |(date, _)| summary.setup.played_on(date));
    let mut lines = vec![
        t!("challenge-message-title", title = title(&setup), rules = rules(&setup)),
        t!("challenge-message-result", kind = merit_kind(summary), merit = merit(summary), lines = summary.lines),
    ];
    lines.extend(summary.assisted.then(|| t!("challenge-message-assisted")));
    lines.extend((summary.stars() > 0).then(|| "⭐".repeat(summary.stars().into())));
    lines.push(challenge::picture(finished));
    lines.push(before_a_link(site));
    let introduction = lines.join("\n");
    let written =
        challenge::write(summary, finished, LONGEST_MESSAGE.saturating_sub(introduction.encode_utf16().count()));
    ChallengeText { text: introduction + &written.text, ..written }
}

/// What makes a link of a challenge's or a duel's text, or with no `site` says what to do with it.
pub(super) fn before_a_link(site: Option<&str>) -> String {
    site.map_or_else(|| t!("challenge-message-how") + "\n", |site| format!("{site}#play="))
}

/// What to call the sender. The default name becomes "your friend", since the player probably has it too.
pub(crate) fn friend(name: &str) -> String {
    if name == DEFAULT_PLAYER { t!("your-friend") } else { name.into() }
}

/// A result as one figure. The score of a match that fell short of its goal would mislead.
pub(crate) fn challenge_figure(summary: &Summary) -> String {
    t!("challenge-figure", kind = merit_kind(summary), merit = merit(summary))
}

/// Who scored what.
pub(crate) fn challenge_result(challenge: &Challenge) -> String {
    let summary = &challenge.summary;
    let name = friend(challenge.name());
    t!("challenge-result", name = name, kind = merit_kind(summary), merit = merit(summary), lines = summary.lines)
}

/// What should be known beside the friend's result: that it had help, or cannot be checked.
pub(crate) fn challenge_caveats(challenge: &Challenge) -> Vec<String> {
    let assisted = challenge.summary.assisted.then(|| t!("challenge-assisted", name = friend(challenge.name())));
    assisted.into_iter().chain(challenge.checked.is_none().then(|| t!("challenge-unchecked"))).collect()
}

pub(crate) fn challenge_verdict(challenge: &Challenge, own: &Summary) -> String {
    match challenge.verdict(own) {
        ContestOutcome::Won => t!("challenge-won"),
        ContestOutcome::Lost => t!("challenge-lost", name = friend(challenge.name())),
        ContestOutcome::Drawn => t!("challenge-drawn"),
    }
}
