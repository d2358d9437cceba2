//! Icons, painted from lines: the fonts have none of them.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, Vec2, vec2};

use crate::ui::look::size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Back,
    Forward,
    MistakeBack,
    MistakeForward,
    Up,
    Down,
    Drop,
    Rotate,
    RotateBack,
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
    Plus,
    Minus,
    Notice,
    Lock,
    Share,
}

pub(crate) fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size::ICON), Sense::hover());
    icon.paint(ui.painter(), rect.center(), size::ICON - 2.0, colour);
}

/// Draws in a square from −1 to 1, with y growing downwards.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// From the square to points. A negative x mirrors the icon.
    scale: Vec2,
    stroke: Stroke,
}

impl Pen<'_> {
    fn place(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.centre + vec2(x, y) * self.scale).collect()
    }

    fn line(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::line(self.place(points), self.stroke));
    }

    /// The shape must be convex.
    fn fill(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::convex_polygon(self.place(points), self.stroke.color, Stroke::NONE));
    }

    /// `from` and `to` are in turns, clockwise from the right.
    fn arc(&self, (x, y): (f32, f32), radius: f32, from: f32, to: f32) {
        const SEGMENTS: u8 = 20;
        let point = |step: u8| {
            let turns = egui::lerp(from..=to, f32::from(step) / f32::from(SEGMENTS));
            (vec2(x, y) + Vec2::angled(turns * TAU) * radius).into()
        };
        self.line(&(0..=SEGMENTS).map(point).collect::<Vec<_>>());
    }

    fn bar(&self, left: f32, right: f32) {
        self.fill(&[(left, -0.7), (right, -0.7), (right, 0.7), (left, 0.7)]);
    }

    fn loudspeaker(&self) {
        self.fill(&[(-1.0, -0.3), (-0.5, -0.3), (-0.5, 0.3), (-1.0, 0.3)]);
        self.fill(&[(-0.6, -0.3), (0.0, -0.8), (0.0, 0.8), (-0.6, 0.3)]);
    }

    /// Five overlapping triangles, because a filled shape must be convex.
    fn star(&self) {
        let point = |tenths: u8, radius: f32| (Vec2::angled((f32::from(tenths) / 10.0 - 0.25) * TAU) * radius).into();
        for tip in [0, 2, 4, 6, 8] {
            self.fill(&[point(tip, 1.0), point(tip + 3, 0.42), point(tip + 7, 0.42)]);
        }
    }
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let is_mirrored =
            matches!(self, Self::Redo | Self::StepBack | Self::Forward | Self::MistakeForward | Self::RotateBack);
        let scale = vec2(if is_mirrored { -side } else { side }, side) / 2.0;
        let pen = Pen { painter, centre, scale, stroke: Stroke::new(side / 8.0, colour) };
        match self {
            Self::Play => pen.fill(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)]),
            Self::Pause => {
                pen.bar(-0.6, -0.18);
                pen.bar(0.18, 0.6);
            }
            Self::StepBack | Self::StepForward => {
                pen.fill(&[(-0.7, -0.7), (0.35, 0.0), (-0.7, 0.7)]);
                pen.bar(0.4, 0.7);
            }
            Self::Back | Self::Forward => pen.line(&[(0.3, -0.7), (-0.4, 0.0), (0.3, 0.7)]),
            Self::MistakeBack | Self::MistakeForward => {
                pen.line(&[(-0.35, -0.7), (-1.05, 0.0), (-0.35, 0.7)]);
                pen.fill(&[(0.3, -0.95), (0.9, -0.95), (0.75, 0.3), (0.45, 0.3)]);
                pen.fill(&[(0.4, 0.55), (0.8, 0.55), (0.8, 0.95), (0.4, 0.95)]);
            }
            Self::Up => pen.fill(&[(0.0, -0.5), (0.7, 0.5), (-0.7, 0.5)]),
            Self::Down => pen.fill(&[(0.0, 0.5), (-0.7, -0.5), (0.7, -0.5)]),
            Self::Drop => {
                pen.fill(&[(0.0, 0.4), (-0.75, -0.7), (0.75, -0.7)]);
                pen.line(&[(-0.8, 0.7), (0.8, 0.7)]);
            }
            Self::Rotate | Self::RotateBack => {
                pen.arc((0.0, 0.05), 0.72, 0.07, 0.87);
                pen.fill(&[(0.92, -0.9), (0.92, -0.1), (0.12, -0.1)]);
            }
            Self::Swap => {
                for way in [-1.0, 1.0] {
                    pen.line(&[(-0.85 * way, -0.42 * way), (0.5 * way, -0.42 * way)]);
                    pen.fill(&[(0.35 * way, -0.85 * way), (0.95 * way, -0.42 * way), (0.35 * way, 0.01 * way)]);
                }
            }
            Self::Undo | Self::Redo => {
                pen.arc((0.25, 0.2), 0.55, -0.25, 0.25);
                pen.line(&[(-0.4, -0.35), (0.25, -0.35)]);
                pen.line(&[(-0.4, 0.75), (0.25, 0.75)]);
                pen.fill(&[(-0.95, -0.35), (-0.3, -0.85), (-0.3, 0.15)]);
            }
            Self::Hint => {
                pen.arc((0.0, -0.28), 0.6, 0.33, 1.17);
                pen.line(&[(-0.29, 0.24), (-0.29, 0.55), (0.29, 0.55), (0.29, 0.24)]);
                pen.line(&[(-0.22, 0.88), (0.22, 0.88)]);
            }
            Self::Sound => {
                pen.loudspeaker();
                pen.arc((0.0, 0.0), 0.45, -0.13, 0.13);
                pen.arc((0.0, 0.0), 0.9, -0.13, 0.13);
            }
            Self::Muted => {
                pen.loudspeaker();
                pen.line(&[(0.3, -0.38), (1.05, 0.38)]);
                pen.line(&[(0.3, 0.38), (1.05, -0.38)]);
            }
            Self::FullScreen => {
                for (x, y) in [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)] {
                    pen.line(&[(x * 0.35, y), (x, y), (x, y * 0.35)]);
                }
            }
            Self::Star => pen.star(),
            Self::Check => pen.line(&[(-0.7, 0.0), (-0.2, 0.5), (0.7, -0.5)]),
            Self::Cross => {
                pen.line(&[(-0.6, -0.6), (0.6, 0.6)]);
                pen.line(&[(-0.6, 0.6), (0.6, -0.6)]);
            }
            Self::Plus => {
                pen.line(&[(-0.7, 0.0), (0.7, 0.0)]);
                pen.line(&[(0.0, -0.7), (0.0, 0.7)]);
            }
            Self::Minus => pen.line(&[(-0.7, 0.0), (0.7, 0.0)]),
            Self::Lock => {
                pen.arc((0.0, -0.3), 0.48, 0.42, 1.08);
                pen.fill(&[(-0.75, -0.15), (0.75, -0.15), (0.75, 0.9), (-0.75, 0.9)]);
            }
            Self::Share => {
                pen.line(&[(-0.75, -0.1), (-0.75, 0.85), (0.75, 0.85), (0.75, -0.1)]);
                pen.line(&[(0.0, 0.35), (0.0, -0.6)]);
                pen.fill(&[(0.0, -1.0), (0.48, -0.4), (-0.48, -0.4)]);
            }
            Self::Notice => {
                pen.arc((0.0, 0.0), 0.88, 0.0, 1.0);
                pen.line(&[(0.0, -0.52), (0.0, 0.14)]);
                pen.line(&[(0.0, 0.3), (0.0, 0.54)]);
            }
        }
    }
}
