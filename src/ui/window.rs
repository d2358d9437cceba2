//! Opening the window, or saying in one line why it cannot be opened.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{App, TITLE, World, geometry};
use crate::cli::Launch;
use crate::store::State;

const LIBRARIES: &str =
    "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1";

/// Runs the game until its window closes.
pub(crate) fn open(launch: Launch) -> Result<(), String> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
        return Err("there is no display (DISPLAY and WAYLAND_DISPLAY are not set). \
            Start the game from a desktop, or play without a window: block-puzzle headless"
            .into());
    }
    let state = State::load(&launch.folders);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).expect("the icon is a PNG");
    let viewport = geometry::restore(&state).with_title(TITLE).with_app_id("block-puzzle").with_icon(icon);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // winit panics if it cannot load a system library. Until the window is up, a panic is a failure to start.
    static STARTED: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if STARTED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let create = |creation: &eframe::CreationContext<'_>| {
        STARTED.store(true, Ordering::Relaxed);
        #[cfg(target_os = "linux")]
        super::desktop_theme::follow(creation.egui_ctx.clone());
        Ok(Box::new(App::new(&creation.egui_ctx, launch, state, World::default())) as _)
    };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| eframe::run_native(TITLE, options, Box::new(create)))) {
        Ok(result) => result.map_err(|error| explain(&error.to_string())),
        Err(payload) if STARTED.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => {
            let message =
                payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
            Err(explain(message.unwrap_or("a system library failed")))
        }
    }
}

fn explain(cause: &str) -> String {
    // winit starts some messages with the place in its source: "os error at src/x.rs:7: the cause".
    let cause = cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(cause, |(_, cause)| cause);
    // glutin prints the whole of its request.
    let cause = if cause.contains("glutin configs") { "OpenGL is not available" } else { cause };
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    let advice = if !cfg!(target_os = "linux") {
        "Check that a graphics driver with OpenGL is installed".into()
    } else if cause.contains("connection") || cause.contains("compositor") {
        "Check that DISPLAY or WAYLAND_DISPLAY names a running desktop, or use: block-puzzle headless".into()
    } else {
        format!("A system library may be missing. {LIBRARIES}")
    };
    format!("cannot open the window: {}. {advice}", cause.trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_one_plain_line() {
        for (raw, cause) in [
            ("os error at src/x.rs:7: Failed to load\n a library.", "Failed to load a library"),
            ("Found no glutin configs matching the template: ConfigTemplate { api: None }", "OpenGL is not available"),
        ] {
            assert!(explain(raw).starts_with(&format!("cannot open the window: {cause}. ")), "{}", explain(raw));
        }
    }
}
