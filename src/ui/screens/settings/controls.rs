//! Controls that change a setting at once. The pause screen has some of them too.

use egui::{Align, Layout, Slider, Ui, vec2};

use crate::text::capitalised;
use crate::ui::Cx;
use crate::ui::legacy::Field;
use crate::ui::sound::Cue;
use crate::ui::theme::{CONTROL_HEIGHT, Theme};
use crate::ui::widgets;

/// A row with a label of a fixed width at its left.
pub(crate) fn labelled(ui: &mut Ui, label: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    let row = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL_HEIGHT), row, |ui| {
        ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), row, |ui| {
            ui.set_min_size(vec2(width, CONTROL_HEIGHT));
            ui.label(label);
        });
        content(ui);
    });
}

/// A button for each value of a field that is one of a few names, or on and off.
pub(crate) fn choice(ui: &mut Ui, cx: &mut Cx<'_>, field: &'static Field) {
    let values = if field.choices.is_empty() { &["true", "false"] } else { field.choices };
    let label = |value: &&str| match *value {
        "true" => "On".into(),
        "false" => "Off".into(),
        name if name.starts_with(char::is_numeric) => name.replace('-', " "),
        name => capitalised(name),
    };
    let current = field.text(cx.settings);
    let chosen = values.iter().position(|value| *value == current).unwrap_or_default();
    if let Some(index) = widgets::choices(ui, field.label, &values.iter().map(label).collect::<Vec<_>>(), chosen) {
        cx.choose(field, values[index]);
    }
}

pub(crate) fn volume(ui: &mut Ui, cx: &mut Cx<'_>) {
    let mut volume = cx.settings.volume;
    ui.spacing_mut().slider_width = 220.0;
    ui.visuals_mut().selection.bg_fill = Theme::of(ui).accent;
    let response = ui
        .add(Slider::new(&mut volume, 0..=100).step_by(5.0).show_value(false).trailing_fill(true))
        .accessible_name("Volume");
    if response.changed() && (response.dragged() || response.has_focus() || volume.abs_diff(cx.settings.volume) >= 3) {
        cx.choose(Field::at("volume"), &volume.to_string());
        cx.sound(Cue::Touch);
    }
    ui.label(if cx.settings.muted { "Muted".into() } else { format!("{}%", cx.settings.volume) });
}
