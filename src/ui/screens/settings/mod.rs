//! The settings screen. There is no Save button: a change is saved as soon as it is complete and right.

pub(super) mod controls;
mod drafts;
mod keys;
mod textures;

use egui::{Rect, Ui, vec2};

use self::drafts::Drafts;
use self::keys::Rebinding;
use self::textures::Gallery;
use crate::play::{Game, Mode};
use crate::store::settings::Settings;
use crate::ui::legacy::{FIELDS, Field};
use crate::ui::theme::{LARGE, Theme};
use crate::ui::widgets::{self, Button, Dialog, card_at, cut_left, cut_top, fact, labels, note, sample, styled};
use crate::ui::{Cx, Intent};

const LABEL_WIDTH: f32 = 150.0;
const TABS: [&str; 4] = ["Game", "Look and sound", "Falling", "Keys"];
const LOOK_TAB: usize = 1;
const KEYS_TAB: usize = 3;

fn tab_of(field: &Field) -> usize {
    match (field.section, field.key) {
        ("standard", _) | (_, "player") => 0,
        ("falling", _) => 2,
        ("keys", _) => KEYS_TAB,
        _ => LOOK_TAB,
    }
}

enum Question {
    /// Leaving would drop these wrong values.
    Leave(String),
    Restore,
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    tab: usize,
    drafts: Drafts,
    gallery: Gallery,
    rebinding: Rebinding,
    question: Option<Question>,
}

impl SettingsScreen {
    /// Saves what has been typed, and explains each value that is wrong.
    pub(crate) fn commit_all(&mut self, cx: &mut Cx<'_>) -> Vec<String> {
        self.drafts.commit_all(cx)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.rebinding.listen(ui, cx);
        if !self.drafts.textures.contains(&cx.settings.texture) {
            // The screen has just opened, or a picture has been added. If it has gone missing, do not look every frame.
            self.drafts.textures = crate::ui::legacy::names(&**cx.folders);
            self.drafts
                .textures
                .extend(Some(cx.settings.texture.clone()).filter(|name| !self.drafts.textures.contains(name)));
        }
        let mut rest = Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(820.0, 600.0)));
        let mut top = cut_top(&mut rest, 40.0);
        let leave = widgets::header(ui, cut_left(&mut top, 230.0), "Settings");
        if let Some(tab) = widgets::tabs(ui, top, "Section", &TABS, self.tab) {
            self.commit_all(cx);
            self.tab = tab;
        }
        let foot = widgets::cut_bottom(&mut rest, 36.0);
        if let Some(mode) = [Some(Mode::Standard), None, Some(Mode::Falling), None][self.tab] {
            card_at(ui, widgets::cut_right(&mut rest, 200.0), "preview", |ui| preview(ui, cx, mode));
        }
        card_at(ui, rest, TABS[self.tab], |ui| self.show_tab(ui, cx));
        let mut foot = widgets::row_from_right(ui, foot);
        if Button::new("Restore defaults").show(&mut foot).clicked() {
            self.question = Some(Question::Restore);
        }
        note(&mut foot, "Changes are saved as you make them. A field left blank keeps its value.");

        if leave {
            match self.commit_all(cx) {
                wrong if wrong.is_empty() => cx.ask(Intent::Back),
                wrong => self.question = Some(Question::Leave(wrong.join("\n"))),
            }
        }
        self.ask(ui, cx);
    }

    fn show_tab(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.y = 10.0;
        if self.tab == KEYS_TAB {
            return self.rebinding.show(ui, cx);
        }
        for field in FIELDS.iter().filter(|field| tab_of(field) == self.tab) {
            controls::labelled(ui, field.label, LABEL_WIDTH, |ui| match field.key {
                "player" | "texture" => self.drafts.show(ui, cx, field, 220.0),
                "volume" => controls::volume(ui, cx),
                _ if field.is_number() => self.drafts.show(ui, cx, field, 100.0),
                _ => controls::choice(ui, cx, field),
            });
            if field.key == "player" {
                ui.separator();
            } else if field.key == "texture"
                && let Some(name) = self.gallery.show(ui, cx, &self.drafts.textures)
            {
                self.drafts.discard(field);
                cx.choose(field, &name);
            }
        }
    }

    fn ask(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let restore = "Every setting but your name goes back to how it began. Your history is not touched.";
        let answer = match &self.question {
            Some(Question::Leave(wrong)) => {
                Dialog::new("Not every change is saved", wrong).ask(ui, &["Stay and correct", "Leave anyway"], 0)
            }
            Some(Question::Restore) => Dialog::new("Restore the defaults?", restore).ask(ui, &["Cancel", "Restore"], 0),
            None => None,
        };
        match (self.question.take_if(|_| answer.is_some()), answer) {
            (Some(Question::Leave(_)), Some(0)) => self.tab = self.drafts.first_field().map_or(self.tab, tab_of),
            (Some(Question::Leave(_)), _) => cx.ask(Intent::Back),
            (Some(Question::Restore), Some(1)) => {
                FIELDS.iter().for_each(|field| self.drafts.discard(field));
                let defaults = Settings { player: cx.settings.player.clone(), ..Settings::default() };
                cx.ask(Intent::Set(Box::new(defaults), FIELDS.iter().collect()));
            }
            _ => {}
        }
    }
}

/// The board that the settings give a mode, and the player's best on it.
fn preview(ui: &mut Ui, cx: &Cx<'_>, mode: Mode) {
    let setup = cx.settings.setup(mode, 1, 0);
    ui.label(styled(crate::ui::old_words::title(mode), LARGE, Theme::of(ui).text));
    let width = ui.available_width();
    let height = if mode == Mode::Falling { 1.6 * width } else { width };
    let (area, _) = ui.allocate_exact_size(vec2(width, height), egui::Sense::hover());
    sample::paint_board(ui.painter(), cx.look, area, &Game::new(setup));
    note(ui, labels::rules(setup.rules));
    let best = cx.bests.and_then(|bests| bests.best(&cx.settings.player, setup));
    fact(ui, "Your best", &best.map_or("none yet".into(), labels::merit));
    note(ui, "Each set of rules has its own best.");
}
