use std::fs;

use image::{GrayImage, Rgb, RgbImage};

use super::*;

#[test]
fn an_imported_image_gets_a_free_name_and_is_found_in_any_case() {
    let (folder, folders) = scratch();
    let source = folder.path().join("Wood.JPG");
    RgbImage::from_pixel(600, 300, Rgb([200, 0, 0])).save(&source).unwrap();
    assert_eq!([(); 2].map(|()| textures::import(&folders, &source).unwrap()), ["Wood-2", "Wood-2"]);
    assert_eq!(textures::resolve(&textures::names(&folders), "wOOD-2").unwrap(), "Wood-2");
    let image = textures::load_own(&folders, "wood-2").unwrap();
    assert!(image.dimensions() == (256, 256) && image.get_pixel(9, 9)[0] > 190);
}

#[test]
fn broken_missing_and_oversized_images_are_refused_with_the_cause() {
    let (folder, folders) = scratch();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("text.png"), "not an image").unwrap();
    fs::write(path("cut.png"), &textures::BUILT_IN[0].1[..200]).unwrap();
    GrayImage::new(8193, 1).save(path("wide.png")).unwrap();
    File::create(path("huge.png")).unwrap().set_len(33 << 20).unwrap();
    for (name, cause) in [
        ("text.png", "not a PNG or JPEG"),
        ("cut.png", "broken"),
        ("wide.png", "8192"),
        ("huge.png", "32 MiB"),
        ("gone.png", "cannot read"),
    ] {
        let why = textures::import(&folders, &path(name)).unwrap_err();
        assert!(why.contains(name) && why.contains(cause), "{why}");
    }
    assert!(!folders.textures().exists());
}
