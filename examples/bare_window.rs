//! An eframe window of the game's size, or a page, with next to nothing in it: the yardstick in `docs/performance.md`.

struct Bare;

impl eframe::App for Bare {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |ui| ui.heading("A bare window"));
    }
}

#[cfg(not(target_family = "wasm"))]
fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1000.0, 720.0]);
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    eframe::run_native("Bare", options, Box::new(|_| Ok(Box::new(Bare))))
}

#[cfg(target_family = "wasm")]
fn main() {
    use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
    use wasm_bindgen::JsCast;

    let document = web_sys::window().and_then(|window| window.document()).expect("this runs in a page");
    let canvas = document.query_selector("canvas").ok().flatten().expect("the page has a canvas").unchecked_into();
    let create = |creation: &eframe::CreationContext<'_>| {
        // The game's build for the browser has none of egui's own fonts.
        let font = InsertFontFamily { family: egui::FontFamily::Proportional, priority: FontPriority::Highest };
        let data = egui::FontData::from_static(notosans::REGULAR_TTF);
        creation.egui_ctx.add_font(FontInsert::new("Noto Sans", data, vec![font]));
        Ok(Box::new(Bare) as _)
    };
    wasm_bindgen_futures::spawn_local(async move {
        let runner = eframe::WebRunner::new();
        runner.start(canvas, Default::default(), Box::new(create)).await.expect("WebGL works");
    });
}
