//! The strip at the foot of the window where the player is told things. It takes room, so it never hides the game.

use egui::{Frame, Label, Margin, Panel, ScrollArea, Ui};

use super::theme::{SMALL, Theme};
use super::widgets::{Button, Icon, announce, icon, styled};
use crate::text;

#[derive(Default)]
pub(super) struct Notices {
    kept: Vec<String>,
    /// The latest success on this screen.
    pub done: Option<String>,
}

impl Notices {
    pub(super) fn add(&mut self, notice: String) {
        // A settings file can hold thousands of unknown keys; standard error lists them all.
        if !self.kept.contains(&notice) && self.kept.len() < 50 {
            self.kept.push(notice);
        }
    }

    /// Shows the notices, and `problems`, which stay until they are solved.
    pub(super) fn show(&mut self, ui: &mut Ui, problems: &[String]) {
        let has_notices = !self.kept.is_empty() || self.done.is_some();
        if !has_notices && problems.is_empty() {
            return;
        }
        let theme = Theme::of(ui);
        let frame = Frame::new().fill(theme.card).inner_margin(Margin::symmetric(16, 8));
        Panel::bottom("notices").resizable(false).frame(frame).show(ui, |ui| {
            let problems = problems.iter().map(|problem| (format!("{problem} The game keeps trying."), theme.danger));
            let notices = self.kept.iter().chain(&self.done).map(|notice| (notice.clone(), theme.text));
            let lines: Vec<_> = problems.chain(notices).collect();
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 100.0);
                    ui.spacing_mut().item_spacing.y = 3.0;
                    ui.add_space(if lines.len() == 1 { 5.0 } else { 0.0 });
                    ScrollArea::vertical().min_scrolled_height(72.0).max_height(72.0).auto_shrink([false, true]).show(
                        ui,
                        |ui| {
                            for (line, colour) in lines {
                                ui.horizontal_top(|ui| {
                                    icon(ui, Icon::Notice, 16.0, colour);
                                    announce(&ui.add(Label::new(styled(text::printable(&line), SMALL, colour)).wrap()));
                                });
                            }
                        },
                    );
                });
                if has_notices && Button::new("Dismiss").size(90.0, 28.0).show(ui).clicked() {
                    *self = Self::default();
                }
            });
        });
    }
}
