//! Cell textures by name: those compiled in, and the player's own images in the textures folder.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};

use super::{Disk, Folders, disk};

/// The texture that serves when no other can.
pub(crate) const DEFAULT: &str = "bevel";
const MAX_FILE_KIB: u64 = 32 << 10;
const MAX_SIDE: u32 = 8192;
/// Larger images are scaled down to this; a cell is rarely drawn bigger.
const KEPT_SIDE: u32 = 256;

/// Grey images that the window tints. `examples/make_assets.rs` draws them.
pub(crate) const BUILT_IN: [(&str, &[u8]); 8] = [
    (DEFAULT, include_bytes!("../../assets/textures/bevel.png")),
    ("candy", include_bytes!("../../assets/textures/candy.png")),
    ("gem", include_bytes!("../../assets/textures/gem.png")),
    ("stud", include_bytes!("../../assets/textures/stud.png")),
    ("wood", include_bytes!("../../assets/textures/wood.png")),
    ("weave", include_bytes!("../../assets/textures/weave.png")),
    ("marble", include_bytes!("../../assets/textures/marble.png")),
    ("flat", include_bytes!("../../assets/textures/flat.png")),
];

/// Every texture's name: the built-in ones, then the player's.
pub(crate) fn names(folders: &Folders) -> Vec<String> {
    let mut names: Vec<String> = BUILT_IN.iter().map(|(name, _)| name.to_string()).collect();
    for (name, _) in own_files(folders) {
        if !names.iter().any(|known| same_name(known, &name)) {
            names.push(name);
        }
    }
    names
}

/// The known name that `wanted` means, in any letter case; or a message that lists the known ones.
pub(crate) fn resolve(known: &[String], wanted: &str) -> Result<String, String> {
    let found = known.iter().find(|name| same_name(name, wanted)).cloned();
    found.ok_or_else(|| format!("no texture is called {wanted:?}; choose from {}", known.join(", ")))
}

/// The built-in texture of this name.
pub(crate) fn built_in(name: &str) -> Option<RgbaImage> {
    decode(BUILT_IN.iter().find(|(known, _)| same_name(known, name))?.1).ok()
}

/// One of the player's own textures, as a square.
pub(crate) fn load_own(folders: &Folders, name: &str) -> Result<RgbaImage, String> {
    match own_files(folders).into_iter().find(|(known, _)| same_name(known, name)) {
        Some((_, path)) => Ok(read(&path)?.1),
        None => Err(format!("the texture {name:?} is not in {}", folders.textures().display())),
    }
}

/// Copies an image into the textures folder under a name that is free, and returns that name.
pub(crate) fn import(folders: &Folders, source: &Path) -> Result<String, String> {
    let (bytes, _) = read(source)?;
    let is_copy = |path: &Path| disk::read_limited(path, MAX_FILE_KIB).is_ok_and(|old| old == bytes);
    let is_built_in = |name: &str| BUILT_IN.iter().any(|(known, _)| same_name(known, name));
    if let Some((name, _)) = own_files(folders).into_iter().find(|(name, path)| !is_built_in(name) && is_copy(path)) {
        return Ok(name);
    }
    let (stem, known) = (name_of(source).unwrap_or_else(|| "texture".into()), names(folders));
    let mut name = stem.clone();
    for number in 2.. {
        if resolve(&known, &name).is_err() {
            break;
        }
        name = format!("{stem}-{number}");
    }
    let extension = if bytes.starts_with(b"\x89PNG") { "png" } else { "jpg" };
    let copy = folders.textures().join(format!("{name}.{extension}"));
    Disk::default().replace(&copy, &bytes).map_err(|error| error.to_string())?;
    Ok(name)
}

fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn name_of(path: &Path) -> Option<String> {
    Some(path.file_stem()?.to_str()?.replace(char::is_control, "").trim().to_owned()).filter(|name| !name.is_empty())
}

fn own_files(folders: &Folders) -> Vec<(String, PathBuf)> {
    let is_image = |path: &PathBuf| {
        path.extension()
            .is_some_and(|found| ["png", "jpg", "jpeg"].iter().any(|known| found.eq_ignore_ascii_case(known)))
    };
    let paths = fs::read_dir(folders.textures()).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter(is_image).filter_map(|path| Some((name_of(&path)?, path))).collect();
    files.sort();
    files
}

fn read(path: &Path) -> Result<(Vec<u8>, RgbaImage), String> {
    let bytes = disk::read_limited(path, MAX_FILE_KIB).map_err(|error| error.to_string())?;
    let image = decode(&bytes).map_err(|error| match error {
        ImageError::Limits(_) => format!("{} is too large: the limit is {MAX_SIDE} pixels a side", path.display()),
        ImageError::Unsupported(_) => format!("{} is not a PNG or JPEG image", path.display()),
        other => format!("{} is a broken image: {other}", path.display()),
    })?;
    Ok((bytes, image))
}

/// The largest square in the middle of the image, the right way up.
fn decode(bytes: &[u8]) -> Result<RgbaImage, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let image = DynamicImage::from_decoder(decoder)?;
    let side = image.width().min(image.height());
    let mut square = image.crop_imm((image.width() - side) / 2, (image.height() - side) / 2, side, side);
    if side > KEPT_SIDE {
        square = square.thumbnail_exact(KEPT_SIDE, KEPT_SIDE);
    }
    square.apply_orientation(orientation);
    Ok(square.into_rgba8())
}
