//! The window's size, and how large the interface is drawn in it.

use egui::{Context, Key, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::keyboard;
use crate::store::WindowShape;

const DEFAULT_SIZE: Vec2 = vec2(1000.0, 720.0);
/// Every screen is laid out to fit this many points.
const LAYOUT_SIZE: Vec2 = vec2(800.0, 600.0);
/// Smaller than the layout, for a small display at 200%; the interface then shrinks to fit.
const SMALLEST_SIZE: Vec2 = vec2(640.0, 480.0);

/// The window as it was last left.
pub(crate) fn viewport(state: WindowShape) -> ViewportBuilder {
    let size = state.size.map_or(DEFAULT_SIZE, Vec2::from).clamp(SMALLEST_SIZE, Vec2::splat(8192.0));
    ViewportBuilder::default()
        .with_inner_size(size)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_maximized(state.maximized)
        .with_fullscreen(state.fullscreen)
}

/// Handles F11, scales the interface to the window, and notes the window's size in `state`.
pub(super) fn follow(ctx: &Context, state: &mut WindowShape) {
    let viewport = ctx.input(|input| input.viewport().clone());
    if keyboard::pressed(ctx, Key::F11) {
        toggle_fullscreen(ctx);
    }
    // Without a real window there is nothing to follow.
    if viewport.inner_rect.is_none() && viewport.monitor_size.is_none() {
        return;
    }
    let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    (state.maximized, state.fullscreen) = (viewport.maximized == Some(true), viewport.fullscreen == Some(true));
    if !state.maximized && !state.fullscreen {
        state.size = Some(size.into());
    }
    ctx.set_zoom_factor(zoom_for(size));
}

pub(super) fn toggle_fullscreen(ctx: &Context) {
    let fullscreen = ctx.input(|input| input.viewport().fullscreen == Some(true));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!fullscreen));
}

/// Text and buttons grow with a large window, in steps, so that resizing does not redraw the fonts at every pixel.
fn zoom_for(size: Vec2) -> f32 {
    let zoom = (size / DEFAULT_SIZE).min_elem().max(1.0).min((size / LAYOUT_SIZE).min_elem());
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.25)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_always_fits_and_grows_with_the_window() {
        let sizes =
            [SMALLEST_SIZE, vec2(960.0, 540.0), LAYOUT_SIZE, DEFAULT_SIZE, vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)];
        assert_eq!(sizes.map(zoom_for), [0.8, 0.9, 1.0, 1.0, 1.5, 3.0]);
    }
}
