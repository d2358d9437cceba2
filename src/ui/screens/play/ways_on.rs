//! The buttons under any result: one to press next, up to two beside it, the way back, and More for all the rest.

use egui::{Rect, Ui};

use crate::ui::look::size;
use crate::ui::widgets::{self, Button, split_across, split_down};
use crate::words::t;

const ROWS: usize = 3;
pub(super) const HEIGHT: f32 = ROWS as f32 * (size::TARGET + size::GAP) - size::GAP;

/// Each button stands with the choice that it makes.
pub(super) struct WaysOn<C> {
    pub next: (C, Button),
    /// Most useful first.
    pub others: Vec<(C, Button)>,
    /// How many of `others` are in view. The rest are under More.
    pub in_view: usize,
    pub back: (C, String),
}

impl<C> WaysOn<C> {
    /// `details` fills More's sheet under its buttons. Returns the choice that was made.
    pub(super) fn show(
        mut self,
        ui: &mut Ui,
        area: Rect,
        is_more_open: &mut bool,
        details: impl FnOnce(&mut Ui),
    ) -> Option<C> {
        let folded = self.others.split_off(self.in_view.min(self.others.len()));
        let rows = [
            vec![(Some(self.next.0), self.next.1.primary(true))],
            self.others.into_iter().map(|(choice, button)| (Some(choice), button)).collect(),
            vec![(Some(self.back.0), Button::new(self.back.1)), (None, Button::new(t!("more-of-result")))],
        ];
        let mut chosen = None;
        for (rect, row) in split_down(area, ROWS).zip(rows.into_iter().filter(|row| !row.is_empty())) {
            for (rect, (choice, button)) in split_across(rect, row.len()).zip(row) {
                if button.show_at(ui, rect) {
                    *is_more_open = choice.is_none();
                    chosen = choice;
                }
            }
        }
        if *is_more_open {
            let answer = widgets::sheet(ui, t!("more-of-result"), None, |ui| {
                chosen = show_folded(ui, folded);
                details(ui);
            });
            *is_more_open = answer.is_none() && chosen.is_none();
        }
        chosen
    }
}

fn show_folded<C>(ui: &mut Ui, buttons: Vec<(C, Button)>) -> Option<C> {
    let width = widgets::share(ui.available_width(), 2);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (choice, button) in buttons {
            if button.width(width).show(ui) {
                chosen = Some(choice);
            }
        }
    });
    chosen
}
