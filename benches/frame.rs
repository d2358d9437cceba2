//! The cost of a frame while a piece is dragged over a crowded board, and of a seek in a long replay.

mod common;

use block_puzzle::internals::{self, Offscreen};
use common::{quantile, seconds};
use egui::{Event, PointerButton, pos2, vec2};

fn main() -> std::io::Result<()> {
    if !common::is_wanted() {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    internals::save_crowded_match(folder.path());
    let mut app = Offscreen::open(folder.path());
    for screen in ["Unfinished match", "Paused"] {
        app.wait_for(screen);
        let pos = app.wait_for("Resume");
        for pressed in [true, false] {
            app.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Default::default(),
            }]);
        }
    }
    let pos = app.wait_for("Rotate −1") + vec2(-130.0, 20.0);
    app.frame(vec![Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Default::default(),
    }]);
    let drag = |step: u16| {
        let to = pos2(120.0 + f32::from(step % 450), 130.0 + f32::from(step % 431));
        seconds(|| assert!(app.frame(vec![Event::PointerMoved(to)]), "the piece is held"))
    };
    report("drag frame", (0..5000).map(drag).collect());
    println!("a quarter of a 240 Hz frame: {:.0} µs", 1e6 / 240.0 / 4.0);

    let seek = internals::hour_long_replay();
    report(
        "seek in an hour-long replay",
        (0..5000).map(|step| seconds(|| seek((f64::from(step) * 0.618_034).fract()))).collect(),
    );
    Ok(())
}

fn report(name: &str, mut samples: Vec<f64>) {
    let [median, slow] = [0.5, 0.99].map(|share| quantile(&mut samples, share) * 1e6);
    println!("{name}: median {median:.0} µs, 99th percentile {slow:.0} µs");
}
