//! The store, in the shapes that these screens take it in.

use std::sync::{Arc, LazyLock};

use image::RgbaImage;

use crate::play::Summary;
use crate::play::bests::Stars;
use crate::play::bindings::{Bindings, Command};
use crate::store::settings::{Invalid, Setting, SettingKey, Settings};
use crate::store::textures::{self, Catalogue};
use crate::store::{self, Storage};
use crate::words;

pub(crate) struct Field {
    pub id: SettingKey,
    pub section: &'static str,
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub choices: &'static [&'static str],
}

pub(crate) static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| SettingKey::all().map(Field::of).collect());

impl Field {
    fn of(id: SettingKey) -> Self {
        let choices: Vec<&str> =
            Settings::default().get(id).alternatives().iter().map(|value| &*value.text().leak()).collect();
        let label = words::setting_label(id).leak();
        let help = words::setting_comment(id).unwrap_or_default().leak();
        Self { id, section: id.section(), key: id.name(), label, help, choices: choices.leak() }
    }

    pub(crate) fn at(path: &str) -> &'static Self {
        FIELDS.iter().find(|field| field.id.path() == path).expect("paths are written in the source")
    }

    pub(crate) fn text(&self, settings: &Settings) -> String {
        settings.get(self.id).text()
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.id, SettingKey::Number(_))
    }

    pub(crate) fn enter(&self, settings: &mut Settings, typed: &str) -> Result<(), String> {
        let explain = |invalid| words::invalid(&invalid).trim_end_matches('.').to_owned();
        if typed.trim().is_empty() {
            return Ok(());
        }
        let setting = self.id.parse(typed).map_err(explain)?;
        if let Setting::Binding(command, keys) = &setting
            && let Some(clash) = settings.bindings.clash(*command, keys)
        {
            return Err(explain(Invalid::Binding(clash)));
        }
        settings.set(setting);
        Ok(())
    }
}

pub(crate) fn listing(bindings: &Bindings) -> impl Iterator<Item = (&'static str, String)> {
    Command::ALL.into_iter().map(|command| {
        let label = Field::at(&SettingKey::Binding(command).path()).label;
        (label, words::setting_value(&Setting::Binding(command, bindings.keys(command).to_vec())))
    })
}

#[derive(Default)]
pub(crate) struct History {
    pub read: Arc<store::History>,
    pub stars: Stars,
}

impl std::ops::Deref for History {
    type Target = store::History;

    fn deref(&self) -> &store::History {
        &self.read
    }
}

impl History {
    pub(crate) fn note(&self, summary: &Summary) -> String {
        self.stars.note(summary).map(words::note).unwrap_or_default()
    }
}

const IMAGES: [&[u8]; 8] = [
    include_bytes!("../../assets/textures/bevel.png"),
    include_bytes!("../../assets/textures/candy.png"),
    include_bytes!("../../assets/textures/gem.png"),
    include_bytes!("../../assets/textures/stud.png"),
    include_bytes!("../../assets/textures/wood.png"),
    include_bytes!("../../assets/textures/weave.png"),
    include_bytes!("../../assets/textures/marble.png"),
    include_bytes!("../../assets/textures/flat.png"),
];

pub(crate) fn built_in(name: &str) -> Option<RgbaImage> {
    let index = textures::BUILT_IN.iter().position(|known| *known == name)?;
    Some(image::load_from_memory(IMAGES[index]).ok()?.into_rgba8())
}

pub(crate) fn names(storage: &dyn Storage) -> Vec<String> {
    Catalogue::read(storage).names().map(String::from).collect()
}

pub(crate) fn resolve(known: &[String], wanted: &str) -> Result<String, String> {
    let found = known.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()).cloned();
    found.ok_or_else(|| format!("no texture is called {wanted:?}; choose from {}", known.join(", ")))
}

pub(crate) fn import(
    storage: &dyn Storage,
    files: &dyn super::host::Files,
    path: &std::path::Path,
) -> Result<String, String> {
    textures::import(storage, &path.display().to_string(), files.open(path))
        .map_err(|error| words::picture_error(&error))
}
