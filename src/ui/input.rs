//! What all screens share about the focus.

use std::time::Duration;

use egui::{Context, Event, Id, Key, LayerId, Order, Response, Stroke, StrokeKind, Ui};

use super::look::{Theme, size};
use super::pointers::{Device, device};

/// A window manager takes the keyboard for a moment whenever one of its own keys, such as Volume Up, is tapped.
const SHORTEST_ABSENCE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attention {
    Present,
    /// The window lost the focus too recently to conclude that the player has left.
    BrieflyUnfocused,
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
                Attention::BrieflyUnfocused
            }
        }
    }
}

/// Whether a dialog or a drop-down list has the keyboard.
pub(super) fn is_covered(ctx: &Context) -> bool {
    egui::Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// The key that opened a dialog or a sheet must not also answer it.
pub(super) fn ignore_opening_key(modal: &Ui) {
    if modal.memory(|memory| memory.top_modal_layer() != Some(modal.layer_id())) {
        super::Command::Place.swallow(modal);
        super::Command::Cancel.swallow(modal);
        modal.request_repaint();
    }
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

/// Hides the ring on a widget that holds the focus only to keep the keys from the buttons.
pub(super) fn hide_focus_ring(response: &Response) {
    response.ctx.plugin_or_default::<FocusRing>().lock().hidden_on = Some(response.id);
}

#[derive(Default)]
struct FocusRing {
    hidden_on: Option<Id>,
}

impl egui::Plugin for FocusRing {
    fn debug_name(&self) -> &'static str {
        "focus ring"
    }
}

/// Rings whichever widget has the focus. Doing it here, once, means that no widget can forget to.
pub(super) fn paint_focus_ring(ui: &Ui) {
    const WIDTH: f32 = 2.0;
    if device(ui) == Device::Keyboard
        && let Some(response) = focused(ui).filter(|response| response.interact_rect.is_positive())
        && ui.plugin_or_default::<FocusRing>().lock().hidden_on != Some(response.id)
    {
        // A board's corners are square, and a round ring would cut into them.
        let radius = if response.sense.senses_click() { size::RADIUS } else { 2 };
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus ring")));
        let stroke = Stroke::new(WIDTH, Theme::of(ui).focus);
        painter.rect_stroke(response.interact_rect.expand(1.0), radius, stroke, StrokeKind::Outside);
    }
}

/// This frame's pasted text, which is empty if the clipboard is.
pub(super) fn pasted(ui: &Ui) -> Option<String> {
    let text_of = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().find_map(text_of))
}
