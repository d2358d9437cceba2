//! A question that must be answered before anything else.

use egui::{Context, Frame, Id, Label, Modal, ScrollArea, Ui};

use super::{Button, announce, heading, share, styled};
use crate::ui::Command;
use crate::ui::input;
use crate::ui::look::{Theme, size};
use crate::words::t;

const WIDEST: f32 = 460.0;
/// Answers that would be narrower than this in a row are put one above the other.
const NARROWEST_ANSWER: f32 = 110.0;
const LOWEST_FOR_A_COLUMN: f32 = 480.0;
/// The part of the window's height that the text may take before it scrolls.
const MOST_TEXT_HEIGHT: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Confirmation {
    Cancelled,
    Confirmed,
}

pub(crate) struct Dialog<A> {
    heading: String,
    body: String,
    /// The first answer is the harmless one, which Escape gives.
    answers: Vec<(A, String)>,
    focused: usize,
    /// The answers are too long to stand in a row.
    is_column: bool,
}

impl Dialog<Confirmation> {
    pub(crate) fn confirm(heading: String, body: String, yes: String) -> Self {
        Self::new(heading, body, Confirmation::Cancelled, t!("cancel")).or(Confirmation::Confirmed, yes)
    }
}

impl<A: Copy> Dialog<A> {
    /// The `harmless` answer has the focus, and is the one that Escape gives.
    pub(crate) fn new(heading: String, body: String, harmless: A, label: String) -> Self {
        Self { heading, body, answers: vec![(harmless, label)], focused: 0, is_column: false }
    }

    pub(crate) fn or(mut self, answer: A, label: String) -> Self {
        self.answers.push((answer, label));
        self
    }

    /// Adds an answer that takes the focus. Like the first answer, it must be harmless.
    pub(crate) fn or_by_default(self, answer: A, label: String) -> Self {
        Self { focused: self.answers.len(), ..self }.or(answer, label)
    }

    pub(crate) fn in_a_column(self) -> Self {
        Self { is_column: true, ..self }
    }

    /// Shows the dialog for this frame, and returns the answer if one was given.
    pub(crate) fn ask(self, ctx: &Context) -> Option<A> {
        self.ask_with(ctx, |_| {})
    }

    /// Like [`ask`](Self::ask), with `more` between the text and the answers.
    pub(crate) fn ask_with(self, ctx: &Context, more: impl FnOnce(&mut Ui)) -> Option<A> {
        let theme = Theme::of(ctx);
        let window = ctx.content_rect().size();
        let frame = Frame::popup(&ctx.global_style()).corner_radius(size::CARD_RADIUS).inner_margin(size::MARGIN);
        let id = Id::unique(&self.heading);
        let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(&self.heading));
        let shown = modal.frame(frame).backdrop_color(theme.shade).show(ctx, |ui| {
            input::ignore_opening_key(ui);
            ui.set_width(WIDEST.min(window.x - 4.0 * size::MARGIN));
            heading(ui, &self.heading);
            let most = window.y * MOST_TEXT_HEIGHT;
            ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
                announce(&ui.add(Label::new(styled(&self.body, size::regular(size::BODY), theme.muted)).wrap()));
            });
            more(ui);
            ui.add_space(size::TIGHT);
            let pressed = self.show_answers(ui);
            pressed.or(Command::Cancel.is_pressed(ctx).then_some(self.answers[0].0))
        });
        if shown.inner.is_some() {
            ctx.request_repaint();
        }
        shown.inner
    }

    fn show_answers(&self, ui: &mut Ui) -> Option<A> {
        let in_a_row = share(ui.available_width(), self.answers.len());
        let is_row = in_a_row >= NARROWEST_ANSWER && !self.is_column;
        // A phone on its side has no height for one long column, so it gets two columns.
        let columns = match is_row {
            true => self.answers.len(),
            false => 1 + usize::from(ui.content_rect().height() < LOWEST_FOR_A_COLUMN),
        };
        let width = share(ui.available_width(), columns);
        let add_buttons = |ui: &mut Ui| {
            let mut pressed = None;
            let mut answers: Vec<_> = self.answers.iter().enumerate().collect();
            // The way out comes first in a row, and last in a column.
            answers.rotate_left(usize::from(!is_row));
            for (index, (answer, label)) in answers {
                let response = Button::new(label.clone()).primary(index == self.focused).width(width).respond(ui);
                if index == self.focused && !input::focus_is_in(ui) {
                    response.request_focus();
                }
                if response.clicked() {
                    pressed = Some(*answer);
                }
            }
            pressed
        };
        ui.horizontal_wrapped(add_buttons).inner
    }
}
