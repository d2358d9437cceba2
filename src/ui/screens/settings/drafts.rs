//! Typed settings. Text is a draft until the player leaves its field; a wrong draft stays, with the reason beside it.

use egui::{Label, Ui};

use crate::store::settings::Settings;
use crate::ui::Cx;
use crate::ui::legacy::Field;
use crate::ui::theme::{SMALL, Theme};
use crate::ui::widgets::{self, Icon, styled};

struct Draft {
    field: &'static Field,
    text: String,
}

#[derive(Default)]
pub(super) struct Drafts {
    drafts: Vec<Draft>,
    /// The texture names, against which a typed one is checked.
    pub textures: Vec<String>,
}

impl Drafts {
    /// A text field, with its range or its error beside it.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, field: &'static Field, width: f32) {
        let current = field.text(cx.settings);
        let mut text = self.text(field).unwrap_or(&current).to_owned();
        let response = widgets::text_field(ui, &mut text, field.label, &current, width, 300);
        if response.changed() {
            self.discard(field);
            self.drafts.push(Draft { field, text });
        }
        if !response.has_focus() {
            let _ = self.commit(cx, field);
        }
        match self.text(field).and_then(|text| self.check(field, text, cx.settings).err()) {
            Some(why) => {
                let danger = Theme::of(ui).danger;
                ui.painter().rect_stroke(response.rect, 7, (2.0, danger), egui::StrokeKind::Outside);
                widgets::icon(ui, Icon::Notice, 16.0, danger);
                widgets::announce(&ui.add(Label::new(styled(why, SMALL, danger)).wrap()));
            }
            None => _ = widgets::note(ui, field.help),
        }
    }

    /// Applies every draft that is right, and explains each that is wrong.
    pub(super) fn commit_all(&mut self, cx: &mut Cx<'_>) -> Vec<String> {
        let fields: Vec<_> = self.drafts.iter().map(|draft| draft.field).collect();
        fields
            .into_iter()
            .filter_map(|field| Some(format!("{}: {}.", field.label, self.commit(cx, field).err()?)))
            .collect()
    }

    pub(super) fn first_field(&self) -> Option<&'static Field> {
        self.drafts.first().map(|draft| draft.field)
    }

    pub(super) fn discard(&mut self, field: &Field) {
        self.drafts.retain(|draft| !std::ptr::eq(draft.field, field));
    }

    fn text(&self, field: &Field) -> Option<&str> {
        self.drafts.iter().find(|draft| std::ptr::eq(draft.field, field)).map(|draft| draft.text.as_str())
    }

    /// The text to enter for the field, if it is acceptable.
    fn check(&self, field: &Field, text: &str, settings: &Settings) -> Result<String, String> {
        if field.key == "texture" && !text.trim().is_empty() {
            return crate::ui::legacy::resolve(&self.textures, text.trim());
        }
        field.enter(&mut settings.clone(), text).map(|()| text.into())
    }

    fn commit(&mut self, cx: &mut Cx<'_>, field: &'static Field) -> Result<(), String> {
        let Some(text) = self.text(field) else { return Ok(()) };
        if !text.trim().is_empty() {
            cx.set(field, &self.check(field, text, cx.settings)?)?;
        }
        self.discard(field);
        Ok(())
    }
}
