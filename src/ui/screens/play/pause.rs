//! What stands in place of the board while a match is paused.

use egui::{Rect, Ui, vec2};

use crate::play::Match;
use crate::ui::legacy::Field;
use crate::ui::screens::settings::controls;
use crate::ui::theme::{GAP, LARGE, Theme};
use crate::ui::widgets::{self, Button, Icon, card_at, cut_left, fact, labels, note, styled};
use crate::ui::{Cx, keyboard};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Resume,
    Restart,
    Finish,
    Menu,
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, area: Rect, played: &Match) -> Option<Choice> {
    let mut rest = Rect::from_center_size(area.center(), area.size().min(vec2(720.0, 410.0)));
    let mut choice = None;
    card_at(ui, cut_left(&mut rest, 270.0), "choices", |ui| {
        widgets::announce(&widgets::title(ui, "Paused"));
        note(ui, "The clock is stopped. You can close the window: the match will be here when you come back.");
        ui.add_space(GAP);
        let resume = Button::new("Resume").icon(Icon::Play).primary(true).size(ui.available_width(), 76.0).show(ui);
        keyboard::focus_by_default(&resume);
        choice = resume.clicked().then_some(Choice::Resume);
        for (label, option) in [("Finish match", Choice::Finish), ("Restart", Choice::Restart), ("Menu", Choice::Menu)]
        {
            if Button::new(label).size(ui.available_width(), 58.0).show(ui).clicked() {
                choice = Some(option);
            }
        }
    });
    card_at(ui, rest, "controls", |ui| {
        ui.label(styled("Controls", LARGE, Theme::of(ui).text));
        labels::controls(played.game(), &cx.settings.bindings).iter().for_each(|(name, keys)| fact(ui, name, keys));
        fact(ui, "Mute, full screen", "M, F11");
        ui.separator();
        controls::labelled(ui, "Volume", 70.0, |ui| controls::volume(ui, cx));
        controls::labelled(ui, "Theme", 70.0, |ui| controls::choice(ui, cx, Field::at("theme")));
    });
    choice
}
