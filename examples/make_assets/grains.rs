//! A grain is a shadow that is tiled over the backdrop and the board, so its opposite edges must match.

use std::f32::consts::{PI, TAU};

use crate::Shader;
use crate::brushes::{ease, noise, scatter};

/// Name, and depth of shadow.
pub(crate) const GRAINS: [(&str, Shader); 4] = [("stud", plate), ("wood", planks), ("weave", cloth), ("marble", slab)];

/// Where a point lies in its own square of a grid `count` squares wide, from −1 to 1.
fn within_square(position: f32, count: f32) -> f32 {
    ((position + 1.0) / 2.0 * count).fract() * 2.0 - 1.0
}

fn plate(x: f32, y: f32) -> f32 {
    let (x, y) = (within_square(x, 12.0), within_square(y, 12.0));
    let stud = 1.0 - ease(0.5, 0.58, x.hypot(y));
    let shadow = 1.0 - ease(0.5, 0.72, (x - 0.08).hypot(y - 0.14));
    (0.09 + 0.18 * shadow) * (1.0 - stud)
}

fn planks(x: f32, y: f32) -> f32 {
    const PLANKS: f32 = 4.0;
    let plank = ((y + 1.0) / 2.0 * PLANKS) as i32;
    let x = x + 2.0 * scatter(plank, 1);
    let ring = (y * 14.0 + 7.0 * noise(x, y, [2, 8])).rem_euclid(1.0);
    let late_wood = ease(0.3, 0.85, ring) * (1.0 - ease(0.85, 1.0, ring));
    let seam = ease(0.96, 0.99, within_square(y, PLANKS).abs());
    0.08 * scatter(plank, 2) + 0.11 * late_wood + 0.14 * noise(x, y, [4, 48]) + 0.22 * seam
}

fn cloth(x: f32, y: f32) -> f32 {
    const THREADS: f32 = 64.0;
    let over_and_under = (x * THREADS * PI / 2.0).sin() * (y * THREADS * PI / 2.0).sin();
    0.06 + 0.06 * over_and_under + 0.08 * noise(x, y, [3, 32]) + 0.08 * noise(x, y, [32, 3])
}

fn slab(x: f32, y: f32) -> f32 {
    let vein = 1.0 - ((x + y) * TAU / 2.0 + 9.0 * noise(x, y, [3, 3])).sin().abs();
    0.2 * vein.powi(8) + 0.14 * noise(x, y, [5, 5])
}
