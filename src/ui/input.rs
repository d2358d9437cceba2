//! What all screens share about keys and the focus.

use std::time::Duration;

use egui::{Context, Event, Id, Key, LayerId, Modifiers, Order, PointerButton, Response, Stroke, StrokeKind, Ui};

use super::look::{Theme, size};
use super::pointers::{Device, device};
use crate::words;

/// A window manager takes the keyboard for a moment whenever one of its own keys, such as Volume Up, is tapped.
const SHORTEST_ABSENCE: Duration = Duration::from_millis(600);
/// Whether the player is at the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attention {
    Present,
    /// The focus has gone, but too recently to say that the player has.
    Wavering,
    Gone,
    /// Present again, in this frame, after being gone.
    Returned,
}

#[derive(Default)]
pub(super) struct FocusWatch {
    /// A window that never had the focus, as under a bare X server, has lost nothing.
    has_had_focus: bool,
    lost_at: Option<Duration>,
}

impl FocusWatch {
    pub(super) fn follow(&mut self, ctx: &Context, now: Duration) -> Attention {
        let was_gone = self.lost_at.is_some_and(|lost_at| now >= lost_at + SHORTEST_ABSENCE);
        let is_hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        ctx.input(|input| {
            // A hidden window draws no frames, and keeps the events of its last one.
            let events = if is_hidden { &[] } else { &input.events[..] };
            let changes = events.iter().filter_map(|event| match event {
                Event::WindowFocused(focused) => Some(*focused),
                _ => None,
            });
            for focused in changes.chain(input.viewport().focused) {
                self.has_had_focus |= focused;
                self.lost_at = if focused || !self.has_had_focus { None } else { self.lost_at.or(Some(now)) };
            }
        });
        match self.lost_at {
            None if was_gone => Attention::Returned,
            None => Attention::Present,
            // A phone may stop a hidden page before the wait is over.
            Some(_) if was_gone || is_hidden => Attention::Gone,
            Some(lost_at) => {
                ctx.request_repaint_after(lost_at + SHORTEST_ABSENCE - now);
                Attention::Wavering
            }
        }
    }
}

/// egui takes each repeat of a held Enter or Space for another click. One press must be one click.
pub(super) fn drop_repeated_presses(ctx: &Context) {
    let is_repeat =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space | Key::Escape, repeat: true, .. });
    ctx.input_mut(|input| input.events.retain(|event| !is_repeat(event)));
}

/// Turns the mouse's Back button into the Back key, and Alt+Left too unless the keys are wanted for something else.
pub(super) fn gather_ways_back(ctx: &Context, is_alt_taken: bool) {
    let is_alt_free = !is_alt_taken && !ctx.text_edit_focused();
    ctx.input_mut(|input| {
        let is_back = |event: &mut Event| match *event {
            Event::PointerButton { button: PointerButton::Extra1, pressed: true, .. } => true,
            Event::Key { key: Key::ArrowLeft, pressed: true, repeat: false, modifiers, .. } => {
                is_alt_free && modifiers.matches_exact(Modifiers::ALT)
            }
            _ => false,
        };
        if input.events.extract_if(.., is_back).count() > 0 {
            input.events.extend([key_event(Key::BrowserBack, true), key_event(Key::BrowserBack, false)]);
        }
    });
}

/// Back closes and leaves whatever Escape does.
pub(super) fn let_back_act_as_escape(ctx: &Context) {
    if pressed(ctx, Key::BrowserBack) {
        ctx.input_mut(|input| input.events.push(key_event(Key::Escape, true)));
    }
}

fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// Whether `key` went down this frame, by itself.
pub(super) fn pressed(ctx: &Context, key: Key) -> bool {
    went_down(ctx, key, |modifiers| !modifiers.command && !modifiers.alt)
}

/// Whether `key` went down this frame with Ctrl, or a Mac's Cmd.
pub(super) fn shortcut_pressed(ctx: &Context, key: Key) -> bool {
    went_down(ctx, key, |modifiers| modifiers.command && !modifiers.alt)
}

/// Whether Ctrl+Z went down this frame, with no dialog or list open.
pub(super) fn undo_pressed(ctx: &Context) -> bool {
    !is_covered(ctx) && went_down(ctx, Key::Z, |modifiers| modifiers.command && !modifiers.shift)
}

/// The system's repeats do not count.
fn went_down(ctx: &Context, wanted: Key, allows: fn(Modifiers) -> bool) -> bool {
    let is_press = |event: &Event| match event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => *key == wanted && allows(*modifiers),
        _ => false,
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

/// Hides this frame's presses of `keys` from the widgets drawn after this call.
pub(super) fn swallow(ctx: &Context, keys: &[Key]) {
    for &key in keys {
        ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    }
}

/// What this system calls the key that shortcuts are held with.
pub(super) fn command_key(ctx: &Context) -> String {
    words::key_name(&egui::ModifierNames::NAMES.format(&Modifiers::COMMAND, ctx.os().is_mac()))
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

/// Which keys a widget uses itself, so that they must not move the focus away from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OwnKeys {
    Arrows,
    ArrowsAndTab,
}

pub(super) fn keep_keys(response: &Response, own: OwnKeys) {
    let tab = own == OwnKeys::ArrowsAndTab;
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

/// For a widget that holds the focus only to keep the keys from the buttons.
pub(super) fn hide_focus_ring(response: &Response) {
    response.ctx.data_mut(|data| data.insert_temp(ringless_id(), response.id));
}

fn ringless_id() -> Id {
    Id::unique("widget without a focus ring")
}

/// Rings whichever widget has the focus. Doing it here, once, means that no widget can forget to.
pub(super) fn paint_focus_ring(ui: &Ui) {
    const WIDTH: f32 = 2.0;
    if device(ui) == Device::Keyboard
        && let Some(response) = focused(ui).filter(|response| response.interact_rect.is_positive())
        && ui.data(|data| data.get_temp(ringless_id())) != Some(response.id)
    {
        // A board's corners are square, and a round ring would cut into them.
        let radius = if response.sense.senses_click() { size::RADIUS } else { 2 };
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus ring")));
        let stroke = Stroke::new(WIDTH, Theme::of(ui).focus);
        painter.rect_stroke(response.interact_rect.expand(1.0), radius, stroke, StrokeKind::Outside);
    }
}
