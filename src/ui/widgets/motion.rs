//! Short animations. They only decorate what has already happened, so none can delay input or a rule.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::{Cells, Grid, board, heavy_text};
use crate::puzzle::Piece;
use crate::ui::skin::Look;
use crate::ui::theme::board as colours;

pub(crate) enum Effect {
    /// Cells that have just landed light up.
    Flash(Vec<Rect>),
    /// Cleared cells shrink away, starting from a point.
    Vanish(Vec<(Rect, Color32)>, Pos2),
    /// Points rise and fade.
    Points(i64, Pos2),
    /// A piece flies from the first grid back to the second, in the tray.
    Return(Piece, Grid, Grid),
    /// Blocks burst over an area.
    Confetti(Rect),
}

impl Effect {
    fn seconds(&self) -> f64 {
        match self {
            Self::Flash(_) => 0.18,
            Self::Vanish(..) => 0.42,
            Self::Points(..) => 0.8,
            Self::Return(..) => 0.15,
            Self::Confetti(_) => 1.8,
        }
    }
}

/// The effects under way, each with the time of its first frame.
#[derive(Default)]
pub(crate) struct Effects(Vec<(Effect, Option<f64>)>);

impl Effects {
    pub(crate) fn add(&mut self, effect: Effect) {
        self.0.push((effect, None));
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn paint(&mut self, ui: &Ui, look: Look) {
        let now = ui.time();
        self.0.retain_mut(|(effect, start)| {
            let part = ((now - *start.get_or_insert(now)) / effect.seconds()) as f32;
            let alive = look.motion && part < 1.0;
            if alive {
                paint(ui, look, effect, part);
                ui.request_repaint();
            }
            alive
        });
    }
}

/// Fast at first, then slowing.
pub(crate) fn ease(part: f32) -> f32 {
    egui::emath::easing::cubic_out(part.clamp(0.0, 1.0))
}

fn paint(ui: &Ui, look: Look, effect: &Effect, part: f32) {
    let (painter, mut cells) = (ui.painter(), Cells::new(look));
    match effect {
        Effect::Flash(rects) => {
            rects.iter().for_each(|&rect| cells.plain(rect, colours::INK.gamma_multiply(0.55 * (1.0 - part))))
        }
        Effect::Vanish(cleared, centre) => {
            let reach = cleared.iter().fold(1.0f32, |reach, (rect, _)| reach.max(rect.center().distance(*centre)));
            for &(rect, tint) in cleared {
                let own = ((part - 0.45 * rect.center().distance(*centre) / reach) / 0.55).clamp(0.0, 1.0);
                cells.textured(
                    rect.scale_from_center(1.0 - own * own),
                    tint.lerp_to_gamma(colours::INK, ease(own * 2.0)),
                );
            }
        }
        Effect::Points(points, at) => {
            let (text, colour) = if *points < 0 {
                (format!("−{}", -points), colours::REFUSED)
            } else {
                (format!("+{points}"), colours::GLOW)
            };
            let (at, opacity) = (*at - vec2(0.0, 12.0 + 30.0 * ease(part)), 1.0 - part.powi(4));
            for (offset, colour) in [(2.0, colours::BORDER), (-1.0, colours::BORDER), (0.0, colour)] {
                heavy_text(
                    painter,
                    at + Vec2::splat(offset),
                    Align2::CENTER_CENTER,
                    &text,
                    28.0,
                    colour.gamma_multiply(opacity),
                );
            }
        }
        Effect::Return(piece, from, to) => {
            let grid = Grid {
                origin: from.origin.lerp(to.origin, ease(part)),
                pitch: egui::lerp(from.pitch..=to.pitch, ease(part)),
                ..*to
            };
            board::paint_piece(painter, look, grid, *piece, 1.0, 0.0);
        }
        Effect::Confetti(area) => {
            for index in 0..70u8 {
                // Squares times an irregular fraction scatter well enough without a random generator.
                let spread = |step: f32| (f32::from(index).powi(2) * step).fract();
                let throw = vec2(spread(0.618_034) - 0.5, -0.9 - 1.1 * spread(0.754_878));
                let at = area.center() + (throw * part + vec2(0.0, 1.7 * part * part)) * area.height();
                let tint = look.palette[usize::from(index) % look.palette.len()].gamma_multiply(1.0 - part.powi(3));
                cells.textured(Rect::from_center_size(at, Vec2::splat(9.0 + 10.0 * spread(0.414_214))), tint);
            }
        }
    }
    cells.paint(painter);
}
