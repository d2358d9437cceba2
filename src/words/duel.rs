//! Duel: its turns, its lessons, its links and the coach's reasons.

use super::{any_of, friend, lines, mode, number, rival_name, t};
use crate::coach::{DuelLesson, DuelReason};
use crate::play::challenge::LinkedDuel;
use crate::play::{Mode, Rival, Summary};
use crate::puzzle::Duel;

/// What the last turn did, and whose turn it is. `mover` is `None` for the player, who is spoken to.
pub(crate) fn duel_turn(duel: &Duel, mover: Option<&str>, other: &str) -> String {
    let news = duel.turn_just_ended().and_then(|turn| match turn.placed {
        None => Some(t!("duel-passed", name = other)),
        Some(_) if turn.is_steal => Some(t!("duel-stole", name = other, lines = lines(turn.cleared))),
        Some(_) => (!turn.cleared.is_empty()).then(|| t!("duel-cleared", name = other, lines = lines(turn.cleared))),
    });
    let whose = match mover {
        Some(name) => t!("duel-turn-of", name = name),
        None if duel.turns_left_to(duel.mover()) == 1 => t!("duel-your-last-turn"),
        None => t!("duel-your-turn"),
    };
    let is_first = duel.turns_left_to(duel.mover()) == duel.position().mover.rules.duel_turns / 2;
    Vec::from_iter(news.into_iter().chain([whose]).chain(is_first.then(|| t!("duel-first-turn")))).join(" ")
}

/// "You 40 · Pip 30".
pub(crate) fn duel_scores(names: &[String; 2], scores: [i64; 2]) -> String {
    format!("{} {} · {} {}", names[0], number(scores[0]), names[1], number(scores[1]))
}

/// How a rival plays a duel, and what beating it would open.
pub(crate) fn duel_rival_pitch(rival: Rival, next_to_beat: Rival) -> String {
    let pitch = t!("duel-rival-pitch", number = rival.number(), name = rival_name(rival));
    super::with_what_it_opens(pitch, rival, next_to_beat)
}

/// `name` is `None` until the friend's first link has come.
pub(crate) fn distant_friend(name: Option<&str>) -> String {
    name.map_or_else(|| t!("your-friend"), friend)
}

/// Who a duel is against, and both scores. `None` for any other match.
pub(crate) fn duel_so_far(so_far: &Summary) -> Option<String> {
    let theirs = so_far.opponents_score.filter(|_| so_far.setup.mode == Mode::Duel)?;
    let name = match so_far.setup.rival() {
        Some(rival) => format!("{} · {}", mode(Mode::Duel), rival_name(rival)),
        None if so_far.setup.is_for_two_at_one_device() => t!("duel-two-people"),
        None => t!("title-duel-by-link"),
    };
    Some(format!("{name} · {}", t!("duel-both", first = so_far.score, second = theirs)))
}

/// A waiting duel by link, with the score that tells it from another.
pub(crate) fn linked_duel(duel: &LinkedDuel, so_far: &Summary) -> String {
    let name = distant_friend(duel.friend.as_deref());
    let scores = t!("duel-both", first = so_far.score, second = so_far.opponents_score.unwrap_or_default());
    if duel.awaits_a_link {
        t!("duel-waiting-for", name = name, scores = scores)
    } else {
        t!("duel-waiting-turn", name = name, scores = scores)
    }
}

/// The message that carries a `link` to the friend. With the address of the game's `site`, it can be tapped.
pub(crate) fn duel_message(duel: &Duel, link: &str, site: Option<&str>) -> String {
    let [own, theirs] = duel.scores();
    let state = if duel.is_over() {
        t!("duel-message-over", own = own, theirs = theirs)
    } else {
        t!("duel-message-turn", own = own, theirs = theirs)
    };
    let title = t!("fact", name = "Block Puzzle", value = mode(Mode::Duel));
    [title, state, super::before_a_link(site) + link].join("\n")
}

pub(crate) fn lesson_name(lesson: DuelLesson) -> String {
    match lesson {
        DuelLesson::TakeALine => t!("duel-lesson-take"),
        DuelLesson::LeaveNone => t!("duel-lesson-leave"),
        DuelLesson::SetATrap => t!("duel-lesson-trap"),
    }
}

pub(crate) fn lesson_task(lesson: DuelLesson) -> String {
    match lesson {
        DuelLesson::TakeALine => t!("duel-lesson-take-task"),
        DuelLesson::LeaveNone => t!("duel-lesson-leave-task"),
        DuelLesson::SetATrap => t!("duel-lesson-trap-task"),
    }
}

pub(crate) fn lesson_verdict(lesson: DuelLesson, is_passed: bool, has_rival_scored: bool) -> String {
    match lesson {
        _ if has_rival_scored => t!("duel-lesson-lost-a-line"),
        _ if !is_passed => t!("duel-lesson-no-line"),
        DuelLesson::TakeALine => t!("duel-lesson-take-passed"),
        DuelLesson::LeaveNone => t!("duel-lesson-leave-passed"),
        DuelLesson::SetATrap => t!("duel-lesson-trap-passed"),
    }
}

pub(super) fn duel_reason(reason: DuelReason) -> String {
    match reason {
        DuelReason::MissedLine(cleared) => t!("reason-duel-missed", lines = lines(cleared)),
        DuelReason::GaveAway(open) => t!("reason-duel-gave-away", lines = any_of(open)),
        DuelReason::MissedTrap(trap) => t!("reason-duel-missed-trap", lines = any_of(trap)),
        DuelReason::MissedJam => t!("reason-duel-missed-jam"),
        DuelReason::SmallPiece { own, better } => t!("reason-duel-small-piece", own = own, better = better),
        DuelReason::SetTrap(trap) => t!("reason-duel-trap", lines = any_of(trap)),
        DuelReason::Jammed => t!("reason-duel-jam"),
        DuelReason::Blocked(threat) => t!("reason-duel-blocked", lines = any_of(threat)),
    }
}
