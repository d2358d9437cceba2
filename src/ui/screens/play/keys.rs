//! The controls of a game, as a list.

use super::restart;
use crate::play::bindings::Control;
use crate::play::{GameRules, Mode, Setup};
use crate::ui::Command;
use crate::ui::Cx;
use crate::ui::pointers::{self, Device};
use crate::words::{self, t};

pub(crate) fn key_list(cx: &Cx<'_>, setup: &Setup) -> Vec<(String, String)> {
    let rules = setup.rules;
    if pointers::device(cx.ctx) == Device::Finger {
        return touch_list(rules);
    }
    let GameRules::Puzzle(rules) = rules else {
        let controls = Control::ALL.map(|command| (words::control(command), keys_of(cx, rules, command)));
        let hint = (!takes_the_key_of(cx, rules, Command::Hint)).then(|| (t!("hint"), Command::Hint.key(cx.ctx)));
        return controls.into_iter().chain(hint).collect();
    };
    let key = |command: Command| command.key(cx.ctx);
    let place = Command::Place.keys(cx.ctx);
    let has_help = setup.mode != Mode::Rush;
    let controls = [
        Some((t!("control-pick"), t!("control-pick-how", last = rules.tray_size))),
        Some((t!("control-move"), t!("control-move-how"))),
        Some((t!("control-place"), t!("control-place-how", first = place[0].as_str(), second = place[1].as_str()))),
        Some((t!("control-put-back"), key(Command::Cancel))),
        rules.rotate_cost.map(|_| (t!("rotate"), t!("control-rotate-how", key = key(Command::Rotate)))),
        rules.swap_cost.filter(|_| setup.has_points()).map(|_| (t!("swap"), key(Command::Swap))),
        has_help.then(|| (t!("undo"), key(Command::Undo))),
        has_help.then(|| (t!("redo"), key(Command::Redo))),
        has_help.then(|| (t!("hint"), key(Command::Hint))),
        setup.level.as_ref().map(|_| (t!("retry"), key(Command::Retry))),
        Some((t!("pause"), t!("either", others = key(Command::Pause), last = key(Command::Cancel)))),
    ];
    controls.into_iter().flatten().collect()
}

fn keys_of(cx: &Cx<'_>, rules: GameRules, command: Control) -> String {
    let keys = cx.keyboard.labels.of_control(&cx.settings.bindings, command);
    if command == Control::Restart && restart::is_offered(rules) { t!("keys-held", keys = keys) } else { keys }
}

/// Whether the player has given a command's key another job in a match under these rules.
pub(super) fn takes_the_key_of(cx: &Cx<'_>, rules: GameRules, taken: Command) -> bool {
    let mut keys = Control::ALL.into_iter().flat_map(|command| cx.settings.bindings.keys(command));
    matches!(rules, GameRules::Falling(_)) && keys.any(|&key| cx.keyboard.labels.of(key) == taken.key(cx.ctx))
}

/// Lists only gestures: an action with its own button needs no explaining.
fn touch_list(rules: GameRules) -> Vec<(String, String)> {
    match rules {
        GameRules::Puzzle(_) => vec![
            (t!("control-place"), t!("touch-place")),
            (t!("touch-two-taps"), t!("touch-two-taps-how")),
            (t!("control-put-back"), t!("touch-put-back")),
        ],
        GameRules::Falling(_) => vec![
            (t!("touch-move"), t!("touch-move-how")),
            (t!("command-clockwise"), t!("touch-turn")),
            (t!("command-down"), t!("touch-soft-drop")),
            (t!("command-drop"), t!("touch-hard-drop")),
            (t!("hold"), t!("touch-hold")),
        ],
    }
}
