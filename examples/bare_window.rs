//! An eframe window of the game's size with next to nothing in it: the yardstick in `docs/performance.md`.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1000.0, 720.0]);
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    eframe::run_ui_native("Bare", options, |ui, _| {
        egui::CentralPanel::default().show(ui, |ui| ui.heading("A bare window"));
    })
}
