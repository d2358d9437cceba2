//! Background work, sound, and what a phone has besides.

use wasm_bindgen::prelude::*;

use crate::ui::Cue;
use crate::ui::host::{Handset, Speaker, Steps, Workers};
use crate::words::t;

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

#[wasm_bindgen(raw_module = "./handset.js")]
extern "C" {
    #[wasm_bindgen(js_name = canShare)]
    fn can_share() -> bool;
    fn share(text: &str, request: &str);
    #[wasm_bindgen(js_name = canVibrate)]
    fn can_vibrate() -> bool;
    fn vibrate(pattern_ms: &[u32]);
    #[wasm_bindgen(js_name = keepScreenOn)]
    fn keep_screen_on(is_wanted: bool);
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

pub(super) struct PageHandset;

impl Handset for PageHandset {
    fn can_share(&self) -> bool {
        can_share()
    }

    fn share(&self, text: &str) {
        share(text, &t!("copy-by-hand"));
    }

    fn can_vibrate(&self) -> bool {
        can_vibrate()
    }

    fn vibrate(&self, pattern_ms: &[u32]) {
        vibrate(pattern_ms);
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        keep_screen_on(is_wanted);
    }
}
