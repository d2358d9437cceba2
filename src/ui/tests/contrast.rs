//! Contrast ratios as WCAG 2 defines them, and colour differences under simulated colour blindness.

use egui::{Color32, Rgba};
use image::RgbaImage;

use crate::store::settings::Colours;
use crate::ui::look::theme::{CLASSIC, COLOUR_BLIND, frame, luminance};
use crate::ui::look::{Skin, Theme};
use crate::ui::widgets::cells;

fn ratio(one: f32, other: f32) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

fn assert_contrast(name: &str, inks: &[Color32], grounds: &[Color32], least: f32) {
    for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
        let found = ratio(luminance(ink), luminance(ground));
        assert!(found >= least, "{name}: {ink:?} on {ground:?} has {found}");
    }
}

/// Every skin, dark and light, in both palettes.
fn themes() -> impl Iterator<Item = (&'static Skin, Theme)> {
    let variants = [egui::Theme::Dark, egui::Theme::Light]
        .map(|lighting| [Colours::Classic, Colours::ColourBlind].map(|colours| (colours, lighting)));
    let variants = move |skin| {
        variants.into_iter().flatten().map(move |(colours, lighting)| (skin, Theme::new(skin, colours, lighting)))
    };
    Skin::all().iter().flat_map(variants)
}

/// `ground` under the mean shadow of the skin's grain.
fn grained(ground: Color32, skin: &Skin, theme: Theme) -> Color32 {
    let mean_alpha =
        |grain: RgbaImage| grain.pixels().map(|pixel| f32::from(pixel[3])).sum::<f32>() / grain.pixels().len() as f32;
    ground.blend(theme.grain.gamma_multiply(skin.grain_image().map_or(0.0, mean_alpha) / 255.0))
}

#[test]
fn text_has_four_and_a_half_to_one_on_every_ground_in_every_skin() {
    for (skin, theme) in themes() {
        let mut grounds =
            vec![theme.card, theme.card_hovered, theme.input, theme.well, theme.control, theme.control_hovered];
        grounds.extend(theme.backdrop.into_iter().flat_map(|ground| [ground, grained(ground, skin, theme)]));
        assert_contrast(
            skin.name,
            &[theme.text, theme.muted, theme.highlight, theme.good, theme.danger],
            &grounds,
            4.5,
        );
        assert_contrast(skin.name, &[theme.on_accent], &[theme.accent, theme.accent_hovered], 4.5);
        assert_contrast(skin.name, &[theme.on_accent, frame::FILL], &frame::HEAT, 4.5);
        assert_contrast(skin.name, &[theme.focus], &grounds, 3.0);
        assert_contrast(skin.name, &[frame::COUNT], &[theme.wall_inner], 4.5);
        // The outlines of a ghost, a hint and a misfit.
        assert_contrast(skin.name, &[theme.text, theme.good, theme.danger], &[theme.empty, theme.empty_shaded], 4.5);
    }
    assert_contrast("frame", &[frame::COUNT, frame::GLOW, frame::LOSS, frame::FLASH], &[frame::FILL], 4.5);
}

/// Of a filled cell. The whole square counts, with the corners that a rounded one leaves empty.
fn mean_luminance(cell: &RgbaImage, theme: Theme, tint: Color32, empty: Color32) -> f32 {
    const SAMPLES_A_SIDE: u16 = 41;
    let drawn_at =
        |x: f32, y: f32| {
            cells::layers(theme.keylines, tint).fold(empty, |beneath, (scale, tint)| {
                match image::imageops::sample_nearest(cell, x / scale + 0.5, y / scale + 0.5) {
                    Some(image::Rgba([red, green, blue, alpha])) => {
                        beneath.blend(Color32::from_rgba_unmultiplied(red, green, blue, alpha) * tint)
                    }
                    None => beneath,
                }
            })
        };
    let offsets = || (0..SAMPLES_A_SIDE).map(|index| (f32::from(index) + 0.5) / f32::from(SAMPLES_A_SIDE) - 0.5);
    let sum: f32 = offsets().flat_map(|x| offsets().map(move |y| luminance(drawn_at(x, y)))).sum();
    sum / f32::from(SAMPLES_A_SIDE).powi(2)
}

#[test]
fn filled_cells_have_three_to_one_against_empty_ones_in_every_skin_and_colour() {
    let mut faults = Vec::new();
    for (skin, theme) in themes() {
        let image = skin.cell_image();
        let empties = [theme.empty, theme.empty_shaded].map(|empty| grained(empty, skin, theme));
        for (tint, empty) in
            theme.pieces.into_iter().chain([theme.plain]).flat_map(|tint| empties.map(|empty| (tint, empty)))
        {
            // No yellow is dark enough for a light board, so there it is the keyline that must stand out.
            let is_yellow_on_light = theme.keylines && theme.pieces[1] == tint && luminance(tint) > 0.5;
            let (_, keyline) = cells::layers(theme.keylines, tint).next().unwrap();
            let filled =
                if is_yellow_on_light { luminance(keyline) } else { mean_luminance(&image, theme, tint, empty) };
            let found = ratio(filled, luminance(empty));
            if found < 3.0 {
                faults.push(format!("{} in {tint:?} on {empty:?} has {found}", skin.name));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_light_theme_has_a_light_board_with_a_soft_frame_and_a_bright_yellow() {
    for skin in Skin::all() {
        let theme = Theme::new(skin, Colours::Classic, egui::Theme::Light);
        assert!(luminance(grained(theme.empty_shaded, skin, theme)) > 0.6, "{}", skin.name);
        assert!(luminance(theme.slim_frame) > 0.3 && (skin.palettes.is_some() || luminance(theme.pieces[1]) > 0.5));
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
fn the_colour_blind_palettes_stay_apart_where_the_classic_ones_do_not() {
    let safe = [COLOUR_BLIND.on_dark, COLOUR_BLIND.on_light].map(least_difference);
    let classic = [CLASSIC.on_dark, CLASSIC.on_light].map(least_difference);
    assert!(
        safe.iter().all(|&least| least >= 18.0) && classic.iter().all(|&least| least < 10.0),
        "{safe:?} {classic:?}"
    );
}
