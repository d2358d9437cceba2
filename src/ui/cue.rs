//! The sounds, each a few notes of one soft, bell-like voice.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// A piece is picked up, turned or swapped.
    Touch,
    /// A piece lands.
    Place,
    /// More lines ring more notes, and a longer streak of clearing moves starts them higher.
    Clear { lines: u32, streak: u32 },
    /// A move is refused.
    Refuse,
    /// A beat of the count-in, or one of the last ten seconds.
    Tick,
    /// The count-in is over.
    Go,
    /// Good news, such as a best passed, a medal won, a board emptied or a level solved.
    Fanfare,
    /// The match ends.
    End,
    /// The match ends with the best of news: a new best, a challenge won, par reached or a chapter finished.
    Best,
}

const C5_HERTZ: f32 = 523.25;
/// Semitones from C5. The scale is pentatonic, so any run of notes is in tune with any other.
const SCALE: [i32; 14] = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26];
const MOST_NOTES_A_CLEAR: usize = 6;
/// A note takes this long to swell, or the speaker would click.
const ATTACK_SECONDS: f32 = 0.004;

struct Tune {
    /// In semitones from C5.
    notes: &'static [i32],
    /// Seconds from one note to the next.
    step: f32,
    /// Seconds that each note rings.
    ring: f32,
    level: f32,
}

impl Cue {
    fn tune(self) -> Tune {
        match self {
            Self::Touch => Tune { notes: &[2], step: 0.0, ring: 0.05, level: 0.2 },
            Self::Place => Tune { notes: &[-12, -17], step: 0.012, ring: 0.11, level: 0.4 },
            Self::Clear { lines, streak } => {
                let count = (lines as usize + 2).min(MOST_NOTES_A_CLEAR);
                let first = (streak.saturating_sub(1) as usize).min(SCALE.len() - MOST_NOTES_A_CLEAR);
                Tune { notes: &SCALE[first..first + count], step: 0.055, ring: 0.35, level: 0.3 }
            }
            Self::Refuse => Tune { notes: &[-18, -19], step: 0.09, ring: 0.12, level: 0.45 },
            Self::Tick => Tune { notes: &[14], step: 0.0, ring: 0.06, level: 0.3 },
            Self::Go => Tune { notes: &[19], step: 0.0, ring: 0.3, level: 0.3 },
            Self::Fanfare => Tune { notes: &[7, 12, 16, 19, 24], step: 0.08, ring: 0.45, level: 0.22 },
            Self::End => Tune { notes: &[7, 4, 0, -5], step: 0.13, ring: 0.55, level: 0.3 },
            Self::Best => Tune { notes: &[-5, 0, 4, 7, 12, 7, 12, 16], step: 0.1, ring: 0.5, level: 0.28 },
        }
    }

    /// What samples are multiplied by at a volume from 0 to 100. Loudness is heard roughly as its square root.
    pub(crate) fn gain(volume: u8) -> f32 {
        (f32::from(volume) / 100.0).powi(2)
    }

    pub(crate) fn samples(self, sample_rate: u32) -> Vec<f32> {
        let Tune { notes, step, ring, level } = self.tune();
        let samples_in = |seconds: f32| (seconds * sample_rate as f32) as usize;
        let mut samples = vec![0.0; samples_in(step * (notes.len() - 1) as f32) + samples_in(ring)];
        for (number, &semitones) in notes.iter().enumerate() {
            let hertz = C5_HERTZ * (semitones as f32 / 12.0).exp2();
            let start = samples_in(step * number as f32);
            for (index, sample) in samples[start..].iter_mut().take(samples_in(ring)).enumerate() {
                let time = index as f32 / sample_rate as f32;
                let remaining = 1.0 - time / ring;
                let envelope = (time / ATTACK_SECONDS).min(1.0) * remaining.powi(3);
                let phase = TAU * hertz * time;
                let overtone = 0.3 * remaining * (2.0 * phase).sin();
                *sample += level * envelope * (phase.sin() + overtone);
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
        let clears = [Cue::Clear { lines: 1, streak: 1 }, Cue::Clear { lines: 40, streak: 99 }];
        let others = [Cue::Touch, Cue::Place, Cue::Refuse, Cue::Tick, Cue::Go, Cue::Fanfare, Cue::End, Cue::Best];
        for cue in clears.into_iter().chain(others) {
            let samples = cue.samples(44_100);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{cue:?}: {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        }
    }

    #[test]
    fn a_clear_climbs_with_the_streak_and_lengthens_with_the_lines() {
        let notes = |lines, streak| Cue::Clear { lines, streak }.tune().notes;
        assert!((1..9).all(|streak| notes(1, streak + 1)[0] > notes(1, streak)[0]));
        assert!((1..4).all(|lines| notes(lines + 1, 1).len() > notes(lines, 1).len()));
    }
}
