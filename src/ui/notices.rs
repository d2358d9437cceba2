//! The strip at the foot of the window where the player is told things. It takes room, so it never hides the game.

use egui::{Frame, Margin, Panel, ScrollArea, Sides, Ui};

use super::look::{Theme, size};
use super::widgets::{self, Button, Icon};
use crate::store::Problem;
use crate::text;
use crate::words::{self, Phrase, t};

/// A settings file can hold thousands of unknown keys; standard error lists them all.
const MOST_NOTICES: usize = 50;
/// The part of the window's height that the strip may take.
const MOST_HEIGHT: f32 = 0.14;

/// What a notice is about. It goes when that is put right, or left behind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Texture,
    /// A picture or a backup that is being taken in, or could not be.
    Import,
    /// Something that the present screen has done.
    Success,
    /// Something worth reading once. It shows only on the menu, where it takes no room from a board.
    Advice,
    Other,
}

#[derive(Default)]
pub(super) struct Notices {
    shown: Vec<(Topic, Phrase)>,
}

impl Notices {
    pub(super) fn add(&mut self, topic: Topic, notice: Phrase) {
        let text = notice.text();
        let is_repeat = |(about, shown): &(Topic, Phrase)| *about == topic && shown.text() == text;
        if self.shown.len() < MOST_NOTICES && !self.shown.iter().any(is_repeat) {
            // A success answers what the player has just done, so it must not be scrolled out of sight.
            let place = if topic == Topic::Success { 0 } else { self.shown.len() };
            self.shown.insert(place, (topic, notice));
        }
    }

    pub(super) fn clear(&mut self, topic: Topic) {
        self.shown.retain(|(about, _)| *about != topic);
    }

    /// Shows the notices, and `problems`, which stay until they are solved.
    pub(super) fn show(&mut self, ui: &mut Ui, problems: &[Problem]) {
        if self.shown.is_empty() && problems.is_empty() {
            return;
        }
        let theme = Theme::of(ui);
        let height = (ui.max_rect().height() * MOST_HEIGHT).max(size::TARGET);
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = size::TIGHT;
            // The first line then stands level with the button.
            ui.add_space(size::PAD);
            for problem in problems {
                widgets::remark(ui, Icon::Notice, text::printable(&words::problem(problem)), theme.danger);
            }
            for (topic, notice) in &self.shown {
                let icon = if *topic == Topic::Success { Icon::Check } else { Icon::Notice };
                widgets::remark(ui, icon, text::printable(&notice.text()), theme.text);
            }
        };
        let scrolling_list = |ui: &mut Ui| {
            let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            ui.vertical(|ui| area.auto_shrink([false, true]).show(ui, list));
        };
        let dismiss = |ui: &mut Ui| !self.shown.is_empty() && Button::icon_only(Icon::Cross, t!("dismiss")).show(ui);

        let frame = Frame::new().fill(theme.card).inner_margin(Margin::symmetric(size::PAD as i8, size::TIGHT as i8));
        let panel = Panel::bottom("notices").resizable(false).frame(frame);
        let (_, dismissed) = panel.show(ui, |ui| Sides::new().shrink_left().show(ui, scrolling_list, dismiss)).inner;
        if dismissed {
            self.shown.clear();
        }
    }
}
