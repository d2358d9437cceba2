//! Contrast ratios as WCAG 2 defines them, and colour differences under simulated colour blindness.

use egui::{Color32, Rgba};

use crate::store::textures;
use crate::ui::theme::{CLASSIC, COLOUR_BLIND, DARK, LIGHT, board};

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

fn ratio(one: f32, other: f32) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

fn assert_contrast(inks: &[Color32], grounds: &[Color32], least: f32) {
    for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
        let found = ratio(luminance(ink), luminance(ground));
        assert!(found >= least, "{ink:?} on {ground:?} has {found}");
    }
}

#[test]
fn text_has_four_and_a_half_to_one_on_every_ground_in_both_themes() {
    for theme in [DARK, LIGHT] {
        let grounds =
            [theme.backdrop[0], theme.backdrop[1], theme.card, theme.field, theme.control, theme.control_hovered];
        assert_contrast(&[theme.text, theme.muted, theme.highlight, theme.good, theme.danger], &grounds, 4.5);
        assert_contrast(&[theme.on_accent], &[theme.accent, theme.accent_hovered], 4.5);
        assert_contrast(&[theme.focus], &grounds, 3.0);
    }
    let grounds = [board::BORDER, board::WELL, board::EMPTY, board::EMPTY_SHADED];
    assert_contrast(&[board::INK, board::PLAIN, board::GLOW, board::HINT, board::REFUSED], &grounds, 4.5);
    assert_contrast(&[board::GAUGE], &grounds, 3.0);
}

/// Both themes draw the same board, so this covers each of them.
#[test]
fn filled_cells_have_three_to_one_against_empty_ones_in_every_texture_and_colour() {
    for name in textures::BUILT_IN {
        let image = crate::ui::legacy::built_in(name).unwrap();
        for tint in CLASSIC.into_iter().chain(COLOUR_BLIND).chain([board::PLAIN]) {
            for empty in [board::EMPTY, board::EMPTY_SHADED] {
                let drawn = |pixel: &image::Rgba<u8>| {
                    empty.blend(Color32::from_rgba_unmultiplied(pixel[0], pixel[1], pixel[2], pixel[3]) * tint)
                };
                let samples: Vec<_> = image.pixels().step_by(7).map(|pixel| luminance(drawn(pixel))).collect();
                let found = ratio(samples.iter().sum::<f32>() / samples.len() as f32, luminance(empty));
                assert!(found >= 3.0, "{name} in {tint:?} on {empty:?} has {found}");
            }
        }
    }
}

/// Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB: protanopia, deuteranopia, tritanopia.
const DICHROMACIES: [[[f32; 3]; 3]; 3] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
/// Linear RGB to XYZ, scaled so that white is 1.
const TO_XYZ: [[f32; 3]; 3] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

/// The CIELAB distance of the two colours of a palette that are hardest to tell apart for any dichromat.
fn least_difference(palette: [Color32; 7]) -> f32 {
    let apply = |matrix: [[f32; 3]; 3], rgb: [f32; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * rgb[at]).sum::<f32>().clamp(0.0, 1.0))
    };
    let mut least = f32::MAX;
    for eye in DICHROMACIES {
        let seen = palette.map(Rgba::from).map(|colour| {
            let [x, y, z] = apply(TO_XYZ, apply(eye, [colour.r(), colour.g(), colour.b()])).map(f32::cbrt);
            [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
        });
        for (one, other) in (0..7).flat_map(|one| (0..one).map(move |other| (one, other))) {
            least = least.min((0..3).map(|at| (seen[one][at] - seen[other][at]).powi(2)).sum::<f32>().sqrt());
        }
    }
    least
}

#[test]
fn the_colour_blind_palette_stays_apart_where_the_classic_one_does_not() {
    let (safe, classic) = (least_difference(COLOUR_BLIND), least_difference(CLASSIC));
    assert!(safe >= 18.0 && classic < 10.0, "{safe} and {classic}");
}
