//! What other threads, and a page's listeners, have to tell the window. The app takes it in before each frame.

use egui::{Context, Key};

#[derive(Default)]
pub(crate) struct Inbox {
    /// Whether the system asks for less motion, if it has just said.
    pub reduced_motion: Option<bool>,
    /// For each place on the keyboard, what it types with no modifier.
    pub keyboard_layout: Vec<(Key, char)>,
    pub(super) has_task_failed: bool,
}

impl egui::Plugin for Inbox {
    fn debug_name(&self) -> &'static str {
        "inbox"
    }
}

impl Inbox {
    pub(crate) fn post(ctx: &Context, write: impl FnOnce(&mut Self)) {
        write(&mut ctx.plugin_or_default::<Self>().lock());
        ctx.request_repaint();
    }

    pub(super) fn take(ctx: &Context) -> Self {
        std::mem::take(&mut ctx.plugin_or_default::<Self>().lock())
    }
}
