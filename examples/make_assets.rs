//! Draws the cell textures and the icon in `assets/`: `cargo run --example make_assets`.
//!
//! A texture is grey, and the window multiplies it by a piece's colour. So it stays bright on average,
//! or filled cells would lose their contrast against empty ones.

use std::f32::consts::{PI, TAU};

use image::{ImageBuffer, LumaA, Rgba};

/// Brightness at a point of the cell, whose sides are at −1 and 1; y grows downwards.
type Shader = fn(f32, f32) -> f32;

/// Name, corner radius and shader.
const TEXTURES: [(&str, f32, Shader); 8] = [
    ("bevel", 0.16, bevel),
    ("candy", 0.5, candy),
    ("gem", 0.12, gem),
    ("stud", 0.14, stud),
    ("wood", 0.18, wood),
    ("weave", 0.22, weave),
    ("marble", 0.16, marble),
    ("flat", 0.3, |_, _| 0.96),
];

fn main() -> image::ImageResult<()> {
    for (name, radius, shader) in TEXTURES {
        let pixel = |x, y| {
            let [grey, alpha] =
                sample(x, y, 128, |x, y| [shader(x, y), f32::from(rounded_square(x, y, 0.95, radius) < 0.0)]);
            LumaA([grey, alpha])
        };
        ImageBuffer::from_fn(128, 128, pixel).save(format!("assets/textures/{name}.png"))?;
    }
    ImageBuffer::from_fn(128, 128, |x, y| Rgba(sample(x, y, 128, icon))).save("assets/icon.png")
}

/// One pixel of an image `side` wide, as the mean of 4×4 points.
fn sample<const N: usize>(x: u32, y: u32, side: u32, colour: impl Fn(f32, f32) -> [f32; N]) -> [u8; N] {
    let at = |pixel: u32, part: u32| ((pixel * 4 + part) as f32 + 0.5) / (side * 2) as f32 - 1.0;
    let points: Vec<_> = (0..16).map(|index| colour(at(x, index % 4), at(y, index / 4))).collect();
    std::array::from_fn(|channel| {
        (points.iter().map(|point| point[channel].clamp(0.0, 1.0)).sum::<f32>() / 16.0 * 255.0).round() as u8
    })
}

/// The distance outside a rounded square; negative inside.
fn rounded_square(x: f32, y: f32, half_side: f32, radius: f32) -> f32 {
    let (x, y) = (x.abs() - half_side + radius, y.abs() - half_side + radius);
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
}

fn ease(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Smooth noise from 0 to 1, with detail at three scales.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |x: f32, y: f32| {
        let mixed = (x as i32).wrapping_mul(374_761_393).wrapping_add((y as i32).wrapping_mul(668_265_263));
        ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 8 & 0xffff) as f32 / 65_535.0
    };
    let layer = |scale: f32| {
        let (x, y) = (x * scale + 40.0, y * scale + 40.0);
        let (left, top, across, down) = (x.floor(), y.floor(), ease(0.0, 1.0, x.fract()), ease(0.0, 1.0, y.fract()));
        let row = |top| corner(left, top) * (1.0 - across) + corner(left + 1.0, top) * across;
        row(top) * (1.0 - down) + row(top + 1.0) * down
    };
    (layer(1.0) * 4.0 + layer(2.1) * 2.0 + layer(4.3)) / 7.0
}

/// Lights the top-left edge and shades the bottom-right one.
fn rim(x: f32, y: f32, radius: f32) -> f32 {
    ease(-0.16, -0.02, rounded_square(x, y, 0.95, radius)) * (-(x + 2.0 * y) * 0.05 - 0.04)
}

fn bevel(x: f32, y: f32) -> f32 {
    match (x.abs().max(y.abs()) < 0.68, y.abs() > x.abs()) {
        (true, _) => 0.88 - 0.03 * y,
        (false, true) => 0.81 - 0.19 * y.signum(),
        (false, false) => 0.84 - 0.11 * x.signum(),
    }
}

fn candy(x: f32, y: f32) -> f32 {
    let shine = 1.0 - ease(0.8, 1.05, ((x + 0.18) / 0.55).hypot((y + 0.5) / 0.22));
    0.88 - 0.05 * y - 0.2 * ease(-0.3, 0.0, rounded_square(x, y + 0.08, 1.0, 0.55)) + 0.14 * shine
}

fn gem(x: f32, y: f32) -> f32 {
    if x.abs().max(y.abs()).max((x.abs() + y.abs()) * 0.707) < 0.48 {
        return 0.93 + 0.07 * f32::from((x + y + 0.2).abs() < 0.14);
    }
    let facet = (y.atan2(x) / TAU * 8.0).round() / 8.0 * TAU;
    0.83 - 0.16 * (facet - PI * 0.33).cos()
}

fn stud(x: f32, y: f32) -> f32 {
    let distance = x.hypot(y);
    if distance < 0.52 {
        return 0.95 - ease(0.36, 0.52, distance) * (x + y + 0.25) * 0.2;
    }
    0.87 + rim(x, y, 0.14) - 0.26 * (1.0 - ease(0.48, 0.68, (x - 0.08).hypot(y - 0.12)))
}

fn wood(x: f32, y: f32) -> f32 {
    let ring = ((y + 0.55 * noise(x * 0.8, y * 1.4)) * 2.6).rem_euclid(1.0);
    0.95 - 0.2 * ring.powi(3) - 0.09 * noise(x * 1.5, y * 22.0) + rim(x, y, 0.18)
}

fn weave(x: f32, y: f32) -> f32 {
    let (x, y) = ((x / 0.95 + 1.0) * 1.5, (y / 0.95 + 1.0) * 1.5);
    let (along, across) = if (x.floor() + y.floor()).rem_euclid(2.0) == 0.0 { (x, y) } else { (y, x) };
    let arch = |value: f32| (value.rem_euclid(1.0) * PI).sin().max(0.0);
    0.56 + 0.42 * arch(across).powf(0.35) * (0.72 + 0.28 * arch(along))
}

fn marble(x: f32, y: f32) -> f32 {
    let vein = 1.0 - ((x * 1.6 + y * 2.3 + 5.0 * noise(x * 1.3, y * 1.3)).sin()).abs();
    0.98 - 0.26 * vein.powi(5) - 0.12 * noise(x * 3.0, y * 3.0) + rim(x, y, 0.16)
}

/// Seven bevelled cells on a dark tile.
fn icon(x: f32, y: f32) -> [f32; 4] {
    const SKY: Option<[f32; 3]> = Some([0.36, 0.82, 0.98]);
    const GOLD: Option<[f32; 3]> = Some([1.0, 0.83, 0.31]);
    const ROSE: Option<[f32; 3]> = Some([1.0, 0.48, 0.52]);
    const CELLS: [[Option<[f32; 3]>; 3]; 3] = [[SKY, None, GOLD], [SKY, ROSE, GOLD], [SKY, SKY, None]];
    let (col, row) = (x / 0.52 + 1.5, y / 0.52 + 1.5);
    let (cell_x, cell_y) = (col.fract() * 2.0 - 1.0, row.fract() * 2.0 - 1.0);
    let inside = x.abs().max(y.abs()) < 0.78 && rounded_square(cell_x, cell_y, 0.93, 0.2) < 0.0;
    let [red, green, blue] = match inside.then(|| CELLS[row as usize][col as usize]) {
        Some(Some(colour)) => colour.map(|channel| channel * bevel(cell_x, cell_y) * 1.08),
        Some(None) => [0.16, 0.19, 0.28],
        None => [0.07, 0.08, 0.14],
    };
    [red, green, blue, f32::from(rounded_square(x, y, 0.98, 0.36) < 0.0)]
}
