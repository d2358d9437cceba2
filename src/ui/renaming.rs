//! A new name has no bests and no daily streak, so the game asks whose it is.

use super::input::Attention;
use super::screens::Screens;
use super::widgets::Dialog;
use super::{Cx, Intent};
use crate::store::Job;
use crate::store::history::Renaming;
use crate::store::settings::Setting;
use crate::text;
use crate::words::t;

#[derive(Clone, Copy)]
enum Answer {
    KeepOldName,
    SamePlayer,
    NewPlayer,
}

/// Asks about the change from `old` to the name in the settings, if it matters. Returns whether that is settled.
pub(super) fn settle(screens: &mut Screens, cx: &mut Cx<'_>, old: &str) -> bool {
    let (Some(bests), Some(history)) = (cx.bests(), cx.library.history()) else { return false };
    let new = cx.settings.player.as_str();
    // A name with matches of its own is someone who has played here before.
    if !bests.has_results(old) || bests.has_results(new) {
        return true;
    }
    screens.tick(cx, Attention::Gone);
    let body = t!("renaming-question", old = text::printable(old), new = new);
    let dialog = Dialog::new(t!("renaming-heading"), body, Answer::KeepOldName, t!("cancel"));
    let dialog = dialog.or(Answer::SamePlayer, t!("same-player")).or(Answer::NewPlayer, t!("new-player"));
    match dialog.ask(cx.ctx) {
        Some(Answer::KeepOldName) => cx.change(Setting::Player(old.into())),
        Some(Answer::SamePlayer) => {
            // A match from a computer whose clock was ahead may seem to lie in the future.
            let latest_ms = history.entries.last().map(|entry| entry.summary.ticket.started_at_ms);
            let at_ms = cx.local.timestamp().as_millisecond().max(latest_ms.unwrap_or(i64::MIN));
            cx.ask(Intent::Save(Job::Rename(Renaming { at_ms, old: old.into(), new: new.into() })));
        }
        Some(Answer::NewPlayer) => {}
        None => return false,
    }
    true
}
