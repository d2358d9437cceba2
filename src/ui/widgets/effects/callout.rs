//! Large words over the board.

use std::f32::consts::TAU;

use egui::emath::{TSTransform, easing};
use egui::epaint::TextShape;
use egui::{Color32, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::{ease, fade};
use crate::ui::Tier;
use crate::ui::look::size;
use crate::ui::look::theme::frame;
use crate::ui::widgets::Grid;
use crate::words::{self, t};

const HEAVIEST: u32 = 5;
const POP_SECONDS: f32 = 0.22;
/// The words overshoot their size as they pop up, and are given this much room for it.
const POP_ROOM: f32 = 1.25;
/// Text is laid out at one size and then scaled, so that no frame has to draw new glyphs.
const LAID_OUT_AT: f32 = size::HERO;
/// The board's width at which a headline is drawn at `LAID_OUT_AT`.
const USUAL_BOARD_WIDTH: f32 = 500.0;
/// The text is drawn in black at so many points of a circle, to outline it.
const OUTLINE_COPIES: u8 = 10;

pub(crate) struct Callout {
    /// What the move is called, if it is more than a single line.
    pub headline: Option<String>,
    /// Extra lines about the move, such as a streak.
    pub remarks: Vec<String>,
    pub points: Option<i64>,
    /// From 1 up. A heavier callout is larger, and stays longer.
    pub weight: u32,
    /// It gives the words their colour, and enlarges them further.
    pub tier: Tier,
    /// The callout's position, and the size of the board that it must stay on, in cells.
    pub at: Vec2,
    pub board: Vec2,
}

impl Callout {
    /// The largest kind, in the middle of the board.
    pub(crate) fn alone(headline: String, board: Vec2) -> Self {
        Self {
            headline: Some(headline),
            remarks: Vec::new(),
            points: None,
            weight: HEAVIEST,
            tier: Tier::default(),
            at: board / 2.0,
            board,
        }
    }

    /// The smallest kind, at the top of the board, for news that must hide little of it.
    pub(crate) fn aside(headline: String, board: Vec2) -> Self {
        Self { weight: 1, at: vec2(board.x / 2.0, 0.0), ..Self::alone(headline, board) }
    }

    pub(super) fn seconds(&self) -> f32 {
        0.8 + 0.15 * self.weight.min(HEAVIEST) as f32
    }

    /// The middle of words of this `extent`: above their place, but on the board with `headroom` to rise into.
    fn centre(&self, grid: Grid, extent: Vec2, headroom: f32) -> Pos2 {
        // `clamp` panics on a rectangle that is inside out, which shrinking the board could leave by a rounding error.
        let slack = (self.board * grid.pitch - extent - vec2(0.0, headroom)).max(Vec2::ZERO);
        let room = Rect::from_center_size(grid.point(self.board / 2.0), slack);
        room.clamp(grid.point(self.at) - vec2(0.0, extent.y / 2.0))
    }

    pub(super) fn paint(&self, painter: &Painter, grid: Grid, seconds: f32) {
        let board_width = self.board.x * grid.pitch;
        let part = seconds / self.seconds();
        let emphasis = 0.8 + 0.1 * self.weight.min(HEAVIEST) as f32 + 0.08 * f32::from(self.tier.number());
        let scale = (board_width / USUAL_BOARD_WIDTH).clamp(0.8, 1.1) * emphasis;

        // Each line's text, size beside a headline's, and colour.
        let mut lines = Vec::new();
        lines.extend(self.headline.clone().map(|headline| (headline, 1.0, self.tier.colour())));
        lines.extend(self.remarks.iter().map(|remark| (remark.clone(), 0.6, self.tier.colour())));
        lines.extend(self.points.map(|points| (words::signed(points), 0.85, frame::FLASH)));

        let width_of = |text: &str| painter.layout_no_wrap(text.into(), size::bold(LAID_OUT_AT), frame::FLASH).size().x;
        let width = POP_ROOM * lines.iter().map(|(text, share, _)| width_of(text) * share).fold(1.0, f32::max);
        let scale = scale.min(board_width / width);
        let height = lines.iter().map(|(_, share, _)| share * LAID_OUT_AT * 1.1).sum::<f32>();
        let centre = self.centre(grid, vec2(width, height) * scale, LAID_OUT_AT * scale);

        let scale = scale * easing::back_out((seconds / POP_SECONDS).min(1.0)).max(0.01);
        let mut top = centre.y - height * scale / 2.0 - size::MARGIN * ease(part);
        for (text, share, colour) in lines {
            let line_height = share * LAID_OUT_AT * 1.1 * scale;
            let middle = Pos2::new(centre.x, top + line_height / 2.0);
            paint_outlined(painter, &text, LAID_OUT_AT, middle, share * scale, colour.gamma_multiply(fade(part)));
            top += line_height;
        }
    }
}

/// Bold text with a black outline, which reads on any ground.
pub(crate) fn paint_outlined(painter: &Painter, text: &str, font_size: f32, centre: Pos2, scale: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), size::bold(font_size), Color32::PLACEHOLDER);
    let mut scaled = TextShape::new((-galley.size() / 2.0).to_pos2(), galley, colour);
    scaled.transform(TSTransform::new(centre.to_vec2(), scale));

    let thickness = (font_size * scale / 16.0).max(1.5);
    // The copies overlap, so each must fade faster than the text for the outline to fade with it.
    let black = frame::FILL.gamma_multiply((f32::from(colour.a()) / 255.0).powi(3));
    let outline = (0..OUTLINE_COPIES).map(|step| {
        let offset = Vec2::angled(TAU * f32::from(step) / f32::from(OUTLINE_COPIES)) + vec2(0.0, 0.3);
        Shape::Text(TextShape { pos: scaled.pos + offset * thickness, fallback_color: black, ..scaled.clone() })
    });
    painter.extend(outline);
    painter.add(scaled);
}

/// Has the glyphs of every callout drawn now, so that the frame of a clear need not stop for them.
pub(crate) fn cache_glyphs(painter: &Painter) {
    let mut words = vec![t!("new-best"), t!("board-cleared"), t!("line-cleared"), words::signed(1_234_567_890)];
    words.extend([t!("award-perfect"), t!("award-back-to-back"), t!("award-mini-spin", rows = 1)]);
    words.push(t!("rival-overtaken"));
    words.extend(Tier::all().filter_map(Tier::cheer));
    for count in 2..=5 {
        words.extend([
            t!("clear-lines", count = count),
            t!("clear-crossing", count = count),
            t!("award-plain", rows = count),
            t!("streak", count = count),
            t!("combo", count = count),
        ]);
    }
    // The same words stand beside the board.
    for font_size in [LAID_OUT_AT, size::BODY, size::SMALL] {
        let _ = painter.layout_no_wrap(words.concat(), size::bold(font_size), Color32::PLACEHOLDER);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        /// At a display scale that is not a whole number, a board's edges are not round figures.
        #[test]
        fn words_that_fill_a_board_are_centred_on_it(width in 100.0..500.0f32, cells in 5..25u8, scale in 1.0..3.5f32) {
            let board = Vec2::splat(cells.into());
            let area = Rect::from_min_size(Pos2::new(8.0, 8.0), Vec2::splat(width));
            let grid = Grid::fit(area, board, 0.0, scale);
            let callout = Callout { at: Vec2::ZERO, ..Callout::alone("Too wide for any board".into(), board) };

            let centre = callout.centre(grid, vec2(f32::from(cells) * grid.pitch, 10.0), 0.0);

            prop_assert!((centre.x - grid.point(board / 2.0).x).abs() < 0.01);
        }
    }
}
