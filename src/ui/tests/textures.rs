//! The player's own pictures.

use std::fs;

use egui::{Color32, Shape, TextureId};

use super::*;

fn at_the_textures(world: Rc<World>) -> Window {
    let mut window = Window::open(world, None);
    window.choose("Settings", "Section: General");
    window
}

/// A world whose texture is a picture called "mine", of one colour.
fn with_picture(colour: [u8; 4]) -> Rc<World> {
    let world = World::with_settings("texture = 'mine'");
    fs::create_dir(world.folder.path("textures")).unwrap();
    image::RgbaImage::from_pixel(8, 8, image::Rgba(colour)).save(world.folder.path("textures/mine.png")).unwrap();
    world
}

/// Each textured square that lies within `area`, in the order of painting.
fn squares(window: &Window, area: Rect) -> Vec<(TextureId, Rect, Color32)> {
    let mut squares = Vec::new();
    for shape in window.shapes() {
        let Shape::Mesh(mesh) = shape else { continue };
        for corners in mesh.vertices.chunks(4).filter(|_| mesh.texture_id != TextureId::default()) {
            squares.push((mesh.texture_id, Rect::from_two_pos(corners[0].pos, corners[3].pos), corners[0].color));
        }
    }
    squares.retain(|(_, rect, _)| area.contains_rect(*rect));
    squares
}

#[test]
fn any_picture_is_set_into_a_cell_of_the_pieces_own_colour() {
    let placed_cell = |world| {
        let mut window = Window::playing_in(world, ten(3));
        window.drag(2, 4, 4);
        squares(&window, window.board())
    };
    let [(_, usual_rect, usual_tint)] = placed_cell(World::new())[..] else { panic!("a cell is one square") };
    for colour in [[0, 0, 0, 0], [0, 0, 0, 255], [255; 4]] {
        let [(cell, rect, tint), (picture, inset, _)] = placed_cell(with_picture(colour))[..] else {
            panic!("a picture adds a square")
        };
        assert_eq!((rect, tint), (usual_rect, usual_tint));
        assert!(picture != cell && inset.area() <= rect.area() / 2.0);
    }
}

#[test]
fn an_own_picture_has_a_thumbnail() {
    let window = at_the_textures(with_picture([200, 0, 0, 255]));
    assert_eq!(squares(&window, window.rect("Texture: bevel")).len(), 4);
    assert_eq!(squares(&window, window.rect("Texture: mine")).len(), 8);
}

#[test]
fn the_warning_about_a_broken_picture_goes_when_a_good_texture_is_chosen() {
    let world = with_picture([0; 4]);
    world.folder.write("textures/mine.png", "broken");
    world.folder.write("settings.toml", "texture = 'Mine'\nvolume = 'loud'");
    let mut window = at_the_textures(world);
    window.assert_shows(&["mine.png is not a PNG, JPEG, WebP, GIF or BMP picture. The default texture is used."]);
    window.click("Texture: wood");
    assert!(!window.shows("mine.png") && window.shows("volume: \"loud\""));
}

#[test]
fn a_picture_dropped_on_the_window_becomes_the_texture() {
    let mut window = at_the_textures(World::new());
    image::RgbImage::new(4, 4).save(window.world.folder.path("cat.png")).unwrap();
    for (name, shown) in [("gone.png", "The picture was not added"), ("cat.png", "Texture: cat")] {
        window.drop_file(name);
        window.assert_shows(&[shown]);
    }
    assert!(!window.shows("not added") && window.restart().harness.state().settings.texture == "cat");
}

#[test]
fn without_a_file_dialog_the_way_that_is_offered_works() {
    let mut window = at_the_textures(World::new());
    window.click("Add a picture…");
    window.assert_shows(&["This desktop has no file dialog. Copy a picture into"]);
    assert!(!window.shows("drop"), "this desktop takes no dropped files");
    image::RgbImage::new(4, 4).save(window.world.folder.path("textures/dog.png")).unwrap();
    window.wait(1000);
    window.click("Texture: dog");
    assert!(!window.shows("no file dialog"));
    window.choose("Add a picture…", "Back");
    assert!(!window.shows("no file dialog"), "it does not follow the player into a match");
}

#[test]
fn an_own_picture_can_be_removed() {
    let mut window = at_the_textures(with_picture([9; 4]));
    window.choose("Remove the picture", "Remove it");
    assert!(!window.shows("Texture: mine") && !window.shows("Remove the picture"));
    assert!(!window.world.folder.path("textures/mine.png").exists());
}
