//! Adding the player's pictures, and finding them by name.

use image::{ImageFormat, Rgb, RgbImage};

use super::pictures::{encoded, jpeg, quartered};
use super::*;
use crate::store::textures::{self, Catalogue};
use crate::store::{Chosen, Directory, Name};

fn import(scratch: &Scratch, file: &str) -> Result<String, String> {
    let opened = scratch.disk.open(&Name::new(Directory::Data, file));
    let place = scratch.path(file).display().to_string();
    textures::import(&scratch.disk, Chosen { place, opened }).map_err(|error| words::picture_error(&error))
}

#[test]
fn an_imported_picture_gets_a_free_name_and_is_found_in_any_case() {
    let scratch = Scratch::new();
    scratch.write("Wood.JPG", jpeg(&RgbImage::from_pixel(600, 300, Rgb([200, 0, 0])), |_| {}));
    assert_eq!([(); 2].map(|()| import(&scratch, "Wood.JPG").unwrap()), ["Wood-2", "Wood-2"]);
    assert_eq!(Catalogue::read(&scratch.disk).resolve("wOOD-2"), Some("Wood-2"));
    let image = textures::load(&scratch.disk, "wood-2").unwrap();
    assert!(image.dimensions() == (256, 256) && image.get_pixel(9, 9)[0] > 190);
}

#[test]
fn a_picture_in_the_folder_is_listed_by_its_ending_and_read_by_its_contents() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("textures")).unwrap();
    for file in ["a.jfif", "b.PNG", "B.webp", "gem.jpg", "notes.txt"] {
        scratch.write(&format!("textures/{file}"), jpeg(&quartered(16, 16), |_| {}));
    }
    let pictures = Catalogue::read(&scratch.disk).pictures;
    assert_eq!(pictures.iter().map(|picture| &picture.name).collect::<Vec<_>>(), ["B", "a"]);
    assert!(pictures.iter().all(|picture| picture.load(&scratch.disk).is_ok()));
}

#[test]
fn broken_missing_and_oversized_pictures_are_refused_with_the_cause() {
    let scratch = Scratch::new();
    scratch.write("text.png", "not an image");
    scratch.write("cut.png", &encoded(quartered(64, 64), ImageFormat::Png)[..80]);
    fs::File::create(scratch.path("huge.png")).unwrap().set_len(257 << 20).unwrap();
    for (file, cause) in
        [("text.png", "not a PNG"), ("cut.png", "broken"), ("huge.png", "256 MiB"), ("gone.png", "Cannot read")]
    {
        let why = import(&scratch, file).unwrap_err();
        assert!(why.contains(file) && why.contains(cause), "{why}");
    }
    assert!(!scratch.path("textures").exists());
}
