//! The settings screen. There is no Save button: a change is saved as soon as it is complete and right.

pub(super) mod controls;
mod drafts;
mod gallery;
mod rebinding;
mod tryout;

use egui::{Align, Layout, Rect, Ui, vec2};

use self::drafts::Drafts;
use self::gallery::Gallery;
use self::rebinding::Rebinding;
use self::tryout::{Room, Tryout};
use crate::play::{Game, Mode, Setup};
use crate::store::settings::{Number, Setting, SettingKey, Settings, Switch};
use crate::ui::look::size;
use crate::ui::widgets::{
    self, Button, Confirmation, Dialog, Icon, centred, cut_bottom, cut_right, cut_top, fact, note, sample,
};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const LARGEST: egui::Vec2 = vec2(940.0, f32::INFINITY);
/// A screen at least this wide has a preview beside the settings.
const WITH_PREVIEW: f32 = 780.0;
const PREVIEW_WIDTH: f32 = 250.0;
/// On the Falling and Keys tabs the preview is a playable field, which needs this much height as well.
const WITH_TRYOUT: f32 = 440.0;
const TRYOUT_HEIGHT: f32 = 370.0;
/// A card at least this wide has each label beside its control, not above it.
const WITH_SIDE_LABELS: f32 = 480.0;
const LABEL_WIDTH: f32 = 180.0;
const NUMBER_WIDTH: f32 = 84.0;
const NAME_WIDTH: f32 = 320.0;
/// From here on, the first tab holds the rules of `standard`.
const FIRST_RULE: SettingKey = SettingKey::Number(Number::Duration);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Game,
    Look,
    Falling,
    Keys,
}

impl Tab {
    fn is_about_falling(self) -> bool {
        matches!(self, Self::Falling | Self::Keys)
    }

    fn of(key: SettingKey) -> Self {
        use Number::*;
        match key {
            SettingKey::Player
            | SettingKey::Language
            | SettingKey::Switch(Switch::Muted)
            | SettingKey::Number(Volume)
            | SettingKey::Shapes
            | SettingKey::Number(Duration | LinePoints | CellPoints | RotateCost | SwapCost | TraySize | BoardSize) => {
                Self::Game
            }
            SettingKey::Texture
            | SettingKey::Lighting
            | SettingKey::Colours
            | SettingKey::ReducedMotion
            | SettingKey::Number(TextSize) => Self::Look,
            SettingKey::Goal
            | SettingKey::Number(StartLevel | FieldWidth | FieldHeight | RepeatDelay | RepeatRate | SoftDrop)
            | SettingKey::Switch(Switch::Ghost | Switch::Countdown) => Self::Falling,
            SettingKey::Binding(_) => Self::Keys,
        }
    }
}

enum SettingsQuestion {
    /// Leaving would drop the wrong values that these sentences explain.
    Leave(Vec<String>),
    Restore,
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    tab: Tab,
    drafts: Drafts,
    gallery: Gallery,
    rebinding: Rebinding,
    question: Option<SettingsQuestion>,
    /// The game in the preview, and what it was made from.
    preview: Option<(Setup, Game)>,
    tryout: Option<Tryout>,
    /// The tryout field fills the screen.
    is_trying: bool,
}

impl SettingsScreen {
    /// Saves what has been typed, and explains each value that is wrong.
    pub(crate) fn commit_all(&mut self, cx: &mut Cx<'_>) -> Vec<String> {
        self.drafts.commit_all(cx, self.gallery.catalogue())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.rebinding.listen(ui, cx);
        let mut rest = centred(ui.max_rect(), LARGEST);
        if self.is_trying {
            return self.show_tryout_alone(ui, cx, rest);
        }
        if let Some(tryout) = &self.tryout {
            tryout.take_escape(ui);
        }
        let leave = widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("settings"), |ui| {
            if Button::new(t!("defaults")).name(t!("restore-defaults")).show(ui) {
                self.question = Some(SettingsQuestion::Restore);
            }
        });
        let tabs = vec![
            (Tab::Game, t!("tab-game")),
            (Tab::Look, t!("tab-look")),
            (Tab::Falling, words::mode(Mode::Falling)),
            (Tab::Keys, t!("tab-keys")),
        ];
        let row = cut_top(&mut rest, size::TARGET);
        if let Some(tab) = widgets::region(ui, row, |ui| widgets::choices(ui, &t!("section"), tabs, &self.tab)) {
            self.commit_all(cx);
            self.tab = tab;
            self.tryout = None;
        }
        let is_too_low = self.tab.is_about_falling() && rest.height() < WITH_TRYOUT;
        if rest.width() >= WITH_PREVIEW && !is_too_low {
            let side = cut_right(&mut rest, PREVIEW_WIDTH);
            widgets::scrolling(ui, side, "preview", |ui| widgets::card(ui, |ui| self.show_preview(ui, cx)));
        } else if self.tab.is_about_falling() {
            self.tryout = None;
            if Button::new(t!("try-it")).icon(Icon::Play).show_at(ui, cut_bottom(&mut rest, size::TARGET)) {
                self.commit_all(cx);
                self.is_trying = true;
            }
        }
        widgets::scrolling(ui, rest, &format!("{:?}", self.tab), |ui| widgets::card(ui, |ui| self.show_tab(ui, cx)));

        if leave {
            match self.commit_all(cx) {
                wrong if wrong.is_empty() => cx.ask(Intent::Back),
                wrong => self.question = Some(SettingsQuestion::Leave(wrong)),
            }
        }
        self.ask(ui, cx);
    }

    fn show_tryout_alone(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut area: Rect) {
        let ui = &mut widgets::own_ids(ui, "tryout alone");
        let leave = widgets::header(ui, cut_top(&mut area, size::TARGET), t!("try-it"), |_| {});
        self.tryout.get_or_insert_with(|| Tryout::new(cx)).show(ui, cx, area, Room::Alone);
        if leave {
            self.is_trying = false;
            ui.request_repaint();
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.tab == Tab::Keys {
            note(ui, t!("keys-explained"));
        }
        // The textures come last, because there may be any number of them.
        let tab = self.tab;
        let (texture, others): (Vec<_>, Vec<_>) =
            SettingKey::all().filter(|&key| Tab::of(key) == tab).partition(|&key| key == SettingKey::Texture);
        for key in others.into_iter().chain(texture) {
            if key == FIRST_RULE {
                ui.separator();
                widgets::heading(ui, t!("standard-rules"));
            }
            labelled(ui, key, |ui| self.show_control(ui, cx, key));
            let error = self.drafts.error(key, self.gallery.catalogue()).or(self.rebinding.error(key));
            if let Some(error) = error {
                widgets::remark(ui, Icon::Notice, words::invalid(&error), cx.look.theme.danger);
            }
        }
        if self.tab == Tab::Look {
            self.gallery.show(ui, cx);
        } else if self.tab != Tab::Keys {
            note(ui, t!("saved-as-you-go"));
        }
    }

    fn show_control(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, key: SettingKey) {
        let catalogue = self.gallery.catalogue();
        match key {
            SettingKey::Player | SettingKey::Texture => {
                self.drafts.show(ui, cx, key, ui.available_width().min(NAME_WIDTH), catalogue);
            }
            SettingKey::Number(number) => {
                let current = match self.drafts.setting(key, catalogue) {
                    Some(Setting::Number(_, typed)) => typed,
                    _ => cx.settings.number(number),
                };
                controls::stepper(ui, cx, number, current, |ui, cx| {
                    self.drafts.show(ui, cx, key, NUMBER_WIDTH, catalogue)
                });
                controls::presets(ui, cx, number);
            }
            SettingKey::Language => controls::list(ui, cx, key, ui.available_width().min(NAME_WIDTH)),
            SettingKey::Binding(command) => self.rebinding.show(ui, cx, command),
            _ => controls::choice(ui, cx, key),
        }
        // A value chosen with a button wins over one that was half typed.
        if cx.intents.iter().any(|intent| matches!(intent, Intent::Change(setting) if setting.key() == key)) {
            self.drafts.discard(key);
        }
    }

    /// A game under the settings of this tab, and the player's best under them.
    fn show_preview(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let setup = match self.tab {
            Tab::Game => cx.rules_of(Mode::Standard),
            Tab::Look => cx.rules_of(Mode::Ten),
            Tab::Falling | Tab::Keys => cx.rules_of(Mode::Falling),
        };
        let width = ui.available_width();
        if self.tab.is_about_falling() {
            let (_, area) = ui.allocate_space(vec2(width, TRYOUT_HEIGHT));
            self.tryout.get_or_insert_with(|| Tryout::new(cx)).show(ui, cx, area, Room::BesideTheSettings);
            note(ui, t!("tryout-explained"));
        } else {
            self.preview.take_if(|(shown, _)| *shown != setup);
            let (_, game) = self.preview.get_or_insert_with(|| (setup, sample::of_setup(setup)));
            let (_, area) = ui.allocate_space(vec2(width, width));
            sample::paint(ui.painter(), cx.look, area, game);
        }
        if self.tab != Tab::Look {
            widgets::heading(ui, words::title(setup));
            note(ui, words::rules_in_full(setup));
            fact(ui, &t!("your-best"), &cx.best(setup).map_or_else(|| t!("none-yet"), words::merit));
            note(ui, t!("bests-by-rules"));
        }
    }

    fn ask(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let dialog = match &self.question {
            None => return,
            Some(SettingsQuestion::Leave(wrong)) => Dialog::new(
                t!("not-every-change-saved"),
                wrong.join("\n"),
                Confirmation::Cancelled,
                t!("stay-and-correct"),
            )
            .or(Confirmation::Confirmed, t!("leave-anyway")),
            Some(SettingsQuestion::Restore) => {
                Dialog::confirm(t!("restore-question"), t!("restore-text"), t!("restore"))
            }
        };
        let Some(answer) = dialog.ask(ui) else { return };
        match (self.question.take(), answer) {
            (Some(SettingsQuestion::Leave(_)), Confirmation::Cancelled) => {
                self.tab = self.drafts.first_key().map_or(self.tab, Tab::of)
            }
            (Some(SettingsQuestion::Leave(_)), Confirmation::Confirmed) => cx.ask(Intent::Back),
            (Some(SettingsQuestion::Restore), Confirmation::Confirmed) => self.restore_defaults(cx),
            _ => {}
        }
    }

    fn restore_defaults(&mut self, cx: &mut Cx<'_>) {
        self.drafts = Drafts::default();
        let defaults = Settings::default();
        for setting in SettingKey::all().map(|key| defaults.get(key)) {
            if !matches!(setting, Setting::Player(_) | Setting::Language(_)) {
                cx.change(setting);
            }
        }
    }
}

/// A setting's name and its range, beside its control or above it.
fn labelled(ui: &mut Ui, key: SettingKey, control: impl FnOnce(&mut Ui)) {
    let is_typed = matches!(key, SettingKey::Player | SettingKey::Number(_) | SettingKey::Switch(_));
    let help = words::setting_comment(key).filter(|_| is_typed);
    let has_help = help.is_some();
    let label = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(words::setting_label(key));
        if let Some(help) = help {
            note(ui, help);
        }
    };
    if ui.available_width() < WITH_SIDE_LABELS {
        ui.add_space(size::TIGHT);
        ui.scope(label);
        return control(ui);
    }
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, size::TARGET), Layout::top_down(Align::Min), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            if !has_help {
                ui.add_space(size::GAP + size::TIGHT / 2.0);
            }
            label(ui);
        });
        ui.vertical(control);
    });
}
