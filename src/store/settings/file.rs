//! `settings.toml` as people really save it: read forgivingly, and written back with their comments kept.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::keys::dotted;
use super::values::text_of;
use super::{Invalid, SettingKey, Settings};
use crate::play::bindings::{Bindings, Control};
use crate::store::textures::{self, Catalogue};
use crate::store::{Directory, Error, Name, Operation, Storage};
use crate::text::excerpt;

const FILE: &str = "settings.toml";
const MAX_KIB: u64 = 256;

/// Gives the comment that a setting gets when it is first written, if any.
pub(crate) type Comment = fn(SettingKey) -> Option<String>;

/// Something in the file that was not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub place: String,
    pub complaint: Complaint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Complaint {
    Unreadable(Error),
    NotUtf8 {
        line: usize,
    },
    /// `cause` is in the parser's own words.
    Syntax {
        line: usize,
        quoted: String,
        cause: String,
    },
    UnknownSection {
        path: String,
    },
    /// `meant` is a setting of this name in another section.
    UnknownKey {
        path: String,
        meant: Option<SettingKey>,
    },
    GivenTwice(SettingKey),
    Invalid(SettingKey, Invalid),
}

fn file() -> Name {
    Name::new(Directory::Settings, FILE)
}

/// The settings, and a warning for each thing in the file that was not used. Loading never writes.
pub(crate) fn load(storage: &dyn Storage) -> (Settings, Vec<Warning>) {
    let mut parsed = match storage.read(&file(), MAX_KIB) {
        Ok(bytes) => ParsedSettings::of(&bytes),
        Err(error) if error.cause.is_not_found() => ParsedSettings::default(),
        Err(error) => ParsedSettings::failed(Complaint::Unreadable(error)),
    };
    parsed.resolve_texture(storage);
    let place = storage.locate(&file());
    let warnings = parsed.complaints.into_iter().map(|complaint| Warning { place: place.clone(), complaint });
    (parsed.settings, warnings.collect())
}

#[derive(Default)]
pub(super) struct ParsedSettings {
    pub settings: Settings,
    pub complaints: Vec<Complaint>,
    seen: Vec<SettingKey>,
}

impl ParsedSettings {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let document = match decode(bytes).and_then(|text| parse(&text)) {
            Ok(document) => document,
            Err(complaint) => return Self::failed(complaint),
        };
        let mut parsed = Self::default();
        for (name, item) in document.iter() {
            let section = normal(name);
            let is_section = !section.is_empty() && SettingKey::all().any(|key| key.section() == section);
            match item.as_table_like().filter(|_| is_section) {
                Some(table) => {
                    for (name, item) in table.iter() {
                        parsed.take(&section, name, item);
                    }
                }
                None => parsed.take("", name, item),
            }
        }
        parsed.settle_keys();
        parsed
    }

    fn failed(complaint: Complaint) -> Self {
        Self { complaints: vec![complaint], ..Self::default() }
    }

    fn take(&mut self, section: &str, name: &str, item: &Item) {
        let Some(key) = SettingKey::find(section, &normal(name)) else {
            let path = dotted(section, &excerpt(name));
            let meant = SettingKey::all().find(|key| key.name() == normal(name));
            let complaint = if item.is_table_like() {
                Complaint::UnknownSection { path }
            } else {
                Complaint::UnknownKey { path, meant }
            };
            return self.complaints.push(complaint);
        };
        if self.seen.contains(&key) {
            return self.complaints.push(Complaint::GivenTwice(key));
        }
        self.seen.push(key);
        let takes_a_list = matches!(key, SettingKey::Binding(_));
        let typed = item.as_value().filter(|value| takes_a_list || !value.is_array()).and_then(text_of);
        match typed.ok_or(Invalid::NotPlain).and_then(|typed| key.parse(&typed)) {
            Ok(setting) => self.settings.set(setting),
            Err(invalid) => self.complaints.push(Complaint::Invalid(key, invalid)),
        }
    }

    /// A control that may lack a key, and that the file does not name, gets its default key only if that is free.
    fn settle_keys(&mut self) {
        let is_left_out = |&control: &Control| !self.seen.contains(&SettingKey::Binding(control));
        let giving_way: Vec<_> =
            Control::ALL.into_iter().filter(|control| control.may_lack_a_key() && is_left_out(control)).collect();
        for &control in &giving_way {
            self.settings.bindings.bind(control, Vec::new());
        }
        let defaults = Bindings::default();
        self.undo_clashes(&defaults);
        for control in giving_way {
            if self.settings.bindings.clash(control, defaults.keys(control)).is_none() {
                self.settings.bindings.bind(control, defaults.keys(control).to_vec());
            }
        }
    }

    /// Clashes are judged after the whole file is read, since two controls may have traded keys. Defaults never clash,
    /// so resetting one changed binding at a time terminates.
    fn undo_clashes(&mut self, defaults: &Bindings) {
        let names =
            |bindings: &Bindings, control| Vec::from_iter(bindings.keys(control).iter().map(|key| key.us_name()));
        loop {
            let bindings = &self.settings.bindings;
            let mut changed =
                Control::ALL.into_iter().filter(|&control| names(bindings, control) != names(defaults, control));
            let clash = changed.find_map(|control| Some((control, bindings.clash(control, bindings.keys(control))?)));
            let Some((control, error)) = clash else { return };
            self.complaints.push(Complaint::Invalid(SettingKey::Binding(control), Invalid::Binding(error)));
            self.settings.bindings.bind(control, defaults.keys(control).to_vec());
        }
    }

    fn resolve_texture(&mut self, storage: &dyn Storage) {
        let wanted = &self.settings.texture;
        // A built-in texture skips listing the folder, which may be large.
        let is_built_in = Catalogue::default().resolve(wanted).is_some();
        let catalogue = if is_built_in { Catalogue::default() } else { Catalogue::read(storage) };
        let found = catalogue.resolve(wanted);
        if found.is_none() {
            let invalid = Invalid::UnknownTexture { typed: excerpt(wanted) };
            self.complaints.push(Complaint::Invalid(SettingKey::Texture, invalid));
        }
        self.settings.texture = found.unwrap_or(textures::DEFAULT).into();
    }
}

/// Writes `keys` into the file as it is now, so that comments and other people's edits survive.
/// A file that cannot be read is first kept under another name, whose place is added to `backups`.
pub(crate) fn save(
    storage: &dyn Storage,
    settings: &Settings,
    keys: &[SettingKey],
    comment: Comment,
    backups: &mut Vec<String>,
) -> Result<(), Error> {
    let name = file();
    let old_text = storage.read(&name, MAX_KIB).ok().and_then(|bytes| decode(&bytes).ok());
    let old_document = old_text.as_ref().and_then(|text| parse(text).ok());
    if old_document.is_none() && storage.open(&name).map_or_else(|cause| !cause.is_not_found(), |_| true) {
        let backup = storage.unused_name(Directory::Settings, &format!("{FILE}.bak"), "");
        storage.rename(&name, &backup).map_err(storage.failure(Operation::Write, &name))?;
        backups.push(storage.locate(&backup));
    }
    let keys = if old_document.is_some() { keys.to_vec() } else { SettingKey::all().collect() };
    let mut document = old_document.unwrap_or_default();
    for key in keys {
        write_value(document.as_table_mut(), key, settings.get(key).to_toml(), comment);
    }
    let mut text = document.to_string();
    if old_text.is_some_and(|old_text| old_text.contains("\r\n")) {
        text = text.replace('\n', "\r\n");
    }
    storage.replace(&name, text.as_bytes()).map_err(storage.failure(Operation::Write, &name))
}

/// Every setting, as a file with no comments would have it.
pub(in crate::store) fn to_text(settings: &Settings) -> String {
    let mut document = DocumentMut::new();
    for key in SettingKey::all() {
        write_value(document.as_table_mut(), key, settings.get(key).to_toml(), |_| None);
    }
    document.to_string()
}

/// Whatever cannot be read is left at its default.
pub(in crate::store) fn from_text(text: &str) -> Settings {
    ParsedSettings::of(text.as_bytes()).settings
}

fn write_value(root: &mut Table, key: SettingKey, mut value: Value, comment: Comment) {
    if let Some(old) = find_item(root, key) {
        if let Some(old) = old.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *old = Item::Value(value);
        return;
    }
    let table = if key.section().is_empty() {
        root
    } else {
        let spelt = root.iter().find(|(name, _)| normal(name) == key.section()).map(|(name, _)| name.to_owned());
        let section = root.entry(spelt.as_deref().unwrap_or(key.section())).or_insert_with(toml_edit::table);
        if let Some(inline) = section.as_inline_table_mut() {
            inline.insert(key.name(), value);
            return;
        }
        if !section.is_table() {
            *section = toml_edit::table();
        }
        section.as_table_mut().expect("it was made a table just above")
    };
    if let Some(comment) = comment(key) {
        value.decor_mut().set_suffix(format!("  # {comment}"));
    }
    table.insert(key.name(), Item::Value(value));
}

/// The item that [`load`] takes the setting from: the first, however it is spelt.
fn find_item(root: &mut Table, key: SettingKey) -> Option<&mut Item> {
    fn named<'a>(table: &'a mut dyn TableLike, wanted: &'static str) -> impl Iterator<Item = &'a mut Item> {
        table.iter_mut().filter(move |(name, _)| normal(name.get()) == wanted).map(|(_, item)| item)
    }
    if key.section().is_empty() {
        return named(root, key.name()).next();
    }
    named(root, key.section()).filter_map(Item::as_table_like_mut).find_map(|table| named(table, key.name()).next())
}

fn normal(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

/// UTF-8, or the UTF-16 that a byte-order mark announces.
fn decode(bytes: &[u8]) -> Result<String, Complaint> {
    #[cfg(not(target_family = "wasm"))]
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // In a browser only the game writes the file, and the library's tables would be a twentieth of the download.
    #[cfg(target_family = "wasm")]
    let (text, is_malformed) = (String::from_utf8_lossy(bytes), false);
    // UTF-16 without its mark is valid UTF-8, full of zeros.
    match text.find(|char| char == '\0' || (is_malformed && char == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(Complaint::NotUtf8 { line: line_at(&text, offset) }),
        None => Ok(text.into_owned()),
    }
}

fn parse(text: &str) -> Result<DocumentMut, Complaint> {
    let text = with_plain_spaces(&text.replace("\r\n", "\n").replace('\r', "\n"));
    text.parse().map_err(|error: toml_edit::TomlError| {
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
        Complaint::Syntax { line, quoted, cause: error.message().trim().replace('\n', "; ") }
    })
}

/// Text copied from a web page brings no-break spaces, which TOML allows only inside quotes and comments.
fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // The character that ends the quotation or comment that we are in.
    let mut closer = None;
    for char in text.chars() {
        let is_odd_space = closer.is_none() && char.is_whitespace() && !char.is_ascii();
        plain.push(if is_odd_space { ' ' } else { char });
        closer = match (closer, char) {
            (_, '\n') => None,
            (None, '"' | '\'') => Some(char),
            (None, '#') => Some('\n'),
            _ => closer.filter(|&closer| closer != char),
        };
    }
    plain
}

/// Lines count from 1.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
