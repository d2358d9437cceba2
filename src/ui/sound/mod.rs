//! Sound: synthesised cues, mixed and played on a thread. With no sound device, nothing happens.

mod device;
mod synth;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub(super) use synth::Cue;

const SAMPLE_RATE: u32 = 44_100;
/// The device is let go after this much silence, so that an idle game costs nothing.
const IDLE: Duration = Duration::from_secs(15);

/// The samples still to be played, all cues added together.
#[derive(Clone, Default)]
struct Mix(Arc<Mutex<VecDeque<f32>>>);

impl Mix {
    fn add(&self, samples: &[f32], gain: f32) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let length = queue.len().max(samples.len());
        queue.resize(length, 0.0);
        queue.iter_mut().zip(samples).for_each(|(queued, sample)| *queued += sample * gain);
    }

    /// Hands each of `slots` the next sample; silence when none is left.
    fn fill<T>(&self, slots: &mut [T], encode: fn(f32) -> T) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        slots.fill_with(|| encode(queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)));
    }
}

/// Starts its thread at the first sound, so that it costs nothing at start-up.
#[derive(Default)]
pub(super) struct Speaker(Option<Sender<(Cue, u8)>>);

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue, volume: u8) {
        let cues = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        let _ = cues.send((cue, volume));
    }
}

fn serve(cues: &Receiver<(Cue, u8)>) {
    while let Ok(first) = cues.recv() {
        let mix = Mix::default();
        let Some(_device) = device::open(mix.clone()) else { continue };
        for (cue, volume) in std::iter::once(first).chain(std::iter::from_fn(|| cues.recv_timeout(IDLE).ok())) {
            // Loudness is heard roughly as the square root of the amplitude.
            mix.add(&cue.samples(), (f32::from(volume) / 100.0).powi(2));
        }
    }
}
