//! The shapes and the noise that everything is drawn with.

/// The distance outside a rounded square; negative inside.
pub(crate) fn rounded_square(x: f32, y: f32, half_side: f32, radius: f32) -> f32 {
    let (x, y) = (x.abs() - half_side + radius, y.abs() - half_side + radius);
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
}

pub(crate) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Smooth noise from 0 to 1, with detail at three scales.
///
/// It repeats when `x` or `y` grows by 2, the side of an image. `blotches` is how many fit across and down.
pub(crate) fn noise(x: f32, y: f32, blotches: [i32; 2]) -> f32 {
    let layer = |scale: i32| lattice_noise(x, y, blotches.map(|count| count * scale));
    (layer(1) * 4.0 + layer(2) * 2.0 + layer(4)) / 7.0
}

fn lattice_noise(x: f32, y: f32, [cols, rows]: [i32; 2]) -> f32 {
    let (x, y) = ((x + 1.0) / 2.0 * cols as f32, (y + 1.0) / 2.0 * rows as f32);
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (ease(0.0, 1.0, x - x.floor()), ease(0.0, 1.0, y - y.floor()));
    let corner = |col: i32, row: i32| scatter(col.rem_euclid(cols) + cols, row.rem_euclid(rows) + rows);
    let along = |row| corner(left, row) * (1.0 - across) + corner(left + 1, row) * across;
    along(top) * (1.0 - down) + along(top + 1) * down
}

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
pub(crate) fn scatter(x: i32, y: i32) -> f32 {
    let mixed = x.wrapping_mul(374_761_393).wrapping_add(y.wrapping_mul(668_265_263));
    ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 8 & 0xffff) as f32 / 65_535.0
}
