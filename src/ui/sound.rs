//! The sounds, each a few notes of one soft, bell-like voice.

use std::f32::consts::TAU;

/// Something worth hearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// A piece is picked up, turned or swapped.
    Touch,
    /// A piece lands.
    Place,
    /// So many lines clear.
    Clear(u32),
    /// A move is refused.
    Refuse,
    /// One of the last ten seconds.
    Tick,
    /// The match ends.
    End,
    /// The match ends with a new best.
    Best,
}

/// Semitones above C5, rising through a pentatonic scale.
const SCALE: [i32; 7] = [0, 4, 7, 9, 12, 16, 19];

impl Cue {
    /// Its notes in semitones from C5, the seconds between them, the seconds that each rings, and its level.
    fn score(self) -> (&'static [i32], f32, f32, f32) {
        match self {
            Self::Touch => (&[2], 0.0, 0.05, 0.2),
            Self::Place => (&[-12, -17], 0.012, 0.11, 0.4),
            Self::Clear(lines) => (&SCALE[..(lines as usize + 2).min(SCALE.len())], 0.055, 0.35, 0.3),
            Self::Refuse => (&[-18, -19], 0.09, 0.12, 0.45),
            Self::Tick => (&[14], 0.0, 0.06, 0.3),
            Self::End => (&[7, 4, 0, -5], 0.13, 0.55, 0.3),
            Self::Best => (&[-5, 0, 4, 7, 12, 7, 12, 16], 0.1, 0.5, 0.28),
        }
    }

    pub(crate) fn samples(self, sample_rate: u32) -> Vec<f32> {
        let (notes, step, ring, level) = self.score();
        let count = |seconds: f32| (seconds * sample_rate as f32) as usize;
        let mut samples = vec![0.0; count(step * (notes.len() - 1) as f32) + count(ring)];
        for (index, &semitones) in notes.iter().enumerate() {
            let hertz = 523.25 * (semitones as f32 / 12.0).exp2();
            for (at, sample) in samples[count(step * index as f32)..].iter_mut().take(count(ring)).enumerate() {
                let time = at as f32 / sample_rate as f32;
                // The envelope starts and ends at zero, or the speaker would click.
                let (attack, left) = ((time / 0.004).min(1.0), 1.0 - time / ring);
                let phase = TAU * hertz * time;
                *sample += level * attack * left.powi(3) * (phase.sin() + 0.3 * left * (2.0 * phase).sin());
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_and_neither_clips_nor_clicks() {
        for cue in [Cue::Touch, Cue::Place, Cue::Clear(1), Cue::Clear(40), Cue::Refuse, Cue::Tick, Cue::End, Cue::Best]
        {
            let samples = cue.samples(44_100);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{cue:?}: {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        }
    }
}
