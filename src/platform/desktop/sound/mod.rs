//! Sound output: cues are mixed and played on a thread. With no sound device, nothing happens.

mod device;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::ui::Cue;
use crate::ui::host::Speaker;

/// The device is let go after this much silence, so that an idle game costs nothing.
const IDLE: Duration = Duration::from_secs(15);

/// An open sound device. It plays its [`Mix`] until it is dropped.
trait SoundOutput {
    fn sample_rate(&self) -> u32;

    /// Whether the device still exists, and is still the one that the system plays through.
    fn is_current(&self) -> bool;
}

/// The samples still to be played, all cues added together.
#[derive(Clone, Default)]
struct Mix(Arc<Mutex<VecDeque<f32>>>);

impl Mix {
    fn add(&self, samples: &[f32], gain: f32) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let length = queue.len().max(samples.len());
        queue.resize(length, 0.0);
        for (queued, sample) in queue.iter_mut().zip(samples) {
            *queued += sample * gain;
        }
    }

    /// Has `write` put the next sample into each of `slots`; silence when none is left.
    fn fill<T>(&self, slots: impl Iterator<Item = T>, write: impl Fn(T, f32)) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for slot in slots {
            write(slot, queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        }
    }
}

/// Starts its thread at the first sound, so that it costs nothing at start-up.
#[derive(Default)]
pub(super) struct SoundThread(Option<Sender<(Cue, u8)>>);

impl Speaker for SoundThread {
    fn play(&mut self, cue: Cue, volume: u8) {
        let cues = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || serve(&receiver, device::open));
            sender
        });
        let _ = cues.send((cue, volume));
    }
}

fn serve<D: SoundOutput>(cues: &Receiver<(Cue, u8)>, mut open: impl FnMut(Mix) -> Option<D>) {
    let mut output: Option<(D, Mix)> = None;
    loop {
        let (cue, volume) = match cues.recv_timeout(if output.is_some() { IDLE } else { Duration::MAX }) {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        output = output.filter(|(device, _)| device.is_current()).or_else(|| {
            let mix = Mix::default();
            open(mix.clone()).map(|device| (device, mix))
        });
        if let Some((device, mix)) = &output {
            mix.add(&cue.samples(device.sample_rate()), Cue::gain(volume));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A device that is gone by the next cue.
    struct Fleeting(u32);

    impl SoundOutput for Fleeting {
        fn sample_rate(&self) -> u32 {
            self.0
        }

        fn is_current(&self) -> bool {
            false
        }
    }

    #[test]
    fn the_cue_after_a_device_has_gone_plays_on_a_new_one_at_its_own_rate() {
        let (sender, cues) = mpsc::channel();
        for _ in 0..2 {
            sender.send((Cue::Tick, 100)).unwrap();
        }
        drop(sender);
        let mut mixes = Vec::new();
        serve(&cues, |mix| {
            mixes.push(mix);
            Some(Fleeting(24_000 * mixes.len() as u32))
        });
        let lengths: Vec<_> = mixes.iter().map(|mix| mix.0.lock().unwrap().len()).collect();
        assert_eq!(lengths, [Cue::Tick.samples(24_000).len(), Cue::Tick.samples(48_000).len()]);
    }
}
