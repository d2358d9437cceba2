//! A question that must be answered before anything else.

use egui::{Context, Frame, Id, Key, Label, Modal, Ui};

use super::{Button, announce, shares, styled};
use crate::ui::keyboard;
use crate::ui::theme::{self, BODY, LARGE, RADIUS, Theme};

const WIDTH: f32 = 440.0;

pub(crate) struct Dialog<'a> {
    heading: &'a str,
    body: &'a str,
}

impl<'a> Dialog<'a> {
    pub(crate) fn new(heading: &'a str, body: &'a str) -> Self {
        Self { heading, body }
    }

    /// Shows the dialog and returns the index of the answer. The first has the focus; Escape gives `cancel`.
    pub(crate) fn ask(self, ctx: &Context, answers: &[&str], cancel: usize) -> Option<usize> {
        self.ask_with(ctx, answers, cancel, |_| {})
    }

    /// Like [`ask`](Self::ask), with more between the text and the answers.
    pub(crate) fn ask_with(
        self,
        ctx: &Context,
        answers: &[&str],
        cancel: usize,
        more: impl FnOnce(&mut Ui),
    ) -> Option<usize> {
        let theme = if ctx.theme() == egui::Theme::Dark { &theme::DARK } else { &theme::LIGHT };
        let frame = Frame::popup(&ctx.global_style()).corner_radius(RADIUS + 4).inner_margin(22);
        let id = Id::unique(self.heading);
        let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(self.heading));
        let shown = modal.frame(frame).backdrop_color(theme.shade).show(ctx, |ui| {
            // The key that opened the dialog must not also answer it.
            let is_open = ui.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
            if !is_open {
                [Key::Enter, Key::Space, Key::Escape].into_iter().for_each(|key| keyboard::swallow(ctx, key));
                ctx.request_repaint();
            }
            ui.set_width(WIDTH);
            ui.label(styled(self.heading, LARGE + 2.0, Theme::of(ui).text));
            announce(&ui.add(Label::new(styled(self.body, BODY, Theme::of(ui).muted)).wrap()));
            more(ui);
            ui.add_space(8.0);
            let mut answer = keyboard::pressed(ctx, Key::Escape).then_some(cancel);
            ui.horizontal(|ui| {
                for (index, label) in answers.iter().enumerate() {
                    let response =
                        Button::new(label).primary(index == 0).size(shares(WIDTH, answers.len()), 38.0).show(ui);
                    if index == 0 && !keyboard::focus_is_in(ui) {
                        response.request_focus();
                    }
                    answer = answer.or(response.clicked().then_some(index));
                }
            });
            answer
        });
        if shown.inner.is_some() {
            ctx.request_repaint();
        }
        shown.inner
    }
}
