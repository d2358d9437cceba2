//! The controls of a game, as a list.

use crate::play::Family;
use crate::play::bindings::Command;
use crate::store::settings::SettingKey;
use crate::ui::Cx;
use crate::ui::input::{self, Device};
use crate::words::{self, t};

/// Each thing that can be done, and how.
pub(crate) fn key_list(cx: &Cx<'_>, rules: Family) -> Vec<(String, String)> {
    if input::device(cx.ctx) == Device::Finger {
        return touch_list(rules);
    }
    let Family::Puzzle(rules) = rules else {
        let keys_of = |command| words::setting_value(&cx.settings.get(SettingKey::Binding(command)));
        return Command::ALL.map(|command| (words::command(command), keys_of(command))).into();
    };
    let controls = [
        Some((t!("control-pick"), t!("control-pick-how", last = rules.tray_size))),
        Some((t!("control-move"), t!("control-move-how"))),
        Some((t!("control-place"), t!("control-place-how"))),
        Some((t!("control-put-back"), t!("control-put-back-how"))),
        rules.rotate_cost.map(|_| (t!("rotate"), t!("control-rotate-how"))),
        rules.swap_cost.map(|_| (t!("swap"), "S".into())),
        Some((t!("undo"), t!("control-undo-how", command = input::command_key(cx.ctx)))),
        Some((t!("redo"), t!("control-redo-how", command = input::command_key(cx.ctx)))),
        Some((t!("hint"), "H".into())),
        Some((t!("pause"), t!("control-pause-how"))),
    ];
    controls.into_iter().flatten().collect()
}

/// What has a button of its own needs no explaining.
fn touch_list(rules: Family) -> Vec<(String, String)> {
    match rules {
        Family::Puzzle(_) => vec![
            (t!("control-place"), t!("touch-place")),
            (t!("touch-two-taps"), t!("touch-two-taps-how")),
            (t!("control-put-back"), t!("touch-put-back")),
        ],
        Family::Falling(_) => vec![
            (t!("touch-move"), t!("touch-move-how")),
            (t!("command-clockwise"), t!("touch-turn")),
            (t!("command-down"), t!("touch-soft-drop")),
            (t!("command-drop"), t!("touch-hard-drop")),
            (t!("hold"), t!("touch-hold")),
        ],
    }
}
