//! Controls that change a setting at once. Other screens have some of them too.

use egui::{Rect, Ui};

use crate::store::settings::{Number, Setting, SettingKey};
use crate::ui::widgets::{self, Button, Icon};
use crate::ui::{Cue, Cx};
use crate::words::{self, t};

const MOST_IN_A_ROW: usize = 5;

/// A button for each value of a setting that has only a few.
pub(crate) fn choice(ui: &mut Ui, cx: &mut Cx<'_>, key: SettingKey) {
    let current = cx.settings.get(key);
    let labelled = |setting: Setting| {
        let label = words::setting_value(&setting);
        (setting, label)
    };
    let options = Vec::from_iter(current.alternatives().into_iter().map(labelled));
    let rows = options.len().div_ceil(MOST_IN_A_ROW);
    for row in options.chunks(options.len().div_ceil(rows)) {
        if let Some(chosen) = widgets::choices(ui, &words::setting_label(key), row.to_vec(), &current) {
            cx.change(chosen);
        }
    }
}

/// A list that opens, for a setting with too many values for a row of buttons.
pub(super) fn list(ui: &mut Ui, cx: &mut Cx<'_>, key: SettingKey, width: f32) {
    let current = cx.settings.get(key);
    let options = current.alternatives();
    let before = options.iter().position(|option| *option == current).unwrap_or_default();
    let label = |index: usize| words::setting_value(&options[index]);
    let chosen = widgets::drop_down(ui, (key.name(), &words::setting_label(key)), width, options.len(), before, label);
    if chosen != before {
        cx.change(options[chosen].clone());
    }
}

pub(crate) fn mute_button(ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect) {
    let (icon, name) = if cx.settings.muted { (Icon::Muted, t!("unmute")) } else { (Icon::Sound, t!("mute")) };
    let tip = t!("fact", name = name.as_str(), value = "M");
    if Button::icon_only(icon, name).key("mute").tip(tip).show_at(ui, rect) {
        cx.toggle_mute();
    }
}

/// Buttons for less and more than `current`, with `value` between them.
pub(crate) fn stepper(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    number: Number,
    current: u32,
    value: impl FnOnce(&mut Ui, &mut Cx<'_>),
) {
    let step = number.step();
    // A step leads to a round number, wherever it starts.
    let less = number.nearest_allowed(current.saturating_sub(1) / step * step);
    let more = number.nearest_allowed((current / step + 1) * step);
    let label = words::setting_label(SettingKey::Number(number));

    let mut chosen = None;
    ui.horizontal(|ui| {
        if Button::icon_only(Icon::Minus, t!("less", setting = label.as_str())).enabled(less != current).show(ui) {
            chosen = Some(less);
        }
        value(ui, cx);
        if Button::icon_only(Icon::Plus, t!("more", setting = label.as_str())).enabled(more != current).show(ui) {
            chosen = Some(more);
        }
    });
    if let Some(chosen) = chosen {
        cx.change(Setting::Number(number, chosen));
        cx.sound(Cue::Touch);
    }
}

/// The usual values of a number, if it has any.
pub(crate) fn presets(ui: &mut Ui, cx: &mut Cx<'_>, number: Number) {
    let options: Vec<(u32, String)> = match number {
        Number::Duration => {
            let timed = [1, 3, 5, 10].map(|minutes| (60 * minutes, t!("minutes-short", count = minutes)));
            timed.into_iter().chain([(0, t!("no-clock-short"))]).collect()
        }
        Number::BoardSize => [8, 12, 16, 20].map(|side| (side, format!("{side}×{side}"))).into(),
        Number::StartLevel => [1, 5, 10, 15].map(|level| (level, level.to_string())).into(),
        Number::RepeatDelay => [83, 100, 133, 167].map(|ms| (ms, ms.to_string())).into(),
        Number::RepeatRate | Number::SoftDrop => {
            [(0, t!("instant"))].into_iter().chain([8, 17, 33].map(|ms| (ms, ms.to_string()))).collect()
        }
        _ => return,
    };
    let label = words::setting_label(SettingKey::Number(number));
    if let Some(chosen) = widgets::choices(ui, &label, options, &cx.settings.number(number)) {
        cx.change(Setting::Number(number, chosen));
    }
}
