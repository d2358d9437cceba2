//! A list that opens on a press.

use egui::{ComboBox, Ui, vec2};

use super::region;
use crate::ui::input;
use crate::ui::look::size;

const LIST_HEIGHT: f32 = 9.0 * size::TARGET;

/// A list of `count` options, of which only those in view are built. Returns the index of the one chosen.
/// Its id comes from `key` and not from its name, so that the focus outlasts a change of language.
pub(crate) fn drop_down(
    ui: &mut Ui,
    (key, name): (&str, &str),
    width: f32,
    count: usize,
    chosen: usize,
    label: impl Fn(usize) -> String,
) -> usize {
    let (_, rect) = ui.allocate_space(vec2(width, size::TARGET));
    let list = ComboBox::from_id_salt(key).width(width).height(LIST_HEIGHT).truncate().selected_text(label(chosen));
    let shown = region(ui, rect, |ui| {
        ui.spacing_mut().interact_size.y = size::TARGET;
        list.show_ui(ui, |ui| show_options(ui, count, chosen, &label))
    });
    let picked = shown.inner.flatten();
    if picked.is_some() {
        shown.response.request_focus();
    }
    shown.response.accessible_name(name);
    picked.unwrap_or(chosen)
}

fn show_options(ui: &mut Ui, count: usize, chosen: usize, label: &impl Fn(usize) -> String) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = size::TARGET;
    let top = ui.cursor().top();
    // Build one extra option on either side, so that the arrow keys have somewhere to go.
    let reach = ui.clip_rect().y_range().expand(size::TARGET);
    let is_in_reach = |index: &usize| reach.contains(top + (*index as f32 + 0.5) * size::TARGET) || *index == chosen;
    let mut picked = None;
    let mut next_index = 0;
    for index in (0..count).filter(is_in_reach) {
        ui.add_space((index - next_index) as f32 * size::TARGET);
        next_index = index + 1;
        let option = ui.push_id(index, |ui| ui.selectable_label(index == chosen, label(index))).inner;
        // Take the keyboard into the list, so that the arrows move within it.
        if index == chosen && !input::focus_is_in(ui) {
            option.request_focus();
        }
        if option.gained_focus() {
            option.scroll_to_me(None);
        }
        if option.clicked() {
            picked = Some(index);
            ui.close();
        }
    }
    ui.add_space((count - next_index) as f32 * size::TARGET);
    picked
}
