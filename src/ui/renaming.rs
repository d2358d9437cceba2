//! A new name has no bests and no daily streak, so the game asks whose it is.

use super::input::Attention;
use super::screens::Screens;
use super::widgets::Dialog;
use super::{Cx, Intent};
use crate::store::Job;
use crate::store::settings::{DEFAULT_PLAYER, Setting};
use crate::text;
use crate::words::t;

#[derive(Clone, Copy)]
enum RenameAnswer {
    KeepOldName,
    SamePlayer,
    NewPlayer,
}

/// Asks about the change from `old` to the name in the settings, if it matters. Returns whether that is settled.
pub(super) fn settle(screens: &mut Screens, cx: &mut Cx<'_>, old: &str) -> bool {
    let Some(history) = cx.store_view.history().filter(|_| cx.store_view.knows_the_unfinished()) else { return false };
    let new = cx.settings.player.as_str();
    let has_matches = |player| cx.store_view.matches_of(player).next().is_some();
    // From one chosen name to another that has played here, two people are taking turns.
    if !has_matches(old) || (has_matches(new) && old != DEFAULT_PLAYER) {
        return true;
    }
    let (body, other) = match has_matches(new) {
        true => (t!("renaming-to-known", old = text::printable(old), new = new), t!("another-player")),
        false => (t!("renaming-question", old = text::printable(old), new = new), t!("new-player")),
    };
    screens.tick(cx, Attention::Gone);
    let dialog = Dialog::new(t!("renaming-heading"), body, RenameAnswer::KeepOldName, t!("cancel"));
    match dialog.or(RenameAnswer::SamePlayer, t!("same-player")).or(RenameAnswer::NewPlayer, other).ask(cx.ctx) {
        Some(RenameAnswer::KeepOldName) => cx.change(Setting::Player(old.into())),
        Some(RenameAnswer::SamePlayer) => {
            let assignment = history.owners.assignment(new, cx.store_view.matches_of(old).collect());
            cx.ask(Intent::Save(Job::Assign(assignment)));
        }
        Some(RenameAnswer::NewPlayer) => {}
        None => return false,
    }
    true
}
