//! Closing the window: it stays open, and says why, if something would be lost.

use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::widgets::Dialog;
use crate::store::Saver;
use crate::words::{self, t};

/// How long closing waits for the disk before it warns.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);
/// While a save is stuck, the saver is polled every `ASK_AGAIN` and given `MOMENT` to answer.
const ASK_AGAIN: Duration = Duration::from_secs(1);
const MOMENT: Duration = Duration::from_millis(10);

#[derive(Default)]
pub(super) enum Closing {
    #[default]
    No,
    PutOff {
        wrong_settings: Vec<String>,
        disk_is_silent: bool,
    },
    Confirmed,
}

#[derive(Clone, Copy)]
enum CloseAnswer {
    Stay,
    Quit,
}

impl Closing {
    pub(super) fn is_requested(&self, ctx: &Context) -> bool {
        ctx.input(|input| input.viewport().close_requested()) && !matches!(self, Self::Confirmed)
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self, Self::PutOff { .. })
    }

    pub(super) fn save_or_put_off(&mut self, ctx: &Context, saver: &dyn Saver, wrong_settings: Vec<String>) {
        let disk_is_silent = !saver.flush(PATIENCE);
        if disk_is_silent || !wrong_settings.is_empty() || !saver.status().problems.is_empty() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            *self = Self::PutOff { wrong_settings, disk_is_silent };
        }
    }

    /// The question lists what is unsaved now, and goes away once nothing is.
    pub(super) fn ask(&mut self, ctx: &Context, saver: &dyn Saver) {
        let Self::PutOff { wrong_settings, disk_is_silent } = self else { return };
        let mut losses = wrong_settings.clone();
        losses.extend(saver.status().problems.iter().map(words::problem));
        *disk_is_silent = *disk_is_silent && !saver.flush(MOMENT);
        if *disk_is_silent {
            losses.push(t!("disk-silent"));
            ctx.request_repaint_after(ASK_AGAIN);
        }
        if losses.is_empty() {
            *self = Self::No;
            return ctx.request_repaint();
        }
        let dialog = Dialog::new(t!("not-everything-saved"), losses.join("\n"), CloseAnswer::Stay, t!("stay"));
        match dialog.or(CloseAnswer::Quit, t!("quit-anyway")).ask(ctx) {
            Some(CloseAnswer::Stay) => *self = Self::No,
            Some(CloseAnswer::Quit) => {
                *self = Self::Confirmed;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
    }
}
