//! `settings.toml` as people really save it: read forgivingly, and written back with their comments kept.

use std::fs;

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::fields::value_text;
use super::{FIELDS, Field, Settings};
use crate::store::{Disk, Error, Folders, disk, textures};
use crate::text::excerpt;

const MAX_KIB: u64 = 256;

/// The settings, and a warning for each thing in the file that was not used. Reading never writes.
pub(crate) fn load(folders: &Folders) -> (Settings, Vec<String>) {
    let path = folders.settings();
    let (mut settings, mut warnings) = match disk::read_limited(&path, MAX_KIB) {
        Ok(bytes) => read(&bytes),
        Err(error) if error.is_not_found() => Default::default(),
        Err(error) => return (Settings::default(), vec![format!("{error}. The default settings are used.")]),
    };
    settings.texture = textures::resolve(&textures::names(folders), &settings.texture).unwrap_or_else(|why| {
        warnings.push(format!("texture: {why}. The default is used."));
        textures::DEFAULT.into()
    });
    (settings, warnings.into_iter().map(|warning| format!("{}: {warning}", path.display())).collect())
}

pub(super) fn read(bytes: &[u8]) -> (Settings, Vec<String>) {
    let document = match parse(bytes) {
        Ok(document) => document,
        Err(why) => return (Settings::default(), vec![format!("{why}. The default settings are used.")]),
    };
    let mut reading = Reading::default();
    for (key, item) in document.iter() {
        let section = normal(key);
        match item
            .as_table_like()
            .filter(|_| !section.is_empty() && FIELDS.iter().any(|field| field.section == section))
        {
            Some(table) => table.iter().for_each(|(key, item)| reading.take(&section, key, item)),
            None => reading.take("", key, item),
        }
    }
    // Defaults never clash with each other, so putting back one changed binding at a time comes to an end.
    let defaults = Settings::default();
    let clash = |settings: &Settings| {
        let mut changed = FIELDS.iter().filter(|field| field.text(settings) != field.text(&defaults));
        changed.find_map(|field| Some((field, field.clash(settings)?)))
    };
    while let Some((field, why)) = clash(&reading.settings) {
        reading.warnings.push(format!("{}: {why}. The default is used.", field.path()));
        (field.set)(&mut reading.settings, &field.text(&defaults)).expect("a default is a valid value");
    }
    (reading.settings, reading.warnings)
}

#[derive(Default)]
struct Reading {
    settings: Settings,
    warnings: Vec<String>,
    seen: Vec<String>,
}

impl Reading {
    fn take(&mut self, section: &str, key: &str, item: &Item) {
        let Some(field) = Field::find(section, &normal(key)) else {
            let name = format!("{section}{}{}", if section.is_empty() { "" } else { "." }, excerpt(key));
            let advice = match FIELDS.iter().find(|field| field.key == normal(key)).map(|field| field.section) {
                Some("") => " It belongs at the top, before any section.".into(),
                Some(home) => format!(" It belongs under [{home}]."),
                None => String::new(),
            };
            let kind = if item.is_table_like() { "section" } else { "key" };
            return self.warnings.push(format!("unknown {kind} {name} is ignored.{advice}"));
        };
        let path = field.path();
        if self.seen.contains(&path) {
            return self.warnings.push(format!("{path} is given twice. The first is used."));
        }
        let typed = item.as_value().filter(|value| !value.is_array() || field.section == "keys").and_then(value_text);
        let typed = typed.ok_or_else(|| "this is not a number, a text in quotes, true or false".to_owned());
        if let Err(why) = typed.and_then(|typed| (field.set)(&mut self.settings, &typed)) {
            self.warnings.push(format!("{path}: {why}. The default is used."));
        }
        self.seen.push(path);
    }
}

/// Writes `fields` into the file as it is now, so that comments and other people's edits survive.
/// A file that cannot be read is first kept under another name, which `notices` is told.
pub(crate) fn save(
    disk: &Disk,
    folders: &Folders,
    settings: &Settings,
    fields: &[&Field],
    notices: &mut Vec<String>,
) -> Result<(), Error> {
    let path = folders.settings();
    let old = disk::read_limited(&path, MAX_KIB);
    let crlf = old.as_ref().is_ok_and(|bytes| decode(bytes).is_ok_and(|text| text.contains("\r\n")));
    let (mut document, fields) = match old.as_ref().ok().and_then(|bytes| parse(bytes).ok()) {
        Some(document) => (document, fields.to_vec()),
        None => {
            if path.exists() {
                let copy = disk::unused_name(&path, "bak");
                fs::rename(&path, &copy).map_err(Error::on("keep a copy of", &path))?;
                notices.push(format!("The settings file that could not be read is kept as {}.", copy.display()));
            }
            (DocumentMut::new(), FIELDS.iter().collect())
        }
    };
    for field in fields {
        write_field(document.as_table_mut(), field, settings);
    }
    let text = document.to_string();
    disk.replace(&path, if crlf { text.replace('\n', "\r\n") } else { text }.as_bytes())
}

fn write_field(root: &mut Table, field: &Field, settings: &Settings) {
    let mut value = (field.get)(settings);
    if let Some(old) = find_item(root, field) {
        if let Some(old) = old.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *old = Item::Value(value);
        return;
    }
    let table = if field.section.is_empty() {
        root
    } else {
        let spelt = root.iter().find(|(key, _)| normal(key) == field.section).map(|(key, _)| key.to_owned());
        let section = root.entry(spelt.as_deref().unwrap_or(field.section)).or_insert_with(toml_edit::table);
        if let Some(inline) = section.as_inline_table_mut() {
            inline.insert(field.key, value);
            return;
        }
        if !section.is_table() {
            *section = toml_edit::table();
        }
        section.as_table_mut().expect("it was made a table just above")
    };
    if !field.help.is_empty() {
        value.decor_mut().set_suffix(format!("  # {}", field.help));
    }
    table.insert(field.key, Item::Value(value));
}

/// The item that reading takes the field from: the first, however it is spelt.
fn find_item<'a>(root: &'a mut Table, field: &Field) -> Option<&'a mut Item> {
    fn named<'a>(table: &'a mut dyn TableLike, name: &'static str) -> impl Iterator<Item = &'a mut Item> {
        table.iter_mut().filter(move |(key, _)| normal(key.get()) == name).map(|(_, item)| item)
    }
    if field.section.is_empty() {
        return named(root, field.key).next();
    }
    named(root, field.section).filter_map(Item::as_table_like_mut).find_map(|table| named(table, field.key).next())
}

fn normal(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

fn parse(bytes: &[u8]) -> Result<DocumentMut, String> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    if let Ok(document) = text.parse() {
        return Ok(document);
    }
    let text = with_plain_spaces(&text);
    text.parse().map_err(|error: toml_edit::TomlError| {
        let line = line_of(text.as_bytes(), error.span().map_or(0, |span| span.start));
        let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
        format!("line {line} ({quoted}) cannot be parsed: {}", error.message().trim().replace('\n', "; "))
    })
}

/// Text copied from a web page brings no-break spaces, which TOML allows only inside quotes and comments.
fn with_plain_spaces(text: &str) -> String {
    let mut quote = None;
    let plain = |char: char| {
        match (quote, char) {
            (_, '\n') => quote = None,
            (None, '"' | '\'') => quote = Some(char),
            (None, _) if char.is_whitespace() => return ' ',
            _ => quote = quote.filter(|&quote| quote != char),
        }
        char
    };
    text.chars().map(plain).collect()
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell write, with or without a byte-order mark.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(|text| text.trim_start_matches('\u{feff}').into()).map_err(|error| {
                format!("line {} is not UTF-8; save the file as UTF-8", line_of(bytes, error.valid_up_to()))
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    let text = text.ok().filter(|_| odd_byte.is_empty()).ok_or("it is not valid UTF-16; save the file as UTF-8")?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
