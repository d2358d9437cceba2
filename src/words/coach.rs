//! What the coach says.

use super::{lines, t};
use crate::coach::{Aspect, Hint, Reason, Verdict};

/// The place itself is shown on the board.
pub(crate) fn hint(hint: Hint) -> String {
    let piece = hint.slot + 1;
    match hint.place {
        None => t!("hint-swap", piece = piece),
        Some(_) => t!("hint-place", piece = piece, turns = hint.turns),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Best => t!("verdict-best"),
        Verdict::Good => t!("verdict-good"),
        Verdict::Inaccuracy => t!("verdict-inaccuracy"),
        Verdict::Mistake => t!("verdict-mistake"),
        Verdict::Blunder => t!("verdict-blunder"),
    }
}

pub(crate) fn reason(reason: Reason) -> String {
    match reason {
        Reason::Clears(cleared) => t!("reason-clears", lines = lines(cleared)),
        Reason::SameChoice => t!("reason-same-choice"),
        Reason::AsGood => t!("reason-as-good"),
        Reason::NeedlessSwap => t!("reason-needless-swap"),
        Reason::MissedSwap { slot } => t!("reason-missed-swap", piece = (slot + 1)),
        Reason::WrongSwap { slot } => t!("reason-wrong-swap", piece = (slot + 1)),
        Reason::NoGoodPlace => t!("reason-no-good-place"),
        Reason::NoRoom => t!("reason-no-room"),
        Reason::NeedlessTurns { spent } => t!("reason-needless-turns", spent = spent),
        Reason::ExtraTurns { spent, needed } => t!("reason-extra-turns", spent = spent, needed = needed),
        Reason::MissedClear(cleared) => t!("reason-missed-clear", lines = lines(cleared)),
        Reason::LeavesHoles { count } => t!("reason-leaves-holes", count = count),
        Reason::WorseAtOnce(Aspect::Holes) => t!("reason-holes"),
        Reason::WorseAtOnce(Aspect::Gaps) => t!("reason-gaps"),
        Reason::WorseAtOnce(Aspect::Outline) => t!("reason-outline"),
        Reason::WorseAtOnce(Aspect::Lines) => t!("reason-lines"),
        Reason::WorseAtOnce(Aspect::Room) => t!("reason-room"),
        Reason::WorseAfterTray(Aspect::Holes) => t!("reason-tray-holes"),
        Reason::WorseAfterTray(Aspect::Gaps) => t!("reason-tray-gaps"),
        Reason::WorseAfterTray(Aspect::Outline) => t!("reason-tray-outline"),
        Reason::WorseAfterTray(Aspect::Lines) => t!("reason-tray-lines"),
        Reason::WorseAfterTray(Aspect::Room) => t!("reason-tray-room"),
        Reason::WorseOrder => t!("reason-order"),
    }
}
