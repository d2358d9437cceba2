//! Takes the scripts that the game has no language in out of its fonts. The browser draws those, in a player's name.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags};

const KEPT: [RangeInclusive<u32>; 7] = [
    // Latin, with Extended-A and Extended-B.
    0x20..=0x24f,
    // Accents that are written apart from their letter.
    0x300..=0x328,
    // The Cyrillic of today's languages.
    0x400..=0x45f,
    0x490..=0x4ff,
    // Vietnamese, and the capital ß.
    0x1e9e..=0x1ef9,
    // Punctuation, currencies and mathematical signs.
    0x2000..=0x22ff,
    // The mark for a character that cannot be shown.
    0xfffd..=0xfffd,
];

/// Where the game's `site-fonts` feature takes them from.
const FOLDER: &str = "target/site-fonts";

pub fn write_subsets() -> Result<()> {
    fs::create_dir_all(FOLDER)?;
    for (name, font) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)] {
        let (path, smaller) = (Path::new(FOLDER).join(name), subset(font)?);
        // Writing the same bytes again would have the game compiled again.
        if !fs::read(&path).is_ok_and(|old| old == smaller) {
            fs::write(path, smaller)?;
        }
    }
    Ok(())
}

fn subset(font: &[u8]) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let characters = KEPT.into_iter().flatten().chain(messages()?.chars().map(u32::from)).collect();
    let features = DEFAULT_LAYOUT_FEATURES.iter().copied().collect();
    let (extra_glyphs, dropped_tables) = (IntSet::empty(), IntSet::empty());
    // The names hold the licence.
    let (scripts, names, name_languages) = (IntSet::all(), IntSet::all(), IntSet::all());
    let plan = Plan::new(
        &extra_glyphs,
        &characters,
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &dropped_tables,
        &scripts,
        &features,
        &names,
        &name_languages,
    );
    Ok(skera::subset_font(&font, &plan)?)
}

/// Every language's file. Its characters are kept, whatever their script.
fn messages() -> Result<String> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/locales"))?;
    folders.map(|folder| Ok(fs::read_to_string(folder?.path().join("block-puzzle.ftl"))?)).collect()
}
