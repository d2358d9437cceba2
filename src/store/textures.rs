//! Cell textures by name: those compiled in, and the player's own pictures.

use std::collections::HashSet;
use std::io::Cursor;

use image::{ImageFormat, RgbaImage};

use super::pictures::{self, Unusable};
use super::{Cause, Chosen, Directory, Error, Name, Opened, Operation, Storage};

/// The fallback when the chosen texture cannot be used.
pub(crate) const DEFAULT: &str = "bevel";
/// The textures that are compiled in. The window has their images.
pub(crate) const BUILT_IN: [&str; 8] = [DEFAULT, "candy", "gem", "stud", "wood", "weave", "marble", "flat"];
/// The endings of the files that count as pictures. A file's format is judged by its contents.
pub(crate) const ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "jfif", "jpe", "webp", "gif", "bmp"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureError {
    Missing { name: String },
    File(Error),
    Unusable { place: String, why: Unusable },
}

/// One of the player's pictures.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Picture {
    /// The file's name without its ending.
    pub name: String,
    file: Name,
}

impl Picture {
    pub(crate) fn load(&self, storage: &dyn Storage) -> Result<RgbaImage, PictureError> {
        decode(storage.open(&self.file), storage.locate(&self.file))
    }
}

/// Every texture that there is to choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Catalogue {
    /// Sorted by name. Names are unique in any letter case, also against the built-in textures.
    pub pictures: Vec<Picture>,
}

impl Catalogue {
    pub(crate) fn read(storage: &dyn Storage) -> Self {
        let as_picture = |file: Name| {
            let (stem, ending) = file.file.rsplit_once('.')?;
            let name = texture_name(stem)?;
            ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)).then_some(Picture { name, file })
        };
        let mut pictures: Vec<_> = storage.list(Directory::Textures).into_iter().filter_map(as_picture).collect();
        pictures.sort();
        let mut taken: HashSet<String> = BUILT_IN.into_iter().map(String::from).collect();
        pictures.retain(|picture| taken.insert(picture.name.to_lowercase()));
        Self { pictures }
    }

    /// The built-in names, then the player's.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        BUILT_IN.into_iter().chain(self.pictures.iter().map(|picture| picture.name.as_str()))
    }

    /// The name that `wanted` means, in any letter case.
    pub(crate) fn resolve(&self, wanted: &str) -> Option<&str> {
        let wanted = wanted.to_lowercase();
        self.names().find(|name| name.to_lowercase() == wanted)
    }

    fn picture(&self, wanted: &str) -> Option<&Picture> {
        let name = self.resolve(wanted)?;
        self.pictures.iter().find(|picture| picture.name == name)
    }
}

/// Where the player's pictures go.
pub(crate) fn folder(storage: &dyn Storage) -> String {
    storage.locate(&Name::new(Directory::Textures, ""))
}

pub(crate) fn load(storage: &dyn Storage, name: &str) -> Result<RgbaImage, PictureError> {
    match Catalogue::read(storage).picture(name) {
        Some(picture) => picture.load(storage),
        None => Err(PictureError::Missing { name: name.into() }),
    }
}

/// Keeps a small copy of a picture under a name that is free, and returns that name.
/// A picture that is there already keeps the name that it has.
pub(crate) fn import(storage: &dyn Storage, Chosen { place, opened }: Chosen) -> Result<String, PictureError> {
    let square = decode(opened, place.clone())?;
    let file_name = place.rsplit(['/', '\\']).next().unwrap_or(&place);
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let stem = texture_name(stem).unwrap_or_else(|| "texture".into());

    let catalogue = Catalogue::read(storage);
    let mut name = stem.clone();
    let mut number = 1;
    while catalogue.resolve(&name).is_some() {
        if let Some(namesake) = catalogue.picture(&name)
            && namesake.load(storage).is_ok_and(|old| old == square)
        {
            return Ok(namesake.name.clone());
        }
        number += 1;
        name = format!("{stem}-{number}");
    }
    let file = Name::new(Directory::Textures, format!("{name}.png"));
    storage
        .replace(&file, &encode(&square))
        .map_err(storage.failure(Operation::Write, &file))
        .map_err(PictureError::File)?;
    Ok(name)
}

/// The small copy of one of the player's pictures that the game draws with.
pub(super) fn as_png(storage: &dyn Storage, name: &str) -> Option<Vec<u8>> {
    load(storage, name).ok().as_ref().map(encode)
}

pub(crate) fn remove(storage: &dyn Storage, name: &str) -> Result<(), Error> {
    let catalogue = Catalogue::read(storage);
    let Some(Picture { file, .. }) = catalogue.picture(name) else { return Ok(()) };
    storage.remove(file).map_err(storage.failure(Operation::Write, file))
}

fn encode(square: &RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    square.write_to(&mut png, ImageFormat::Png).expect("a small image always encodes into memory");
    png.into_inner()
}

fn texture_name(stem: &str) -> Option<String> {
    Some(stem.replace(crate::text::is_control, "").trim().to_owned()).filter(|name| !name.is_empty())
}

fn decode(source: Result<Opened, Cause>, place: String) -> Result<RgbaImage, PictureError> {
    match source.and_then(|opened| opened.within(pictures::MAX_FILE_KIB)) {
        Ok(opened) => pictures::square(opened).map_err(|why| PictureError::Unusable { place, why }),
        Err(cause) => Err(PictureError::File(Error { doing: Operation::Read, place, cause })),
    }
}
