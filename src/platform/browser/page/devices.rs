//! Background work and sound.

use wasm_bindgen::prelude::*;

use crate::ui::Cue;
use crate::ui::host::{Speaker, Steps, Workers};

/// Over twice the highest overtone of any cue. The browser resamples to the hardware's rate.
const SAMPLE_RATE: u32 = 24_000;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    #[wasm_bindgen(js_name = runSteps)]
    fn run_steps(step: JsValue);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(samples: &[f32], sample_rate: u32, gain: f32);
}

/// Runs background work between frames, since threads need headers that a static site cannot set.
pub(super) struct BetweenFrames;

impl Workers for BetweenFrames {
    fn run(&self, steps: Steps) {
        // Finished work is dropped at once, not when the browser gets round to collecting the closure.
        let mut steps = Some(steps);
        let step = move || {
            steps.take_if(|steps| steps().is_break());
            steps.is_some()
        };
        run_steps(Closure::<dyn FnMut() -> bool>::new(step).into_js_value());
    }
}

pub(super) struct WebAudio;

impl Speaker for WebAudio {
    fn play(&mut self, cue: Cue, volume: u8) {
        play(&cue.samples(SAMPLE_RATE), SAMPLE_RATE, Cue::gain(volume));
    }
}
