//! Pictures of every ordinary kind become the right square.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};
use proptest::prelude::*;

use crate::store::Opened;
use crate::store::pictures::{self, Unusable};
use crate::testing::seeded;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];
/// Top left, top right, bottom left, bottom right.
const QUARTERS: [[u8; 3]; 4] = [RED, GREEN, BLUE, WHITE];

fn quarter(x: u32, y: u32, width: u32, height: u32) -> usize {
    (2 * x / width + 2 * (2 * y / height)) as usize
}

pub(super) fn quartered(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb(QUARTERS[quarter(x, y, width, height)]))
}

pub(super) fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(super) fn jpeg(image: &RgbImage, adjust: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 95);
    adjust(&mut encoder);
    encoder.encode(image, image.width() as u16, image.height() as u16, ColorType::Rgb).unwrap();
    bytes
}

/// A JPEG of 16 by 16 pixels.
fn jpeg_of(samples: &[u8], kind: ColorType) -> Vec<u8> {
    let mut bytes = Vec::new();
    Encoder::new(&mut bytes, 95).encode(samples, 16, 16, kind).unwrap();
    bytes
}

/// A paletted PNG of 16 by 16 pixels, put together here because no encoder at hand interlaces.
fn paletted_png(passes: &[[u32; 4]]) -> Vec<u8> {
    let mut rows = Vec::new();
    for &[left, top, right, down] in passes {
        for y in (top..16).step_by(down as usize) {
            rows.push(0);
            rows.extend((left..16).step_by(right as usize).map(|x| quarter(x, y, 16, 16) as u8));
        }
    }
    let mut sum = 1;
    let mut sum_of_sums = 0;
    for &byte in &rows {
        sum = (sum + u32::from(byte)) % 65_521;
        sum_of_sums = (sum_of_sums + sum) % 65_521;
    }
    let length = rows.len() as u16;
    let adler = (sum_of_sums << 16 | sum).to_be_bytes();
    let stored = [&[0x78, 1, 1], &length.to_le_bytes()[..], &(!length).to_le_bytes(), &rows, &adler].concat();
    png_of(16, passes.len() > 1, &stored)
}

fn png_of(side: u32, is_interlaced: bool, data: &[u8]) -> Vec<u8> {
    let header = [&side.to_be_bytes()[..], &side.to_be_bytes(), &[8, 3, 0, 0, is_interlaced.into()]].concat();
    let mut bytes = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, body) in [(b"IHDR", &header[..]), (b"PLTE", QUARTERS.as_flattened()), (b"IDAT", data), (b"IEND", &[])] {
        let chunk = [kind, body].concat();
        bytes.extend([&(body.len() as u32).to_be_bytes()[..], &chunk, &crc32fast::hash(&chunk).to_be_bytes()].concat());
    }
    bytes
}

/// One small quartered picture of each kind.
fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let picture = || DynamicImage::from(quartered(16, 16));
    let inks: Vec<u8> =
        quartered(16, 16).pixels().flat_map(|&Rgb([red, green, blue])| [!red, !green, !blue, 0]).collect();
    let adam7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
    vec![
        ("PNG", encoded(picture(), ImageFormat::Png)),
        ("16-bit PNG", encoded(picture().into_rgba16(), ImageFormat::Png)),
        ("paletted PNG", paletted_png(&[[0, 0, 1, 1]])),
        ("interlaced PNG", paletted_png(&adam7)),
        ("JPEG", jpeg(&quartered(16, 16), |_| {})),
        ("progressive JPEG", jpeg(&quartered(16, 16), |encoder| encoder.set_progressive(true))),
        ("CMYK JPEG", jpeg_of(&inks, ColorType::Cmyk)),
        ("YCCK JPEG", jpeg_of(&inks, ColorType::CmykAsYcck)),
        ("WebP", encoded(picture(), ImageFormat::WebP)),
        ("GIF", encoded(picture().into_rgba8(), ImageFormat::Gif)),
        ("BMP", encoded(picture(), ImageFormat::Bmp)),
    ]
}

fn square(bytes: Vec<u8>) -> Result<RgbaImage, Unusable> {
    pictures::square(Opened { length: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) })
}

fn assert_quarters(what: &str, bytes: Vec<u8>, expected: [[u8; 3]; 4]) {
    let square = square(bytes).unwrap_or_else(|why| panic!("{what}: {why:?}"));
    let step = square.width() / 4;
    for ((x, y), colour) in [(1, 1), (3, 1), (1, 3), (3, 3)].into_iter().zip(expected) {
        let found = square.get_pixel(x * step, y * step).0;
        let is_close = colour.iter().zip(found).all(|(wanted, found)| wanted.abs_diff(found) < 16);
        assert!(is_close && found[3] == 255, "{what}: {found:?} for {colour:?}");
    }
}

#[test]
fn every_kind_keeps_its_colours_in_their_places() {
    for (what, bytes) in samples() {
        assert_quarters(what, bytes, QUARTERS);
    }
}

#[test]
fn grey_pictures_stay_grey() {
    let grey = image::GrayImage::from_fn(16, 16, |x, y| [80 * quarter(x, y, 16, 16) as u8].into());
    let shades = [0, 80, 160, 240].map(|shade| [shade; 3]);
    assert_quarters("JPEG", jpeg_of(&grey, ColorType::Luma), shades);
    assert_quarters(
        "16-bit PNG",
        encoded(DynamicImage::from(grey.clone()).into_luma_alpha16(), ImageFormat::Png),
        shades,
    );
    assert_quarters("PNG", encoded(grey, ImageFormat::Png), shades);
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    for (orientation, expected) in [(3, [WHITE, BLUE, GREEN, RED]), (6, [BLUE, RED, WHITE, GREEN])] {
        let exif = [&b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation], &[0; 7]].concat();
        let photo = jpeg(&quartered(48, 32), |encoder| encoder.add_app_segment(1, &exif).unwrap());
        assert_quarters("turned", photo, expected);
    }
}

#[test]
fn pixel_art_stays_sharp() {
    let chequer = |x: u32, y: u32| Rgba(if (x + y).is_multiple_of(2) { [255; 4] } else { [0, 0, 0, 255] });
    let square = square(encoded(RgbaImage::from_fn(8, 8, chequer), ImageFormat::Png)).unwrap();
    assert!(square == RgbaImage::from_fn(256, 256, |x, y| chequer(x / 32, y / 32)));
}

#[test]
fn a_very_wide_picture_gives_its_middle_in_full_detail() {
    assert_quarters("PNG", encoded(quartered(9_000, 8), ImageFormat::Png), QUARTERS);
    let stripes = RgbImage::from_fn(8_208, 16, |_, y| Rgb(if y % 2 == 0 { WHITE } else { [0; 3] }));
    let square = square(jpeg(&stripes, |_| {})).unwrap();
    assert!(square.get_pixel(128, 8)[0] > 200 && square.get_pixel(128, 24)[0] < 55);
}

#[test]
fn too_many_pixels_are_refused_before_any_is_decoded() {
    let enlarged = |mut bytes: Vec<u8>, frame_marker: u8, side: u16| {
        let at = memchr::memmem::find(&bytes, &[0xFF, frame_marker]).unwrap() + 5;
        bytes[at..at + 4].copy_from_slice(&side.to_be_bytes().repeat(2));
        bytes
    };
    let small = quartered(16, 16);
    let mut bmp = encoded(small.clone(), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&7_100u32.to_le_bytes().repeat(2));
    for (bytes, megapixels) in [
        (png_of(14_500, false, &[]), 210),
        (enlarged(jpeg(&small, |_| {}), 0xC0, 14_500), 210),
        (enlarged(jpeg(&small, |encoder| encoder.set_progressive(true)), 0xC2, 8_400), 70),
        (bmp, 50),
    ] {
        assert_eq!(square(bytes).err(), Some(Unusable::TooManyPixels { megapixels }));
    }
}

#[test]
fn half_a_picture_is_broken() {
    for (what, bytes) in samples() {
        assert!(matches!(square(bytes[..bytes.len() / 2].to_vec()), Err(Unusable::Broken(_))), "{what}");
    }
}

static SAMPLES: std::sync::LazyLock<Vec<(&str, Vec<u8>)>> = std::sync::LazyLock::new(samples);

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_corrupted_file_is_read_or_refused(kind: usize, edits in prop::collection::vec(any::<(usize, u8)>(), 1..5)) {
        let mut bytes = SAMPLES[kind % SAMPLES.len()].1.clone();
        let length = bytes.len();
        for (at, byte) in edits {
            bytes[at % length] = byte;
        }
        if let Ok(square) = square(bytes) {
            prop_assert!(square.width() == square.height() && (129..=256).contains(&square.width()));
        }
    }
}
