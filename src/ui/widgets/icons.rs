//! Icons, painted from lines: the built-in fonts have none of them.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Back,
    Up,
    Down,
    Rotate,
    Swap,
    Undo,
    Redo,
    Hint,
    Sound,
    Muted,
    FullScreen,
    Star,
    Check,
    Cross,
    Notice,
}

/// An icon as part of a row of text.
pub(crate) fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    icon.paint(ui.painter(), rect.center(), size, colour);
}

impl Icon {
    /// Shapes are given in a square from −1 to 1.
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let mirror = if matches!(self, Self::Redo | Self::StepBack) { -1.0 } else { 1.0 };
        let place =
            |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x * mirror, y) * size / 2.0).collect();
        let line = |points: &[(f32, f32)]| _ = painter.add(Shape::line(place(points), Stroke::new(size / 9.0, colour)));
        let fill = |points: &[(f32, f32)]| _ = painter.add(Shape::convex_polygon(place(points), colour, Stroke::NONE));
        // `from` and `to` are in turns, clockwise from the right.
        let arc = |(x, y): (f32, f32), radius: f32, from: f32, to: f32| {
            let point = |step: u8| Vec2::angled((from + (to - from) * f32::from(step) / 20.0) * TAU) * radius;
            line(&(0..=20).map(point).map(|point| (x + point.x, y + point.y)).collect::<Vec<_>>());
        };
        let bar = |left: f32, right: f32| fill(&[(left, -0.7), (right, -0.7), (right, 0.7), (left, 0.7)]);
        match self {
            Self::Play => fill(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)]),
            Self::Pause => [(-0.6, -0.18), (0.18, 0.6)].into_iter().for_each(|(left, right)| bar(left, right)),
            Self::StepBack | Self::StepForward => {
                fill(&[(-0.7, -0.7), (0.35, 0.0), (-0.7, 0.7)]);
                bar(0.4, 0.7);
            }
            Self::Back => line(&[(0.3, -0.65), (-0.35, 0.0), (0.3, 0.65)]),
            Self::Up => fill(&[(0.0, -0.5), (0.7, 0.5), (-0.7, 0.5)]),
            Self::Down => fill(&[(0.0, 0.5), (-0.7, -0.5), (0.7, -0.5)]),
            Self::Rotate => {
                arc((0.0, 0.05), 0.72, 0.07, 0.87);
                fill(&[(0.92, -0.9), (0.92, -0.1), (0.12, -0.1)]);
            }
            Self::Swap => {
                for side in [-1.0, 1.0] {
                    line(&[(-0.85 * side, -0.42 * side), (0.5 * side, -0.42 * side)]);
                    fill(&[(0.35 * side, -0.85 * side), (0.95 * side, -0.42 * side), (0.35 * side, 0.01 * side)]);
                }
            }
            Self::Undo | Self::Redo => {
                arc((0.25, 0.2), 0.55, -0.25, 0.25);
                line(&[(-0.4, -0.35), (0.25, -0.35)]);
                line(&[(-0.4, 0.75), (0.25, 0.75)]);
                fill(&[(-0.95, -0.35), (-0.3, -0.85), (-0.3, 0.15)]);
            }
            Self::Hint => {
                arc((0.0, -0.28), 0.6, 0.33, 1.17);
                line(&[(-0.29, 0.24), (-0.29, 0.55), (0.29, 0.55), (0.29, 0.24)]);
                line(&[(-0.22, 0.88), (0.22, 0.88)]);
            }
            Self::Sound | Self::Muted => {
                fill(&[(-1.0, -0.3), (-0.5, -0.3), (-0.5, 0.3), (-1.0, 0.3)]);
                fill(&[(-0.6, -0.3), (0.0, -0.8), (0.0, 0.8), (-0.6, 0.3)]);
                if self == Self::Sound {
                    [0.45, 0.9].into_iter().for_each(|radius| arc((0.0, 0.0), radius, -0.13, 0.13));
                } else {
                    [-0.38, 0.38].into_iter().for_each(|y| line(&[(0.3, y), (1.05, -y)]));
                }
            }
            Self::FullScreen => {
                for (x, y) in [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)] {
                    line(&[(x * 0.35, y), (x, y), (x, y * 0.35)]);
                }
            }
            Self::Star => {
                let point =
                    |index: u8, radius: f32| (Vec2::angled((f32::from(index) / 10.0 - 0.25) * TAU) * radius).into();
                // Five overlapping triangles, because a filled shape must be convex.
                (0..5).for_each(|arm| fill(&[point(arm * 2, 1.0), point(arm * 2 + 3, 0.42), point(arm * 2 + 7, 0.42)]));
            }
            Self::Check => line(&[(-0.7, 0.0), (-0.2, 0.5), (0.7, -0.5)]),
            Self::Cross => [-0.6, 0.6].into_iter().for_each(|y| line(&[(-0.6, y), (0.6, -y)])),
            Self::Notice => {
                arc((0.0, 0.0), 0.88, 0.0, 1.0);
                line(&[(0.0, -0.52), (0.0, 0.14)]);
                line(&[(0.0, 0.3), (0.0, 0.54)]);
            }
        }
    }
}
