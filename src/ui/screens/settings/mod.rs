//! The settings screen. There is no Save button: a change is saved as soon as it is complete and right.

pub(super) mod controls;
mod drafts;
pub(super) mod form;
mod gallery;
mod rebinding;
mod tryout;

use egui::{Rect, Ui, vec2};

pub(super) use self::drafts::Drafts;
use self::gallery::Gallery;
use self::rebinding::Rebinding;
use self::tryout::{Room, Tryout};
use crate::play::bindings::Control;
use crate::play::{Game, Mode, Setup};
use crate::store::settings::{Number, Setting, SettingKey, Settings, Switch};
use crate::ui::look::size;
use crate::ui::pointers::{self, Device};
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
/// What players change most comes first.
const GENERAL: [SettingKey; 10] = [
    SettingKey::Texture,
    SettingKey::Lighting,
    SettingKey::Number(Number::Volume),
    SettingKey::Switch(Switch::Muted),
    SettingKey::Switch(Switch::Vibration),
    SettingKey::Player,
    SettingKey::Language,
    SettingKey::Number(Number::TextSize),
    SettingKey::Colours,
    SettingKey::ReducedMotion,
];
const FALLING_AIDS: [SettingKey; 3] =
    [SettingKey::Switch(Switch::Ghost), SettingKey::Switch(Switch::Countdown), SettingKey::Switch(Switch::Figures)];
const FALLING_HANDLING: [SettingKey; 3] = [
    SettingKey::Number(Number::RepeatDelay),
    SettingKey::Number(Number::RepeatRate),
    SettingKey::Number(Number::SoftDrop),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    General,
    Standard,
    Falling,
    Keys,
}

impl Tab {
    const ALL: [Self; 4] = [Self::General, Self::Standard, Self::Falling, Self::Keys];

    fn is_about_falling(self) -> bool {
        matches!(self, Self::Falling | Self::Keys)
    }

    fn name(self) -> String {
        match self {
            Self::General => t!("tab-general"),
            Self::Standard => words::mode(Mode::Standard),
            Self::Falling => words::mode(Mode::Falling),
            Self::Keys => t!("tab-keys"),
        }
    }

    fn keys(self) -> Vec<SettingKey> {
        match self {
            Self::General => GENERAL.into(),
            Self::Standard => form::STANDARD_RULES.into(),
            Self::Falling => [&FALLING_AIDS[..], &form::FALLING_RULES, &FALLING_HANDLING].concat(),
            Self::Keys => Control::ALL.map(SettingKey::Binding).into(),
        }
    }

    fn of(key: SettingKey) -> Self {
        Self::ALL.into_iter().find(|tab| tab.keys().contains(&key)).unwrap_or_default()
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
        // A key press on a phone with a keyboard brings the tab back.
        let has_keys = self.tab == Tab::Keys || !cx.host.is_made_for_fingers || pointers::device(ui) != Device::Finger;
        let tabs =
            Tab::ALL.into_iter().filter(|&tab| has_keys || tab != Tab::Keys).map(|tab| (tab, tab.name())).collect();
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
        match self.tab {
            Tab::General => self.gallery.show_skins(ui, cx),
            Tab::Keys => _ = note(ui, t!("keys-explained")),
            Tab::Standard | Tab::Falling => {}
        }
        for key in self.tab.keys() {
            match key {
                SettingKey::Switch(Switch::Vibration) if !cx.host.handset.can_vibrate() => {}
                SettingKey::Binding(control) => {
                    form::labelled(ui, key, |ui| self.rebinding.show(ui, cx, control));
                    form::show_error(ui, self.rebinding.error(key));
                }
                _ => form::show_row(ui, cx, &mut self.drafts, key, self.gallery.catalogue()),
            }
        }
        match self.tab {
            Tab::General => {
                if cx.host.can_fill_screen && Button::new(t!("full-screen")).icon(Icon::FullScreen).show(ui) {
                    cx.ask(Intent::ToggleFullscreen);
                }
                // They come last, because there may be any number of them.
                self.gallery.show_pictures(ui, cx);
            }
            Tab::Standard | Tab::Falling => _ = note(ui, t!("saved-as-you-go")),
            Tab::Keys => {}
        }
    }

    /// A game under the settings of this tab, and the player's best under them.
    fn show_preview(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let setup = match self.tab {
            Tab::Standard => cx.rules_of(Mode::Standard),
            Tab::General => cx.rules_of(Mode::Ten),
            Tab::Falling | Tab::Keys => cx.rules_of(Mode::Falling),
        };
        let width = ui.available_width();
        if self.tab.is_about_falling() {
            let (_, area) = ui.allocate_space(vec2(width, TRYOUT_HEIGHT));
            self.tryout.get_or_insert_with(|| Tryout::new(cx)).show(ui, cx, area, Room::BesideTheSettings);
            note(ui, t!("tryout-explained"));
        } else {
            self.preview.take_if(|(shown, _)| *shown != setup);
            let (_, game) = self.preview.get_or_insert_with(|| (setup.clone(), sample::of_setup(&setup)));
            let (_, area) = ui.allocate_space(vec2(width, width));
            sample::paint(ui.painter(), cx.look, area, game);
        }
        if self.tab != Tab::General {
            widgets::heading(ui, words::title(&setup));
            note(ui, words::rules_in_full(&setup));
            fact(ui, &t!("your-best"), &cx.best(&setup).map_or_else(|| t!("none-yet"), words::merit));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_is_on_one_tab() {
        for key in SettingKey::all() {
            assert_eq!(Tab::ALL.iter().filter(|tab| tab.keys().contains(&key)).count(), 1, "{key:?}");
        }
    }
}
