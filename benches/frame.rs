//! The cost of a frame in a drag over a crowded board and in the largest clear, and of a seek in a long replay.

mod common;

use std::io;

use block_puzzle::internals::{self, BoardFill, Offscreen};
use common::{quantile, seconds};
use egui::{Event, Key, pos2, vec2};

/// Two seconds at 240 Hz, which outlasts every effect.
const FRAMES_OF_A_CLEAR: usize = 480;
const ROUNDS_OF_A_CLEAR: usize = 15;

fn main() -> io::Result<()> {
    if !common::is_wanted() {
        return Ok(());
    }
    println!("a quarter of a 240 Hz frame: {:.0} µs", 1e6 / 240.0 / 4.0);
    report("drag frame", drag_frames()?);
    for besides in [BoardFill::AllThatCan, BoardFill::Nothing] {
        report_busiest_frame(besides)?;
    }
    let seek = internals::hour_long_replay();
    let seek_times = (0..5000).map(|step| seconds(|| seek((f64::from(step) * 0.618_034).fract())));
    report("seek in an hour-long replay", seek_times.collect());
    Ok(())
}

fn drag_frames() -> io::Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    internals::save_crowded_match(folder.path());
    let mut app = Offscreen::open(folder.path());
    app.click("Resume");
    let first_slot = app.wait_for("Rotate −1") + vec2(-130.0, 20.0);
    app.button(first_slot, true);
    let drag = |step: u16| {
        let to = pos2(120.0 + f32::from(step % 450), 130.0 + f32::from(step % 431));
        seconds(|| assert!(app.frame(vec![Event::PointerMoved(to)]), "the piece is held"))
    };
    Ok((0..5000).map(drag).collect())
}

/// Every frame from the move on. The window is new, so no glyph of a callout is left over from an earlier clear.
fn clear_frames(besides: BoardFill) -> io::Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    internals::save_lowest_best(folder.path());
    let mut app = Offscreen::open(folder.path());
    app.set_up_the_largest_clear(besides);
    app.wait_for("Best 1");
    app.press(Key::Num1);
    let mut frames = vec![seconds(|| app.press(Key::Enter))];
    frames.extend((1..FRAMES_OF_A_CLEAR).map(|_| seconds(|| app.frame(Vec::new()))));
    app.wait_for("New best, by 59");
    Ok(frames)
}

/// Each frame's time is its median over the rounds, which leaves out the machine's own hiccups.
fn report_busiest_frame(besides: BoardFill) -> io::Result<()> {
    let rounds = (0..ROUNDS_OF_A_CLEAR).map(|_| clear_frames(besides)).collect::<io::Result<Vec<_>>>()?;
    let median_of = |frame: usize| quantile(&mut rounds.iter().map(|round| round[frame]).collect::<Vec<_>>(), 0.5);
    let mut frames: Vec<_> = (0..FRAMES_OF_A_CLEAR).map(|frame| (median_of(frame) * 1e6, frame)).collect();
    frames.sort_by(|one, other| other.0.total_cmp(&one.0));
    let [(busiest, number), (next, next_number)] = [frames[0], frames[1]];
    println!(
        "largest clear, with {besides:?} besides: busiest frame {busiest:.0} µs (frame {number}), then {next:.0} µs ({next_number})"
    );
    Ok(())
}

fn report(name: &str, mut samples: Vec<f64>) {
    let [median, slow] = [0.5, 0.99].map(|share| quantile(&mut samples, share) * 1e6);
    println!("{name}: median {median:.0} µs, 99th percentile {slow:.0} µs");
}
