//! What levels and days pay in: gems, stars and medals.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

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
