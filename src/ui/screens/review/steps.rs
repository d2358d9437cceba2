//! The row of buttons that steps through a review.

use egui::{Rect, Ui};

use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Icon, cut_left};
use crate::words::t;

pub(super) struct Steps<'a> {
    pub shown: usize,
    pub count: usize,
    pub mistakes: &'a [usize],
}

impl Steps<'_> {
    /// `show_middle` fills the place between the buttons. Returns the entry that the player asked for.
    pub(super) fn show(&self, ui: &mut Ui, mut row: Rect, show_middle: impl FnOnce(&mut Ui, Rect)) -> Option<usize> {
        let Self { shown, count, mistakes } = *self;
        // The one button with a word gets a share and a half.
        let width = (widgets::share(row.width(), 5) * 5.0 / 5.5).floor().max(size::TARGET);
        let backwards = [
            (Icon::MistakeBack, t!("previous-mistake"), mistakes.iter().copied().rfind(|&index| index < shown)),
            (Icon::Back, t!("previous-move"), shown.checked_sub(1)),
        ];
        let forwards = [
            (Icon::Forward, t!("next-move"), Some(shown + 1).filter(|&next| next < count)),
            (Icon::MistakeForward, t!("next-mistake"), mistakes.iter().copied().find(|&index| index > shown)),
        ];
        let step = |ui: &mut Ui, rect: Rect, (icon, name, target): (Icon, String, Option<usize>)| {
            let is_pressed = Button::icon_only(icon, name).enabled(target.is_some()).show_at(ui, rect);
            target.filter(|_| is_pressed)
        };

        let mut wanted = None;
        for button in backwards {
            wanted = step(ui, cut_left(&mut row, width), button).or(wanted);
        }
        let middle_width = row.width() - 2.0 * (width + size::GAP);
        show_middle(ui, cut_left(&mut row, middle_width));
        for button in forwards {
            wanted = step(ui, cut_left(&mut row, width), button).or(wanted);
        }
        wanted
    }
}
