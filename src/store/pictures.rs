//! Turns a picture of any size into a small square, in bounded memory.
//!
//! A PNG is averaged down a row at a time, and a JPEG is decoded at a fraction of its size. Neither is ever whole
//! in memory, so a phone's largest photo costs little more than an icon.

use std::io::{BufRead, BufReader, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};

use super::Opened;

/// A cell is rarely drawn bigger than this.
const KEPT_SIDE: u32 = 256;
pub(crate) const MAX_FILE_KIB: u64 = 256 << 10;
/// Above the 200 megapixels of the largest phone cameras.
const MAX_MEGAPIXELS: u64 = 210;
/// For a progressive JPEG, whose decoder must hold every pixel's coefficients.
const MAX_MEGAPIXELS_PROGRESSIVE: u64 = 70;
/// For the formats that are decoded whole.
const MAX_MEGAPIXELS_WHOLE: u64 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unusable {
    UnknownFormat,
    TooManyPixels {
        megapixels: u64,
    },
    /// Holds the decoder's message.
    Broken(String),
}

fn broken(error: impl ToString) -> Unusable {
    Unusable::Broken(error.to_string().trim_end_matches(['.', '\n']).into())
}

/// The largest square in the middle of the picture, the right way up, and from 129 to 256 pixels a side.
pub(crate) fn square(opened: Opened) -> Result<RgbaImage, Unusable> {
    let reader = ImageReader::new(BufReader::new(opened.bytes)).with_guessed_format().map_err(broken)?;
    let (small, orientation) = match reader.format() {
        Some(ImageFormat::Png) => read_png(reader.into_inner())?,
        // In a browser, the page has already converted any picture that it can read to a PNG.
        #[cfg(not(target_family = "wasm"))]
        Some(ImageFormat::Jpeg) => read_jpeg(reader.into_inner())?,
        _ => read_whole(reader)?,
    };
    let mut upright = DynamicImage::from(small);
    upright.apply_orientation(orientation);
    // Pixel art keeps its hard edges if each pixel becomes a whole number of them.
    let side = KEPT_SIDE / upright.width() * upright.width();
    Ok(imageops::resize(&upright.into_rgba8(), side, side, imageops::Nearest))
}

fn check_size(width: u32, height: u32, megapixels: u64) -> Result<(), Unusable> {
    if u64::from(width) * u64::from(height) > megapixels * 1_000_000 {
        return Err(Unusable::TooManyPixels { megapixels });
    }
    Ok(())
}

fn orientation_in(exif: Option<&[u8]>) -> Orientation {
    exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}

/// Which pixels one pass over a PNG gives: every `right`th from `left`, in every `down`th row from `top`.
struct Pass {
    left: u32,
    top: u32,
    right: usize,
    down: usize,
}

const ONE_PASS: [Pass; 1] = [Pass { left: 0, top: 0, right: 1, down: 1 }];
const INTERLACED_PASSES: [Pass; 7] = [
    Pass { left: 0, top: 0, right: 8, down: 8 },
    Pass { left: 4, top: 0, right: 8, down: 8 },
    Pass { left: 0, top: 4, right: 4, down: 8 },
    Pass { left: 2, top: 0, right: 4, down: 4 },
    Pass { left: 0, top: 2, right: 2, down: 4 },
    Pass { left: 1, top: 0, right: 2, down: 2 },
    Pass { left: 0, top: 1, right: 1, down: 2 },
];

fn read_png(source: impl BufRead + Seek) -> Result<(RgbaImage, Orientation), Unusable> {
    let mut decoder = png::Decoder::new(source);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    check_size(width, height, MAX_MEGAPIXELS)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let channels = reader.output_color_type().0.samples();
    let passes: &[Pass] = if reader.info().interlaced { &INTERLACED_PASSES } else { &ONE_PASS };

    let mut shrinker = Shrinker::new(width, height);
    for pass in passes.iter().filter(|pass| pass.left < width) {
        for y in (pass.top..height).step_by(pass.down) {
            let Some(row) = reader.next_row().map_err(broken)? else { break };
            for (x, pixel) in (pass.left..).step_by(pass.right).zip(row.data().chunks_exact(channels)) {
                shrinker.add(x, y, with_alpha(pixel));
            }
        }
    }
    Ok((shrinker.finish(), orientation_in(reader.info().exif_metadata.as_deref())))
}

fn with_alpha(pixel: &[u8]) -> [u8; 4] {
    match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [red, green, blue, alpha, ..] => [red, green, blue, alpha],
        [] => [0; 4],
    }
}

fn read_jpeg(source: impl BufRead) -> Result<(RgbaImage, Orientation), Unusable> {
    use jpeg_decoder::{CodingProcess, Decoder, PixelFormat};

    let mut decoder = Decoder::new(source);
    decoder.read_info().map_err(broken)?;
    let info = decoder.info().ok_or(Unusable::UnknownFormat)?;
    let megapixels = match info.coding_process {
        CodingProcess::DctSequential => MAX_MEGAPIXELS,
        CodingProcess::DctProgressive => MAX_MEGAPIXELS_PROGRESSIVE,
        CodingProcess::Lossless => return Err(Unusable::UnknownFormat),
    };
    check_size(info.width.into(), info.height.into(), megapixels)?;
    // The decoder shrinks as far as either side allows, and it is the shorter side that must keep its detail.
    let least = |side: u16| if side == info.width.min(info.height) { 2 * KEPT_SIDE as u16 } else { u16::MAX };
    let (width, height) = decoder.scale(least(info.width), least(info.height)).map_err(broken)?;
    let pixels = decoder.decode().map_err(broken)?;

    let mut shrinker = Shrinker::new(width.into(), height.into());
    for (index, pixel) in (0..).zip(pixels.chunks_exact(info.pixel_format.pixel_bytes())) {
        let colour = if info.pixel_format == PixelFormat::CMYK32 { from_inks(pixel) } else { with_alpha(pixel) };
        shrinker.add(index % u32::from(width), index / u32::from(width), colour);
    }
    Ok((shrinker.finish(), orientation_in(decoder.exif_data())))
}

/// The colour of cyan, magenta, yellow and black inks on white.
fn from_inks(inks: &[u8]) -> [u8; 4] {
    let light = |ink: u8| (u16::from(!ink) * u16::from(!inks[3]) / 255) as u8;
    [light(inks[0]), light(inks[1]), light(inks[2]), u8::MAX]
}

fn read_whole(reader: ImageReader<impl BufRead + Seek>) -> Result<(RgbaImage, Orientation), Unusable> {
    let unusable = |error| match error {
        ImageError::Unsupported(_) => Unusable::UnknownFormat,
        ImageError::Limits(_) => Unusable::TooManyPixels { megapixels: MAX_MEGAPIXELS_WHOLE },
        other => broken(other),
    };
    let mut decoder = reader.into_decoder().map_err(unusable)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, MAX_MEGAPIXELS_WHOLE)?;
    if width == 0 || height == 0 {
        return Err(Unusable::UnknownFormat);
    }
    let orientation = decoder.orientation().map_err(unusable)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(unusable)?;

    let mut shrinker = Shrinker::new(width, height);
    for (x, y, Rgba(colour)) in image::GenericImageView::pixels(&whole) {
        shrinker.add(x, y, colour);
    }
    Ok((shrinker.finish(), orientation))
}

/// The pixels that fall on one pixel of the result. Colours are weighted by opacity, so clear pixels add nothing.
#[derive(Clone, Default)]
struct Sum {
    colour: [u64; 3],
    opacity: u64,
    pixels: u64,
}

/// Averages the middle square of a picture down to [`KEPT_SIDE`] or less. Pixels may come in any order.
struct Shrinker {
    left: u32,
    top: u32,
    /// For each row or column of the middle square, the row or column of the result that it falls on.
    targets: Vec<usize>,
    side: usize,
    sums: Vec<Sum>,
}

impl Shrinker {
    fn new(width: u32, height: u32) -> Self {
        let square = width.min(height);
        let side = square.min(KEPT_SIDE) as usize;
        Self {
            left: (width - square) / 2,
            top: (height - square) / 2,
            targets: (0..square as usize).map(|index| index * side / square as usize).collect(),
            side,
            sums: vec![Sum::default(); side * side],
        }
    }

    fn add(&mut self, x: u32, y: u32, [red, green, blue, alpha]: [u8; 4]) {
        let target = |at: u32, start: u32| self.targets.get(at.checked_sub(start)? as usize).copied();
        let (Some(col), Some(row)) = (target(x, self.left), target(y, self.top)) else { return };
        let sum = &mut self.sums[row * self.side + col];
        for (total, channel) in sum.colour.iter_mut().zip([red, green, blue]) {
            *total += u64::from(channel) * u64::from(alpha);
        }
        sum.opacity += u64::from(alpha);
        sum.pixels += 1;
    }

    fn finish(self) -> RgbaImage {
        RgbaImage::from_fn(self.side as u32, self.side as u32, |x, y| {
            let sum = &self.sums[y as usize * self.side + x as usize];
            let [red, green, blue] = sum.colour.map(|total| (total / sum.opacity.max(1)) as u8);
            Rgba([red, green, blue, (sum.opacity / sum.pixels.max(1)) as u8])
        })
    }
}
