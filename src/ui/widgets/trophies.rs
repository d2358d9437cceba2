//! What levels and days pay in: gems, stars, medals and trophies.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::Icon;
use crate::play::progress::Medal;
use crate::puzzle::MOST_STARS;
use crate::ui::look::theme::{frame, trophy};

/// How much further apart stars stand than they are wide.
const STAR_SPACING: f32 = 1.08;

/// A cut stone that fills a square. The black edge makes it plain on any ground.
pub(crate) fn paint_gem(painter: &Painter, rect: Rect) {
    let place = |corners: &[(f32, f32)]| corners.iter().map(|&(x, y)| rect.lerp_inside(vec2(x, y))).collect();
    let [left, right, tip] = [(0.02, 0.38), (0.98, 0.38), (0.5, 0.96)];
    let [top_left, top_right] = [(0.24, 0.1), (0.76, 0.1)];
    let [inner_left, inner_right] = [(0.32, 0.38), (0.68, 0.38)];
    let edge = Stroke::new((rect.width() / 14.0).max(1.0), frame::FILL);
    let [light, middle, dark] = trophy::GEM;
    painter.add(Shape::convex_polygon(place(&[left, top_left, top_right, right, tip]), middle, edge));
    for (facet, colour) in [
        ([left, top_left, inner_left], light),
        ([inner_left, (0.5, 0.1), inner_right], frame::FLASH),
        ([inner_left, inner_right, tip], light),
        ([inner_right, right, tip], dark),
    ] {
        painter.add(Shape::convex_polygon(place(&facet), colour, Stroke::NONE));
    }
}

pub(crate) fn star_places(centre: Pos2, side: f32) -> impl Iterator<Item = (u8, Pos2)> {
    (1..=MOST_STARS).map(move |star| (star, centre + vec2((f32::from(star) - 2.0) * side * STAR_SPACING, 0.0)))
}

/// One star. An unearned one is also smaller, so that colour is not the only sign.
pub(crate) fn paint_star(painter: &Painter, centre: Pos2, side: f32, is_earned: bool, unearned: Color32) {
    if is_earned {
        Icon::Star.paint(painter, centre, side * 1.22, trophy::RIM);
        Icon::Star.paint(painter, centre, side * 0.94, trophy::GOLD);
    } else {
        Icon::Star.paint(painter, centre, side * 0.7, unearned);
    }
}

pub(crate) fn paint_stars(painter: &Painter, centre: Pos2, side: f32, earned: u8, unearned: Color32) {
    for (star, place) in star_places(centre, side) {
        paint_star(painter, place, side, star <= earned, unearned);
    }
}

/// A disc on a ribbon, with one, two or three stars, so that colour is not the only sign.
pub(crate) fn paint_medal(painter: &Painter, centre: Pos2, side: f32, medal: Medal, opacity: f32) {
    let (colour, stars, star_size): (_, &[(f32, f32)], _) = match medal {
        Medal::Bronze => (trophy::BRONZE, &[(0.0, 0.0)], 0.42),
        Medal::Silver => (trophy::SILVER, &[(-0.14, 0.0), (0.14, 0.0)], 0.3),
        Medal::Gold => (trophy::GOLD, &[(-0.14, 0.09), (0.14, 0.09), (0.0, -0.14)], 0.28),
    };
    let disc = centre + vec2(0.0, 0.12) * side;
    // The ribbon stops at the disc, which may be see-through.
    for across in [-1.0, 1.0] {
        let corners = [(0.36, -0.62), (0.12, -0.62), (0.0, -0.38), (0.2, -0.32)];
        let band = corners.map(|(x, y)| disc + vec2(x * across, y) * side).to_vec();
        painter.add(Shape::convex_polygon(band, trophy::RIBBON.gamma_multiply(opacity), Stroke::NONE));
    }
    let rim = trophy::RIM.gamma_multiply(opacity);
    painter.circle(disc, side * 0.35, colour.gamma_multiply(opacity), ((side / 16.0).max(1.0), rim));
    for &(x, y) in stars {
        Icon::Star.paint(painter, disc + vec2(x, y) * side, side * star_size, rim);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trophy {
    Medal(Medal),
    /// For a best, a challenge won or a chapter finished.
    Cup,
    /// For beating par.
    Crown,
}

impl Trophy {
    /// A trophy pops up, and its rays turn for this long.
    pub(crate) const SECONDS: f32 = 2.0;
    const POP_SECONDS: f32 = 0.45;

    /// Fills `area`, so many `seconds` after it was won.
    pub(crate) fn paint(self, painter: &Painter, area: Rect, seconds: f32) {
        let side = area.size().min_elem() * easing::back_out((seconds / Self::POP_SECONDS).clamp(0.0, 1.0));
        paint_rays(painter, area.center(), side * 0.62, easing::cubic_out((seconds / Self::SECONDS).min(1.0)) / 4.0);
        let side = side * 0.8;
        let place =
            |corners: &[(f32, f32)]| Vec::from_iter(corners.iter().map(|&(x, y)| area.center() + vec2(x, y) * side));
        let rim = Stroke::new((side / 14.0).max(1.0), trophy::RIM);
        // Every outline goes under every fill, so that the parts join.
        let paint_gold = |parts: &[&[(f32, f32)]]| {
            painter.extend(parts.iter().map(|part| Shape::closed_line(place(part), rim)));
            painter.extend(parts.iter().map(|part| Shape::convex_polygon(place(part), trophy::GOLD, Stroke::NONE)));
        };
        match self {
            Self::Medal(medal) => paint_medal(painter, area.center() - vec2(0.0, 0.08) * side, side * 1.1, medal, 1.0),
            Self::Cup => {
                for handle in place(&[(-0.3, -0.2), (0.3, -0.2)]) {
                    painter.circle_stroke(handle, side * 0.11, (rim.width * 1.9, trophy::RIM));
                    painter.circle_stroke(handle, side * 0.11 + rim.width * 0.5, (rim.width * 0.9, trophy::GOLD));
                }
                paint_gold(&[
                    &[
                        (-0.3, -0.42),
                        (0.3, -0.42),
                        (0.27, -0.1),
                        (0.19, 0.04),
                        (0.06, 0.13),
                        (-0.06, 0.13),
                        (-0.19, 0.04),
                        (-0.27, -0.1),
                    ],
                    &[(-0.05, 0.1), (0.05, 0.1), (0.07, 0.33), (-0.07, 0.33)],
                    &[(-0.17, 0.3), (0.17, 0.3), (0.23, 0.43), (-0.23, 0.43)],
                ]);
                Icon::Star.paint(painter, area.center() - vec2(0.0, 0.17) * side, side * 0.3, trophy::RIM);
            }
            Self::Crown => {
                paint_gold(&[
                    &[(-0.44, -0.22), (0.1, 0.3), (-0.34, 0.3)],
                    &[(0.0, -0.38), (0.3, 0.3), (-0.3, 0.3)],
                    &[(0.44, -0.22), (0.34, 0.3), (-0.1, 0.3)],
                ]);
                for jewel in place(&[(-0.44, -0.24), (0.0, -0.38), (0.44, -0.24), (0.0, 0.14)]) {
                    painter.circle(jewel, side * 0.07, trophy::RIBBON, (rim.width / 2.0, trophy::RIM));
                }
            }
        }
    }
}

/// Rays of gold that fade outwards, turned by so many `turns`.
fn paint_rays(painter: &Painter, centre: Pos2, radius: f32, turns: f32) {
    const RAYS: u32 = 12;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, trophy::GOLD);
    for edge in 0..2 * RAYS {
        let direction = Vec2::angled((turns + edge as f32 / (2 * RAYS) as f32) * TAU);
        mesh.colored_vertex(centre + direction * radius, Color32::TRANSPARENT);
    }
    for ray in 0..RAYS {
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    painter.add(mesh);
}
