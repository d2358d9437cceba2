//! The mouse and the fingers, each followed by itself, for every screen.
//!
//! egui knows one pointer, and a window reports every finger's press and release as that one's. Here, each finger acts
//! only on what it landed on. Boards and pads read [`gestures`]. Everything else is a control of egui's, which `relay`
//! presses and drags on a finger's behalf.

mod relay;

use egui::{Context, Event, Id, Key, PointerButton, Pos2, RawInput, Response, Sense, TouchPhase, Ui, Vec2};

use self::relay::Relay;
use super::look::size;

/// A finger that strays less than this, in points, is tapping.
pub(super) const FINGER_SLACK: f32 = 12.0;
/// The default double-click interval of Windows and macOS.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    /// Holds the control that the pointer landed on, if any.
    Down(Option<Id>),
    /// The mouse also moves with its button up.
    Move,
    Up,
    /// The system has taken the touch away, or the screen has changed under it. The gesture must have no effect.
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub pointer: Pointer,
    pub motion: Motion,
    pub at: Pos2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Finger,
}

/// What the pointers have done in this frame, in order.
pub(super) fn gestures(ctx: &Context) -> Vec<Gesture> {
    ctx.with_plugin(|pointers: &mut Pointers| pointers.gestures.clone()).unwrap_or_default()
}

pub(super) fn device(ctx: &Context) -> Device {
    ctx.with_plugin(|pointers: &mut Pointers| pointers.device).unwrap_or_default()
}

/// Whether a pointer is pressing this control.
pub(super) fn is_held(response: &Response) -> bool {
    let is_on_it =
        |contact: &Contact| contact.holds(response.id) && response.rect.expand(FINGER_SLACK).contains(contact.at);
    response.enabled()
        && response.ctx.with_plugin(|pointers: &mut Pointers| pointers.contacts.iter().any(is_on_it)) == Some(true)
}

/// A finger on the glass, or the mouse with its button down.
struct Contact {
    pointer: Pointer,
    start: Pos2,
    at: Pos2,
    control: Option<Id>,
    /// The pointer landed on a list or a slider.
    can_drag: bool,
    has_strayed: bool,
    /// The contact is ignored until it lifts.
    is_void: bool,
}

impl Contact {
    fn holds(&self, control: Id) -> bool {
        !self.is_void && self.control == Some(control) && !self.is_dragging()
    }

    fn is_dragging(&self) -> bool {
        self.can_drag && self.has_strayed
    }
}

struct Click {
    control: Id,
    at: Pos2,
    /// In egui's time.
    time: f64,
}

#[derive(Default)]
pub(super) struct Pointers {
    contacts: Vec<Contact>,
    gestures: Vec<Gesture>,
    relay: Relay,
    device: Device,
    last_click: Option<Click>,
    window: Option<Vec2>,
    is_resized: bool,
}

impl egui::Plugin for Pointers {
    fn debug_name(&self) -> &'static str {
        "pointers"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.gestures.clear();
        self.follow_the_window(input);
        let now = input.time.unwrap_or(ctx.time() + f64::from(input.predicted_dt));
        self.last_click.take_if(|click| now - click.time >= DOUBLE_CLICK_SECONDS);

        // A window repeats the touches as the events of a mouse.
        let is_touched = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let mut events = std::mem::take(&mut input.events).into_iter().peekable();
        while let Some(event) = events.next() {
            let is_passed_on = match event {
                Event::Touch { id, phase, pos, .. } => {
                    self.follow_finger(ctx, Pointer::Finger(id.0), phase, pos);
                    true
                }
                Event::PointerButton { pos, pressed: false, .. }
                    if events.peek() != Some(&Event::PointerGone) && self.lift_early(pos) =>
                {
                    false
                }
                Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone => {
                    !is_touched && self.follow_mouse(ctx, &event)
                }
                // A phone's Back arrives as a key.
                Event::Key { key, pressed: true, .. } if key != Key::BrowserBack => {
                    self.device = Device::Keyboard;
                    true
                }
                _ => true,
            };
            input.events.extend(is_passed_on.then_some(event));
        }
        input.events.extend(self.relay.next_frame(ctx));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let clicked = ui.interaction_snapshot(|snapshot| snapshot.clicked);
        if let Some((control, at)) = clicked.zip(ui.pointer_interact_pos()) {
            self.last_click = Some(Click { control, at, time: ui.time() });
        }
        if self.relay.has_more() {
            ui.request_repaint();
        }
    }
}

impl Pointers {
    /// `device` is taken to be in use until something is pressed.
    pub(super) fn new(device: Device) -> Self {
        Self { device, ..Self::default() }
    }

    /// Cancels all touches on a resize, which moves things under them, and on focus loss, which hides their release.
    fn follow_the_window(&mut self, input: &RawInput) {
        let window = input.screen_rect.map(|rect| rect.size().round()).or(self.window);
        self.is_resized = std::mem::replace(&mut self.window, window).is_some_and(|old| Some(old) != window);
        if self.is_resized || (!input.focused && input.events.contains(&Event::WindowFocused(false))) {
            let fingers: Vec<_> = self.contacts.iter().map(|contact| contact.pointer).collect();
            fingers.into_iter().filter(|&pointer| pointer != Pointer::Mouse).for_each(|finger| self.cancel(finger));
        }
    }

    /// Returns whether egui is to hear of the event.
    fn follow_mouse(&mut self, ctx: &Context, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.land(ctx, Pointer::Mouse, pos)
            }
            Event::PointerButton { pos, button: PointerButton::Primary, .. } => self.lift(Pointer::Mouse, pos),
            Event::PointerMoved(at) => {
                self.move_to(Pointer::Mouse, at);
                true
            }
            _ => true,
        }
    }

    fn follow_finger(&mut self, ctx: &Context, finger: Pointer, phase: TouchPhase, at: Pos2) {
        match phase {
            TouchPhase::Start => {
                // A browser announces a pen as a mouse, and then as a finger.
                if self.contact(Pointer::Mouse).is_some() {
                    self.forget(Pointer::Mouse);
                    self.relay.let_go_of_the_mouse(at);
                }
                self.forget(finger);
                self.land(ctx, finger, at);
            }
            _ if self.contact(finger).is_none() => {}
            TouchPhase::Move => self.move_to(finger, at),
            TouchPhase::End => _ = self.lift(finger, at),
            TouchPhase::Cancel => self.forget(finger),
        }
    }

    /// A browser reports a lifted finger twice, first as a mouse release at that finger's place. A page may open the
    /// keyboard, a file dialog or the clipboard only while handling the first. Returns whether this release is a
    /// finger's.
    fn lift_early(&mut self, at: Pos2) -> bool {
        let distance = |contact: &&Contact| contact.at.distance(at);
        let nearest = self
            .contacts
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|contact| distance(contact) < size::TARGET);
        let finger = nearest.map(|contact| contact.pointer).filter(|_| self.contact(Pointer::Mouse).is_none());
        finger.map(|finger| self.lift(finger, at)).is_some()
    }

    /// Returns whether the press counts.
    fn land(&mut self, ctx: &Context, pointer: Pointer, at: Pos2) -> bool {
        self.contacts.retain(|contact| contact.pointer != pointer);
        self.device = if pointer == Pointer::Mouse { Device::Mouse } else { Device::Finger };
        let control = widget_at(ctx, at, Sense::CLICK);
        // The second half of a double click is not meant for whatever the first half has put under the pointer.
        let is_second_half = self
            .last_click
            .as_ref()
            .is_some_and(|click| click.at.distance(at) < size::PAD && Some(click.control) != control);
        let is_taken = control.is_some_and(|control| self.contacts.iter().any(|other| other.holds(control)));
        let is_void = is_second_half || is_taken;
        let can_drag = widget_at(ctx, at, Sense::DRAG).is_some();
        self.contacts.push(Contact { pointer, start: at, at, control, can_drag, has_strayed: false, is_void });
        if !is_void {
            self.gestures.push(Gesture { pointer, motion: Motion::Down(control), at });
            if can_drag && pointer != Pointer::Mouse && self.relay.is_free() {
                self.relay.take_hold(pointer, at);
            }
        }
        !is_void
    }

    fn move_to(&mut self, pointer: Pointer, at: Pos2) {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.pointer == pointer) {
            let was_dragging = contact.is_dragging();
            contact.at = at;
            contact.has_strayed |= contact.start.distance(at) > FINGER_SLACK;
            if contact.is_void {
                return;
            }
            // A finger that starts to drag takes egui's pointer from one that only rests.
            if pointer != Pointer::Mouse && contact.is_dragging() && (!was_dragging || self.relay.is_free()) {
                self.relay.take_hold(pointer, if was_dragging { at } else { contact.start });
            }
        }
        self.relay.follow(pointer, at);
        self.gestures.push(Gesture { pointer, motion: Motion::Move, at });
    }

    /// Returns whether the release counts.
    fn lift(&mut self, pointer: Pointer, at: Pos2) -> bool {
        self.move_to(pointer, at);
        let contact = self.contacts.extract_if(.., |contact| contact.pointer == pointer).last();
        if contact.as_ref().is_some_and(|contact| contact.is_void) {
            return false;
        }
        self.gestures.push(Gesture { pointer, motion: Motion::Up, at });
        self.relay.let_go(pointer);
        if let Some(finger) = contact.filter(|contact| contact.pointer != Pointer::Mouse)
            && (!finger.has_strayed || finger.control.is_some_and(|control| finger.holds(control)))
        {
            self.relay.tap(at, finger.control);
        }
        true
    }

    fn cancel(&mut self, pointer: Pointer) {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.pointer == pointer && !contact.is_void) {
            contact.is_void = true;
            self.gestures.push(Gesture { pointer, motion: Motion::Cancel, at: contact.at });
            self.relay.let_go(pointer);
        }
    }

    fn forget(&mut self, pointer: Pointer) {
        self.cancel(pointer);
        self.contacts.retain(|contact| contact.pointer != pointer);
    }

    fn contact(&self, pointer: Pointer) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.pointer == pointer)
    }
}

pub(super) fn is_window_resized(ctx: &Context) -> bool {
    ctx.plugin_or_default::<Pointers>().lock().is_resized
}

/// The topmost widget with this sense that the last frame drew at a point, or else the nearest that egui would accept.
fn widget_at(ctx: &Context, at: Pos2, sense: Sense) -> Option<Id> {
    let layer = ctx.layer_id_at(at)?;
    let reach = ctx.global_style().interaction.interact_radius;
    ctx.viewport(|viewport| {
        let candidates = viewport
            .prev_pass
            .widgets
            .get_layer(layer)
            .filter(|widget| widget.sense.contains(sense) && widget.interact_rect.is_positive());
        let distances = candidates.map(|widget| (widget.id, widget.interact_rect.distance_to_pos(at)));
        let in_reach = distances.filter(|&(_, distance)| distance <= reach);
        in_reach.reduce(|nearest, later| if later.1 <= nearest.1 { later } else { nearest }).map(|(id, _)| id)
    })
}
