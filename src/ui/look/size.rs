//! Every size that screens share, in points, named by its role.

use std::cell::Cell;

use egui::{FontFamily, FontId, Vec2};

/// Between things that belong together.
pub(crate) const TIGHT: f32 = 4.0;
/// Between neighbours.
pub(crate) const GAP: f32 = 8.0;
/// Inside a card.
pub(crate) const PAD: f32 = 12.0;
/// Around the window, and between its main parts.
pub(crate) const MARGIN: f32 = 16.0;
/// The least width and height of anything that is pressed: what a finger can hit.
pub(crate) const TARGET: f32 = 44.0;
pub(crate) const ICON: f32 = 18.0;

/// The corner radii of a control and of a card.
pub(crate) const RADIUS: u8 = 10;
pub(crate) const CARD_RADIUS: u8 = 14;

/// Text shrinks to fit its place, but no further than this.
pub(crate) const TINY: f32 = 9.0;
pub(crate) const SMALL: f32 = 13.0;
pub(crate) const BODY: f32 = 15.0;
pub(crate) const LARGE: f32 = 18.0;
pub(crate) const TITLE: f32 = 24.0;
/// A score or a clock.
pub(crate) const FIGURE: f32 = 34.0;
/// The one number that a screen is about.
pub(crate) const HERO: f32 = 52.0;

/// A window narrower or lower than this is a phone's, and has no room for wide margins.
const SMALL_WINDOW: f32 = 500.0;

pub(crate) fn is_small(window: Vec2) -> bool {
    window.min_elem() < SMALL_WINDOW
}

pub(crate) fn window_margin(window: Vec2) -> f32 {
    if is_small(window) { GAP } else { MARGIN }
}

/// Text is enlarged by itself at most this much, and to at most this size. Beyond that, it would not fit its places.
const MOST_TEXT_SCALE: f32 = 1.5;
const LARGEST_ENLARGED: f32 = 22.0;

thread_local! {
    static TEXT_SCALE: Cell<f32> = const { Cell::new(1.0) };
}

/// Enlarges small text and nothing else, for a window that has no room for everything to grow.
pub(crate) fn set_text_scale(scale: f32) {
    TEXT_SCALE.set(scale.clamp(1.0, MOST_TEXT_SCALE));
}

pub(super) fn text_scale() -> f32 {
    TEXT_SCALE.get()
}

/// A size that is worked out from the room may be negative where there is none, and egui would panic at that.
fn enlarged(size: f32) -> f32 {
    (size * text_scale()).floor().min(LARGEST_ENLARGED).max(size).max(1.0)
}

/// Shrinks an enlarged font to fit a line of fixed height, but never below its unenlarged size.
pub(crate) fn for_a_line_of(height: f32, font: FontId) -> FontId {
    FontId { size: font.size.min(height.floor().max(font.size / text_scale())), ..font }
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(enlarged(size))
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(enlarged(size), bold_family())
}

pub(super) fn bold_family() -> FontFamily {
    static BOLD: std::sync::LazyLock<FontFamily> = std::sync::LazyLock::new(|| FontFamily::Name("bold".into()));
    BOLD.clone()
}
