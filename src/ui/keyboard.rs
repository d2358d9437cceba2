//! Keyboard matters that all screens share: presses, key names and the focus ring.

use egui::{Context, Event, Id, Key, LayerId, Modifiers, Order, Response, Stroke, StrokeKind, Ui};

use super::theme::{RADIUS, Theme};
use crate::play::bindings::KeyName;

/// Whether `key` went down this frame, by itself.
pub(super) fn pressed(ctx: &Context, key: Key) -> bool {
    went_down(ctx, key, |modifiers| !modifiers.command && !modifiers.alt)
}

/// Whether Ctrl+Z went down this frame, with no dialog or list open.
pub(super) fn undo_pressed(ctx: &Context) -> bool {
    !is_covered(ctx) && went_down(ctx, Key::Z, |modifiers| modifiers.command && !modifiers.shift)
}

/// The system's repeats do not count.
fn went_down(ctx: &Context, wanted: Key, with: fn(Modifiers) -> bool) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. }
            if *key == wanted && with(*modifiers))
    };
    ctx.input(|input| input.events.iter().any(is_press))
}

/// Whether Escape was pressed with no dialog or list open to take it.
pub(super) fn escape_pressed(ctx: &Context) -> bool {
    !is_covered(ctx) && pressed(ctx, Key::Escape)
}

/// Whether a dialog or a drop-down list has the keyboard.
pub(super) fn is_covered(ctx: &Context) -> bool {
    egui::Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Hides this frame's presses of `key` from the widgets drawn after this call.
pub(super) fn swallow(ctx: &Context, key: Key) {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
}

/// The name that a key has in the settings, if it can be bound.
pub(super) fn name_of(key: Key) -> Result<KeyName, String> {
    KeyName::parse(match key {
        Key::ShiftLeft | Key::ShiftRight => "Shift",
        Key::ArrowLeft => "Left",
        Key::ArrowRight => "Right",
        Key::ArrowUp => "Up",
        Key::ArrowDown => "Down",
        other => other.name(),
    })
    .map_err(|error| crate::words::invalid(&crate::store::settings::Invalid::Binding(error)))
}

/// Gives `response` the focus if nothing has it, so that a screen answers to the keyboard as soon as it opens.
pub(super) fn focus_by_default(response: &Response) {
    let is_free = |memory: &egui::Memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id);
    if response.ctx.memory(is_free) {
        response.request_focus();
    }
}

/// Whether the focused widget is in the same layer as `ui`, such as a dialog or a list.
pub(super) fn focus_is_in(ui: &Ui) -> bool {
    focused(ui).is_some_and(|response| response.layer_id == ui.layer_id())
}

fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused())?)
}

/// Keeps the arrow keys, and with `tab` that key too, from moving the focus away from `response`.
pub(super) fn keep_arrows(response: &Response, tab: bool) {
    let filter = egui::EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true };
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let arrow_pressed = response.ctx.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    response.ctx.memory_mut(|memory| {
        memory.set_focus_lock_filter(response.id, filter);
        // The filter only holds from the second frame of focus on.
        if arrow_pressed && memory.has_focus(response.id) {
            memory.move_focus(egui::FocusDirection::None);
        }
    });
}

/// Whether the keyboard was used more recently than the mouse.
pub(super) fn in_use(ctx: &Context) -> bool {
    let latest = ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { pressed: true, .. } => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    ctx.data_mut(|data| {
        let in_use = data.get_temp_mut_or_default(Id::unique("keyboard in use"));
        *in_use = latest.unwrap_or(*in_use);
        *in_use
    })
}

/// Rings whichever widget has the focus. Doing it here, once, means that no widget can forget to.
pub(super) fn paint_focus_ring(ui: &Ui) {
    if let (true, Some(response)) = (in_use(ui), focused(ui)) {
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus ring")));
        let stroke = Stroke::new(2.0, Theme::of(ui).focus);
        if response.interact_rect.is_positive() {
            painter.rect_stroke(response.interact_rect.expand(1.5), RADIUS, stroke, StrokeKind::Outside);
        }
    }
}
