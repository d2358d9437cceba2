//! The controls of a game, as a list.

use crate::play::Family;
use crate::play::bindings::Command;
use crate::store::settings::SettingKey;
use crate::ui::{Cx, input};
use crate::words::{self, t};

/// Each thing that can be done, and how.
pub(crate) fn key_list(cx: &Cx<'_>, rules: Family) -> Vec<(String, String)> {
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
