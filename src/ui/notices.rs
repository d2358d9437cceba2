//! The card at the top of the window where the player is told things. It lies over the screen, so nothing moves for it.

use egui::{Align2, Area, Context, Frame, Id, Margin, Order, ScrollArea, Sense, Sides, Ui, vec2};

use super::look::{Theme, size};
use super::widgets::{self, Button, Icon};
use crate::store::Problem;
use crate::text;
use crate::words::{self, Phrase, t};

/// A settings file can hold thousands of unknown keys; standard error lists them all.
const MOST_NOTICES: usize = 50;
/// The part of the window's height that the card may take.
const MOST_HEIGHT: f32 = 0.25;
const WIDEST: f32 = 420.0;
const SUCCESS_SECONDS: f64 = 8.0;

/// What a notice is about, so that it can be cleared when its cause is fixed or its screen is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Texture,
    /// A picture or a backup that is being taken in, or could not be.
    Import,
    /// A link that could not be opened.
    Link,
    /// A duel's link that brought no next turn. It lapses as a success does, since it lies over the scores.
    KnownLink,
    /// Something that the present screen has done.
    Success,
    /// Something worth reading once. It shows only on the menu, where it hides no board.
    Advice,
    Other,
}

impl Topic {
    fn lapses(self) -> bool {
        matches!(self, Self::Success | Self::KnownLink)
    }
}

#[derive(Default)]
pub(super) struct Notices {
    shown: Vec<(Topic, Phrase)>,
    /// egui's time at which the success notice expires. `None` until it is first shown.
    success_until: Option<f64>,
    /// The problems that the player has put out of the way for now.
    dismissed: Vec<Problem>,
}

impl Notices {
    pub(super) fn add(&mut self, topic: Topic, notice: Phrase) {
        let text = notice.text();
        let is_repeat = |(about, shown): &(Topic, Phrase)| *about == topic && shown.text() == text;
        if topic.lapses() {
            // A success answers what the player has just done, so it goes first, where it is not scrolled out of sight.
            self.shown.retain(|(about, _)| !about.lapses());
            self.shown.insert(0, (topic, notice));
            self.success_until = None;
        } else if self.shown.len() < MOST_NOTICES && !self.shown.iter().any(is_repeat) {
            self.shown.push((topic, notice));
        }
    }

    pub(super) fn clear(&mut self, topic: Topic) {
        self.shown.retain(|(about, _)| *about != topic);
    }

    /// Brings back the problems that were dismissed and still stand.
    pub(super) fn remind(&mut self) {
        self.dismissed.clear();
    }

    pub(super) fn show(&mut self, ctx: &Context, problems: &[Problem]) {
        self.let_the_success_lapse(ctx);
        self.dismissed.retain(|dismissed| problems.contains(dismissed));
        let standing: Vec<_> = problems.iter().filter(|problem| !self.dismissed.contains(problem)).collect();
        if self.shown.is_empty() && standing.is_empty() {
            return;
        }
        let window = ctx.content_rect().size();
        let margin = size::window_margin(window);
        // Back and Pause are in the corner, and stay within reach.
        let width = WIDEST.min(window.x - 2.0 * margin - size::TARGET - size::GAP);
        let beside_the_corner = (margin + size::TARGET + size::GAP - (window.x - width) / 2.0).max(0.0);
        let area = Area::new(Id::unique("notices")).order(Order::Middle).sense(Sense::CLICK).fade_in(false);
        let shown = area.anchor(Align2::CENTER_TOP, vec2(beside_the_corner, margin)).show(ctx, |ui| {
            let theme = Theme::of(ui);
            ui.set_width(width);
            let padding = Margin { left: size::PAD as i8, ..Margin::same(size::TIGHT as i8) };
            let frame = Frame::popup(ui.style())
                .fill(theme.card)
                .stroke((1.5, theme.accent))
                .corner_radius(size::CARD_RADIUS)
                .inner_margin(padding);
            let list = |ui: &mut Ui| self.show_list(ui, &standing, (window.y * MOST_HEIGHT).max(size::TARGET));
            let dismiss = |ui: &mut Ui| Button::icon_only(Icon::Cross, t!("dismiss")).show(ui);
            frame.show(ui, |ui| Sides::new().shrink_left().show(ui, list, dismiss).1).inner
        });
        if shown.inner || shown.response.clicked() {
            self.shown.clear();
            self.dismissed = problems.to_vec();
            ctx.request_repaint();
        }
    }

    fn let_the_success_lapse(&mut self, ctx: &Context) {
        if self.shown.first().is_some_and(|(topic, _)| topic.lapses()) {
            match *self.success_until.get_or_insert(ctx.time() + SUCCESS_SECONDS) - ctx.time() {
                left if left > 0.0 => ctx.request_repaint_after_secs(left as f32 + 0.05),
                _ => _ = self.shown.remove(0),
            }
        }
    }

    fn show_list(&self, ui: &mut Ui, problems: &[&Problem], most_height: f32) {
        let theme = Theme::of(ui);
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
            ui.add_space(size::GAP);
        };
        let area = ScrollArea::vertical().min_scrolled_height(most_height).max_height(most_height);
        ui.vertical(|ui| area.auto_shrink([false, true]).show(ui, list));
    }
}
