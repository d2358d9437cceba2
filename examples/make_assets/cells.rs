//! A cell is grey, and the window multiplies it by a piece's colour. So it stays bright on average,
//! or filled cells would lose their contrast against empty ones.

use std::f32::consts::{PI, TAU};

use crate::Shader;
use crate::brushes::{ease, noise, rounded_square};

/// Name, corner radius and brightness.
pub(crate) const CELLS: [(&str, f32, Shader); 8] = [
    ("bevel", 0.16, bevel),
    ("candy", 0.5, candy),
    ("gem", 0.12, gem),
    ("stud", 0.14, stud),
    ("wood", 0.18, wood),
    ("weave", 0.22, weave),
    ("marble", 0.16, marble),
    ("flat", 0.3, |_, _| 0.96),
];

/// Lights the top-left edge and shades the bottom-right one.
fn rim(x: f32, y: f32, radius: f32) -> f32 {
    ease(-0.16, -0.02, rounded_square(x, y, 0.95, radius)) * (-(x + 2.0 * y) * 0.05 - 0.04)
}

pub(crate) fn bevel(x: f32, y: f32) -> f32 {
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
    let ring = ((y + 0.3 * noise(x, y, [1, 2]) + 0.1 * x) * 3.2).rem_euclid(1.0);
    let late_wood = ease(0.35, 0.9, ring) * (1.0 - ease(0.9, 1.0, ring));
    0.98 - 0.12 * late_wood - 0.12 * noise(x, y, [2, 24]) + 2.0 * rim(x, y, 0.18)
}

fn weave(x: f32, y: f32) -> f32 {
    let (x, y) = ((x / 0.95 + 1.0) * 1.5, (y / 0.95 + 1.0) * 1.5);
    let (along, across) = if (x.floor() + y.floor()).rem_euclid(2.0) == 0.0 { (x, y) } else { (y, x) };
    let arch = |value: f32| (value.rem_euclid(1.0) * PI).sin().max(0.0);
    0.56 + 0.42 * arch(across).powf(0.35) * (0.72 + 0.28 * arch(along))
}

fn marble(x: f32, y: f32) -> f32 {
    let vein = 1.0 - ((x * 1.6 + y * 2.3 + 5.0 * noise(x, y, [3, 3])).sin()).abs();
    0.98 - 0.26 * vein.powi(5) - 0.12 * noise(x, y, [6, 6]) + rim(x, y, 0.16)
}
