//! The window's size, and how large the interface is drawn in it.

use egui::os::OperatingSystem;
use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, ViewportInfo, vec2};

use super::look::size;
use crate::store::WindowShape;

const DEFAULT_SIZE: Vec2 = vec2(1000.0, 720.0);
/// In an upright window larger than this, the interface grows.
const ROOMY_UPRIGHT: Vec2 = vec2(480.0, 860.0);
/// Every screen fits this many points, upright or on its side. In less, the interface shrinks.
const LAYOUT_SIZE: Vec2 = vec2(360.0, 640.0);
/// Below this zoom, as under a browser's own, the text no longer shrinks with the rest.
const LEGIBLE_ZOOM: f32 = 0.8;
const SMALLEST_SIDE: f32 = 320.0;
const LARGEST_SIDE: f32 = 8192.0;
/// What a first window leaves free of the screen, for its title bar and the desktop's panels.
const SCREEN_MARGIN: Vec2 = vec2(16.0, 96.0);
/// How long a window manager gets to grant the shape that the window was left in.
const RESTORING_SECONDS: f64 = 1.5;

/// The window as it was last left.
pub(crate) fn viewport(shape: WindowShape) -> ViewportBuilder {
    let size = shape.size.map_or(DEFAULT_SIZE, Vec2::from);
    ViewportBuilder::default()
        .with_inner_size(size.clamp(Vec2::splat(SMALLEST_SIDE), Vec2::splat(LARGEST_SIDE)))
        .with_min_inner_size(Vec2::splat(SMALLEST_SIDE))
        .with_maximized(shape.maximized)
        .with_fullscreen(shape.fullscreen)
}

pub(super) struct Geometry {
    shape: WindowShape,
    /// The window size that the zoom was computed for.
    scaled_to: Vec2,
    is_restored: bool,
    has_been_fitted: bool,
    /// egui's time at the first frame in a real window.
    opened_at: Option<f64>,
}

impl Geometry {
    pub(super) fn new(shape: WindowShape) -> Self {
        Self { shape, scaled_to: Vec2::ZERO, is_restored: false, has_been_fitted: false, opened_at: None }
    }

    /// Scales the interface to the window and to the text size, which is in percent. Returns the shape to remember.
    pub(super) fn follow(&mut self, ctx: &Context, text_size: u8) -> WindowShape {
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        // A phone's keyboard may shorten the page, which is no reason to shrink what is being typed.
        if !ctx.text_edit_focused() || size.x != self.scaled_to.x || size.y > self.scaled_to.y {
            self.scaled_to = size;
        }
        let (zoom, text_scale) = scales_for(self.scaled_to, f32::from(text_size) / 100.0);
        ctx.set_zoom_factor(zoom);
        size::set_text_scale(text_scale);
        let viewport = ctx.input(|input| input.viewport().clone());
        let monitor = viewport.monitor_size.map(|monitor| (monitor * ctx.zoom_factor()).round());
        // Without a real window there is nothing to follow.
        if viewport.inner_rect.is_none() && monitor.is_none() {
            return self.shape;
        }
        if !self.is_restored && !self.restore(ctx, &viewport) {
            return self.shape;
        }
        if is_changing(ctx, &viewport) {
            return self.shape;
        }
        let maximized = viewport.maximized == Some(true);
        // Fit first: a window that is too large is cut down to the monitor, and then looks like full screen.
        if !maximized && viewport.fullscreen != Some(true) {
            self.fit_once(ctx, size, monitor);
        }
        let fullscreen = is_fullscreen(ctx.os(), &viewport);
        if !maximized && !fullscreen {
            self.shape.size = Some(size.into());
        }
        self.shape = WindowShape { maximized, fullscreen, ..self.shape };
        self.shape
    }

    /// X11 ignores a hidden window's request to maximize, so repeat the request. Returns whether restoring is over.
    fn restore(&mut self, ctx: &Context, viewport: &ViewportInfo) -> bool {
        let waited = ctx.time() - *self.opened_at.get_or_insert(ctx.time());
        let is_wanting = self.shape.maximized && !self.shape.fullscreen && viewport.maximized != Some(true);
        // Until the window has been shown, winit reports what was asked for rather than what was granted.
        let is_too_early = self.shape.maximized && viewport.focused != Some(true);
        self.is_restored = !(is_wanting || is_too_early) || waited > RESTORING_SECONDS;
        if !self.is_restored {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            ctx.request_repaint_after_secs(0.05);
        }
        self.is_restored
    }

    /// Shrinks a window that has never been sized by the player, or was sized for a larger screen.
    fn fit_once(&mut self, ctx: &Context, size: Vec2, monitor: Option<Vec2>) {
        let Some(monitor) = monitor.filter(|_| !self.has_been_fitted) else { return };
        self.has_been_fitted = true;
        let was_chosen_here = self.shape.size.is_some_and(|[width, height]| width <= monitor.x && height < monitor.y);
        let fitted = size.min(monitor - SCREEN_MARGIN);
        if !was_chosen_here && fitted != size {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted / ctx.zoom_factor()));
        }
    }

    pub(super) fn toggle_fullscreen(&self, ctx: &Context) {
        // winit ignores a request for the state that it believes it has, so send the true state first.
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.shape.fullscreen));
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!self.shape.fullscreen));
    }
}

/// `viewport` is read a moment before the size of the frame, and in the points of the frame before. If the two sizes
/// differ, the window or the zoom has changed in between, and the next frame will tell the truth.
fn is_changing(ctx: &Context, viewport: &ViewportInfo) -> bool {
    viewport.inner_rect.is_some_and(|window| !is_same_size(window.size(), ctx.viewport_rect().size()))
}

fn is_same_size(a: Vec2, b: Vec2) -> bool {
    (a - b).length() < 1.0
}

/// On X11, winit reports what it last asked for, whatever the window manager has done since. There, a window is in
/// full screen if it is as large as its monitor. Wayland is told apart by giving a window no rectangle.
fn is_fullscreen(os: OperatingSystem, viewport: &ViewportInfo) -> bool {
    match (os, viewport.inner_rect, viewport.monitor_size) {
        (OperatingSystem::Nix, Some(window), Some(monitor)) => is_same_size(window.size(), monitor),
        _ => viewport.fullscreen == Some(true),
    }
}

/// The zoom, and how much text must grow beyond it. Everything grows with a large window and with the `wanted` size of
/// text, as far as it fits. It does so in steps, so that resizing does not redraw the fonts at every pixel.
fn scales_for(size: Vec2, wanted: f32) -> (f32, f32) {
    const STEPS_A_UNIT: f32 = 20.0;
    // The small addition keeps a size that is exactly on a step from falling below it by rounding.
    let in_steps = |zoom: f32| ((zoom * STEPS_A_UNIT + 0.01).floor() / STEPS_A_UNIT).max(0.25);
    let (least, roomy) = if size.x > size.y { (LAYOUT_SIZE.yx(), DEFAULT_SIZE) } else { (LAYOUT_SIZE, ROOMY_UPRIGHT) };
    let most = in_steps((size / least).min_elem());
    let usual = in_steps((size / roomy).min_elem().max(1.0)).min(most);
    let zoom = in_steps(usual * wanted).min(most);
    (zoom, in_steps(usual.max(LEGIBLE_ZOOM) * wanted) / zoom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_always_fits_and_grows_with_the_window() {
        let sizes = [(320, 320), (360, 640), (640, 360), (800, 600), (1920, 1080), (1080, 1920), (3840, 2160)];
        let zooms = sizes.map(|(width, height)| scales_for(vec2(width as f32, height as f32), 1.0).0);
        assert_eq!(zooms, [0.5, 1.0, 1.0, 1.0, 1.5, 2.2, 3.0]);
    }
}
