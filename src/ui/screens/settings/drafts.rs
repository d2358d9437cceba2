//! Typed settings. Text is a draft until the player leaves its field; a wrong draft stays, with the reason under it.

use egui::{StrokeKind, Ui};

use crate::store::Job;
use crate::store::settings::{Invalid, Setting, SettingKey};
use crate::store::textures::{self, Catalogue};
use crate::text;
use crate::ui::look::size;
use crate::ui::{Cx, Intent, widgets};
use crate::words::{self, t};

/// More than any setting may be, so that a longer text is reported as too long and not cut short.
const MAX_TYPED_CHARS: usize = 300;

struct Draft {
    key: SettingKey,
    text: String,
}

impl Draft {
    /// A blank draft changes nothing.
    fn read(&self, catalogue: &Catalogue) -> Result<Option<Setting>, Invalid> {
        let typed = self.text.trim();
        match self.key {
            _ if typed.is_empty() => Ok(None),
            SettingKey::Texture => match catalogue.resolve(typed).or_else(|| built_in_texture(typed)) {
                Some(name) => Ok(Some(Setting::Texture(name.into()))),
                None => Err(Invalid::UnknownTexture { typed: text::excerpt(typed) }),
            },
            key => key.parse(typed).map(Some),
        }
    }
}

/// The built-in texture that has this name in the player's language.
fn built_in_texture(typed: &str) -> Option<&'static str> {
    textures::BUILT_IN.into_iter().find(|name| words::texture(name).to_lowercase() == typed.to_lowercase())
}

#[derive(Default)]
pub(crate) struct Drafts {
    typed: Vec<Draft>,
    focused: Option<SettingKey>,
}

impl Drafts {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, key: SettingKey, width: f32, catalogue: &Catalogue) {
        let current = words::setting_value(&cx.settings.get(key));
        let mut text = self.draft(key).map_or(&current, |draft| &draft.text).clone();
        let response = widgets::text_field(ui, &mut text, &words::setting_label(key), &current, width, MAX_TYPED_CHARS);
        if response.changed() {
            self.discard(key);
            self.typed.push(Draft { key, text });
            // Save the draft at once, since a phone may close the game with the cursor still in the field.
            let mut typed = cx.settings.clone();
            typed.set(self.setting(key, catalogue).unwrap_or_else(|| cx.settings.get(key)));
            cx.ask(Intent::Save(Job::Settings(Box::new(typed), vec![key])));
        }
        self.focused = if response.has_focus() { Some(key) } else { self.focused.filter(|&other| other != key) };
        if matches!(key, SettingKey::Number(_)) {
            widgets::ask_for_digits(&response);
        }
        if self.error(key, catalogue).is_some() {
            ui.painter().rect_stroke(response.rect, size::RADIUS, (2.0, cx.look.theme.danger), StrokeKind::Inside);
        } else if !response.has_focus() {
            self.commit(cx, key, catalogue);
        }
    }

    /// What has been typed for a setting, if it is right.
    pub(super) fn setting(&self, key: SettingKey, catalogue: &Catalogue) -> Option<Setting> {
        self.draft(key)?.read(catalogue).ok()?
    }

    pub(super) fn error(&self, key: SettingKey, catalogue: &Catalogue) -> Option<Invalid> {
        self.draft(key)?.read(catalogue).err()
    }

    /// Applies every draft that is right, and explains each that is wrong.
    pub(crate) fn commit_all(&mut self, cx: &mut Cx<'_>, catalogue: &Catalogue) -> Vec<String> {
        let mut explanations = Vec::new();
        for key in SettingKey::all() {
            match self.error(key, catalogue) {
                Some(why) => {
                    explanations.push(t!("fact", name = words::setting_label(key), value = words::invalid(&why)))
                }
                None => self.commit(cx, key, catalogue),
            }
        }
        explanations
    }

    pub(super) fn is_being_typed(&self, key: SettingKey) -> bool {
        self.focused == Some(key)
    }

    pub(super) fn first_key(&self) -> Option<SettingKey> {
        self.typed.first().map(|draft| draft.key)
    }

    pub(super) fn discard(&mut self, key: SettingKey) {
        self.typed.retain(|draft| draft.key != key);
    }

    fn draft(&self, key: SettingKey) -> Option<&Draft> {
        self.typed.iter().find(|draft| draft.key == key)
    }

    fn commit(&mut self, cx: &mut Cx<'_>, key: SettingKey, catalogue: &Catalogue) {
        if let Some(setting) = self.setting(key, catalogue) {
            cx.change(setting);
        }
        self.discard(key);
    }
}
