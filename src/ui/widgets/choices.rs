//! A row of buttons, of which one is chosen.

use egui::Ui;

use super::{Button, share};
use crate::ui::look::size;
use crate::words::t;

/// The buttons share the width equally, up to this much each.
const WIDEST: f32 = 240.0;

/// Shows each of `options` with its label. Returns the one that was pressed.
pub(crate) fn choices<T: PartialEq>(ui: &mut Ui, group: &str, options: Vec<(T, String)>, chosen: &T) -> Option<T> {
    let width = share(ui.available_width(), options.len()).clamp(size::TARGET, WIDEST);
    let mut pressed = None;
    ui.horizontal(|ui| {
        for (option, label) in options {
            let name = t!("fact", name = group, value = label.as_str());
            if Button::new(label).name(name).selected(option == *chosen).width(width).show(ui) {
                pressed = Some(option);
            }
        }
    });
    pressed
}
