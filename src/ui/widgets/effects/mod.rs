//! Short animations. They only decorate what has already happened, so none can delay input or a rule.
//!
//! Places are in cells of the board, so an effect stays on its cells when the board moves or changes size.

mod burst;
mod callout;

use egui::{Color32, Rect, Role, Sense, Ui, Vec2, vec2};

pub(crate) use self::burst::Burst;
pub(crate) use self::callout::{Callout, paint_outlined};
use super::trophies::Trophy;
use super::{CellPainter, Grid, announce, describe, piece, trophies};
use crate::cell::Cell;
use crate::puzzle::Piece;
use crate::ui::look::theme::frame;
use crate::ui::look::{Look, size};
use crate::words;

const CONFETTI_PIECES: u32 = 90;
const NEWS_SECONDS: f64 = 2.0;
/// A gem's flight, and the seconds from one gem to the next.
const GEM_SECONDS: f32 = 0.65;
const GEM_INTERVAL: f32 = 0.09;

pub(crate) enum Effect {
    /// Cells that have just landed light up.
    Flash(Vec<Cell>),
    /// The blocks that a snug piece has met light up in gold.
    Glint(Vec<Cell>),
    Burst(Burst),
    Callout(Callout),
    /// A price, or a few points, rises and fades.
    Points {
        points: i64,
        at: Vec2,
    },
    /// A piece flies back from the hand to its slot. These two grids are places on the screen.
    Return {
        piece: Piece,
        from: Grid,
        to: Grid,
    },
    /// A freed gem flies to its counter, after so many others have set off.
    Gem {
        from: Cell,
        to: Vec2,
        after: usize,
    },
    /// Blocks are thrown up over a board of this many columns and rows.
    Confetti(Vec2),
    /// A trophy rises over a board of this many columns and rows.
    Trophy(Trophy, Vec2),
    /// These blocks of a lost match turn to ash, from the bottom row up.
    Ash(Vec<Cell>),
}

impl Effect {
    fn seconds(&self) -> f32 {
        match self {
            Self::Flash(_) => 0.2,
            Self::Glint(_) => 0.4,
            Self::Burst(_) => burst::SECONDS,
            Self::Callout(callout) => callout.seconds(),
            Self::Points { .. } => 0.8,
            Self::Return { .. } => 0.15,
            Self::Gem { after, .. } => GEM_SECONDS + *after as f32 * GEM_INTERVAL,
            Self::Confetti(_) => 1.9,
            Self::Trophy(..) => 1.5,
            Self::Ash(_) => 2.6,
        }
    }

    /// `part` runs from 0 to 1.
    fn paint(&self, ui: &Ui, look: Look, grid: Grid, part: f32) {
        let painter = ui.painter();
        match self {
            Self::Flash(cells) => paint_light(ui, look, grid, cells, frame::FLASH.gamma_multiply(0.55 * (1.0 - part))),
            Self::Glint(cells) => paint_light(ui, look, grid, cells, frame::GLOW.gamma_multiply(0.85 * (1.0 - part))),
            Self::Burst(burst) => burst.paint(painter, look, grid, part * self.seconds()),
            Self::Callout(callout) => callout.paint(painter, grid, part * self.seconds()),
            Self::Points { points, at } => {
                let colour = if *points < 0 { frame::LOSS } else { frame::GLOW };
                let centre = grid.point(*at) - vec2(0.0, size::FIGURE * ease(part));
                paint_outlined(
                    painter,
                    &words::signed(*points),
                    size::TITLE,
                    centre,
                    1.0,
                    colour.gamma_multiply(fade(part)),
                );
            }
            Self::Return { piece, from, to } => {
                piece::paint(painter, look, from.towards(*to, ease(part)), *piece, 1.0);
            }
            Self::Gem { from, to, .. } => {
                let flown = (1.0 - (1.0 - part) * self.seconds() / GEM_SECONDS).max(0.0);
                let centre = grid.inner(*from).center().lerp(grid.point(*to), flown.powi(3));
                let side =
                    egui::lerp(grid.pitch..=size::TITLE, flown) * (0.8 + 0.7 * (flown * std::f32::consts::PI).sin());
                trophies::paint_gem(painter, Rect::from_center_size(centre, Vec2::splat(side)));
            }
            Self::Trophy(trophy, board) => {
                let area = Rect::from_center_size(
                    grid.point(*board * vec2(0.5, 0.16)),
                    *board * grid.pitch * 0.34 * fade(part),
                );
                trophy.paint(painter, area, part * self.seconds());
            }
            Self::Ash(blocks) => paint_ash(ui, look, grid, blocks, part),
            Self::Confetti(board) => {
                paint_confetti(ui, look, Rect::from_min_size(grid.origin, *board * grid.pitch), part)
            }
        }
    }
}

struct Running {
    effect: Effect,
    /// egui's time at the effect's first frame.
    start: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Effects {
    running: Vec<Running>,
    /// The display scale at which the callouts' glyphs have been cached.
    glyphs_cached_at: f32,
    /// The latest great news, for a screen reader, and egui's time at its first frame.
    news: Option<(String, Option<f64>)>,
}

impl Effects {
    pub(crate) fn add(&mut self, effect: Effect) {
        // Two callouts at once could not be read.
        if matches!(effect, Effect::Callout(_)) {
            self.running.retain(|running| !matches!(running.effect, Effect::Callout(_)));
        }
        self.running.push(Running { effect, start: None });
        // The words stay on top.
        self.running.sort_by_key(|running| matches!(running.effect, Effect::Callout(_)));
    }

    /// Makes `news` the headline of the callout from this frame's move, or shows it alone if there is none.
    pub(crate) fn add_headline(&mut self, mut news: Callout) {
        self.news = news.headline.clone().map(|headline| (headline, None));
        if let Some(Running { effect: Effect::Callout(fresh), start: None }) = self.running.last_mut() {
            news.remarks = fresh.headline.take().into_iter().chain(fresh.remarks.drain(..)).collect();
            news.points = fresh.points;
        }
        self.add(Effect::Callout(news));
    }

    /// Has a screen reader speak the news, whether or not animations are on.
    fn announce_news(&mut self, ui: &Ui, grid: Grid) {
        self.news.take_if(|(_, start)| ui.time() - *start.get_or_insert(ui.time()) > NEWS_SECONDS);
        if let Some((news, _)) = &self.news {
            let response = ui.interact(grid.rect(1, 1), ui.make_persistent_id("news"), Sense::hover());
            describe(&response, Role::Label, news);
            announce(&response);
        }
    }

    pub(crate) fn gems_in_flight(&self) -> usize {
        self.running.iter().filter(|running| matches!(running.effect, Effect::Gem { .. })).count()
    }

    pub(crate) fn paint(&mut self, ui: &Ui, look: Look, grid: Grid) {
        if std::mem::replace(&mut self.glyphs_cached_at, ui.pixels_per_point()) != self.glyphs_cached_at {
            callout::cache_glyphs(ui.painter());
        }
        let now = ui.time();
        self.announce_news(ui, grid);
        let gems_before = self.gems_in_flight();
        self.running.retain_mut(|Running { effect, start }| {
            let part = (now - *start.get_or_insert(now)) as f32 / effect.seconds();
            let is_alive = look.motion && part < 1.0;
            if is_alive {
                effect.paint(ui, look, grid, part);
                ui.request_repaint();
            }
            is_alive
        });
        // The gem counter was drawn before this gem arrived, so it needs another frame.
        if self.gems_in_flight() < gems_before {
            ui.request_repaint();
        }
    }
}

/// Fast at first, then slowing.
pub(crate) fn ease(part: f32) -> f32 {
    egui::emath::easing::cubic_out(part.clamp(0.0, 1.0))
}

/// An opacity that holds, and then falls to nothing at the end.
fn fade(part: f32) -> f32 {
    1.0 - part.clamp(0.0, 1.0).powi(4)
}

/// A number from 0 to 1 that looks random, and is the same in every frame for the same `index` and `purpose`.
fn scatter(index: u32, purpose: u32) -> f32 {
    let mixed = (index.wrapping_mul(4) + purpose).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed >> 16) as f32 / 65_536.0
}

fn paint_light(ui: &Ui, look: Look, grid: Grid, lit: &[Cell], colour: Color32) {
    let mut cells = CellPainter::new(look);
    for &cell in lit {
        cells.plain(grid.inner(cell), colour);
    }
    cells.paint(ui.painter());
}

fn paint_ash(ui: &Ui, look: Look, grid: Grid, blocks: &[Cell], part: f32) {
    /// The part of the effect in which the ash climbs.
    const CLIMB: f32 = 0.35;
    let rows = blocks.iter().map(|cell| f32::from(cell.row) + 1.0).fold(1.0, f32::max);
    let reached = blocks.iter().filter(|cell| 1.0 - f32::from(cell.row) / rows <= part / CLIMB);
    let mut cells = CellPainter::new(look.plain_blocks());
    cells.shape(grid, reached.copied(), frame::ASH.gamma_multiply(fade(part.powi(2))));
    cells.paint(ui.painter());
}

fn paint_confetti(ui: &Ui, look: Look, area: Rect, part: f32) {
    const GRAVITY: f32 = 2.3;
    let mut cells = CellPainter::new(look);
    for (index, &tint) in (0..CONFETTI_PIECES).zip(look.theme.sparks.iter().cycle()) {
        let across = scatter(index, 0) - 0.5;
        let throw = vec2(0.5 * across, -1.5 - 1.3 * scatter(index, 1));
        let travelled = throw * part + vec2(0.0, GRAVITY * part * part);
        let centre = area.center_bottom() + (travelled + vec2(0.9 * across, -0.15)) * area.size();
        let side = size::GAP + size::PAD * scatter(index, 2);
        let tint = tint.gamma_multiply(fade(part));
        cells.block(Rect::from_center_size(centre, Vec2::splat(side)), tint);
    }
    cells.paint(ui.painter());
}
