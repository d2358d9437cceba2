//! A row of buttons, of which one is chosen.

use egui::Ui;

use super::{Button, share};
use crate::ui::look::size;
use crate::words::t;

/// The buttons share the width equally, up to this much each.
const WIDEST: f32 = 240.0;
/// More than this take two rows.
const MOST_IN_A_ROW: usize = 5;

/// Shows each of `options` with its label. Returns the one that was pressed.
pub(crate) fn choices<T: PartialEq>(ui: &mut Ui, group: &str, options: Vec<(T, String)>, chosen: &T) -> Option<T> {
    let columns = if options.len() > MOST_IN_A_ROW { options.len().div_ceil(2) } else { options.len() };
    let width = share(ui.available_width(), columns).clamp(size::TARGET, WIDEST);
    let mut pressed = None;
    let mut options = options.into_iter().peekable();
    while options.peek().is_some() {
        ui.horizontal(|ui| {
            for (option, label) in options.by_ref().take(columns) {
                let name = t!("fact", name = group, value = label.as_str());
                if Button::new(label).name(name).selected(option == *chosen).width(width).show(ui) {
                    pressed = Some(option);
                }
            }
        });
    }
    pressed
}
