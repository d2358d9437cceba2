//! The interface's commands and their keys. They are resolved once a frame, and the help is made from the same table.
//!
//! The keys of Falling are the player's to bind, and go through `keyboard` instead.

use egui::{Context, Event, Key, ModifierNames, Modifiers, PointerButton, Popup};

use super::input::is_covered;
use crate::words::{self, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// A phone's or mouse's Back button, or Alt+Left. Also gives [`Cancel`](Self::Cancel).
    Back,
    Cancel,
    Submit,
    Mute,
    FullScreen,
    LargerText,
    SmallerText,
    UsualText,

    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    PlayOrPause,

    /// Take the piece in this slot.
    Pick(u8),
    Place,
    Rotate,
    Swap,
    Hint,
    Undo,
    Redo,
    Retry,
    Pause,
}

/// A key, and what is held with it. Shift counts only where two shortcuts differ by it.
type Shortcut = (Modifiers, Key);

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

const TABLE: &[(Command, Shortcut)] = &[
    (Command::Back, (PLAIN, Key::BrowserBack)),
    (Command::Cancel, (PLAIN, Key::Escape)),
    (Command::Submit, (PLAIN, Key::Enter)),
    (Command::Mute, (PLAIN, Key::M)),
    (Command::FullScreen, (PLAIN, Key::F11)),
    (Command::LargerText, (CTRL, Key::Plus)),
    (Command::LargerText, (CTRL, Key::Equals)),
    (Command::SmallerText, (CTRL, Key::Minus)),
    (Command::UsualText, (CTRL, Key::Num0)),
    (Command::Left, (PLAIN, Key::ArrowLeft)),
    (Command::Right, (PLAIN, Key::ArrowRight)),
    (Command::Up, (PLAIN, Key::ArrowUp)),
    (Command::Down, (PLAIN, Key::ArrowDown)),
    (Command::PageUp, (PLAIN, Key::PageUp)),
    (Command::PageDown, (PLAIN, Key::PageDown)),
    (Command::First, (PLAIN, Key::Home)),
    (Command::Last, (PLAIN, Key::End)),
    (Command::PlayOrPause, (PLAIN, Key::Space)),
    (Command::Pick(0), (PLAIN, Key::Num1)),
    (Command::Pick(1), (PLAIN, Key::Num2)),
    (Command::Pick(2), (PLAIN, Key::Num3)),
    (Command::Pick(3), (PLAIN, Key::Num4)),
    (Command::Pick(4), (PLAIN, Key::Num5)),
    (Command::Place, (PLAIN, Key::Enter)),
    (Command::Place, (PLAIN, Key::Space)),
    (Command::Rotate, (PLAIN, Key::R)),
    (Command::Swap, (PLAIN, Key::S)),
    (Command::Hint, (PLAIN, Key::H)),
    (Command::Undo, (CTRL, Key::Z)),
    (Command::Redo, (CTRL.plus(Modifiers::SHIFT), Key::Z)),
    (Command::Redo, (CTRL, Key::Y)),
    (Command::Retry, (PLAIN, Key::Backspace)),
    (Command::Pause, (PLAIN, Key::P)),
];

impl Command {
    fn shortcuts(self) -> impl Iterator<Item = Shortcut> {
        TABLE.iter().filter(move |(command, _)| *command == self).map(|&(_, shortcut)| shortcut)
    }

    /// Whether holding the key repeats the command.
    fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Left | Right | Up | Down | PageUp | PageDown | First | Last | Undo | Redo)
    }

    /// The command's first shortcut, such as "Ctrl+Z", in the player's language.
    pub(super) fn key(self, ctx: &Context) -> String {
        self.keys(ctx).remove(0)
    }

    pub(super) fn keys(self, ctx: &Context) -> Vec<String> {
        let name = |(modifiers, key): Shortcut| {
            let held = ModifierNames::NAMES.format(&modifiers, ctx.os().is_mac());
            let names = held.split_terminator('+').chain([key.name()]);
            names.map(words::key_name).collect::<Vec<_>>().join("+")
        };
        self.shortcuts().map(name).collect()
    }

    /// A button's name with the key that does the same, as in "Play (Space)".
    pub(super) fn label(self, ctx: &Context, name: String) -> String {
        t!("name-with-key", name = name, key = self.key(ctx))
    }

    /// Whether the command's key went down in this frame. Key repeats do not count.
    pub(super) fn is_pressed(self, ctx: &Context) -> bool {
        given(ctx).iter().any(|given| given.command == self && !given.is_repeat)
    }

    /// Like [`is_pressed`](Self::is_pressed), but false while a dialog or a list has the keyboard.
    pub(super) fn is_pressed_on_screen(self, ctx: &Context) -> bool {
        self.is_pressed(ctx) && !is_covered(ctx)
    }

    /// Hides this frame's presses of its keys from whatever is drawn later, egui's own widgets included.
    pub(super) fn swallow(self, ctx: &Context) {
        for (modifiers, key) in self.shortcuts() {
            ctx.input_mut(|input| input.consume_key(modifiers, key));
            let shares_the_key = |command: Command| command.shortcuts().any(|(_, other)| other == key);
            ctx.plugin_or_default::<Commands>().lock().0.retain(|given| !shares_the_key(given.command));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Given {
    pub command: Command,
    pub is_shifted: bool,
    is_repeat: bool,
}

#[derive(Default)]
struct Commands(Vec<Given>);

impl egui::Plugin for Commands {
    fn debug_name(&self) -> &'static str {
        "commands"
    }
}

/// This frame's commands in order, repeats included. One key may give several.
pub(super) fn given(ctx: &Context) -> Vec<Given> {
    ctx.plugin_or_default::<Commands>().lock().0.clone()
}

/// Hides all of this frame's keys from whatever is drawn later.
pub(super) fn swallow_all(ctx: &Context) {
    ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
    ctx.plugin_or_default::<Commands>().lock().0.clear();
}

/// Takes the mouse's Back button and Alt+Left out of the frame's events, and returns whether there was either.
pub(super) fn take_back_gesture(ctx: &Context, is_alt_bound: bool) -> bool {
    let is_alt_free = !is_alt_bound && !ctx.text_edit_focused();
    let is_back = |event: &mut Event| match *event {
        Event::PointerButton { button: PointerButton::Extra1, pressed: true, .. } => true,
        Event::Key { key: Key::ArrowLeft, pressed: true, repeat: false, modifiers, .. } => {
            is_alt_free && modifiers.matches_exact(Modifiers::ALT)
        }
        _ => false,
    };
    ctx.input_mut(|input| input.events.extract_if(.., is_back).count() > 0)
}

/// Works out this frame's commands. Must run before any screen is drawn.
pub(super) fn resolve(ctx: &Context, has_back_gesture: bool) {
    // egui takes each repeat of a held Enter or Space for another click.
    let is_held_key =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space | Key::Escape, repeat: true, .. });
    ctx.input_mut(|input| input.events.retain(|event| !is_held_key(event)));

    let mut all: Vec<_> = ctx.input(|input| input.events.iter().flat_map(given_by).collect());
    let is_back = all.extract_if(.., |given| given.command == Command::Back).count() > 0 || has_back_gesture;
    if is_back && Popup::is_any_open(ctx) {
        Popup::close_all(ctx);
    } else if is_back {
        all.extend([Command::Back, Command::Cancel].map(|command| Given {
            command,
            is_shifted: false,
            is_repeat: false,
        }));
    }
    ctx.plugin_or_default::<Commands>().lock().0 = all;
}

fn given_by(event: &Event) -> Vec<Given> {
    let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else { return Vec::new() };
    let commands_of =
        |shortcut: Shortcut| Vec::from_iter(TABLE.iter().filter(|row| row.1 == shortcut).map(|row| row.0));
    let held = Modifiers { command: modifiers.command, alt: modifiers.alt, ..PLAIN };
    let mut commands = commands_of((Modifiers { shift: modifiers.shift, ..held }, key));
    if commands.is_empty() {
        commands = commands_of((held, key));
    }
    // Some layouts need Shift for the digits, so digits match by physical key as well as by name.
    if let Some(place) = physical_key.filter(|_| commands.is_empty()) {
        commands = commands_of((held, place));
        commands.retain(|command| matches!(command, Command::Pick(_)));
    }
    // A modifier that is still down from a shortcut does not stop the arrows.
    if commands.is_empty() {
        commands = commands_of((PLAIN, key));
        commands.retain(|command| command.repeats());
    }
    commands.retain(|command| !repeat || command.repeats());
    commands.into_iter().map(|command| Given { command, is_shifted: modifiers.shift, is_repeat: repeat }).collect()
}
