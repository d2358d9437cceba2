//! Every screen against its picture in `tests/pictures`. `docs/architecture.md` says how to renew them.

use std::collections::BTreeSet;

use egui_kittest::{SnapshotOptions, SnapshotResults};

use super::tour::WALKS;
use super::*;

/// The renderer leaves clear what a real window fills with the backdrop's colour.
fn picture_of(window: &mut Window) -> image::RgbaImage {
    let backdrop = window.harness.ctx.global_style().visuals.panel_fill;
    let mut picture = window.harness.render().unwrap();
    for pixel in picture.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = backdrop.blend(egui::Color32::from_rgba_premultiplied(red, green, blue, alpha)).to_array();
    }
    // Halving a wide picture keeps the repository small.
    let divisor = if picture.width() > picture.height() { 2 } else { 1 };
    image::imageops::thumbnail(&picture, picture.width() / divisor, picture.height() / divisor)
}

fn assert_screens_look_as_they_did(shape: &str, size: Vec2) {
    let options = SnapshotOptions::new().output_path(format!("tests/pictures/{shape}"));
    let mut results = SnapshotResults::new();
    let mut taken = BTreeSet::new();
    for (walk_name, walk) in WALKS {
        walk(size, &mut |window, screen| {
            // Each mode has a board of its own, but shares its other screens.
            let mode = if screen == "a match" { window.played().setup().mode.name() } else { "" };
            let name = format!("{walk_name} {screen} {mode}")
                .to_lowercase()
                .replace(|letter: char| !letter.is_alphanumeric(), " ");
            let name = Vec::from_iter(name.split_whitespace()).join("-");
            // These lead back to a screen that has been seen.
            let is_a_way_back = ["Cancel", "Close"].contains(&screen);
            let folder = window.world.folder.path("textures").display().to_string();
            let names_a_random_folder = window.harness.query_all_by_label_contains(&folder).next().is_some();
            if !is_a_way_back && !names_a_random_folder && taken.insert(name.clone()) {
                // Tooltips go, and effects come to rest.
                window.send(Event::PointerGone);
                window.frames(12);
                results.add(egui_kittest::try_image_snapshot_options(&picture_of(window), name, &options));
            }
        });
    }
}

#[test]
fn wide() {
    assert_screens_look_as_they_did("wide", vec2(1000.0, 720.0));
}

#[test]
fn phone() {
    assert_screens_look_as_they_did("phone", PHONE);
}
